"""Reduce typed text to plain characters, in each way that its signs can be meant."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.codebreaker.rules import EMPTY, HOLES
from bot.engine.codebreaker.vocabulary import COLOURS, EMOJI, ENGLISH_NUMBERS, NAMES

# A separator that ends a word without putting a space after it.
_JOINER = "'"
_ORANGE = str(NAMES["en"].index("orange"))
_SAME_SIGNS = (
    dict.fromkeys("×✕✖⨯∗＊", "*")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("，、", ",")
    # Greek and Cyrillic.
    | dict.fromkeys("ΟοОо", "o")
    | dict.fromkeys("Хх❌", "x")
    | {"＿": "_", "’": "'", "·": ".", "•": "."}
)

_SHAPES = {name: EMOJI[peg][0] for peg, name in enumerate(NAMES["en"])}
_SHAPES |= dict.fromkeys(("white", "black"), EMOJI[EMPTY][0])
_SHORT_CODES = {"heart": "❤", "hearts": "♥", "cherry_blossom": "🌸"}
_SHORT_CODES |= {name: f" {number} " for number, name in enumerate(ENGLISH_NUMBERS)}
_SHAPE_CODE = re.compile(
    rf":(?:large_)?({'|'.join(_SHAPES)})(?:_large|_medium|_small)*_(?:circle|square|heart):"
)
_SHORT_CODE = re.compile(rf":({'|'.join(_SHORT_CODES)}):")
_REWRITES = (
    # A server's own emoji is read by its name, and not by the digits of its id.
    (re.compile(r"<a?(:\w+:)\d+>"), r" \1 "),
    # Bold and italics.
    (re.compile(r"(?<!\S)(\*+)([^\s*](?:[^*]*[^\s*])?)\1(?!\S)"), r"\2"),
    # A label such as "guess 2:".
    (re.compile(r"\b(?:guess|try|essai|poging) #?\d\d? ?:"), " "),
    # Phrases that have to become one word of the vocabulary.
    (re.compile(r"\b(it|let|\d)'(?=s\b)|\b([cdj])'(?=est|abord|essaie)"), r"\1\2"),
    (re.compile(r"\b(?:empty (?=hole)|(?:leeg|lege) (?=gat|gaatje)|trous? (?=vide))"), ""),
    (re.compile(r"\b(followed) by\b|\b(pair|all|\d|two|three|four) of\b"), r"\1\2"),
    (re.compile(r"\b(tout|tous|reste) en\b"), r"\1"),
    # An x that sticks to a colour, as in `2xred` and `redx2`.
    (re.compile(r"(?<=\d)x(?=[a-z])"), f"x{_JOINER}"),
    (re.compile(r"(?<=[a-z])(?<!deu)(?<!si)x(?=\d)"), " x"),
)

_MULTIPLYING_STAR = re.compile(r"(?<=\d) ?\* ?|(?<=[^\s*]) ?\* ?(?=\d)")
_STAR_BY_A_COLOUR = re.compile(r"\d ?\* ?[^\d\s*]|[^\d\s*] ?\* ?\d")
_STARS_ON_BOTH_SIDES = re.compile(r"\* ?(?:\d+|[^\d\s*]+) ?\*")
# An underscore unless it joins two names, or a dash, dot or x with a place of its own.
_CLEAR_HOLE = re.compile(r"(?<![a-z]{2})_|_(?![a-z]{2})|(?<![^ ,])[-.x](?![^ ,])")
_POSSIBLE_HOLE = re.compile(r"[-_]|\.(?!$)|(?<![a-z])x(?![a-z])")
_LONE_O = re.compile(r"(?<![a-z])o+(?![a-z])")
_OTHER_INITIAL = re.compile(r"(?<![a-z])(?!o+(?![a-z]))[a-z]{1,2}(?![a-z])")


class Wording(NamedTuple):
    text: str
    is_sure: bool = True
    """Whether it may be played without asking, if nothing else fits."""


def wordings(typed: str) -> list[Wording]:
    """Return the text once for each way to take its stars, dashes and look-alike letters.

    >>> [each.text for each in wordings("12O4") if each.is_sure]
    ['1264', '1204']
    """
    plain = _plain(typed)
    multiplied = _MULTIPLYING_STAR.sub(_as_times, plain)
    texts = (plain, multiplied) if _stars_may_separate(plain) else (multiplied,)
    return list(dict.fromkeys(each for text in texts for each in _with_stand_ins(text)))


def is_separator(character: str) -> bool:
    """Return whether this character only stands between words."""
    category = unicodedata.category(character)
    return character not in COLOURS and (category[0] in "PZ" or category in ("Sm", "Sk"))


def _as_times(star: re.Match[str]) -> str:
    return " x " if star[0].endswith(" ") else f" x{_JOINER}"


def _stars_may_separate(text: str) -> bool:
    return not _STAR_BY_A_COLOUR.search(text) or bool(_STARS_ON_BOTH_SIDES.search(text))


def _with_stand_ins(text: str) -> Iterator[Wording]:
    """Yield the text as it is, and then with what may stand for an empty hole or a digit."""
    # As a digit, an empty hole isn't counted by the number next to it.
    hole = f" {EMPTY} "
    with_holes = (
        Wording(text),
        Wording(_CLEAR_HOLE.sub(hole, text)),
        Wording(_POSSIBLE_HOLE.sub(hole, text), is_sure=False),
    )
    for wording in with_holes:
        # Among digits an O is one of them, and the 2 of `2O34` doesn't count it.
        is_a_number = re.fullmatch(rf"(?:[\do][ ,.-]*){{{HOLES}}}", wording.text)
        yield wording._replace(text=wording.text.replace("o", _ORANGE)) if is_a_number else wording
        # Among other initials, an O is orange.
        if not _OTHER_INITIAL.search(wording.text):
            yield wording._replace(text=_LONE_O.sub(lambda run: "0" * len(run[0]), wording.text))
    if re.search(r"\d", text) and not re.search("(?![ilo])[a-z]", text):
        yield Wording(text.translate(str.maketrans("ilo", "110")), is_sure=False)


def _plain(typed: str) -> str:
    text = " ".join("".join(map(_simplify, typed)).split())
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _SHAPE_CODE.sub(lambda code: _SHAPES[code[1]], text)
    text = _SHORT_CODE.sub(lambda code: _SHORT_CODES[code[1]], text)
    # The middle of `r:o:b:g` is no emoji.
    colons_separate = re.search(r"\S:\S", text) and ":" in text.replace(":o:", "")
    return text if colons_separate else text.replace(":o:", "⭕")


def _simplify(character: str) -> str:
    """Turn a digit into ASCII and a letter into plain lower case, and drop what can't be seen."""
    number = unicodedata.numeric(character, None)
    if number is not None:
        # Decomposing ⑩ or ½ would make two pegs of it.
        return str(int(number)) if number in range(10) else character
    if character in _SAME_SIGNS:
        return _SAME_SIGNS[character]
    category = unicodedata.category(character)
    if category[0] == "M" or category == "Cf":
        return ""
    if category == "Cc":
        return " "
    if category[0] == "L":
        decomposed = unicodedata.normalize("NFKD", character).casefold()
        return "".join(filter(str.isalpha, decomposed))
    return character
