"""Measure how fast the rules of Tokken run, and how many taps a decision takes."""

from random import Random
from statistics import median
from time import process_time

from bot.devtools.bench.playing import decisions
from bot.engine.tokken import offers
from bot.engine.tokken.actions import Action, Play
from bot.engine.tokken.baselines import choose_random, legal_moves
from bot.engine.tokken.cards import read_cards
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.rules import Rules, read_rules
from bot.engine.tokken.view import View

WORST_RULES = read_rules(
    {"preset": "dog", "seats": 6, "safe_start": False, "jack_needs_own": False}
    | dict.fromkeys(("queen_enters", "king_sweeps", "five_moves_any"), True)
)
WORST_POSITION = "96,94,91,88" + "/3,5,7,9" * 5
"""All 24 pawns are out, and the first four stand where a 7 has about the most ways to go."""
WORST_HAND = "A♠ 5♠ 7♠ J♠ K♠ joker"


def cards_per_second(games: int, seed: int) -> float:
    """Return the cards played in a second of CPU time, in four-seat games of random play.

    Each turn builds the seat's view and lists every legal move of its hand. Deals and
    exchanges take their time too, and count as no card.
    """
    began = process_time()
    played = decisions(TOKKEN, Rules(), choose_random, Random(seed), games)
    cards = sum(isinstance(action, Play) for _, action in played)
    return cards / (process_time() - began)


def worst_hand_ms(repeats: int) -> tuple[float, int]:
    """Return the median CPU time in which the worst hand's moves are listed, and their number."""
    position = read_position(WORST_POSITION, WORST_RULES.board)
    view = View(WORST_RULES, position, (6,) * 6, seat=0, turn=0, hand=read_cards(WORST_HAND))
    times = []
    for _ in range(repeats):
        began = process_time()
        moves = legal_moves(view)
        times.append((process_time() - began) * 1000)
    return median(times), len(moves)


def taps_per_decision(games: int, seed: int) -> float:
    """Return the mean taps to pass or play a card, when any button but Back is tapped at random."""
    taps = []

    def tap_at_random(view: View, rng: Random) -> Action:
        offered = [rng.choice(offers.menu(view, "").offers)]
        while not (action := offered[-1].action):
            offered.append(rng.choice(offers.menu(view, offered[-1].selection).offers))
        taps.append(len(offered))
        return action

    played = list(decisions(TOKKEN, Rules(), tap_at_random, Random(seed), games))
    return sum(taps) / len(played)
