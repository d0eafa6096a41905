"""What each card can do in a position."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, product, takewhile
from typing import TypeAlias

from bot.engine.tokken import sevens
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
from bot.engine.tokken.moves import SEVEN, Move, Part, land, swap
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

Way: TypeAlias = tuple[Place, ...]

# Reading a member off an enum is slow before Python 3.12, and these are read for every card.
_FOUR, _SEVEN, _JACK, _JOKER = Rank.FOUR, Rank.SEVEN, Rank.JACK, Rank.JOKER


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
        self.parts = [[Part(pawn, to) for to in places] for pawn in range(rules.seats * PAWNS)]
        """`parts[pawn][target]`, made once."""
        # Each position is asked about three times in a row: who can move, how, and was that legal.
        self._outlook = lru_cache(maxsize=64)(self._look_ahead)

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
        return self.moves_of_each(position, seat, (rank,))[0]

    def moves_of_each(
        self, position: Position, seat: int, ranks: Iterable[Rank]
    ) -> list[list[Move]]:
        """The same for several cards, which is quicker than one by one."""
        colour, ways = self._outlook(position, seat)
        if colour is None:
            return [[] for _ in ranks]
        listed = []
        for rank in ranks:
            moves = []
            if rank is _JOKER:
                moves = [*chain(*self.moves_of_each(position, seat, PLAIN_RANKS))]
            elif rank is _SEVEN:
                outcomes = sevens.outcomes(self, position, seat)
                moves = [Move(rank, parts, after) for after, parts in outcomes.items()]
            elif rank is _JACK:
                moves = [self._swap(position, *pair) for pair in self._swappable(position, colour)]
            else:
                for part in self._steps(position, colour, rank, ways):
                    moves.append(Move(rank, (part,), land(position, part.pawn, part.target)))
            listed.append(moves)
        return listed

    def can_play(self, position: Position, seat: int, rank: Rank) -> bool:
        colour, ways = self._outlook(position, seat)
        if colour is None:
            return False
        if rank is _JOKER:
            return any(self.can_play(position, seat, other) for other in PLAIN_RANKS)
        if rank is _SEVEN:
            return bool(ways) and any(self.splits(position, seat))
        if rank is _JACK:
            return any(self._swappable(position, colour))
        return bool(self._steps(position, colour, rank, ways))

    def outcome(
        self, position: Position, seat: int, rank: Rank, parts: tuple[Part, ...]
    ) -> Position | None:
        """The position after a move, or `None` if the move is illegal."""
        colour, ways = self._outlook(position, seat)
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
        is_legal = len(parts) == 1 and parts[0] in self._steps(position, colour, rank, ways)
        return land(position, *parts[0]) if is_legal else None

    def splits(
        self, position: Position, seat: int, played: tuple[Part, ...] = (), left: int = SEVEN
    ) -> Iterator[Move]:
        """Every way to finish a 7, in every order, from the position after the parts `played`."""
        for pawn in self.yet_to_move(position, seat, played):
            for steps in range(left, 0, -1):
                target = self.forward(position, pawn, steps)
                if target is None:
                    continue
                parts, after = (*played, self.parts[pawn][target]), land(position, pawn, target)
                if steps == left:
                    yield Move(_SEVEN, parts, after)
                else:
                    yield from self.splits(after, seat, parts, left - steps)

    def next_parts(
        self, position: Position, seat: int, played: tuple[Part, ...], left: int
    ) -> Iterator[tuple[Part, int]]:
        """Each part, with its steps, after which the 7 can still be finished."""
        for pawn, steps in product(self.yet_to_move(position, seat, played), range(1, left + 1)):
            if (target := self.forward(position, pawn, steps)) is not None:
                part, after = Part(pawn, target), land(position, pawn, target)
                if steps == left or any(self.splits(after, seat, (*played, part), left - steps)):
                    yield part, steps

    def yet_to_move(self, position: Position, seat: int, played: tuple[Part, ...]) -> list[Pawn]:
        """The pawns that the next part of a 7 may go to."""
        colour = self.plays_for(position, seat)
        if colour is None:
            return []
        ways = self.board.ways[colour]
        pawns = [pawn for pawn in self.board.pawns[colour] if ways.get(position[pawn])]
        for part in played:
            if part.pawn in pawns:
                pawns.remove(part.pawn)
        return pawns

    def forward(self, position: Position, pawn: Pawn, steps: int) -> Place | None:
        """Where the pawn lands, if it may go that far."""
        way = self.way_ahead(position, pawn)
        is_legal = len(way) >= steps and self.may_stop(position, way[steps - 1])
        return way[steps - 1] if is_legal else None

    def way_ahead(self, position: Position, pawn: Pawn) -> Way:
        """The squares up to the first pawn that can't be passed: one at home, or a safe one."""
        place = position[pawn]
        way = self.board.ways[pawn // PAWNS].get(place, ())
        if way and way[-1] >= self.board.track:
            for square in self.board.homes[pawn // PAWNS]:
                if place < square <= way[-1] and square in position:
                    way = way[: way.index(square)]
                    break
        if self.rules.safe_start:
            return tuple(takewhile(lambda square: not self._is_guarded(position, square), way))
        return way

    def may_stop(self, position: Position, square: Place) -> bool:
        """Under `fill_home`, a home fills from its far end."""
        if not self.rules.fill_home or square < self.board.track:
            return True
        return self.board.home_number(square) == PAWNS or square + 1 in position

    def _look_ahead(self, position: Position, seat: int) -> tuple[int | None, dict[Pawn, Way]]:
        """The colour that the seat plays for, and the way of each pawn of it that can go on."""
        colour, ways = self.plays_for(position, seat), {}
        for pawn in () if colour is None else self.board.pawns[colour]:
            if position[pawn] != NEST and (way := self.way_ahead(position, pawn)):
                ways[pawn] = way
        return colour, ways

    def _steps(
        self, position: Position, colour: int, rank: Rank, ways: dict[Pawn, Way]
    ) -> list[Part]:
        """What a card that moves a single pawn can do."""
        if rank is _FOUR:
            return self._backward(position, colour)
        parts = self._entering(position, colour) if rank in self.entering_ranks else []
        steps, anywhere = FORWARD[rank], not self.rules.fill_home
        for pawn, way in ways.items():
            if len(way) >= steps and (anywhere or self.may_stop(position, way[steps - 1])):
                parts.append(self.parts[pawn][way[steps - 1]])
        return parts

    def _entering(self, position: Position, colour: int) -> list[Part]:
        start = self.board.start(colour)
        own = position[colour * PAWNS : (colour + 1) * PAWNS]
        if NEST in own and start not in own:
            return [self.parts[colour * PAWNS + own.index(NEST)][start]]
        return []

    def _backward(self, position: Position, colour: int) -> list[Part]:
        parts = []
        for pawn in self.board.pawns[colour]:
            if self.board.is_on_track(position[pawn]):
                way = self._ways_back[position[pawn]]
                if not self._meets_safe_pawn(position, way):
                    parts.append(self.parts[pawn][way[-1]])
        return parts

    def _follow_split(
        self, position: Position, seat: int, parts: tuple[Part, ...]
    ) -> Position | None:
        left = SEVEN
        for index, (pawn, target) in enumerate(parts):
            if pawn not in self.yet_to_move(position, seat, parts[:index]):
                return None
            way = self.board.ways[colour_of(pawn)][position[pawn]][:left]
            if target not in way or self.forward(position, pawn, way.index(target) + 1) is None:
                return None
            position, left = land(position, pawn, target), left - way.index(target) - 1
        return None if left else position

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
        parts = (self.parts[first][position[second]], self.parts[second][position[first]])
        return Move(_JACK, parts, swap(position, first, second))

    def _is_safe(self, position: Position, pawn: Pawn) -> bool:
        return self.rules.safe_start and position[pawn] == self.board.start(colour_of(pawn))

    def _is_guarded(self, position: Position, square: Place) -> bool:
        return square in position and self._is_safe(position, position.index(square))

    def _meets_safe_pawn(self, position: Position, way: Way) -> bool:
        return self.rules.safe_start and any(self._is_guarded(position, each) for each in way)


@cache
def referee_for(rules: Rules) -> Referee:
    return Referee(rules)
