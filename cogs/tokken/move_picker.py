"""Build what a player chooses a move with: the marked board, the hand, a question and buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from bot.engine.tokken import offers, taps
from bot.engine.tokken.cards import Card
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.offers import MoveMenu
from bot.engine.tokken.taps import Question
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from bot.render.tokken.content import as_drawn
from cogs.tokken import words
from cogs.tokken.board_alt import board_alt
from cogs.tokken.move_buttons import captures_in_full, move_rows
from cogs.ui.pages.page import Picture, Row, lines, sentences


@dataclass(frozen=True)
class MovePicker:
    """Build the parts of a panel for a seat that is partway through a decision.

    It needs no table, so a match's panel and a practice panel are both laid out from it.
    """

    view: View
    names: tuple[str, ...]
    text: Text
    selection: str
    """The taps so far, which must not yet be a whole move."""
    tap_id: Callable[[str], str]
    """Gives the id of the button that carries a selection."""
    is_plan: bool = False

    @cached_property
    def menu(self) -> MoveMenu:
        return offers.menu(self.view, self.selection)

    @property
    def is_forced(self) -> bool:
        """Whether the turn has only one move."""
        menu = self.menu
        return menu.prompt.question is Question.CARD and menu.is_whole and len(menu.offers) == 1

    def pictures(self) -> list[Picture]:
        """Return the board with the moves on offer marked, and the hand until the first tap.

        The hand then goes, so that a phone shows the marked board and the moves together.
        """
        hand = [] if self.selection else [hand_to_choose_from(self.view, self.text)]
        return [self._board(), *hand]

    def prompt_words(self) -> str:
        """Return what the buttons ask, under the captures that they have no room to name."""
        return lines(*captures_in_full(self.view, self.menu, self.text), self._request())

    def buttons(self) -> list[Row]:
        return move_rows(self.view, self.menu, self.selection, self.text, self.tap_id)

    @property
    def _seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    def _board(self) -> Picture:
        view, menu, prompt = self.view, self.menu, self.menu.prompt
        if prompt.rank is not None:
            begun = Played(self._seat, taps.card_of(view, menu.selection), prompt.rank, ())
            view = view._replace(position=prompt.position, events=(*view.events, begun))
        marks = tuple(leg for offer in menu.offers for leg in offer.legs)
        return board_picture(view, self.names, self.text, marks)

    def _request(self) -> str:
        view, text, menu, prompt = self.view, self.text, self.menu, self.menu.prompt
        if prompt.question is Question.GIVE:
            partner = words.named(self.names, view.variant.partner_of(self._seat))
            return text("ask-give", name=partner, own=_colour(self._seat, text))
        colour = view.referee.plays_for(prompt.position, self._seat)
        assert colour is not None
        helping = only_card = None
        if colour != self._seat:
            helping = text("playing-for", name=words.named(self.names, colour))
        if menu.selection and not self.selection:
            card = words.card_name(taps.card_of(view, menu.selection), text)
            only_card = text("only-card", card=card)
        so_far = words.move_words(view, prompt.so_far, text)
        question = text(
            f"ask-{self._question()}",
            own=_colour(colour, text),
            card=text("card-name", rank=prompt.rank.value) if prompt.rank else "",
            count=prompt.steps_left,
        )
        so_far_said = text("split-so-far", moves=so_far) if so_far else None
        return sentences(helping, only_card, so_far_said, question)

    def _question(self) -> str:
        """Name what the menu asks. Once the buttons make moves, that is not the prompt's own."""
        menu, question = self.menu, self.menu.prompt.question
        if question is not Question.CARD:
            leads_to_moves = question in (Question.RANK, Question.COLOUR, Question.FIRST_TO_SWAP)
            return Question.MOVE if menu.is_whole and leads_to_moves else question
        if menu.is_whole:
            asked = "only-move" if self.is_forced else "whole-move"
        else:
            asked = "card-or-move" if any(offer.action for offer in menu.offers) else question
        return f"plan-{asked}" if self.is_plan else asked


def board_picture(
    view: View, names: tuple[str, ...], text: Text, marks: tuple[Leg, ...] = ()
) -> Picture:
    """Return the picture of the board as the view's seat sees it, with these legs marked."""
    arguments = (as_drawn(view), names, text, marks)
    return Picture("board", board_alt(view, text), pictures.board, arguments)


def hand_picture(
    view: View, text: Text, cards: tuple[Card, ...], playable: tuple[bool, ...]
) -> Picture:
    """Return the picture of the cards, in which one that is being passed stands out."""
    alt = text("alt-hand", cards=words.cards_names(cards, text))
    selected = cards.index(view.gave) if view.choosing and view.gave else None
    arguments = (view.rules, cards, text, playable, selected)
    return Picture("hand", alt, pictures.hand, arguments)


def hand_to_choose_from(view: View, text: Text) -> Picture:
    """Return the picture of the hand, in which the cards that have no move are greyed."""
    assert view.seat is not None
    can_play = tuple(
        bool(view.choosing) or view.referee.can_play(view.position, view.seat, card.rank)
        for card in view.hand
    )
    return hand_picture(view, text, view.hand, can_play)


def _colour(seat: int, text: Text) -> str:
    return f"{words.EMOJI[seat]} {text(f'seat-{seat}')}"
