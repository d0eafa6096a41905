"""Make up three hands from the middle of a match, and measure how well someone played them.

The other seats are experts, who use no chance, and so answer the same play alike.
"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from bot.engine.game import Level
from bot.engine.tokken.actions import Arrange, Deal
from bot.engine.tokken.computer.expert import judge
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.review import Decision
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.state import State, draw_deal

HANDS = 3
COMPANY = Level.EXPERT
HANDS_BEFORE = range(5, 13)
"""How many hands computers play to reach the position. The short game has half as many."""
MATTERS = 0.01
"""A choice matters if its worst answer gives away this much."""
ENOUGH_CHOICES = 11
MOST_TRIES = 10


class Problem(NamedTuple):
    opening: Arrange
    seat: int
    choices: int
    """How many that matter the seat meets, if it plays as the expert does."""


def draw_opening(rules: Rules, rng: Random) -> Arrange:
    """Have computers play the first hands of a match, and shuffle for the next three."""
    state = TOKKEN.start(rules)
    for _ in range(rng.choice(HANDS_BEFORE) // (2 if rules.short else 1)):
        if (after := _after_a_hand(state, rng)).is_over:
            break
        state = after
    fresh, deals = TOKKEN.start(rules), list[Deal]()
    for _ in range(HANDS):
        deals.append(draw_deal(fresh, rng))
        fresh = TOKKEN.apply(fresh, None, deals[-1])._replace(hands=(), turn=None)
    return Arrange(state.position, tuple(deals))


def best_seat(rules: Rules, opening: Arrange) -> Problem:
    """Have experts play an opening out, and return it for the seat that had most to decide."""
    state, choices = TOKKEN.apply(TOKKEN.start(rules), None, opening), [0] * rules.seats
    while not state.is_over:
        if state.awaits_deal:
            state = TOKKEN.apply(state, None, state.arranged[state.deals])
            continue
        seat = min(TOKKEN.to_move(state))
        judged = judge(TOKKEN.view(state, seat))
        choices[seat] += judged[0].chance - judged[-1].chance >= MATTERS
        state = TOKKEN.apply(state, seat, judged[0].action)
    most = max(choices)
    return Problem(opening, choices.index(most), most if state.winning_team is None else 0)


def given_away(decisions: Iterable[Decision]) -> list[float]:
    """Return the winning chance that each decision gave away, however little."""
    return [each.best.chance - each.chosen.chance for each in decisions]


def _after_a_hand(state: State, rng: Random) -> State:
    state = TOKKEN.apply(state, None, draw_deal(state, rng))
    while not (state.awaits_deal or state.is_over):
        seat = min(TOKKEN.to_move(state))
        action = TOKKEN.choose(TOKKEN.view(state, seat), Level.NORMAL, rng)
        state = TOKKEN.apply(state, seat, action)
    return state
