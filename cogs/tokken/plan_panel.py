"""Build the parts of a panel with which a waiting player plans their next move."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.engine.errors import IllegalError
from bot.engine.tokken import taps
from bot.engine.tokken.actions import Play
from bot.engine.tokken.board import label
from bot.engine.tokken.moves import Leg, captured_by
from bot.engine.tokken.planning import PlannedMove, why_broken
from bot.engine.tokken.view import View
from bot.tables.seat_context import SeatContext
from cogs.tokken import story, words
from cogs.tokken.move_picker import MovePicker
from cogs.ui.pages.page import Block, Button, Row, button_id, digest, lines, rows, sentences, small


def picker(context: SeatContext[View]) -> list[Block]:
    """Return the taps of a move, for a plan. If the board has outdated them, they begin again."""
    view, text, draft = context.view, context.text, context.draft
    assert draft is not None
    is_outdated = draft.is_outdated or not isinstance(reached(view, draft.taps), taps.Prompt)
    selection = "" if is_outdated else draft.taps
    close = rows([Button(text("button-back"), button_id("close-plan", context.id))])
    if not _has_a_move(view):
        return [*story.news_blocks(context), lines(state(context), text("plan-no-move")), *close]
    choice = MovePicker(view, context.names, text, selection, partial(_tap_id, context), True)
    prompt = lines(
        None if selection else state(context),
        text("plan-outdated") if is_outdated else None,
        small(text("plan-about")),
        choice.prompt_words(),
    )
    blocks: list[Block] = [*choice.pictures(), prompt, *choice.buttons()]
    return blocks if selection else [*story.news_blocks(context), *blocks, *close]


def reached(view: View, selection: str) -> taps.Prompt | Play | None:
    """Return where a plan's taps lead, or `None` if the board no longer has that way."""
    try:
        node = taps.follow(view, selection)
    except IllegalError:
        return None
    assert isinstance(node, taps.Prompt | Play)
    return node


def seal(view: View, node: taps.Prompt | Play | None) -> str:
    """Return a digest of the move that a button plans, by which it can plan no other.

    The board moves on under a waiting player's buttons, so the same taps may come to mean more.
    """
    if not isinstance(node, Play):
        return ""
    legs = view.move_of(node).legs
    return digest(([(leg.pawn, leg.origin, leg.target) for leg in legs], captured_by(legs)))


def state(context: SeatContext[View]) -> str | None:
    """Say what the player's plan is, or what became of it."""
    view, text, plan = context.view, context.text, context.plan
    if plan is None:
        return None
    planned = PlannedMove.read(plan.move)
    card = words.played_name(planned.play.card, planned.play.rank, text)
    move = text.labelled(card, words.move_words(view, planned.legs(view), text, view.seat))
    if plan.played_as is not None:
        return text("plan-played", move=move)
    if plan.fault:
        return sentences(text("plan-broke", move=move), _reason(context, plan.fault, "past"))
    if fault := why_broken(view, plan.move):
        at_risk = sentences(text("plan-at-risk"), _reason(context, fault, "present"))
        return lines(text("plan-open", move=move), at_risk)
    return lines(text("plan-open", move=move), small(text("plan-open-about")))


def too_late(context: SeatContext[View]) -> str | None:
    """Warn a player whose turn came as they were planning that their taps now play."""
    return context.text("plan-too-late") if context.draft else None


def marks(context: SeatContext[View]) -> tuple[Leg, ...]:
    """Return the legs of a plan that holds, to mark on the board."""
    plan = context.plan
    if plan is None or not plan.is_open or why_broken(context.view, plan.move):
        return ()
    return context.view.move_of(PlannedMove.read(plan.move).play).legs


def buttons(context: SeatContext[View]) -> list[Row]:
    text, is_open = context.text, context.plan is not None and context.plan.is_open
    plan = Button(text("button-plan"), button_id("plan", context.id), ButtonStyle.primary)
    if is_open:
        plan = replace(plan, label=text("button-change-plan"), style=ButtonStyle.secondary)
    offered = [plan] if context.plannable is not None and _has_a_move(context.view) else []
    drop = Button(text("button-drop-plan"), button_id("drop-plan", context.id))
    return rows([*offered, drop] if is_open else offered)


def _tap_id(context: SeatContext[View], selection: str) -> str:
    sealed = seal(context.view, reached(context.view, selection))
    return button_id("plan-card", context.id, context.plannable, sealed, selection)


def _has_a_move(view: View) -> bool:
    assert view.seat is not None
    return any(view.referee.can_play(view.position, view.seat, card.rank) for card in view.hand)


def _reason(context: SeatContext[View], fault: str, tense: str) -> str:
    why, _, pawn = fault.partition(" ")
    return context.text(f"plan-why-{why}", pawn=label(int(pawn)) if pawn else "", tense=tense)
