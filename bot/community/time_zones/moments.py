"""Read a day and a time in the near future as people type them, in English, French or Dutch."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from babel.dates import format_date, get_day_names, get_month_names

from bot.community.time_zones import hours
from bot.community.time_zones.calendar import ONE_DAY
from bot.engine.errors import IllegalError
from bot.i18n import LANGUAGES, Text

FURTHEST = timedelta(days=62)
ONE_WEEK = 7 * ONE_DAY
USUAL_TIMES = (20 * 60, 19 * 60 + 30, 19 * 60, 14 * 60)
"""What is offered for a day without a time, in minutes after midnight."""

_DAYS_AHEAD = {
    **dict.fromkeys(("today", "vandaag", "aujourd'hui", "aujourdhui"), 0),
    **dict.fromkeys(("tomorrow", "morgen", "demain"), 1),
    **dict.fromkeys(("overmorgen", "apres-demain"), 2),
}
_TONIGHT = re.compile(r"tonight|this evening|vanavond|ce soir")
_EVENING = re.compile(r"(?:in the )?(?:evening|night)|(?:'s )?avonds?|(?:du )?soir")
_NEXT = re.compile(r"\b(?:next|volgende|prochain)\b")
_FILLER = re.compile(
    r"\b(?:at|on|of|the|this|every|om|op|deze|komende|aanstaande|elke|le|ce|chaque)\b|\ba |[,@]"
    r"|(?<=\d)(?:st|nd|rd|th|er|ste|de|e)\b|(?<=[a-z]{2})\.|(?<=\d)t(?=\d)| - "
)
_WEEKDAY = r"(?:(?P<weekday>[a-z'-]{2,}) ?)?"
_YEAR = r"(?:(?:[-/.]| (?=\d{4}))(?P<year>20\d\d|\d\d))?"
_DAYS = (
    r"(?P<weekday>[a-z'-]{2,})",
    rf"{_WEEKDAY}(?P<iso>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    rf"{_WEEKDAY}(?P<day>\d\d?) ?[-/.] ?(?P<month>\d\d?){_YEAR}",
    rf"{_WEEKDAY}(?P<day>\d\d?)[- ]?(?P<month>[a-z]{{3,}}){_YEAR}",
    rf"(?:(?P<weekday>[a-z]{{2,}}) )?(?P<month>[a-z]{{3,}}) ?(?P<day>\d\d?){_YEAR}",
)
_TIME = rf"(?P<time>{hours.TIME})"
_FORMS = (
    _TIME,
    *_DAYS,
    *(rf"{day}(?: |(?<=[a-z])){_TIME}" for day in _DAYS),
    *(rf"{_TIME} {day}" for day in _DAYS),
)


class Readings(NamedTuple):
    moments: list[datetime]
    """What may be meant, all of it within reach."""
    doubt: str | None
    """Why even a single one has to be confirmed: "past", "skipped" or "unclear"."""


def read(typed: str, now: datetime, language: str) -> Readings:
    """Return what a text may mean in the zone of `now`, or refuse.

    >>> found = read("vr 20u", datetime.fromisoformat("2027-01-12 09:00Z"), "nl")
    >>> [f"{each:%d %b %H:%M}" for each in found.moments], found.doubt
    (['15 Jan 20:00'], None)
    """
    # A suggestion ends in its zone's abbreviation, which tells the two of a repeated hour apart.
    names = "|".join(re.escape(hours.plain(each.tzname() or "")) for each in (now, now + FURTHEST))
    text, *zone_name = re.split(rf" \(?({names})\)?$", hours.plain(typed))
    text, is_evening = _EVENING.subn(" ", _TONIGHT.sub("today evening", text))
    text, is_next = _NEXT.subn(" ", text)
    text = " ".join(_FILLER.sub(" ", text).split())
    for parts in (found.groupdict() for form in _FORMS if (found := re.fullmatch(form, text))):
        days = _days(parts, now.date(), language)
        days += [each + ONE_WEEK for each in days if is_next]
        is_exact = bool(zone_name or parts.get("iso"))
        times = _times(parts.get("time"), bool(is_evening), is_exact)
        if walls := [datetime.combine(d, time.min, now.tzinfo) + t for d in days for t in times]:
            moments = [each for wall in walls for each in _moments_at(wall)]
            named = [each for each in moments if hours.plain(each.tzname() or "") in zone_name]
            return _within_reach(named or moments, walls, now, parts)
    raise IllegalError("unreadable-start", typed=typed)


def suggestions(typed: str, now: datetime, language: str) -> list[datetime]:
    """Return what someone may be typing. Before the first letters, that is this week's evenings."""
    if len(typed.strip()) < 2 and not typed.strip().isdigit():
        (first,) = read("20:00", now, language).moments
        return [first + days * ONE_DAY for days in range(7)]
    # The last word may be half typed.
    for text in typed, typed.rstrip()[:-1], typed.rstrip()[:-2], typed.rpartition(" ")[0]:
        with suppress(IllegalError):
            return read(text, now, language).moments
    return []


def label(moment: datetime, text: Text) -> str:
    """Write a moment for a button or a suggestion, in a way that `read` understands."""
    weekday, month = (format_date(moment, part, locale=text.language) for part in ("EEEE", "MMM"))
    clock = f"{moment:%H:%M} ({moment.tzname()})"
    return text("moment", weekday=weekday, day=moment.day, month=month, time=clock)


def _within_reach(
    moments: list[datetime], walls: list[datetime], now: datetime, parts: Mapping[str, str]
) -> Readings:
    """Keep the moments that are still to come. For past ones, offer the next such day."""
    coming = [each for each in moments if each.timestamp() > now.timestamp()]
    last_day = now.date() + FURTHEST
    if near := [each for each in coming if each.date() <= last_day]:
        # Two times of one zone are compared by the wall clock alone.
        doubt = "skipped" if any(each not in walls for each in near) else None
        near = list({each.timestamp(): each for each in near}.values())
        return Readings(near, doubt or ("unclear" if near[1:] or not parts.get("time") else None))
    if len(coming) == len(moments):
        raise IllegalError("start-too-far")
    is_daily = not parts.get("day") and parts.get("weekday", "today") in _DAYS_AHEAD
    step = ONE_DAY if is_daily else ONE_WEEK
    past = (each for each in walls if each <= now)
    later = (each + ((now - each) // step + 1) * step for each in past)
    return Readings(list(dict.fromkeys(later)), "past")


def _moments_at(wall: datetime) -> Iterator[datetime]:
    """Yield both moments at which a clock shows a time. They differ only when it is changed."""
    for fold in 0, 1:
        yield datetime.fromtimestamp(wall.replace(fold=fold).timestamp(), wall.tzinfo)


def _times(typed: str | None, is_evening: bool, is_exact: bool) -> list[timedelta]:
    """Return how long after midnight a time may be. A bare "8" is morning or evening."""
    if typed is None:
        return [timedelta(minutes=each) for each in USUAL_TIMES]
    parts = re.fullmatch(hours.TIME, typed)
    assert parts is not None
    hour, _, half = groups = parts.groups("")
    try:
        found = [minutes := hours.minutes_of(typed, *groups)]
    except IllegalError:
        return []
    if is_evening and minutes % hours.NOON < 5 * hours.HOUR:
        return []  # "Friday night at 1" is no time on Friday.
    if minutes == 0 and (hour == "24" or not is_exact):
        found = [hours.DAY] if hour == "24" else [0, hours.DAY]
    elif not half and hours.HOUR <= minutes < hours.NOON:
        is_open = not is_exact and not hour.startswith("0")
        found = [minutes + hours.NOON] * (is_evening or is_open) + [minutes] * (not is_evening)
    return [timedelta(minutes=each) for each in found]


def _days(parts: Mapping[str, str], today: date, language: str) -> list[date]:
    """Return the days that are named. A weekday that contradicts its date adds the nearest such."""
    word = parts.get("weekday")
    weekdays = _named(word, get_day_names, language) if word else []
    if not parts.get("day"):
        ahead = {days for name, days in _DAYS_AHEAD.items() if name.startswith(word or "today")}
        ahead = {(each - today.weekday()) % 7 for each in weekdays} or ahead
        return [today + days * ONE_DAY for days in sorted(ahead)]
    dates = list(_dates(parts, today, language))
    if word is None:
        return dates
    nearest = (d + ((w - d.weekday() + 3) % 7 - 3) * ONE_DAY for d in dates for w in weekdays)
    fitting = [each for each in dates if each.weekday() in weekdays]
    return fitting or ([*dates, *nearest] if weekdays else [])


def _dates(parts: Mapping[str, str], today: date, language: str) -> Iterator[date]:
    """Yield the dates that fit. Without a year, each is the one that is nearest to today."""
    day, month, year = int(parts["day"]), parts["month"], parts.get("iso") or parts.get("year")
    if not month.isdigit():
        pairs = [(each, day) for each in _named(month, get_month_names, language)]
    elif parts.get("iso") or (language != "en" and int(month) <= 12):
        pairs = [(int(month), day)]
    else:
        pairs = [(int(month), day), (day, int(month))]
    years = [2000 + int(year) % 100] if year else range(today.year - 1, today.year + 2)
    if not parts.get("time") and abs(years[0] - today.year) > 1:
        return  # "14/1 2030" ends in a time.
    for pair in pairs:
        found = []
        for each in years:
            with suppress(ValueError):
                found.append(date(each, *pair))
        yield from sorted(found, key=lambda each: abs(each - today))[:1]


def _named(word: str, names_in: Callable[..., Mapping[int, str]], language: str) -> list[int]:
    """Return the weekdays or months that begin with a word, in the user's language or else any."""
    for languages in [language], LANGUAGES:
        widths = ("wide", "abbreviated")
        names = (n for at in languages for w in widths for n in names_in(w, locale=at).items())
        if found := {number for number, name in names if hours.plain(name).startswith(word)}:
            return sorted(found)
    return []
