"""Read a code as people type it: digits, emoji, colour names or initials, in any mix."""

import re
import unicodedata

from bot.engine.codebreaker.code import Code, check_guess
from bot.engine.codebreaker.rules import HOLES, Rules
from bot.engine.errors import MalformedError, excerpt

# Each row is indexed by peg. Initials come from these names alone.
NAMES = {
    "en": ("empty", "red", "blue", "yellow", "green", "purple", "orange", "brown", "pink"),
    "fr": ("vide", "rouge", "bleu", "jaune", "vert", "violet", "orange", "marron", "rose"),
    "nl": ("leeg", "rood", "blauw", "geel", "groen", "paars", "oranje", "bruin", "roze"),
}
_OTHER_NAMES = (
    "blank gap hole none nothing trou rien aucun lege gat gaatje niets niks geen zero nul",
    "rode rooie one un een",
    "bleue blauwe two deux twee",
    "gele three trois drie",
    "verte groene four quatre vier",
    "violette mauve pourpre lilac lilas lila paarse purper five cinq vijf",
    "orangee six zes",
    "brun brune bruine seven sept zeven",
    "roos rosa eight huit acht",
)
_EMOJI = (
    "⚫⚪⬛⬜⭕🕳",
    "🔴🟥❤♥",
    "🔵🟦💙",
    "🟡🟨💛",
    "🟢🟩💚",
    "🟣🟪💜",
    "🟠🟧🧡",
    "🟤🟫🤎",
    "🩷🌸",
)

_PEGS = {
    spelling: peg
    for peg, emoji in enumerate(_EMOJI)
    for spelling in (*(names[peg] for names in NAMES.values()), *_OTHER_NAMES[peg].split(), *emoji)
} | {str(digit): digit for digit in range(10)}
_SPELLING = re.compile("|".join(sorted(_PEGS, key=len, reverse=True)))
_WORD = re.compile(r"[a-z]+|\S")
# Words that add no peg. The shapes come from emoji that arrive as `:red_circle:`.
_PADDING = re.compile(
    r"\b(and|et|en|circle|square|heart|(?<=empty )hole|trou(?= vide)|(?<=leeg )(gat|gaatje))\b"
)


def read_typed(typed: str, rules: Rules, language: str) -> Code:
    """Read a typed code, or raise `MalformedError` with what is wrong.

    Names are understood in every language, initials only in the player's own.

    >>> read_typed("Rouge, 🔵 y ４", Rules(), "en")
    (1, 2, 3, 4)
    """
    plain = " ".join("".join(map(_simplify, typed)).split())
    words = _WORD.findall(_PADDING.sub(" ", plain))
    names = NAMES.get(language, NAMES["en"])
    pegs: list[int] = []
    for word in words:
        spellings = _SPELLING.findall(word)
        if "".join(spellings) == word:
            pegs += (_PEGS[spelling] for spelling in spellings)
        # Among four words, "grey" is a wrong colour and not four initials.
        elif set(word) <= {name[0] for name in names} and (len(word) == 1 or len(words) < HOLES):
            pegs += (_read_initial(letter, names, rules) for letter in word)
        else:
            choices = ", ".join(_describe(peg, names) for peg in rules.pegs)
            raise MalformedError("unknown-colour", word=excerpt(word), choices=choices)
    check_guess(tuple(pegs), rules)
    return tuple(pegs)


def _simplify(character: str) -> str:
    """Turn a digit into ASCII, a letter into plain lower case, and a separator into a space."""
    number = unicodedata.numeric(character, None)
    if number is not None:
        # Decomposing ⑩ or ½ would make two pegs of it.
        return str(int(number)) if number in range(10) else character
    category = unicodedata.category(character)
    if character in _PEGS:
        return character
    if category[0] == "M" or category == "Cf":
        return ""
    if category[0] in "PZ" or category in ("Cc", "Sm", "Sk"):
        return " "
    if category[0] == "L":
        decomposed = unicodedata.normalize("NFKD", character).casefold()
        return "".join(filter(str.isalpha, decomposed))
    return character


def _read_initial(letter: str, names: tuple[str, ...], rules: Rules) -> int:
    meanings = [peg for peg, name in enumerate(names) if name[0] == letter]
    in_play = [peg for peg in meanings if peg in rules.pegs]
    if len(in_play) > 1:
        choices = ", ".join(_describe(peg, names) for peg in in_play)
        raise MalformedError("ambiguous-initial", letter=letter, choices=choices)
    # `check_guess` explains a colour that is not in play.
    return (in_play or meanings)[0]


def _describe(peg: int, names: tuple[str, ...]) -> str:
    return f"{names[peg]} ({peg})"
