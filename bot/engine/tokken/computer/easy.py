"""Play as a beginner does: advance and capture, with no thought of danger or of the cards kept."""

from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_greedy, lead, legal_moves
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.view import View

OVERLOOKS_A_CARD = 0.6


def choose_easy(view: View, rng: Random) -> Give | Play:
    """Choose greedily among some of the cards, or among all if those would not help the team."""
    if view.choosing:
        best_cards = {Rank.JOKER, *view.variant.entering_ranks}
        return Give(rng.choice([c for c in view.hand if c.rank not in best_cards] or view.hand))
    noticed = view._replace(hand=tuple(c for c in view.hand if rng.random() >= OVERLOOKS_A_CARD))
    now = lead(view, view.position)
    helps = any(lead(view, move.position) > now for _, move in legal_moves(noticed))
    return choose_greedy(noticed if helps else view, rng)
