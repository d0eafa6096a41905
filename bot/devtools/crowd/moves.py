"""Which button to tap next. Legal and cheap, not strong."""

import re
from functools import cache
from itertools import product
from random import Random

from bot.devtools.crowd.sight import Offer, Sight
from bot.engine.codebreaker.code import Code, read_code, score, write_code
from bot.engine.codebreaker.rules import HOLES

ROW = re.compile(r"(\d{4}) ?: (\d)\D+(\d)")


def card_tap(sight: Sight, rng: Random) -> Offer:
    """Any but Back, whose path is shorter than the others'."""
    offers = sight.offers["card"]
    depth = max(map(_depth, offers))
    return rng.choice([offer for offer in offers if _depth(offer) == depth])


def fitting_code(sight: Sight, rng: Random) -> str:
    """One that fits the rows in the alt text."""
    rows = [
        (read_code(guess), (int(black), int(white)))
        for guess, black, white in ROW.findall(" ".join(sight.message.alt_texts))
    ]
    codes = _codes(tuple(int(offer.choice) for offer in sight.offers["peg"]))
    first = rng.randrange(len(codes))
    return next(
        write_code(code)
        for code in codes[first:] + codes[:first]
        if all(score(code, guess) == pins for guess, pins in rows)
    )


def keypad_tap(sight: Sight, code: str) -> tuple[str, Offer]:
    """The verb and the key that bring the pegs shown nearer to `code`."""
    if sight.draft == code:
        return "submit", sight.offers["submit"][0]._replace(choice=code)
    if not code.startswith(sight.draft):
        return "undo", sight.offers["undo"][0]
    peg = code[len(sight.draft)]
    return "peg", next(offer for offer in sight.offers["peg"] if offer.choice == peg)


def _depth(offer: Offer) -> int:
    return offer.choice.count(".") + bool(offer.choice)


@cache
def _codes(pegs: tuple[int, ...]) -> list[Code]:
    return list(product(pegs, repeat=HOLES))
