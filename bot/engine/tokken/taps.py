"""Offer a turn as a tree of taps, in which every branch ends in a legal action.

A selection is the keys tapped so far, joined by dots: a card's place in the hand, a joker's rank,
then a colour, pawns and parts. It travels in the buttons' ids, so nothing is stored, and a key must
keep its meaning from one release to the next. `offers` chooses which become buttons.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import Pawn, Position, colour_of
from bot.engine.tokken.cards import PLAIN_RANKS, Card, Rank
from bot.engine.tokken.effects import Split, Swap
from bot.engine.tokken.moves import Leg, Move, passes_gate, position_after, steps_taken
from bot.engine.tokken.view import View

SEPARATOR = "."
ROUND_AGAIN = "r"
"""Ends the key of a part that passes its gate, as it has the same steps as one that turns in."""


class Question(StrEnum):
    """What a prompt asks. The catalogue's `ask-<question>` puts it into words."""

    GIVE = "give"
    CARD = "card"
    RANK = "rank"
    COLOUR = "colour"
    MOVE = "move"
    SPLIT = "split"
    FIRST_TO_SWAP = "first-to-swap"
    SECOND_TO_SWAP = "second-to-swap"


@dataclass(frozen=True, slots=True)
class WhosePawn:
    """The colour picked for a card that can move anyone's pawn."""

    colour: int


Subject: TypeAlias = Card | Rank | WhosePawn | Pawn


@dataclass(frozen=True, slots=True)
class Choice:
    """One answer to a prompt. It picks its `subject` or, without one, makes its `legs`."""

    then: Callable[[], "Prompt | Give | Play"]
    subject: Subject | None = None
    legs: tuple[Leg, ...] = ()
    """Where it leads, to mark on the board."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question on the way to an action, with its choices by key."""

    question: Question
    choices: Mapping[str, Choice]
    """Only those from which the move can be finished."""
    position: Position
    rank: Rank | None = None
    so_far: tuple[Leg, ...] = ()
    """The legs of a split that are already chosen."""
    steps_left: int = 0


def follow(view: View, selection: str) -> Prompt | Give | Play:
    """Return the next question after these taps, or the action that they complete.

    The seat must be to move. A selection that it was never offered raises `IllegalError`.
    """
    node: Prompt | Give | Play = _TapTree(view).root()
    for key in selection.split(SEPARATOR) if selection else ():
        if not isinstance(node, Prompt) or key not in node.choices:
            raise IllegalError("illegal-move")
        node = node.choices[key].then()
    return node


def onward(selection: str, key: str) -> str:
    """Return the selection with one more tap.

    >>> onward(onward("", "2"), "0+3")
    '2.0+3'
    """
    return f"{selection}{SEPARATOR}{key}" if selection else key


def card_of(view: View, selection: str) -> Card:
    """Return the card that the selection's first tap chose."""
    return view.hand[int(selection.partition(SEPARATOR)[0])]


class _TapTree:
    """Builds the prompts of one seat's turn, each only when it is reached."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._referee, self._position = view.referee, view.position

    def root(self) -> Prompt:
        hand = self._view.hand
        if self._view.choosing:
            gifts = {str(at): Choice(partial(Give, card), card) for at, card in enumerate(hand)}
            return Prompt(Question.GIVE, gifts, self._position)
        choices = {
            str(at): Choice(partial(self._moves, card, card.rank), card)
            for at, card in enumerate(hand)
            if self._can_play(card.rank)
        }
        return Prompt(Question.CARD, choices, self._position)

    def _can_play(self, rank: Rank) -> bool:
        return self._referee.can_play(self._position, self._seat, rank)

    def _moves(self, card: Card, rank: Rank) -> Prompt | Play:
        """Ask how to play a card. One that only splits or only swaps takes several taps."""
        if rank is Rank.JOKER:
            ranks = {
                other.value: Choice(partial(self._moves, card, other), other)
                for other in filter(self._can_play, PLAIN_RANKS)
            }
            return Prompt(Question.RANK, ranks, self._position, rank)
        match self._view.variant.effects[rank]:
            case [Split() as split]:
                return self._split(card, rank, split, ())
        moves = self._referee.moves(self._position, self._seat, rank)
        if len(moves) > 1 and all(isinstance(move.effect, Swap) for move in moves):
            return self._first_to_swap(card, rank, moves)
        if len({colour_of(move.legs[0].pawn) for move in moves}) > 1:
            return self._colour(card, rank, moves)
        return self._one_of(card, rank, moves)

    def _colour(self, card: Card, rank: Rank, moves: list[Move]) -> Prompt:
        """Ask whose pawn to move, going clockwise from the seat's own."""
        seats, choices = self._view.variant.seats, {}
        for colour in ((self._seat + offset) % seats for offset in range(seats)):
            if theirs := [move for move in moves if colour_of(move.legs[0].pawn) == colour]:
                legs = tuple(leg for move in theirs for leg in move.legs)
                then = partial(self._one_of, card, rank, theirs)
                pointed_out = tuple(leg._replace(path=(), captures=()) for leg in legs)
                choices[f"c{colour}"] = Choice(then, WhosePawn(colour), pointed_out)
        return Prompt(Question.COLOUR, choices, self._position, rank)

    def _one_of(self, card: Card, rank: Rank, moves: list[Move]) -> Prompt:
        choices = {}
        for index, move in enumerate(moves):
            key = str(move.legs[0].pawn)
            # A card with several effects can have several moves for one pawn.
            choices[f"{key}-{index}" if key in choices else key] = Choice(
                partial(Play, card, rank, move.parts), legs=move.legs
            )
        return Prompt(Question.MOVE, choices, self._position, rank)

    def _first_to_swap(self, card: Card, rank: Rank, moves: list[Move]) -> Prompt:
        """Ask for one pawn of a swap, offering the seat's own first."""
        seats = self._view.variant.seats
        legs = sorted(
            {leg._replace(path=()) for move in moves for leg in move.legs},
            key=lambda leg: ((colour_of(leg.pawn) - self._seat) % seats, leg.pawn),
        )
        choices = {
            str(leg.pawn): Choice(
                partial(self._second_to_swap, card, rank, moves, leg.pawn), leg.pawn, (leg,)
            )
            for leg in legs
        }
        return Prompt(Question.FIRST_TO_SWAP, choices, self._position, rank)

    def _second_to_swap(self, card: Card, rank: Rank, moves: list[Move], pawn: Pawn) -> Prompt:
        choices = {}
        for move in moves:
            own, other = sorted(move.legs, key=lambda leg: leg.pawn != pawn)
            if own.pawn == pawn:
                play = partial(Play, card, rank, move.parts)
                choices[str(other.pawn)] = Choice(play, legs=(own, other))
        return Prompt(Question.SECOND_TO_SWAP, choices, self._position, rank)

    def _split(
        self,
        card: Card,
        rank: Rank,
        split: Split,
        played: tuple[Leg, ...],
        pawn: Pawn | None = None,
    ) -> Prompt | Play:
        """Ask for the next leg of a split, by the given pawn if one has been tapped.

        A pawn is asked for first only where there is a choice both of pawns and of its steps.
        """
        left = split.steps - steps_taken(played)
        if not left:
            return Play(card, rank, tuple(leg.part for leg in played))
        position = position_after(self._position, played)
        possible = list(self._referee.next_legs(position, self._seat, split, played))
        pawns = sorted({leg.pawn for leg in possible}) if pawn is None else [pawn]
        go_on = partial(self._split, card, rank, split)
        choices = {}
        for each in pawns:
            legs = [leg for leg in possible if leg.pawn == each]
            if len(legs) == 1 or len(pawns) == 1:
                for leg in legs:
                    then = partial(go_on, (*played, leg))
                    way = ROUND_AGAIN if passes_gate(self._referee.board, leg) else ""
                    choices[f"{each}+{len(leg.path)}{way}"] = Choice(then, legs=(leg,))
            else:
                standing = Leg(split, each, position[each])
                choices[str(each)] = Choice(partial(go_on, played, each), each, (standing,))
        can_share = bool(played) or any(len(leg.path) < left for leg in possible)
        question = Question.SPLIT if can_share else Question.MOVE
        return Prompt(question, choices, position, rank, played, left)
