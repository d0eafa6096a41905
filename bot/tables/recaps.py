"""Read from a match's move log what each player has to be told, and keep that in memory."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cachetools import LRUCache

from bot.faults import log_fault
from bot.store.database import Database
from bot.store.play import matches
from bot.store.play.match import LoggedMove, Player
from bot.tables.recap import LogEntry, Recap
from bot.tables.table import Table
from bot.tasks import KeyedLocks

EXTRA_ENTRIES = 48
"""How many entries are kept from before the oldest that a player has to be told."""
CACHED_ENTRIES = 30_000
ENTRIES_AT_ONCE = 20
"""A replay lets other tasks run after this many entries."""

ViewSuffices: TypeAlias = Callable[[Any, int], bool]
"""Whether a seat's present view can tell this many of the latest entries."""


@dataclass(slots=True)
class _Tail:
    """The end of one match's log, with the last states if a replay has made any."""

    end: int = 0
    entries: list[LogEntry] = field(default_factory=list)
    states: list[Any] = field(default_factory=list)
    """The state after each of the last entries."""

    @property
    def start(self) -> int:
        return self.end - len(self.entries)

    def first_to_tell(self, player: Player, length: int) -> int:
        """Return the entry of the player's last decision, or else the first since they sat down."""
        earliest = max(player.log_start, self.start)
        for number in reversed(range(earliest, length)):
            if self.entries[number - self.start] == (player.seat, None):
                plan = player.plan
                return (
                    max(plan.log_length, earliest) if plan and plan.played_as == number else number
                )
        return min(earliest, length)

    def cut(self, items: list[Any], first: int, length: int) -> list[Any]:
        """Return those of the entries or the states that belong to the log's `first:length`."""
        start = self.end - len(items)
        return items[max(first - start, 0) : max(length - start, 0)]


class Recaps:
    """Give each reader of a match a `Recap`.

    Each entry of the log is read once, for all readers. The log is replayed only when a view
    doesn't reach far enough back, and from then on each new entry is applied to the last state.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tails: LRUCache[int, _Tail] = LRUCache(CACHED_ENTRIES, lambda tail: len(tail.entries))
        self._locks = KeyedLocks()

    async def of(self, table: Table, player: Player | None, suffices: ViewSuffices) -> Recap[Any]:
        """Return a player's recap. With no player, or one who has left, it is a spectator's.

        If the log can't be read, the recap is empty, so that the match is still shown.
        """
        player = player if player and player.holds_seat else None
        try:
            async with self._locks["log", table.id]:
                return await self._recap(table, player, suffices)
        except Exception as error:
            log_fault(error, "reading the move log", table.id)
            return Recap(player.seat if player else None)

    async def _recap(
        self, table: Table, player: Player | None, suffices: ViewSuffices
    ) -> Recap[Any]:
        tail, length = await self._tail(table), table.match.log_length
        entries = tail.cut(tail.entries, 0, length)
        if player is None:
            return Recap(None, 0, entries)
        seat, first = player.seat, tail.first_to_tell(player, length)
        # A view says why a hand was sat out only while its match goes on.
        is_conceded = table.match.conceded_by is not None
        if first == length or (not is_conceded and suffices(table.view(seat), length - first)):
            return Recap(seat, length - first, entries)
        if not tail.states:
            log = await matches.load_log(self._database.reader, table.id, end=tail.end)
            replayed = await _replay(table, table.game.start(table.rules), log)
            tail.states = replayed[-len(tail.entries) :]
        states, view = tail.cut(tail.states, first, length), table.game.view
        return Recap(seat, length - first, entries, lambda: [view(each, seat) for each in states])

    async def _tail(self, table: Table) -> _Tail:
        """Return the match's tail, brought up to this version of it if it was behind."""
        tail, length = self._tails.get(table.id) or _Tail(), table.match.log_length
        if tail.end >= length:
            return tail
        new = await matches.load_log(self._database.reader, table.id, tail.end, length)
        states = tail.states and tail.states + await _replay(table, tail.states[-1], new)
        tail = _Tail(length, [*tail.entries, *map(LogEntry.of, new)], states)
        firsts = (tail.first_to_tell(player, length) for player in table.seated_players)
        first = min([length - 1, *firsts])
        entries = tail.cut(tail.entries, first - EXTRA_ENTRIES, length)
        self._tails[table.id] = tail = _Tail(length, entries, tail.cut(states, first, length))
        return tail


async def _replay(table: Table, state: Any, moves: Sequence[LoggedMove]) -> list[Any]:
    """Return the state after each of the moves."""
    states, game = [], table.game
    for number, move in enumerate(moves, 1):
        states.append(state := game.apply(state, move.seat, game.load_action(move.action)))
        if number % ENTRIES_AT_ONCE == 0:
            await asyncio.sleep(0)
    return states
