"""Encode what a seat would know right after each of its choices, as arrays for the network."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.board import PAWNS, Position
from bot.engine.tokken.cards import Card
from bot.engine.tokken.computer.hands import NO_RANK, ONE_CARD, RANK_NUMBER, Array, count_ranks
from bot.engine.tokken.variant import Variant
from bot.engine.tokken.view import View


class Afterstates(NamedTuple):
    """What a seat would know right after a choice, with one row for each choice."""

    seat: Array
    position: Array
    hand_sizes: Array
    kept: Array
    """The seat's cards, as counts by rank."""
    played: Array
    """The cards that have been face up since the shuffle, in the same way."""
    gave: Array
    """The rank that the seat passed, if its partner may still hold it."""
    got: Array
    """The rank that it was passed, which says something of the giver's hand."""
    is_exchange: Array
    shuffles_next: Array
    dealer: Array

    @classmethod
    def joined(cls, parts: Iterable["Afterstates"]) -> "Afterstates":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, rows: Array | slice) -> "Afterstates":
        return Afterstates(*(column[rows] for column in self))

    def spending(self, ranks: Array, positions: Array) -> "Afterstates":
        """Turn what is known before each choice into what is known after it."""
        card, is_play = ONE_CARD[ranks], ~self.is_exchange[:, None]
        is_own = np.arange(self.hand_sizes.shape[1]) == self.seat[:, None]
        return self._replace(
            position=positions,
            hand_sizes=self.hand_sizes - (is_own & is_play),
            kept=self.kept - card,
            played=self.played + card * is_play,
            gave=np.where(self.is_exchange, ranks, self.gave),
        )

    def has_won(self, variant: Variant) -> Array:
        """Return whether all the pawns of each seat's team are at home."""
        is_home = self.position.reshape(len(self.seat), -1, PAWNS) >= variant.board.track
        is_rival = (np.arange(variant.seats) - self.seat[:, None]) % variant.team_count > 0
        return np.asarray((is_home.all(axis=2) | is_rival).all(axis=1))

    def public(self) -> "Afterstates":
        """Leave out all that a spectator doesn't know."""
        none = np.full_like(self.gave, NO_RANK)
        return self._replace(kept=np.zeros_like(self.kept), gave=none, got=none)


def known_in(moments: Sequence[tuple[View, int]]) -> Afterstates:
    """Return what each view holds, with the seat from which its colours are counted."""
    rows = [
        (
            seat,
            view.position,
            view.hand_sizes,
            count_ranks(view.hand),
            count_ranks(view.played),
            _number(view.held_gift),
            _number(view.got),
            bool(view.choosing),
            view.variant.dealing.is_last_of_shuffle(view.deals),
            view.dealer,
        )
        for view, seat in moments
    ]
    return Afterstates(*map(np.array, zip(*rows, strict=True)))


def afterstates_of(view: View, choices: Sequence[tuple[Card, Position]]) -> Afterstates:
    """Return the afterstate of each choice, which is a card and the position that it leads to."""
    assert view.seat is not None
    before = known_in([(view, view.seat)]).take(np.zeros(len(choices), np.intp))
    ranks = np.array([_number(card) for card, _ in choices])
    return before.spending(ranks, np.array([position for _, position in choices]))


def _number(card: Card | None) -> int:
    return NO_RANK if card is None else RANK_NUMBER[card.rank]
