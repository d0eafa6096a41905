"""Carry out what a server's moderators decide: bars, voided matches and unranked members."""

from functools import partial

from bot.clock import MINUTE, Clock
from bot.community.records.scorekeeper import Scorekeeper
from bot.community.tournaments.director import Director
from bot.community.tournaments.service import Tournaments
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.database import Database, Reader
from bot.store.jobs import Job
from bot.store.member_lists import BARRED, UNRANKED
from bot.store.play import match_ends, matches, reactions
from bot.store.play.match import Ending, Person
from bot.store.records import results, scores
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import PairingKey
from bot.tables import clocks, lobby, presence
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.table import Moment, Table

FINISH_BARS = "finish-bars"
"""The kind of timed job that takes the barred from their tables, if a bar was cut short."""


class Moderation:
    """Bar and unrank members, and void matches. Who may ask for that is for the caller to check.

    Doing anything twice is refused, so that a double tap is announced once.
    """

    def __init__(
        self,
        database: Database,
        tables: Tables,
        scorekeeper: Scorekeeper,
        service: Tournaments,
        director: Director,
        scheduler: Scheduler,
        clock: Clock,
    ) -> None:
        self._database = database
        self._tables = tables
        self._scorekeeper = scorekeeper
        self._tournaments = service
        self._director = director
        self._scheduler = scheduler
        self._clock = clock
        scheduler.register(FINISH_BARS, self._finish_bars)

    async def is_barred(self, guild_id: int, user_id: int) -> bool:
        return await BARRED.has(self._database.reader, guild_id, user_id)

    async def is_unranked(self, guild_id: int, user_id: int) -> bool:
        return await UNRANKED.has(self._database.reader, guild_id, user_id)

    async def is_void(self, match_id: int) -> bool:
        return await results.is_void(self._database.reader, match_id)

    async def open_tables(self, guild_id: int, user_id: int) -> list[int]:
        """Return the tables of a server at which a user has a seat or an invitation."""
        seated = await self._tables.open_matches_of(user_id)
        return [match.id for match in seated if match.setup.guild_id == guild_id]

    async def bar(self, guild_id: int, member: Person, moderator: Person) -> None:
        """Keep a member from this server's tables, close their lobbies, and have them leave."""
        job, due = Job(FINISH_BARS, guild_id), self._clock.now() + MINUTE
        async with self._tables.lock("bars", guild_id):
            async with self._database.transaction() as transaction:
                if not await BARRED.add(transaction, guild_id, member.id):
                    raise IllegalError("already-barred", name=member.name)
                await self._tournaments.follow_standing(transaction, guild_id, member.id)
                await reactions.take_back(transaction, member.id, guild_id)
                is_behind = await jobs.exists(transaction, job)
                await jobs.put(transaction, job, due)
            await self._take_from_tables(guild_id, member.id, moderator)
            if not is_behind:
                await self._scheduler.schedule(job, None)

    async def unbar(self, guild_id: int, member: Person) -> None:
        async with self._tables.lock("bars", guild_id), self._database.transaction() as transaction:
            if not await BARRED.remove(transaction, guild_id, member.id):
                raise IllegalError("not-barred", name=member.name)
            await self._tournaments.follow_standing(transaction, guild_id, member.id)

    async def unrank(self, guild_id: int, member: Person) -> None:
        async with self._database.transaction() as transaction:
            if not await UNRANKED.add(transaction, guild_id, member.id):
                raise IllegalError("already-unranked", name=member.name)
            await self._tournaments.follow_standing(transaction, guild_id, member.id)

    async def rank_again(self, guild_id: int, member: Person) -> None:
        async with self._database.transaction() as transaction:
            if not await UNRANKED.remove(transaction, guild_id, member.id):
                raise IllegalError("not-unranked", name=member.name)
            await self._tournaments.follow_standing(transaction, guild_id, member.id)

    async def counted_matches(
        self, guild_id: int, user_id: int | None, skip: int, limit: int
    ) -> list[Table]:
        """Return the matches that count in a server, for one user or for anyone, newest first."""
        reader, end = self._database.reader, skip + limit
        found = await results.latest_matches(reader, guild_id, user_id, end)
        # A match that was stopped counts on no board, but does in its tournament.
        found += await tournaments.matches_with_points(reader, guild_id, user_id, end)
        latest = await match_ends.latest_first(reader, found)
        return [await self._tables.get(match_id) for match_id in latest[skip:end]]

    async def voidable(self, guild_id: int, match_id: int) -> Table:
        """Return a match of this server that can be voided, or refuse with the reason."""
        await _require_voidable(self._database.reader, guild_id, match_id)
        return await self._tables.get(match_id)

    async def void(self, guild_id: int, match_id: int) -> Table:
        """Have a match no longer count. It can still be replayed, and an attempt stays used."""
        table = await self.voidable(guild_id, match_id)
        async with self._database.transaction() as transaction:
            await _require_voidable(transaction, guild_id, match_id)
            await self._scorekeeper.void(transaction, table)
            await self._tournaments.take_back(transaction, table)
        await self._scorekeeper.work_briefly(guild_id)
        return table

    async def _finish_bars(self, guild_id: int) -> None:
        async with self._tables.lock("bars", guild_id):
            for user_id in await BARRED.everyone(self._database.reader, guild_id):
                await self._take_from_tables(guild_id, user_id, moderator=None)
            await self._scheduler.schedule(Job(FINISH_BARS, guild_id), None)

    async def _take_from_tables(
        self, guild_id: int, user_id: int, moderator: Person | None
    ) -> None:
        await self._director.bar(guild_id, user_id)  # First, or a round could seat them again.
        for match_id in await self.open_tables(guild_id, user_id):
            await self._tables.change(match_id, partial(_without, user_id, moderator))


def _without(user_id: int, moderator: Person | None, table: Table, moment: Moment) -> Table:
    """Return the table closed if it is this user's lobby, and otherwise as if they had left."""
    player = table.player(user_id)
    if table.is_over or player is None or not player.holds_seat:
        return table
    person = Person(user_id, player.name)
    # Like leaving, it counts as a touch, since closing as idle may now cost the others more.
    table = clocks.touch(table, moment.now)
    if not table.is_lobby or table.match.host_id != user_id:
        return presence.remove(table, person, moment)
    if moderator is None:
        return lobby.cancel(table, person, moment)
    return presence.end_as_moderator(table, moderator, moment)


async def _require_voidable(reader: Reader, guild_id: int, match_id: int) -> None:
    match, number = await matches.load(reader, match_id), str(match_id)
    if match is None or match.setup.guild_id != guild_id:
        raise IllegalError("void-unknown", number=number)
    if match.ending is None:
        raise IllegalError("void-not-over", number=number)
    if await results.is_void(reader, match_id):
        raise IllegalError("already-void", number=number)
    # A tournament also gives points for a match that had no result.
    gave_points = PairingKey.of(match.setup.occasion) and match.ending is not Ending.CANCELLED
    if not gave_points and not await scores.load(reader, match_id):
        raise IllegalError("void-no-result", number=number)
