"""Read, store and show time zones that are a fixed offset from UTC.

A whole number of hours is stored under its IANA name, whose sign is the opposite of the usual one:
`Etc/GMT-2` is two hours ahead. IANA has no name for the others, which are stored as `UTC+05:30`.
"""

import re
import unicodedata

from bot.engine.errors import IllegalError
from bot.store.stored_zones import OFFSETS

HOUR = 60
"""Offsets are in minutes ahead of UTC."""

_MEANT_AS_OFFSET = re.compile(r"(?:utc|gmt|ut|tu)?(?:[+-][\d:.,hu]*|\d[\d:.,hu]*)")
_TYPED = re.compile(
    r"[a-z]*([+-]|(?=0+$))(\d\d??)(?:[:.,hu]?(00|15|30|45)|[.,](0|25|50?|75))?[hu]?"
)


def is_meant(typed: str) -> bool:
    """Return whether the text is an offset or the start of one, and not a place's name."""
    return bool(_MEANT_AS_OFFSET.fullmatch(_compact(typed)))


def read(typed: str) -> int:
    """Return the offset that someone typed, or refuse.

    >>> read("GMT+2"), read("utc −03:30"), read("+5.5")
    (120, -210, 330)
    """
    if parts := _TYPED.fullmatch(_compact(typed)):
        sign, hours, minutes, fraction = parts.groups("0")
        size = round(float(f"{hours}.{fraction}") * HOUR) + int(minutes)
        if (offset := -size if sign == "-" else size) in OFFSETS:
            return offset
    raise IllegalError("unknown-offset", zone=typed)


def starting_with(typed: str) -> list[int]:
    """Return the offset that was typed, and then the whole hours that begin in the same way."""
    start = _compact(typed).lstrip("cgmtu")
    hours = sorted((each for each in OFFSETS if each % HOUR == 0), key=abs)
    found = [each for each in hours if f"{each // HOUR:+}".startswith((start, f"+{start}"))]
    try:
        return [read(typed), *found]
    except IllegalError:
        return found


def stored_name(offset: int) -> str:
    """Return the name under which an offset is stored.

    >>> stored_name(120), stored_name(330), stored_name(0)
    ('Etc/GMT-2', 'UTC+05:30', 'UTC')
    """
    hours, minutes = divmod(abs(offset), HOUR)
    if minutes:
        return f"UTC{'-' if offset < 0 else '+'}{hours:02}:{minutes:02}"
    return f"Etc/GMT{-offset // HOUR:+}" if offset else "UTC"


def label(offset: int) -> str:
    """Write an offset as people do.

    >>> label(-120), label(345)
    ('UTC−2', 'UTC+5:45')
    """
    hours, minutes = divmod(abs(offset), HOUR)
    size = f"{hours}:{minutes:02}" if minutes else f"{hours}"
    return f"UTC{'−' if offset < 0 else '+'}{size}" if offset else "UTC"


def _compact(typed: str) -> str:
    text = re.sub(r"[\s()]", "", unicodedata.normalize("NFKC", typed).casefold())
    return re.sub("[−‐–—]", "-", text).rstrip(".")
