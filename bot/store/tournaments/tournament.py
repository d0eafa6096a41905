"""Describe a tournament as it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from bot.engine.game import Json
from bot.store.play.match import Pace, Person
from bot.store.play.occasion import Occasion, OccasionKind
from bot.store.play.venue import Venue

NOBODY = Person(-1, "")
"""The organiser of a weekly tournament, and of one whose organiser has deleted their data."""


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    ROUND = "round"
    BREAK = "break"
    """The next round has yet to be paired."""
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    """Too few had signed up when the sign-up closed."""
    UNSHOWN = "unshown"
    """Its channel is gone, or Discord refused every table of a round."""


class Repeat(StrEnum):
    """Where a tournament stands in a weekly series. Only the newest can be weekly or resting."""

    ONCE = "once"
    WEEKLY = "weekly"
    FOLLOWED = "followed"
    """The next sign-up has been opened."""
    RESTING = "resting"
    STOPPED = "stopped"


class Attendance(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    """They were away from their last match, and are not paired until they say they are back."""
    WITHDREW = "withdrew"


class Verdict(StrEnum):
    """How a pairing came by its points."""

    PLAYED = "played"
    STOPPED = "stopped"
    """The match had no winner yet, and was scored as it stood."""
    STALLED = "stalled"
    """It was stopped, and lost by the side that had used most of the thinking time."""
    BYE = "bye"
    NO_SHOW = "no-show"
    UNPLAYED = "unplayed"
    """The table could not be shown, which was neither side's fault."""
    VOID = "void"
    """A moderator has taken its points back, or the tournament was called off first."""

    @property
    def is_played(self) -> bool:
        """Whether two sides played for the points. Any other round is an unplayed one."""
        return self in (Verdict.PLAYED, Verdict.STOPPED, Verdict.STALLED)


@dataclass(frozen=True, slots=True)
class Member:
    """One person in a tournament. An entrant is one member, or two as partners."""

    number: int
    user_id: int
    name: str
    asked_id: int | None = None
    """Whom they want as their partner. Two who have asked each other are partners."""
    entrant: int | None = None
    """Drawn by lot before their first round, from 0."""
    attendance: Attendance = Attendance.PRESENT
    in_good_standing: bool = True
    """Whether they are neither barred nor unranked."""

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name)


@dataclass(frozen=True, slots=True)
class Pairing:
    """Two entrants who meet in one round, or one entrant's bye."""

    round: int
    number: int
    first: int
    second: int | None
    match_id: int | None = None
    verdict: Verdict | None = None
    first_points: int = 0
    second_points: int = 0
    winner: int | None = None
    movers: tuple[int, ...] = ()
    """The numbers of the members who made a move of their own in its match."""

    @property
    def points(self) -> dict[int, int]:
        """The points by entrant, with the first one first."""
        second = {} if self.second is None else {self.second: self.second_points}
        return {self.first: self.first_points} | second


class PairingKey(NamedTuple):
    """Links a match to its pairing, by way of the match's occasion."""

    tournament_id: int
    round: int
    number: int

    @classmethod
    def of(cls, occasion: Occasion) -> Self | None:
        """Return the pairing for which a match is played, or `None` if it is no tournament's."""
        if occasion.kind is not OccasionKind.TOURNAMENT:
            return None
        return cls(*map(int, occasion.key.split(":")))

    @property
    def occasion(self) -> Occasion:
        return Occasion(OccasionKind.TOURNAMENT, ":".join(map(str, self)))


@dataclass(frozen=True, slots=True)
class Terms:
    """What the organiser chose at the creation."""

    guild_id: int
    name: str
    game: str
    options: Mapping[str, Json]
    pace: Pace
    round_seconds: int
    """After this long a round stops, however far its matches have got."""
    venue: Venue
    request_id: int | None = None
    """Discord's id of the command that created it, or of a later week's sign-up once that is
    posted. None of its messages is older."""
    chosen_rounds: int | None = None
    """The organiser's number, which a small field may not allow."""


@dataclass(frozen=True)
class Tournament:
    """One version of a tournament. Each step in `sign_up` or `rounds` returns a new one."""

    id: int
    terms: Terms
    organiser: Person
    opened_at: float
    due_at: float
    """When the sign-up, the round or the break ends."""
    rounds: int | None = None
    """`None` until the start, unless the organiser chose a number."""
    stage: Stage = Stage.SIGN_UP
    round: int = 0
    """The latest round that has been paired."""
    members: tuple[Member, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    ended_at: float | None = None
    ended_by: Person | None = None
    version: int = 1
    has_first_rules: bool = False
    """It ended when unplayed rounds broke no tie, and an unearned place was left empty."""
    titles_cleared: bool = False
    """The leaderboards have been reset since it ended, so it gives no titles any more."""
    planned_for: str = ""
    """The date and time on the server's clock, in ISO format, if it was given a start."""
    is_reminded: bool = False
    is_put_off: bool = False
    """The bot was down for its planned start, which is the latest news for its entrants."""
    repeat: Repeat = Repeat.ONCE
    follows_lapse: bool = False
    """The one before it in its series had too few entrants."""

    @property
    def awaits_its_date(self) -> bool:
        return bool(self.planned_for) and self.stage is Stage.SIGN_UP

    @property
    def newcomers(self) -> tuple[Member, ...]:
        """The members who have yet to be drawn: all before the start, and later any latecomers."""
        return tuple(each for each in self.members if each.entrant is None)

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def has_rounds_left(self) -> bool:
        """Whether a round is planned after the latest that has been paired."""
        return self.round != self.rounds

    @cached_property
    def entrants(self) -> Mapping[int, tuple[Member, ...]]:
        """The members of each entrant, by its number. There are none before the start."""
        numbers = sorted({each.entrant for each in self.members if each.entrant is not None})
        return {at: tuple(each for each in self.members if each.entrant == at) for at in numbers}

    @property
    def latest_pairings(self) -> tuple[Pairing, ...]:
        return tuple(each for each in self.pairings if each.round == self.round)

    @property
    def open_pairings(self) -> tuple[Pairing, ...]:
        """The pairings that have yet to be scored."""
        return tuple(each for each in self.pairings if each.verdict is None)

    def member(self, user_id: int) -> Member | None:
        return next((each for each in self.members if each.user_id == user_id), None)

    def playing_for(self, entrant: int) -> tuple[Member, ...]:
        """Return the members of an entrant who are neither absent nor withdrawn."""
        return tuple(m for m in self.entrants[entrant] if m.attendance is Attendance.PRESENT)

    def pairing(self, key: PairingKey) -> Pairing:
        return next(each for each in self.pairings if self.key_of(each) == key)

    def key_of(self, pairing: Pairing) -> PairingKey:
        return PairingKey(self.id, pairing.round, pairing.number)

    def with_member(self, member: Member) -> Self:
        others = (each for each in self.members if each.number != member.number)
        return replace(self, members=tuple(sorted((*others, member), key=lambda m: m.number)))

    def with_pairing(self, pairing: Pairing) -> Self:
        key = self.key_of(pairing)
        pairings = (pairing if self.key_of(p) == key else p for p in self.pairings)
        return replace(self, pairings=tuple(pairings))

    def ended(self, stage: Stage, now: float, by: Person | None = None) -> Self:
        return replace(self, stage=stage, ended_at=now, ended_by=by)
