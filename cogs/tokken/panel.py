"""Build a player's private panel, which has everything needed to play."""

from dataclasses import replace

from bot.engine.tokken import offers, taps
from bot.engine.tokken.cards import Card
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.offers import Menu
from bot.engine.tokken.taps import Question
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from bot.tables.seat_context import SeatContext
from cogs.tokken import own_hand, story, words
from cogs.tokken.board_alt import board_alt
from cogs.tokken.move_buttons import captures_in_full, move_rows
from cogs.ui.pages.page import Block, Button, Picture, button_id, lines, rows, sentences, small
from cogs.ui.pages.words import time_left


def panel(context: SeatContext[View], selection: str) -> list[Block]:
    """Return the panel's blocks, after the taps in `selection` if the seat is to move."""
    if context.decision is None:
        return _while_waiting(context)
    view, text = context.view, context.text
    assert context.seat is not None
    menu = offers.menu(view, selection)
    board = _marked_board(context, menu)
    prompt = lines(
        *captures_in_full(context, menu),
        _prompt(context, menu, selection),
        time_left(context, context.seat),
    )
    buttons = move_rows(context, menu, selection)
    if selection:
        # The hand is left out, so that a phone shows the marked board and the moves together.
        return [board, prompt, *buttons]
    can_play = tuple(
        bool(view.choosing) or view.referee.can_play(view.position, context.seat, card.rank)
        for card in view.hand
    )
    return [
        *story.news_blocks(context),
        board,
        _hand(view, text, view.hand, can_play),
        lines(own_hand.last_hand(context), own_hand.exchange(context, view), prompt),
        *buttons,
        *(_auto_play_offer(context) if context.offers_auto_play and _is_forced(menu) else ()),
    ]


def board(context: SeatContext[View], marks: tuple[Leg, ...] = ()) -> Picture:
    arguments = (context.view, context.names, context.text, marks)
    return Picture("board", board_alt(context.view, context.text), pictures.board, arguments)


def waiting_for(context: SeatContext[View]) -> str:
    """Return a line on who is to act, with their time left."""
    view, text = context.view, context.text
    if view.turn is not None:
        said = text("waiting-turn", name=words.player(context, view.turn))
        return lines(said, time_left(context, view.turn))
    names = text.listing(words.player(context, seat) for seat in view.choosing)
    said = text("waiting-exchange", names=names, count=len(view.choosing))
    return lines(said, time_left(context, *view.choosing))


def _while_waiting(context: SeatContext[View]) -> list[Block]:
    view, text = context.view, context.text
    cards = view.hand or view.discarded
    hand = [_hand(view, text, cards, (bool(view.hand),) * len(cards))] if cards else []
    said = lines(
        own_hand.last_hand(context),
        own_hand.exchange(context, view),
        own_hand.discard(view, text),
        waiting_for(context),
    )
    return [*story.news_blocks(context), board(context), *hand, said]


def _marked_board(context: SeatContext[View], menu: Menu) -> Picture:
    """Return the board with a menu's moves marked, and with the move so far once it has a card."""
    assert context.seat is not None
    view, step = context.view, menu.step
    if step.rank is not None:
        begun = Played(context.seat, taps.card_of(view, menu.selection), step.rank, ())
        view = view._replace(position=step.position, events=(*view.events, begun))
    marks = tuple(leg for offer in menu.offers for leg in offer.legs)
    return board(replace(context, view=view), marks)


def _hand(view: View, text: Text, cards: tuple[Card, ...], playable: tuple[bool, ...]) -> Picture:
    """Return the picture of the cards, in which one that is being passed stands out."""
    alt = text("alt-hand", cards=words.cards_names(cards, text))
    selected = cards.index(view.gave) if view.choosing and view.gave else None
    arguments = (view.rules, cards, text, playable, selected)
    return Picture("hand", alt, pictures.hand, arguments)


def _is_forced(menu: Menu) -> bool:
    return menu.step.question is Question.CARD and menu.is_whole and len(menu.offers) == 1


def _auto_play_offer(context: SeatContext[View]) -> list[Block]:
    turn_on = button_id("auto-play", context.id, context.decision)
    button = Button(context.text("button-play-and-auto"), turn_on)
    return [small(context.text("auto-play-offer")), *rows([button])]


def _prompt(context: SeatContext[View], menu: Menu, selection: str) -> str:
    view, text, step = context.view, context.text, menu.step
    assert view.seat is not None
    if step.question is Question.GIVE:
        partner = words.player(context, view.variant.partner_of(view.seat))
        return text("ask-give", name=partner, own=_colour(view.seat, text))
    colour = view.referee.plays_for(step.position, view.seat)
    assert colour is not None
    helping = (
        text("playing-for", name=words.player(context, colour)) if colour != view.seat else None
    )
    only_card = None
    if menu.selection and not selection:
        card = words.card_name(taps.card_of(view, menu.selection), text)
        only_card = text("only-card", card=card)
    so_far = words.move_words(view, step.so_far, text)
    question = text(
        f"ask-{_question(menu)}",
        own=_colour(colour, text),
        card=text("card-name", rank=step.rank.value) if step.rank else "",
        count=step.steps_left,
    )
    so_far_said = text("split-so-far", moves=so_far) if so_far else None
    return sentences(helping, only_card, so_far_said, question)


def _question(menu: Menu) -> str:
    """Name what a menu asks, which is not its step's question once the buttons make moves."""
    question = menu.step.question
    if question is not Question.CARD:
        leads_to_moves = question in (Question.RANK, Question.COLOUR, Question.FIRST_TO_SWAP)
        return Question.MOVE if menu.is_whole and leads_to_moves else question
    if menu.is_whole:
        return "only-move" if _is_forced(menu) else "whole-move"
    return "card-or-move" if any(offer.action for offer in menu.offers) else question


def _colour(seat: int, text: Text) -> str:
    return f"{words.EMOJI[seat]} {text(f'seat-{seat}')}"
