"""Hold the expert's opinion of a choice, for those who read it without loading the expert."""

from typing import NamedTuple

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import Position

SMALLEST_MISTAKE = 0.02
"""The expert can't tell apart two choices whose chances differ by less."""


class Judged(NamedTuple):
    """A choice, with the expert's estimate of the chance that the seat's team then wins."""

    action: Give | Play
    position: Position
    chance: float
