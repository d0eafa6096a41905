"""Do what a tournament needs of its tables: open them, close them, and take people from them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.clock import Clock
from bot.community.time_zones import calendar
from bot.community.tournaments import planning, rounds, scoring, sign_up, swiss
from bot.community.tournaments.scoring import Award
from bot.community.tournaments.service import Tournaments
from bot.engine.errors import IllegalError
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.member_lists import BARRED
from bot.store.play.match import Ending, Person, Setup
from bot.store.play.venue import Venue, VenueKind
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Member, PairingKey, Stage, Tournament
from bot.tables import presence
from bot.tables.outages import Outages
from bot.tables.scheduler import RETRY_SECONDS, ROUNDING, Scheduler
from bot.tables.service import Tables
from bot.tables.table import Moment, Table
from bot.workers import Worker


class Director:
    """Run each tournament by itself, through its timed job.

    The job starts from what is stored, so after a crash it goes on where it stopped.
    Tables are opened and left under the tournament's lock, so that nobody is seated while they
    withdraw.
    """

    def __init__(
        self,
        database: Database,
        service: Tournaments,
        tables: Tables,
        scheduler: Scheduler,
        outages: Outages,
        think: Worker,
        clock: Clock,
    ) -> None:
        self._database = database
        self._service = service
        self._tables = tables
        self._scheduler = scheduler
        self._outages = outages
        self._think = think
        self._clock = clock
        scheduler.register(tournaments.JOB, self._handle_job)

    async def table_of(self, tournament: Tournament, user_id: int) -> Table | None:
        """Return the tournament's running table at which a user holds a seat, if there is one."""
        pairing = rounds.pairing_of(tournament, user_id)
        if pairing is None or pairing.match_id is None:
            return None
        table = await self._tables.get(pairing.match_id)
        player = table.player(user_id)
        return table if table.is_running and player and player.holds_seat else None

    async def withdraw(self, tournament_id: int, person: Person) -> Tournament:
        """Take a person out of a tournament, and from their table in it, where they then lose."""
        async with self._tables.lock("tournament", tournament_id):
            tournament = await self._service.act(tournament_id, person, rounds.withdraw)
            if table := await self.table_of(tournament, person.id):
                with suppress(IllegalError):  # It ended in the meantime.
                    await self._tables.act(table.id, person, presence.remove)
        return tournament

    async def cancel(self, tournament_id: int, person: Person) -> Tournament:
        """Cancel a tournament. Its timed job then closes its tables."""
        async with self._tables.lock("tournament", tournament_id):
            await self._service.require_unbarred(await self._service.get(tournament_id), person.id)
            return await self._service.act(tournament_id, person, rounds.cancel)

    async def keep_out(self, user_id: int, guild_id: int | None = None) -> None:
        """Withdraw a user from the tournaments of one server or of all, but not from its tables."""
        for each in await self._service.open_naming(user_id):
            if guild_id in (None, each.terms.guild_id):
                async with self._tables.lock("tournament", each.id):
                    await self._service.change(each.id, partial(_without, user_id))

    async def bar(self, guild_id: int, user_id: int) -> None:
        """Withdraw a barred member, and close the sign-ups that they have opened."""
        await self.keep_out(user_id, guild_id)
        for each in await self._service.hit_by_bar(guild_id, user_id):
            await self._service.change(each.id, partial(_called_off_if_hosted_by, user_id))

    async def _handle_job(self, tournament_id: int) -> None:
        job = Job(tournaments.JOB, tournament_id)
        async with self._tables.lock("tournament", tournament_id):
            tournament = await tournaments.load(self._database.reader, tournament_id)
            self._outages.look_at_clock()
            if tournament is None:
                await self._scheduler.schedule(job, None)
            elif self._outages.clocks_are_stopped:
                await self._scheduler.schedule(job, self._clock.now() + RETRY_SECONDS)
            else:
                await (self._close_tables if tournament.is_over else self._open_round)(tournament)
                await self._service.reschedule(tournament_id)

    async def _open_round(self, tournament: Tournament) -> None:
        """End the sign-up if it is due, pair the next round if that is, and open its tables.

        A step that was worked out for one version of the tournament is dropped if someone has
        changed that meanwhile, and is then worked out again.
        """
        game = tournament.terms.game
        if tournament.awaits_its_date:
            zone = await calendar.zone_of(self._database.reader, tournament.terms.guild_id)
            tournament = await self._service.change(
                tournament.id, partial(planning.keep_date, zone)
            )

        while self._is_due(tournament, Stage.SIGN_UP):
            tournament = await self._change_if_unchanged(tournament, sign_up.close)

        while self._is_due(tournament, Stage.BREAK):
            if tournament.newcomers:
                tournament = await self._change_if_unchanged(tournament, sign_up.draw)
                continue
            pairs = []
            if rounds.has_next_round(tournament):
                assert tournament.rounds is not None
                later = tournament.rounds - tournament.round - 1
                pairs = await self._think(swiss.pair_round, rounds.contenders(tournament), later)
            tournament = await self._change_if_unchanged(tournament, partial(rounds.begin, pairs))

        while pairing := rounds.awaiting_table(tournament):
            key = tournament.key_of(pairing)
            teams = [tournament.playing_for(entrant) for entrant in pairing.points]
            try:
                if all(teams):
                    await self._open_table(tournament, key, teams)
                else:
                    present = [team for team in scoring.SIDES if teams[team]]
                    await self._score(key, scoring.walkover(game, present))
            except IllegalError as refusal:
                if refusal.reason == "barred":  # The bar has yet to reach this tournament.
                    await self._withdraw_barred(tournament)
                else:  # The server has all the tables that it may have.
                    await self._score(key, scoring.unplayed(game))
            tournament = await self._service.get(tournament.id)

    def _is_due(self, tournament: Tournament, stage: Stage) -> bool:
        """Return whether this stage's time is up. After an outage, the job comes too early."""
        return tournament.stage is stage and tournament.due_at <= self._clock.now() + ROUNDING

    async def _change_if_unchanged(
        self, seen: Tournament, step: Callable[[Tournament, Moment], Tournament]
    ) -> Tournament:
        return await self._service.change(
            seen.id, lambda latest, moment: step(latest, moment) if latest == seen else latest
        )

    async def _withdraw_barred(self, tournament: Tournament) -> None:
        for user_id in await BARRED.everyone(self._database.reader, tournament.terms.guild_id):
            if tournament.member(user_id):
                await self._service.change(tournament.id, partial(_without, user_id))

    async def _open_table(
        self, tournament: Tournament, key: PairingKey, teams: Sequence[Sequence[Member]]
    ) -> None:
        """Open a pairing's table and note its id in the pairing, in one transaction."""
        terms, game = tournament.terms, self._tables.games[tournament.terms.game]
        team_by_seat = game.format(game.read_rules(terms.options)).teams
        seating: dict[int, Person] = {}
        for team, members in enumerate(teams):
            seats = (seat for seat, its_team in enumerate(team_by_seat) if its_team == team)
            seating |= zip(seats, (each.person for each in members), strict=False)
        setup = Setup(
            terms.game,
            terms.guild_id,
            terms.options,
            terms.pace,
            occasion=key.occasion,
            request_id=terms.request_id,
            closes_at=tournament.due_at,
            invited_only=True,
        )
        venue = terms.venue
        if venue.kind is VenueKind.CHANNEL:
            venue = Venue(VenueKind.BEFORE_THREAD, venue.channel_id)
        note = partial(self._service.note_table, key)
        await self._tables.open(setup, venue, seating, host=None, with_it=note)

    async def _close_tables(self, tournament: Tournament) -> None:
        """End the tables of a tournament that has been called off, and void what has none."""
        for pairing in tournament.open_pairings:
            if pairing.match_id is not None:
                await self._tables.change(
                    pairing.match_id, partial(_called_off, tournament.ended_by)
                )
            await self._score(tournament.key_of(pairing), scoring.VOID)

    async def _score(self, key: PairingKey, award: Award) -> None:
        def step(latest: Tournament, moment: Moment) -> Tournament:
            is_scored = latest.pairing(key).verdict is not None
            return latest if is_scored else rounds.score(latest, key, award, moment.now)

        await self._service.change(key.tournament_id, step)


def _without(user_id: int, tournament: Tournament, moment: Moment) -> Tournament:
    if tournament.is_over:
        return tournament
    if not sign_up.is_drawn(tournament, user_id):
        return sign_up.step_out(tournament, Person(user_id, ""), moment)
    if rounds.has_entered(tournament, user_id):
        return rounds.withdraw(tournament, Person(user_id, ""), moment)
    return tournament


def _called_off_if_hosted_by(user_id: int, tournament: Tournament, moment: Moment) -> Tournament:
    is_theirs = sign_up.is_hosted_by(tournament, user_id)
    return tournament.ended(Stage.CANCELLED, moment.now) if is_theirs else tournament


def _called_off(by: Person | None, table: Table, moment: Moment) -> Table:
    if by is None or table.is_over:
        return presence.close_for_lost_channel(table, moment)
    return table.ended(Ending.CANCELLED, moment.now, by=by)
