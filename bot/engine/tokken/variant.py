"""Describe one way to play Tokken as data: its board, deal, teams and card effects."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bot.engine.tokken.board import Board
from bot.engine.tokken.cards import PLAIN_RANKS, Card, Rank
from bot.engine.tokken.dealing import Dealing
from bot.engine.tokken.effects import Effect, Enter, Forward, Split

EffectT = TypeVar("EffectT", bound=Effect)


@dataclass(frozen=True, eq=False)
class Variant:
    """All that the referee, the pictures and the computer players know of the rules.

    Get one from `Rules.variant`. Variants compare by identity, so that they can key a cache.
    """

    board: Board
    dealing: Dealing
    team_count: int
    """Teams take the seats in turn, clockwise. Someone who plays alone is a team of one."""
    effects: Mapping[Rank, tuple[Effect, ...]]
    """What each rank but the joker can do. The player chooses one of its effects."""
    pawns_home_at_start: int
    safe_start: bool
    """Whether a pawn on its board's `entry` can't be passed, captured or moved by others."""
    fill_home: bool
    """Whether a home must fill from its far end."""
    laps: bool
    """Whether a pawn may pass its gate instead of turning in."""
    has_exchange: bool
    open_discards: bool
    """Whether a hand that is thrown in lies face up."""
    lead_rotates: bool
    """Whether the deal passes on after every hand, and not only at a shuffle."""

    @property
    def seats(self) -> int:
        return self.board.seats

    @property
    def deck(self) -> tuple[Card, ...]:
        return self.dealing.deck

    @property
    def is_alone(self) -> bool:
        """Whether each seat plays for itself."""
        return self.team_count == self.seats

    @property
    def team_size(self) -> int:
        return self.seats // self.team_count

    @cached_property
    def sweeps(self) -> Mapping[Rank, int]:
        """Return the ranks that capture all that they pass, each with its steps."""
        walks: list[tuple[Rank, Forward | Split]] = [*self.ranks_with(Forward)]
        walks += self.ranks_with(Split)
        return {rank: effect.steps for rank, effect in walks if effect.sweeps}

    @cached_property
    def pushes(self) -> Mapping[Rank, int]:
        """Return the ranks that move any colour's pawn forward, each with its steps."""
        return {rank: each.steps for rank, each in self.ranks_with(Forward) if each.moves_any}

    @cached_property
    def plain_numbers(self) -> list[Rank]:
        """Return the ranks that do nothing but go forward by their number, lowest first."""
        numbers = sorted((rank for rank in self.effects if rank.value.isdigit()), key=int)
        return [rank for rank in numbers if self.effects[rank] == (Forward(int(rank)),)]

    @cached_property
    def ways_to_play(self) -> Mapping[Rank, list[tuple[Rank, Effect]]]:
        """Return the ways to play each card, as a rank and an effect. A joker has all of them."""
        plain = {rank: [(rank, effect) for effect in self.effects[rank]] for rank in PLAIN_RANKS}
        return plain | {Rank.JOKER: [option for each in plain.values() for option in each]}

    @cached_property
    def entering_ranks(self) -> tuple[Rank, ...]:
        """Return the ranks that bring a pawn out, in the order of `effects`."""
        return tuple(rank for rank, _ in self.ranks_with(Enter))

    @cached_property
    def entering_cards(self) -> tuple[Rank, ...]:
        """Return the same with the joker, if the deck has one."""
        return (*self.entering_ranks, Rank.JOKER) if self.dealing.jokers else self.entering_ranks

    def ranks_with(self, kind: type[EffectT]) -> list[tuple[Rank, EffectT]]:
        """Return each effect of one kind, with the rank that has it."""
        return [
            (rank, effect)
            for rank, effects in self.effects.items()
            for effect in effects
            if isinstance(effect, kind)
        ]

    def team_of(self, seat: int) -> int:
        return seat % self.team_count

    def members(self, team: int) -> range:
        return range(team, self.seats, self.team_count)

    def partner_of(self, seat: int) -> int:
        """Return the next teammate clockwise, who gets this seat's passed card.

        A seat that plays alone is its own partner.
        """
        return (seat + self.team_count) % self.seats

    def giver_to(self, seat: int) -> int:
        """Return the teammate whose passed card this seat gets."""
        return (seat - self.team_count) % self.seats
