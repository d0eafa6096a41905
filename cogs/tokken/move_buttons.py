"""Build the buttons with which a player passes a card or makes a move."""

from collections.abc import Iterator
from math import ceil

from discord import ButtonStyle

from bot.engine.tokken import offers
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import colour_of, label
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Swap
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.offers import Menu, Offer
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.tables.seat_context import SeatContext
from cogs.tokken import words
from cogs.ui.pages.page import Button, Row, button_id, rows, signed

PHONE_LABEL = 34
"""About how many letters of a button a phone shows."""
MOST_ROWS = 7
ASKS_MORE = "…"


def move_rows(context: SeatContext[View], menu: Menu, selection: str) -> list[Row]:
    """Return a menu's buttons. Those that name a move have a row each, as far as there is room."""
    short = [_button(context, offer) for offer in menu.offers if not _names_a_move(offer)]
    wordy = [_button(context, offer) for offer in menu.offers if _names_a_move(offer)]
    per_row = ceil(len(wordy) / (MOST_ROWS - len(rows(short)))) or 1
    laid_out = [*rows(wordy, per_row), *rows(short)]
    if not selection:
        return laid_out
    back = _tap_id(context, offers.back(context.view, selection))
    return [*laid_out, *rows([Button(context.text("button-back"), back)])]


def _tap_id(context: SeatContext[View], selection: str) -> str:
    return button_id("card", context.id, context.decision, selection)


def _names_a_move(offer: Offer) -> bool:
    return isinstance(offer.action, Play) or offer.subject is None


def _button(context: SeatContext[View], offer: Offer) -> Button:
    view, text, style = context.view, context.text, ButtonStyle.primary
    tap_id = _tap_id(context, offer.selection)
    if isinstance(offer.action, Give):
        return Button(words.card_name(offer.action.card, text), tap_id, style)
    if not _names_a_move(offer):
        emoji = words.EMOJI[colour_of(offer.subject)] if isinstance(offer.subject, int) else None
        return Button(_subject_name(offer, text) + ASKS_MORE, tap_id, style, emoji)
    labels = [_labelled(offer, wording, text) for wording in _wordings(view, offer, text)]
    said = next((each for each in labels if _width(each) <= PHONE_LABEL), labels[-1])
    if any(words.hits_side(view, leg, view.seat) for leg in offer.legs):
        return Button(said, tap_id, ButtonStyle.secondary, "⚠️")
    if isinstance(offer.legs[0].effect, Swap):
        return Button(said, tap_id, style, words.EMOJI[colour_of(offer.legs[1].pawn)])
    return Button(said, tap_id, style)


def _subject_name(offer: Offer, text: Text) -> str:
    if isinstance(offer.subject, Card):
        return words.card_name(offer.subject, text)
    if isinstance(offer.subject, Rank):
        return words.rank_name(offer.subject, text)
    assert offer.subject is not None
    return label(offer.subject)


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
    steps = ", ".join(words.brief_leg(leg, text) for leg in offer.legs)
    captures = [leg for leg in offer.legs if leg.captures]
    if len(captures) == 1:
        yield words.with_capture(view, steps, captures[0], text, view.seat)
    # A pawn's letter gives its colour, and the warning sign says that it is of one's own side.
    taken = ", ".join(map(label, captured_by(captures)))
    if taken:
        yield text("move-captures", move=steps, other=taken)
    yield f"{steps} {words.HIT}{taken}" if taken else steps


def _width(said: str) -> int:
    return len(said.replace(words.AS_TEXT, ""))
