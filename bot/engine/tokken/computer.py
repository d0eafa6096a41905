"""The computer's choice of a card to pass or a move to play."""

from random import Random

from bot.engine.game import Level
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_greedy
from bot.engine.tokken.view import View


def choose(view: View, level: Level, rng: Random) -> Give | Play:
    return choose_greedy(view, rng)
