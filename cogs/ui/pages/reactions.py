"""Put reactions into words, and offer them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from bot.i18n import Text
from bot.store.play.reactions import Reaction, ReactionKind
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Block, Button, Page, Picture, button_id, lines, rows

EMOJI = {
    ReactionKind.BRAVO: "👏",
    ReactionKind.OUCH: "🙈",
    ReactionKind.SORRY: "😇",
    ReactionKind.LAUGH: "😄",
    ReactionKind.THANKS: "💐",
    ReactionKind.LUCK: "🍀",
}
PER_ROW = 2


class Company(NamedTuple):
    """What one table or panel has of reactions."""

    on_show: Sequence[Reaction] = ()
    is_offered: bool = False

    def buttons(self, table: Table, text: Text) -> list[Button]:
        react = Button(text("button-react"), button_id("ask-react", table.id))
        return [react] if self.is_offered else []

    def told_in(self, blocks: Sequence[Block], table: Table, text: Text) -> list[Block]:
        """Add the reactions to the words above the board, which takes no further component."""
        above = list(takewhile(lambda block: not isinstance(block, Picture), blocks))
        at, story = [(at, block) for at, block in enumerate(above) if isinstance(block, str)][-1]
        told = lines(story, *(_line(table, each, text) for each in self.on_show))
        return [*blocks[:at], told, *blocks[at + 1 :]]


NO_COMPANY = Company()


def picker(table: Table, text: Text) -> Page:
    buttons = (
        Button(text(f"reaction-{kind}"), button_id("react", table.id, kind), emoji=emoji)
        for kind, emoji in EMOJI.items()
    )
    return Page([text("reactions-ask"), *rows(buttons, PER_ROW)])


def sent(kind: ReactionKind, text: Text) -> str:
    return text("reaction-sent", reaction=f"{EMOJI[kind]} {text(f'reaction-{kind}')}")


def _line(table: Table, reaction: Reaction, text: Text) -> str:
    if table.player(reaction.user_id):
        name = words.who(table, reaction.user_id, text)
    else:
        name = text("reaction-spectator", name=words.bold(reaction.name, text))
    return f"{EMOJI[reaction.kind]} {text.labelled(name, text(f'reaction-{reaction.kind}'))}"
