"""Say where a match lives. Where its result counts is another matter: `Setup.guild_id`."""

import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

NO_SERVER = 0
"""As a server's id, it marks what is played in the bot's DM and counts in no server."""


class VenueKind(StrEnum):
    CHANNEL = "channel"
    THREAD = "thread"
    BEFORE_THREAD = "before-thread"
    """A channel, which the match leaves for a thread of its own when it starts."""
    OWN_THREAD = "own-thread"
    """A public thread that the bot made for a table, whose parent hears the result."""
    PRIVATE = "private"
    """The match has no shared message, only its player's panel."""
    DM = "dm"
    """The same, where that panel is a lasting message in the bot's DM."""


UNSHARED = (VenueKind.PRIVATE, VenueKind.DM)


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a match is shown. If that changes, its messages follow.

    >>> thread = Venue(VenueKind.OWN_THREAD, 7, parent_id=3)
    >>> thread.is_in(3), thread.is_near(3), thread.is_shared_in(3)
    (False, True, True)
    >>> hidden = Venue(VenueKind.PRIVATE, 7)
    >>> hidden.is_in(7), hidden.is_shared_in(7)
    (True, False)
    """

    kind: VenueKind
    channel_id: int
    """The channel or thread. For a private match, the one in which it was opened."""
    parent_id: int | None = None
    """The channel that holds the thread."""

    @classmethod
    def of(cls, row: sqlite3.Row) -> Self:
        return cls(VenueKind(row["venue"]), row["channel_id"], row["parent_id"])

    @property
    def columns(self) -> dict[str, object]:
        return {"venue": self.kind, "channel_id": self.channel_id, "parent_id": self.parent_id}

    @property
    def is_shared(self) -> bool:
        """Whether the match has a table message, which everyone in its channel can see."""
        return self.kind not in UNSHARED

    @property
    def readable_as(self) -> int:
        """The channel whose readers may see it. A table's own thread is as public as its parent."""
        is_own = self.kind is VenueKind.OWN_THREAD
        return self.parent_id if is_own and self.parent_id else self.channel_id

    def is_in(self, channel_id: int) -> bool:
        return channel_id == self.channel_id

    def is_near(self, channel_id: int) -> bool:
        """Return whether a command that is typed in this channel is likely to mean the match."""
        is_parent = self.kind is VenueKind.OWN_THREAD and channel_id == self.parent_id
        return is_parent or self.is_in(channel_id)

    def is_shared_in(self, channel_id: int) -> bool:
        """Return whether anyone who is in this channel may watch the match."""
        return self.is_shared and self.is_near(channel_id)
