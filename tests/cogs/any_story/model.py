"""What ought to be so at one table, worked out from the rules and from what people did.

It takes no number and no step from the bot. Its time is the true one, whatever the host's says.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.tokken import taps
from bot.engine.tokken.moves import captured_by
from tests.cogs.any_story.evidence import Deed, Facts

MINUTE, HOUR, DAY = 60, 3600, 86400
LIVE_TURN = {"codebreaker": 5 * MINUTE, "tokken": 2 * MINUTE}
GENTLE_TURN = 10 * MINUTE
PAUSES_EACH = 3
LONG_STOP = 15 * MINUTE
SHORTEST_TURN = 30
NOTICEABLE_OUTAGE = 20
LONGEST_RETRY = 5 * MINUTE
MOVES = ("card", "auto-play", "submit", "give-up", "codebreaker guess", "codebreaker secret")

OUTAGE, KICK, NO_PERMISSION = "an outage", "a kick", "a lost permission"
PLAN, AUTO_PLAY = "a plan", "auto-play"


class Plan(NamedTuple):
    play: object
    view: object
    """What its player saw."""

    def is_for(self, view):
        return (view.deals, view.hand) == (self.view.deals, self.view.hand)

    def holds_in(self, view):
        return self._effect_in(view) == self._effect_in(self.view)

    def _effect_in(self, view):
        move = view.referee.find_move(view.position, view.seat, self.play.rank, self.play.parts)
        legs = move.legs if move else ()
        return [(leg.pawn, leg.origin, leg.target) for leg in legs], set(captured_by(legs))


class Holiday(NamedTuple):
    """In the host's time."""

    until: float
    duel_waits_until: float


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
    plan: Plan | None = None
    has_planned: bool = False
    holiday: Holiday | None = None
    acted_at: float = -DAY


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
    began: float = 0
    plan: Plan | None = None
    """One that holds."""
    has_broken_plan: bool = False
    is_forced: bool = False
    """It has one move, at a table where that is played for them."""
    waited: float = 0
    """The seconds for which nothing has kept the bot from playing it, or from calling."""
    called_at: float | None = None
    """The first call."""
    has_new_hours: bool = False
    """Its player's quiet hours have changed since it began."""

    @property
    def played_by(self):
        return PLAN if self.plan else AUTO_PLAY if self.is_forced else None


class Ping(NamedTuple):
    user: int
    text: str
    turn: Turn | None
    is_quiet: bool
    is_evening: bool
    is_calm: bool


class UntappedMove(NamedTuple):
    turn: Turn | None
    before: object
    after: object


class Miss(NamedTuple):
    short_by: float
    trouble: str | None
    was_timed: bool
    notice: float | None
    """For how long its player had known of the turn."""
    had_a_night: bool


class Change(NamedTuple):
    before: Facts
    after: Facts
    deed: Deed


class Model:
    def __init__(self, number, game, pace, now, habits, host_clock):
        self.number, self.game, self.pace, self.now = number, game, pace, now
        self.habits, self.host_clock = habits, host_clock
        self.is_relaxed = pace == "relaxed"
        self.usual_turn = {"live": LIVE_TURN[game], "gentle": GENTLE_TURN, "relaxed": DAY}[pace]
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
        self.forget_news()

    def forget_news(self):
        """These are what has happened since the promises were last checked."""
        self.misses, self.changes, self.pings, self.untapped_moves = [], [], [], []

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
    def stands_still(self):
        return self.is_paused or self.facts.waits

    @property
    def host_time(self):
        return self.now + self.host_clock.error

    @property
    def holidays(self):
        """By user, those that are not over."""
        own = {user: self.parts[user].holiday for user in self.facts.seated if self.is_running}
        return {user: each for user, each in own.items() if each and each.until > self.host_time}

    @property
    def ought_to_wait(self):
        if self.game == "tokken":
            return bool(self.holidays) and self.facts.away == self.facts.seated
        if not self.has_clock:
            return bool(self.holidays)
        return any(each.duel_waits_until > self.host_time for each in self.holidays.values())

    def is_quiet(self, user, seconds_on=0):
        return self.is_relaxed and self.habits.is_quiet(user, self.host_time + seconds_on)

    def has_seen_turn(self, user):
        """Whether they may have, as they have tapped something since it was about to begin."""
        return self.parts[user].acted_at >= self.turns[user].began - SHORTEST_TURN

    @property
    def is_calm(self):
        """Whether every message has had the chance to be up to date."""
        return not self.trouble and self.now >= self.messages_lag_until

    @property
    def clocks_are_sure(self):
        return self.is_calm and self.now >= self.clocks_lag_until

    def least_left(self, user):
        turn, is_long = self.turns[user], self.parts[user].is_owed_a_day
        return max(DAY if is_long else self.usual_turn, turn.promised) - turn.had

    def longest_turn(self, user):
        return DAY if self.parts[user].may_get_a_day else self.usual_turn

    def leaving_loses(self, user):
        part = self.parts[user]
        has_sat_out = self.game == "tokken" and self.facts.chapter > 3
        return (
            (part.has_had_a_turn or has_sat_out) and not part.is_substitute and self.trouble != KICK
        )

    # Time

    def pass_time(self, now):
        passed = now - self.now
        sure = now - max(self.now, self.messages_lag_until, self.clocks_lag_until)
        could_move = not (
            self.stands_still or self.is_down or self.trouble in (KICK, NO_PERMISSION)
        )
        if not self.is_calm:
            self._allow_for_a_long_stop(now)
        for user, turn in self.turns.items():
            turn.had += passed if could_move else 0
            if not (self.clocks_are_sure and self.has_clock) or self.is_down:
                turn.most_left = self.longest_turn(user)
            if self.has_clock and could_move and not self.trouble:
                turn.most_left -= max(0, sure)
            is_free = could_move and not self.trouble
            turn.waited = turn.waited + sure if is_free and sure >= 0 else 0
        for decision in self.computer_waits:
            self.computer_waits[decision] += passed if could_move else 0
        self.now = now
        for user in self.facts.seated - set(self.holidays):
            self.parts[user].holiday = None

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
        else:
            self._go_on_afresh()

    def _go_on_afresh(self, waited_for=()):
        """Someone for whom a duel has waited gets only what they had left, or an hour."""
        for user in self.facts.seated:
            self.parts[user].is_owed_a_day = self.parts[user].may_get_a_day = True
        for user, turn in self.turns.items():
            if user in waited_for:
                turn.promised = max(turn.promised, turn.had + HOUR)
                turn.most_left = max(turn.most_left, HOUR)
            else:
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
        self.parts[user].acted_at = self.now
        if deed.verb == "settings":
            self.habits.choose(user, **deed.options)
            for turn in self.turns.values():
                turn.has_new_hours, turn.waited = True, 0
        if deed.verb == "holiday-over" or deed.options.get("days") == 0:
            self._come_home(user)
        if deed.is_tap(self.number, "substitute") and user not in self.facts.named:
            self.parts[user].is_substitute = True
        if not self.is_running or user not in self.facts.seated:
            return
        if deed.verb == "table end" and not deed.person.is_moderator:
            # Someone whose wish would end the match at once is asked first.
            if self.facts.have_a_say - self.wishes - {user}:
                self.wishes.add(user)
        elif days := deed.options.get("days"):
            self._go_on_holiday(user, self.host_time + days * DAY)
        elif deed.is_tap(self.number, deed.verb):
            self._expect_tap(user, deed)

    def _expect_tap(self, user, deed):
        part = self.parts[user]
        part.has_planned |= deed.verb in ("plan", "plan-card")
        if deed.verb == "back" and user in self.holidays:
            self._come_home(user)
        elif deed.verb == "drop-plan":
            self._drop_plan(user)
        elif deed.verb == "pause" and not self.is_paused and part.pauses < PAUSES_EACH:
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

    def _drop_plan(self, user):
        self.parts[user].plan = None
        if (turn := self.turns.get(user)) and turn.plan:
            turn.plan, turn.waited = None, 0

    def _go_on_holiday(self, user, until):
        is_waited_for = self.game == "codebreaker" and self.is_relaxed and self.has_clock
        waits_until = self.habits.begin_wait(user, self.host_time, until) if is_waited_for else 0
        self.parts[user].holiday = Holiday(until, waits_until)

    def _come_home(self, user):
        self.parts[user].holiday = None
        self.habits.end_wait(user, self.host_time)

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

    # What the bot sends

    def ping(self, user, text):
        turn = self.turns.get(user)
        # A job can run a hair early.
        is_quiet = self.is_quiet(user) and self.is_quiet(user, 1)
        is_evening = self.is_quiet(user, HOUR + 1)
        self.pings.append(Ping(user, text, turn, is_quiet, is_evening, self.is_calm))
        if turn and turn.called_at is None:
            turn.called_at = self.now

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
        self._follow_moves(deed, facts)
        self.facts = facts
        self._follow_turns()
        if before.waits and not facts.waits:
            self._go_on_afresh(before.waited_for)
        if not facts.ending:
            self.wishes &= facts.seated if self.has_clock else set()
        if not self.has_clock:
            self.barred_since = None

    def _miss(self, user, count, ending):
        # An outage that has only just begun may not have shown yet.
        is_news = self.trouble == OUTAGE and self.now - self.trouble_began < NOTICEABLE_OUTAGE
        was_timed = self.has_clock and not self.stands_still
        turn, trouble = self.turns[user], None if is_news else self.trouble
        knew_at = turn.began if self.has_seen_turn(user) else turn.called_at
        notice = None if knew_at is None else self.now - knew_at
        had_a_night = any(self.is_quiet(user, -hours * HOUR) for hours in range(24))
        self.misses.append(Miss(self.least_left(user), trouble, was_timed, notice, had_a_night))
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
        elif deed.verb in MOVES and facts.moves[user] > self.facts.moves[user]:
            deed.move = user, facts.moves[user]
            self._end_turn(user)
            self.wishes.discard(user)
            if deed.verb == "auto-play":
                self.habits.auto_players.add(user)
            if user in self.facts.away:
                self.parts[user].holiday = None
        elif deed.verb == "plan-card" and facts.plans.get(user) not in (
            None,
            self.facts.plans.get(user),
        ):
            view = facts.views[user]
            self.parts[user].plan = Plan(taps.follow(view, deed.arguments[3]), view)

    def _follow_moves(self, deed, facts):
        """Those that were made for someone: by a plan, by auto-play or by a stand-in."""
        before = self.facts
        for user in before.seated & facts.seated if before.has_started else ():
            self.parts[user].has_had_a_turn |= facts.turns[user] > before.turns[user]
            is_tapped = deed.move == (user, facts.moves[user])
            # The changes in the course of a restart are heard as one.
            if facts.moves[user] > before.moves[user] and not is_tapped and not self.is_down:
                views = before.views.get(user), facts.views.get(user)
                self.untapped_moves.append(UntappedMove(turn := self.turns.get(user), *views))
                if turn and turn.plan and not turn.is_forced:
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
        for user, part in self.parts.items():
            view = None if user in self.facts.away else self.facts.views.get(user)
            if part.plan and not (view and part.plan.is_for(view)):
                part.plan = None
        for user, decision in self.facts.decisions.items():
            is_same = user in old and old[user].decision == decision
            self.turns[user] = old[user] if is_same else self._new_turn(user, decision)
        waits = self.computer_waits
        self.computer_waits = {each: waits.get(each, 0) for each in self.facts.computer_decisions}

    def _new_turn(self, user, decision):
        turn, part = Turn(decision, self.longest_turn(user), began=self.now), self.parts[user]
        plan, part.plan = part.plan, None
        turn.plan = plan if plan and plan.holds_in(self.facts.views[user]) else None
        turn.has_broken_plan = bool(plan and not turn.plan)
        auto_plays = self.is_relaxed or user in self.habits.auto_players
        turn.is_forced = auto_plays and user in self.facts.have_one_move
        return turn
