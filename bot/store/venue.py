"""Say where a match lives. Where its result counts is another matter: `Setup.guild_id`."""

from dataclasses import dataclass
from enum import StrEnum


class VenueKind(StrEnum):
    CHANNEL = "channel"
    THREAD = "thread"
    PRIVATE = "private"
    """The match has no shared message, only its player's panel."""


@dataclass(frozen=True, slots=True)
class Venue:
    """A venue is the place where a match is played. Tables follow a change of venue.

    >>> Venue(VenueKind.THREAD, 7, parent_id=3).is_shared_in(7)
    True
    >>> hidden = Venue(VenueKind.PRIVATE, 7)
    >>> hidden.is_in(7), hidden.is_shared_in(7)
    (True, False)
    """

    kind: VenueKind
    channel_id: int
    """The channel or thread. For a private match, the one in which it was opened."""
    parent_id: int | None = None
    """The channel that holds the thread."""

    @property
    def is_shared(self) -> bool:
        """Whether the match has a table message, which everyone in its channel can see."""
        return self.kind is not VenueKind.PRIVATE

    def is_in(self, channel_id: int) -> bool:
        """Return whether a command that is typed in this channel is near the match."""
        return channel_id == self.channel_id

    def is_shared_in(self, channel_id: int) -> bool:
        """Return whether anyone who is in this channel may watch the match."""
        return self.is_shared and self.is_in(channel_id)
