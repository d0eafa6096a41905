"""Name what a move does to each pawn. Hints and reviews both give their reasons in these terms."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.engine.tokken.board import NEST, Board, Pawn
from bot.engine.tokken.effects import Backward, Swap
from bot.engine.tokken.moves import Leg, passes_gate


class Deed(NamedTuple):
    kind: str
    pawn: Pawn
    steps: int = 0
    """How many squares that puts the pawn nearer home, or further from it."""
    other: Pawn | None = None
    """The pawn that captures it."""


def deeds_of(board: Board, legs: Iterable[Leg]) -> Iterator[Deed]:
    """Yield what each leg does to its own pawn, and to those that it captures."""
    for leg in legs:
        yield _deed(board, leg)
        yield from (Deed("captured", each.pawn, other=leg.pawn) for each in leg.captures)


def _deed(board: Board, leg: Leg) -> Deed:
    pawn = leg.pawn
    if leg.origin == NEST:
        return Deed("enters", pawn)
    if board.is_home(leg.target):
        return Deed("deeper" if board.is_home(leg.origin) else "home", pawn)
    gain = board.to_gate(pawn, leg.origin) - board.to_gate(pawn, leg.target)
    if isinstance(leg.effect, Swap):
        return Deed("swap-gains" if gain > 0 else "swap-delays", pawn, abs(gain))
    if isinstance(leg.effect, Backward):
        return Deed("shortcut" if gain > 0 else "backs", pawn, abs(gain))
    return Deed("round-again" if passes_gate(board, leg) else "advances", pawn, abs(gain))
