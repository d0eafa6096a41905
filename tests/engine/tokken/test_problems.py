from random import Random

import pytest

from bot.devtools.arena import daily_deals
from bot.engine.game import Level
from bot.engine.tokken import problems
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.review import review
from bot.engine.tokken.rules import read_rules


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_problem_stops_after_three_hands_and_its_review_starts_from_its_position(preset):
    rules, rng = read_rules({"preset": preset}), Random(1)
    while not (problem := problems.draw(rules, rng)).choices:
        pass
    assert TOKKEN.load_action(TOKKEN.dump_action(problem.opening)) == problem.opening
    log = daily_deals.played(rules, problem, Level.EXPERT, rng)
    state = TOKKEN.start(rules)
    for entry in log:
        assert TOKKEN.result(state) is None
        state = TOKKEN.apply(state, *entry)
    assert TOKKEN.load_state(rules, TOKKEN.dump_state(state)) == state
    assert (state.deals, TOKKEN.to_move(state), TOKKEN.chance(state, rng)) == (3, {}, None)
    assert TOKKEN.result(state) is not None
    reviewed = review(rules, log)
    assert reviewed.deals == problem.opening.deals
    start, first_move, *_ = reviewed.curve(0)
    assert start != 0.5
    assert abs(start - first_move) < 0.15
    given = problems.given_away(reviewed, problem.seat)
    assert len(given) >= problem.choices
    assert not any(given)
