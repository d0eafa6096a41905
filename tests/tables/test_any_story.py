"""Whatever people and faults do, in whatever order, no match sticks, forks or is scored twice."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.clock import DAY, HOUR
from bot.engine.errors import RefusalError
from bot.engine.tokken.actions import Play
from bot.engine.tokken.baselines import legal_moves
from bot.i18n import Text
from bot.store.play import matches
from bot.store.play.match import Ending, Pace, PlayerStatus
from bot.tables import clocks, concession, hosting, lobby, plans, presence, swap, turns
from bot.tables.rematch import rematch
from bot.tables.table import Table
from tests.shortcuts import migrated
from tests.tables.room import ANN, DUEL, PEOPLE, SHORT, SOLO, Room, to_move

SIX = replace(SHORT, options={"short": True, "seats": 6, "teams_of_three": True})
THREE = replace(SHORT, options={"short": True, "seats": 3, "preset": "keezen"})
STEPS = [
    lobby.join,
    lobby.start,
    clocks.pause,
    clocks.resume,
    presence.leave,
    presence.come_back,
    presence.ask_to_end,
    presence.play_on,
    concession.concede,
    concession.play_on,
]
people = st.sampled_from(PEOPLE)


class AnyStory(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.run = self.runner.run
        self.faults = BufferingHandler(capacity=10**6)
        logging.getLogger("spelkast").addHandler(self.faults)
        self.room = None
        self.old_decisions = []

    @property
    def table(self):
        return self.run(self.room.latest(self.current))

    def attempt(self, person, step, *arguments):
        """Whether it was allowed. A refusal has words and changes nothing."""
        before = self.table
        try:
            self.run(self.room.act(before, person, step, *arguments))
        except RefusalError as refusal:
            words = Text()(refusal.message_key, **refusal.details)
        else:
            return True
        assert words
        assert self.table == before
        return False

    @initialize(
        setup=st.sampled_from([SHORT, DUEL, SIX, THREE, SOLO]),
        pace=st.sampled_from(Pace),
        guests=st.sampled_from([1, 2, 3, 0]),
        starts=st.sampled_from([True, True, False]),
        delay=st.sampled_from([0, 1.5]),
        seed=st.integers(0, 99),
    )
    def open(self, setup, pace, guests, starts, delay, seed):
        self.room = Room(migrated(Path(self.folder.name, "spelkast.db")), delay, seed)
        self.run(self.room.boot())
        self.current = self.run(self.room.lobby(replace(setup, pace=pace), ANN))
        for guest in PEOPLE[1 : 1 + guests]:
            self.attempt(guest, lobby.join)
        if starts:
            assert self.attempt(ANN, lobby.start)

    @rule(person=people, step=st.sampled_from(STEPS))
    def someone_taps(self, person, step):
        self.attempt(person, step)

    @rule(person=people, seat=st.integers(0, 3))
    def someone_wants_a_seat(self, person, seat):
        self.attempt(person, lobby.join if self.table.is_lobby else presence.substitute, seat)

    @precondition(lambda self: self.table.is_lobby)
    @rule(person=people)
    def join_seats_exactly_those_who_may_join(self, person):
        may_join = lobby.may_join(self.table, person.id)
        assert self.attempt(person, lobby.join) == may_join

    @precondition(lambda self: self.table.is_lobby)
    @rule(
        guest=people,
        pace=st.sampled_from(Pace),
        rules=st.sampled_from([{"seats": seats} for seats in (4, 6, 2, 5)]),
    )
    def the_host_changes_the_lobby(self, guest, pace, rules):
        host = next(each for each in PEOPLE if each.id == self.table.match.host_id)
        self.attempt(host, hosting.change_pace, pace)
        self.attempt(host, hosting.change_rules, rules)
        if not self.attempt(host, hosting.remove, guest.id):
            self.attempt(host, hosting.invite, guest)

    @precondition(lambda self: to_move(self.table))
    @rule(count=st.integers(1, 12))
    def people_press_an_old_button_and_then_move(self, count):
        for _ in range(count):
            for person in to_move(table := self.table)[:1]:
                decision, action = self.room.move_of(table, person)
                for old in self.old_decisions[-2:]:
                    assert not self.attempt(person, turns.play, old, action)
                assert self.attempt(person, turns.play, decision, action) != table.match.paused
                if not table.match.paused:
                    self.old_decisions.append(decision)

    @precondition(lambda self: to_move(self.table))
    @rule()
    def someone_plays_what_only_chance_may(self):
        table = self.table
        person = to_move(table)[0]
        decision, _ = self.room.move_of(table, person)
        chance = table.game.chance(table.game.start(table.rules), self.room.rng)
        assert not self.attempt(person, turns.play, decision, chance)

    @rule(person=people, wanted=st.booleans())
    def someone_sets_auto_play(self, person, wanted):
        self.run(self.room.preferences.change_user(person.id, auto_play=wanted))

    @precondition(lambda self: self.planners())
    @rule(luck=st.integers(0, 99))
    def those_who_wait_plan_a_move(self, luck):
        for player, decision, plays in self.planners():
            before, action = self.table, plays[luck % len(plays)]
            step = partial(
                plans.make, seen=before, user_id=player.user_id, decision=decision, action=action
            )
            after = self.run(self.room.tables.change(before.id, step))
            assert after.seated(player.user_id).open_plan
            # Nothing else has changed, so there is nothing for others to see.
            assert after.with_player(player).changed(version=before.match.version) == before

    def planners(self):
        table, found = self.table, []
        for player in table.seated_players:
            if (decision := plans.plannable(table, player)) is not None:
                view = table.view(player.seat)
                if plays := [Play.of(*each) for each in legal_moves(view)]:
                    found.append((player, decision, plays))
        return found

    @rule(person=people, days=st.sampled_from([2, 30, 0]))
    def someone_goes_on_holiday_or_comes_back(self, person, days):
        before, away = self.table, self.room.community.away
        with suppress(RefusalError):
            self.run(away.go(person.id, days) if days else away.come_back(person.id))
        # A stand-in may have made the winning move.
        assert self.table.match.ending in (before.match.ending, Ending.PLAYED)

    @rule(person=people, zone=st.sampled_from(["Europe/Brussels", "Asia/Tokyo"]))
    def someone_gets_quiet_hours(self, person, zone):
        self.run(self.room.preferences.change_user(person.id, time_zone=zone))
        self.run(self.room.tables.follow_quiet_hours([self.table.match]))

    @rule(seconds=st.sampled_from([1.37, 21, 121, 301, HOUR, DAY]))
    def time_passes(self, seconds):
        self.run(self.room.clock.advance(seconds))

    @rule(down_for=st.sampled_from([0, 61.7, 20 * DAY]), crash=st.booleans())
    def the_bot_restarts(self, down_for, crash):
        before = self.table
        self.run(self.room.restart(down_for, crash))
        after = self.table
        assert (after._state, after.match.ending) == (before._state, before.match.ending)

    @precondition(lambda self: self.table.is_over and self.table.seated_players)
    @rule(swaps=st.booleans())
    def a_rematch_is_asked_for(self, swaps):
        asker = next(each for each in PEOPLE if each.id == self.table.seated_players[0].user_id)
        swaps = swaps and swap.is_offered(self.table)
        self.current, _ = self.run(
            rematch(self.room.tables, self.current.id, asker, swaps_cards=swaps)
        )
        self.old_decisions = []

    @invariant()
    def the_clock_is_set_for_an_open_match_and_nothing_is_overdue(self):
        table, now = self.table, self.room.clock.now()
        rows = self.room.sql("SELECT due FROM jobs WHERE subject = ?", table.id)
        assert len(rows) == (not table.is_over)
        for (due,) in rows:
            assert now < due <= self.room.tables.next_due(table).at + 0.001
            assert any(at <= due + 0.001 for at, _ in self.room.clock.sleepers.values())
            assert table.seated_players
            assert table.is_lobby or table.to_move
        assert len({player.seat for player in table.seated_players}) == len(table.seated_players)
        assert self.faults.buffer == []

    @invariant()
    def only_someone_at_the_table_has_a_plan_or_a_holiday(self):
        table = self.table
        for player in table.match.players:
            if table.is_over or not player.holds_seat:
                assert (player.open_plan, player.away_until) == (None, 0)
            assert not (player.open_plan and table.is_computer(player.seat))
        assert not table.match.waits_for_holiday or any(p.away_until for p in table.seated_players)

    @invariant()
    def memory_store_and_log_agree(self):
        table = self.table
        stored = self.run(matches.load(self.room.database.reader, table.id))
        assert Table.of(stored, table.game) == table
        if table.has_started:
            self.run(self.room.check_log(table))

    @invariant()
    def a_match_is_scored_once_at_its_end(self):
        table = self.table
        outcomes = self.room.outcomes(table)
        assert self.room.scored.count(table.id) == bool(outcomes)
        for person in PEOPLE:
            player = table.player(person.id)
            if not (table.is_over and player) or player.substitute:
                assert person not in outcomes
            elif player.status is PlayerStatus.LEFT:
                assert outcomes[person] == "lost"
            else:
                assert (person in outcomes) == (player.holds_seat and table.result is not None)

    def teardown(self):
        try:
            if self.room is not None:
                self.the_clock_alone_ends_the_match()
        finally:
            logging.getLogger("spelkast").removeHandler(self.faults)
            self.runner.close()
            self.folder.cleanup()

    def the_clock_alone_ends_the_match(self):
        try:
            table, now = self.table, self.room.clock.now()
            holiday = max([now, *(each.away_until for each in table.match.players)]) - now
            # The warning waits for the morning, and still has its three days.
            nights = 9 * HOUR * len(table.quiet_hours)
            self.run(self.room.clock.advance(holiday + 14 * DAY + nights + 1))
            assert self.table.is_over
            self.memory_store_and_log_agree()
            self.a_match_is_scored_once_at_its_end()
        finally:
            self.run(self.room.shut())


TestAnyStory = pytest.mark.slow(AnyStory.TestCase)
TestAnyStory.settings = settings(
    max_examples=20,
    stateful_step_count=30,
    derandomize=True,
    database=None,
    # Shrinking a story takes many minutes.
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
