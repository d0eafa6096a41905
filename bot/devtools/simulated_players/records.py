"""Describe who plays and how, and record what they did."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.devtools.loopback import Channel, Interaction, LoopbackUser
from bot.store.play.match import MadeBy
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Behaviour:
    """How fast and how carelessly the simulated people tap."""

    think: float = 0.0
    """Seconds before each move, on average; it varies by half either way."""
    between_taps: float = 0.0
    double_clicks: float = 0.0
    """The share of taps on a card or on Submit that are sent twice at once."""
    plans: float = 0.0
    """The chance of tapping Plan, at each look at the panel while waiting at a relaxed table."""
    patience: float = 5.0
    """Seconds until a tap that changed nothing is tried again."""
    table_patience: float = 60.0
    """Seconds until a command that was answered, but has brought no table, is sent again."""
    before_move: Callable[["Party"], Awaitable[None]] | None = None
    """Awaited before each move's thinking, and so can hold it back."""


@dataclass(frozen=True, slots=True, eq=False)
class Party:
    """People who play one match after another. The first of them hosts."""

    channel: Channel
    people: Sequence[LoopbackUser]
    command: str
    options: Mapping[str, object]

    @property
    def is_relaxed(self) -> bool:
        return self.options.get("pace") == "relaxed"


@dataclass(frozen=True, slots=True)
class Click:
    match_id: int
    verb: str
    decision: int | None
    choice: str
    """A card's path, a peg, or the code that was shown when Submit was tapped."""
    interaction: Interaction
    seal: str = ""
    """The digest of the move, if the tap completes a plan."""


@dataclass(slots=True)
class PlayLog:
    begun: set[tuple[int, int]] = field(default_factory=set)
    """The moves that someone has set out to make, each by its match and its decision."""
    clicks: list[Click] = field(default_factory=list)
    """The clicks, in the order in which they were answered or given up on."""
    finished: set[int] = field(default_factory=set)
    """The matches whose result has been posted."""


class ReplayedTurn(NamedTuple):
    """One decision in a replayed match, with the table as it stood before."""

    before: Table
    seat: int
    action: Any
    """What was played, or None while the decision is still open."""
    made_by: MadeBy | None = None
