"""Load a table, apply one change to it, store that, and only then tell the listeners."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeAlias

from cachetools import LRUCache

from bot.clock import Clock
from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame
from bot.faults import log_fault
from bot.store import jobs, messages
from bot.store.database import Database, Reader, Transaction
from bot.store.errors import OutdatedError
from bot.store.jobs import Job
from bot.store.play import matches
from bot.store.play.match import Match, Person, Setup
from bot.store.play.occasion import SWAP, Occasion
from bot.store.play.venue import Venue
from bot.store.preferences import Preferences
from bot.store.privacy import personal
from bot.tables import (
    clocks,
    concession,
    holidays,
    lobby,
    plans,
    presence,
    quiet_hours,
    series,
    swap,
    timing,
)
from bot.tables.ends import MatchEnds
from bot.tables.limits import Limits, check_bars
from bot.tables.table import Moment, Table
from bot.tasks import KeyedLocks

CACHED_TABLES = 500

P = ParamSpec("P")
Companion: TypeAlias = Callable[[Transaction, Table], Awaitable[None]]


class Tables:
    """Own every match: all writes to one go through this object, which keeps its cache true.

    A match is loaded and written only while its lock is held.
    """

    def __init__(
        self,
        games: Iterable[AnyGame],
        database: Database,
        preferences: Preferences,
        clock: Clock,
        rng: Random,
        computer_delay: float,
    ) -> None:
        self.games: Mapping[str, AnyGame] = {game.name: game for game in games}
        self.ends = MatchEnds()
        self._database = database
        self._preferences = preferences
        self._clock = clock
        self._rng = rng
        self._computer_delay = computer_delay
        self._limits = Limits(database, preferences, clock)
        self._cache: LRUCache[int, Table] = LRUCache(CACHED_TABLES)
        self._locks = KeyedLocks()

    def subscribe(self, listener: Callable[[Table], None]) -> None:
        """Have `listener` called with each version of a table, once that is stored."""

        def tell(table: Table) -> None:
            try:
                listener(table)
            except Exception as error:
                log_fault(error, "announcing a change", table.id)

        self._database.subscribe(Table, tell)

    def lock(self, kind: str, key: int) -> asyncio.Lock:
        """Return the lock under which one thing, such as a match or its rematch, is done."""
        return self._locks[kind, key]

    def next_due(self, table: Table) -> timing.Due | None:
        """Return what the bot has to do next at this table, and when."""
        return timing.next_due(table, self._computer_delay, self._clock.now())

    async def get(self, match_id: int) -> Table:
        """Return the newest version of a table, or refuse if there is no such match."""
        if cached := self._cache.get(match_id):
            return cached
        async with self.lock("match", match_id):
            return await self._load(match_id)

    async def open_matches_of(self, user_id: int) -> list[Match]:
        return await matches.open_matches_of(self._database.reader, user_id)

    async def open_matches_in(self, guild_id: int) -> list[Match]:
        return await matches.open_matches_in(self._database.reader, guild_id)

    async def shared_in(self, guild_id: int, channel_id: int | None) -> list[matches.SharedTable]:
        return await matches.shared_tables(self._database.reader, guild_id, channel_id)

    async def find_open_rematch(self, table: Table, occasion: Occasion) -> Table | None:
        reader, series_id = self._database.reader, series.first_id(table)
        match_id = await matches.find_open_rematch(reader, table.match, series_id, occasion.kind)
        return None if match_id is None else await self.get(match_id)

    async def open(
        self,
        setup: Setup,
        venue: Venue,
        seating: Mapping[int, Person],
        *,
        host: Person | None,
        start: bool = False,
        opening: Sequence[Any] = (),
        with_it: Companion | None = None,
    ) -> Table:
        """Open a lobby, or with `start` a running match. `seating` gives the people by seat.

        With a host, the others are invited. With none, the bot itself opens the table: everyone
        is seated, and the match starts at once. `opening` fixes what chance does first.
        What `with_it` writes is committed together with the table.
        """
        async with self.lock("guild", setup.guild_id):
            moment = self._moment()
            table = lobby.create(self.games[setup.game], setup, venue, seating, host, moment.now)
            table = await self._with_first_match(self._database.reader, table)
            if start or host is None:
                table = lobby.begin(table, moment, opening)
            if table.policy.is_binding:
                table = await self._with_holidays(table)
            return await self._store(None, table, moment.now, with_it)

    async def act(
        self,
        match_id: int,
        person: Person,
        step: Callable[Concatenate[Table, Person, Moment, P], Table],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> Table:
        """Carry out what a person does. `step` is from a module such as `lobby` or `turns`.

        A person who comes without a name, as from a DM, keeps the one that they have here.
        """

        def touched(table: Table, moment: Moment) -> Table:
            table = clocks.touch(table, moment.now)
            table = step(table, table.named(person), moment, *arguments, **keywords)
            if (player := table.player(person.id)) and person.name:
                table = table.with_player(player, name=person.name)
            return clocks.touch(table, moment.now)  # It may have been a lobby until now.

        return await self.change(match_id, touched)

    async def change(self, match_id: int, step: Callable[[Table, Moment], Table]) -> Table:
        """Apply a pure step to a table and store the result.

        If this raises an error, nothing has changed. If it is cancelled, the change may stand.
        """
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

    async def give_up_restored_plans(self) -> None:
        """Leave unplayed the plans in a restored backup, which may have been dropped since."""
        for match_id, user_id in await matches.planners(self._database.reader):
            table = await self.get(match_id)
            plan = None if table.is_broken else table.seated(user_id).open_plan
            if plan and self._database.was_restored_within(self._clock.now() - plan.made_at):
                await self.change(match_id, partial(plans.give_up_restored, user_id=user_id))

    async def reschedule(self, match_id: int, not_before: float = 0.0) -> None:
        """Set a match's job by what the store holds of the match now, or drop the job."""
        async with self.lock("match", match_id):
            self._cache.pop(match_id, None)
            try:
                due = self.next_due(await self._load(match_id))
            except IllegalError:
                due = None
            async with self._database.transaction() as transaction:
                at = None if due is None else max(due.at, not_before)
                await jobs.put(transaction, Job(jobs.MATCH, match_id), at)

    async def follow_quiet_hours(self, open_matches: Iterable[Match]) -> None:
        """Time the calls of these matches afresh, after a change of someone's hours or zone."""
        for match in open_matches:
            if not match.setup.pace.is_live:
                await self.reschedule(match.id)

    async def give_back_time(self, seconds: float, now: float, redraw: bool) -> None:
        """Move the clocks of all open matches on. With `redraw`, their countdowns become stale."""
        match_ids = await matches.open_ids(self._database.reader)
        async with self._holding(match_ids), self._database.transaction() as transaction:
            await clocks.give_back_outage(transaction, match_ids, seconds, now, redraw)

    @asynccontextmanager
    async def erasing(self, user_id: int) -> AsyncIterator[Transaction]:
        """Take a user out of all matches and preferences, in one transaction with the block.

        It is refused while they hold a seat at an open table.
        """
        match_ids = await personal.matches_naming(self._database.reader, user_id)
        async with (
            self._holding(match_ids),
            self._preferences.deleting_user(user_id) as transaction,
        ):
            has_joined_more = await personal.matches_naming(transaction, user_id) - match_ids
            if has_joined_more or await matches.open_matches_of(transaction, user_id):
                raise IllegalError("still-seated")
            yield transaction
            await personal.erase_from_matches(transaction, user_id, match_ids)
            stale = await messages.stale_matches(transaction)
            for match_id in match_ids.intersection(stale):
                transaction.announce(await self._fetch(transaction, match_id))

    async def delete_in_guild(self, guild_id: int, limit: int) -> int:
        """Delete up to `limit` of a server's matches, and return how many that were."""
        match_ids = await matches.ids_in_guild(self._database.reader, guild_id, limit)
        async with self._holding(match_ids), self._database.transaction() as transaction:
            await matches.delete(transaction, match_ids)
        return len(match_ids)

    @asynccontextmanager
    async def _holding(self, match_ids: Iterable[int]) -> AsyncIterator[None]:
        """Hold many matches for a transaction that changes them without loading them."""
        async with AsyncExitStack() as locks:
            # Always in the same order, so that two callers can't wait for each other.
            for match_id in sorted(match_ids):
                await locks.enter_async_context(self.lock("match", match_id))
                self._cache.pop(match_id, None)
            yield

    async def _load(self, match_id: int) -> Table:
        if match_id not in self._cache:
            if (table := await self._fetch(self._database.reader, match_id)).is_broken:
                return table  # Not cached, so that it goes on as soon as its row is mended.
            self._cache[match_id] = await self._with_quiet_hours(table)
        return self._cache[match_id]

    async def _fetch(self, reader: Reader, match_id: int) -> Table:
        match = await matches.load(reader, match_id)
        if match is None:
            raise IllegalError("no-such-table")
        game = self.games[match.setup.game]
        try:
            table = Table.of(match, game)
        except Exception as fault:
            return Table.broken(match, game, fault)
        return await self._with_first_match(reader, table)

    async def _with_first_match(self, reader: Reader, table: Table) -> Table:
        """Give a swap the match that it plays again. Without that, it is dealt new cards."""
        first_id = table.match.setup.rematch_of
        if table.occasion != SWAP or first_id is None:
            return table
        try:
            first = await self._fetch(reader, first_id)
        except IllegalError:
            return table
        return swap.repeating(table, first, await matches.load_log(reader, first_id))

    async def _store(
        self, before: Table | None, table: Table, now: float, with_it: Companion | None = None
    ) -> Table:
        await self._limits.check(before, table)
        if before is None or before.is_lobby:
            table = await self._with_series(table)
        table = await self.with_consequences(await self._with_quiet_hours(table), now)
        try:
            async with self._database.transaction() as transaction:
                table = await self._write(transaction, before, table)
                if with_it:
                    await with_it(transaction, table)
        except (OutdatedError, asyncio.CancelledError):
            # A commit that was under way goes through even if its caller is cancelled.
            self._cache.pop(table.id, None)
            raise
        return table

    async def _write(self, transaction: Transaction, before: Table | None, table: Table) -> Table:
        await check_bars(transaction, before, table)
        if before is None:
            match = await matches.insert(transaction, table.match, table.unsaved)
        else:
            match = await matches.update(transaction, before.match, table.match, table.unsaved)
        table = replace(table, match=match, unsaved=())
        transaction.after_commit(partial(self._remember, before, table))
        transaction.announce(table)
        due = self.next_due(table)
        await jobs.put(transaction, Job(jobs.MATCH, table.id), due and due.at)
        if table.is_over and not (before and before.is_over):
            await self.ends.record(transaction, table)
        return table

    def _remember(self, before: Table | None, table: Table) -> None:
        self._cache[table.id] = table
        self._limits.note(before, table)

    async def _with_quiet_hours(self, table: Table) -> Table:
        setup, users = table.match.setup, [each.user_id for each in table.seated_players]
        hours = await quiet_hours.load(self._preferences, setup.guild_id, setup.pace, users)
        return table if hours == table.quiet_hours else replace(table, quiet_hours=hours)

    async def _with_holidays(self, table: Table) -> Table:
        """Note who is on holiday, at a table at which they have not sat down themselves."""
        for player in table.seated_players:
            user = await self._preferences.user(player.user_id)
            table = table.with_player(player, away_until=user.away_until)
        return table

    async def _with_series(self, table: Table) -> Table:
        """Give a rematch the score of its series, if the sides are the same as it stands now."""
        if (earlier_id := table.match.setup.rematch_of) is None or table.occasion == SWAP:
            return table
        # Not `get`, which would take a second match's lock while this one's is held.
        reader = self._database.reader
        latest_id = await matches.latest_in_series(reader, earlier_id)
        latest = None if latest_id is None else await self._fetch(reader, latest_id)
        return table.changed(series=latest and series.carried_over(latest, table))

    async def with_consequences(self, table: Table, now: float) -> Table:
        """Add what follows from any change: an agreed end, clocks, plans and calls."""
        table = concession.follow_wishes(table, Moment(now, self._rng))
        table = presence.follow_absences(holidays.follow(table, now), now)
        table = clocks.follow_turns(presence.follow_wishes_to_end(table, now), now)
        table = plans.follow(table)
        for player in table.seated_players:
            seat = table.match.seats[player.seat]
            if seat.decision is not None:
                user = await self._preferences.user(player.user_id)
                wanted = user.auto_plays_at(table.match.setup.pace)
                forced = wanted and table.game.only_move(table.view(player.seat)) is not None
                table = table if forced == seat.forced else table.with_seat(seat, forced=forced)
        while (due := self.next_due(table)) and due.duty is timing.Duty.NUDGE and due.at <= now:
            table = timing.give_notice(table, due)
        return table

    def _moment(self) -> Moment:
        return Moment(self._clock.now(), self._rng)
