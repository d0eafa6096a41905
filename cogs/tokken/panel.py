"""Build a player's private panel, which has everything needed to play."""

from functools import partial

from bot.engine.tokken.view import View
from bot.tables.seat_context import SeatContext
from cogs.tokken import own_hand, plan_panel, story, words
from cogs.tokken.move_picker import MovePicker, board_picture, hand_picture
from cogs.ui.pages.page import Block, Button, Picture, button_id, lines, rows, small
from cogs.ui.pages.words import time_left


def panel(context: SeatContext[View], selection: str) -> list[Block]:
    """Return the panel's blocks, after the taps in `selection` if the seat is to move."""
    if context.is_planning:
        return plan_panel.picker(context)
    if context.decision is None:
        return _while_waiting(context)
    assert context.seat is not None
    tap_id = partial(button_id, "card", context.id, context.decision)
    picker = MovePicker(context.view, context.names, context.text, selection, tap_id)
    prompt = lines(picker.prompt_words(), time_left(context, context.seat))
    if selection:
        return [*picker.pictures(), prompt, *picker.buttons()]
    return [
        _progress(context),
        *story.news_blocks(context),
        *picker.pictures(),
        lines(
            own_hand.last_hand(context),
            own_hand.exchange(context, context.view),
            plan_panel.state(context),
            plan_panel.too_late(context),
            prompt,
        ),
        *picker.buttons(),
        *(_auto_play_offer(context) if context.offers_auto_play and picker.is_forced else ()),
    ]


def board(context: SeatContext[View]) -> Picture:
    return board_picture(context.view, context.names, context.text)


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
    hand = [hand_picture(view, text, cards, (bool(view.hand),) * len(cards))] if cards else []
    said = lines(
        own_hand.last_hand(context),
        own_hand.exchange(context, view),
        own_hand.discard(context),
        waiting_for(context),
        plan_panel.state(context),
    )
    marked = board_picture(view, context.names, text, plan_panel.marks(context))
    news = story.news_blocks(context)
    return [_progress(context), *news, marked, *hand, said, *plan_panel.buttons(context)]


def _progress(context: SeatContext[View]) -> str:
    """Say how far a daily deal has got and, in its first hand, what it asks."""
    view, text = context.view, context.text
    if view.last_hand is None:
        return ""
    hand = text("deal-hand", number=view.deals, count=view.last_hand)
    return lines(f"**{hand}**", small(text("deal-about")) if view.deals == 1 else None)


def _auto_play_offer(context: SeatContext[View]) -> list[Block]:
    turn_on = button_id("auto-play", context.id, context.decision)
    button = Button(context.text("button-play-and-auto"), turn_on)
    return [small(context.text("auto-play-offer")), *rows([button])]
