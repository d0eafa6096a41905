"""Describe a match as it is stored. The game's own part is JSON that only its engine reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.clock import DAY, HOUR, MINUTE
from bot.engine.game import Json, Level
from bot.store.play.occasion import ORDINARY, Occasion
from bot.store.play.venue import Venue


class Pace(StrEnum):
    LIVE = "live"
    GENTLE = "gentle"
    RELAXED = "relaxed"

    @property
    def times(self) -> "PaceTimes":
        return _PACE_TIMES[self]

    @property
    def is_live(self) -> bool:
        """Whether its players stay for the match, rather than look in now and then."""
        return self.times.is_live


class PaceTimes(NamedTuple):
    """All that a pace means, in seconds. The last four are for tournaments."""

    is_live: bool
    turn: int | None
    """`None` leaves it to the game."""
    lobby: int
    longest_sign_up: int
    round: int
    """The least that is allowed by default, before a slow table is stopped for the others' sake."""
    round_break: int
    never_slow: int
    """A side that has thought for no longer than this in all has not stalled."""


_PACE_TIMES = {
    Pace.LIVE: PaceTimes(True, None, HOUR, DAY, 50 * MINUTE, 2 * MINUTE, MINUTE),
    Pace.GENTLE: PaceTimes(True, 10 * MINUTE, HOUR, DAY, 2 * HOUR, 5 * MINUTE, 10 * MINUTE),
    Pace.RELAXED: PaceTimes(False, DAY, 2 * DAY, 14 * DAY, 28 * DAY, HOUR, DAY),
}


class PlayerStatus(StrEnum):
    INVITED = "invited"
    PLAYING = "playing"
    AWAY = "away"
    """A computer keeps the seat until they take it back."""
    LEFT = "left"
    """They left after their first turn, and so have lost."""
    WITHDREW = "withdrew"
    """They left at no cost, such as before their first turn."""


class Ending(StrEnum):
    PLAYED = "played"
    """The only ending with a result."""
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    DESERTED = "deserted"
    AGREED = "agreed"
    MODERATOR = "moderator"
    CHANNEL_GONE = "channel-gone"
    UNSHOWN = "unshown"
    """Discord refused its message before anyone had moved."""
    TIME_UP = "time-up"
    """It was not finished by the time that its setup gives."""
    WALKOVER = "walkover"
    """A side was missing from a match that it owed, or all sides stayed away."""


class Notice(IntEnum):
    """How far the bot has gone in telling a player that it is their turn."""

    NONE = 0
    NUDGED = 1
    REMINDED = 2


class MadeBy(StrEnum):
    """What made a move instead of the person who held the seat."""

    AUTO_PLAY = "auto-play"
    STAND_IN = "stand-in"
    """The computer, because they were away or their time ran out."""


class Person(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Setup:
    """What is chosen when a table opens, or by its host in the lobby."""

    game: str
    guild_id: int
    """The server on whose leaderboards the match counts."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """The game's rules. A stored match has the value of every one, not only those chosen."""
    pace: Pace = Pace.LIVE
    level: Level = Level.NORMAL
    """How well the computers play."""
    occasion: Occasion = ORDINARY
    rematch_of: int | None = None
    request_id: int | None = None
    """Discord's id of the command or tap that opened it. All its messages are newer than that."""
    closes_at: float | None = None
    """When it closes with no result, however far it has got."""
    partner_level: Level | None = None
    """How well a computer plays in a team that has a person, if not at `level`."""
    invited_only: bool = False
    removed_ids: frozenset[int] = frozenset()
    """The users whom a host has removed. They can't sit down again unless they are invited."""


class Series(NamedTuple):
    """The score of a match and its rematches between the same sides."""

    first_id: int
    """The match with which it began."""
    wins: tuple[int, ...]
    """By team."""
    draws: int = 0


@dataclass(frozen=True, slots=True)
class Seat:
    """The turns and the clock of one seat, whether a person or a computer plays it."""

    number: int
    turns: int = 0
    decision: int | None = None
    """The table's number for what the seat has to decide now, if anything."""
    since: float = 0.0
    """When the clock for that decision started."""
    notice: Notice = Notice.NONE
    calls: int = 0
    """Counts nudges and reminders over the match, so that each is delivered once."""
    forced: bool = False
    """There is one move only, and the player asked for such moves to be played for them."""
    thinking_time: float = 0.0
    """The seconds for which people have had to move here, up to `since`, while they could."""


@dataclass(frozen=True, slots=True)
class Plan:
    """A move that a player chose ahead of their turn, and what became of it. It is a secret."""

    decision: int
    move: str
    """As the game writes it."""
    made_at: float
    log_length: int
    """How much of the move log its player had seen."""
    played_as: int | None = None
    """Its entry in the move log."""
    fault: str | None = None
    """Why it was not played."""

    @property
    def is_open(self) -> bool:
        return self.played_as is None and self.fault is None


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who has a seat in one match, had one, or is invited to one."""

    user_id: int
    name: str
    seat: int
    status: PlayerStatus = PlayerStatus.PLAYING
    substitute: bool = False
    moves: int = 0
    misses: int = 0
    moved_at: float = 0.0
    wants_end: bool = False
    pauses: int = 0
    has_relaxed_turn: bool = False
    """Their next turn has the relaxed clock, because the match stood still for long."""
    forfeited_early: bool = False
    """They left their seat to a computer so early that the match rates nobody else."""
    log_start: int = 0
    """The length of the move log when they took the seat."""
    log_end: int | None = None
    """The same for when they left it, if they have."""
    must_rejoin: bool = False
    """They had joined when the rules changed, and count as invited until they join again."""
    concedes: bool = False
    """They would like their team to concede or, if they have no seat left, gave it up that way."""
    had_forced_turn: bool = False
    """They have played a turn with only one move, and so have been offered auto-play."""
    plan: Plan | None = None
    """Their latest, until they make another or move by hand."""
    away_until: float = 0.0
    """When the holiday that they have declared ends, if any. Only they may learn this time."""
    waits_until: float = 0.0
    """For how much of that holiday a duel waits."""

    @property
    def open_plan(self) -> Plan | None:
        return self.plan if self.plan and self.plan.is_open else None

    @property
    def holds_seat(self) -> bool:
        return self.status not in (PlayerStatus.LEFT, PlayerStatus.WITHDREW)


@dataclass(frozen=True, slots=True)
class Match:
    """One game as it is stored, from its lobby to its end. Each plain field is a column."""

    id: int
    setup: Setup
    venue: Venue
    host_id: int | None
    """`None` if the bot itself opened the table."""
    opened_at: float
    touched_at: float
    seats: tuple[Seat, ...]
    players: tuple[Player, ...]
    """Everyone who has or had a seat. A seat that nobody holds is a computer's."""
    version: int = 1
    state: str | None = None
    log_length: int = 0
    paused: bool = False
    paused_at: float = 0.0
    """When the last pause began."""
    blocked_at: float | None = None
    """Since when the table can't be shown to its players. Its clocks stand still meanwhile."""
    warned_at: float = 0.0
    """When it was last announced that it would close as idle. A later touch makes that void."""
    ending: Ending | None = None
    ended_at: float | None = None
    ended_by: Person | None = None
    rule_changes: int = 0
    """How often a host has changed the rules, the pace or a level in the lobby."""
    starts_itself: bool = False
    """Whether the lobby starts as soon as its last guest accepts."""
    series: Series | None = None
    """The score before this match, if it is a rematch between the same sides."""
    conceded_by: int | None = None
    """The team whose concession ended the match."""
    waits_for_holiday: bool = False
    """Whether its clocks, idleness and stand-ins stand still until someone is back."""


class LoggedMove(NamedTuple):
    seat: int | None
    """`None` for chance, such as a deal."""
    action: str
    made_by: MadeBy | None = None
