"""Define what a seat or chance can do, and how the move log writes it."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from bot.engine.errors import MalformedError, excerpt
from bot.engine.tokken.board import Position
from bot.engine.tokken.cards import Card, Rank, read_card, read_cards, read_rank, write_cards
from bot.engine.tokken.moves import Move, Part


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Arrange:
    """Begin from a position, with the first of these deals. Play stops after the last."""

    position: Position
    deals: tuple[Deal, ...]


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


Action: TypeAlias = Arrange | Deal | Give | Play


def write_action(action: Action) -> str:
    """Return an action as a line of the move log. Released lines must go on loading.

    >>> write_action(Play(Card(Rank.JOKER), Rank.SEVEN, (Part(0, 3), Part(1, 24))))
    'play joker 7 0>3 1>24'
    """
    match action:
        case Arrange(position, deals):
            return "; ".join([f"arrange {','.join(map(str, position))}", *map(write_action, deals)])
        case Deal(dealer, hands):
            return f"deal {dealer} {'/'.join(map(write_cards, hands))}"
        case Give(card):
            return f"give {card}"
        case Play(card, rank, parts):
            return f"play {card} {rank} " + " ".join(f"{pawn}>{target}" for pawn, target in parts)


def read_action(notation: str) -> Action:
    line, *deals = notation.split("; ")
    match line.split():
        case ["arrange", places]:
            return Arrange(tuple(map(int, places.split(","))), tuple(map(read_deal, deals)))
        case ["deal", *_]:
            return read_deal(line)
        case ["give", card]:
            return Give(read_card(card))
        case ["play", card, rank, *written]:
            parts = tuple(Part(*map(int, part.split(">"))) for part in written)
            return Play(read_card(card), read_rank(rank), parts)
    raise MalformedError("unknown-action", action=excerpt(notation))


def read_deal(notation: str) -> Deal:
    _, dealer, hands = notation.split(maxsplit=2)
    return Deal(int(dealer), tuple(map(read_cards, hands.split("/"))))
