"""Describe the ways to deal: the deck, the size of each hand, and when to shuffle."""

from dataclasses import dataclass
from functools import cached_property

from bot.engine.tokken.cards import Card, Rank, suit_each, two_decks

DEALS = ("two_decks", "suit_each", "countdown")


@dataclass(frozen=True)
class Dealing:
    """How one table's cards are dealt. Hands are numbered from 1.

    >>> dealing = dealing_for("countdown", seats=4, has_jokers=True)
    >>> [dealing.hand_size(hand) for hand in dealing.hands_of_shuffle(7)]
    [5, 4, 3, 2, 6, 5]
    """

    seats: int
    deck: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    """They repeat in this order, whenever the shuffles fall."""
    hands_a_shuffle: int | None
    """With `None`, a shuffle comes only before a hand that the stock can't cover."""

    @cached_property
    def jokers(self) -> int:
        return sum(card.rank is Rank.JOKER for card in self.deck)

    def hand_size(self, hand: int) -> int:
        return self.hand_sizes[(hand - 1) % len(self.hand_sizes)]

    def hands_of_shuffle(self, hand: int) -> range:
        """Return the numbers of all hands that are dealt from the same shuffle as this one."""
        hands = self._hands_from(1)
        while hand >= hands.stop:
            hands = self._hands_from(hands.stop)
        return hands

    def is_last_of_shuffle(self, hand: int) -> bool:
        return hand + 1 not in self.hands_of_shuffle(hand)

    def _hands_from(self, first: int) -> range:
        """Return the hands that are dealt from a shuffle before hand number `first`."""
        if self.hands_a_shuffle is not None:
            return range(first, first + self.hands_a_shuffle)
        hand, stock = first, len(self.deck)
        while (stock := stock - self.hand_size(hand) * self.seats) >= 0:
            hand += 1
        return range(first, hand)


def dealing_for(name: str, seats: int, has_jokers: bool) -> Dealing:
    """Return the dealing of this name in `DEALS`."""
    match name:
        case "two_decks":
            return Dealing(seats, two_decks(4 * has_jokers), (5, 4, 4), 3)
        case "suit_each":
            return Dealing(seats, suit_each(seats), (5, 4, 4), 3)
        case "countdown":
            return Dealing(seats, two_decks(6 * has_jokers), (6, 5, 4, 3, 2), None)
    raise KeyError(name)
