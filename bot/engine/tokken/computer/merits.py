"""Find what can truly be said in a move's favour, by asking the referee."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from bot.engine.tokken.board import NEST, Pawn, Position, colour_of, label
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Backward, Swap
from bot.engine.tokken.moves import Move, captured_by, passes_gate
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


class Prospects:
    """Answers what a seat's cards, or its rivals', could do in a position."""

    def __init__(self, view: View, seat: int) -> None:
        self.variant, self.seat = view.variant, seat
        self.referee, self.board = view.referee, view.referee.board
        self.captures_with = cache(self._find_captures)

    def is_rival(self, pawn: Pawn) -> bool:
        return self.variant.team_of(colour_of(pawn)) != self.variant.team_of(self.seat)

    def comes_home(self, pawn: Pawn, before: Position, after: Position) -> bool:
        return self.board.is_home(after[pawn]) and not self.board.is_home(before[pawn])

    def gain(self, pawn: Pawn, before: Position, after: Position) -> int:
        """Return how many squares shorter the pawn's way to its gate is, if it is on the track."""
        places = before[pawn], after[pawn]
        if not all(map(self.board.is_on_track, places)):
            return 0
        return self.board.to_gate(pawn, places[0]) - self.board.to_gate(pawn, places[1])

    def takes_home(self, rank: Rank, pawn: Pawn, position: Position) -> bool:
        moves = self.referee.moves(position, self.seat, rank)
        return any(self.comes_home(pawn, position, move.position) for move in moves)

    def has_shortcut(self, rank: Rank, pawn: Pawn, position: Position) -> bool:
        """Return whether the card would back the pawn up onto its gate, or over it."""
        to_gate = partial(self.board.to_gate, pawn)
        return any(
            isinstance(leg.effect, Backward)
            and leg.pawn == pawn
            and to_gate(leg.target) < to_gate(leg.origin)
            for move in self.referee.moves(position, self.seat, rank)
            for leg in move.legs
        )

    def attackers(self, victim: Pawn, position: Position) -> set[Pawn]:
        """Return the pawns with which a rival could capture this one. They may be pushed."""
        variant = self.variant
        return {
            pawn
            for seat in range(variant.seats)
            if variant.team_of(seat) != variant.team_of(self.seat)
            for pawn, captured in self.captures_with(position, seat, Rank.JOKER)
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


class _MeritFinder(Prospects):
    def __init__(self, view: View, seat: int, move: Move, kept: Sequence[Rank]) -> None:
        super().__init__(view, seat)
        self.kept = kept
        self.before, self.after = view.position, move.position
        self.effect, self.legs = move.effect, move.legs
        moved = [leg.pawn for leg in self.legs if self.after[leg.pawn] != NEST]
        self.ours = [pawn for pawn in moved if not self.is_rival(pawn)]
        self.theirs = [pawn for pawn in moved if self.is_rival(pawn)]

    def merits(self) -> Iterator[Merit]:
        """Yield the move's merits, weightiest first."""
        if self.referee.plays_for(self.after, self.seat) is None:
            yield Merit("wins", {})
        yield from self._arrivals()
        yield from self._captures()
        yield from self._big_gains()
        yield from self._pushes()
        yield from self._setups()
        yield from self._entries()
        # A small gain is no reason for a move that costs the team a pawn or a lap.
        if not any(leg.captures or passes_gate(self.board, leg) for leg in self.legs):
            yield from self._escapes()
            yield from self._threats()
            yield from self._steps()

    def _arrivals(self) -> Iterator[Merit]:
        for pawn in self.ours:
            if self.comes_home(pawn, self.before, self.after):
                yield _merit("home", pawn)

    def _captures(self) -> Iterator[Merit]:
        for leg in self.legs:
            victims = list(filter(self.is_rival, captured_by([leg])))
            if len(victims) > 1:
                yield _merit("sweeps", leg.pawn, count=len(victims))
            elif victims:
                reason = "pushes-onto" if self.is_rival(leg.pawn) else "captures"
                yield _merit(reason, leg.pawn, other=label(victims[0]))

    def _pushes(self) -> Iterator[Merit]:
        for leg in self.legs:
            if self.is_rival(leg.pawn) and passes_gate(self.board, leg):
                yield _merit("pushes-past", leg.pawn)

    def _big_gains(self) -> Iterator[Merit]:
        """Yield the gains of a backward move or a swap, which can be most of a lap."""
        gains = {pawn: self._gain(pawn) for pawn in self.ours}
        if isinstance(self.effect, Backward):
            yield from (_merit("shortcut", pawn) for pawn, gain in gains.items() if gain > 0)
        if isinstance(self.effect, Swap):
            setbacks = {pawn: -self._gain(pawn) for pawn in self.theirs}
            for pawn, steps in sorted((gains | setbacks).items(), key=lambda pair: -pair[1]):
                if steps > 0:
                    reason = "swap-gains" if pawn in gains else "swap-delays"
                    yield _merit(reason, pawn, steps=steps)

    def _setups(self) -> Iterator[Merit]:
        """Yield what a card that is kept can do now, and couldn't before."""
        for pawn in self.ours:
            for rank in sorted(self.kept, key=lambda rank: rank is Rank.JOKER):
                if self._opens(partial(self.takes_home, rank, pawn)):
                    yield _merit("lines-up", pawn, rank=rank.value)
            for rank, _ in self.variant.ranks_with(Backward):
                if rank in self.kept and self._opens(partial(self.has_shortcut, rank, pawn)):
                    yield _merit("lines-up-shortcut", pawn, rank=rank.value)

    def _opens(self, is_possible: Callable[[Position], bool]) -> bool:
        return is_possible(self.after) and not is_possible(self.before)

    def _entries(self) -> Iterator[Merit]:
        return (_merit("enters", pawn) for pawn in self.ours if self.before[pawn] == NEST)

    def _escapes(self) -> Iterator[Merit]:
        for pawn in self.ours:
            if self.attackers(pawn, self.after):
                continue
            attackers = filter(self.is_rival, self.attackers(pawn, self.before))
            for attacker in sorted(attackers, key=self.before.__getitem__):
                if self.before[attacker] == NEST:
                    yield _merit("leaves-start", pawn, seat=colour_of(attacker))
                else:
                    yield _merit("escapes", pawn, other=label(attacker))

    def _threats(self) -> Iterator[Merit]:
        """Yield the captures that a card that is kept can newly make."""
        for rank in self.kept:
            for pawn, victim in self.captures_with(self.after, self.seat, rank):
                is_new = (pawn, victim) not in self.captures_with(self.before, self.seat, rank)
                if pawn in self.ours and self.is_rival(victim) and is_new:
                    yield _merit("threatens", pawn, other=label(victim), rank=rank.value)

    def _steps(self) -> Iterator[Merit]:
        for pawn in sorted(self.ours, key=self._gain, reverse=True):
            if self.board.is_home(self.before[pawn]):
                yield _merit("deeper", pawn)
            elif self._gain(pawn) > 0:
                yield _merit("advances", pawn, steps=self._gain(pawn))

    def _gain(self, pawn: Pawn) -> int:
        return self.gain(pawn, self.before, self.after)
