"""Reduce a display name to what the font can draw."""

import re
import unicodedata
from functools import cache, lru_cache

from PIL import features

from bot.resources import asset

COVERAGE = asset("fonts", "coverage.txt")
LONGEST_NAME = 64
MOST_ACCENTS = 2

# Variation selectors, fillers and stand-ins, which show as nothing or as a box.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\ufffd]")


@lru_cache(maxsize=1024)
def drawable(name: str, fallback: str) -> str:
    """Return the name without what the font lacks, or the fallback if that is too much of it.

    >>> drawable("Zoë 🦊", "Red"), drawable("山田", "Red")
    ('Zoë', 'Red')
    """
    plain = "".join(
        character if _can_draw(character) else unicodedata.normalize("NFKC", character)
        for character in unicodedata.normalize("NFC", _BLANKS.sub("", name[:LONGEST_NAME]))
    )
    kept = _kept(plain)
    has_lost_too_much = 2 * _letter_count(kept) <= _letter_count(plain) > 0
    return fallback if has_lost_too_much or not kept else kept


def _kept(name: str) -> str:
    kept = ""
    accents_left = 0
    for character in name:
        if unicodedata.category(character).startswith("M"):
            if accents_left and _can_draw(character):
                kept += character
                accents_left -= 1
        elif _can_draw(character) and not character.isspace():
            kept += character
            accents_left = MOST_ACCENTS
        else:
            kept += " " if character.isspace() else ""
            accents_left = 0
    return " ".join(kept.split())


def _letter_count(name: str) -> int:
    return sum(map(str.isalpha, name))


def _can_draw(character: str) -> bool:
    if ord(character) not in covered_points() or unicodedata.category(character).startswith("C"):
        return False
    # Without Raqm, Pillow would set Hebrew and Arabic backwards.
    return unicodedata.bidirectional(character) not in ("R", "AL") or bool(features.check("raqm"))


@cache
def covered_points() -> frozenset[int]:
    """Return the code points that both weights of the font have, as either may set a name."""
    lines = COVERAGE.read_text(encoding="ascii").splitlines()
    spans = (line.split() for line in lines if not line.startswith("#"))
    return frozenset(
        point for first, last in spans for point in range(int(first, 16), int(last, 16) + 1)
    )
