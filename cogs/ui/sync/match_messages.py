"""What is known of one match's messages. Losing it costs only a few requests."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from bot.store import messages
from bot.store.database import Database
from bot.store.messages import Place, Posted
from cogs.ui.transport.failures import Failure
from cogs.ui.transport.sender import Token


@dataclass(slots=True)
class Lane:
    """The messages for one audience, the whole channel or one player, written one at a time."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    task: asyncio.Task[None] | None = None
    is_dirty: bool = False
    is_resting: bool = False
    """Waiting to try again after a failure."""
    has_failed: bool = False
    """By a fault of ours, so the match has to stay marked as stale."""
    taps: int = 0
    """How many taps are being answered. While there are any, the message is left to them."""
    is_answered: bool = False
    """The tap that is just ending has rewritten the lane's own message."""
    token: Token | None = None
    """Edits the table, or the player's panel in the DM."""

    in_channel: Token | None = None
    """Edits the player's private panel in the channel, if that is the one they last used."""
    shown_in_channel: str = ""
    voice: Token | None = None
    """From the player's latest interaction in the table's channel."""
    touched_decision: int | None = None
    touched_at: float = 0.0
    knows_obstacle: bool = False


class MatchMessages:
    def __init__(self, match_id: int, database: Database) -> None:
        self.match_id = match_id
        self.lanes: defaultdict[int, Lane] = defaultdict(Lane)
        """By user id, or `EVERYONE`."""
        self.version = 0
        """The newest that the lanes were asked to show."""
        self.called: list[int] = []
        """The users who are to move in that version."""
        self.obstacle: Failure | None = None
        """Why the table can't be shown in its channel."""
        self._database = database
        self._posted: dict[Place, Posted] | None = None
        self._unsaved: set[Place] = set()
        self._inherited: set[Place] = set()
        self._marked = 0
        self._owes_save = False

    def __getitem__(self, place: Place) -> Posted:
        assert self._posted is not None
        return self._posted.get(place, Posted())

    def __setitem__(self, place: Place, posted: Posted) -> None:
        assert self._posted is not None
        self._posted[place] = posted
        self._unsaved.add(place)
        self._inherited.discard(place)

    async def load(self) -> None:
        if self._posted is None:
            posted = await messages.load(self._database.reader, self.match_id)
            if self._posted is None:
                self._posted, self._inherited = posted, set(posted)

    def distrust(self) -> None:
        """After a crash, a message may show something newer than what was noted."""
        for place, posted in (self._posted or {}).items():
            if posted.message_id and place.kind in (messages.Kind.TABLE, messages.Kind.PANEL):
                self[place] = posted._replace(shown=messages.UNKNOWN)

    def distrust_if_inherited(self, place: Place) -> None:
        """A message from before a restart may show pegs that were only in memory."""
        if place in self._inherited and self[place].message_id:
            self[place] = self[place]._replace(shown=messages.UNKNOWN)

    async def save(self, shown_version: int = 0) -> None:
        places, self._unsaved, self._owes_save = self._unsaved, set(), False
        try:
            async with self._database.transaction() as transaction:
                await messages.save(transaction, self.match_id, [(at, self[at]) for at in places])
                if shown_version:
                    await messages.mark_shown(transaction, self.match_id, shown_version)
        except BaseException:
            self._unsaved |= places
            self._owes_save = True
            raise
        self._marked = max(self._marked, shown_version)

    async def mark_if_caught_up(self, last: Lane) -> None:
        others = (lane for lane in self.lanes.values() if lane is not last)
        is_behind = last.is_dirty or any(
            lane.is_dirty or lane.task or lane.has_failed for lane in others
        )
        if not is_behind and self.version > self._marked:
            await self.save(self.version)
        elif self._owes_save:
            await self.save()
