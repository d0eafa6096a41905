"""Put cards, moves and positions into words."""

from collections.abc import Sequence
from typing import assert_never

from bot.engine.tokken.actions import Play
from bot.engine.tokken.board import NEST, Board, Place, colour_of, label, pawns_of
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.events import Dealt, Discarded, Event, Played
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.tables.seat_context import SeatContext
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import lines, sentences, small
from cogs.ui.pages.words import seat_name

EMOJI = "🔴🔵🟡🟢🟣⚪"
"""By seat."""
AS_TEXT = "\ufe0e"
"""Keeps a suit from becoming an emoji, which is black on black in a dark theme."""


def rank_name(rank: Rank, text: Text) -> str:
    return text("card-letter", rank=rank.value)


def card_name(card: Card, text: Text) -> str:
    return rank_name(card.rank, text) + (card.suit and card.suit + AS_TEXT)


def cards_names(cards: Sequence[Card], text: Text) -> str:
    return " ".join(card_name(card, text) for card in cards)


def player(context: SeatContext[View], seat: int) -> str:
    """Return the seat's name behind the emoji of its colour."""
    return f"{EMOJI[seat]} {seat_name(context, seat)}"


def move_words(view: View, legs: Sequence[Leg], text: Text, is_offer: bool = False) -> str:
    """Return a move in words. An offer also warns the seat against capturing its own side."""
    if legs and isinstance(legs[0].effect, Swap):
        return text("move-swap", pawn=label(legs[0].pawn), other=label(legs[1].pawn))
    return text.clauses(_leg_words(view, leg, text, is_offer) for leg in legs)


def play_words(view: View, play: Play, text: Text) -> str:
    """Return in words the move that a legal play by the view's seat would make."""
    assert view.seat is not None
    move = view.referee.find_move(view.position, view.seat, play.rank, play.parts)
    assert move is not None
    return move_words(view, move.legs, text)


def hits_own_side(view: View, leg: Leg) -> bool:
    """Return whether a leg captures a pawn of the team of the view's seat."""
    assert view.seat is not None
    team_of = view.variant.team_of
    return leg.captured is not None and team_of(colour_of(leg.captured)) == team_of(view.seat)


def story(context: SeatContext[View], events: Sequence[Event]) -> str:
    """Return the view's last few events in small print, each under the name of who did it."""
    ages = _ages(context.view)[len(context.view.events) - len(events) :]
    told = (_event_words(context, *each) for each in zip(events, ages, strict=True))
    return small(lines(*told))


def since_own_turn(view: View) -> Sequence[Event]:
    """Return the events from the seat's own last move on. Passing a card counts as a move."""

    def is_own(event: Event) -> bool:
        if isinstance(event, Dealt):
            return not view.choosing
        return isinstance(event, Played) and event.seat == view.seat

    own = (index for index, event in enumerate(view.events) if is_own(event))
    return view.events[max(own, default=0) :]


def board_alt(context: SeatContext[View]) -> str:
    """Return the board's alt text, which is enough to play from."""
    view, text = context.view, context.text
    board, viewer = view.variant.board, view.seat or 0
    seats = (
        text(
            "alt-seat",
            colour=text(f"seat-{seat}"),
            team=team_name(view.variant.team_of(seat), text),
            start=board.own_count(viewer, board.start(seat)),
            gate=board.own_count(viewer, board.gate(seat)),
            pawns=", ".join(
                f"{label(pawn)} {_place_words(board, viewer, view.position[pawn], text)}"
                for pawn in pawns_of(seat)
            ),
        )
        for seat in range(board.seats)
    )
    track = text("alt-track", last=board.track - 1, dealer=text(f"seat-{view.dealer}"))
    return sentences(track, *seats)


def team_name(team: int, text: Text) -> str:
    return text("team", letter="ABC"[team])


def _place_words(board: Board, viewer: int, place: Place, text: Text) -> str:
    if place == NEST:
        return text("alt-nest")
    if board.is_home(place):
        return text("alt-home", number=board.home_number(place))
    return str(board.own_count(viewer, place))


def _ages(view: View) -> list[int]:
    """Return, for each event, how many entries the move log has gained since."""
    ages, later = [], 0
    passed = view.rules.seats - len(view.choosing)
    for event in reversed(view.events):
        if isinstance(event, Dealt):
            later, passed = later + passed, view.rules.seats
        ages.append(later)
        # A discard is no entry of its own, but follows from the one before it.
        later += not isinstance(event, Discarded)
    return ages[::-1]


def _event_words(context: SeatContext[View], event: Event, age: int) -> str:
    text = context.text
    name = f"{EMOJI[event.seat]} **{escaped(context.name_then(event.seat, age))}**"
    match event:
        case Dealt(_, size):
            return text("event-dealt", count=size)
        case Discarded():
            return text("event-discarded", name=name)
        case Played(_, card, rank, legs):
            played = card_name(card, text)
            if rank is not card.rank:
                played = text("joker-as", rank=rank_name(rank, text))
            move = move_words(context.view, legs, text)
            return text("event-played", name=name, card=played, move=move)


def _leg_words(view: View, leg: Leg, text: Text, is_offer: bool) -> str:
    board, pawn = view.variant.board, label(leg.pawn)
    is_warning = is_offer and hits_own_side(view, leg)
    assert not isinstance(leg.effect, Swap)
    match leg.effect:
        case Enter():
            said = text("move-out", pawn=pawn)
        case Backward():
            said = text("move-back", pawn=pawn, steps=len(leg.path))
        case Forward() | Split():
            is_arrival = board.is_home(leg.target) and not board.is_home(leg.origin)
            key = "move-home" if is_arrival else "move-short" if is_warning else "move-forward"
            said = text(key, pawn=pawn, steps=len(leg.path))
        case _:
            assert_never(leg.effect)
    if leg.captured is None:
        return said
    whose = "own" if colour_of(leg.captured) == view.seat else "partner"
    key = f"move-captures-{whose}" if is_warning else "move-captures"
    return text(key, move=said, other=label(leg.captured))
