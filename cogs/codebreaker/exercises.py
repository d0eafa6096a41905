"""Set the three rows of Codebreaker's lesson, and judge the row that is tapped in for each."""

from dataclasses import dataclass
from typing import ClassVar

from bot.engine.codebreaker.code import Code, Pins, Row, read_code, score, write_code
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render import codebreaker as pictures
from bot.render.codebreaker.content import pairings
from cogs.codebreaker.board_alt import board_alt
from cogs.codebreaker.pegs import numbered, pins_of
from cogs.ui.pages.lesson import Judgement
from cogs.ui.pages.page import Block, Picture, lines, sentences, small

RULES = Rules(solo=True)


@dataclass(frozen=True, slots=True)
class EarnPins:
    """The code lies open, and the learner has to make a row that earns certain pins."""

    name: str
    """It is worded by `lesson-title-<name>`, and `lesson-<name>-task`, `-hint` and `-moral`."""
    code: Code
    wanted: Pins

    def task(self, text: Text) -> list[Block]:
        code = "### " + " ".join(map(numbered, self.code))
        return [lines(text(f"lesson-{self.name}-task"), text("lesson-open-code"), code)]

    def picture(self, guess: Code, text: Text) -> Picture:
        return example_picture(self.code, guess, text)

    def judge(self, guess: Code, text: Text) -> Judgement:
        if score(self.code, guess) == self.wanted:
            return Judgement(True, text(f"lesson-{self.name}-moral"))
        wanted = text("lesson-pins-wanted", pins=pins_of(Row(guess, self.wanted), text))
        hint = sentences(wanted, text(f"lesson-{self.name}-hint"))
        return Judgement(False, lines(hint, small(lines(*_earnings(self.code, guess, text)))))


class Deduce:
    """The code is hidden, and three rows leave only one possible. Each of them is needed."""

    name: ClassVar[str] = "deduce"
    code: ClassVar[Code] = read_code("5634")
    clues: ClassVar[tuple[Code, ...]] = tuple(map(read_code, ("1122", "5132", "2416")))
    """What each tells is the message `lesson-clue-<number>`."""

    def task(self, text: Text) -> list[Block]:
        return [self._board(self.clues, text), text("lesson-deduce-task")]

    def picture(self, guess: Code, text: Text) -> Picture:
        return self._board((*self.clues, guess), text)

    def judge(self, guess: Code, text: Text) -> Judgement:
        """Name the first row that rules a guess out, and say how to read the rows up to it."""
        for number, clue in enumerate(self.clues, 1):
            would, did = (
                pins_of(Row(clue, score(each, clue)), text) for each in (guess, self.code)
            )
            if would != did:
                ruled_out = text("lesson-deduce-ruled-out", row=number, would=would, did=did)
                return Judgement(False, lines(ruled_out, self._readings(number, text)))
        readings = self._readings(len(self.clues), text)
        return Judgement(True, lines(text("lesson-deduce-moral"), readings))

    def _readings(self, count: int, text: Text) -> str:
        return lines(*(f"- {text(f'lesson-clue-{number}')}" for number in range(1, count + 1)))

    def _board(self, guesses: tuple[Code, ...], text: Text) -> Picture:
        is_broken = self.code in guesses
        played = RoundView(
            maker=None,
            breaker=0,
            is_set=True,
            code=self.code if is_broken else None,
            rows=tuple(Row(guess, score(self.code, guess)) for guess in guesses),
            is_over=is_broken,
        )
        view, names = View(RULES, 0, (played,), (0,)), (text("lesson-seat-you"),)
        return Picture("board", board_alt(view, names, text), pictures.board, (view, names, text))


EXERCISES: tuple[EarnPins | Deduce, ...] = (
    EarnPins("black", read_code("3516"), Pins(black=2, white=0)),
    EarnPins("white", read_code("2245"), Pins(black=0, white=4)),
    Deduce(),
)
"""Posted buttons open an exercise by its number, so add at the end."""


def example_picture(code: Code, guess: Code, text: Text) -> Picture:
    """Return the picture of the pin that each peg of a guess earns."""
    both = text("lesson-example-alt", code=write_code(code), guess=write_code(guess))
    alt = sentences(both, *_earnings(code, guess, text))
    return Picture("example", alt, pictures.example, (code, guess, text))


def _earnings(code: Code, guess: Code, text: Text) -> list[str]:
    """Return a sentence for each peg of a guess, on what it earns and why."""
    pairs, said = pairings(code, guess), []
    for place, peg in enumerate(guess):
        if place in pairs:
            reason = "black" if pairs[place] == place else "white"
        else:
            reason = "used-up" if peg in code else "absent"
        said.append(text.labelled(numbered(peg), text(f"lesson-peg-{reason}")))
    return said
