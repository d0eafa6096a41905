"""Read a stretch of the day as people type it, in English, French or Dutch."""

import re
import unicodedata

from bot.engine.errors import IllegalError
from bot.tables.quiet_hours import LONGEST_HOURS, length_of

HOUR, NOON, DAY = 60, 12 * 60, 24 * 60
"""In minutes, as are all times here."""

_OFF = re.compile(
    r"off|no|none|never|disabled?|0|non|aucune?s?|jamais|desactive(?:r|e?s?)|arret"
    r"|uit|uitzetten|uitgeschakeld|nee|geen|nooit"
)
_ON = re.compile(r"on|yes|default|oui|active(?:r|e?s?)|aan|ja|standaard")
_NAMED = {
    r"(?:12 ?)?midnight|minuit|middernacht": "00:00",
    r"(?:12 ?|\b)noon|midday|(?<!apres[- ])midi": "12pm",
}
_UNIT = r"(?:heures?|hours?|hrs?|uur|h|u|o'clock)"
TIME = rf"(\d\d??) ?(?:(?:[:.,]|{_UNIT})? ?([0-5]\d)(?::00)?)? ?{_UNIT}? ?(?:([ap])\.?m\.?)?"
_LINK = r"(?:-+>?|[/~>→,; ]|to|till?|until|and|a|jusqu'a|et|tot|en|t/m)"
_STRETCH = re.compile(rf"(?:(?:from|between|de|entre|van|tussen) )?{TIME} ?{_LINK} ?{TIME}")


def read(typed: str, usual: tuple[int, int]) -> tuple[int, int]:
    """Return when quiet hours begin and end, or refuse. The two are the same for "off".

    >>> read("22h-7h30", (0, 0)), read("11pm to 7am", (0, 0)), read("uit", (0, 0))
    ((1320, 450), (1380, 420), (0, 0))
    """
    text = plain(typed)
    if _OFF.fullmatch(text):
        return 0, 0
    if _ON.fullmatch(text):
        return usual
    if not (parts := _STRETCH.fullmatch(text)):
        raise IllegalError("unreadable-hours", typed=typed)
    first, second = parts.groups("")[:3], parts.groups("")[3:]
    begin, end = minutes_of(typed, *first), minutes_of(typed, *second)
    # "11-7" is more often meant as a night than as twenty hours, and "1-3pm" as an afternoon.
    is_open = not first[2] and not first[0].startswith("0") and HOUR <= begin < NOON + HOUR
    if is_open and (end < begin or (second[2] and begin + NOON < end)):
        raise IllegalError("unclear-hours", typed=typed)
    if not 0 < length_of(begin, end) <= LONGEST_HOURS * HOUR:
        raise IllegalError("hours-length", typed=typed, most=LONGEST_HOURS)
    return begin, end


def label(minutes: int) -> str:
    return f"{minutes // HOUR:02}:{minutes % HOUR:02}"


def plain(typed: str) -> str:
    """Drop the case, accents and spare spaces of a text, and put noon and midnight in figures."""
    letters = unicodedata.normalize("NFKD", typed.casefold())
    text = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    text = " ".join(re.sub("[−‐–—]", "-", text).replace("’", "'").split()).strip("\"'“”«» .!")
    for names, time in _NAMED.items():
        text = re.sub(names, time, text)
    return text


def minutes_of(typed: str, hours: str, minutes: str, half: str) -> int:
    """Return the time of day that the groups of `TIME` give, or refuse."""
    time = int(hours) * HOUR + int(minutes or 0)
    if time > DAY or (half == "a" and time >= NOON + HOUR):
        raise IllegalError("unreadable-hours", typed=typed)
    return time % NOON + NOON * (half == "p") if half else time % DAY
