"""Say where one pawn may walk, given the pawns that stand in its way, and what it captures."""

from bot.engine.tokken.board import PAWNS, Path, Pawn, Place, Position, colour_of
from bot.engine.tokken.effects import Effect
from bot.engine.tokken.moves import Capture, Leg
from bot.engine.tokken.variant import Variant


class Walking:
    """The rules of movement that hold in a variant whichever card is played."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.board = variant.board

    def is_safe(self, position: Position, pawn: Pawn) -> bool:
        """Return whether the pawn can't be passed or captured on its start square."""
        return self.variant.safe_start and position[pawn] == self.board.entry(colour_of(pawn))

    def forward(self, position: Position, pawn: Pawn, steps: int) -> list[Path]:
        """Return the paths of exactly this many steps that the pawn's owner may take.

        There are two where it can either turn in or go round again, and the way home is first.
        """
        path = self.board.path_ahead(pawn, position[pawn], steps)
        fits = len(path) == steps and self._is_open(position, path)
        paths = [path] if fits and self._may_stop(position, path[-1]) else []
        if self.variant.laps and path and self.board.is_home(path[-1]):
            paths += self.round(position, pawn, steps)
        return paths

    def forward_up_to(self, position: Position, pawn: Pawn, most: int) -> list[Path]:
        """Return every path of `forward` for up to this many steps, each way's longest first."""
        board = self.board
        whole = board.path_ahead(pawn, position[pawn], most)
        ahead = self._until_blocked(position, whole)
        paths = [ahead[:steps] for steps in range(len(ahead), 0, -1)]
        if self.variant.fill_home:
            paths = [path for path in paths if self._may_stop(position, path[-1])]
        if self.variant.laps and whole and board.is_home(whole[-1]):
            past = self._until_blocked(position, board.path_round(position[pawn], most))
            to_gate = sum(map(board.is_on_track, whole))
            paths += (past[:steps] for steps in range(len(past), to_gate, -1))
        return paths

    def round(self, position: Position, pawn: Pawn, steps: int) -> list[Path]:
        """Return the path forward that stays on the track, if that is open."""
        path = self.board.path_round(position[pawn], steps)
        return [path] if path and self._is_open(position, path) else []

    def backward(self, position: Position, pawn: Pawn, steps: int) -> list[Path]:
        """Return the path backward, if that is open."""
        path = self.board.path_back(position[pawn], steps)
        return [path] if path and self._is_open(position, path) else []

    def leg(
        self, position: Position, effect: Effect, pawn: Pawn, path: Path, sweeps: bool = False
    ) -> Leg:
        """Return the leg along a path. It captures on its last square, or on all if it sweeps."""
        captures: tuple[Capture, ...] = ()
        for square in path if sweeps else (self.board.square_of(path[-1]),):
            if (victim := self.board.pawn_on(position, square)) is not None:
                captures += (Capture(victim, square),)
        return Leg(effect, pawn, position[pawn], path, captures)

    def _is_open(self, position: Position, path: Path) -> bool:
        return self._until_blocked(position, path) == path

    def _until_blocked(self, position: Position, path: Path) -> Path:
        """Cut a path short before a pawn that can't be passed: one at home, or a safe one."""
        board = self.board
        if not (self.variant.safe_start or (path and board.is_home(path[-1]))):
            return path
        for steps, square in enumerate(path):
            if board.is_home(square):
                if square in position:
                    return path[:steps]
            elif square % board.spacing == 0:
                pawn = board.pawn_on(position, square)
                if pawn is not None and self.is_safe(position, pawn):
                    return path[:steps]
        return path

    def _may_stop(self, position: Position, square: Place) -> bool:
        """Return whether a move may end here. Under `fill_home` it can't leave a gap at home."""
        if not (self.variant.fill_home and self.board.is_home(square)):
            return True
        return self.board.home_number(square) == PAWNS or square + 1 in position
