from collections import Counter
from random import Random

import pytest

from bot.engine.tokken.actions import Play
from bot.engine.tokken.baselines import choose_random
from bot.engine.tokken.events import Discarded
from bot.engine.tokken.game import TOKKEN as GAME
from bot.engine.tokken.rules import read_rules


def moments(rules, hands):
    """Yield each state of a random match, with the ranks that each seat has played in its hand."""
    rng, state = Random(3), GAME.start(rules)
    while state.deals <= hands and not GAME.result(state):
        if deal := GAME.chance(state, rng):
            state, spent = GAME.apply(state, None, deal), [set() for _ in range(rules.seats)]
        seat = min(GAME.to_move(state))
        action = choose_random(GAME.view(state, seat), rng)
        state = GAME.apply(state, seat, action)
        if isinstance(action, Play):
            spent[seat].add(action.card.rank)
        yield state, spent


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"seats": 6, "teams_of_three": True},
        {"preset": "dog", "seats": 6, "open_discards": True},
    ],
)
def test_a_passed_card_counts_as_held_until_the_partner_plays_its_rank_or_throws_in(options):
    seen = Counter()
    for state, spent in moments(read_rules(options), hands=30):
        thrown_in = {seat for seat, cards in enumerate(state.discarded) if cards}
        remembered = {event.seat for event in state.events if isinstance(event, Discarded)}
        for seat, gift in enumerate(state.gifts):
            partner, held = state.variant.partner_of(seat), GAME.view(state, seat).held_gift
            if state.choosing or not state.hands[partner] or gift.rank in spent[partner]:
                assert held is None
            elif thrown_in <= remembered:
                assert held == gift
                seen["another played that rank"] += any(gift.rank in ranks for ranks in spent)
    assert seen["another played that rank"] > 100
