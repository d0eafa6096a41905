"""Choose which button to tap next. The choices are legal and cheap, not strong."""

import re
from functools import cache
from itertools import product
from operator import eq
from random import Random

from bot.devtools.reader import MessageReader, ShownControl
from bot.engine.codebreaker.code import Code, read_code, score, write_code
from bot.engine.codebreaker.rules import HOLES
from bot.engine.tokken.taps import SEPARATOR

SECOND_THOUGHTS = 0.15
"""The chance of changing or dropping a plan, at each look at it."""
ROW = re.compile(r"(\d{4}) ?: (\d)\D+(\d)")


def card_tap(panel: MessageReader, rng: Random) -> ShownControl:
    """Choose any of Tokken's buttons but Back, for a move or a plan."""
    cards = panel.offers("card", "plan-card")
    return rng.choice(cards[:-1] if _ends_with_back([each.choice for each in cards]) else cards)


def plan_tap(panel: MessageReader, rng: Random, chance: float) -> ShownControl | None:
    """Go on with a plan, or perhaps begin one, or now and then change or drop the one shown."""
    if panel.offers("plan-card"):
        return card_tap(panel, rng)
    buttons = panel.offers("plan", "drop-plan")
    chance = SECOND_THOUGHTS if panel.offers("drop-plan") else chance
    return rng.choice(buttons) if buttons and rng.random() < chance else None


def _ends_with_back(choices: list[str]) -> bool:
    """Return whether the last of a panel's card buttons is Back, whose choice begins the others.

    >>> _ends_with_back(["2.0.0+3", "2.0.0+4", "2"]), _ends_with_back(["0.1", "2"])
    (True, False)
    """
    return not choices[-1] or choices[0].startswith(choices[-1] + SEPARATOR)


def fitting_code(keypad: MessageReader, rng: Random | None = None) -> str:
    """Choose a code that fits the rows in the alt text. Without `rng` it is the lowest."""
    rows = [
        (read_code(guess), (int(black), int(white)))
        for guess, black, white in ROW.findall(" ".join(keypad.alts))
    ]
    codes = _codes(tuple(int(peg.choice) for peg in keypad.offers("peg")))
    first = rng.randrange(len(codes)) if rng else 0
    return next(
        write_code(code)
        for code in codes[first:] + codes[:first]
        # Counting the black pins alone is quicker, and rules out most codes.
        if all(sum(map(eq, code, guess)) == black for guess, (black, _) in rows)
        if all(score(code, guess) == pins for guess, pins in rows)
    )


def keypad_tap(keypad: MessageReader, code: str) -> ShownControl:
    """Return the key that brings the pegs shown nearer to `code`."""
    if (draft := keypad.draft) == code:
        return keypad.offers("submit")[0]
    if not code.startswith(draft):
        return keypad.offers("undo")[0]
    return next(peg for peg in keypad.offers("peg") if peg.choice == code[len(draft)])


@cache
def _codes(pegs: tuple[int, ...]) -> list[Code]:
    return list(product(pegs, repeat=HOLES))
