"""Choose which button to tap next. The choices are legal and cheap, not strong."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from operator import eq
from random import Random

from bot.devtools.simulated_players.parsing import Offer, ParsedMessage
from bot.engine.codebreaker.code import Code, read_code, score, write_code
from bot.engine.codebreaker.rules import HOLES
from bot.engine.tokken.taps import SEPARATOR

ROW = re.compile(r"(\d{4}) ?: (\d)\D+(\d)")


def card_tap(parsed: ParsedMessage, rng: Random) -> Offer:
    """Choose any of Tokken's buttons but Back."""
    offers = parsed.offers["card"]
    return rng.choice(offers[:-1] if ends_with_back([each.choice for each in offers]) else offers)


def ends_with_back(selections: Sequence[str]) -> bool:
    """Return whether the last of a panel's card buttons is Back, whose selection begins the others.

    >>> ends_with_back(["2.0.0+3", "2.0.0+4", "2"]), ends_with_back(["0.1", "2"])
    (True, False)
    """
    first, last = selections[0], selections[-1]
    return not last or first.startswith(last + SEPARATOR)


def fitting_code(parsed: ParsedMessage, rng: Random) -> str:
    """Choose a code that fits the rows in the alt text."""
    rows = [
        (read_code(guess), (int(black), int(white)))
        for guess, black, white in ROW.findall(" ".join(parsed.message.alt_texts))
    ]
    codes = _codes(tuple(int(offer.choice) for offer in parsed.offers["peg"]))
    first = rng.randrange(len(codes))
    return next(
        write_code(code)
        for code in codes[first:] + codes[:first]
        # Counting the black pins alone is quicker, and rules out most codes.
        if all(sum(map(eq, code, guess)) == black for guess, (black, _) in rows)
        if all(score(code, guess) == pins for guess, pins in rows)
    )


def keypad_tap(parsed: ParsedMessage, code: str) -> tuple[str, Offer]:
    """Return the verb and the key that bring the pegs shown nearer to `code`."""
    if parsed.draft == code:
        return "submit", parsed.offers["submit"][0]._replace(choice=code)
    if not code.startswith(parsed.draft):
        return "undo", parsed.offers["undo"][0]
    peg = code[len(parsed.draft)]
    return "peg", next(offer for offer in parsed.offers["peg"] if offer.choice == peg)


@cache
def _codes(pegs: tuple[int, ...]) -> list[Code]:
    return list(product(pegs, repeat=HOLES))
