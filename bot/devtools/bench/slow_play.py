"""Measure how many days a relaxed Tokken match takes, for people who look in a few times a day.

The matches go through the tables' own steps, in simulated time and without being stored.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from itertools import count
from random import Random
from statistics import mean

from bot.app import Application
from bot.clock import DAY, HOUR
from bot.devtools.bench.figures import Figure, Goal
from bot.devtools.bench.seeding import offline_bot
from bot.engine.game import Json, Level
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.planning import why_broken
from bot.engine.tokken.presets import PRESETS
from bot.store.play.match import Pace, Person, Setup
from bot.store.play.venue import Venue, VenueKind
from bot.tables import lobby, plans, turns
from bot.tables.table import Moment, Table
from bot.tables.timekeeper import carry_out
from bot.tables.timing import Duty

LOOKS_A_DAY = 5
WAKING_HOURS = 8, 23
MOST_OF_THE_TIME = 0.65


class Help(StrEnum):
    """What spares the players a look."""

    NEITHER = "neither"
    AUTO_PLAY = "auto_play"
    PLANS = "plans"
    """With auto-play."""


async def figures(matches: int, seed: int) -> list[Figure]:
    found = []
    async with offline_bot() as bot:
        for preset in PRESETS:
            days = {
                each: await mean_days(bot.app, {"preset": preset}, each, matches, seed)
                for each in Help
            }
            found += [Figure(f"relaxed_{preset}_days_{each}", days[each]) for each in Help]
            share, goal = days[Help.PLANS] / days[Help.NEITHER], Goal("<=", MOST_OF_THE_TIME)
            note = "with plans and auto-play, of the days with neither"
            found.append(Figure(f"relaxed_{preset}_share", share, goal, note=note))
    return found


async def mean_days(
    app: Application, options: Mapping[str, Json], helped: Help, matches: int, seed: int
) -> float:
    """Return the mean length of matches with a person in every seat."""
    setup = Setup(TOKKEN.name, guild_id=1, options=options, pace=Pace.RELAXED)
    people = [Person(seat + 1, "") for seat in range(TOKKEN.read_rules(options).seats)]
    for person in people:
        await app.preferences.change_user(person.id, auto_play=helped is not Help.NEITHER)
    rng = Random(seed)
    return mean([await _days(app, setup, people, helped, rng) for _ in range(matches)])


async def _days(
    app: Application, setup: Setup, people: list[Person], helped: Help, rng: Random
) -> float:
    """Play one match. At each look a person makes the moves that are theirs, and then a plan."""
    start = Moment(WAKING_HOURS[0] * HOUR, rng)
    venue, seating = Venue(VenueKind.CHANNEL, 1), dict(enumerate(people))
    table = lobby.begin(lobby.create(TOKKEN, setup, venue, seating, None, start.now), start, ())
    table, looks = await _settled(app, table, start), _looks(len(people), rng)
    while not table.is_over:
        now, seat = next(looks)
        moment = Moment(now, rng)
        while seat in table.to_move:
            action = TOKKEN.choose(table.view(seat), Level.NORMAL, rng)
            table = turns.play(table, people[seat], moment, table.to_move[seat], action)
            table = await _settled(app, table, moment)
        if helped is Help.PLANS:
            table = _planned(table, people[seat], moment)
    assert table.match.ended_at is not None
    return (table.match.ended_at - start.now) / DAY


def _looks(seats: int, rng: Random) -> Iterator[tuple[float, int]]:
    """Yield the time and the seat of each look, in order."""
    for day in count():
        yield from sorted(
            (day * DAY + rng.uniform(*WAKING_HOURS) * HOUR, seat)
            for seat in range(seats)
            for _ in range(LOOKS_A_DAY)
        )


async def _settled(app: Application, table: Table, moment: Moment) -> Table:
    """Return the table once the bot has played all plans and forced moves that follow a change."""
    while True:
        table = await app.tables.with_consequences(table, moment.now)
        due = app.tables.next_due(table)
        if due is None or due.duty not in (Duty.PLANNED_MOVE, Duty.FORCED_MOVE):
            return table
        table = carry_out(table, due, TOKKEN.only_move(table.view(due.seat)), moment)


def _planned(table: Table, person: Person, moment: Moment) -> Table:
    """Plan a person's next move, unless they have a plan that still holds."""
    player = table.seated(person.id)
    decision, view, plan = plans.plannable(table, player), table.view(player.seat), player.open_plan
    if decision is None or (plan and not why_broken(view, plan.move)) or not legal_moves(view):
        return table
    action = TOKKEN.choose(view._replace(turn=player.seat), Level.NORMAL, moment.rng)
    return plans.make(table, moment, table, person.id, decision, action)
