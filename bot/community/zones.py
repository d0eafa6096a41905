"""Find a time zone by what someone types."""

import asyncio
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from bot.engine.errors import IllegalError

COMMON = (
    "UTC",
    "Europe/Brussels",
    "Europe/Amsterdam",
    "Europe/Paris",
    "Europe/Zurich",
    "Europe/Berlin",
    "Europe/London",
    "Europe/Athens",
    "America/Montreal",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Sao_Paulo",
    "Africa/Kinshasa",
    "Africa/Johannesburg",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
)
_NOT_PLACES = {"localtime", "Factory"}


async def matching(typed: str) -> list[str]:
    """Return the zones that hold this text, best match first. Case and accents don't matter."""
    wanted = _folded(typed)
    found = [name for name in await asyncio.to_thread(_names) if wanted in _folded(name)]
    return sorted(found, key=lambda name: (_folded(name) != wanted, _city(name) != wanted))


async def read(typed: str) -> str:
    """Return the zone of this name or city, or refuse."""
    for name in await matching(typed):
        if _folded(typed) in (_folded(name), _city(name)):
            return name
    raise IllegalError("unknown-time-zone", zone=typed)


@cache
def _names() -> tuple[str, ...]:
    """Return every zone's name, the common ones first. It is slow, as it opens their files."""
    return (*COMMON, *sorted(available_timezones() - _NOT_PLACES - {*COMMON}))


def _city(name: str) -> str:
    return _folded(name.rpartition("/")[2])


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.replace("_", " ").strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
