"""Encode what a seat would know right after each of its choices, as arrays for the network."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.board import PAWNS, Position
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.computer.card_tables import (
    HAND_NUMBER,
    NO_RANK,
    PLANNED_CARDS,
    RANK_NUMBER,
    Array,
    card_tables_for,
)
from bot.engine.tokken.computer.normal import keep_value
from bot.engine.tokken.moves import Move
from bot.engine.tokken.variant import Variant
from bot.engine.tokken.view import View


class Afterstates(NamedTuple):
    """An afterstate is what a seat knows right after a choice. These are many, as arrays.

    The last axis runs over the choices. Colours are counted clockwise from the seat.
    """

    spots: Array
    """By colour and pawn."""
    unseen: Array
    """By colour: how many cards its seat holds that are unknown."""
    kept: Array
    """The hand that remains."""
    gave: Array
    """The rank that the partner is known to hold."""
    is_exchange: Array

    def take(self, chosen: Array | slice) -> "Afterstates":
        return Afterstates(*(column[..., chosen] for column in self))


class Choices:
    """The choices of a view are the cards to pass, or the moves, that are worth judging."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.options: Sequence[tuple[Card, Move | None]]
        self.positions: list[Position]
        if view.choosing:
            self.options = [(card, None) for card in {c.rank: c for c in view.hand}.values()]
            self.positions = [view.position] * len(self.options)
        else:
            self.options = moves = _distinct(legal_moves(view))
            self.positions = [move.position for _, move in moves]

    def action(self, index: int) -> Give | Play:
        card, move = self.options[index]
        return Give(card) if move is None else Play.of(card, move)


def afterstates_of(variant: Variant, batch: Sequence[Choices]) -> Afterstates:
    """Return the afterstate of every option of every view, in order."""
    rows: list[list[int]] = []
    row_of_option = []
    for choices in batch:
        for card, options in groupby(card for card, _ in choices.options):
            row_of_option += [len(rows)] * len(list(options))
            rows.append(_knowledge(choices.view, card))
    known = np.array(rows).T[:, row_of_option]
    seat, kept, gave, is_exchange = known[:4]

    positions = chain.from_iterable(choices.positions for choices in batch)
    places = np.fromiter(chain.from_iterable(positions), np.intp).reshape(-1, variant.seats, PAWNS)
    colours = (seat[:, None] + np.arange(variant.seats)) % variant.seats
    turned = places[np.arange(len(places))[:, None], colours]
    spots = card_tables_for(variant).spot[colours[:, :, None], turned].transpose(1, 2, 0)
    return Afterstates(np.ascontiguousarray(spots), known[4:], kept, gave, is_exchange)


def _distinct(moves: list[tuple[Card, Move]]) -> list[tuple[Card, Move]]:
    """Leave out a joker's moves that a plain card in the hand can make too."""
    plain = {card.rank for card, _ in moves}
    if Rank.JOKER not in plain:
        return moves
    return [
        (card, move) for card, move in moves if card.rank is move.rank or move.rank not in plain
    ]


def _knowledge(view: View, spent: Card) -> list[int]:
    """Return what the seat knows of the cards after spending one, as a row of numbers."""
    assert view.seat is not None
    kept = [card.rank for card in view.hand]
    kept.remove(spent.rank)
    unseen = [*view.hand_sizes[view.seat :], *view.hand_sizes[: view.seat]]
    unseen[0] = is_exchange = int(bool(view.choosing))
    partner = view.variant.partner_of(0)
    gave = spent if is_exchange else view.held_gift
    if gave is None or not unseen[partner]:
        rank = NO_RANK
    else:
        rank = RANK_NUMBER[gave.rank]
        unseen[partner] -= 1
    return [view.seat, _planned_hand(view.variant, kept), rank, is_exchange, *unseen]


def _planned_hand(variant: Variant, ranks: list[Rank]) -> int:
    """Return the number of a hand, without its least useful cards if the tables can't hold it."""
    if len(ranks) > PLANNED_CARDS:
        ranks = sorted(ranks, key=lambda rank: (keep_value(variant, rank), -ranks.count(rank)))
    return HAND_NUMBER[tuple(sorted(RANK_NUMBER[rank] for rank in ranks[-PLANNED_CARDS:]))]
