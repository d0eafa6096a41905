"""What each card can do in a position."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from bot.engine.tokken.board import (
    NEST,
    PAWNS,
    Pawn,
    Place,
    Position,
    board_for,
    colour_of,
)
from bot.engine.tokken.cards import PLAIN_RANKS, Rank
from bot.engine.tokken.rules import Rules

FORWARD = {
    Rank.ACE: 1,
    Rank.TWO: 2,
    Rank.THREE: 3,
    Rank.FIVE: 5,
    Rank.SIX: 6,
    Rank.EIGHT: 8,
    Rank.NINE: 9,
    Rank.TEN: 10,
    Rank.QUEEN: 12,
    Rank.KING: 13,
}
BACKWARD = 4
SEVEN = 7

# Reading a member off an enum is slow before Python 3.12, and these are read for every card.
_FOUR, _SEVEN, _JACK, _JOKER = Rank.FOUR, Rank.SEVEN, Rank.JACK, Rank.JOKER


class Part(NamedTuple):
    """One pawn's share of a move."""

    pawn: Pawn
    target: Place


class Move(NamedTuple):
    rank: Rank
    """For a joker, the card that it stands for."""
    parts: tuple[Part, ...]
    position: Position
    """Afterwards."""


def land(position: Position, pawn: Pawn, target: Place) -> Position:
    """A pawn that lands on another, whoever's it is, sends it to its nest."""
    places = list(position)
    if target in position:
        places[position.index(target)] = NEST
    places[pawn] = target
    return tuple(places)


def swap(position: Position, first: Pawn, second: Pawn) -> Position:
    places = list(position)
    places[first], places[second] = places[second], places[first]
    return tuple(places)


class Referee:
    """The rules of movement under one set of house rules. Get one from `referee_for`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.board = board_for(rules.seats)
        self.entering_ranks = {Rank.ACE, Rank.KING} | (
            {Rank.QUEEN} if rules.queen_enters else set()
        )
        self._ways_back = [self.board.way_back(at, BACKWARD) for at in range(self.board.track)]
        places = range(self.board.home(rules.seats - 1).stop)
        self._parts = [[Part(pawn, to) for to in places] for pawn in range(rules.seats * PAWNS)]

    def opening(self) -> Position:
        at_home = 2 if self.rules.short else 0
        return tuple(
            place
            for colour in range(self.rules.seats)
            for place in (*[NEST] * (PAWNS - at_home), *self.board.home(colour)[PAWNS - at_home :])
        )

    def is_finished(self, position: Position, colour: int) -> bool:
        first, track = colour * PAWNS, self.board.track
        return position[first] >= track and min(position[first : first + PAWNS]) >= track

    def plays_for(self, position: Position, seat: int) -> int | None:
        """The seat's own colour, else the next unfinished teammate's. `None` once all are home."""
        colour = seat
        while self.is_finished(position, colour):
            colour = self.rules.partner_of(colour)
            if colour == seat:
                return None
        return colour

    def winning_team(self, position: Position) -> int | None:
        teams = range(self.rules.team_count)
        return next((team for team in teams if self.plays_for(position, team) is None), None)

    def moves(self, position: Position, seat: int, rank: Rank) -> list[Move]:
        """Every move of a card. Splits of a 7 that end alike are listed once."""
        colour = self.plays_for(position, seat)
        if colour is None:
            return []
        if rank is _JOKER:
            return [move for other in PLAIN_RANKS for move in self.moves(position, seat, other)]
        if rank is _SEVEN:
            splits = self._splits(position, seat, (), SEVEN, every_order=False)
            return list({move.position: move for move in splits}.values())
        if rank is _JACK:
            return [self._swap(position, *pair) for pair in self._swappable(position, colour)]
        parts = self._steps(position, colour, rank)
        return [Move(rank, (part,), land(position, *part)) for part in parts]

    def can_play(self, position: Position, seat: int, rank: Rank) -> bool:
        colour = self.plays_for(position, seat)
        if colour is None:
            return False
        if rank is _JOKER:
            return any(self.can_play(position, seat, other) for other in PLAIN_RANKS)
        if rank is _SEVEN:
            return any(self.splits(position, seat))
        if rank is _JACK:
            return any(self._swappable(position, colour))
        return bool(self._steps(position, colour, rank))

    def outcome(
        self, position: Position, seat: int, rank: Rank, parts: tuple[Part, ...]
    ) -> Position | None:
        """The position after a move, or `None` if the move is illegal."""
        colour = self.plays_for(position, seat)
        if colour is None or rank is _JOKER:
            return None
        if rank is _SEVEN:
            return self._follow_split(position, seat, parts)
        if rank is _JACK:
            if len(parts) != 2:
                return None
            pair = parts[0].pawn, parts[1].pawn
            if pair not in self._swappable(position, colour):
                return None
            move = self._swap(position, *pair)
            return move.position if move.parts == parts else None
        is_legal = len(parts) == 1 and parts[0] in self._steps(position, colour, rank)
        return land(position, *parts[0]) if is_legal else None

    def splits(
        self, position: Position, seat: int, played: tuple[Part, ...] = (), left: int = SEVEN
    ) -> Iterator[Move]:
        """Every way to finish a 7, in every order, from the position after the parts `played`."""
        return self._splits(position, seat, played, left, every_order=True)

    def forward(self, position: Position, pawn: Pawn, steps: int) -> Place | None:
        """Where the pawn lands, if it may go that far."""
        if position[pawn] == NEST:
            return None
        way = self.board.ways[pawn // PAWNS][position[pawn]]
        if len(way) < steps:
            return None
        if self.rules.safe_start and self._meets_safe_pawn(position, way[:steps]):
            return None
        target = way[steps - 1]
        if target >= self.board.track and not self._may_stop_at_home(position, pawn, target):
            return None
        return target

    def _may_stop_at_home(self, position: Position, pawn: Pawn, target: Place) -> bool:
        home = self.board.homes[pawn // PAWNS]
        for place in home:
            if position[pawn] < place <= target and place in position:
                return False
        return not self.rules.fill_home or target == home[-1] or target + 1 in position

    def _steps(self, position: Position, colour: int, rank: Rank) -> list[Part]:
        """What a card that moves a single pawn can do."""
        if rank is _FOUR:
            return self._backward(position, colour)
        parts = self._entering(position, colour) if rank in self.entering_ranks else []
        for pawn in self.board.pawns[colour]:
            if position[pawn] != NEST:
                target = self.forward(position, pawn, FORWARD[rank])
                if target is not None:
                    parts.append(self._parts[pawn][target])
        return parts

    def _entering(self, position: Position, colour: int) -> list[Part]:
        start = self.board.start(colour)
        own = position[colour * PAWNS : (colour + 1) * PAWNS]
        if NEST in own and start not in own:
            return [self._parts[colour * PAWNS + own.index(NEST)][start]]
        return []

    def _backward(self, position: Position, colour: int) -> list[Part]:
        parts = []
        for pawn in self.board.pawns[colour]:
            if self.board.is_on_track(position[pawn]):
                way = self._ways_back[position[pawn]]
                if not self._meets_safe_pawn(position, way):
                    parts.append(self._parts[pawn][way[-1]])
        return parts

    def _splits(
        self, position: Position, seat: int, played: tuple[Part, ...], left: int, every_order: bool
    ) -> Iterator[Move]:
        colour = self.plays_for(position, seat)
        if colour is None:
            return
        movable = self._yet_to_move(position, colour, played)
        for pawn in movable:
            if played and not every_order and self._merely_reorders(position, played[-1], pawn):
                continue
            # Steps can be left over only for another pawn, or for the next colour to play for.
            may_share = len(movable) > 1 or self._may_finish(position, pawn)
            for steps in range(left, 0, -1) if may_share else (left,):
                target = self.forward(position, pawn, steps)
                if target is None:
                    continue
                parts, after = (*played, self._parts[pawn][target]), land(position, pawn, target)
                if steps == left:
                    yield Move(_SEVEN, parts, after)
                else:
                    yield from self._splits(after, seat, parts, left - steps, every_order)

    def _follow_split(
        self, position: Position, seat: int, parts: tuple[Part, ...]
    ) -> Position | None:
        left = SEVEN
        for index, (pawn, target) in enumerate(parts):
            colour = self.plays_for(position, seat)
            if colour is None or pawn not in self._yet_to_move(position, colour, parts[:index]):
                return None
            way = self.board.ways[colour][position[pawn]][:left]
            if target not in way or self.forward(position, pawn, way.index(target) + 1) is None:
                return None
            position, left = land(position, pawn, target), left - way.index(target) - 1
        return None if left else position

    def _yet_to_move(self, position: Position, colour: int, played: tuple[Part, ...]) -> list[Pawn]:
        ways = self.board.ways[colour]
        pawns = [pawn for pawn in self.board.pawns[colour] if ways.get(position[pawn])]
        for part in played:
            if part.pawn in pawns:
                pawns.remove(part.pawn)
        return pawns

    def _may_finish(self, position: Position, pawn: Pawn) -> bool:
        """Whether the rest of the pawn's colour is home."""
        first = pawn - pawn % PAWNS
        return sorted(position[first : first + PAWNS])[1] >= self.board.track

    def _merely_reorders(self, position: Position, last: Part, pawn: Pawn) -> bool:
        """Whether the pawn could as well have gone before the last part, as it does elsewhere.

        Order matters only between pawns that are near each other, or at home.
        """
        place, track = position[pawn], self.board.track
        return (
            pawn < last.pawn
            and colour_of(pawn) == colour_of(last.pawn)
            and place < track
            and last.target < track
            and SEVEN < (place - last.target) % track < track - SEVEN
        )

    def _swappable(self, position: Position, colour: int) -> Iterator[tuple[Pawn, Pawn]]:
        track = self.board.track
        pawns = [pawn for pawn, place in enumerate(position) if 0 <= place < track]
        if self.rules.safe_start:
            pawns = [pawn for pawn in pawns if not self._is_safe(position, pawn)]
        any_two = not self.rules.jack_needs_own
        for first, second in combinations(pawns, 2):
            one, other = first // PAWNS, second // PAWNS
            if one != other and (any_two or colour in (one, other)):
                yield first, second

    def _swap(self, position: Position, first: Pawn, second: Pawn) -> Move:
        parts = (self._parts[first][position[second]], self._parts[second][position[first]])
        return Move(_JACK, parts, swap(position, first, second))

    def _is_safe(self, position: Position, pawn: Pawn) -> bool:
        return self.rules.safe_start and position[pawn] == self.board.start(colour_of(pawn))

    def _meets_safe_pawn(self, position: Position, way: tuple[Place, ...]) -> bool:
        return self.rules.safe_start and any(
            place in position and self._is_safe(position, position.index(place)) for place in way
        )


@cache
def referee_for(rules: Rules) -> Referee:
    return Referee(rules)
