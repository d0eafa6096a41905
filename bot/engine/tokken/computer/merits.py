"""Find what can truly be said in a move's favour, by asking the referee."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from bot.engine.tokken.board import NEST, Pawn, Position, colour_of, label
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.deeds import Deed, deeds_of
from bot.engine.tokken.effects import Backward
from bot.engine.tokken.moves import Move, captured_by
from bot.engine.tokken.view import View

Details: TypeAlias = dict[str, str | int]

WORTH_PASSING = (
    *("wins", "home", "shortcut", "sweeps", "captures", "pushes-onto", "pushes-past"),
    *("swap-gains", "enters"),
)
"""The merits that can be a reason to pass a card, weightiest first."""


class Merit(NamedTuple):
    """One thing that a move achieves, as a hint's reason and the variables of its message."""

    reason: str
    details: Details


def best_merit(view: View, seat: int, move: Move, kept: Sequence[Rank]) -> Merit | None:
    """Return the weightiest merit of a move by `seat`, after which it holds the cards `kept`."""
    return next(_MeritFinder(view, seat, move, kept).merits(), None)


def best_use(view: View, seat: int, rank: Rank) -> Merit | None:
    """Return the weightiest thing worth passing a card for that `seat` could do with it now."""
    moves = view.referee.moves(view.position, seat, rank)
    merits = (best_merit(view, seat, move, kept=[]) for move in moves)
    uses = [merit for merit in merits if merit and merit.reason in WORTH_PASSING]
    return min(uses, key=lambda use: WORTH_PASSING.index(use.reason), default=None)


def _merit(reason: str, pawn: Pawn, **details: str | int) -> Merit:
    return Merit(reason, {"pawn": label(pawn), **details})


class _MeritFinder:
    def __init__(self, view: View, seat: int, move: Move, kept: Sequence[Rank]) -> None:
        self.variant, self.seat, self.kept = view.variant, seat, kept
        self.referee, self.board = view.referee, view.referee.board
        self._captures_with = cache(self._find_captures)
        self.before, self.after, self.legs = view.position, move.position, move.legs
        deeds = deeds_of(self.board, move.legs)
        self.deeds = sorted(deeds, key=lambda deed: (-deed.steps, self._is_rival(deed.pawn)))
        moved = (leg.pawn for leg in self.legs if self.after[leg.pawn] != NEST)
        self.ours = [pawn for pawn in moved if not self._is_rival(pawn)]

    def merits(self) -> Iterator[Merit]:
        """Yield the move's merits, weightiest first."""
        if self.referee.plays_for(self.after, self.seat) is None:
            yield Merit("wins", {})
        yield from self._told(ours=["home"])
        yield from self._captures()
        yield from self._told(ours=["shortcut", "swap-gains"], theirs=["swap-delays"])
        yield from (_merit("pushes-past", each.pawn) for each in self._done([], ["round-again"]))
        yield from self._setups()
        yield from self._told(ours=["enters"])
        # A small gain is no reason for a move that costs the team a pawn or a lap.
        if not any(deed.kind in ("captured", "round-again") for deed in self.deeds):
            yield from self._escapes()
            yield from self._threats()
            yield from self._told(ours=["advances", "deeper"])

    def _done(self, ours: Sequence[str], theirs: Sequence[str]) -> Iterator[Deed]:
        """Yield the deeds of these kinds, to the team's pawns and to its rivals', longest first."""
        for deed in self.deeds:
            kinds = theirs if self._is_rival(deed.pawn) else ours
            if deed.kind in kinds and self.after[deed.pawn] != NEST:
                yield deed

    def _told(self, ours: Sequence[str], theirs: Sequence[str] = ()) -> Iterator[Merit]:
        for kind, pawn, steps, _ in self._done(ours, theirs):
            yield _merit(kind, pawn, **({"steps": steps} if steps else {}))

    def _is_rival(self, pawn: Pawn) -> bool:
        return self.variant.team_of(colour_of(pawn)) != self.variant.team_of(self.seat)

    def _can_do(self, kind: str, rank: Rank, pawn: Pawn, position: Position) -> bool:
        """Return whether a card has a move with this kind of deed to the pawn."""
        moves = self.referee.moves(position, self.seat, rank)
        deeds = (deed for move in moves for deed in deeds_of(self.board, move.legs))
        return any((deed.kind, deed.pawn) == (kind, pawn) for deed in deeds)

    def _attackers(self, victim: Pawn, position: Position) -> set[Pawn]:
        """Return the pawns with which a rival could capture this one. They may be pushed."""
        variant = self.variant
        return {
            pawn
            for seat in range(variant.seats)
            if variant.team_of(seat) != variant.team_of(self.seat)
            for pawn, captured in self._captures_with(position, seat, Rank.JOKER)
            if captured == victim
        }

    def _find_captures(self, position: Position, seat: int, rank: Rank) -> list[tuple[Pawn, Pawn]]:
        """Return each pawn that the card can capture with, and its victim."""
        return [
            (leg.pawn, capture.pawn)
            for move in self.referee.moves(position, seat, rank)
            for leg in move.legs
            for capture in leg.captures
        ]

    def _captures(self) -> Iterator[Merit]:
        for leg in self.legs:
            victims = list(filter(self._is_rival, captured_by([leg])))
            if len(victims) > 1:
                yield _merit("sweeps", leg.pawn, count=len(victims))
            elif victims:
                reason = "pushes-onto" if self._is_rival(leg.pawn) else "captures"
                yield _merit(reason, leg.pawn, other=label(victims[0]))

    def _setups(self) -> Iterator[Merit]:
        """Yield what a card that is kept can do now, and couldn't before."""
        for pawn in self.ours:
            for rank in sorted(self.kept, key=lambda rank: rank is Rank.JOKER):
                if self._opens(partial(self._can_do, "home", rank, pawn)):
                    yield _merit("lines-up", pawn, rank=rank.value)
            for rank, _ in self.variant.ranks_with(Backward):
                if rank in self.kept and self._opens(partial(self._can_do, "shortcut", rank, pawn)):
                    yield _merit("lines-up-shortcut", pawn, rank=rank.value)

    def _opens(self, is_possible: Callable[[Position], bool]) -> bool:
        return is_possible(self.after) and not is_possible(self.before)

    def _escapes(self) -> Iterator[Merit]:
        for pawn in self.ours:
            if self._attackers(pawn, self.after):
                continue
            attackers = filter(self._is_rival, self._attackers(pawn, self.before))
            for attacker in sorted(attackers, key=self.before.__getitem__):
                if self.before[attacker] == NEST:
                    yield _merit("leaves-start", pawn, seat=colour_of(attacker))
                else:
                    yield _merit("escapes", pawn, other=label(attacker))

    def _threats(self) -> Iterator[Merit]:
        """Yield the captures that a card that is kept can newly make."""
        for rank in self.kept:
            for pawn, victim in self._captures_with(self.after, self.seat, rank):
                is_new = (pawn, victim) not in self._captures_with(self.before, self.seat, rank)
                if pawn in self.ours and self._is_rival(victim) and is_new:
                    yield _merit("threatens", pawn, other=label(victim), rank=rank.value)
