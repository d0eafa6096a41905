"""Races in which anyone may guess, give up, leave or run out of time, at any moment."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.codebreaker.actions import GiveUp, Stop
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import Level
from bot.i18n import Text
from bot.store.play.match import Person
from bot.tables import clocks, lobby, presence, timing, turns
from bot.tables.seat_context import context_of
from bot.tables.table import Moment, Table
from cogs.codebreaker.presenter import CodebreakerPresenter
from cogs.replay.pages import Frame, replay_page
from cogs.replay.steps import in_order, steps_of, table_at
from tests.tables.room import CHANNEL, DUEL, PEOPLE, refused

PRESENTER = CodebreakerPresenter().race


def begun(people, moment, **options):
    setup = replace(DUEL, options={"race": True, **options})
    table = lobby.create(CODEBREAKER, setup, CHANNEL, dict(enumerate(people)), None, 0)
    return lobby.begin(table, moment)


def any_step(table, moment):
    rng, seat = moment.rng, moment.rng.choice(list(table.to_move))
    luck = rng.random()
    if luck < 0.08:
        leaver = rng.choice(table.seated_players)
        return presence.leave(table, Person(leaver.user_id, leaver.name), moment)
    if luck < 0.12 and table.holder(seat) and any(each.moves for each in table.seated_players):
        return turns.miss(table, seat, Stop(), moment)
    action = GiveUp() if luck < 0.2 else table.game.choose(table.view(seat), Level.NORMAL, rng)
    if (holder := table.holder(seat)) is None:
        return turns.take_turn(table, seat, action, moment)
    return turns.play(table, Person(holder.user_id, ""), moment, table.to_move[seat], action)


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("seed", range(25))
def test_any_race_is_stored_shown_and_replayed(seed):
    moment, text = Moment(0, Random(seed)), Text()
    table = begun(PEOPLE[: 2 + seed % 4], moment, rounds=1 + seed % 3, computers=seed % 2)
    while table.is_running:
        for player in table.seated_players:
            assert PRESENTER.panel(context_of(table, text, player))
        before, table = table.to_move, any_step(table, moment)
        assert table.is_over or len(before.items() - table.to_move.items()) <= 1
        assert Table.of(table.match, CODEBREAKER)._state == table._state
    if result := table.result:
        racers = dict(enumerate(table.view(None).racers))
        fewest = min(each.rows for each in racers.values() if not each.has_left)
        first = {at for at, each in racers.items() if each.rows == fewest and not each.has_left}
        people = {each.seat: each for each in table.seated_players if each.seat in first}
        late = {at for at, each in people.items() if each.misses}
        assert result.winners | result.tied == (first if late == people.keys() else first - late)

    log = in_order(table, table.unsaved, PRESENTER)
    steps = steps_of(table, log, PRESENTER)
    assert table_at(table, log, steps[-1]).view(None).racers == table.view(None).racers
    for at, step in enumerate(steps):
        frame = Frame(table_at(table, log, step), PRESENTER, steps, at, log, table)
        assert replay_page(frame, text, in_server=True).pictures


def test_a_late_panel_takes_none_of_a_racers_last_seconds():
    table = clocks.follow_turns(begun(PEOPLE[:2], Moment(0, Random(1)), rounds=1), now=0)
    table = table.with_seat(table.match.seats[0], thinking_time=290)
    table = clocks.give_back_wait(table, Moment(5, Random(1)), 0, table.to_move[0], 5, True)
    assert (table.race_times[0], timing.turn_deadline(table, 0)) == (290, 15)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"people": 13}, "rule-out-of-range"),
        ({"people": 1}, "rule-out-of-range"),
        ({"computers": 12}, "rule-out-of-range"),
        ({"rounds": 0}, "rule-out-of-range"),
        ({"unbroken_to_maker": True}, "not-in-a-race"),
    ],
)
def test_rules_that_no_race_can_have_are_refused(options, reason):
    with refused(reason):
        CODEBREAKER.read_rules({"race": True, **options})
