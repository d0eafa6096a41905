"""Work out the legal moves of a card, from the effects that the variant gives it."""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias, assert_never

from bot.engine.tokken.board import NEST, PAWNS, Path, Pawn, Place, Position, colour_of, pawns_of
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.moves import Leg, Move, Part, position_after, steps_taken
from bot.engine.tokken.variant import Variant

Legs: TypeAlias = tuple[Leg, ...]


class Referee:
    """A referee says which moves are legal in one variant. It keeps no state.

    >>> from bot.engine.tokken.notation import read_position
    >>> from bot.engine.tokken.rules import Rules
    >>> position = read_position("0,n,n,n/n,n,n,n/n,n,n,n/n,n,n,n")
    >>> (move,) = Referee(Rules().variant).moves(position, 0, Rank.FOUR)
    >>> move.legs
    (Leg(effect=Backward(steps=4), pawn=0, origin=0, path=(63, 62, 61, 60), captured=None),)
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.board = variant.board

    def opening(self) -> Position:
        """Return the position in which a match begins."""
        in_nest = PAWNS - self.variant.pawns_home_at_start
        return tuple(
            place
            for colour in range(self.variant.seats)
            for place in (*[NEST] * in_nest, *self.board.home(colour)[in_nest:])
        )

    def plays_for(self, position: Position, seat: int) -> int | None:
        """Return the colour that the seat moves: its own, else the next unfinished teammate's.

        Once the whole team is home, there is none.
        """
        colour = seat
        while self.board.is_all_home(position, colour):
            colour = self.variant.partner_of(colour)
            if colour == seat:
                return None
        return colour

    def winning_team(self, position: Position) -> int | None:
        teams = range(self.variant.team_count)
        return next((team for team in teams if self.plays_for(position, team) is None), None)

    def moves(self, position: Position, seat: int, rank: Rank) -> list[Move]:
        """Return every move of a card. Splits that end alike are listed once."""
        colour = self.plays_for(position, seat)
        if colour is None:
            return []
        moves = {}
        for played_as, effect in self.variant.ways_to_play[rank]:
            for legs in self._uses(position, seat, colour, effect):
                after = position_after(position, legs)
                moves[played_as, after] = Move(played_as, legs, after)
        return list(moves.values())

    def can_play(self, position: Position, seat: int, rank: Rank) -> bool:
        colour = self.plays_for(position, seat)
        if colour is not None:
            for _, effect in self.variant.ways_to_play[rank]:
                if any(self._uses(position, seat, colour, effect)):
                    return True
        return False

    def find_move(
        self, position: Position, seat: int, rank: Rank, parts: tuple[Part, ...]
    ) -> Move | None:
        """Return the move that a player's parts describe, or `None` if it is illegal."""
        colour = self.plays_for(position, seat)
        if colour is None or rank is Rank.JOKER:
            return None
        asked = list(parts)
        for effect in self.variant.effects[rank]:
            if isinstance(effect, Split):
                candidates = self._split_by_parts(position, seat, effect, parts)
            else:
                candidates = self._uses(position, seat, colour, effect)
            for legs in candidates:
                if [(leg.pawn, leg.path[-1]) for leg in legs] == asked:
                    return Move(rank, legs, position_after(position, legs))
        return None

    def forward_path(self, position: Position, pawn: Pawn, steps: int) -> Path | None:
        """Return the path of exactly this many steps forward, if the pawn may take it."""
        path = self.board.path_ahead(pawn, position[pawn], steps)
        is_open = len(path) == steps and self._until_blocked(position, path) == path
        return path if is_open and self._may_stop(position, path[-1]) else None

    def splits(
        self,
        position: Position,
        seat: int,
        split: Split,
        played: Legs = (),
        every_order: bool = True,
    ) -> Iterator[Legs]:
        """Yield each way to finish a split, from the position after the legs `played`.

        Without `every_order`, most orders that make no difference are left out.
        """
        pawns = self._yet_to_move(position, seat, played)
        left = split.steps - steps_taken(played)
        return self._splits(position, seat, split, played, pawns, left, every_order)

    def next_legs(self, position: Position, seat: int, split: Split, played: Legs) -> Iterator[Leg]:
        """Yield each leg after which a split, begun with the legs `played`, can be finished."""
        left = split.steps - steps_taken(played)
        for pawn in self._yet_to_move(position, seat, played):
            for steps in range(1, left + 1):
                if path := self.forward_path(position, pawn, steps):
                    leg = _landing(position, split, pawn, path)
                    after = position_after(position, [leg])
                    if steps == left or any(self.splits(after, seat, split, (*played, leg))):
                        yield leg

    def _uses(self, position: Position, seat: int, colour: int, effect: Effect) -> Iterator[Legs]:
        """Return the legal uses of one effect, by a seat that plays for `colour`."""
        match effect:
            case Forward():
                return self._forward(position, colour, effect)
            case Enter():
                return self._enter(position, colour, effect)
            case Backward():
                return self._backward(position, colour, effect)
            case Split():
                return self.splits(position, seat, effect, every_order=False)
            case Swap():
                return self._swap(position, colour, effect)
        assert_never(effect)

    def _forward(self, position: Position, colour: int, effect: Forward) -> Iterator[Legs]:
        for pawn in pawns_of(colour):
            if position[pawn] != NEST and (path := self.forward_path(position, pawn, effect.steps)):
                yield (_landing(position, effect, pawn, path),)

    def _enter(self, position: Position, colour: int, effect: Enter) -> Iterator[Legs]:
        pawns, start = pawns_of(colour), self.board.start(colour)
        places = position[pawns.start : pawns.stop]
        if NEST in places and start not in places:
            yield (_landing(position, effect, pawns[places.index(NEST)], (start,)),)

    def _backward(self, position: Position, colour: int, effect: Backward) -> Iterator[Legs]:
        for pawn in pawns_of(colour):
            path = self.board.path_back(position[pawn], effect.steps)
            if path and self._until_blocked(position, path) == path:
                yield (_landing(position, effect, pawn, path),)

    def _swap(self, position: Position, colour: int, effect: Swap) -> Iterator[Legs]:
        pawns = [
            (pawn, place)
            for pawn, place in enumerate(position)
            if self.board.is_on_track(place) and not self._is_safe(position, pawn)
        ]
        for (first, here), (second, there) in combinations(pawns, 2):
            colours = {colour_of(first), colour_of(second)}
            if len(colours) == 2 and (colour in colours or not effect.needs_own):
                yield Leg(effect, first, here, (there,)), Leg(effect, second, there, (here,))

    def _splits(
        self,
        position: Position,
        seat: int,
        split: Split,
        played: Legs,
        pawns: list[Pawn],
        left: int,
        every_order: bool,
    ) -> Iterator[Legs]:
        """Yield each way in which these pawns, or the next colour's, can take the steps left."""
        for pawn in pawns:
            if played and not every_order and self._could_go_first(position, pawn, played[-1]):
                continue
            longest = self._open_path(position, pawn, left)
            others = [each for each in pawns if each != pawn]
            for steps in range(len(longest), 0, -1):
                target = longest[steps - 1]
                is_home = self.board.is_home(target)
                # Steps left over need another pawn, or the next colour once this one is home.
                if not (steps == left or others or is_home):
                    continue
                if is_home and not self._may_stop(position, target):
                    continue
                legs = (*played, _landing(position, split, pawn, longest[:steps]))
                if steps == left:
                    yield legs
                    continue
                after = position_after(position, legs[-1:])
                rest = self._yet_to_move(after, seat, legs) if is_home else others
                yield from self._splits(after, seat, split, legs, rest, left - steps, every_order)

    def _split_by_parts(
        self, position: Position, seat: int, split: Split, parts: tuple[Part, ...]
    ) -> Iterator[Legs]:
        """Yield the split that has these parts, if it is legal, without listing the others."""
        played: Legs = ()
        for pawn, target in parts:
            if pawn not in self._yet_to_move(position, seat, played):
                return
            path = self._open_path(position, pawn, split.steps - steps_taken(played))
            if target not in path or not self._may_stop(position, target):
                return
            leg = _landing(position, split, pawn, path[: path.index(target) + 1])
            position, played = position_after(position, [leg]), (*played, leg)
        if steps_taken(played) == split.steps:
            yield played

    def _yet_to_move(self, position: Position, seat: int, played: Legs) -> list[Pawn]:
        """Return the pawns that the next leg of a split may go to."""
        colour = self.plays_for(position, seat)
        if colour is None:
            return []
        moved = [leg.pawn for leg in played]
        return [pawn for pawn in pawns_of(colour) if position[pawn] != NEST and pawn not in moved]

    def _could_go_first(self, position: Position, pawn: Pawn, last: Leg) -> bool:
        """Return whether `splits` has tried the pawn before the last leg, to the same result.

        It tries low numbers first, and two pawns that are far apart can't affect each other.
        """
        assert isinstance(last.effect, Split)
        board, place, reach = self.board, position[pawn], last.effect.steps
        if pawn > last.pawn or board.is_home(place) or board.is_home(last.target):
            return False
        return reach < (place - last.target) % board.track < board.track - reach

    def _open_path(self, position: Position, pawn: Pawn, steps: int) -> Path:
        """Return the pawn's path for up to this many steps forward, as far as it is open."""
        return self._until_blocked(position, self.board.path_ahead(pawn, position[pawn], steps))

    def _until_blocked(self, position: Position, path: Path) -> Path:
        """Cut a path short before a pawn that can't be passed: one at home, or a safe one."""
        if self.variant.safe_start:
            obstacles = path
        elif path and self.board.is_home(path[-1]):
            obstacles = path[-self.board.home_number(path[-1]) :]
        else:
            return path
        for square in obstacles:
            if square in position and (
                self.board.is_home(square) or self._is_safe(position, position.index(square))
            ):
                return path[: path.index(square)]
        return path

    def _may_stop(self, position: Position, square: Place) -> bool:
        """Return whether a move may end here. Under `fill_home` it can't leave a gap at home."""
        if not (self.variant.fill_home and self.board.is_home(square)):
            return True
        return self.board.home_number(square) == PAWNS or square + 1 in position

    def _is_safe(self, position: Position, pawn: Pawn) -> bool:
        return self.variant.safe_start and position[pawn] == self.board.start(colour_of(pawn))


def _landing(position: Position, effect: Effect, pawn: Pawn, path: Path) -> Leg:
    """Return the leg along a path, which captures any pawn on its last square."""
    captured = position.index(path[-1]) if path[-1] in position else None
    return Leg(effect, pawn, position[pawn], path, captured)
