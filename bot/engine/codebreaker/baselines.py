"""Play as the two baselines that the computer levels are measured against."""

from random import Random

from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import secrets
from bot.engine.codebreaker.computer import still_fitting
from bot.engine.codebreaker.view import View


def choose_random(view: View, rng: Random) -> Guess | Hide:
    """Choose any code that was not yet tried, whatever the pins say."""
    played = {row.guess for row in view.round.rows}
    while (code := rng.choice(secrets(view.rules))) in played:
        pass
    return Guess(code) if view.round.is_set else Hide(code)


def choose_greedy(view: View, rng: Random) -> Guess | Hide:
    """Choose the code that fits and leaves the fewest on average, looking no further."""
    if not view.round.is_set:
        return choose_random(view, rng)
    return Guess(still_fitting(view.rules, view.round.rows).most_telling())
