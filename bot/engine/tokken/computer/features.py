"""What the expert notices about each colour, on one scale for every board and house rule."""

from functools import cache

import numpy as np

from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.computer.odds import (
    HAND_MASK,
    HAND_SIZE,
    HOME_PATTERNS,
    MOST_UNSEEN,
    NO_RANK,
    RANK_COUNTS,
    WITH_RANK,
    Array,
    Odds,
)
from bot.engine.tokken.computer.prospects import Prospects
from bot.engine.tokken.effects import Swap

SQUARES = 64
EXACT_AFTER_START = 20
EXACT_BEFORE_START = 36
NEXT_HAND = 4

_HOME = SQUARES + 1
_NEST = _HOME + HOME_PATTERNS
_UNSEEN = _NEST + PAWNS + 1
_RANKS = _UNSEEN + MOST_UNSEEN + 1
PROGRESS = _RANKS + NO_RANK
"""The first measured feature, after those that count or name something."""
FEATURES = PROGRESS + 39


def features(odds: Odds, prospects: Prospects) -> Array:
    """By choice, colour and feature."""
    colours = _Colours(odds, prospects)
    measured = [
        *colours.progress(),
        *colours.danger(),
        *colours.swaps(),
        *colours.plans(),
        *colours.setting(),
    ]
    seats, count = colours.pattern.shape
    table = np.zeros((count, seats, FEATURES), np.float32)
    cells, rows = table.reshape(-1), np.arange(count * seats).reshape(count, seats).T * FEATURES
    for squares in _square_numbers(odds)[prospects.spots].swapaxes(0, 1):
        cells[rows + squares] += 1
    table[:, :, SQUARES] = 0
    cells[rows + _HOME + colours.pattern] = 1
    cells[rows + _NEST + (prospects.spots == odds.nest).sum(axis=1)] = 1
    cells[rows + _UNSEEN + colours.unseen] = 1
    table[:, :, _RANKS:PROGRESS] = RANK_COUNTS.take(colours.known.T, axis=0)
    stacked = np.empty((FEATURES - PROGRESS, seats, count), np.float32)
    for row, feature in zip(stacked, measured, strict=True):
        row[:] = feature
    table[:, :, PROGRESS:] = stacked.T
    return table


@cache
def _square_numbers(odds: Odds) -> Array:
    """By spot. The middle of a six-seat track is squeezed; off the track is `SQUARES`."""
    bends = [0, EXACT_AFTER_START, odds.track - EXACT_BEFORE_START, odds.track]
    numbers = [0, EXACT_AFTER_START, SQUARES - EXACT_BEFORE_START, SQUARES]
    return np.interp(np.arange(odds.spots), bends, numbers).astype(np.intp)


@cache
def _worth_to_each(odds: Odds) -> Array:
    """By colour, then another colour and its spot: that square's worth, or NaN if no swap."""
    seats = odds.variant.seats
    worth = np.full((seats, seats, odds.spots), np.nan, np.float32)
    for colour, other in np.argwhere(~np.eye(seats, dtype=bool)):
        track = odds.worth[: odds.track] / odds.track
        worth[colour, other, : odds.track] = np.roll(
            track, (colour - other) * odds.variant.board.piece_squares
        )
    if odds.variant.safe_start:
        worth[:, :, 0] = np.nan
    return worth.reshape(seats, -1)


class _Colours:
    """Arrays run by colour, then by pawn where there is one, then by choice."""

    def __init__(self, odds: Odds, prospects: Prospects) -> None:
        self.odds, self.prospects = odds, prospects
        self.spots = spots = prospects.spots
        self.order = np.arange(odds.variant.seats)[:, None]
        self.numbered = spots + self.order[:, :, None] * odds.spots
        self.on_track = spots < odds.track
        self.worth = (odds.worth / np.float32(odds.track)).take(spots)
        self.at_stake = self.worth * self.on_track
        home_bit = np.zeros(odds.spots, np.intp)
        home_bit[odds.track : odds.nest] = 1 << np.arange(PAWNS)
        self.pattern = home_bit.take(spots).sum(axis=1)
        self.is_finished = self.pattern == HOME_PATTERNS - 1
        self.known, self.unseen, self.helpers = self._cards()
        self.mask = HAND_MASK.take(self.known)
        teams = self.order % odds.variant.team_count
        self.rivals = (teams != teams.T).astype(np.float32)

    def _cards(self) -> tuple[Array, Array, Array]:
        """The cards that will be played for each colour: a finished one hands its own on."""
        variant, prospects = self.odds.variant, self.prospects
        choices = np.arange(len(prospects.kept))
        plays_for = np.broadcast_to(self.order, self.pattern.shape)
        for _ in range(variant.seats // variant.team_count - 1):
            is_finished = self.is_finished[plays_for, choices]
            plays_for = (plays_for + is_finished * variant.team_count) % variant.seats
        known, unseen, helpers = np.zeros((3, *self.pattern.shape), np.intp)
        known[plays_for[0], choices] = prospects.kept
        partner = plays_for[variant.team_count], choices
        known[partner] = WITH_RANK[known[partner], prospects.gave]
        for seat in range(variant.seats):
            unseen[plays_for[seat], choices] += prospects.unseen[seat]
            helpers[plays_for[seat], choices] += 1
        return known, unseen.clip(0, MOST_UNSEEN), helpers

    def _chance(self, cards: Array | int, masks: Array | int) -> Array:
        chance: Array = self.odds.chance.take(cards * self.odds.chance.shape[1] + masks)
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
        """Of capture by an unseen card, by a known one, and in the next hand."""
        seats, teams = self.odds.variant.seats, self.odds.variant.team_count
        hits, width = self.odds.hits, seats * self.odds.spots
        unseen, known, later = np.zeros((3, *self.spots.shape), np.float32)
        for offset in (offset for offset in range(seats) if offset % teams):
            rival = (self.order[:, 0] + offset) % seats
            pairs = (self.numbered[rival] * width)[:, :, None] + self.numbered[:, None]
            masks = np.bitwise_or.reduce(hits.take(pairs), axis=1)
            unseen += self._chance(self.unseen[rival, None], masks)
            known += (masks & self.mask[rival, None]) > 0
            later += self.odds.chance[NEXT_HAND].take(masks)
        risks = (unseen, np.minimum(known, 1), later)
        return [(2 * risk * stake).sum(axis=1) for risk in risks for stake in (self.worth, 0.5)]

    def swaps(self) -> list[Array]:
        """What a Jack could win for the colour, and what it could cost."""
        others = self.numbered.reshape(-1, self.numbered.shape[-1])
        offered = _worth_to_each(self.odds).take(others, axis=1)
        own = np.where(self.on_track, self.worth, np.float32(np.nan))
        best = np.fmax.reduce(offered, axis=1)
        gain = np.fmax(best - np.fmin.reduce(own, axis=1), 0)
        loss = np.fmax(np.fmax.reduce(own, axis=1) - np.fmin.reduce(offered, axis=1), 0)
        holds = (self.mask & self.odds.swapping) > 0
        may_hold = self._chance(self.unseen, self.odds.swapping)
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
        """What the known cards can do for the colour, and how many others would serve."""
        odds = self.odds
        state = self.pattern[:, None] * odds.spots + self.spots
        planned = odds.plan.take(self.known[:, None] * odds.playable.size + state)
        gain = planned / np.float32(odds.track) - self.worth
        comes_home = (planned > odds.worth[odds.gate]) & (self.on_track | (self.spots == odds.nest))
        playable = np.bitwise_or.reduce(odds.playable.take(state), axis=1)
        homing = odds.homing.take(state)
        usable = np.bitwise_count(playable & self.mask)
        return [
            2 * gain.max(axis=1),
            (gain * self.on_track).sum(axis=1),
            comes_home.any(axis=1),
            (comes_home & self.on_track).sum(axis=1),
            ((homing & self.mask[:, None]) > 0).sum(axis=1),
            odds.chance[NEXT_HAND].take(homing).sum(axis=1),
            odds.chance[1].take(playable),
            usable / 2,
            (usable == 0) & (self.known > 0),
            HAND_SIZE.take(self.known) / 2,
        ]

    def setting(self) -> list[Array | bool]:
        variant = self.odds.variant
        return [
            self.order == 0,
            self.order / variant.seats,
            self.helpers > 1,
            self.prospects.is_exchange,
            variant.seats > 4,
            len(variant.members(0)) == 3,
            len(variant.entering_ranks) > 2,
            variant.safe_start,
            any(swap.needs_own for _, swap in variant.ranks_with(Swap)),
            variant.fill_home,
        ]
