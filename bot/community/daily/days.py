"""Decide which day of the daily puzzle it is in a server.

A day's start and end are fixed by its first attempt, so a change of time zone takes effect on
the next day. Each day names the earlier one that a streak needs. That is usually the date
before, but it passes over days that a change of zone cut short or that a wrong clock disturbed.
`excuses` then passes over those that an outage spoilt.
"""

from datetime import date, datetime, tzinfo

from bot.clock import DAY, HOUR
from bot.community.time_zones import calendar
from bot.community.time_zones.calendar import ONE_DAY
from bot.store.daily import puzzles
from bot.store.daily.puzzles import Day
from bot.store.database import Reader

SHORTEST_DAY = 12 * HOUR
"""What a change of zone leaves of a date joins the next date, unless it is longer than this."""


async def day_at(reader: Reader, guild_id: int, now: float, jump: float) -> Day:
    """Return the day that is in play, whether or not anyone has opened it.

    `jump` is how far the clock is known to have been set on since the server's last attempt.
    """
    day = await _by_the_clock(reader, guild_id, now)
    if jump > -SHORTEST_DAY:  # A step forward is an outage.
        return day
    without_jump = await _by_the_clock(reader, guild_id, now - jump)
    return day._replace(follows=min(day.follows, without_jump.follows), is_excused=True)


async def day_on(reader: Reader, guild_id: int, on: date) -> Day:
    """Return the day of a date, whether or not anyone opened it."""
    if stored := await puzzles.load(reader, guild_id, on):
        return stored.day
    return _whole_day(on, await calendar.zone_of(reader, guild_id))


async def _by_the_clock(reader: Reader, guild_id: int, now: float) -> Day:
    stored = await puzzles.in_play(reader, guild_id, now)
    if stored and not await puzzles.served_since(reader, stored):
        return stored.day
    day = await _new_day(reader, guild_id, now)
    stored = stored or await puzzles.load(reader, guild_id, day.date)
    if stored is None:
        return day
    # Only a clock that is or was wrong comes back to a puzzle after others have been opened.
    return stored.day._replace(follows=min(stored.day.follows, day.follows), is_excused=True)


async def _new_day(reader: Reader, guild_id: int, now: float) -> Day:
    zone = await calendar.zone_of(reader, guild_id)
    last = await puzzles.last_ended(reader, guild_id, now)
    if last is None:
        return _ordinary_day(now, zone)
    day = _day_after(last.day, now, zone)
    # Puzzles of other dates were opened since, under a wrong clock. Each took a real day's place.
    strays = await puzzles.served_since(reader, last)
    if strays and (day.date - last.day.date).days <= strays + 1:
        return day._replace(follows=last.day.follows, is_excused=True)
    return day


def _day_after(last: Day, now: float, zone: tzinfo) -> Day:
    """Return the day at `now`, given the last one before it that anyone opened."""
    day = _ordinary_day(now, zone)
    follows = last.follows if last.is_excused else last.date
    has_moved = calendar.end_of(last.date, zone) != last.ends_at
    first = max(last.date + ONE_DAY, _ordinary_day(last.ends_at + SHORTEST_DAY, zone).date)
    if day.date <= first:
        ends_at = calendar.end_of(first, zone)
        is_cut_short = has_moved and ends_at < last.ends_at + DAY
        return Day(first, last.ends_at, ends_at, follows, is_excused=is_cut_short)
    if has_moved and day.starts_at < last.ends_at + DAY:
        return day._replace(follows=follows)  # Nobody opened the short day in between.
    return day


def _ordinary_day(moment: float, zone: tzinfo) -> Day:
    return _whole_day(datetime.fromtimestamp(moment, zone).date(), zone)


def _whole_day(on: date, zone: tzinfo) -> Day:
    before = on - ONE_DAY
    return Day(on, calendar.end_of(before, zone), calendar.end_of(on, zone), follows=before)
