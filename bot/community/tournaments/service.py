"""Load a tournament, apply one change to it, store that, and only then tell the listeners."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Concatenate, ParamSpec

from bot.clock import Clock
from bot.community.time_zones import calendar
from bot.community.tournaments import planning, rounds, scoring, sign_up
from bot.community.tournaments.podium import podium_of
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.database import Database, Reader, Transaction
from bot.store.jobs import Job
from bot.store.member_lists import BARRED, UNRANKED
from bot.store.play.match import Person
from bot.store.records import titles
from bot.store.records.scores import Score
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import PairingKey, Repeat, Stage, Terms, Tournament
from bot.store.tournaments.tournaments import TournamentChanged
from bot.tables.limits import require_unbarred
from bot.tables.service import Tables
from bot.tables.table import Moment, Table

OPEN_PER_SERVER = 5
OPEN_PER_ORGANISER = 2
"""Both hold for each kind apart, so that what is weeks away blocks nothing today."""

P = ParamSpec("P")


def next_due(tournament: Tournament) -> float | None:
    """Return when the director has next to act. In a round, each table keeps its own time."""
    if tournament.is_over:
        return tournament.ended_at if tournament.open_pairings else None
    if tournament.stage is not Stage.ROUND:
        return planning.reminder_due(tournament) or tournament.due_at
    # The job stays due until the last table is open, so that a crash can't lose one.
    return tournament.opened_at if rounds.awaiting_table(tournament) else None


class Tournaments:
    """Own every tournament. A change is read, made and written within one transaction.

    A match's result is counted in the transaction of its last move, and so exactly once.
    """

    def __init__(self, database: Database, tables: Tables, clock: Clock, rng: Random) -> None:
        self._database = database
        self._clock = clock
        self._rng = rng
        tables.ends.subscribe(self._count_match)

    def subscribe(self, listener: Callable[[int], None]) -> None:
        """Have `listener` called with the id of a tournament, after each change is stored."""
        self._database.subscribe(TournamentChanged, lambda change: listener(change.tournament_id))

    async def get(self, tournament_id: int) -> Tournament:
        """Return the newest version of a tournament, or refuse if there is none."""
        return await _load(self._database.reader, tournament_id)

    async def open_in(self, guild_id: int) -> list[Tournament]:
        return await tournaments.open_in(self._database.reader, guild_id)

    async def open_naming(self, user_id: int) -> list[Tournament]:
        return await tournaments.open_naming(self._database.reader, user_id)

    async def hit_by_bar(self, guild_id: int, user_id: int) -> list[Tournament]:
        """Return the tournaments that a bar would withdraw a user from, or close as their own."""
        return [
            each
            for each in await self.open_in(guild_id)
            if rounds.has_entered(each, user_id) or sign_up.is_hosted_by(each, user_id)
        ]

    async def require_unbarred(self, tournament: Tournament, user_id: int) -> None:
        await require_unbarred(self._database.reader, tournament.terms.guild_id, user_id)

    async def require_may_stop(self, table: Table, user_id: int) -> None:
        """Refuse an entrant the choice of when any match of their tournament is scored."""
        key = PairingKey.of(table.occasion)
        if key and not table.is_broken and (await self.get(key.tournament_id)).member(user_id):
            raise IllegalError("entrant-stops")

    async def finished_in(self, guild_id: int, limit: int) -> list[Tournament]:
        return await tournaments.finished_in(self._database.reader, guild_id, limit)

    async def create(
        self, terms: Terms, organiser: Person, start: datetime | None = None, weekly: bool = False
    ) -> Tournament:
        """Open a sign-up, unless that would go past a limit. A weekly one needs a `start`."""
        tournament = sign_up.create(terms, organiser, self._clock.now())
        if start:
            tournament = planning.planned(tournament, start)
            tournament = planning.weekly(tournament) if weekly else tournament
        async with self._database.transaction() as transaction:
            await require_unbarred(transaction, terms.guild_id, organiser.id)
            await _require_room(transaction, tournament, organiser)
            return await _insert(transaction, tournament)

    async def wake(self, tournament_id: int, person: Person) -> Tournament:
        """Open the next sign-up of a weekly tournament that rests, and return that."""
        async with self._database.transaction() as transaction:
            resting = await _load(transaction, tournament_id)
            await require_unbarred(transaction, resting.terms.guild_id, person.id)
            if resting.repeat is not Repeat.RESTING:
                raise IllegalError("not-resting")
            await _require_room(transaction, planning.weekly(resting), person)
            await _store(transaction, resting, replace(resting, repeat=Repeat.FOLLOWED))
            return await _open_next(transaction, resting, self._clock.now())

    async def act(
        self,
        tournament_id: int,
        person: Person,
        step: Callable[Concatenate[Tournament, Person, Moment, P], Tournament],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> Tournament:
        """Carry out what a person does. `step` is from `sign_up` or `rounds`."""
        return await self.change(
            tournament_id, lambda each, moment: step(each, person, moment, *arguments, **keywords)
        )

    async def change(
        self, tournament_id: int, step: Callable[[Tournament, Moment], Tournament]
    ) -> Tournament:
        """Apply a pure step and store the result. If this raises, nothing has changed."""
        async with self._database.transaction() as transaction:
            before = await _load(transaction, tournament_id)
            after = step(before, Moment(self._clock.now(), self._rng))
            return await _store(transaction, before, after)

    async def reschedule(self, tournament_id: int) -> None:
        """Set a tournament's job by what the store holds of it now."""
        async with self._database.transaction() as transaction:
            await _schedule(transaction, await _load(transaction, tournament_id))

    async def note_table(self, key: PairingKey, transaction: Transaction, table: Table) -> None:
        """Give a pairing its match, in the transaction that opens the table."""
        before = await _load(transaction, key.tournament_id)
        after = before.with_pairing(replace(before.pairing(key), match_id=table.id))
        await _store(transaction, before, after)

    async def take_back(self, transaction: Transaction, table: Table) -> None:
        """Take back the points of a match that a moderator voids, and any title that they won."""
        if key := PairingKey.of(table.occasion):
            before = await _load(transaction, key.tournament_id)
            after = rounds.score(before, key, scoring.VOID, self._clock.now())
            await _store(transaction, before, after)

    async def follow_standing(self, transaction: Transaction, guild_id: int, user_id: int) -> None:
        """Pass a user's titles on after a bar or an unranking, or give them back after its end."""
        for before in await tournaments.entered_by(transaction, guild_id, user_id):
            await _store(transaction, before, await _with_standing(transaction, before, user_id))

    async def _count_match(
        self, transaction: Transaction, table: Table, scores: Sequence[Score]
    ) -> None:
        key = PairingKey.of(table.occasion)
        if key and (before := await tournaments.load(transaction, key.tournament_id)):
            await _store(transaction, before, rounds.count_match(before, key, table))


async def _load(reader: Reader, tournament_id: int) -> Tournament:
    tournament = await tournaments.load(reader, tournament_id)
    if tournament is None:
        raise IllegalError("no-such-tournament")
    return tournament


async def _require_room(reader: Reader, new: Tournament, organiser: Person) -> None:
    kind = _kind(new)
    others = [t for t in await tournaments.open_in(reader, new.terms.guild_id) if _kind(t) == kind]
    if sum(each.organiser.id == organiser.id for each in others) >= OPEN_PER_ORGANISER:
        raise IllegalError("organiser-limit", limit=OPEN_PER_ORGANISER, kind=kind)
    if len(others) >= OPEN_PER_SERVER:
        raise IllegalError("tournament-limit", limit=OPEN_PER_SERVER, kind=kind)


def _kind(tournament: Tournament) -> str:
    if tournament.repeat is not Repeat.ONCE:
        return "weekly"
    return "planned" if tournament.planned_for else "open"


async def _insert(transaction: Transaction, tournament: Tournament) -> Tournament:
    tournament = await tournaments.insert(transaction, tournament)
    await _schedule(transaction, tournament)
    return tournament


async def _open_next(transaction: Transaction, ended: Tournament, now: float) -> Tournament:
    zone = await calendar.zone_of(transaction, ended.terms.guild_id)
    return await _insert(transaction, planning.next_week(ended, zone, now))


async def _store(transaction: Transaction, before: Tournament, after: Tournament) -> Tournament:
    """Store a change, with its next job, its titles, and the sign-up that follows a weekly one."""
    if after is before:
        return before
    earlier = {each.user_id for each in before.members}
    for user_id in {each.user_id for each in after.members} - earlier:
        await require_unbarred(transaction, after.terms.guild_id, user_id)
        after = await _with_standing(transaction, after, user_id)
    if after.ended_at is not None and after.repeat is Repeat.WEEKLY:
        if not (rests := planning.must_rest(after)):
            await _open_next(transaction, after, after.ended_at)
        after = replace(after, repeat=Repeat.RESTING if rests else Repeat.FOLLOWED)
    after = await tournaments.update(transaction, before, after)
    if after.is_over and not after.titles_cleared:
        await titles.award(transaction, after.id, podium_of(after).titles)
    await _schedule(transaction, after)
    return after


async def _with_standing(reader: Reader, tournament: Tournament, user_id: int) -> Tournament:
    """Return the tournament with a member's standing as the moderators have it now."""
    guild_id, member = tournament.terms.guild_id, tournament.member(user_id)
    is_good = not any([await each.has(reader, guild_id, user_id) for each in (BARRED, UNRANKED)])
    if member is None or member.in_good_standing == is_good:
        return tournament
    return tournament.with_member(replace(member, in_good_standing=is_good))


async def _schedule(transaction: Transaction, tournament: Tournament) -> None:
    await jobs.put(transaction, Job(tournaments.JOB, tournament.id), next_due(tournament))
