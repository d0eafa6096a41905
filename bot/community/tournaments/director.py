"""Do what a tournament needs of its tables: open them, close them, and take people from them."""

from contextlib import suppress
from functools import partial

from bot.clock import Clock
from bot.community.tournaments import rounds, scoring, sign_up, swiss
from bot.community.tournaments.scoring import Award
from bot.community.tournaments.service import Tournaments, next_due
from bot.engine.errors import IllegalError
from bot.store import bars
from bot.store.database import Database
from bot.store.jobs import Job
from bot.store.play.match import Ending, Person, Setup
from bot.store.play.venue import Venue, VenueKind
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Pairing, PairingKey, Stage, Tournament
from bot.tables import presence
from bot.tables.outages import Outages
from bot.tables.scheduler import RETRY_SECONDS, ROUNDING, Scheduler
from bot.tables.service import Tables
from bot.tables.table import Moment, Table
from bot.workers import Worker


class Director:
    """Run each tournament by itself, through its timed job.

    Every step starts from what is stored, so one that a crash cut short is simply taken again.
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
        table = pairing and await self._table(tournament.key_of(pairing))
        player = table and table.player(user_id)
        return table if table and table.is_running and player and player.holds_seat else None

    async def withdraw(self, tournament_id: int, person: Person) -> Tournament:
        """Take a person out of a tournament, and from their table in it, where they then lose."""
        async with self._tables.lock("tournament", tournament_id):
            tournament = await self._service.act(tournament_id, person, rounds.withdraw)
            if table := await self.table_of(tournament, person.id):
                with suppress(IllegalError):  # It ended in the meantime.
                    await self._tables.act(table.id, person, presence.remove)
        return tournament

    async def cancel(self, tournament_id: int, person: Person) -> Tournament:
        """Cancel a tournament. Its tables close, but that is no way out of one's own match."""
        async with self._tables.lock("tournament", tournament_id):
            await self._service.require_unbarred(await self._service.get(tournament_id), person.id)
            tournament = await self._service.act(tournament_id, person, rounds.cancel)
            table = await self.table_of(tournament, person.id)
            if table and not table.is_broken and not table.is_early:
                with suppress(IllegalError):
                    await self._tables.act(table.id, person, presence.remove)
        return tournament

    async def keep_out(self, user_id: int, guild_id: int | None = None) -> None:
        """Withdraw a user from the tournaments of one server or of all, but not from its tables."""
        for each in await self._service.open_naming(user_id):
            if guild_id in (None, each.plan.guild_id):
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
                await self._take_next_step(tournament)

    async def _take_next_step(self, tournament: Tournament) -> None:
        due = next_due(tournament)
        if tournament.is_over or tournament.stage is Stage.ROUND:
            for pairing in tournament.open_pairings:
                await (self._close if tournament.is_over else self._open)(tournament, pairing)
        elif due is not None and due <= self._clock.now() + ROUNDING:
            await self._go_on(tournament)
        # This sets the job again, which an outage may have left too early.
        await self._service.change(tournament.id, lambda latest, moment: latest)

    async def _go_on(self, tournament: Tournament) -> None:
        """End a sign-up or a break, unless the tournament changes while it is being paired."""
        pairs = []
        if tournament.stage is Stage.BREAK and rounds.has_next_round(tournament):
            entries, size = rounds.entries(tournament), len(tournament.entrants)
            pairs = await self._think(swiss.pair_round, entries, size, tournament.rounds)

        def step(latest: Tournament, moment: Moment) -> Tournament:
            if latest.version != tournament.version:
                return latest
            if latest.stage is Stage.SIGN_UP:
                return sign_up.close(latest, moment)
            if pairs:
                return rounds.begin(latest, pairs, moment)
            return latest.ended(Stage.FINISHED, moment.now)

        await self._service.change(tournament.id, step)

    async def _open(self, tournament: Tournament, pairing: Pairing) -> None:
        """Give a pairing its table, or else its points if it can't have one."""
        key, game = tournament.key_of(pairing), tournament.plan.game
        if pairing.match_id is not None:
            return
        teams = [tournament.playing_for(entrant) for entrant in pairing.points]
        table = await self._table(key)
        if table is None and not all(teams):
            present = [team for team in scoring.SIDES if teams[team]]
            await self._score(key, scoring.walkover(game, present))
            return
        try:
            match_id = (table or await self._seat(tournament, pairing)).id
        except IllegalError as refusal:
            if refusal.reason == "barred":
                # The bar has yet to reach this tournament. The job's next run opens the table.
                await self._withdraw_barred(tournament)
            else:  # The server has all the tables that it may have.
                await self._score(key, scoring.unplayed(game))
        else:
            await self._service.change(
                tournament.id, lambda latest, moment: rounds.note_table(latest, key, match_id)
            )

    async def _withdraw_barred(self, tournament: Tournament) -> None:
        for user_id in await bars.barred_in(self._database.reader, tournament.plan.guild_id):
            if tournament.member(user_id):
                await self._service.change(tournament.id, partial(_without, user_id))

    async def _seat(self, tournament: Tournament, pairing: Pairing) -> Table:
        plan, game = tournament.plan, self._tables.games[tournament.plan.game]
        teams = game.format(game.read_rules(plan.options)).teams
        seating: dict[int, Person] = {}
        for team, entrant in enumerate(pairing.points):
            seats = (seat for seat, its_team in enumerate(teams) if its_team == team)
            people = (each.person for each in tournament.playing_for(entrant))
            seating |= dict(zip(seats, people, strict=False))
        setup = Setup(
            plan.game,
            plan.guild_id,
            plan.options,
            plan.pace,
            occasion=tournament.key_of(pairing).occasion,
            request_id=plan.request_id,
            closes_at=tournament.due_at,
            invited_only=True,
        )
        venue = plan.venue
        if venue.kind is VenueKind.CHANNEL:
            venue = Venue(VenueKind.BEFORE_THREAD, venue.channel_id)
        return await self._tables.open(setup, venue, seating, host=None)

    async def _close(self, tournament: Tournament, pairing: Pairing) -> None:
        """End the table of a tournament that has been called off."""
        key = tournament.key_of(pairing)
        if (table := await self._table(key)) and not table.is_over:
            await self._tables.change(table.id, partial(_called_off, tournament.ended_by))
        else:
            await self._score(key, rounds.VOID)

    async def _score(self, key: PairingKey, award: Award) -> None:
        def step(latest: Tournament, moment: Moment) -> Tournament:
            is_scored = latest.pairing(key).verdict is not None
            return latest if is_scored else rounds.score(latest, key, award, moment.now)

        await self._service.change(key.tournament_id, step)

    async def _table(self, key: PairingKey) -> Table | None:
        match_id = await tournaments.match_of(self._database.reader, key)
        return None if match_id is None else await self._tables.get(match_id)


def _without(user_id: int, tournament: Tournament, moment: Moment) -> Tournament:
    if tournament.is_over:
        return tournament
    if tournament.stage is Stage.SIGN_UP:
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
