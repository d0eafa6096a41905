"""Rebuild `assets/codebreaker`: `python -m bot.devtools.codebreaker_books`."""

import click
import numpy as np

from bot.engine.codebreaker.solver.book import (
    SEARCHED_UP_TO,
    SOLVED_GAMES,
    Book,
    Solution,
    book_path,
    write_book,
)
from bot.engine.codebreaker.solver.search import ExactSearch
from bot.engine.codebreaker.solver.space import Codes, CodeSpace, part_sizes, space_for
from bot.engine.codebreaker.solver.symmetry import Symmetry


def large_sets(space: CodeSpace, repeats: bool) -> dict[str, Codes]:
    """Return one of each set above the search's limit that rows can leave, by `Symmetry.key`."""
    found: dict[str, Codes] = {}
    met: set[bytes] = set()
    waiting = [space.secrets(repeats)]
    while waiting:
        codes = waiting.pop()
        symmetry = Symmetry(space, codes)
        if symmetry.key in found:
            continue
        found[symmetry.key] = codes
        answers = space.answers(codes, space.guesses[symmetry.distinct_guesses()])
        for guess, answer in np.argwhere(part_sizes(answers) > SEARCHED_UP_TO):
            part = codes[answers[:, guess] == answer]
            if part.tobytes() not in met:
                met.add(part.tobytes())
                waiting.append(part)
    return found


def build_book(colours: int, repeats: bool) -> Book:
    space = space_for(colours)
    book: dict[str, Solution] = {}
    # Smallest first, so that each search finds its large parts in the book.
    sets = sorted(large_sets(space, repeats).values(), key=len)
    with click.progressbar(sets, label=book_path(colours, repeats).name) as progress:
        for codes in progress:
            solution = ExactSearch(space, codes, book).solve()
            symmetry = Symmetry(space, codes)
            book[symmetry.key] = solution._replace(guess=symmetry.to_standard(solution.guess))
    return book


@click.command()
def main() -> None:
    """Solve every large set of codes in the games that the expert plays perfectly."""
    for colours, repeats in SOLVED_GAMES:
        book = build_book(colours, repeats)
        book_path(colours, repeats).write_text(write_book(book), encoding="ascii", newline="\n")
        click.echo(f"{len(book)} sets, total {max(each.total for each in book.values())}")


if __name__ == "__main__":
    main()
