"""Build a player's private panel, which has everything needed to play."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.tokken import taps
from bot.engine.tokken.board import colour_of, label, pawns_of
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Swap
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.taps import Choice, Question, Step
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from bot.tables.seat_context import SeatContext
from cogs.tokken import words
from cogs.ui.pages.page import (
    BUTTONS_PER_ROW,
    Block,
    Button,
    Picture,
    button_id,
    lines,
    rows,
    sentences,
    signed,
)
from cogs.ui.pages.words import time_left

ONE_PER_ROW_UP_TO = 7
MOST_EVENTS = 8


def panel(context: SeatContext[View], selection: str) -> list[Block]:
    """Return the panel's blocks, after the taps in `selection` if the seat is to move."""
    view, text = context.view, context.text
    assert context.seat is not None
    story = words.story(context, words.since_own_turn(view)[-MOST_EVENTS:])
    if context.decision is None:
        cards = view.hand or view.discarded
        hand = [_hand(view, text, cards, (bool(view.hand),) * len(cards))] if cards else []
        return [board(context), story, *hand, lines(_exchange(context), _while_waiting(context))]
    step = taps.follow(view, selection)
    assert isinstance(step, Step)
    prompt = lines(_prompt(context, step), time_left(context, context.seat))
    if not selection:
        can_play = tuple(str(at) in step.choices for at in range(len(view.hand)))
        hand = [_hand(view, text, view.hand, can_play)]
        cards_row = rows(_card_buttons(context, can_play))
        said = lines(_last_hand(context), _exchange(context), prompt)
        return [board(context), story, *hand, said, *cards_row]
    # The hand is left out, so that a phone shows the marked board and the moves together.
    return [
        _marked_board(context, step, selection),
        prompt,
        *_move_buttons(context, step, selection),
    ]


def board(context: SeatContext[View], marks: tuple[Leg, ...] = ()) -> Picture:
    arguments = (context.view, context.names, context.text, marks)
    return Picture("board", words.board_alt(context), pictures.board, arguments)


def waiting_for(context: SeatContext[View]) -> str:
    """Return a line on who is to act, with their time left."""
    view, text = context.view, context.text
    if view.turn is not None:
        said = text("waiting-turn", name=words.player(context, view.turn))
        return lines(said, time_left(context, view.turn))
    names = text.listing(words.player(context, seat) for seat in view.choosing)
    said = text("waiting-exchange", names=names, count=len(view.choosing))
    return lines(said, time_left(context, *view.choosing))


def _marked_board(context: SeatContext[View], step: Step, selection: str) -> Picture:
    """Return the board with a step's choices marked, the card played and earlier legs moved."""
    assert context.seat is not None
    assert step.rank is not None
    begun = Played(context.seat, taps.card_of(context.view, selection), step.rank, ())
    view = context.view._replace(position=step.position, events=(begun,))
    marks = tuple(leg for choice in step.choices.values() for leg in choice.legs)
    return board(replace(context, view=view), marks)


def _hand(view: View, text: Text, cards: tuple[Card, ...], playable: tuple[bool, ...]) -> Picture:
    """Return the picture of the cards, in which one that is being passed stands out."""
    alt = text("alt-hand", cards=words.cards_names(cards, text))
    selected = cards.index(view.gave) if view.choosing and view.gave else None
    arguments = (view.rules, cards, text, playable, selected)
    return Picture("hand", alt, pictures.hand, arguments)


def _last_hand(context: SeatContext[View]) -> str | None:
    """Return why the seat sat out the last hand, while it chooses a card to pass."""
    view, text = context.view, context.text
    if not view.choosing or not view.discarded_before:
        return None
    return text("discarded-before", cards=words.cards_names(view.discarded_before, text))


def _exchange(context: SeatContext[View]) -> str | None:
    """Return what the seat passed, and what it got once everyone has chosen."""
    view, text = context.view, context.text
    if view.seat is None or view.gave is None:
        return None
    gave = words.card_name(view.gave, text)
    if view.got is None:
        partner = words.player(context, view.variant.partner_of(view.seat))
        return text("exchange-giving", card=gave, name=partner)
    return text("exchange-done", gave=gave, got=words.card_name(view.got, text))


def _while_waiting(context: SeatContext[View]) -> str:
    view, text = context.view, context.text
    if view.discarded:
        assert view.seat is not None
        colour = view.referee.plays_for(view.position, view.seat) or 0
        is_out = any(view.variant.board.is_on_track(view.position[p]) for p in pawns_of(colour))
        ranks = [*view.variant.entering_ranks, *([] if view.rules.no_jokers else [Rank.JOKER])]
        *others, last = (text("entering-card", rank=rank.value) for rank in ranks)
        why = (
            text("discarded-stuck")
            if is_out
            else text("discarded-none-out", cards=", ".join(others), last=last)
        )
        return lines(sentences(why, text("discarded-next")), waiting_for(context))
    return waiting_for(context)


def _prompt(context: SeatContext[View], step: Step) -> str:
    view, text = context.view, context.text
    assert view.seat is not None
    if step.question is Question.GIVE:
        partner = words.player(context, view.variant.partner_of(view.seat))
        return text("ask-give", name=partner, own=_colour(view.seat, text))
    colour = view.referee.plays_for(step.position, view.seat)
    assert colour is not None
    helping = (
        text("playing-for", name=words.player(context, colour)) if colour != view.seat else None
    )
    so_far = words.move_words(view, step.so_far, text)
    question = text(
        f"ask-{step.question}",
        own=_colour(colour, text),
        card=text("card-name", rank=step.rank.value) if step.rank else "",
        count=step.steps_left,
    )
    return sentences(helping, text("split-so-far", moves=so_far) if so_far else None, question)


def _colour(seat: int, text: Text) -> str:
    return f"{words.EMOJI[seat]} {text(f'seat-{seat}')}"


def _tap_id(context: SeatContext[View], selection: str) -> str:
    return button_id("card", context.id, context.decision, selection)


def _card_buttons(context: SeatContext[View], can_play: tuple[bool, ...]) -> list[Button]:
    return [
        Button(
            words.card_name(card, context.text),
            _tap_id(context, str(at)),
            ButtonStyle.primary if is_playable else ButtonStyle.secondary,
            disabled=not is_playable,
        )
        for at, (card, is_playable) in enumerate(zip(context.view.hand, can_play, strict=True))
    ]


def _move_buttons(context: SeatContext[View], step: Step, selection: str) -> list[Block]:
    buttons = [
        _choice_button(context, choice, _tap_id(context, taps.onward(selection, key)))
        for key, choice in step.choices.items()
    ]
    is_wordy = any(choice.subject is None for choice in step.choices.values())
    per_row = 1 if is_wordy and len(buttons) <= ONE_PER_ROW_UP_TO else BUTTONS_PER_ROW
    back = Button(context.text("button-back"), _tap_id(context, taps.back(selection)))
    return [*rows(buttons, per_row), *rows([back])]


def _choice_button(context: SeatContext[View], choice: Choice, tap_id: str) -> Button:
    view, text, style = context.view, context.text, ButtonStyle.primary
    if isinstance(choice.subject, Rank):
        return Button(words.rank_name(choice.subject, text), tap_id, style)
    if isinstance(choice.subject, int):
        return Button(label(choice.subject), tap_id, style, words.EMOJI[colour_of(choice.subject)])
    if isinstance(choice.legs[0].effect, Swap):
        own, other = choice.legs
        to_gate = view.variant.board.to_gate
        gain = to_gate(own.pawn, own.origin) - to_gate(own.pawn, own.target)
        steps = signed(gain)
        said = text("offer-swap", pawn=label(own.pawn), other=label(other.pawn), steps=steps)
        return Button(said, tap_id, style, words.EMOJI[colour_of(other.pawn)])
    said = words.move_words(view, choice.legs, text, is_offer=True)
    if any(words.hits_own_side(view, leg) for leg in choice.legs):
        return Button(said, tap_id, ButtonStyle.secondary, "⚠️")
    return Button(said, tap_id, style)
