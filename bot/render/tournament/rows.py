"""Define what a tournament's pictures are drawn from."""

from typing import NamedTuple


class Side(NamedTuple):
    """One entrant: a player, or two partners."""

    names: tuple[str, ...]
    fallback: str
    """What stands for a name that the font can't draw."""
    marked: tuple[int, ...] = ()
    """Which of the names are marked as out, while their partner plays on."""


class StandingsRow(NamedTuple):
    place: int
    side: Side
    points: int
    rivals_points: int
    is_out: bool = False
    """Whether the entrant is absent or has withdrawn."""


class TableRow(NamedTuple):
    first: Side
    second: Side | str
    """A word in place of a rival, for a bye."""
    score: str
    winner: int | None = None
    """0 for the first side."""
