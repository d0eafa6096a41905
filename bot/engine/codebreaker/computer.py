"""The computer's guesses."""

from collections.abc import Sequence
from random import Random

from bot.engine.codebreaker.code import Code, Row, score, secrets
from bot.engine.codebreaker.rules import Rules
from bot.engine.game import Level


def choose_guess(rules: Rules, rows: Sequence[Row], level: Level, rng: Random) -> Code:
    fitting = [c for c in secrets(rules) if all(score(c, row.guess) == row.pins for row in rows)]
    return rng.choice(fitting)
