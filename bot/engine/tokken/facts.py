"""List what matters in a tryout: what happened to each pawn, and how it stands at the end."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from bot.engine.tokken.baselines import worth
from bot.engine.tokken.board import NEST, Pawn, Position, colour_of, pawns_of
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.normal import ALL_RANKS, reach
from bot.engine.tokken.deeds import Deed, deeds_of
from bot.engine.tokken.moves import position_after
from bot.engine.tokken.tryouts import Tryout
from bot.engine.tokken.view import View

# What things are worth, roughly in steps of a pawn.
WIN, HOME, ONLY_ENTRY, ENTRY, POISED, CARD, GAP, SAFE = 200, 40, 32, 20, 8, 7, 7, 6
RISK_ON_A_START, RISK_IN_REACH = 0.3, 0.12
"""A capture that is only possible counts for these shares of the pawn."""
CLOSE = 12
"""The most squares at which a pawn is close to its home."""

Held: TypeAlias = tuple[int, Rank]
"""A seat and one of its cards."""


class Fact(NamedTuple):
    """A deed and its worth. One that is about a whole seat has that seat's first pawn."""

    deed: Deed
    worth: float
    """To the pawn's owner."""
    cards: tuple[Held, ...] = ()
    """Those that did it."""


def facts_of(view: View, tryout: Tryout) -> Iterator[Fact]:
    yield from _moves(view, tryout)
    yield from _endings(view, tryout)
    position, board = tryout.state.position, view.variant.board
    for pawn, place in enumerate(position if tryout.state.winning_team is None else ()):
        if board.is_home(place):
            yield from _at_home(view, position, pawn)
        elif place != NEST:
            yield from _prospects(view, position, pawn)
            yield from _dangers(view, position, pawn)


def _moves(view: View, tryout: Tryout) -> Iterator[Fact]:
    board, position = view.variant.board, view.position
    for move in tryout.moves:
        cards = ((move.seat, move.card.rank),)
        for deed in deeds_of(board, move.legs):
            match deed.kind:
                case "home":
                    yield Fact(deed, HOME, cards)
                case "enters" if view.position[deed.pawn] == NEST:
                    own = (view.position[pawn] for pawn in pawns_of(colour_of(deed.pawn)))
                    yield Fact(
                        deed, ENTRY if any(map(board.is_on_track, own)) else ONLY_ENTRY, cards
                    )
                case "captured":
                    lost = worth(board, colour_of(deed.pawn), position[deed.pawn])
                    yield Fact(deed, -max(lost, ENTRY), cards)
                case "swap-gains" | "shortcut":
                    yield Fact(deed, deed.steps, cards)
                case "swap-delays" | "backs" | "round-again":
                    yield Fact(deed, -deed.steps, cards)
        position = position_after(position, move.legs)


def _endings(view: View, tryout: Tryout) -> Iterator[Fact]:
    """Yield who won, and who had no move and threw in their hand."""
    end = tryout.state
    if end.winning_team is not None:
        last = tryout.moves[-1]
        deed = Deed("wins", pawns_of(end.winning_team)[0], other=last.legs[-1].pawn)
        yield Fact(deed, WIN, ((last.seat, last.card.rank),))
    for seat, thrown in enumerate(end.discarded):
        if thrown:
            colour = view.referee.plays_for(end.position, seat)
            pawns = () if colour is None else pawns_of(colour)
            out = (pawn for pawn in pawns if view.variant.board.is_on_track(end.position[pawn]))
            is_ours = view.seat in view.variant.members(view.variant.team_of(seat))
            cards = tuple(dict.fromkeys((seat, card.rank) for card in thrown if is_ours))
            yield Fact(
                Deed("stuck", pawns_of(seat)[0], other=next(out, None)), -CARD * len(thrown), cards
            )


def _at_home(view: View, position: Position, pawn: Pawn) -> Iterator[Fact]:
    """Yield that a pawn shuts the others out of the free squares beyond it."""
    beyond = range(position[pawn] + 1, view.variant.board.home(colour_of(pawn)).stop)
    if beyond and beyond[0] not in position:
        gaps = sum(square not in position for square in beyond)
        yield Fact(Deed("blocks", pawn), -GAP * gaps)


def _prospects(view: View, position: Position, pawn: Pawn) -> Iterator[Fact]:
    board = view.variant.board
    to_gate = board.to_gate(pawn, position[pawn])
    if to_gate < CLOSE:
        yield Fact(Deed("near-home", pawn), POISED)
    elif any(to_gate + steps >= board.track for steps in reach(view.variant, ALL_RANKS)[1]):
        yield Fact(Deed("near-shortcut", pawn), POISED)


def _dangers(view: View, position: Position, pawn: Pawn) -> Iterator[Fact]:
    if view.referee.walking.is_safe(position, pawn):
        yield Fact(Deed("safe", pawn), SAFE)
        return
    board, team_of = view.variant.board, view.variant.team_of
    ahead, _ = reach(view.variant, ALL_RANKS)
    square = board.square_of(position[pawn])
    at_stake = worth(board, colour_of(pawn), position[pawn])
    for rival, place in enumerate(position):
        if team_of(colour_of(rival)) == team_of(colour_of(pawn)):
            continue
        if place == NEST and square == board.start(colour_of(rival)):
            yield Fact(Deed("on-start", pawn), -RISK_ON_A_START * at_stake)
        elif board.is_on_track(place):
            behind = (square - board.square_of(place)) % board.track
            paths = view.referee.walking.forward(position, rival, behind) if behind in ahead else ()
            if any(path[-1] == square for path in paths):
                yield Fact(Deed("in-reach", pawn, other=rival), -RISK_IN_REACH * at_stake)
