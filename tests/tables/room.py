"""The application, on a real database file and a clock that the test turns."""

import asyncio
import sqlite3
from asyncio import FIRST_COMPLETED
from contextlib import closing, contextmanager
from random import Random

import pytest

from bot.app import Application
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import RefusalError
from bot.engine.game import Level
from bot.engine.tokken.game import TOKKEN
from bot.i18n import Text
from bot.settings import Settings
from bot.store.play import matches
from bot.store.play.match import Person, Setup
from bot.store.play.occasion import Occasion, OccasionKind
from bot.store.play.venue import Venue, VenueKind
from bot.tables import lobby, turns

PEOPLE = ANN, BOB, CAS, DEE, EVE = [
    Person(10**18 + number, name) for number, name in enumerate(["Ann", "Bob", "Cas", "Dee", "Ève"])
]
DUEL = Setup("codebreaker", guild_id=1, level=Level.EASY)
SOLO = Setup("codebreaker", guild_id=1, options={"solo": True})
SHORT = Setup("tokken", guild_id=1, options={"short": True}, level=Level.EASY)
CHANNEL = Venue(VenueKind.CHANNEL, 2)
PRIVATE = Venue(VenueKind.PRIVATE, 2)
DAILY = Occasion(OccasionKind.DAILY, "2027-01-15")
START = 1_800_000_000.0
PATIENCE = 120


@contextmanager
def refused(reason):
    with pytest.raises(RefusalError) as caught:
        yield
    assert caught.value.reason == reason
    assert Text()(caught.value.message_key, **caught.value.details)


class FakeClock:
    def __init__(self):
        self.time = START
        self.error = 0
        """By how much the host's clock is wrong."""
        self.sleepers = {}
        self._someone_sleeps = None

    def now(self):
        return self.time + self.error

    def steady(self):
        return self.time

    async def sleep(self, seconds):
        task, alarm = asyncio.current_task(), asyncio.get_running_loop().create_future()
        self.sleepers[task] = self.time + seconds, alarm
        if self._someone_sleeps:
            self._someone_sleeps.cancel()
        try:
            await alarm
        finally:
            del self.sleepers[task]

    async def settle(self):
        """Fails if a task spins, or idles anywhere but in `sleep`, which simcord can't bear."""
        async with asyncio.timeout(PATIENCE):
            while busy := [task for task in asyncio.all_tasks() if self._is_busy(task)]:
                self._someone_sleeps = asyncio.get_running_loop().create_future()
                await asyncio.wait([*busy, self._someone_sleeps], return_when=FIRST_COMPLETED)

    def _is_busy(self, task):
        if task in self.sleepers:
            return self.sleepers[task][1].done()
        return task is not asyncio.current_task()

    async def advance(self, seconds):
        target = self.time + seconds
        await self.settle()
        while ringing := [each for each in self.sleepers.values() if each[0] <= target]:
            at, alarm = min(ringing, key=lambda each: each[0])
            self.time = max(self.time, at)
            alarm.set_result(None)
            await self.settle()
        self.time = target


class Room:
    """The application, with a note of each version that it announces and each match it scores."""

    def __init__(self, path, computer_delay=0, seed=1, backups=0):
        self.path = path
        self.computer_delay = computer_delay
        self.backups = backups
        self.clock = FakeClock()
        self.rng = Random(seed)
        self.shown = []
        self.scored = []

    async def boot(self):
        settings = Settings(
            database=self.path, computer_delay=self.computer_delay, backups=self.backups
        )
        self.app = app = Application(
            settings, [CODEBREAKER, TOKKEN], clock=self.clock, rng=self.rng, think=self.think
        )
        self.database, self.preferences, self.tables = app.database, app.preferences, app.tables
        self.community = app.community
        await app.start()
        app.tables.subscribe(self.shown.append)
        app.tables.ends.subscribe(lambda *end: self.score(*end))
        await app.back_online()
        await self.clock.settle()

    async def shut(self):
        await self.app.stop()

    async def __aenter__(self):
        await self.boot()
        return self

    async def __aexit__(self, *error):
        await self.shut()

    async def restart(self, down_for=0, crash=False):
        """A crash leaves no last heartbeat."""
        heartbeat = self.sql("SELECT seen_at FROM heartbeat")[0]
        await self.shut()
        if crash:
            self.sql("UPDATE heartbeat SET seen_at = ?", *heartbeat)
        self.clock.time += down_for
        await self.boot()

    async def skip(self, seconds):
        """Lets time pass with the bot up, but wakes it only at the end, which is far quicker."""
        await self.clock.settle()
        self.clock.time += seconds
        self.app.outages.expect_look_within(0)
        await self.clock.advance(0)

    async def score(self, transaction, table, scores):
        if scores:
            self.scored.append(table.id)

    async def think(self, function, *arguments):
        return function(*arguments)

    def sql(self, statement, *parameters):
        """As another program would run it."""
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(statement, parameters).fetchall()

    def outcomes(self, table):
        rows = self.sql("SELECT user_id, outcome FROM scores WHERE match_id = ?", table.id)
        return {person: dict(rows)[person.id] for person in PEOPLE if person.id in dict(rows)}

    async def latest(self, table):
        await self.clock.settle()
        return await self.tables.get(table.id)

    async def wait(self, table, seconds):
        await self.clock.advance(seconds)
        return await self.latest(table)

    async def act(self, table, person, step, *arguments):
        await self.tables.act(table.id, person, step, *arguments)
        return await self.latest(table)

    async def open(self, setup, host, seating=None, venue=CHANNEL, **options):
        return await self.tables.open(setup, venue, seating or {0: host}, host=host, **options)

    async def lobby(self, setup, host, *others):
        table = await self.open(setup, host)
        for person in others:
            await self.act(table, person, lobby.join)
        return await self.latest(table)

    async def match(self, setup, host, *others):
        return await self.act(await self.lobby(setup, host, *others), host, lobby.start)

    def move_of(self, table, person):
        """A decision and a legal answer to it."""
        seat = table.seated(person.id).seat
        return table.to_move[seat], table.game.choose(table.view(seat), Level.EASY, self.rng)

    async def move(self, table, person=None):
        person = person or to_move(table)[0]
        return await self.act(table, person, turns.play, *self.move_of(table, person))

    async def play_until(self, table, is_done):
        table = await self.latest(table)
        while not is_done(table):
            if to_move(table):
                table = await self.move(table)
            else:
                assert table.is_running
                table = await self.wait(table, self.computer_delay)
        return table

    async def play_out(self, table):
        return await self.play_until(table, lambda table: table.is_over)

    async def check_log(self, table):
        log = await matches.load_log(self.database.reader, table.id)
        *_, replayed = table.history(log)
        assert len(log) == table.match.log_length
        assert replayed._state == table._state


def to_move(table):
    """The people for whom the table is waiting."""
    seats = (seat for seat in table.to_move if not table.is_computer(seat))
    return [Person(holder.user_id, holder.name) for holder in map(table.holder, seats)]


def seat_of(table, person):
    return table.match.seats[table.player(person.id).seat]
