"""Look up stored solutions of the sets that are too large to search while somebody waits.

`python -m bot.devtools.codebreaker_books` writes them.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from bot.engine.codebreaker.solver.symmetry import Symmetry
from bot.resources import asset

SEARCHED_UP_TO = 200
"""A set of more codes comes from a book, or else is judged by estimate."""
SOLVED_GAMES = ((6, False), (6, True), (7, False), (7, True))
"""(Colours with the empty hole, repeats). Their books hold all that any rows can leave."""


class Solution(NamedTuple):
    guess: int
    total: int
    depth: int
    """The most rows that any one code takes."""


Book: TypeAlias = Mapping[str, Solution]
"""By `Symmetry.key`, with the guess for the standard form."""


def look_up(book: Book, symmetry: Symmetry) -> Solution | None:
    """Return the book's solution of a set, in that set's own colours and holes, if it has one."""
    known = book.get(symmetry.key)
    return known and known._replace(guess=symmetry.from_standard(known.guess))


def book_path(colours: int, repeats: bool) -> Path:
    return asset("codebreaker", f"{colours}-{'repeats' if repeats else 'different'}.txt")


@cache
def book_for(colours: int, repeats: bool) -> Book:
    if (colours, repeats) not in SOLVED_GAMES:
        return {}
    lines = book_path(colours, repeats).read_text(encoding="ascii").splitlines()
    return {key: Solution(*map(int, figures)) for key, *figures in map(str.split, lines)}


def write_book(book: Book) -> str:
    return "".join(
        f"{key} {guess} {total} {depth}\n" for key, (guess, total, depth) in sorted(book.items())
    )
