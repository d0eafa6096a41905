"""Describe what has happened in a match since a player's last decision."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.store.play.match import LoggedMove, MadeBy

ViewT = TypeVar("ViewT")


class LogEntry(NamedTuple):
    """A line of the move log without its action, which may be a secret."""

    seat: int | None
    made_by: MadeBy | None

    @classmethod
    def of(cls, move: LoggedMove) -> "LogEntry":
        return cls(move.seat, move.made_by)


@dataclass(frozen=True, slots=True)
class Recap(Generic[ViewT]):
    """The latest moves, as far as one reader may know them, for telling what they missed."""

    seat: int | None = None
    """The reader's, or `None` for a spectator."""
    length: int | None = None
    """How many entries to tell, counting the reader's last decision. `None` if not known."""
    entries: Sequence[LogEntry] = ()
    """The latest ones, oldest first. They reach some way further back than `length`."""
    views: Callable[[], Sequence[ViewT]] = tuple
    """Return the seat's view after each entry to tell, or nothing if its present view will do."""

    def made_by(self, entries_ago: int) -> MadeBy | None:
        """Return what made a move in place of the seat's holder, where 0 is the latest entry."""
        is_known = entries_ago < len(self.entries)
        return self.entries[-1 - entries_ago].made_by if is_known else None
