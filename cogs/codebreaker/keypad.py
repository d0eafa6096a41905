"""Hold the codes that are being tapped in, and build the keys for them."""

from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache
from discord import ButtonStyle

from bot.engine.codebreaker.code import Code
from bot.engine.codebreaker.rules import HOLES, Rules
from bot.engine.codebreaker.view import View
from bot.i18n import Text
from bot.tables.seat_context import SeatContext
from cogs.codebreaker.pegs import EMOJI, numbered
from cogs.ui.pages.page import Block, Button, button_id, rows

DRAFTS = 20_000
BLANK = "＿"


class DraftKey(NamedTuple):
    """One user's decision in a match, or their attempt at a lesson's exercise."""

    match_or_attempt: int
    decision: int
    user_id: int | None


class Drafts:
    """The half-tapped codes. They are kept in memory alone, so a restart loses them."""

    def __init__(self) -> None:
        self._codes: LRUCache[DraftKey, Code] = LRUCache(DRAFTS)

    def get(self, key: DraftKey) -> Code:
        return self._codes.get(key, ())

    def add(self, key: DraftKey, peg: int) -> bool:
        """Add a peg to a draft, and return whether there was room."""
        draft = self.get(key)
        self._codes[key] = (*draft, peg)[:HOLES]
        return len(draft) < HOLES

    def undo(self, key: DraftKey) -> None:
        self._codes[key] = self.get(key)[:-1]

    def clear(self, key: DraftKey) -> None:
        self._codes.pop(key, None)


def keypad(context: SeatContext[View], seat: int, drafts: Drafts) -> list[Block]:
    """Return the draft and the keys of a seat that is to move."""
    decision = context.decisions[seat]
    draft = drafts.get(DraftKey(context.id, decision, context.users[seat]))

    def key_id(verb: str, *peg: int) -> str:
        return button_id(verb, context.id, decision, *peg)

    return keys(draft, context.view.rules, context.text, key_id)


def keys(draft: Code, rules: Rules, text: Text, key_id: Callable[..., str]) -> list[Block]:
    """Return a draft and its keys. None is disabled, as quick taps run ahead of the message.

    Their ids are `key_id("peg", peg)`, `key_id("undo")` and `key_id("submit")`.
    """
    holes = [numbered(peg) for peg in draft]
    # The empty hole comes last, as 0 does on a keyboard.
    pegs = [
        Button(str(peg), key_id("peg", peg), emoji=EMOJI[peg])
        for peg in sorted(rules.pegs, key=lambda peg: peg == 0)
    ]
    controls = [
        Button(text("button-undo"), key_id("undo")),
        Button(text("button-submit"), key_id("submit"), ButtonStyle.success),
    ]
    return [
        "### " + " ".join(holes + [BLANK] * (HOLES - len(holes))),
        *rows(pegs, per_row=4 if len(pegs) in (7, 8) else 3),
        *rows(controls),
    ]
