"""Keep a planned tournament's date, in pure steps: its reminder, a missed start, and next week."""

import math
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo

from bot.clock import HOUR, MINUTE
from bot.engine.errors import IllegalError
from bot.store.play.match import Person
from bot.store.tournaments.tournament import NOBODY, Repeat, Stage, Tournament
from bot.tables.table import Moment

REMINDER, LATEST_REMINDER = 15 * MINUTE, 5 * MINUTE
"""How long before the start it is due, and until when it still gives people time to come."""
ON_TIME, STILL_THERE = MINUTE, HOUR
"""How late a start may be, and for how long its entrants can be expected to wait for it."""
NOTICE_OF_USUAL_DAY, NOTICE_OF_OTHER_DAY = HOUR, 12 * HOUR
DAY, WEEK = timedelta(days=1), timedelta(weeks=1)


def planned(tournament: Tournament, start: datetime) -> Tournament:
    on_the_wall = start.replace(tzinfo=None).isoformat(timespec="minutes")
    return replace(tournament, planned_for=on_the_wall, due_at=start.timestamp(), is_reminded=False)


def weekly(tournament: Tournament) -> Tournament:
    """Make a planned tournament the server's own, so that it depends on no one member."""
    return replace(tournament, repeat=Repeat.WEEKLY, organiser=NOBODY)


def reminder_due(tournament: Tournament) -> float | None:
    """Return when the entrants are to be reminded, if they still are."""
    due = tournament.due_at - REMINDER
    is_owed = tournament.awaits_its_date and not tournament.is_reminded
    return due if is_owed and due > tournament.opened_at else None


def keep_date(zone: tzinfo, tournament: Tournament, moment: Moment) -> Tournament:
    """Remind the entrants when that is due, and put off a start that would take them by surprise.

    It is called at the time of the reminder and of the start, or later if the bot was down.
    """
    if not tournament.awaits_its_date:
        return tournament
    now, reminder = moment.now, reminder_due(tournament)
    if now - tournament.due_at > (ON_TIME if reminder is None else -LATEST_REMINDER):
        # Or a bot that keeps going down would call its entrants again and again, into the night.
        first_due = _on_the_clock(tournament, zone).timestamp() if tournament.is_put_off else now
        if now - min(first_due, tournament.due_at) > STILL_THERE:
            return replace(planned(tournament, _next_start(tournament, zone, now)), is_put_off=True)
        due = math.ceil((now + REMINDER) / MINUTE) * MINUTE
        return replace(tournament, due_at=due, is_reminded=True, is_put_off=True)
    if reminder is not None and now >= reminder - 1:  # A job can run a hair early.
        return replace(tournament, is_reminded=True, is_put_off=False)
    return tournament


def must_rest(ended: Tournament) -> bool:
    """Return whether a weekly tournament has had too few entrants twice, or can't be shown."""
    return ended.stage is Stage.UNSHOWN or (ended.stage is Stage.LAPSED and ended.follows_lapse)


def next_week(ended: Tournament, zone: tzinfo, now: float) -> Tournament:
    """Return the sign-up that follows a weekly tournament. Weeks that have gone by are skipped."""
    has_lapsed = ended.stage is Stage.LAPSED and ended.repeat is not Repeat.RESTING
    terms = replace(ended.terms, request_id=None)
    fresh = Tournament(0, terms, NOBODY, now, now, terms.chosen_rounds, follows_lapse=has_lapsed)
    return weekly(planned(fresh, _next_start(ended, zone, now)))


def note_first_message(message_id: int, tournament: Tournament, moment: Moment) -> Tournament:
    """Let a later week's sign-up stand for the command that it never had."""
    return replace(tournament, terms=replace(tournament.terms, request_id=message_id))


def stop(tournament: Tournament, person: Person, moment: Moment) -> Tournament:
    """Make this the last of a weekly tournament."""
    if tournament.repeat is not Repeat.WEEKLY:
        raise IllegalError("not-weekly")
    return replace(tournament, repeat=Repeat.STOPPED)


def _next_start(tournament: Tournament, zone: tzinfo, now: float) -> datetime:
    """Return the planned hour on a later day: the same weekday if it repeats, or else any."""
    repeats = tournament.repeat in (Repeat.WEEKLY, Repeat.RESTING)
    step, notice = (WEEK, NOTICE_OF_USUAL_DAY) if repeats else (DAY, NOTICE_OF_OTHER_DAY)
    # Sums within a zone follow the wall clock, and so summer time.
    start = _on_the_clock(tournament, zone) + step
    while start.timestamp() < now + notice:
        start += step
    return start


def _on_the_clock(tournament: Tournament, zone: tzinfo) -> datetime:
    return datetime.fromisoformat(tournament.planned_for).replace(tzinfo=zone)
