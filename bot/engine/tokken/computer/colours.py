"""Sort what a seat knows by colour: where its pawns are, and which cards will move them."""

import numpy as np

from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.card_tables import HOME_PATTERNS, card_tables_for
from bot.engine.tokken.computer.counting import MOST_UNSEEN, Pool
from bot.engine.tokken.computer.hands import (
    HAND_MASK,
    HAND_SIZE,
    NO_RANK,
    ONE_CARD,
    WITH_RANK,
    Array,
    hand_numbers,
)
from bot.engine.tokken.variant import Variant


class Colours:
    """Many afterstates split by colour, counted clockwise from the seat that chooses.

    Arrays run by colour, then by pawn where there is one, then by choice.
    """

    def __init__(self, variant: Variant, afterstates: Afterstates) -> None:
        self.variant, self.afterstates = variant, afterstates
        self.tables = tables = card_tables_for(variant)
        self._choices = np.arange(len(afterstates.seat))
        self.order = np.arange(variant.seats)[:, None]
        seats = (afterstates.seat + self.order) % variant.seats
        self.hand_sizes = afterstates.hand_sizes[self._choices, seats].astype(np.intp)
        pawns = seats[:, None] * PAWNS + np.arange(PAWNS)[:, None]
        places = afterstates.position.take(self._choices * (variant.seats * PAWNS) + pawns)
        self.spots = tables.spot[seats[:, None], places]
        self.numbered = self.spots + self.order[:, :, None] * tables.spots
        """Each pawn's colour and spot as one index."""
        teams = self.order % variant.team_count
        self.rivals = (teams != teams.T).astype(np.float32)
        """A matrix that sums over each colour's rivals."""

        home_bit = np.zeros(tables.spots, np.intp)
        home_bit[tables.home : tables.nest] = 1 << np.arange(PAWNS)
        self.pattern = home_bit.take(self.spots).sum(axis=1)
        self.states = tables.state.take(self.pattern[:, None] * tables.spots + self.spots)
        self.on_track = self.spots < tables.home
        self.worth = (tables.worth / np.float32(tables.track)).take(self.spots)
        self.playable = np.bitwise_or.reduce(tables.playable.take(self.states), axis=1)
        """The ranks that move any of the colour's pawns."""
        self.homing = tables.homing.take(self.states)
        """The ranks that take each pawn home."""

        self.plays_for = self._plays_for()
        """By seat: the colour that it moves."""
        gave = np.where(self.hand_sizes[variant.partner_of(0)] > 0, afterstates.gave, NO_RANK)
        self.known, self.unseen, self.helpers = self._cards(gave)
        """The hand that is known to move the colour, its other cards, and the seats with both."""
        self.mask = HAND_MASK.take(self.known)
        pool = tables.deck - afterstates.played - afterstates.kept - ONE_CARD.take(gave, axis=0)
        pool = np.maximum(pool, 0)
        self.pool = Pool(pool)
        self.next_pool = Pool(np.where(afterstates.shuffles_next[:, None], tables.deck, pool))

        after_dealer = seats - afterstates.dealer - 1
        deal_passes = afterstates.shuffles_next | variant.lead_rotates
        self.next_turn = (after_dealer - deal_passes) % variant.seats
        """The colour's place in the order of the next hand."""
        turn = np.where(afterstates.is_exchange, after_dealer, self.order - 1) % variant.seats
        self.turn = np.where(self.hand_sizes > 0, turn, variant.seats)
        """The same from now on in this hand. Those without cards come last."""

    def _plays_for(self) -> Array:
        variant = self.variant
        plays_for = np.broadcast_to(self.order, self.pattern.shape)
        for _ in range(variant.team_size - 1):
            is_finished = self.pattern[plays_for, self._choices] == HOME_PATTERNS - 1
            plays_for = (plays_for + is_finished * variant.team_count) % variant.seats
        return plays_for

    def _cards(self, gave: Array) -> tuple[Array, Array, Array]:
        known, unseen, helpers = np.zeros((3, *self.pattern.shape), np.intp)
        own = self.plays_for[0], self._choices
        partner = self.plays_for[self.variant.partner_of(0)], self._choices
        known[own] = hand_numbers(self.afterstates.kept, self.tables.most_useful_first)
        known[partner] = WITH_RANK[known[partner], gave]
        for colour, size in zip(self.plays_for, self.hand_sizes, strict=True):
            unseen[colour, self._choices] += size
            helpers[colour, self._choices] += 1
        return known, np.minimum(unseen - HAND_SIZE.take(known), MOST_UNSEEN), helpers
