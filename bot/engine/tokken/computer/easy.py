"""Plays as a beginner does: runs and captures, blind to danger and to the cards it keeps."""

from dataclasses import replace
from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_greedy, lead, legal_plays
from bot.engine.tokken.view import View

OVERLOOKS_A_CARD = 0.5


def choose_easy(view: View, rng: Random) -> Give | Play:
    """Looks at only some of its cards, and at the rest if those would set its team back."""
    if not view.choosing:
        noticed = tuple(card for card in view.hand if rng.random() >= OVERLOOKS_A_CARD)
        glance = replace(view, hand=noticed)
        now = lead(view, view.position)
        if any(lead(view, position) > now for _, position in legal_plays(glance)):
            return choose_greedy(glance, rng)
    return choose_greedy(view, rng)
