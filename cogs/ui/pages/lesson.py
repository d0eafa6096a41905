"""Lay out the pages that all games' lessons share, around their exercises."""

from dataclasses import dataclass
from typing import NamedTuple

from discord import ButtonStyle

from bot.i18n import Text
from cogs.ui.pages.page import Button, Menu, Page, Picture, Row, button_id, lines, small


class Judgement(NamedTuple):
    is_solved: bool
    why: str


@dataclass(frozen=True, slots=True)
class Lesson:
    """Build the pages around one game's exercises, for one set of rules and one reader."""

    game: str
    name: str
    """What these rules are called."""
    code: str
    """The code of the rules, if the game has `GuidesByRules`."""
    text: Text
    exercise_ids: tuple[str, ...]
    """The id of the button that opens each exercise, and last the one for the ending."""
    introduction: str
    picture: Picture

    @property
    def count(self) -> int:
        """The number of exercises."""
        return len(self.exercise_ids) - 1

    def cover(self, read_id: str, other_rules: Menu | None) -> Page:
        """Return the first page of `/rules`, which offers the lesson before the reading."""
        text = self.text
        start = Button(text("lesson-button-start"), self.exercise_ids[0], ButtonStyle.primary)
        return Page(
            [
                "### " + text("lesson-cover-title", game=self.name),
                self.picture,
                self.introduction,
                Row((start, Button(text("lesson-button-read"), read_id))),
                *([other_rules] if other_rules else []),
            ]
        )

    def heading(self, number: int, title: str) -> str:
        """Return the heading of an exercise, counting from 1."""
        place = self.text("lesson-place", game=self.name, number=number, count=self.count)
        return lines(f"### {title}", small(place))

    def footer(self, number: int) -> Row:
        """Return the ways out of an exercise that is not yet solved."""
        return Row((self._skip_button(number), self._read_button()))

    def result(
        self, number: int, title: str, picture: Picture, did: str, judgement: Judgement
    ) -> Page:
        """Return the page that shows an attempt, says what it did, and judges it."""
        text = self.text
        if judgement.is_solved:
            said = text("lesson-solved")
            row = [
                Button(text("guide-button-next"), self.exercise_ids[number], ButtonStyle.primary)
            ]
        else:
            said, same = text("lesson-missed"), self.exercise_ids[number - 1]
            again = Button(text("lesson-button-again"), same, ButtonStyle.primary)
            row = [again, self._skip_button(number)]
        body = lines(did, f"{said} {judgement.why}")
        return Page([self.heading(number, title), picture, body, Row(tuple(row))])

    def ending(self, body: str, play_id: str) -> Page:
        """Return the last page. Play is second, so that a tap too many on Next starts nothing."""
        text = self.text
        play = Button(text("guide-button-play"), play_id, ButtonStyle.success)
        said = lines("### " + text("lesson-end-title", game=self.name), body)
        return Page([said, Row((self._read_button(), play))])

    def _skip_button(self, number: int) -> Button:
        return Button(self.text("lesson-button-skip"), self.exercise_ids[number])

    def _read_button(self) -> Button:
        first_page = button_id("guide", self.game, 1, *filter(None, [self.code]))
        return Button(self.text("lesson-button-read"), first_page)
