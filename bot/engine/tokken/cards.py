"""Define, sort, read and write the playing cards. No rule reads a suit."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.errors import MalformedError, excerpt


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    JOKER = "joker"


PLAIN_RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
SUITS = "♠♥♦♣"


class Card(NamedTuple):
    rank: Rank
    suit: str = ""
    """One of `SUITS`; empty for a joker."""

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"


_FACES = (*(Card(rank, suit) for rank in PLAIN_RANKS for suit in SUITS), Card(Rank.JOKER))
_BY_NAME = {str(card): card for card in _FACES}
_ORDER = {card: index for index, card in enumerate(_FACES)}


def two_decks(jokers: int) -> tuple[Card, ...]:
    return in_order([*_FACES[:-1]] * 2 + [Card(Rank.JOKER)] * jokers)


def suit_each(seats: int) -> tuple[Card, ...]:
    """Return one card of every rank for each seat. A fifth and sixth seat repeat a suit."""
    suits = (SUITS * 2)[:seats]
    return in_order([Card(rank, suit) for rank in PLAIN_RANKS for suit in suits])


def in_order(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def read_rank(notation: str) -> Rank:
    try:
        return Rank(notation)
    except ValueError:
        raise MalformedError("unknown-card", card=excerpt(notation)) from None


def read_card(notation: str) -> Card:
    if notation not in _BY_NAME:
        raise MalformedError("unknown-card", card=excerpt(notation))
    return _BY_NAME[notation]


def write_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))


def read_cards(notation: str) -> tuple[Card, ...]:
    return tuple(map(read_card, notation.split()))
