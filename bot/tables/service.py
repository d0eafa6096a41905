"""Loads a table, applies one change to it, stores that, and only then tells the screen."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Concatenate, ParamSpec
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame
from bot.faults import log_fault
from bot.store import deadlines, matches, scores
from bot.store.database import Database, Transaction
from bot.store.errors import OutdatedError
from bot.store.preferences import Preferences
from bot.store.records import Ending, Match, Person, PlayerStatus, Setup
from bot.tables import lobby, presence, timing
from bot.tables.outcomes import scores_of
from bot.tables.ports import Clock, Display, Scorer
from bot.tables.table import Moment, Table

TABLES_PER_MEMBER = 25
TABLES_PER_SERVER = 1000
CACHED_TABLES = 500

P = ParamSpec("P")


class Tables:
    def __init__(
        self,
        games: Iterable[AnyGame],
        database: Database,
        preferences: Preferences,
        scorer: Scorer,
        clock: Clock,
        rng: Random,
        computer_delay: float,
    ) -> None:
        self.games = {game.name: game for game in games}
        self.displays: list[Display] = []
        self.on_deadline: Callable[[int, float | None], None] = lambda match_id, due: None
        self._database = database
        self._preferences = preferences
        self._scorer = scorer
        self._clock = clock
        self._rng = rng
        self._computer_delay = computer_delay
        self._cache: LRUCache[int, Table] = LRUCache(CACHED_TABLES)
        self._times_forgotten = 0
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def get(self, match_id: int) -> Table:
        if cached := self._cache.get(match_id):
            return cached
        async with self.lock("match", match_id):
            return await self._load(match_id)

    async def open_for_user(self, user_id: int) -> list[Match]:
        return await matches.open_for_user(self._database.reader, user_id)

    async def open_in_guild(self, guild_id: int) -> list[Match]:
        return await matches.open_in_guild(self._database.reader, guild_id)

    async def open_rematch(self, table: Table) -> Table | None:
        match_id = await matches.open_rematch(self._database.reader, table.match)
        return None if match_id is None else await self.get(match_id)

    def forget_cached(self) -> None:
        """To be called as soon as matches were changed behind this object's back."""
        self._cache.clear()
        self._times_forgotten += 1

    def forget(self, match_id: int) -> None:
        self._cache.pop(match_id, None)

    def next_due(self, table: Table) -> timing.Due | None:
        return timing.next_due(table, self._computer_delay)

    def lock(self, kind: str, key: int) -> asyncio.Lock:
        return self._locks.setdefault((kind, key), asyncio.Lock())

    async def open(
        self,
        setup: Setup,
        host: Person,
        seating: Mapping[int, Person] | None = None,
        *,
        start: bool = False,
        opening: Sequence[Any] = (),
    ) -> Table:
        """A lobby, or with `start` a running match. By default the host sits in seat 0."""
        async with self.lock("guild", setup.guild_id):
            count = await matches.count_open_in_guild(self._database.reader, setup.guild_id)
            if count >= TABLES_PER_SERVER:
                raise IllegalError("server-table-limit", limit=TABLES_PER_SERVER)
            moment = self._moment()
            table = lobby.lay(self.games[setup.game], setup, host, seating or {0: host}, moment.now)
            if start:
                table = lobby.start(table, host, moment, opening)
            return await self._store(None, table, moment.now)

    async def require_room(self, user_id: int, except_at: int | None = None) -> None:
        """Invitations don't count, or others could use up someone's allowance."""
        joined = await matches.count_joined(self._database.reader, user_id, except_at)
        if joined >= TABLES_PER_MEMBER:
            raise IllegalError("member-table-limit", limit=TABLES_PER_MEMBER)

    async def act(
        self,
        match_id: int,
        person: Person,
        step: Callable[Concatenate[Table, Person, Moment, P], Table],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> Table:
        """Something that a person does: a function of `lobby`, `turns` or `presence`."""

        def touch(table: Table, moment: Moment) -> Table:
            table = timing.hold_clocks(table, moment.now)
            table = step(table, person, moment, *arguments, **keywords)
            if (player := table.player(person.id)) and person.name:
                table = table.with_player(player, name=person.name)
            # Coming and going doesn't prolong a lobby's life.
            return table if table.is_lobby else table.changed(touched_at=moment.now)

        return await self.change(match_id, touch)

    async def close_for_lost_channel(self, match_id: int) -> Table:
        def close(table: Table, moment: Moment) -> Table:
            return table if table.is_over else table.ended(Ending.CHANNEL_GONE, moment.now)

        return await self.change(match_id, close)

    async def change(self, match_id: int, step: Callable[[Table, Moment], Table]) -> Table:
        """If `step` raises, or the store does, nothing has changed."""
        async with self.lock("match", match_id):
            while True:
                before, moment = await self._load(match_id), self._moment()
                after = step(before, moment)
                if after is before:
                    return before
                if not after.is_over:
                    after.require_readable()
                with suppress(OutdatedError):
                    return await self._store(before, after, moment.now)

    async def _load(self, match_id: int) -> Table:
        while match_id not in self._cache:
            times_forgotten = self._times_forgotten
            match = await matches.load(self._database.reader, match_id)
            if match is None:
                raise IllegalError("no-such-table")
            if times_forgotten == self._times_forgotten:
                game = self.games[match.setup.game]
                try:
                    self._cache[match_id] = Table.of(match, game)
                except Exception as fault:
                    # Not cached, so that it goes on as soon as its row is mended.
                    return Table.broken(match, game, fault)
        return self._cache[match_id]

    async def _store(self, before: Table | None, table: Table, now: float) -> Table:
        times_forgotten = self._times_forgotten
        for newcomer in _joined(table) - _joined(before):
            await self.require_room(newcomer)
        table = await self._settled(table, now)
        due = self.next_due(table)
        try:
            async with self._database.transaction() as transaction:
                if before is not None and times_forgotten != self._times_forgotten:
                    raise OutdatedError
                table = await self._write(transaction, before, table)
                await deadlines.put(transaction, table.id, due and due.at)
        except (OutdatedError, asyncio.CancelledError):
            # A commit that was under way goes through even if its caller is cancelled.
            self.forget(table.id)
            raise
        self._cache[table.id] = table
        self.on_deadline(table.id, due and due.at)
        self._show(table)
        return table

    def _show(self, table: Table) -> None:
        """The change stands, whatever a display makes of it."""
        for display in self.displays:
            try:
                display.show(table)
            except Exception as error:
                log_fault(error, "showing a table", table.id)

    async def _write(self, transaction: Transaction, before: Table | None, table: Table) -> Table:
        if before is None:
            match = await matches.insert(transaction, table.match, table.unsaved)
        else:
            match = await matches.update(transaction, before.match, table.match, table.unsaved)
        table = replace(table, match=match, unsaved=())
        has_just_ended = table.is_over and not (before and before.is_over)
        if has_just_ended and (earned := scores_of(table)):
            await scores.insert(transaction, earned)
            await self._scorer.score(transaction, table, earned)
        return table

    async def _settled(self, table: Table, now: float) -> Table:
        """What follows from any change, so that it is stored in the same transaction."""
        table = timing.follow_turns(presence.end_if_agreed(table, now), now)
        for player in table.people:
            seat = table.match.seats[player.seat]
            if seat.decision is not None:
                wanted = (await self._preferences.user(player.user_id)).auto_play
                forced = wanted and table.game.only_move(table.view(player.seat)) is not None
                table = table.with_seat(seat, forced=forced)
        while (due := self.next_due(table)) and due.duty is timing.Duty.NUDGE and due.at <= now:
            table = timing.give_notice(table, due)
        return table

    def _moment(self) -> Moment:
        return Moment(self._clock.now(), self._rng)


def _joined(table: Table | None) -> set[int]:
    people = table.people if table else ()
    return {player.user_id for player in people if player.status is not PlayerStatus.INVITED}
