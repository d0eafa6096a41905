"""Work out the legal moves of a card, from the effects that the variant gives it."""

from collections.abc import Container, Iterator
from itertools import combinations
from typing import TypeAlias, assert_never

from bot.engine.tokken.board import NEST, PAWNS, Pawn, Position, colour_of, pawns_of
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.moves import Leg, Move, Part, position_after, steps_taken
from bot.engine.tokken.variant import Variant
from bot.engine.tokken.walking import Walking

Legs: TypeAlias = tuple[Leg, ...]


class Referee:
    """A referee says which moves are legal in one variant. It keeps no state.

    >>> from bot.engine.tokken.notation import read_position
    >>> from bot.engine.tokken.rules import Rules
    >>> position = read_position("0,n,n,n/n,n,n,n/n,n,n,n/n,n,n,n")
    >>> (move,) = Referee(Rules().variant).moves(position, 0, Rank.FOUR)
    >>> move.legs
    (Leg(effect=Backward(steps=4), pawn=0, origin=0, path=(63, 62, 61, 60), captures=()),)
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.board = variant.board
        self.walking = Walking(variant)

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
        pawns = self._yet_to_move(position, seat, split, played)
        left = split.steps - steps_taken(played)
        return self._splits(position, seat, split, played, pawns, left, every_order)

    def next_legs(self, position: Position, seat: int, split: Split, played: Legs) -> Iterator[Leg]:
        """Yield each leg after which a split, begun with the legs `played`, can be finished."""
        left = split.steps - steps_taken(played)
        for pawn in self._yet_to_move(position, seat, split, played):
            for path in sorted(self.walking.forward_up_to(position, pawn, left), key=len):
                leg = self.walking.leg(position, split, pawn, path, split.sweeps)
                after = position_after(position, [leg])
                if len(path) == left or any(self.splits(after, seat, split, (*played, leg))):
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
        walking = self.walking
        for pawn in pawns_of(colour):
            if position[pawn] != NEST:
                for path in walking.forward(position, pawn, effect.steps):
                    yield (walking.leg(position, effect, pawn, path, effect.sweeps),)
        if effect.moves_any:
            yield from self._forward_others(position, colour, effect)

    def _forward_others(self, position: Position, colour: int, effect: Forward) -> Iterator[Legs]:
        """Yield the moves of other colours' pawns. Only a teammate's can turn in."""
        walking, team_of = self.walking, self.variant.team_of
        for pawn in self._exposed(position):
            if colour_of(pawn) != colour:
                is_teammate = team_of(colour_of(pawn)) == team_of(colour)
                paths = walking.forward if is_teammate else walking.round
                for path in paths(position, pawn, effect.steps):
                    yield (walking.leg(position, effect, pawn, path, effect.sweeps),)

    def _enter(self, position: Position, colour: int, effect: Enter) -> Iterator[Legs]:
        pawns, entry = pawns_of(colour), self.board.entry(colour)
        places = position[pawns.start : pawns.stop]
        if NEST in places and entry not in places and self.board.start(colour) not in places:
            yield (self.walking.leg(position, effect, pawns[places.index(NEST)], (entry,)),)

    def _backward(self, position: Position, colour: int, effect: Backward) -> Iterator[Legs]:
        for pawn in pawns_of(colour):
            for path in self.walking.backward(position, pawn, effect.steps):
                yield (self.walking.leg(position, effect, pawn, path),)

    def _swap(self, position: Position, colour: int, effect: Swap) -> Iterator[Legs]:
        square_of = self.board.square_of
        pawns = self._exposed(position, freed=pawns_of(colour) if effect.frees_own else ())
        for first, second in combinations(pawns, 2):
            colours = {colour_of(first), colour_of(second)}
            if len(colours) == 2 and (colour in colours or not effect.needs_own):
                here, there = position[first], position[second]
                yield (
                    Leg(effect, first, here, (square_of(there),)),
                    Leg(effect, second, there, (square_of(here),)),
                )

    def _exposed(self, position: Position, freed: Container[Pawn] = ()) -> list[Pawn]:
        """Return the pawns on the track that are not safe, or are among those `freed`."""
        return [
            pawn
            for pawn, place in enumerate(position)
            if self.board.is_on_track(place)
            and (pawn in freed or not self.walking.is_safe(position, pawn))
        ]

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
        may_go_on = len(played) + 1 != split.most_pawns
        for pawn in pawns:
            if played and not every_order and self._could_go_first(position, pawn, played[-1]):
                continue
            others = [each for each in pawns if each != pawn]
            for path in self.walking.forward_up_to(position, pawn, left):
                is_home = self.board.is_home(path[-1])
                # Steps left over need another pawn, or the next colour once this one is home.
                if len(path) < left and not (may_go_on and (others or is_home)):
                    continue
                legs = (*played, self.walking.leg(position, split, pawn, path, split.sweeps))
                if len(path) == left:
                    yield legs
                    continue
                after = position_after(position, legs[-1:])
                rest = self._yet_to_move(after, seat, split, legs) if is_home else others
                yield from self._splits(
                    after, seat, split, legs, rest, left - len(path), every_order
                )

    def _split_by_parts(
        self, position: Position, seat: int, split: Split, parts: tuple[Part, ...]
    ) -> Iterator[Legs]:
        """Yield the split that has these parts, if it is legal, without listing the others."""
        played: Legs = ()
        for pawn, target in parts:
            if pawn not in self._yet_to_move(position, seat, split, played):
                return
            paths = self.walking.forward_up_to(position, pawn, split.steps - steps_taken(played))
            path = next((path for path in paths if path[-1] == target), None)
            if path is None:
                return
            leg = self.walking.leg(position, split, pawn, path, split.sweeps)
            position, played = position_after(position, [leg]), (*played, leg)
        if steps_taken(played) == split.steps:
            yield played

    def _yet_to_move(self, position: Position, seat: int, split: Split, played: Legs) -> list[Pawn]:
        """Return the pawns that the next leg of a split may go to."""
        colour = self.plays_for(position, seat)
        if colour is None or len(played) == split.most_pawns:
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
        return reach < (board.square_of(place) - last.target) % board.track < board.track - reach
