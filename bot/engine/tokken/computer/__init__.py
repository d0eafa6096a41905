"""Choose the computer's card to pass or move to play."""

from random import Random

from bot.engine.game import Level
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.computer.easy import choose_easy
from bot.engine.tokken.computer.normal import choose_normal
from bot.engine.tokken.view import View


def choose(view: View, level: Level, rng: Random) -> Give | Play:
    """Choose an action at this level. The seat must have a card to pass or a legal move."""
    match level:
        case Level.EASY:
            return choose_easy(view, rng)
        case Level.NORMAL:
            return choose_normal(view, rng)
        case Level.EXPERT:
            from bot.engine.tokken.computer.expert import choose_expert

            return choose_expert(view)
