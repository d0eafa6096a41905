"""Tabulate what cards can do, so that numpy can judge many positions at once.

A *spot* is a place as its pawn's colour sees it: its number in the notation on the track, then the
four home squares, then the nest. A *mask* is a set of ranks, one bit each. A *hand* is the number
of a multiset of ranks. The tables overlook pawns on the track, so only the referee says what is
legal.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import combinations_with_replacement, permutations, product
from typing import Any, TypeAlias, assert_never

import numpy as np
from numpy.typing import NDArray

from bot.engine.tokken.baselines import OUT_BONUS
from bot.engine.tokken.board import NEST, PAWNS, Path, Place
from bot.engine.tokken.cards import PLAIN_RANKS, Rank
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.variant import Variant

Array: TypeAlias = NDArray[Any]

RANKS = tuple(Rank)
RANK_NUMBER = {rank: number for number, rank in enumerate(RANKS)}
NO_RANK = len(RANKS)
BIT = {rank: 1 << number for rank, number in RANK_NUMBER.items()}

PLANNED_CARDS = 4
MOST_UNSEEN = 5
HOME_PATTERNS = 1 << PAWNS
HOME_WORTH = 24
DEPTH_WORTH = 4
CARD_COST = 5
CACHED_TABLES = 8
"""Each takes 3 to 8 MB."""

_HANDS = [
    hand
    for size in range(PLANNED_CARDS + 1)
    for hand in combinations_with_replacement(range(len(RANKS)), size)
]
HAND_NUMBER = {hand: number for number, hand in enumerate(_HANDS)}
RANK_COUNTS = np.array([np.bincount(hand, minlength=NO_RANK) for hand in map(list, _HANDS[1:])])
RANK_COUNTS = np.vstack([np.zeros(NO_RANK), RANK_COUNTS]).astype(np.float32)
HAND_MASK = ((RANK_COUNTS > 0) @ np.array(list(BIT.values()))).astype(np.uint16)
HAND_SIZE = RANK_COUNTS.sum(axis=1)
WITH_RANK = np.array(
    [
        [HAND_NUMBER.get(tuple(sorted((*hand, rank))), number) for rank in range(NO_RANK + 1)]
        for number, hand in enumerate(_HANDS)
    ]
)
"""`WITH_RANK[hand, rank]`: the hand with one more card, unless it is full or that is `NO_RANK`."""


class CardTables:
    """Card tables are the look-up arrays of one variant. Get them from `card_tables_for`."""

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

        self._targets = [
            [
                (rank, int(self.spot[0, path[-1]]))
                for rank, effects in variant.effects.items()
                for effect in effects
                for path in self._paths(effect, place)
            ]
            for place in self._places
        ]
        self.worth = np.array([self._worth(spot) for spot in range(self.spots)], np.int16)
        """`worth[spot]`, in steps."""
        self.swapping = BIT[Rank.JOKER] | sum({BIT[rank] for rank, _ in variant.ranks_with(Swap)})
        """The mask of the ranks that swap."""
        self.chance = self._chances()
        """`chance[cards, mask]`: that so many unseen cards include one of those ranks."""
        self.hits = self._hits()
        """`hits[colour, spot, victim's colour, victim's spot]`: the ranks that capture."""
        self.pushes = self._pushes()
        """The same for ranks with which anyone can push the first pawn onto the second, or one
        pawn past its own gate. It is `None` if no rank moves other colours."""
        self.swap_worth = self._swap_worth()
        """`swap_worth[colour, other colour, its spot]`: what that square is worth to the first
        colour, in laps, or NaN if it can't swap onto it."""
        self.playable = np.zeros((HOME_PATTERNS, self.spots), np.uint16)
        """`playable[home pattern, spot]`: the ranks that move the pawn."""
        self.homing = np.zeros_like(self.playable)
        """The same for ranks that take it home."""
        self._fill_playable()
        self.plan = self._plans()
        """`plan[hand, home pattern, spot]`: the most worth that the hand's cards can give the
        pawn, played in their best order, less `CARD_COST` for each."""

    def _worth(self, spot: int) -> int:
        if spot == self.nest:
            return 0
        out = OUT_BONUS
        if spot >= self.home:
            return out + self.track + HOME_WORTH + DEPTH_WORTH * (spot - self.home + 1)
        return out + spot - (self.track if spot > self.gate else 0)

    def _chances(self) -> Array:
        ranks = [RANK_NUMBER[card.rank] for card in self.variant.deck]
        copies = np.bincount(ranks, minlength=NO_RANK)
        has_rank = np.arange(1 << NO_RANK)[:, None] >> np.arange(NO_RANK) & 1
        miss = 1 - has_rank @ copies / copies.sum()
        return np.array([1 - miss**cards for cards in range(MOST_UNSEEN + 1)], np.float32)

    def _reach(self, spot: int, pattern: int) -> list[tuple[Rank, int]]:
        """Return each rank with a spot that it takes the pawn to, given who is at home."""
        taken = [self.home + depth for depth in range(PAWNS) if pattern >> depth & 1]
        stop = min([place for place in taken if place > spot], default=self.nest)
        gaps = range(self.home, stop - 1) if self.variant.fill_home else ()
        return [(rank, to) for rank, to in self._targets[spot] if to < stop and to not in gaps]

    def _paths(self, effect: Effect, place: Place) -> list[Path]:
        """Return the paths of the first colour's lone pawn. A split may be any part of one."""
        board = self.variant.board
        match effect:
            case Enter():
                return [(board.entry(0),)] if place == NEST else []
            case Forward(steps):
                return self._paths_forward(place, steps)
            case Backward(steps):
                return [path] if (path := board.path_back(place, steps)) else []
            case Split(steps):
                return [path for by in range(steps) for path in self._paths_forward(place, by + 1)]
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

    def _fill_playable(self) -> None:
        for pattern, spot in product(range(HOME_PATTERNS), range(self.spots)):
            playable = homing = 0
            for rank, target in self._reach(spot, pattern):
                playable |= BIT[rank] | BIT[Rank.JOKER]
                if spot < self.home <= target:
                    homing |= BIT[rank] | BIT[Rank.JOKER]
            self.playable[pattern, spot], self.homing[pattern, spot] = playable, homing

    def _plans(self) -> Array:
        """Build `plan` up from the empty hand: a first card, then a smaller hand's plan."""
        states = HOME_PATTERNS * self.spots
        # `after[rank, n][state]`: the state after the rank's nth option, or the same without one.
        after: dict[tuple[Rank, int], Array] = defaultdict(lambda: np.arange(states))
        for state, (pattern, spot) in enumerate(product(range(HOME_PATTERNS), range(self.spots))):
            options: Counter[Rank] = Counter()
            for rank, target in self._reach(spot, pattern):
                after[rank, options[rank]][state] += target - spot
                options[rank] += 1
        ways = {rank: [row for (of, _), row in after.items() if of is rank] for rank in PLAIN_RANKS}
        plan = np.tile(self.worth, (len(_HANDS), HOME_PATTERNS))
        for size in range(PLANNED_CARDS):
            hands = np.flatnonzero(size == HAND_SIZE)
            smaller = plan[hands]
            for rank, rows in ways.items():
                best = reduce(np.maximum, (smaller[:, row] - CARD_COST for row in rows), smaller)
                for card in (rank, Rank.JOKER):
                    larger = WITH_RANK[hands, RANK_NUMBER[card]]
                    plan[larger] = np.maximum(plan[larger], best)
        return plan.reshape(len(_HANDS), HOME_PATTERNS, self.spots).astype(np.uint8)


@dataclass(frozen=True)
class _CacheKey:
    """A cache key is equal for all variants that have the same tables."""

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
