"""Split the plain text of a typed code into colours, numbers and the words that count them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.engine.codebreaker import vocabulary
from bot.engine.codebreaker.rules import HOLES, Rules
from bot.engine.codebreaker.typography import is_separator
from bot.engine.codebreaker.vocabulary import COLOURS, NAMES, NUMBERS, PLURAL_NUMBERS, PLURALS
from bot.engine.errors import MalformedError, excerpt

_SPELLING = re.compile("|".join(sorted(COLOURS | NUMBERS, key=len, reverse=True)))


class TokenKind(Enum):
    COLOUR = auto()
    NUMBER = auto()
    """It stands alone, so it is either a peg or a count."""
    DIGIT = auto()
    """It is one of several digits in a row, and so a peg."""
    TIMES = auto()
    COUNT = auto()
    REST = auto()
    """It counts the holes that the other pegs leave."""
    ORDINAL = auto()
    LAST = auto()


@dataclass(frozen=True, slots=True)
class Token:
    kind: TokenKind
    value: int = 0
    gap: str = ""
    """The separators before it, with a comma for a word such as "and"."""
    is_plural: bool = False
    is_spelled_out: bool = False
    sides: tuple[int, ...] = (1,)
    """Where a count's colour may be: 1 is after it, and -1 before it."""

    @property
    def starts_a_group(self) -> bool:
        """Whether a comma or the like keeps it apart from the token before."""
        return any(mark in self.gap for mark in ",;/|+&>→")


_WORDS = (
    {word: Token(TokenKind.COLOUR, peg) for word, peg in COLOURS.items()}
    | {word: Token(TokenKind.COLOUR, peg, is_plural=True) for word, peg in PLURALS.items()}
    | {word: Token(TokenKind.NUMBER, n, is_spelled_out=True) for word, n in NUMBERS.items()}
    | {str(n): Token(TokenKind.NUMBER, n) for n in range(10)}
    | {word: Token(TokenKind.COUNT, n) for word, n in vocabulary.COUNTS_BEFORE.items()}
    | {
        w: Token(TokenKind.COUNT, n, sides=(1, -1))
        for w, n in vocabulary.COUNTS_EITHER_SIDE.items()
    }
    | {word: Token(TokenKind.ORDINAL, n) for word, n in vocabulary.ORDINALS.items()}
    | dict.fromkeys(vocabulary.TIMES, Token(TokenKind.TIMES))
    | dict.fromkeys(vocabulary.REST, Token(TokenKind.REST))
    | dict.fromkeys(vocabulary.LAST, Token(TokenKind.LAST))
)
_COUNTING = (TokenKind.NUMBER, TokenKind.TIMES, TokenKind.COUNT, TokenKind.REST)


def tokenise(text: str, rules: Rules, language: str) -> list[Token]:
    """Return the tokens of a plain text, or refuse the first word that means nothing here."""
    language = language if language in NAMES else "en"
    pairs = list(_words_with_gaps(text, language))
    words = [word for word, _ in pairs]
    tokens: list[Token] = []
    for word, gap in pairs:
        if word in PLURAL_NUMBERS and tokens and tokens[-1].kind in _COUNTING:
            found = [Token(TokenKind.COLOUR, PLURAL_NUMBERS[word], is_plural=True)]
        else:
            found = _read_word(word) or _read_initials(word, words, rules, NAMES[language])
        tokens += (replace(found[0], gap=gap), *found[1:])
    return tokens


def _words_with_gaps(text: str, language: str) -> Iterator[tuple[str, str]]:
    ordinal = rf"\b[1-4](?:{vocabulary.ORDINAL_ENDINGS[language]})\b"
    gap = ""
    for word in re.findall(rf"{ordinal}|\b[0-8]s\b|[a-z]+|[0-9]+|.", text):
        if word in vocabulary.CONJUNCTIONS:
            gap += ","
        elif is_separator(word[0]):
            gap += word
        elif word not in vocabulary.FILLERS:
            yield word, gap
            gap = ""


def _read_word(word: str) -> list[Token]:
    if word in _WORDS:
        return [_WORDS[word]]
    if re.fullmatch("[0-9]+", word):
        return [Token(TokenKind.DIGIT, int(digit)) for digit in word]
    if re.fullmatch("[1-4][a-z]+", word) and word not in PLURAL_NUMBERS:
        return [Token(TokenKind.ORDINAL, int(word[0]))]
    spellings = _SPELLING.findall(word)
    return [_WORDS[each] for each in spellings] if "".join(spellings) == word else []


def _read_initials(
    word: str, words: list[str], rules: Rules, names: tuple[str, ...]
) -> list[Token]:
    # Among four words, "grey" is a wrong colour and not four initials.
    size = sum(len(each) if each.isdigit() else 1 for each in words)
    has_room = len(word) == 1 or size < HOLES
    is_word = word in vocabulary.NOT_INITIALS and any(each in COLOURS for each in words)
    if is_word or not has_room or not set(word) <= {name[0] for name in names}:
        choices = ", ".join(_describe(peg, names) for peg in rules.pegs)
        raise MalformedError("unknown-colour", word=excerpt(word), choices=choices)
    return [Token(TokenKind.COLOUR, _read_initial(letter, names, rules)) for letter in word]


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
