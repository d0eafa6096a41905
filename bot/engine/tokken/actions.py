"""Define what a seat or chance can do, and how the move log writes it."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from bot.engine.errors import MalformedError, excerpt
from bot.engine.tokken.cards import Card, Rank, read_card, read_cards, read_rank, write_cards
from bot.engine.tokken.moves import Move, Part


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Give:
    """Pass this card to the partner."""

    card: Card


@dataclass(frozen=True, slots=True)
class Play:
    """Play a card. The referee finds the move that the parts describe."""

    card: Card
    rank: Rank
    """The card's own, unless it is a joker."""
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, card: Card, move: Move) -> Self:
        return cls(card, move.rank, move.parts)


Action: TypeAlias = Deal | Give | Play


def write_action(action: Action) -> str:
    """Return an action as a line of the move log. Released lines must go on loading.

    >>> write_action(Play(Card(Rank.JOKER), Rank.SEVEN, (Part(0, 3), Part(1, 24))))
    'play joker 7 0>3 1>24'
    """
    match action:
        case Deal(dealer, hands):
            return f"deal {dealer} {'/'.join(map(write_cards, hands))}"
        case Give(card):
            return f"give {card}"
        case Play(card, rank, parts):
            return f"play {card} {rank} " + " ".join(f"{pawn}>{target}" for pawn, target in parts)


def read_action(notation: str) -> Action:
    match notation.split():
        case ["deal", dealer, *cards]:
            return Deal(int(dealer), tuple(map(read_cards, " ".join(cards).split("/"))))
        case ["give", card]:
            return Give(read_card(card))
        case ["play", card, rank, *written]:
            parts = tuple(Part(*map(int, part.split(">"))) for part in written)
            return Play(read_card(card), read_rank(rank), parts)
    raise MalformedError("unknown-action", action=excerpt(notation))
