"""Measure how fast the rules of Tokken run."""

from random import Random
from time import process_time

from bot.engine.tokken.actions import Play
from bot.engine.tokken.baselines import choose_random
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules


def cards_per_second(games: int, seed: int) -> float:
    """Return the cards played in a second of CPU time, in four-seat games of random play.

    Each turn builds the seat's view and lists every legal move of its hand. Deals and
    exchanges take their time too, and count as no card.
    """
    rng = Random(seed)
    began = process_time()
    cards = sum(_play_game(rng) for _ in range(games))
    return cards / (process_time() - began)


def _play_game(rng: Random) -> int:
    state, cards = TOKKEN.start(Rules()), 0
    while TOKKEN.result(state) is None:
        seats = TOKKEN.to_move(state)
        if not seats and (deal := TOKKEN.chance(state, rng)):
            state = TOKKEN.apply(state, None, deal)
        for seat in seats:
            action = choose_random(TOKKEN.view(state, seat), rng)
            state = TOKKEN.apply(state, seat, action)
            cards += isinstance(action, Play)
    return cards
