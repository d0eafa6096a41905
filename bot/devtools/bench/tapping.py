"""Count the taps that a decision in Tokken takes."""

from random import Random
from typing import NamedTuple

from bot.devtools.bench.playing import decisions
from bot.engine.tokken import offers, taps
from bot.engine.tokken.actions import Action
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View


class TapCounts(NamedTuple):
    """The mean taps for one decision, which is to pass a card or to play one."""

    offered: float
    """With the buttons that a panel offers."""
    step_by_step: float
    """For the same moves, if each key of their selections took a tap."""


def taps_per_decision(games: int, seed: int) -> TapCounts:
    """Play four-seat games by tapping any button but Back at random, and count the taps."""
    tapped = keys = 0

    def tap_at_random(view: View, rng: Random) -> Action:
        nonlocal tapped, keys
        selection = ""
        while True:
            offer = rng.choice(offers.menu(view, selection).offers)
            tapped, selection = tapped + 1, offer.selection
            if offer.action:
                keys += len(selection.split(taps.SEPARATOR))
                return offer.action

    count = sum(1 for _ in decisions(TOKKEN, Rules(), tap_at_random, Random(seed), games))
    return TapCounts(tapped / count, keys / count)
