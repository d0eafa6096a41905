"""Put cards, players and moves into words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, assert_never

from bot.engine.tokken.actions import Play
from bot.engine.tokken.board import Pawn, colour_of, label
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.moves import Capture, Leg, captured_by, passes_gate
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.tokken.content import ROUND_AGAIN
from bot.tables.seat_context import SeatContext
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import signed

EMOJI = "🔴🔵🟡🟢🟣⚪"
"""By seat."""
HIT = "💥"
AS_TEXT = "\ufe0e"
"""Keeps a suit from becoming an emoji, which is black on black in a dark theme."""

VictimNamer: TypeAlias = Callable[[Capture], str]


def rank_name(rank: Rank, text: Text) -> str:
    return text("card-letter", rank=rank.value)


def card_name(card: Card, text: Text) -> str:
    return rank_name(card.rank, text) + (card.suit and card.suit + AS_TEXT)


def played_name(card: Card, rank: Rank, text: Text) -> str:
    """Name a card that is played as this rank, which only a joker can differ from."""
    if rank is card.rank:
        return card_name(card, text)
    return text("joker-as", rank=rank_name(rank, text))


def cards_names(cards: Sequence[Card], text: Text) -> str:
    return " ".join(card_name(card, text) for card in cards)


def player(context: SeatContext[View], seat: int) -> str:
    """Return the seat's name behind the emoji of its colour."""
    return named(context.names, seat)


def named(names: Sequence[str], seat: int) -> str:
    """Return one of the seats' names, in bold and escaped, behind the emoji of its colour."""
    return f"{EMOJI[seat]} **{escaped(names[seat])}**"


def move_words(view: View, legs: Sequence[Leg], text: Text, reader: int | None = None) -> str:
    """Return a move in words, which tell the seat `reader` of a capture on its own side."""
    return move_naming(view, legs, text, partial(victim, view, text, reader))


def move_naming(view: View, legs: Sequence[Leg], text: Text, name: VictimNamer) -> str:
    """Return a move in words, in which `name` says what each capture hit."""
    if legs and isinstance(legs[0].effect, Swap):
        return text("move-swap", pawn=label(legs[0].pawn), other=label(legs[1].pawn))
    return text.clauses(
        _with_captures(_leg_words(view, leg, text), leg, text, name) for leg in legs
    )


def brief_move(view: View, legs: Sequence[Leg], text: Text, name: VictimNamer) -> str:
    """Return a move that is no swap in few letters, with each capture behind its own pawn."""
    parts = [_with_captures(brief_leg(view, leg, text), leg, text, name) for leg in legs]
    return text.clauses(parts) if captured_by(legs) else ", ".join(parts)


def play_words(view: View, play: Play, text: Text) -> str:
    """Return in words the move that a legal play by the view's seat would make."""
    return move_words(view, view.move_of(play).legs, text)


def hits_side(view: View, leg: Leg, seat: int | None) -> bool:
    """Return whether a leg captures a pawn of a seat's team."""
    return any(is_on_side(view, capture.pawn, seat) for capture in leg.captures)


def is_on_side(view: View, pawn: Pawn, seat: int | None) -> bool:
    """Return whether a pawn is of a seat's team. A spectator has none."""
    team_of = view.variant.team_of
    return seat is not None and team_of(colour_of(pawn)) == team_of(seat)


def brief_leg(view: View, leg: Leg, text: Text) -> str:
    """Return a leg that is no swap in the fewest letters, without what it captures."""
    if isinstance(leg.effect, Enter):
        return text("move-out-short", pawn=label(leg.pawn))
    steps = -len(leg.path) if isinstance(leg.effect, Backward) else len(leg.path)
    way = ROUND_AGAIN if passes_gate(view.variant.board, leg) else ""
    return f"{label(leg.pawn)} {signed(steps)}{way}"


def victim(view: View, text: Text, reader: int | None, capture: Capture) -> str:
    """Name a captured pawn, and say whose it is if it is of the reader's side."""
    pawn = capture.pawn
    if not is_on_side(view, pawn, reader):
        return label(pawn)
    return text("victim-own" if colour_of(pawn) == reader else "victim-partner", pawn=label(pawn))


def _with_captures(said: str, leg: Leg, text: Text, name: VictimNamer) -> str:
    if not leg.captures:
        return said
    return text("move-captures", move=said, other=text.listing(map(name, leg.captures)))


def _leg_words(view: View, leg: Leg, text: Text) -> str:
    board, pawn = view.variant.board, label(leg.pawn)
    assert not isinstance(leg.effect, Swap)
    match leg.effect:
        case Enter():
            return text("move-out", pawn=pawn)
        case Backward():
            return text("move-back", pawn=pawn, steps=len(leg.path))
        case Forward() | Split():
            if passes_gate(board, leg):
                return text("move-past", pawn=pawn, steps=len(leg.path))
            is_arrival = board.is_home(leg.target) and not board.is_home(leg.origin)
            return text(
                "move-home" if is_arrival else "move-forward", pawn=pawn, steps=len(leg.path)
            )
    assert_never(leg.effect)
