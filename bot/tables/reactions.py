"""Let players and spectators react to a running match, and say which reactions are on show.

A reaction is no change to its match. So it moves no clock, is no sign of life, and leaves every
decision and every button as it was.
"""

from collections.abc import Sequence

from cachetools import LRUCache

from bot.clock import Clock
from bot.engine.errors import IllegalError
from bot.store.database import Database, Transaction
from bot.store.play import reactions
from bot.store.play.match import Person, Player
from bot.store.play.reactions import Reaction, ReactionKind, ReactionsChanged
from bot.store.preferences import Preferences
from bot.store.records.scores import Score
from bot.tables.limits import require_unbarred
from bot.tables.service import CACHED_TABLES, Tables
from bot.tables.table import Table

INTERVAL = 30
"""A person can send one reaction in this many seconds, whatever the table."""
MOST_AT_A_TABLE = 4
"""In one interval. The last is kept for the players, so that spectators can't crowd them out."""
MOST_A_MOVE = 3
"""For each person. A table that stands still then stops being edited."""
MOST_SHOWN = 4
ROUNDS_SHOWN = 2


def has_audience(table: Table) -> bool:
    """Return whether a match is a game between seats, and is going on where others can see it."""
    return table.is_running and table.venue.is_shared and table.format.seats > 1


class Reactions:
    """Take reactions within the limits, and keep the latest in memory, as every page reads them."""

    def __init__(
        self, database: Database, preferences: Preferences, tables: Tables, clock: Clock
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._clock = clock
        self._latest: LRUCache[int, list[Reaction]] = LRUCache(CACHED_TABLES)
        self._changes = 0
        database.subscribe(ReactionsChanged, self._forget)
        tables.ends.subscribe(self._delete)

    async def are_on(self, table: Table, user_id: int | None = None) -> bool:
        """Return whether the table has reactions, and whether this user wants them."""
        if not has_audience(table):
            return False
        guild = await self._preferences.guild(table.match.setup.guild_id)
        return guild.allows_reactions and (
            user_id is None or (await self._preferences.user(user_id)).shows_reactions
        )

    async def on_show(self, table: Table, reader: Player | None = None) -> tuple[Reaction, ...]:
        """Return those of the last rounds and, for a player, also those since their last move."""
        if not await self.are_on(table, reader.user_id if reader else None):
            return ()
        earliest = table.match.log_length - ROUNDS_SHOWN * table.format.seats
        return tuple(
            each
            for each in await self._load(table.id)
            if each.log_length > earliest or (reader and _is_news(each, reader))
        )

    async def require_welcome(self, table: Table, user_id: int) -> None:
        """Refuse unless this user may react at this table, however seldom."""
        table.require_running()
        if not await self.are_on(table) or table.is_blocked:
            raise IllegalError("no-reactions")
        if not await self.are_on(table, user_id):
            raise IllegalError("own-reactions-off")
        await require_unbarred(self._database.reader, table.match.setup.guild_id, user_id)

    async def send(self, table: Table, person: Person, kind: ReactionKind) -> None:
        await self.require_welcome(table, person.id)
        player = table.player(person.id)
        name = "" if player else person.name
        async with self._database.transaction() as transaction:
            length, now = table.match.log_length, self._clock.now()
            reaction = Reaction(table.id, person.id, name, kind, length, now)
            await require_unbarred(transaction, table.match.setup.guild_id, person.id)
            await _require_room(transaction, reaction, bool(player and player.holds_seat))
            if not await reactions.add(transaction, reaction):
                raise IllegalError("match-over")

    async def _load(self, match_id: int) -> list[Reaction]:
        if (latest := self._latest.get(match_id)) is None:
            changes = self._changes
            latest = await reactions.latest(self._database.reader, match_id, MOST_SHOWN)
            if changes == self._changes:  # Otherwise it may be out of date already.
                self._latest[match_id] = latest
        return latest

    def _forget(self, change: ReactionsChanged) -> None:
        self._changes += 1
        self._latest.pop(change.match_id, None)

    async def _delete(self, transaction: Transaction, table: Table, _: Sequence[Score]) -> None:
        await reactions.delete_at(transaction, table.id)
        self._latest.pop(table.id, None)


def _is_news(reaction: Reaction, reader: Player) -> bool:
    return reaction.sent_at > reader.moved_at and reaction.log_length >= reader.log_start


async def _require_room(transaction: Transaction, reaction: Reaction, is_seated: bool) -> None:
    since = reaction.sent_at - INTERVAL
    own, at_table, at_this_move = await reactions.counts(transaction, reaction, since)
    if at_this_move >= MOST_A_MOVE:
        raise IllegalError("reactions-await-move")
    if own:
        raise IllegalError("reaction-too-soon", seconds=INTERVAL)
    if at_table >= (MOST_AT_A_TABLE if is_seated else MOST_AT_A_TABLE - 1):
        raise IllegalError("reactions-crowded", seconds=INTERVAL)
