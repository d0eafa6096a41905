"""Define what a tournament's pictures are drawn from, and how they write an entrant's names."""

from typing import NamedTuple

from bot.render.banner import LEFT_TO_RIGHT
from bot.render.lettering import NARROWEST_SHARE, SMALLEST_SHARE, shortened
from bot.render.names import drawable

OUT_MARK = "✕ "


class Side(NamedTuple):
    """One entrant: a player, or two partners."""

    names: tuple[str, ...]
    fallback: str
    """What stands for a name that the font can't draw."""
    marked: tuple[int, ...] = ()
    """Which of the names are marked as out, while their partner plays on."""

    @property
    def drawn_names(self) -> list[str]:
        return [
            LEFT_TO_RIGHT + OUT_MARK * (at in self.marked) + drawable(name, self.fallback)
            for at, name in enumerate(self.names)
        ]

    def on_one_line(self, size: int, room: int) -> str:
        """Return the names side by side, cut so that a long first one can't hide the second."""
        whole, most = " & ".join(self.drawn_names), int(room / SMALLEST_SHARE / NARROWEST_SHARE)
        if shortened(whole, size, most) == whole:
            return whole
        share = most // len(self.names) - size
        return " & ".join(shortened(name, size, share) for name in self.drawn_names)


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
