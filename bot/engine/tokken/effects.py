"""Define the things that a card can do.

`rules._card_effects` gives them to ranks. The steps to add one are in docs/contributing.md.
"""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Enter:
    """Bring a pawn from its nest to its start square."""


@dataclass(frozen=True, slots=True)
class Forward:
    """Move one pawn exactly this many steps forward."""

    steps: int
    sweeps: bool = False
    """Whether it captures every pawn that it passes."""
    moves_any: bool = False
    """Whether the pawn may be of another colour. A rival's never turns in at its gate."""


@dataclass(frozen=True, slots=True)
class Backward:
    """Move one pawn on the track exactly this many steps backward."""

    steps: int


@dataclass(frozen=True, slots=True)
class Split:
    """Share exactly this many forward steps among pawns, each of which moves at most once."""

    steps: int
    sweeps: bool = False
    """Whether each part captures every pawn that it passes."""
    most_pawns: int | None = None


@dataclass(frozen=True, slots=True)
class Swap:
    """Swap two pawns of different colours on the track."""

    needs_own: bool = False
    """Whether one of them must be of the colour that the seat plays for."""
    frees_own: bool = False
    """Whether a safe pawn of that colour may be swapped."""


Effect: TypeAlias = Enter | Forward | Backward | Split | Swap
"""A stored move keeps only its ends, and reloads as the first effect of its rank that fits."""
