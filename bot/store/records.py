"""A match as it is stored. The game's own part is JSON that only its engine reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.engine.game import Json, Level


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"


class PlayerStatus(StrEnum):
    INVITED = "invited"
    PLAYING = "playing"
    AWAY = "away"
    """A computer keeps the seat until they take it back."""
    LEFT = "left"
    """They have lost."""
    WITHDREW = "withdrew"
    """They left before their first move, which costs nothing."""


class Ending(StrEnum):
    PLAYED = "played"
    """The only ending with a result."""
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    DESERTED = "deserted"
    AGREED = "agreed"
    MODERATOR = "moderator"
    CHANNEL_GONE = "channel-gone"


class Notice(IntEnum):
    """How far the bot has gone in telling a player that it is their turn."""

    NONE = 0
    NUDGED = 1
    REMINDED = 2


class Person(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed when a table opens."""

    game: str
    guild_id: int
    channel_id: int
    options: Mapping[str, Json] = field(default_factory=dict)
    pace: Pace = Pace.LIVE
    level: Level = Level.NORMAL
    practice: bool = False
    private: bool = False
    event: str = ""
    """Names an occasion that has one match for each player, such as a daily puzzle."""
    rematch_of: int | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    turns: int = 0
    decision: int | None = None
    """The table's number for what the seat has to decide now, if anything."""
    since: float = 0.0
    notice: Notice = Notice.NONE
    calls: int = 0
    """Counts nudges and reminders over the match, so that each is delivered once."""
    forced: bool = False
    """There is one move only, and the player asked for such moves to be played for them."""


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int
    name: str
    seat: int
    status: PlayerStatus = PlayerStatus.PLAYING
    substitute: bool = False
    moves: int = 0
    misses: int = 0
    moved_at: float = 0.0
    wants_end: bool = False

    @property
    def holds_seat(self) -> bool:
        return self.status not in (PlayerStatus.LEFT, PlayerStatus.WITHDREW)


@dataclass(frozen=True, slots=True)
class Match:
    id: int
    setup: Setup
    host_id: int
    opened_at: float
    touched_at: float
    seats: tuple[Seat, ...]
    players: tuple[Player, ...]
    """Everyone who has or had a seat. A seat that nobody holds is a computer's."""
    version: int = 1
    state: str | None = None
    log_length: int = 0
    paused: bool = False
    ending: Ending | None = None
    ended_at: float | None = None
    ended_by: Person | None = None


class LoggedMove(NamedTuple):
    seat: int | None
    action: str
