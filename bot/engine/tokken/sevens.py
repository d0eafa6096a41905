"""A quick way to the distinct outcomes of a 7. The rule itself is `Referee.splits`.

It leaves out the orders that make no difference, and builds no position that leads nowhere.
"""

from typing import TYPE_CHECKING, TypeAlias

from bot.engine.tokken.board import NEST, Pawn, Position
from bot.engine.tokken.moves import SEVEN, Part, land

if TYPE_CHECKING:
    from bot.engine.tokken.referee import Referee

Parts: TypeAlias = tuple[Part, ...]


def outcomes(referee: "Referee", position: Position, seat: int) -> dict[Position, Parts]:
    """Each position that a 7 can lead to, with one way to get there."""
    search = _Search(referee, seat)
    search.go_on(position, (), SEVEN)
    return search.found


class _Search:
    def __init__(self, referee: "Referee", seat: int) -> None:
        self._referee = referee
        self._seat = seat
        self._track = referee.board.track
        self.found: dict[Position, Parts] = {}

    def go_on(self, position: Position, played: Parts, left: int) -> None:
        """With whichever colour the seat plays for by now."""
        pawns = self._referee.yet_to_move(position, self._seat, played)
        for pawn in pawns:
            self._move(position, pawn, pawns, played, left)

    def _move(self, at: Position, pawn: Pawn, pawns: list[Pawn], played: Parts, left: int) -> None:
        """Every finish whose next part is this pawn's."""
        referee, track = self._referee, self._track
        parts, way = referee.parts[pawn], referee.way_ahead(at, pawn)
        if len(way) >= left and ((target := way[left - 1]) < track or referee.may_stop(at, target)):
            self.found[land(at, pawn, target)] = (*played, parts[target])
        way = way[: left - 1]
        # Steps can be left over only for another pawn, or at home for the next colour.
        if not way or (len(pawns) == 1 and way[-1] < track):
            return
        others = [other for other in pawns if other != pawn]
        for steps in range(len(way), 0, -1):
            target = way[steps - 1]
            if target < track:
                self._share(at, parts[target], others, played, left - steps)
            elif referee.may_stop(at, target):
                self.go_on(land(at, pawn, target), (*played, parts[target]), left - steps)

    def _share(self, at: Position, part: Part, pawns: list[Pawn], played: Parts, left: int) -> None:
        """Plays a part that ends on the track, and gives the steps left to each of the pawns."""
        (mover, target), track, after = part, self._track, None
        for pawn in pawns:
            place = at[pawn]
            # Far from this part, a pawn with a lower number has already been tried before it.
            if pawn < mover and place < track and SEVEN < (place - target) % track < track - SEVEN:
                continue
            after = after or land(at, mover, target)
            if after[pawn] != NEST:
                self._move(after, pawn, pawns, (*played, part), left)
