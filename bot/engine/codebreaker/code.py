"""Read, write and check codes, and score a guess against one."""

from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from bot.engine.codebreaker.rules import EMPTY, HOLES, Rules
from bot.engine.errors import IllegalError, MalformedError, excerpt

Code: TypeAlias = tuple[int, ...]


class Pins(NamedTuple):
    black: int
    white: int


POSSIBLE_PINS = tuple(
    Pins(black, white)
    for black in range(HOLES + 1)
    for white in range(HOLES + 1 - black)
    # With three pegs in place, the fourth has no other place to belong.
    if (black, white) != (HOLES - 1, 1)
)


class Row(NamedTuple):
    guess: Code
    pins: Pins


def score(secret: Code, guess: Code) -> Pins:
    """Return the pins that a guess earns. No peg, of the guess or of the code, counts twice.

    >>> score((1, 1, 2, 3), (1, 2, 1, 1))
    Pins(black=1, white=2)
    """
    black = sum(hidden == guessed for hidden, guessed in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(peg), guess.count(peg)) for peg in set(guess))
    return Pins(black, shared - black)


def write_code(code: Code) -> str:
    return "".join(map(str, code))


def read_code(notation: str) -> Code:
    """Read a code that is written in digits. `spelling.meanings_of` reads what people type."""
    if any(character not in "0123456789" for character in notation):
        raise MalformedError("code-not-digits", code=excerpt(notation))
    return tuple(map(int, notation))


def check_guess(code: Code, rules: Rules) -> None:
    if len(code) != HOLES:
        raise MalformedError("code-length", count=len(code))
    for peg in code:
        if peg == EMPTY and not rules.empty:
            raise MalformedError("no-empty-holes")
        if peg not in rules.pegs:
            raise MalformedError("colour-not-in-play", peg=peg, colours=rules.colours)


def check_secret(code: Code, rules: Rules) -> None:
    check_guess(code, rules)
    if not rules.repeats and len(set(code)) < HOLES:
        raise IllegalError("one-empty-hole" if code.count(EMPTY) > 1 else "no-repeats")


def secrets(rules: Rules) -> tuple[Code, ...]:
    """Return every code that a maker may hide, in rising order."""
    return _codes(rules.pegs, rules.repeats)


@cache
def _codes(pegs: range, repeats: bool) -> tuple[Code, ...]:
    return tuple(code for code in product(pegs, repeat=HOLES) if repeats or len(set(code)) == HOLES)
