"""Build a game's guide, which is a list of lessons that are read a page at a time."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from discord import ButtonStyle

from bot.i18n import Text
from cogs.ui.pages.page import Block, Button, Page, Picture, Row, button_id, lines, small

OURS = "🔸"
"""In a lesson's text, it starts each line that the printed rules don't have."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """A lesson is one page, worded by `guide-<game>-<name>` with its `-title` and `-alt`."""

    name: str
    draw: Callable[..., bytes] | None = None
    """Called as `draw(*arguments, text)`."""
    arguments: tuple[Hashable, ...] = ()
    variables: Mapping[str, object] = field(default_factory=dict)


def guide_page(
    game: str, lessons: Sequence[Lesson], number: int, text: Text, starter: str | None = None
) -> Page:
    """Return one page of a guide, counting from 1. The last has Play, for the named starter."""
    lesson, count = lessons[number - 1], len(lessons)
    key = f"guide-{game}-{lesson.name}"
    place = text("guide-place", game=text(f"game-{game}"), number=number, count=count)
    blocks: list[Block] = [lines("### " + text(f"{key}-title"), small(place))]
    if lesson.draw:
        arguments = (*lesson.arguments, text)
        blocks.append(Picture(lesson.name, text(f"{key}-alt"), lesson.draw, arguments))
    said = text(key, **lesson.variables)
    blocks.append(lines(said, small(text("guide-ours")) if OURS in said else None))
    back = Button(text("button-back"), button_id("guide", game, number - 1), disabled=number == 1)
    onward = Button(
        text("guide-button-next"),
        button_id("guide", game, number + 1),
        ButtonStyle.primary,
        disabled=number == count,
    )
    buttons = [back, onward]
    # Play stands beside Next, so that one tap too many on Next starts no match.
    if starter and number == count:
        play = button_id(f"new-{starter}")
        buttons.append(Button(text("guide-button-play"), play, ButtonStyle.success))
    return Page([*blocks, Row(tuple(buttons))])
