"""Build a game's guide, which is read a page at a time."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from discord import ButtonStyle

from bot.i18n import Text
from bot.store.preferences import GuildPreferences
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import (
    Block,
    Button,
    Menu,
    Option,
    Page,
    Picture,
    Row,
    button_id,
    lines,
    small,
)

OURS = "🔸"
"""In a chapter's text, it starts each line that the printed rules don't have."""
COVER = 0
"""The number of the page that offers a game's lesson, if it has one."""


@dataclass(frozen=True, slots=True)
class Topic:
    """A page that is the same at every table.

    It is worded by `guide-<game>-<name>`, with that key's `-title` and `-alt`.
    """

    name: str
    draw: Callable[..., bytes] | None = None
    """Called as `draw(*arguments, text)`."""
    arguments: tuple[Hashable, ...] = ()
    variables: Mapping[str, object] = field(default_factory=dict)


class Chapter(NamedTuple):
    """One page of a guide, in the reader's language."""

    title: str
    body: str
    picture: Picture | None = None
    offers_others: bool = False
    """Whether it has the menu of its game's other guides."""


class Guide(NamedTuple):
    """The chapters that teach one set of a game's rules, in one language."""

    game: str
    name: str
    chapters: Sequence[Chapter]
    legend: str
    """What `OURS` means here."""
    code: str = ""
    """The rules that it teaches, if its game has `GuidesByRules`."""


class GuidesByRules(Protocol):
    """A game's guides, one for each set of rules, found by a code that fits a button's id.

    The starter behind the guide's Play takes a code too, and then opens such a table.
    """

    @property
    def presets(self) -> Mapping[str, str]:
        """The code of each named set of rules. The first is the default."""

    def code(self, rules: Any) -> str: ...

    def name(self, rules: Any, text: Text) -> str: ...

    def explanation(self, rules: Any, text: Text) -> str:
        """Tell a table's whole game, behind its Rules button."""

    def guide(self, code: str, text: Text) -> Guide:
        """Return the guide with this code, or refuse."""

    def on_offer(self, guild: GuildPreferences, text: Text) -> list[Option]:
        """Return the guides that a server's members can pick, with their codes as values."""


def fixed_guide(game: str, topics: Sequence[Topic], text: Text) -> Guide:
    """Return the guide of a game whose topics are the same at every table."""
    chapters = [_chapter(f"guide-{game}-{topic.name}", topic, text) for topic in topics]
    return Guide(game, text(f"game-{game}"), chapters, text("guide-ours"))


def guide_page(
    guide: Guide,
    number: int,
    text: Text,
    starter: str | None = None,
    match_id: int = 0,
    on_offer: Sequence[Option] = (),
    lesson: Lesson | None = None,
) -> Page:
    """Return one page of a guide, counting from 1. The last has Play, for the named starter.

    A lesson's cover comes before the first page. A guide that was opened from a match stays with
    that match's rules, and offers no others.
    """
    others = () if match_id else tuple(each for each in on_offer if each.value != guide.code)

    def turn_to(page: int) -> str:
        return button_id("guide", guide.game, page, *filter(None, (guide.code, match_id)))

    if lesson and number == COVER:
        menu = Menu(text("lesson-pick"), button_id("guide-pick", guide.game, COVER), others)
        return lesson.cover(turn_to(1), menu if others else None)
    chapter, count = guide.chapters[number - 1], len(guide.chapters)
    place = text("guide-place", game=guide.name, number=number, count=count)
    blocks: list[Block] = [lines("### " + chapter.title, small(place))]
    if chapter.picture:
        blocks.append(chapter.picture)
    blocks.append(lines(chapter.body, small(guide.legend) if OURS in chapter.body else None))
    if chapter.offers_others and others:
        blocks.append(Menu(text("guide-pick"), button_id("guide-pick", guide.game), others))
    back = Button(text("button-back"), turn_to(number - 1), disabled=number == 1 and not lesson)
    onward = Button(
        text("guide-button-next"),
        turn_to(number + 1),
        ButtonStyle.primary,
        disabled=number == count,
    )
    buttons = [back, onward]
    # Play stands beside Next, so that one tap too many on Next starts no match.
    if starter and number == count:
        play = button_id(f"new-{starter}", *filter(None, [guide.code]))
        buttons.append(Button(text("guide-button-play"), play, ButtonStyle.success))
    return Page([*blocks, Row(tuple(buttons))])


def paragraphs(*parts: str | None) -> str:
    """Join texts with empty lines, without which Discord takes a line for part of a list above."""
    return "\n\n".join(part for part in parts if part)


def unmarked(said: str) -> str:
    """Take out the marks that compare with the printed rules, for a reader who has none."""
    return said.replace(f"{OURS} ", "")


def _chapter(key: str, topic: Topic, text: Text) -> Chapter:
    picture = None
    if topic.draw:
        picture = Picture(topic.name, text(f"{key}-alt"), topic.draw, (*topic.arguments, text))
    return Chapter(text(f"{key}-title"), text(key, **topic.variables), picture)
