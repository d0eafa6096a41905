"""Say what the pictures show, for their messages too, and so without Pillow."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.engine.codebreaker.code import Code
from bot.engine.codebreaker.view import Racer, RoundView
from bot.i18n import Text

if TYPE_CHECKING:  # Or the drawing process would load the coach before any review needs it.
    from bot.engine.codebreaker.coach import RowReview


@dataclass(frozen=True, slots=True)
class Lane:
    name: str
    racer: Racer
    note: str = ""
    """What stands in place of the pins, once they have stopped."""
    place: int = 0
    """In the result."""
    seat: int = field(default=0, repr=False)
    """Numbers a racer whose name the font can't draw."""


def pairings(secret: Code, guess: Code) -> dict[int, int]:
    """Return, for each place of the guess that earns a pin, the place of the code it matches."""
    pairs = {place: place for place, number in enumerate(guess) if secret[place] == number}
    for place, number in enumerate(guess):
        for hidden, other in enumerate(secret):
            if other == number and place not in pairs and hidden not in pairs.values():
                pairs[place] = hidden
    return pairs


def labels(row: "RowReview", played: RoundView, text: Text) -> list[str]:
    """Return a row's mark in a word, and then the row that it contradicts, if any."""
    said = [text(f"review-mark-{mark_of(row, played)}")]
    if row.ruled_out_by is not None:
        said.append(text("review-mark-contradicts", row=row.ruled_out_by))
    return said


def mark_of(row: "RowReview", played: RoundView) -> str:
    if row.row.guess == played.code:
        return "broken"
    return "poor" if row.is_poor else "good"
