"""Count the taps that a decision in Tokken takes."""

from random import Random
from typing import NamedTuple

from bot.engine.tokken import offers, taps
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View


class TapCounts(NamedTuple):
    """These are the mean taps for one decision, which is to pass a card or to play one."""

    offered: float
    """With the buttons that a panel offers."""
    step_by_step: float
    """For the same moves, if each key of their selections took a tap."""


def taps_per_decision(games: int, seed: int) -> TapCounts:
    """Play four-seat games by tapping any button but Back at random, and count the taps."""
    rng = Random(seed)
    decisions = tapped = keys = 0
    for _ in range(games):
        state = TOKKEN.start(Rules())
        while TOKKEN.result(state) is None:
            if deal := TOKKEN.chance(state, rng):
                state = TOKKEN.apply(state, None, deal)
            for seat in TOKKEN.to_move(state):
                action, selections = _tap_at_random(TOKKEN.view(state, seat), rng)
                state = TOKKEN.apply(state, seat, action)
                decisions += 1
                tapped += len(selections)
                keys += len(selections[-1].split(taps.SEPARATOR))
    return TapCounts(tapped / decisions, keys / decisions)


def _tap_at_random(view: View, rng: Random) -> tuple[Give | Play, list[str]]:
    """Return an action, and the selection of each button that was tapped for it."""
    selections, selection = [], ""
    while True:
        offer = rng.choice(offers.menu(view, selection).offers)
        selections.append(selection := offer.selection)
        if offer.action:
            return offer.action, selections
