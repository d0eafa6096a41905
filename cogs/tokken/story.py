"""Tell the moves of a match, each under the name of whoever made it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot.engine.tokken.board import colour_of, label
from bot.engine.tokken.events import Dealt, Discarded, Event, Played
from bot.engine.tokken.moves import Capture, captured_by
from bot.engine.tokken.view import View
from bot.store.play.match import MadeBy
from bot.tables.seat_context import SeatContext
from cogs.tokken import own_hand, words
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Block, Button, button_id, lines, rows, small

ROOM = 1500
"""The characters that a story may take of a message's 4,000. Names and notices need the rest."""


class Happening(NamedTuple):
    event: Event
    age: int
    """How many entries the move log has gained since."""
    view: View
    """A view from that moment or later."""


class Story(NamedTuple):
    """The lines that fit in a message, and the happenings before them that don't."""

    lines: list[str]
    earlier: Sequence[Happening]


def view_suffices(view: View, entries: int) -> bool:
    """Return whether a view can tell this many of the latest entries of the move log.

    It can't if it has forgotten some, or if its seat has meanwhile sat out a hand that is over.
    """
    recent = [each.event for each in remembered(view) if each.age < entries]
    deals = (at for at, event in enumerate(recent) if isinstance(event, Dealt))
    over = recent[: max(deals, default=0)] if view.turn is not None or view.choosing else recent
    sat_out = any(isinstance(event, Discarded) and event.seat == view.seat for event in over)
    return len(recent) < len(view.events) and not sat_out


def remembered(view: View) -> list[Happening]:
    """Return the events that a view holds, oldest first."""
    return [Happening(*each, view) for each in zip(view.events, view.ages, strict=True)]


def since_decision(context: SeatContext[View]) -> list[Happening]:
    """Return all that has happened from the reader's last decision on."""
    recap = context.recap
    if views := recap.views():
        return [
            Happening(event, len(views) - number, view)
            for number, view in enumerate(views, 1)
            for event, age in zip(view.events, view.ages, strict=True)
            if age == 0
        ]
    known = remembered(context.view)
    return known if recap.length is None else [each for each in known if each.age < recap.length]


def last_round(context: SeatContext[View]) -> list[Happening]:
    """Return as many of the last events as there are seats."""
    return remembered(context.view)[-context.view.rules.seats :]


def news(context: SeatContext[View]) -> list[Happening]:
    """Return what a panel has to tell. A result tells at least the last round of moves."""
    if not context.is_over:
        return since_decision(context)
    return max(since_decision(context), last_round(context), key=len)


def fitted(context: SeatContext[View], happenings: Sequence[Happening]) -> Story:
    """Put as many of the last happenings into words as one message has room for."""
    told: list[str] = []
    room = ROOM
    for happening in reversed(happenings):
        line = _line(context, happening)
        if (room := room - len(line) - 1) < 0:
            break
        told.append(line)
    return Story(told[::-1], happenings[: len(happenings) - len(told)])


def parts(context: SeatContext[View]) -> Iterator[Story]:
    """Yield the reader's news in parts that each fit a message, the latest first."""
    story = Story([], news(context))
    while story.earlier:
        yield (story := fitted(context, story.earlier))


def tell(context: SeatContext[View], happenings: Sequence[Happening]) -> str:
    """Return the happenings in words. If the first don't fit, a line says where to find them."""
    return _worded(context, fitted(context, happenings))


def news_blocks(context: SeatContext[View]) -> list[Block]:
    """Return the reader's news for their panel, under a button for what doesn't fit."""
    story = fitted(context, news(context))
    return [*rows([earlier_button(context)] if story.earlier else []), _worded(context, story)]


def earlier_button(context: SeatContext[View]) -> Button:
    opens = button_id("moves", context.id)
    return Button(context.text("button-earlier-moves"), opens, ButtonStyle.primary)


def _worded(context: SeatContext[View], story: Story) -> str:
    if not story.earlier:
        return lines(*story.lines)
    hits = sum(_is_hit(context, each.event) for each in story.earlier)
    key = "story-earlier-hits-alone" if context.view.variant.is_alone else "story-earlier-hits"
    return lines(
        context.text("story-earlier"),
        f"{words.HIT} {context.text(key, count=hits)}" if hits else None,
        *story.lines,
    )


def _line(context: SeatContext[View], happening: Happening) -> str:
    """Return one happening in words, in small print unless it is a capture or hit the reader."""
    event, age, view = happening
    text = context.text
    name = f"{words.EMOJI[event.seat]} **{escaped(context.name_then(event.seat, age))}**"
    match event:
        case Dealt(_, size):
            return small(text("event-dealt", count=size))
        case Discarded(seat, cards):
            # The panel's foot explains the latest hands, where the reader is sure to look.
            is_at_foot = not context.is_over and view.deals >= context.view.deals - 1
            if seat == view.seat and not is_at_foot:
                return own_hand.earlier_discard(context, view, age, "discarded-earlier")
            key = "event-discarded-open" if cards else "event-discarded"
            return small(text(key, name=name, cards=words.cards_names(cards, text)))
        case Played():
            is_hit = _is_hit(context, event)
            move = words.move_naming(view, event.legs, text, partial(_victim, context, happening))
            keys = {
                None: "event-played",
                MadeBy.AUTO_PLAY: "event-auto-played",
                MadeBy.STAND_IN: "event-played-for",
            }
            said = text(
                keys[context.recap.made_by(age)],
                name=name,
                card=words.played_name(event.card, event.rank, text),
                move=f"**{move}**" if is_hit else move,
            )
            if is_hit:
                return f"{words.HIT} {said}"
            return said if captured_by(event.legs) else small(said)


def _victim(context: SeatContext[View], happening: Happening, capture: Capture) -> str:
    """Say whose pawn was captured, as its seat was held then, and how far it had come."""
    mover, owner, variant = happening.event.seat, colour_of(capture.pawn), happening.view.variant
    if owner == context.recap.seat and context.was_seated(happening.age):
        whose = "reader"
    elif owner == mover:
        whose = "mover"
    else:
        whose = "teammate" if variant.team_of(owner) == variant.team_of(mover) else "rival"
    text, board = context.text, variant.board
    name = escaped(context.name_then(owner, happening.age))
    pawn = text(f"captured-{whose}", pawn=label(capture.pawn), name=name)
    # Where the start is the gate, a pawn on it is about to go home, unless it has just come out.
    has_come_round = board.gate_is_start and variant.safe_start
    if capture.square == board.start(owner) and not has_come_round:
        return text("captured-at-start", pawn=pawn)
    return text(
        "captured-from-home", pawn=pawn, steps=board.to_gate(capture.pawn, capture.square) + 1
    )


def _is_hit(context: SeatContext[View], event: Event) -> bool:
    """Return whether a pawn of the reader's team was captured, or was moved by a rival."""
    reader, team_of = context.recap.seat, context.view.variant.team_of
    if reader is None or not isinstance(event, Played):
        return False
    pawns = captured_by(event.legs)
    if team_of(event.seat) != team_of(reader):
        pawns += [leg.pawn for leg in event.legs]
    return any(team_of(colour_of(pawn)) == team_of(reader) for pawn in pawns)
