"""What ought to be so at one table, worked out from the rules and from what people did.

It takes no number and no step from the bot. Its time is the true one, whatever the host's says.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from tests.cogs.any_story.evidence import Deed, Facts

MINUTE, HOUR, DAY = 60, 3600, 86400
LIVE_TURN = {"codebreaker": 5 * MINUTE, "tokken": 2 * MINUTE}
PAUSES_EACH = 3
LONG_STOP = 15 * MINUTE
SHORTEST_TURN = 30
NOTICEABLE_OUTAGE = 20
LONGEST_RETRY = 5 * MINUTE
MOVES = ("card", "auto-play", "submit", "give-up", "codebreaker guess", "codebreaker secret")

OUTAGE, KICK, NO_PERMISSION = "an outage", "a kick", "a lost permission"


@dataclass
class Part:
    """One person's part in the match."""

    is_substitute: bool = False
    has_had_a_turn: bool = False
    pauses: int = 0
    is_owed_a_day: bool = False
    may_get_a_day: bool = False
    """The bot may take a stop for longer than it was."""
    forfeited: str | None = None
    """By "leaving" or on "time"."""
    forfeited_early: bool = False
    left_for_free: bool = False


@dataclass
class Turn:
    """The bot may give too much time after trouble, so a turn has a least and a most."""

    decision: int
    most_left: float
    had: float = 0
    """The seconds in which its player could move."""
    had_before_outage: float = 0
    promised: float = 0
    """What `had` must reach at least, because of a resume."""
    pegs: str = ""
    choices: tuple[str, ...] = ()
    """The buttons that a half-played card leads to."""


class Miss(NamedTuple):
    short_by: float
    trouble: str | None
    was_timed: bool


class Change(NamedTuple):
    before: Facts
    after: Facts
    deed: Deed


class Model:
    def __init__(self, number, game, is_relaxed, now):
        self.number, self.game, self.is_relaxed, self.now = number, game, is_relaxed, now
        self.facts = Facts()
        self.parts = defaultdict(Part)
        self.turns = {}
        self.computer_waits = {}
        self.wishes = set()
        self.paused_at = None
        self.trouble, self.trouble_began = None, now
        self.barred_since = self.first_failure = None
        self.is_down = False
        self.stepped_at = self.messages_lag_until = self.clocks_lag_until = -DAY
        # What has happened since the promises were last checked.
        self.misses, self.changes = [], []

    def go_on_from(self, old):
        """Take over the trouble that the table before this one was in."""
        self.trouble, self.trouble_began = old.trouble, old.trouble_began
        self.first_failure, self.clocks_lag_until = old.first_failure, old.clocks_lag_until

    @property
    def is_running(self):
        return self.facts.has_started and not self.facts.ending

    @property
    def has_clock(self):
        return self.is_running and len(self.facts.seated) > 1

    @property
    def is_paused(self):
        return self.is_running and self.paused_at is not None

    @property
    def is_calm(self):
        """Whether every message has had the chance to be up to date."""
        return not self.trouble and self.now >= self.messages_lag_until

    @property
    def clocks_are_sure(self):
        return self.is_calm and self.now >= self.clocks_lag_until

    def least_left(self, user):
        turn, is_long = self.turns[user], self.is_relaxed or self.parts[user].is_owed_a_day
        return max(DAY if is_long else LIVE_TURN[self.game], turn.promised) - turn.had

    def longest_turn(self, user):
        return DAY if self.is_relaxed or self.parts[user].may_get_a_day else LIVE_TURN[self.game]

    def leaving_loses(self, user):
        part = self.parts[user]
        return part.has_had_a_turn and not part.is_substitute and self.trouble != KICK

    # Time

    def pass_time(self, now):
        passed = now - self.now
        sure = now - max(self.now, self.messages_lag_until, self.clocks_lag_until)
        could_move = not (self.is_paused or self.is_down or self.trouble in (KICK, NO_PERMISSION))
        if not self.is_calm:
            self._allow_for_a_long_stop(now)
        for user, turn in self.turns.items():
            turn.had += passed if could_move else 0
            if not (self.clocks_are_sure and self.has_clock) or self.is_down:
                turn.most_left = self.longest_turn(user)
            if self.has_clock and could_move and not self.trouble:
                turn.most_left -= max(0, sure)
        for decision in self.computer_waits:
            self.computer_waits[decision] += passed if could_move else 0
        self.now = now

    def _allow_for_a_long_stop(self, now):
        end = now if self.trouble else min(now, self.messages_lag_until)
        if end - self.trouble_began > LONG_STOP or self.stepped_at >= self.trouble_began:
            for user in self.facts.seated:
                self.parts[user].may_get_a_day = True

    def _go_on(self, stopped_at):
        """With the time that was left, or after a long stop with a day."""
        # Once its clock has stepped, the host can't know how long the stop had lasted.
        if self.now - max(stopped_at, self.stepped_at) <= LONG_STOP:
            for turn in self.turns.values():
                turn.promised = max(turn.promised, turn.had + SHORTEST_TURN)
                turn.most_left = max(turn.most_left, SHORTEST_TURN)
            return
        for user in self.facts.seated:
            self.parts[user].is_owed_a_day = self.parts[user].may_get_a_day = True
        for user, turn in self.turns.items():
            turn.had = turn.had_before_outage = turn.promised = 0
            turn.most_left = self.longest_turn(user)

    # Trouble

    def trouble_begins(self, kind):
        if self.is_calm:
            self.trouble_began = self.now
        self.trouble = kind
        self.barred_since = self.now if kind != OUTAGE and self.has_clock else None

    def request_fails(self):
        """An outage counts from the first request that it fails, as nothing else tells of it."""
        if self.first_failure is None:
            self.first_failure = self.now
            for turn in self.turns.values():
                turn.had_before_outage = turn.had
        elif self.now - self.first_failure >= NOTICEABLE_OUTAGE:
            for turn in self.turns.values():
                turn.had = turn.had_before_outage

    def trouble_ends(self):
        self.pass_time(self.now)
        if self.trouble == OUTAGE:
            self.messages_lag_until = self.now + min(LONGEST_RETRY, self.now - self.trouble_began)
            self.messages_lag_until += 3
        elif self.barred_since is not None:
            self._go_on(self.barred_since)
        self.trouble = self.barred_since = self.first_failure = None

    def clock_steps(self):
        """The bot finds out when it next wakes, which is within an eighth of a turn."""
        longest = max(map(self.longest_turn, self.facts.seated), default=0)
        self.stepped_at, self.clocks_lag_until = self.now, self.now + max(15, longest / 8) + 1

    def bot_goes_down(self, seconds):
        self.is_down = True
        if self.now < self.messages_lag_until:
            self.messages_lag_until += seconds
        for turn in self.turns.values():
            turn.pegs, turn.choices = "", ()

    # What people do

    def expect(self, deed):
        """Take a deed's effect, before the bot has seen it."""
        user = deed.person.id
        if deed.is_tap(self.number, "substitute") and user not in self.facts.named:
            self.parts[user].is_substitute = True
        if not self.is_running or user not in self.facts.seated:
            return
        if deed.verb == "table end" and not deed.person.is_moderator:
            # Someone whose wish would end the match at once is asked first.
            if self.facts.seated - self.facts.away - self.wishes - {user}:
                self.wishes.add(user)
        elif deed.is_tap(self.number, deed.verb):
            self._expect_tap(user, deed)

    def _expect_tap(self, user, deed):
        part = self.parts[user]
        if deed.verb == "pause" and not self.is_paused and part.pauses < PAUSES_EACH:
            part.pauses, self.paused_at = part.pauses + 1, self.now
        elif deed.verb == "resume" and self.is_paused:
            self._resume()
        elif self.has_clock and (deed.verb == "end-ask" or (deed.verb == "agree" and self.wishes)):
            self.wishes.add(user)
        elif deed.verb == "play-on":
            self.wishes.clear()
        elif turn := self.turn_tapped(deed):
            if deed.verb == "peg":
                turn.pegs = (turn.pegs + deed.arguments[2])[:4]
            elif deed.verb == "undo":
                turn.pegs = turn.pegs[:-1]

    def turn_tapped(self, deed):
        """The turn that a tap is a step of, unless it is late, paused or somebody else's."""
        turn = self.turns.get(deed.person.id)
        if not turn or self.is_paused or deed.verb not in ("peg", "undo", "card"):
            return None
        return turn if deed.arguments[:2] == (str(self.number), str(turn.decision)) else None

    def _resume(self):
        paused_at, self.paused_at = self.paused_at, None
        if self.stepped_at >= paused_at:
            for user in self.facts.seated:
                self.parts[user].may_get_a_day = True
            for user, turn in self.turns.items():
                turn.most_left = self.longest_turn(user)
        self._go_on(paused_at)

    # What the bot stores

    def follow(self, facts, deed):
        before = self.facts
        if facts == before:
            return
        self.changes.append(Change(before, facts, deed))
        for user, count in facts.misses.items():
            if count > before.misses.get(user, 0):
                self._miss(user, count, facts.ending)
        if deed.person and self.is_running:
            self._follow_deed(deed, facts)
        self.facts = facts
        self._follow_turns()
        if not facts.ending:
            self.wishes &= facts.seated if self.has_clock else set()
        if not self.has_clock:
            self.barred_since = None

    def _miss(self, user, count, ending):
        # An outage that has only just begun may not have shown yet.
        is_news = self.trouble == OUTAGE and self.now - self.trouble_began < NOTICEABLE_OUTAGE
        was_timed = self.has_clock and not self.is_paused
        self.misses.append(
            Miss(self.least_left(user), None if is_news else self.trouble, was_timed)
        )
        self._end_turn(user)
        if count > 1 and self.game == "codebreaker" and ending != "WALKOVER":
            self._forfeit(user, "time")

    def _follow_deed(self, deed, facts):
        user = deed.person.id
        if user not in self.facts.seated or deed.has_moved:
            return
        has_left = user not in facts.seated or facts.ending in ("PLAYED", "DESERTED")
        if deed.verb in ("leave", "data-delete") and has_left:
            if self.leaving_loses(user):
                self._forfeit(user, "leaving")
            else:
                self.parts[user].left_for_free = True
        elif deed.verb in MOVES and facts.decisions.get(user) != self.facts.decisions.get(user):
            deed.has_moved = True
            self._end_turn(user)
            self.wishes.discard(user)

    def _end_turn(self, user):
        part = self.parts[user]
        part.has_had_a_turn, part.is_owed_a_day, part.may_get_a_day = True, False, False
        if not self.is_calm:
            self._allow_for_a_long_stop(self.now)

    def _forfeit(self, user, how):
        part = self.parts[user]
        part.forfeited = how
        part.forfeited_early = self.game == "tokken" and self.facts.chapter <= 3

    def _follow_turns(self):
        old, self.turns = self.turns, {}
        for user, decision in self.facts.decisions.items():
            is_same = user in old and old[user].decision == decision
            self.turns[user] = old[user] if is_same else Turn(decision, self.longest_turn(user))
        waits = self.computer_waits
        self.computer_waits = {each: waits.get(each, 0) for each in self.facts.computer_decisions}
