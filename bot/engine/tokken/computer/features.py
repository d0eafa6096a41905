"""Compute the network's inputs for each colour, on one scale for every board and house rule."""

import numpy as np

from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.card_tables import (
    HAND_MASK,
    HAND_SIZE,
    HOME_PATTERNS,
    MOST_UNSEEN,
    NO_RANK,
    RANK_COUNTS,
    WITH_RANK,
    Array,
    CardTables,
)
from bot.engine.tokken.effects import Swap

SQUARES = 64
GATE = 60
EXACT_AFTER_START = 20
EXACT_BEFORE_GATE = 32
NEXT_HAND = 4

_HOME = SQUARES + 1
_NEST = _HOME + HOME_PATTERNS
_UNSEEN = _NEST + PAWNS + 1
_RANKS = _UNSEEN + MOST_UNSEEN + 1
PROGRESS = _RANKS + NO_RANK
"""The first measured feature, after those that count or name something."""
FEATURES = PROGRESS + 39


def features(tables: CardTables, afterstates: Afterstates) -> Array:
    """Return the network's inputs, by choice, colour and feature."""
    colours = _ColourFeatures(tables, afterstates)
    measured = [
        *colours.progress(),
        *colours.danger(),
        *colours.swaps(),
        *colours.plans(),
        *colours.setting(),
    ]
    seats, count = colours.pattern.shape
    matrix = np.zeros((count, seats, FEATURES), np.float32)
    cells, rows = matrix.reshape(-1), np.arange(count * seats).reshape(count, seats).T * FEATURES
    for squares in _square_numbers(tables)[afterstates.spots].swapaxes(0, 1):
        cells[rows + squares] += 1
    matrix[:, :, SQUARES] = 0
    cells[rows + _HOME + colours.pattern] = 1
    cells[rows + _NEST + (afterstates.spots == tables.nest).sum(axis=1)] = 1
    cells[rows + _UNSEEN + colours.unseen] = 1
    matrix[:, :, _RANKS:PROGRESS] = RANK_COUNTS.take(colours.known.T, axis=0)
    stacked = np.empty((FEATURES - PROGRESS, seats, count), np.float32)
    for row, feature in zip(stacked, measured, strict=True):
        row[:] = feature
    matrix[:, :, PROGRESS:] = stacked.T
    return matrix


def _square_numbers(tables: CardTables) -> Array:
    """Return each spot's input number, which is `SQUARES` off the track.

    The inputs are the squares of the sheet's four-seat track. Any other track is laid on it from
    the start square and back from the gate, and its middle is squeezed or stretched to fit.
    """
    middle_ends = tables.gate - EXACT_BEFORE_GATE
    middle_begins = min(EXACT_AFTER_START, middle_ends - 1)
    bends = [0, middle_begins, middle_ends, tables.gate + SQUARES - GATE]
    numbers = [0, middle_begins, GATE - EXACT_BEFORE_GATE, SQUARES]
    squares = np.interp(np.arange(tables.spots), bends, numbers).astype(np.intp)
    squares[tables.home :] = SQUARES
    return squares


class _ColourFeatures:
    """Measure each colour's features, in groups.

    Arrays run by colour, then by pawn where there is one, then by choice.
    """

    def __init__(self, tables: CardTables, afterstates: Afterstates) -> None:
        self.tables, self.afterstates = tables, afterstates
        self.spots = spots = afterstates.spots
        self.order = np.arange(tables.variant.seats)[:, None]
        self.numbered = spots + self.order[:, :, None] * tables.spots
        self.on_track = spots < tables.home
        self.worth = (tables.worth / np.float32(tables.track)).take(spots)
        self.at_stake = self.worth * self.on_track
        home_bit = np.zeros(tables.spots, np.intp)
        home_bit[tables.home : tables.nest] = 1 << np.arange(PAWNS)
        self.pattern = home_bit.take(spots).sum(axis=1)
        self.is_finished = self.pattern == HOME_PATTERNS - 1
        self.known, self.unseen, self.helpers = self._cards()
        self.mask = HAND_MASK.take(self.known)
        teams = self.order % tables.variant.team_count
        self.rivals = (teams != teams.T).astype(np.float32)

    def _cards(self) -> tuple[Array, Array, Array]:
        """Return the known cards, the unseen cards and the seats that play for each colour."""
        variant, afterstates = self.tables.variant, self.afterstates
        choices = np.arange(len(afterstates.kept))
        plays_for = np.broadcast_to(self.order, self.pattern.shape)
        for _ in range(variant.seats // variant.team_count - 1):
            is_finished = self.is_finished[plays_for, choices]
            plays_for = (plays_for + is_finished * variant.team_count) % variant.seats
        known, unseen, helpers = np.zeros((3, *self.pattern.shape), np.intp)
        known[plays_for[0], choices] = afterstates.kept
        partner = plays_for[variant.partner_of(0)], choices
        known[partner] = WITH_RANK[known[partner], afterstates.gave]
        for seat in range(variant.seats):
            unseen[plays_for[seat], choices] += afterstates.unseen[seat]
            helpers[plays_for[seat], choices] += 1
        return known, unseen.clip(0, MOST_UNSEEN), helpers

    def _chance(self, cards: Array | int, masks: Array | int) -> Array:
        chance: Array = self.tables.chance.take(cards * self.tables.chance.shape[1] + masks)
        return chance

    def progress(self) -> list[Array]:
        return [
            self.worth.sum(axis=1) - 3,
            self.worth.min(axis=1),
            self.at_stake.sum(axis=1),
            self.at_stake.max(axis=1),
            self.on_track.sum(axis=1) / 2,
        ]

    def danger(self) -> list[Array]:
        """Measure the risk of capture by an unseen card, by a known one, and in the next hand."""
        seats, teams = self.tables.variant.seats, self.tables.variant.team_count
        hits, width = self.tables.hits, seats * self.tables.spots
        unseen, known, later = np.zeros((3, *self.spots.shape), np.float32)
        pushed = self._pushed()
        for offset in (offset for offset in range(seats) if offset % teams):
            rival = (self.order[:, 0] + offset) % seats
            pairs = (self.numbered[rival] * width)[:, :, None] + self.numbered[:, None]
            masks = np.bitwise_or.reduce(hits.take(pairs), axis=1) | pushed
            unseen += self._chance(self.unseen[rival, None], masks)
            known += (masks & self.mask[rival, None]) > 0
            later += self.tables.chance[NEXT_HAND].take(masks)
        risks = (unseen, np.minimum(known, 1), later)
        return [(2 * risk * stake).sum(axis=1) for risk in risks for stake in (self.worth, 0.5)]

    def _pushed(self) -> Array | int:
        """Return, for each pawn, the ranks with which a rival can harm it by moving any pawn."""
        if self.tables.pushes is None:
            return 0
        pawns = self.numbered.reshape(-1, 1, 1, self.numbered.shape[-1])
        pairs = pawns * len(self.order) * self.tables.spots + self.numbered
        masks: Array = np.bitwise_or.reduce(self.tables.pushes.take(pairs))
        return masks

    def swaps(self) -> list[Array]:
        """Measure what a swap could win for the colour, and what it could cost."""
        others = self.numbered.reshape(-1, self.numbered.shape[-1])
        offered = self.tables.swap_worth.reshape(len(self.order), -1).take(others, axis=1)
        own = np.where(self.on_track, self.worth, np.float32(np.nan))
        best = np.fmax.reduce(offered, axis=1)
        gain = np.fmax(best - np.fmin.reduce(own, axis=1), 0)
        loss = np.fmax(np.fmax.reduce(own, axis=1) - np.fmin.reduce(offered, axis=1), 0)
        holds = (self.mask & self.tables.swapping) > 0
        may_hold = self._chance(self.unseen, self.tables.swapping)
        team_holds = (1 - self.rivals) @ holds
        return [
            np.fmax(best, 0),
            gain,
            gain * holds,
            gain * team_holds,
            2 * gain * may_hold,
            loss,
            loss * (self.rivals @ holds),
            2 * loss * (self.rivals @ may_hold),
        ]

    def plans(self) -> list[Array]:
        """Measure what the known cards can do for the colour, and how many others would serve."""
        tables = self.tables
        state = self.pattern[:, None] * tables.spots + self.spots
        planned = tables.plan.take(self.known[:, None] * tables.playable.size + state)
        gain = planned / np.float32(tables.track) - self.worth
        is_not_home = self.on_track | (self.spots == tables.nest)
        comes_home = (planned > tables.worth[tables.gate]) & is_not_home
        playable = np.bitwise_or.reduce(tables.playable.take(state), axis=1)
        homing = tables.homing.take(state)
        usable = np.bitwise_count(playable & self.mask)
        return [
            2 * gain.max(axis=1),
            (gain * self.on_track).sum(axis=1),
            comes_home.any(axis=1),
            (comes_home & self.on_track).sum(axis=1),
            ((homing & self.mask[:, None]) > 0).sum(axis=1),
            tables.chance[NEXT_HAND].take(homing).sum(axis=1),
            tables.chance[1].take(playable),
            usable / 2,
            (usable == 0) & (self.known > 0),
            HAND_SIZE.take(self.known) / 2,
        ]

    def setting(self) -> list[Array | bool]:
        """Describe the colour's place at the table, and the variant."""
        variant = self.tables.variant
        return [
            self.order == 0,
            self.order / variant.seats,
            self.helpers > 1,
            self.afterstates.is_exchange,
            variant.seats > 4,
            len(variant.members(0)) == 3,
            len(variant.entering_ranks) > 2,
            variant.safe_start,
            any(swap.needs_own for _, swap in variant.ranks_with(Swap)),
            variant.fill_home,
        ]
