"""Tables of what cards can do, so that numpy can judge many positions at once.

A *spot* is a place as its pawn's colour sees it: the own count on the track, then the four home
squares, then the nest. A *mask* is a set of ranks, one bit each. A *hand* is the number of a
multiset of ranks. The tables overlook pawns in the way: they advise, and the referee rules.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.engine.tokken.board import GATE_BEFORE_START, NEST, PAWNS, PIECE_SQUARES
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.moves import SEVEN
from bot.engine.tokken.referee import BACKWARD, FORWARD, referee_for
from bot.engine.tokken.rules import Rules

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


class Odds:
    """The tables for one set of rules. Get them from `odds_for`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._referee = referee_for(rules)
        board = self._referee.board
        self.track = board.track
        self.gate = board.track - GATE_BEFORE_START
        self.nest = board.track + PAWNS
        self.spots = self.nest + 1

        self.spot = np.full((rules.seats, board.home(rules.seats - 1).stop + 1), self.nest)
        """`spot[colour, place]`."""
        for colour in range(rules.seats):
            self.spot[colour, : self.track] = np.roll(np.arange(self.track), board.start(colour))
            self.spot[colour, board.home(colour)] = range(self.track, self.nest)
        assert self.spot[0, NEST] == self.nest

        self.worth = np.array([self._worth(spot) for spot in range(self.spots)], np.int16)
        """`worth[spot]`, in steps."""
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
        if spot >= self.track:
            return PIECE_SQUARES + self.track + HOME_WORTH + DEPTH_WORTH * (spot - self.track + 1)
        return PIECE_SQUARES + spot - (self.track if spot > self.gate else 0)

    def _chances(self) -> Array:
        copies = np.array([8] * (NO_RANK - 1) + [0 if self.rules.no_jokers else 4])
        has_rank = np.arange(1 << NO_RANK)[:, None] >> np.arange(NO_RANK) & 1
        miss = 1 - has_rank @ copies / copies.sum()
        return np.array([1 - miss**cards for cards in range(MOST_UNSEEN + 1)], np.float32)

    def _reach(self, spot: int, pattern: int) -> list[tuple[Rank, int]]:
        """Each rank with where it takes the pawn. A 7 may be any part of one."""
        if spot == self.nest:
            return [(rank, 0) for rank in sorted(self._referee.entering_ranks)]
        reach = [(Rank.FOUR, (spot - BACKWARD) % self.track)] if spot < self.track else []
        way = self._referee.board.ways[0][spot]
        taken = [self.track + depth for depth in range(PAWNS) if pattern >> depth & 1]
        stop = min([place for place in taken if place > spot], default=self.nest)
        for rank, steps in [*FORWARD.items(), *product([Rank.SEVEN], range(1, SEVEN + 1))]:
            if steps <= len(way) and (target := way[steps - 1]) < stop:
                leaves_gap = self.track <= target < stop - 1
                if not (self.rules.fill_home and leaves_gap):
                    reach.append((rank, target))
        return reach

    def _hits(self) -> Array:
        seats = self.rules.seats
        hits = np.zeros((seats, self.spots, seats, self.spots), np.uint16)
        for spot in range(self.spots):
            for rank, target in self._reach(spot, pattern=0):
                for colour, victim in product(range(seats), repeat=2):
                    if target < self.track and (colour - victim) % self.rules.team_count:
                        seen = (target + (colour - victim) * PIECE_SQUARES) % self.track
                        hits[colour, spot, victim, seen] |= BIT[rank] | BIT[Rank.JOKER]
        if self.rules.safe_start:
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
        """Works up from the empty hand: a plan is a first card, then a smaller hand's plan."""
        states = HOME_PATTERNS * self.spots
        after = {rank: np.tile(np.arange(states), (SEVEN, 1)) for rank in RANKS[:-1]}
        for state, (pattern, spot) in enumerate(product(range(HOME_PATTERNS), range(self.spots))):
            for way, (rank, target) in enumerate(self._reach(spot, pattern)):
                after[rank][way % SEVEN, state] += target - spot
        ways = {rank: np.unique(targets, axis=0) for rank, targets in after.items()}
        plan = np.tile(self.worth, (len(_HANDS), HOME_PATTERNS))
        for size in range(PLANNED_CARDS):
            hands = np.flatnonzero(size == HAND_SIZE)
            smaller = plan[hands]
            for rank, targets in ways.items():
                best = np.maximum(smaller, smaller[:, targets].max(axis=1) - CARD_COST)
                for card in (rank, Rank.JOKER):
                    larger = WITH_RANK[hands, RANK_NUMBER[card]]
                    plan[larger] = np.maximum(plan[larger], best)
        return plan.reshape(len(_HANDS), HOME_PATTERNS, self.spots).astype(np.uint8)


odds_for = cache(Odds)
