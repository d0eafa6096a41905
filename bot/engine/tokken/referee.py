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
    pawns_of,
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

    def opening(self) -> Position:
        at_home = 2 if self.rules.short else 0
        return tuple(
            place
            for colour in range(self.rules.seats)
            for place in (*[NEST] * (PAWNS - at_home), *self.board.home(colour)[PAWNS - at_home :])
        )

    def is_finished(self, position: Position, colour: int) -> bool:
        return min(position[colour * PAWNS : (colour + 1) * PAWNS]) >= self.board.track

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
        if rank is Rank.JOKER:
            return [move for other in PLAIN_RANKS for move in self.moves(position, seat, other)]
        if rank is Rank.SEVEN:
            return list({move.position: move for move in self.splits(position, seat)}.values())
        if rank is Rank.JACK:
            return list(self._swaps(position, colour))
        parts = (
            self._backward(position, colour)
            if rank is Rank.FOUR
            else self._ahead(position, colour, rank)
        )
        return [Move(rank, (part,), land(position, *part)) for part in parts]

    def can_play(self, position: Position, seat: int, rank: Rank) -> bool:
        if rank is Rank.JOKER:
            return any(self.can_play(position, seat, other) for other in PLAIN_RANKS)
        if rank is Rank.SEVEN:
            return any(self.splits(position, seat))
        return bool(self.moves(position, seat, rank))

    def splits(
        self, position: Position, seat: int, played: tuple[Part, ...] = (), left: int = SEVEN
    ) -> Iterator[Move]:
        """Every way to finish a 7, in every order, from the position after the parts `played`."""
        colour = self.plays_for(position, seat)
        if colour is None:
            return
        moved = [part.pawn for part in played]
        for pawn in pawns_of(colour):
            if pawn in moved:
                continue
            for steps in range(left, 0, -1):
                target = self.forward(position, pawn, steps)
                if target is None:
                    continue
                parts, after = (*played, Part(pawn, target)), land(position, pawn, target)
                if steps == left:
                    yield Move(Rank.SEVEN, parts, after)
                else:
                    yield from self.splits(after, seat, parts, left - steps)

    def forward(self, position: Position, pawn: Pawn, steps: int) -> Place | None:
        """Where the pawn lands, if it may go that far."""
        if position[pawn] == NEST:
            return None
        colour = colour_of(pawn)
        way = self.board.ways[colour][position[pawn]][:steps]
        if len(way) < steps or self._meets_safe_pawn(position, way):
            return None
        target = way[-1]
        if self.board.is_home(target):
            if any(self.board.is_home(place) and place in position for place in way):
                return None
            leaves_gap = target != self.board.home(colour)[-1] and target + 1 not in position
            if self.rules.fill_home and leaves_gap:
                return None
        return target

    def _ahead(self, position: Position, colour: int, rank: Rank) -> Iterator[Part]:
        if rank in self.entering_ranks:
            start = self.board.start(colour)
            own = position[colour * PAWNS : (colour + 1) * PAWNS]
            if NEST in own and start not in own:
                yield Part(colour * PAWNS + own.index(NEST), start)
        for pawn in pawns_of(colour):
            target = self.forward(position, pawn, FORWARD[rank])
            if target is not None:
                yield Part(pawn, target)

    def _backward(self, position: Position, colour: int) -> Iterator[Part]:
        for pawn in pawns_of(colour):
            if self.board.is_on_track(position[pawn]):
                way = self.board.way_back(position[pawn], BACKWARD)
                if not self._meets_safe_pawn(position, way):
                    yield Part(pawn, way[-1])

    def _swaps(self, position: Position, colour: int) -> Iterator[Move]:
        swappable = [
            pawn
            for pawn, place in enumerate(position)
            if self.board.is_on_track(place) and not self._is_safe(position, pawn)
        ]
        for first, second in combinations(swappable, 2):
            colours = {colour_of(first), colour_of(second)}
            if len(colours) == 2 and (colour in colours or not self.rules.jack_needs_own):
                parts = (Part(first, position[second]), Part(second, position[first]))
                yield Move(Rank.JACK, parts, swap(position, first, second))

    def _is_safe(self, position: Position, pawn: Pawn) -> bool:
        return self.rules.safe_start and position[pawn] == self.board.start(colour_of(pawn))

    def _meets_safe_pawn(self, position: Position, way: tuple[Place, ...]) -> bool:
        return self.rules.safe_start and any(
            place in position and self._is_safe(position, position.index(place)) for place in way
        )


@cache
def referee_for(rules: Rules) -> Referee:
    return Referee(rules)
