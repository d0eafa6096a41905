"""Whatever people do on Discord and whatever befalls it, nobody loses unfairly or is misled.

`steps.py` has what can happen, `model.py` what ought to follow, and `promises.py` the checks.
A failure lists every tap that led to it. For more stories, or other ones, and a count of the cases:

    STORIES=100 STORY_SEED=7 pytest tests/cogs/any_story -s --timeout=0
"""

import asyncio
import os
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot.client import DiscordClock
from tests.cogs.any_story.promises import ONLY_THE_ABSENT, OUT_OF_DAYS
from tests.cogs.any_story.steps import DECK, Steps
from tests.cogs.any_story.story import Story

STORIES = int(os.environ.get("STORIES", "3"))
"""Of each game."""
SEED = int(os.environ.get("STORY_SEED", "0"))
RARE_CASES = {
    "nobody_misses_a_turn_without_having_had_its_time": {"live", "gentle", "relaxed"},
    "whoever_is_waited_for_is_called": {"morning", "a broken plan"},
    "nobody_is_notified_in_their_quiet_hours": {"a turn at night", "a reminder in the evening"},
    "nobody_times_out_unwarned": {"after a night"},
    "only_a_plan_that_holds_or_a_forced_move_is_played_for_someone": {"a plan", "auto-play"},
    "nobody_else_reads_of_a_plan": {"plan", "plan-card", "close-plan", "drop-plan"},
    "agree_to_end_is_offered_while_someone_asks": {ONLY_THE_ABSENT},
    "a_reaction_shows_and_disturbs_nobody": {"a player's", "a spectator's"},
    "a_holiday_seats_a_stand_in_or_stops_a_relaxed_duel": {
        "codebreaker waits",
        "codebreaker goes on",
        "tokken waits",
        "tokken goes on",
        OUT_OF_DAYS,
        "back early",
        "back on the day",
    },
}
"""The usual stories must come to these, or a promise would be kept for want of a chance to fail."""
SETTINGS = settings(
    max_examples=STORIES,
    stateful_step_count=len(DECK),
    derandomize=True,
    database=None,
    # Shrinking a story takes many minutes.
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


class AnyStory(RuleBasedStateMachine):
    def __init__(self, game, make_world, host_clock, caplog, tally):
        super().__init__()
        self.make_world, self.surroundings = make_world, (host_clock, caplog, tally)
        self.game, self.tally = game, tally
        self.runner, self.exits = asyncio.Runner(), AsyncExitStack()
        host_clock.error = 0
        caplog.clear()

    @initialize(luck=st.integers(0, 99))
    def open(self, luck):
        self.runner.run(self._open(Random(f"{SEED} {luck}")))

    async def _open(self, rng):
        world = self.make_world(seed=rng.random(), computer_delay=rng.choice([0, 2]))
        await self.exits.enter_async_context(world.running())
        self.story = Story(world, *self.surroundings)
        # A request that fails during the stop would wait for a clock that no longer moves.
        self.exits.callback(world.env.backend.faults.clear)
        self.steps = Steps(self.story, self.game, rng)
        await world.env.settle()

    @rule(luck=st.integers(0, 99))
    def something_happens(self, luck):
        """Steps are dealt from a shuffled deck.

        Given a rule for each, Hypothesis spends so few stories on the same handful of them.
        """
        self.steps.rng.seed(self.steps.rng.random() + luck)
        self.runner.run(self.steps.take_one())

    @invariant()
    def the_stored_names_are_those_of_the_people(self):
        """The leaderboards show these."""
        story = self.story
        stored = self.runner.run(story.rows("SELECT user_id, name FROM members"))
        assert set(stored) <= {(each.id, each.shown_name) for each in story.people}
        self.tally["the_stored_names_are_those_of_the_people"]["a name"] += len(stored)

    def teardown(self):
        with self.runner:
            self.runner.run(self.exits.aclose())


@pytest.fixture
def host_clock(monkeypatch):
    """Its `error` is how many seconds the host's clock is ahead."""
    clock, true_time = SimpleNamespace(error=0), DiscordClock.now
    monkeypatch.setattr(DiscordClock, "now", lambda self: true_time(self) + clock.error)
    return clock


@pytest.mark.slow
@pytest.mark.usefixtures("blank_pictures")
def test_any_story_keeps_the_promises(make_world, host_clock, caplog):
    tally, names = defaultdict(Counter), count()

    def make_another(**options):
        return make_world(f"story-{next(names)}", **options)

    # One game at a time, or Tokken's long matches would take nearly all the steps.
    for game in ("codebreaker", "tokken"):
        begin = seed(SEED)(
            lambda game=game: AnyStory(game, make_another, host_clock, caplog, tally)
        )
        run_state_machine_as_test(begin, settings=SETTINGS)
    for name, cases in tally.items():
        print(f"{name}: {dict(cases)}")
    assert set(+tally["steps"]) == {step.__name__ for step in DECK}
    assert [name for name, cases in tally.items() if not cases.total()] == []
    for name, cases in RARE_CASES.items() if SEED == 0 else ():
        assert cases <= set(tally[name]), name
