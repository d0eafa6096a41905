"""Tabulate what cards can do, so that numpy can judge many positions at once.

A *spot* is a place as its pawn's colour sees it: its number in the notation on the track, then the
four home squares, then the nest. A *pattern* has a bit for each home square that is taken. A pawn's
*state* is its spot together with how many home squares its colour's other pawns close to it. The
tables overlook pawns on the track, so only the referee says what is legal.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations, product
from typing import assert_never

import numpy as np

from bot.engine.tokken.baselines import OUT_BONUS
from bot.engine.tokken.board import NEST, PAWNS, Path, Place
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.hands import BIT, RANKS, Array, count_ranks
from bot.engine.tokken.computer.normal import keep_value
from bot.engine.tokken.computer.plans import plan_table
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.variant import Variant

HOME_PATTERNS = 1 << PAWNS
HOME_WORTH = 24
DEPTH_WORTH = 4
CARD_COST = 5
CARD_DUTY = 1024
"""More than four pawns are worth, so a plan with this reward plays all the cards that it can."""
LONGEST_MOVE = 13
CACHED_TABLES = 12
"""Each takes 4 to 9 MB."""


class CardTables:
    """The look-up arrays of one variant. Get them from `card_tables_for`."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        board = variant.board
        self.track = board.track
        self.gate = board.gate_number
        self.home = board.track + board.design.tells_fresh
        """The spot of h1. Those below it are on the track."""
        self.nest = self.home + PAWNS
        self.spots = self.nest + 1

        places = board.home(variant.seats - 1).stop - min(NEST, board.entry(variant.seats - 1))
        self.spot = np.full((variant.seats, places), self.nest)
        """`spot[colour, place]`. The places below 0 count from the end."""
        for colour in range(variant.seats):
            for place in (*range(self.track), board.entry(colour)):
                self.spot[colour, place] = board.number(colour, place)
            self.spot[colour, board.home(colour)] = range(self.home, self.nest)
        self._places = [*sorted(board.places(0), key=self.spot[0].__getitem__), NEST]
        """The first colour's place on each spot."""

        self.worth = np.array([self._worth(spot) for spot in range(self.spots)], np.int16)
        """`worth[spot]`, in steps."""
        self.deck = count_ranks(variant.deck)
        self.most_useful_first = np.argsort(
            [-keep_value(variant, rank) for rank in RANKS], kind="stable"
        )
        self.swapping, self.entering, self.backing = (
            _mask(rank for rank, _ in variant.ranks_with(kind)) for kind in (Swap, Enter, Backward)
        )
        self.hits = self._hits()
        """`hits[colour, spot, victim's colour, victim's spot]`: the ranks that capture."""
        self.pushes = self._pushes()
        """The same for ranks with which anyone can push the first pawn onto the second, or one
        pawn past its own gate. It is `None` if no rank moves other colours."""
        self.swap_worth = self._swap_worth()
        """`swap_worth[colour, other colour, its spot]`: what that square is worth to the first
        colour, in laps, or NaN if it can't swap onto it."""
        self.hindrance = self._hindrance()
        """`hindrance[other colour, colour, spot]`: the share of the pawn's moves that a safe pawn
        on the other's start square would stop."""

        self.state = np.array(
            [
                [self._state(pattern, spot) for spot in range(self.spots)]
                for pattern in range(HOME_PATTERNS)
            ]
        )
        """`state[pattern, spot]`. With nobody at home it is the spot."""
        moves = self._moves(with_parts=True)
        self.playable = np.array([_mask(rank for rank, _ in each) for each in moves], np.uint16)
        """`playable[state]`: the ranks that move the pawn."""
        self.homing = np.array(list(map(self._homing, range(len(moves)), moves)), np.uint16)
        """The same for ranks that take it home."""
        worth = np.tile(self.worth, PAWNS + 1)
        self.plan = plan_table(worth, moves, -CARD_COST)
        """`plan[hand, state]`: the most that the pawn can become worth, less the cards' cost."""
        self.duty = plan_table(worth, self._moves(with_parts=False), CARD_DUTY)
        """The same where every card that can be played has to be."""

    def _worth(self, spot: int) -> int:
        if spot == self.nest:
            return 0
        out = OUT_BONUS
        if spot >= self.home:
            return out + self.track + HOME_WORTH + DEPTH_WORTH * (spot - self.home + 1)
        return out + spot - (self.track if spot > self.gate else 0)

    def _state(self, pattern: int, spot: int) -> int:
        taken = (self.home + depth for depth in range(PAWNS) if pattern >> depth & 1)
        stop = next((place for place in taken if spot < place or spot == self.nest), self.nest)
        return (self.nest - stop) * self.spots + spot

    def _moves(self, with_parts: bool) -> list[list[tuple[Rank, int]]]:
        """Return, for each state, each rank with a state that it takes the pawn to."""
        targets = [
            [
                (rank, int(self.spot[0, path[-1]]))
                for rank, effects in self.variant.effects.items()
                for effect in effects
                for path in self._paths(effect, place, with_parts)
            ]
            for place in self._places
        ]
        moves = []
        for closed, spot in product(range(PAWNS + 1), range(self.spots)):
            stop = self.nest - closed
            gaps = range(self.home, stop - 1) if self.variant.fill_home else ()
            legal = ((rank, to) for rank, to in targets[spot] if to < stop and to not in gaps)
            moves.append([(rank, closed * self.spots + to) for rank, to in legal])
        return moves

    def _homing(self, state: int, moves: list[tuple[Rank, int]]) -> int:
        spot = state % self.spots
        return _mask(rank for rank, to in moves if spot < self.home <= to % self.spots)

    def _paths(self, effect: Effect, place: Place, with_parts: bool = True) -> list[Path]:
        """Return the paths of the first colour's lone pawn, with those of a split's parts."""
        board = self.variant.board
        match effect:
            case Enter():
                return [(board.entry(0),)] if place == NEST else []
            case Forward(steps):
                return self._paths_forward(place, steps)
            case Backward(steps):
                return [path] if (path := board.path_back(place, steps)) else []
            case Split(steps):
                parts = range(1 if with_parts else steps, steps + 1)
                return [path for part in parts for path in self._paths_forward(place, part)]
            case Swap():
                return []
        assert_never(effect)

    def _paths_forward(self, place: Place, steps: int) -> list[Path]:
        board = self.variant.board
        paths = [board.path_ahead(0, place, steps)]
        if self.variant.laps:
            paths.append(board.path_round(place, steps))
        return [path for path in dict.fromkeys(paths) if len(path) == steps]

    def _hits(self) -> Array:
        board = self.variant.board
        masks = np.zeros((self.spots, self.track), np.uint16)
        for spot, place in enumerate(self._places):
            for rank, effects in self.variant.effects.items():
                for effect in effects:
                    sweeps = isinstance(effect, Forward | Split) and effect.sweeps
                    for path in self._paths(effect, place):
                        for hit in filter(board.is_on_track, path if sweeps else path[-1:]):
                            masks[spot, board.square_of(hit)] |= BIT[rank] | BIT[Rank.JOKER]
        return self._by_victim(masks)

    def _pushes(self) -> Array | None:
        variant = self.variant
        pushing = variant.pushes.items()
        if not pushing:
            return None
        masks = np.zeros((self.spots, self.track), np.uint16)
        for (rank, steps), spot in product(pushing, range(variant.safe_start, self.home)):
            masks[spot, (spot + steps) % self.track] |= BIT[rank] | BIT[Rank.JOKER]
        pushes = self._by_victim(masks)
        for (rank, steps), colour in product(pushing, range(variant.seats)):
            spots = np.arange(self.gate - steps, self.gate) + 1
            pushes[colour, spots, colour, spots] |= BIT[rank] | BIT[Rank.JOKER]
        return pushes

    def _by_victim(self, masks: Array) -> Array:
        """Turn masks by spot and by square in the own count into a table shaped as `hits`."""
        seats, first = self.variant.seats, int(self.variant.safe_start)
        table = np.zeros((seats, self.spots, seats, self.spots), np.uint16)
        for colour, victim in product(range(seats), repeat=2):
            squares = self._squares(victim, seen_by=colour)
            table[colour, :, victim, first : self.home] = masks[:, squares[first:]]
        return table

    def _squares(self, colour: int, seen_by: int) -> Array:
        """Return the square under each of a colour's spots on the track, in another's own count."""
        board = self.variant.board
        return (np.arange(self.home) + board.start(colour) - board.start(seen_by)) % self.track

    def _swap_worth(self) -> Array:
        seats, first = self.variant.seats, int(self.variant.safe_start)
        worth = np.full((seats, seats, self.spots), np.nan, np.float32)
        for colour, other in permutations(range(seats), 2):
            spots = self.spot[0, self._squares(other, seen_by=colour)]
            worth[colour, other, first : self.home] = self.worth[spots[first:]] / self.track
        return worth

    def _hindrance(self) -> Array:
        seats, spots = self.variant.seats, np.arange(self.home)
        shares = np.zeros((seats, seats, self.spots), np.float32)
        for other, colour in product(range(seats), repeat=2):
            ahead = self.track - self._squares(colour, seen_by=other)
            is_in_the_way = (spots + ahead <= self.gate) | (spots > self.gate)
            stopped = (LONGEST_MOVE + 1 - ahead).clip(0) / LONGEST_MOVE
            shares[other, colour, : self.home] = stopped * is_in_the_way
        return shares


def _mask(ranks: Iterable[Rank]) -> int:
    """Return the mask of some ranks, and of the joker that can stand for them."""
    bits = {BIT[rank] for rank in ranks}
    return sum(bits) | BIT[Rank.JOKER] if bits else 0


@dataclass(frozen=True)
class _CacheKey:
    """Equal for all variants that have the same tables."""

    facts: Hashable
    variant: Variant = field(compare=False)


def card_tables_for(variant: Variant) -> CardTables:
    """Return the variant's tables. It shares them with those that differ only in what they omit.

    They omit the opening, the exchange, open discards and who leads.
    """
    pawns = variant.board, variant.team_count, variant.safe_start, variant.fill_home, variant.laps
    return _cached_tables(_CacheKey((pawns, variant.deck, *variant.effects.items()), variant))


@lru_cache(maxsize=CACHED_TABLES)
def _cached_tables(key: _CacheKey) -> CardTables:
    return CardTables(key.variant)
