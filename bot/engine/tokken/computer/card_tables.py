"""Tabulate what cards can do, so that numpy can judge many positions at once.

A *spot* is a place as its pawn's colour sees it: the own count on the track, then the four home
squares, then the nest. A *mask* is a set of ranks, one bit each. A *hand* is the number of a
multiset of ranks. The tables overlook pawns on the track, so only the referee says what is legal.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations_with_replacement, product
from typing import Any, TypeAlias, assert_never

import numpy as np
from numpy.typing import NDArray

from bot.engine.tokken.baselines import OUT_BONUS
from bot.engine.tokken.board import NEST, PAWNS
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
        self.gate = board.gate(0)
        self.nest = board.track + PAWNS
        self.spots = self.nest + 1

        self.spot = np.full((variant.seats, board.home(variant.seats - 1).stop + 1), self.nest)
        """`spot[colour, place]`."""
        for colour in range(variant.seats):
            self.spot[colour, : self.track] = np.roll(np.arange(self.track), board.start(colour))
            self.spot[colour, board.home(colour)] = range(self.track, self.nest)
        assert self.spot[0, NEST] == self.nest

        self._targets = [
            [
                (rank, target)
                for rank, effects in variant.effects.items()
                for effect in effects
                for target in self._targets_of(effect, spot)
            ]
            for spot in range(self.spots)
        ]
        self.worth = np.array([self._worth(spot) for spot in range(self.spots)], np.int16)
        """`worth[spot]`, in steps."""
        self.swapping = BIT[Rank.JOKER] | sum({BIT[rank] for rank, _ in variant.ranks_with(Swap)})
        """The mask of the ranks that swap."""
        self.chance = self._chances()
        """`chance[cards, mask]`: that so many unseen cards include one of those ranks."""
        self.hits = self._hits()
        """`hits[colour, spot, victim's colour, victim's spot]`: the ranks that capture."""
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
        if spot >= self.track:
            return out + self.track + HOME_WORTH + DEPTH_WORTH * (spot - self.track + 1)
        return out + spot - (self.track if spot > self.gate else 0)

    def _chances(self) -> Array:
        ranks = [RANK_NUMBER[card.rank] for card in self.variant.deck]
        copies = np.bincount(ranks, minlength=NO_RANK)
        has_rank = np.arange(1 << NO_RANK)[:, None] >> np.arange(NO_RANK) & 1
        miss = 1 - has_rank @ copies / copies.sum()
        return np.array([1 - miss**cards for cards in range(MOST_UNSEEN + 1)], np.float32)

    def _reach(self, spot: int, pattern: int) -> list[tuple[Rank, int]]:
        """Return each rank with a spot that it takes the pawn to, given who is at home."""
        taken = [self.track + depth for depth in range(PAWNS) if pattern >> depth & 1]
        stop = min([place for place in taken if place > spot], default=self.nest)
        gaps = range(self.track, stop - 1) if self.variant.fill_home else ()
        return [(rank, to) for rank, to in self._targets[spot] if to < stop and to not in gaps]

    def _targets_of(self, effect: Effect, spot: int) -> Sequence[int]:
        """Return where an effect can take a lone pawn. A split may be any part of one."""
        board, place = self.variant.board, NEST if spot == self.nest else spot
        match effect:
            case Enter():
                return (0,) if place == NEST else ()
            case Forward(steps):
                return board.path_ahead(0, place, steps)[steps - 1 :]
            case Backward(steps):
                return board.path_back(place, steps)[steps - 1 :]
            case Split(steps):
                return board.path_ahead(0, place, steps)
            case Swap():
                return ()
        assert_never(effect)

    def _hits(self) -> Array:
        seats = self.variant.seats
        hits = np.zeros((seats, self.spots, seats, self.spots), np.uint16)
        for spot in range(self.spots):
            for rank, target in self._reach(spot, pattern=0):
                for colour, victim in product(range(seats), repeat=2):
                    if target < self.track and (colour - victim) % self.variant.team_count:
                        seen = self.spot[victim, self.variant.board.square(colour, target)]
                        hits[colour, spot, victim, seen] |= BIT[rank] | BIT[Rank.JOKER]
        if self.variant.safe_start:
            hits[..., 0] = 0
        return hits

    def _fill_playable(self) -> None:
        for pattern, spot in product(range(HOME_PATTERNS), range(self.spots)):
            playable = homing = 0
            for rank, target in self._reach(spot, pattern):
                playable |= BIT[rank] | BIT[Rank.JOKER]
                if spot < self.track <= target:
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


card_tables_for = cache(CardTables)
