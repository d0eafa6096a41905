"""Plays as a beginner does: runs and captures, blind to danger and to the cards it keeps."""

from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_greedy, lead, legal_moves
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.view import View

OVERLOOKS_A_CARD = 0.6


def choose_easy(view: View, rng: Random) -> Give | Play:
    """Looks at only some of its cards, and at the rest if those would not help its team."""
    if view.choosing:
        treasured = {Rank.JOKER, *view.variant.entering_ranks}
        return Give(rng.choice([c for c in view.hand if c.rank not in treasured] or view.hand))
    glance = view._replace(hand=tuple(c for c in view.hand if rng.random() >= OVERLOOKS_A_CARD))
    now = lead(view, view.position)
    helps = any(lead(view, move.position) > now for _, move in legal_moves(glance))
    return choose_greedy(glance if helps else view, rng)
