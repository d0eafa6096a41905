"""Make up three hands from the middle of a match, and measure how well someone played them.

The other seats are experts, who use no chance, and so answer the same play alike.
"""

from random import Random
from typing import NamedTuple

from bot.engine.game import Level
from bot.engine.tokken.actions import Arrange, Deal
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.review import Review
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.state import State, draw_deal

HANDS = 3
COMPANY = Level.EXPERT
HANDS_BEFORE = range(3, 7)
"""How many hands computers play to reach the position. The short game has half as many."""
MATTERS = 0.01
"""A choice matters if its worst answer gives away this much."""
WANTED_CHOICES = 12
MOST_TRIES = 12


class Problem(NamedTuple):
    opening: Arrange
    seat: int
    choices: int
    """How many that matter the seat meets, if it plays as the expert does."""

    @property
    def misfit(self) -> int:
        return abs(self.choices - WANTED_CHOICES)

    @property
    def is_good(self) -> bool:
        return self.misfit <= 1


def draw(rules: Rules, rng: Random) -> Problem:
    """Draw a problem, which may not be a good one. It takes about a tenth of a second."""
    return _for_best_seat(rules, _draw_opening(rules, rng))


def given_away(review: Review, seat: int) -> list[float]:
    """Return the winning chance that each of a seat's choices gave away, however little."""
    return [each.best.chance - each.chosen.chance for each in review.decisions if each.seat == seat]


def _draw_opening(rules: Rules, rng: Random) -> Arrange:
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


def _for_best_seat(rules: Rules, opening: Arrange) -> Problem:
    """Have experts play an opening out, and return it for the seat whose choices fit best.

    One in which the match is won counts as having no choices, as its length depends on the play.
    """
    from bot.engine.tokken.computer.expert import judge

    state, choices = TOKKEN.apply(TOKKEN.start(rules), None, opening), [0] * rules.seats
    while not state.is_over:
        if state.awaits_deal:
            state = TOKKEN.apply(state, None, state.arranged[state.deals])
            continue
        seat = min(TOKKEN.to_move(state))
        judged = judge(TOKKEN.view(state, seat))
        choices[seat] += judged[0].chance - judged[-1].chance >= MATTERS
        state = TOKKEN.apply(state, seat, judged[0].action)
    if state.winning_team is not None:
        return Problem(opening, 0, 0)
    seats = (Problem(opening, *each) for each in enumerate(choices))
    return min(seats, key=lambda each: each.misfit)


def _after_a_hand(state: State, rng: Random) -> State:
    state = TOKKEN.apply(state, None, draw_deal(state, rng))
    while not (state.awaits_deal or state.is_over):
        seat = min(TOKKEN.to_move(state))
        action = TOKKEN.choose(TOKKEN.view(state, seat), Level.NORMAL, rng)
        state = TOKKEN.apply(state, seat, action)
    return state
