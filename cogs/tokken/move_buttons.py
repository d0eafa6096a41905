"""Build the buttons with which a player passes a card or makes a move."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from discord import ButtonStyle

from bot.engine.tokken import offers
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import colour_of, label
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Forward, Swap
from bot.engine.tokken.moves import Leg, captured_by
from bot.engine.tokken.offers import MoveMenu, Offer
from bot.engine.tokken.taps import WhosePawn
from bot.engine.tokken.view import View
from bot.i18n import Text
from cogs.tokken import words
from cogs.ui.pages.page import Button, Row, rows, signed, small

PHONE_LABEL = 34
"""About how many letters of a button a phone shows."""
MOST_ROWS = 7
MOST_LISTED = 3
"""More captured pawns than this can't be read without spaces."""
ASKS_MORE = "…"
WARNING = "⚠️"
COUNTED = "×"
"""Stands before the number of captured pawns, on a button that has no room for their names."""
UNNAMED = re.compile(f"{words.HIT}(?![A-Z])")


def move_rows(
    view: View, menu: MoveMenu, selection: str, text: Text, tap_id: Callable[[str], str]
) -> list[Row]:
    """Return a menu's buttons. Those that name a move have a row each, as far as there is room.

    `tap_id` gives the id of the button that carries a selection.
    """
    buttons = [(each, _button(view, each, text, tap_id(each.selection))) for each in menu.offers]
    short = [button for offer, button in buttons if not _names_a_move(offer)]
    wordy = [button for offer, button in buttons if _names_a_move(offer)]
    per_row = ceil(len(wordy) / (MOST_ROWS - len(rows(short)))) or 1
    laid_out = [*rows(wordy, per_row), *rows(short)]
    if not selection:
        return laid_out
    back = tap_id(offers.back(view, selection))
    return [*laid_out, *rows([Button(text("button-back"), back)])]


def captures_in_full(view: View, menu: MoveMenu, text: Text) -> Iterator[str]:
    """Yield a line for each move whose button has no room to name the pawns that it captures."""
    for offer in menu.offers:
        if captured_by(offer.legs) and UNNAMED.search(_move_label(view, offer, text)):
            yield small(f"{words.HIT} {_in_brief(view, offer, text)}")


def _names_a_move(offer: Offer) -> bool:
    return isinstance(offer.action, Play) or offer.subject is None


def _button(view: View, offer: Offer, text: Text, tap_id: str) -> Button:
    style = ButtonStyle.primary
    if isinstance(offer.action, Give):
        return Button(words.card_name(offer.action.card, text), tap_id, style)
    if not _names_a_move(offer):
        return Button(_subject_name(offer, text) + ASKS_MORE, tap_id, style, _subject_emoji(offer))
    said = _move_label(view, offer, text)
    if any(words.hits_side(view, leg, view.seat) for leg in offer.legs):
        return Button(said, tap_id, ButtonStyle.secondary, WARNING)
    return Button(said, tap_id, style, _other_colour_emoji(offer))


def _subject_name(offer: Offer, text: Text) -> str:
    if isinstance(offer.subject, Card):
        return words.card_name(offer.subject, text)
    if isinstance(offer.subject, Rank):
        return words.rank_name(offer.subject, text)
    if isinstance(offer.subject, WhosePawn):
        return text(f"seat-{offer.subject.colour}")
    assert offer.subject is not None
    return label(offer.subject)


def _subject_emoji(offer: Offer) -> str | None:
    if isinstance(offer.subject, WhosePawn):
        return words.EMOJI[offer.subject.colour]
    return words.EMOJI[colour_of(offer.subject)] if isinstance(offer.subject, int) else None


def _other_colour_emoji(offer: Offer) -> str | None:
    """Return the colour of the pawn that a move picks, if that could be anyone's."""
    match offer.legs[-1]:
        case Leg(Swap() | Forward(moves_any=True), pawn):
            return words.EMOJI[colour_of(pawn)]
    return None


def _move_label(view: View, offer: Offer, text: Text) -> str:
    """Return the fullest label for a move that a phone shows whole, or else the shortest."""
    for wording in _wordings(view, offer, text):
        said = _labelled(offer, wording, text)
        if _width(said) <= PHONE_LABEL:
            break
    return said


def _labelled(offer: Offer, move: str, text: Text) -> str:
    """Return a move's label, behind the card if the button chooses that too."""
    if isinstance(offer.subject, Card | Rank):
        return text.labelled(_subject_name(offer, text), move)
    return move if offer.action else move + ASKS_MORE


def _wordings(view: View, offer: Offer, text: Text) -> Iterator[str]:
    """Yield ways to say what an offer does, each shorter than the one before."""
    if isinstance(offer.legs[0].effect, Swap):
        own, other = offer.legs
        to_gate = view.variant.board.to_gate
        steps = signed(to_gate(own.pawn, own.origin) - to_gate(own.pawn, own.target))
        yield text("offer-swap", pawn=label(own.pawn), other=label(other.pawn), steps=steps)
        return
    yield words.move_words(view, offer.legs, text, view.seat)
    yield _in_brief(view, offer, text)
    # A pawn's letter gives its colour, and the warning sign says that it is of one's own side.
    yield words.brief_move(view, offer.legs, text, lambda capture: label(capture.pawn))
    for mark in (_listed, _counted, lambda _: ""):
        yield from _marked(view, offer.legs, text, mark)


def _in_brief(view: View, offer: Offer, text: Text) -> str:
    return words.brief_move(view, offer.legs, text, partial(words.victim, view, text, view.seat))


def _marked(view: View, legs: Sequence[Leg], text: Text, mark: Callable[[Leg], str]) -> list[str]:
    """Return a roomy and a tight wording, with a sign and a `mark` behind each pawn's captures."""
    parts = [
        words.brief_leg(view, leg, text) + (f" {words.HIT}{mark(leg)}" if leg.captures else "")
        for leg in legs
    ]
    return [", ".join(parts), " ".join(re.sub(f" ([+{words.HIT}])", r"\1", each) for each in parts)]


def _listed(leg: Leg) -> str:
    if len(leg.captures) > MOST_LISTED:
        return _counted(leg)
    return "/".join(map(label, captured_by([leg])))


def _counted(leg: Leg) -> str:
    return f"{COUNTED}{len(leg.captures)}"


def _width(said: str) -> int:
    return len(said.replace(words.AS_TEXT, ""))
