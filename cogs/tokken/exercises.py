"""Set up the positions of Tokken's lesson for any variant, and judge the move made in each.

The learner is Red, and Blue is a rival at any table. A position puts at most two pawns of a colour
on the track, as the other two may begin at home, and none on another colour's start square.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from bot.engine.tokken.board import NEST, Pawn, Place, colour_of, label, pawns_of
from bot.engine.tokken.cards import SUITS, Card, Rank, in_order
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.moves import Move, captured_by, passes_gate
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from cogs.tokken import words
from cogs.tokken.card_rules import any_card
from cogs.ui.pages.lesson import Judgement
from cogs.ui.pages.page import sentences

RED = 0
R1, R2, R3, R4 = pawns_of(RED)
B1, B2, *_ = pawns_of(1)


class Exercise(ABC):
    """One position with a task, which some of its legal moves fail."""

    name: ClassVar[str]
    """Its title is the message `lesson-title-<name>`."""

    def __init__(self, rules: Rules, text: Text) -> None:
        self.text, self.variant, self.board = text, rules.variant, rules.variant.board
        places = dict(enumerate(Referee(rules.variant).opening())) | dict(self.pawns())
        hand = in_order([Card(rank, SUITS[at]) for at, rank in enumerate(self.ranks())])
        self.view = View(
            rules,
            position=tuple(places.values()),
            hand_sizes=(len(hand),) * rules.seats,
            seat=RED,
            dealer=rules.seats - 1,
            turn=RED,
            hand=hand,
        )

    @property
    def title(self) -> str:
        return self.text(f"lesson-title-{self.name}")

    def judge(self, move: Move) -> Judgement:
        mistake = self._own_capture(move) or self.mistake(move)
        return Judgement(mistake is None, mistake or self.moral(move))

    @abstractmethod
    def pawns(self) -> Mapping[Pawn, Place]:
        """Return the pawns that are not where a match begins."""

    @abstractmethod
    def ranks(self) -> list[Rank]:
        """Return the ranks in the learner's hand, of which there are at most four."""

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def mistake(self, move: Move) -> str | None:
        """Return why a move fails the task, or `None` if it solves it."""

    @abstractmethod
    def moral(self, move: Move) -> str:
        """Return the rule that a solving move has shown."""

    def _own_capture(self, move: Move) -> str | None:
        for pawn in captured_by(move.legs):
            if words.is_on_side(self.view, pawn, RED):
                key = "lesson-hit-own" if colour_of(pawn) == RED else "lesson-hit-partner"
                return self.text(key, pawn=label(pawn))
        return None

    def _forward(self, *steps: int) -> list[Rank]:
        """Return for each number of steps the rank that does nothing but go that far."""
        ranks = {effects: rank for rank, effects in self.variant.effects.items()}
        return [ranks[Forward(each),] for each in steps]

    def _by_gate(self, steps: int) -> Place:
        """Return the square that is this many steps past Red's gate, or before it if negative."""
        return self.board.square(RED, self.board.gate_number + steps)

    def _to_gate(self, move: Move) -> int:
        """Return how far from its gate a move leaves R1."""
        return self.board.to_gate(R1, move.position[R1])


class ComingOut(Exercise):
    """One pawn is out, and of the three cards only one can bring out another."""

    name = "out"

    def pawns(self) -> Mapping[Pawn, Place]:
        return {R1: 6}

    def ranks(self) -> list[Rank]:
        return [self.variant.entering_ranks[0], *self._forward(3, 8)]

    def task(self) -> str:
        return self.text("lesson-out-task")

    def mistake(self, move: Move) -> str | None:
        if isinstance(move.effect, Enter):
            return None
        could_enter = move.rank in self.variant.entering_ranks
        return self.text("lesson-out-other-use" if could_enter else "lesson-out-other-card")

    def moral(self, move: Move) -> str:
        jokers = [Rank.JOKER] if self.variant.dealing.jokers else []
        cards = any_card([*self.variant.entering_ranks, *jokers], self.text)
        safe = self.text("lesson-out-safe") if self.variant.safe_start else None
        return sentences(self.text("lesson-out-moral", cards=cards), safe)


class Capturing(Exercise):
    """One move lands on a rival. Others fall short, pass it, or land on the learner's side."""

    name = "capture"

    def pawns(self) -> Mapping[Pawn, Place]:
        partners = pawns_of(self.variant.partner_of(RED))
        return {R1: 3, R2: 5, B1: 13} | ({} if self.variant.is_alone else {partners[0]: 9})

    def ranks(self) -> list[Rank]:
        return self._forward(2, 6, 8, 9)

    def task(self) -> str:
        return self.text("lesson-capture-task")

    def mistake(self, move: Move) -> str | None:
        (leg,), rival = move.legs, self.view.position[B1]
        if leg.target == rival:
            return None
        key = "lesson-capture-passed" if rival in leg.path else "lesson-capture-short"
        return self.text(key, pawn=label(leg.pawn), square=leg.target, rival=rival)

    def moral(self, move: Move) -> str:
        return self.text("lesson-capture-moral", size=self.variant.team_size)


class GoingBack(Exercise):
    """A pawn has just come out, and gets nearest to its gate by going backward."""

    name = "four"

    def pawns(self) -> Mapping[Pawn, Place]:
        return {R1: self.board.entry(RED)}

    def ranks(self) -> list[Rank]:
        ((rank, _),) = self.variant.ranks_with(Backward)
        return [rank, *self._forward(6, 10)]

    def task(self) -> str:
        gate = self.board.own_count(RED, self.board.gate(RED))
        key = "lesson-four-gate-is-start" if self.board.gate_is_start else "lesson-four-gate"
        return sentences(self.text(key, square=gate), self.text("lesson-four-task"))

    def mistake(self, move: Move) -> str | None:
        if isinstance(move.effect, Backward):
            return None
        return self.text("lesson-four-long-way", steps=self._to_gate(move))

    def moral(self, move: Move) -> str:
        goes_forward = any(isinstance(each, Forward) for each in self.variant.effects[move.rank])
        return sentences(
            self.text("lesson-four-both-ways" if goes_forward else "guide-tokken-four-backward"),
            self.text("lesson-four-moral", steps=self._to_gate(move)),
        )


class Splitting(Exercise):
    """Two pawns each stand behind a rival, and one split captures both."""

    name = "seven"

    def pawns(self) -> Mapping[Pawn, Place]:
        return {R1: 2, B1: 5, R2: 9, B2: 13}

    def ranks(self) -> list[Rank]:
        return [rank for rank, _ in self.variant.ranks_with(Split)]

    def task(self) -> str:
        return self.text("lesson-seven-task")

    def mistake(self, move: Move) -> str | None:
        left = [label(pawn) for pawn in (B1, B2) if move.position[pawn] != NEST]
        if not left:
            return None
        return self.text("lesson-seven-missed", pawns=self.text.listing(left), count=len(left))

    def moral(self, move: Move) -> str:
        split = move.effect
        assert isinstance(split, Split)
        return sentences(
            self.text("lesson-seven-moral"),
            self.text("lesson-seven-limit", most=split.most_pawns) if split.most_pawns else None,
            self.text("lesson-seven-sweeps") if split.sweeps else None,
        )


class Swapping(Exercise):
    """Two rivals stand equally near the learner's gate, one before it and one past it."""

    name = "jack"

    def pawns(self) -> Mapping[Pawn, Place]:
        return {R1: 8, B1: self._by_gate(3), B2: self._by_gate(-3)}

    def ranks(self) -> list[Rank]:
        ((rank, _),) = self.variant.ranks_with(Swap)
        return [rank, *self._forward(10)]

    def task(self) -> str:
        return self.text("lesson-jack-task")

    def mistake(self, move: Move) -> str | None:
        if move.position[R1] == self.view.position[B2]:
            return None
        key = "lesson-jack-past" if isinstance(move.effect, Swap) else "lesson-jack-walked"
        return self.text(key, steps=self._to_gate(move))

    def moral(self, move: Move) -> str:
        swap = move.effect
        assert isinstance(swap, Swap)
        return sentences(
            self.text("lesson-jack-moral", steps=self._to_gate(move)),
            self.text("lesson-jack-own" if swap.needs_own else "lesson-jack-any"),
        )


class GoingHome(Exercise):
    """Two pawns are home, and one card takes a third right behind them."""

    name = "home"

    def pawns(self) -> Mapping[Pawn, Place]:
        home = self.board.home(RED)
        return {R1: self._by_gate(-1), R2: 21, R3: home[2], R4: home[3]}

    def ranks(self) -> list[Rank]:
        return self._forward(2, 3, 6)

    def task(self) -> str:
        return self.text("lesson-home-task")

    def mistake(self, move: Move) -> str | None:
        (leg,) = move.legs
        if leg.target + 1 == self.view.position[R3]:
            return None
        if self.board.is_home(leg.target):
            return self.text("lesson-home-gap")
        key = "lesson-home-passed" if passes_gate(self.board, leg) else "lesson-home-other-pawn"
        return self.text(key)

    def moral(self, move: Move) -> str:
        return sentences(
            self.text("lesson-home-moral"),
            self.text("lesson-home-fill") if self.variant.fill_home else None,
            self.text("lesson-home-laps" if self.variant.laps else "lesson-home-no-laps"),
        )


EXERCISES: tuple[type[Exercise], ...] = (
    ComingOut,
    Capturing,
    GoingBack,
    Splitting,
    Swapping,
    GoingHome,
)
"""Posted buttons open an exercise by its number, so add at the end."""
