"""A turn as a tree of taps. The path so far travels in the buttons' ids, so nothing is stored.

A path is keys joined by dots: a card's place in the hand, a joker's rank, then pawns and parts.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import Pawn, Position, colour_of
from bot.engine.tokken.cards import PLAIN_RANKS, Card, Rank
from bot.engine.tokken.events import Leg, legs_of
from bot.engine.tokken.moves import SEVEN, Move, Part, land
from bot.engine.tokken.view import View

SEPARATOR = "."


class Question(StrEnum):
    GIVE = "give"
    CARD = "card"
    RANK = "rank"
    MOVE = "move"
    SPLIT = "split"
    FIRST_TO_SWAP = "first-to-swap"
    SECOND_TO_SWAP = "second-to-swap"


@dataclass(frozen=True, slots=True)
class Choice:
    """It names a card, a rank or a pawn, or else makes `legs`."""

    then: Callable[[], "Step | Give | Play"]
    subject: Card | Rank | Pawn | None = None
    legs: tuple[Leg, ...] = ()
    """Where it leads, to mark on the board."""


@dataclass(frozen=True, slots=True)
class Step:
    question: Question
    choices: Mapping[str, Choice]
    """Only those from which the move can be finished."""
    position: Position
    rank: Rank | None = None
    so_far: tuple[Leg, ...] = ()
    """The parts of a 7 that are already chosen."""
    steps_left: int = 0


def follow(view: View, path: str) -> Step | Give | Play:
    """The seat must be to move."""
    node: Step | Give | Play = _Turn(view).cards()
    for key in filter(None, path.split(SEPARATOR)):
        if not isinstance(node, Step) or key not in node.choices:
            raise IllegalError("illegal-move")
        node = node.choices[key].then()
    return node


def onward(path: str, key: str) -> str:
    return f"{path}{SEPARATOR}{key}" if path else key


def back(path: str) -> str:
    return path.rpartition(SEPARATOR)[0]


def card_of(view: View, path: str) -> Card:
    return view.hand[int(path.partition(SEPARATOR)[0])]


class _Turn:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._referee, self._position = view.referee, view.position

    def cards(self) -> Step:
        hand = self._view.hand
        if self._view.choosing:
            gifts = {str(at): Choice(partial(Give, card), card) for at, card in enumerate(hand)}
            return Step(Question.GIVE, gifts, self._position)
        choices = {
            str(at): Choice(partial(self._moves, card, card.rank), card)
            for at, card in enumerate(hand)
            if self._can_play(card.rank)
        }
        return Step(Question.CARD, choices, self._position)

    def _can_play(self, rank: Rank) -> bool:
        return self._referee.can_play(self._position, self._seat, rank)

    def _moves(self, card: Card, rank: Rank) -> Step | Play:
        if rank is Rank.JOKER:
            ranks = {
                other.value: Choice(partial(self._moves, card, other), other)
                for other in filter(self._can_play, PLAIN_RANKS)
            }
            return Step(Question.RANK, ranks, self._position, rank)
        if rank is Rank.SEVEN:
            return self._split(card, self._position, (), SEVEN)
        moves = self._referee.moves(self._position, self._seat, rank)
        if rank is Rank.JACK and len(moves) > 1:
            return self._first_to_swap(card, moves)
        choices = {str(move.parts[0].pawn): self._whole(card, move) for move in moves}
        return Step(Question.MOVE, choices, self._position, rank)

    def _whole(self, card: Card, move: Move) -> Choice:
        legs = legs_of(self._position, move.rank, move.parts)
        return Choice(partial(Play, card, move.rank, move.parts), legs=legs)

    def _first_to_swap(self, card: Card, moves: list[Move]) -> Step:
        """The seat's own pawns come first."""
        seats = self._view.rules.seats
        pawns = sorted(
            {part.pawn for move in moves for part in move.parts},
            key=lambda pawn: ((colour_of(pawn) - self._seat) % seats, pawn),
        )
        choices = {
            str(pawn): Choice(
                partial(self._second_to_swap, card, moves, pawn),
                pawn,
                (Leg(pawn, self._position[pawn], self._position[pawn]),),
            )
            for pawn in pawns
        }
        return Step(Question.FIRST_TO_SWAP, choices, self._position, Rank.JACK)

    def _second_to_swap(self, card: Card, moves: list[Move], pawn: Pawn) -> Step:
        choices = {}
        for move in moves:
            whole = self._whole(card, move)
            own, other = sorted(whole.legs, key=lambda leg: leg.pawn != pawn)
            if own.pawn == pawn:
                choices[str(other.pawn)] = Choice(whole.then, legs=(own, other))
        return Step(Question.SECOND_TO_SWAP, choices, self._position, Rank.JACK)

    def _split(
        self,
        card: Card,
        position: Position,
        played: tuple[Part, ...],
        left: int,
        pawn: Pawn | None = None,
    ) -> Step | Play:
        """A pawn is asked for only where there is a choice both of pawns and of its steps."""
        if not left:
            return Play(card, Rank.SEVEN, played)
        possible = dict(self._referee.next_parts(position, self._seat, played, left))
        pawns = sorted({part.pawn for part in possible}) if pawn is None else [pawn]
        choices: dict[str, Choice] = {}
        for each in pawns:
            own = {part: steps for part, steps in possible.items() if part.pawn == each}
            parts = self._parts(card, position, played, left, own)
            if len(parts) == 1 or len(pawns) == 1:
                choices |= parts
            else:
                then = partial(self._split, card, position, played, left, each)
                choices[str(each)] = Choice(
                    then, each, (Leg(each, position[each], position[each]),)
                )
        so_far = legs_of(self._position, Rank.SEVEN, played)
        can_share = bool(played) or any(steps < left for steps in possible.values())
        question = Question.SPLIT if can_share else Question.MOVE
        return Step(question, choices, position, Rank.SEVEN, so_far, left)

    def _parts(
        self,
        card: Card,
        position: Position,
        played: tuple[Part, ...],
        left: int,
        parts: Mapping[Part, int],
    ) -> dict[str, Choice]:
        return {
            f"{part.pawn}+{steps}": Choice(
                partial(self._split, card, land(position, *part), (*played, part), left - steps),
                legs=legs_of(position, Rank.SEVEN, (part,)),
            )
            for part, steps in parts.items()
        }
