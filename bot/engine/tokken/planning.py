"""Write down a move that is chosen ahead of its turn, and tell later whether it still holds."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Play, read_action, write_action
from bot.engine.tokken.board import NEST, Pawn, Position, colour_of, pawns_of
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Enter
from bot.engine.tokken.moves import Leg, captured_by
from bot.engine.tokken.view import View


class Change(StrEnum):
    """What became of the pawn that breaks a plan."""

    CAPTURED = "captured"
    MOVED = "moved"
    IN_THE_WAY = "in-the-way"
    NEW_VICTIM = "new-victim"
    ESCAPED = "escaped"
    OTHER = "other"
    """No one pawn is to blame."""


class PlannedMove(NamedTuple):
    """A play, with the position in which it was chosen. Together they fix all that it does."""

    play: Play
    position: Position

    def __str__(self) -> str:
        return f"{write_action(self.play)} @ {' '.join(map(str, self.position))}"

    @classmethod
    def read(cls, written: str) -> "PlannedMove":
        action, _, places = written.partition(" @ ")
        play = read_action(action)
        assert isinstance(play, Play)
        return cls(play, tuple(map(int, places.split())))

    def legs(self, view: View) -> tuple[Leg, ...]:
        """Return the move as the view's seat chose it."""
        return view._replace(position=self.position).move_of(self.play).legs


def write_plan(view: View, play: Play) -> str:
    """Return a plan as it is stored, or refuse a play that the seat couldn't make as things are."""
    is_held = play.card in view.hand and play.card.rank in (play.rank, Rank.JOKER)
    if not is_held or _legs_in(view.position, view, play) is None:
        raise IllegalError("illegal-move")
    return str(PlannedMove(play, view.position))


def why_broken(view: View, written: str) -> str | None:
    """Return what has broken a plan, such as `captured 3`, or `None` if it holds.

    It holds if the same pawns go from the same places to the same places, with the same captures.
    """
    return next((f"{why} {pawn}" for why, pawn in _changes(view, PlannedMove.read(written))), None)


def _changes(view: View, plan: PlannedMove) -> Iterator[tuple[Change, Pawn]]:
    now, chosen = view.position, plan.legs(view)
    changed = [pawn for pawn, place in enumerate(plan.position) if now[pawn] != place]
    for leg in chosen:
        if leg.pawn in changed:
            yield Change.CAPTURED if now[leg.pawn] == NEST else Change.MOVED, leg.pawn
    first = chosen[0]
    if (legs := _legs_in(now, view, plan.play)) is None:
        if isinstance(first.effect, Enter):  # Pawns leave their nest in order.
            earlier = range(pawns_of(colour_of(first.pawn)).start, first.pawn)
            yield from ((Change.CAPTURED, pawn) for pawn in earlier if now[pawn] == NEST)
        for pawn in changed:
            if _legs_in((*now[:pawn], NEST, *now[pawn + 1 :]), view, plan.play):
                yield Change.IN_THE_WAY, pawn
        yield Change.OTHER, first.pawn
        return
    meant, victims = captured_by(chosen), captured_by(legs)
    yield from ((Change.NEW_VICTIM, pawn) for pawn in victims if pawn not in meant)
    for pawn in meant:
        if pawn not in victims:
            yield Change.CAPTURED if now[pawn] == NEST else Change.ESCAPED, pawn


def _legs_in(position: Position, view: View, play: Play) -> tuple[Leg, ...] | None:
    assert view.seat is not None
    move = view.referee.find_move(position, view.seat, play.rank, play.parts)
    return move.legs if move else None
