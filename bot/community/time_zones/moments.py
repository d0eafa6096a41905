"""Read a day and a time in the near future as people type them, in English, French or Dutch."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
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
_REWRITES = {
    r"tonight|ce soir|\bthis (?=evening)|\bvan(?=avond)": "today evening ",
    r"\bthis (?=afternoon|morning)|\bvan(?=middag|ochtend)": "today ",
    r"(?<=day)s\b|(?<=dag)s\b|(?<=di)s\b|(?<=manche)s\b": "",
    r"\ble (\d\d?)$": r"\1e",
}
_MORNING = re.compile(r"(?:in the )?morning|(?:'s )?ochtends?|(?<=dag)morgen|(?:du )?matin")
_AFTERNOON = re.compile(r"(?:in the )?afternoon|(?:'s )?middags?|apres[- ]midi")
_EVENING = re.compile(r"(?:in the )?(?:evening|night)|(?:'s )?avonds?|(?:du )?soir")
_PARTS_OF_DAY = {_MORNING: range(12), _AFTERNOON: range(12, 19), _EVENING: range(17, 24)}
"""The hours that each may mean. "Friday night at 1" is no time on Friday."""
_NEXT = re.compile(r"\b(?:next|volgende|prochain)(?: week)?\b")
_FILLER = re.compile(
    r"\b(?:at|on|of|the|this|coming|every|om|op|de|deze|komende|aanstaande|a\.s|elke|iedere"
    r"|le|ce|chaque|tous les|vers)\b\.?|\ba |[,@]|(?<=[a-z]{2})\.|(?<=\d)t(?=\d)| - "
)
_WORD = r"(?P<weekday>(?!over\b)[a-z'-]{2,})"  # "Over 2 uur" is not short for "overmorgen".
_WEEKDAY = rf"(?:{_WORD} ?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|ste|de|e)?"
_YEAR = r"(?:(?:[-/.]| (?=\d{4}))(?P<year>20\d\d|\d\d))?"
_DAYS = (
    _WORD,
    rf"{_WEEKDAY}{_DAY}(?!(?<=\d)$)",  # A bare number at the end is an hour.
    rf"{_WEEKDAY}(?P<iso>20\d\d)[-/.](?P<month>\d\d?)[-/.]{_DAY}",
    rf"{_WEEKDAY}{_DAY} ?[-/.] ?(?P<month>\d\d?){_YEAR}",
    rf"{_WEEKDAY}{_DAY}[- ]?(?P<month>[a-z]{{3,}}){_YEAR}",
    rf"(?:{_WORD} )?(?P<month>[a-z]{{3,}}) ?{_DAY}{_YEAR}",
)
# "22 20:00" begins with a day, and "2028" is a year.
_TIME = rf"(?!\d\d? \d\d ?[:hu]|\d{{3}}[1-46-9])(?P<time>{hours.TIME})"
_FORMS = (
    _TIME,
    *(rf"{day}(?: |(?<=[a-z])){_TIME}" for day in _DAYS),
    *(rf"{_TIME} {day}" for day in _DAYS),
    *_DAYS,
)


class _Reading(NamedTuple):
    wall: datetime
    """The time on the clock, which a change of time may skip or repeat."""
    moment: datetime
    parts: Mapping[str, str]

    def next_after(self, now: datetime) -> datetime:
        """Return this past time on the next such day."""
        is_daily = not self.parts.get("day") and self.parts.get("weekday", "today") in _DAYS_AHEAD
        step = ONE_DAY if is_daily else ONE_WEEK
        return self.wall + max((now - self.wall) // step + 1, 1) * step


class Readings(NamedTuple):
    moments: list[datetime]
    """What may be meant, all of it within reach."""
    doubt: str | None
    """Why even a single one has to be confirmed: "past", "skipped" or "unclear"."""


def read(typed: str, now: datetime, language: str) -> Readings:
    """Return what a text may mean in the zone of `now`, or refuse.

    Every form that fits counts, as "20.01" is a time and a date. Other languages come second.

    >>> found = read("vr 20u", datetime.fromisoformat("2027-01-12 09:00Z"), "nl")
    >>> [f"{each:%d %b %H:%M}" for each in found.moments], found.doubt
    (['15 Jan 20:00'], None)
    """
    # A suggestion ends in its zone's abbreviation, which tells the two of a repeated hour apart.
    names = "|".join(re.escape(hours.plain(each.tzname() or "")) for each in (now, now + FURTHEST))
    text, *zone_name = re.split(rf" \(?({names})\)?$", hours.plain(typed))
    for words, plainer in _REWRITES.items():
        text = re.sub(words, plainer, text)
    part_of_day = None
    for part, its_hours in _PARTS_OF_DAY.items():
        if part.search(text):
            text, part_of_day = part.sub(" ", text), its_hours
    text, is_next = _NEXT.subn(" ", text)
    text = " ".join(_FILLER.sub(" ", text).split())
    fits = [found.groupdict() for form in _FORMS if (found := re.fullmatch(form, text))]
    for languages in [language], LANGUAGES:
        readings = []
        for parts in fits:
            days = _days(parts, now.date(), languages, either_order=language == "en")
            days += [each + ONE_WEEK for each in days if is_next]
            times = _times(parts.get("time"), part_of_day, bool(zone_name or parts.get("iso")))
            walls = (datetime.combine(d, time.min, now.tzinfo) + t for d in days for t in times)
            readings += [_Reading(wall, at, parts) for wall in walls for at in _moments_at(wall)]
        named = [each for each in readings if hours.plain(each.moment.tzname() or "") in zone_name]
        if readings:
            return _within_reach(named or readings, now)
    raise IllegalError("unreadable-start", typed=typed)


def suggestions(typed: str, now: datetime, language: str) -> list[datetime]:
    """Return what someone may be typing. Before the first letters, that is this week's evenings."""
    # The last word may be half typed.
    for text in typed, typed.rstrip()[:-1], typed.rstrip()[:-2], typed.rpartition(" ")[0]:
        with suppress(IllegalError):
            return read(text, now, language).moments
    (first,) = read("20:00", now, language).moments
    return [first + days * ONE_DAY for days in range(7) if len(typed.strip()) < 3]


def label(moment: datetime, text: Text) -> str:
    """Write a moment for a button or a suggestion, in a way that `read` understands."""
    weekday, month = (format_date(moment, part, locale=text.language) for part in ("EEEE", "MMM"))
    clock = f"{moment:%H:%M} ({moment.tzname()})"
    return text("moment", weekday=weekday, day=moment.day, month=month, time=clock)


def _within_reach(readings: list[_Reading], now: datetime) -> Readings:
    """Keep the moments that are still to come. For past ones, offer the next such day."""
    past = [each for each in readings if each.moment.timestamp() <= now.timestamp()]
    last_day = now.date() + FURTHEST
    near = [
        each
        for each in readings
        if each.moment.timestamp() > now.timestamp() and each.moment.date() <= last_day
    ]
    timed = [each for each in past if each.parts.get("time")]
    if not near:
        if not past:
            raise IllegalError("start-too-far")
        return Readings(_distinct(each.next_after(now) for each in timed or past), "past")
    # In the afternoon, "11:00" may be tomorrow morning as well as tonight.
    later = (each.next_after(now) for each in timed if not each.parts.get("day"))
    moments = _distinct([*(each.moment for each in near), *later])
    # Two times of one zone are compared by the wall clock alone.
    if any(each.moment != each.wall for each in near):
        return Readings(moments, "skipped")
    return Readings(moments, "unclear" if moments[1:] or not near[0].parts.get("time") else None)


def _distinct(moments: Iterable[datetime]) -> list[datetime]:
    return list({each.timestamp(): each for each in moments}.values())


def _moments_at(wall: datetime) -> Iterator[datetime]:
    """Yield both moments at which a clock shows a time. They differ only when it is changed."""
    for fold in 0, 1:
        yield datetime.fromtimestamp(wall.replace(fold=fold).timestamp(), wall.tzinfo)


def _times(typed: str | None, part_of_day: range | None, is_exact: bool) -> list[timedelta]:
    """Return how long after midnight a time may be. A bare "8" is morning or evening."""
    found: Sequence[int] = USUAL_TIMES
    if typed is not None:
        parts = re.fullmatch(hours.TIME, typed)
        assert parts is not None
        hour, _, half = groups = parts.groups("")
        try:
            found = [minutes := hours.minutes_of(typed, *groups)]
        except IllegalError:
            return []
        is_open = part_of_day or not (is_exact or hour.startswith("0"))
        if minutes == 0 and (hour == "24" or not is_exact):
            found = [hours.DAY] if hour == "24" else [0, hours.DAY]
        elif is_open and not half and hours.HOUR <= minutes < hours.NOON:
            found = [minutes + hours.NOON, minutes]
    fitting = (each for each in found if not part_of_day or each // hours.HOUR in part_of_day)
    return [timedelta(minutes=each) for each in fitting]


def _days(
    parts: Mapping[str, str], today: date, languages: Sequence[str], either_order: bool
) -> list[date]:
    """Return the days that are named. A weekday that contradicts its date adds the nearest such."""
    word = parts.get("weekday")
    weekdays = _named(word, get_day_names, languages) if word else []
    if not parts.get("day"):
        word = word or "today"
        ahead = {days for name, days in _DAYS_AHEAD.items() if word[2:] and name.startswith(word)}
        ahead = {(each - today.weekday()) % 7 for each in weekdays} or ahead
        return [today + days * ONE_DAY for days in sorted(ahead)]
    dates = list(_dates(parts, today, languages, either_order))
    if word is None:
        return dates
    nearest = (d + ((w - d.weekday() + 3) % 7 - 3) * ONE_DAY for d in dates for w in weekdays)
    fitting = [each for each in dates if each.weekday() in weekdays]
    return fitting or ([*dates, *nearest] if weekdays else [])


def _dates(
    parts: Mapping[str, str], today: date, languages: Sequence[str], either_order: bool
) -> Iterator[date]:
    """Yield the dates that fit: the next without a month, and the nearest without a year."""
    day, month, year = int(parts["day"]), parts.get("month"), parts.get("iso") or parts.get("year")
    if month is None:
        coming = (today + days * ONE_DAY for days in range(FURTHEST.days))
        yield from [each for each in coming if each.day == day][:1]
        return
    if not month.isdigit():
        pairs = [(each, day) for each in _named(month, get_month_names, languages)]
    elif parts.get("iso") or not (either_order or int(month) > 12):
        pairs = [(int(month), day)]
    else:
        pairs = [(int(month), day), (day, int(month))]
    years = [2000 + int(year) % 100] if year else range(today.year - 1, today.year + 2)
    for pair in pairs:
        found = []
        for each in years:
            with suppress(ValueError):
                found.append(date(each, *pair))
        yield from sorted(found, key=lambda each: abs(each - today))[:1]


def _named(
    word: str, names_in: Callable[..., Mapping[int, str]], languages: Sequence[str]
) -> list[int]:
    """Return the weekdays or months that begin with a word."""
    widths = ("wide", "abbreviated")
    names = (n for at in languages for w in widths for n in names_in(w, locale=at).items())
    return sorted({number for number, name in names if hours.plain(name).startswith(word)})
