"""Turn the name under which a time zone is stored into that zone."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

OFFSETS = range(-12 * 60, 14 * 60 + 1, 15)
"""Those that a zone can have, in minutes ahead of UTC."""

_UTC = re.compile(r"(?:Etc/)?(?:UTC|UCT|GMT|GMT[+-]?0|Greenwich|Universal|Zulu)")
_IANA = re.compile(r"Etc/GMT([+-]\d\d?)")
_OWN = re.compile(r"UTC([+-])(\d\d):(\d\d)")


def zone_named(name: str) -> tzinfo:
    """Return the zone of a stored name, or UTC if this machine doesn't know that zone."""
    if (offset := offset_of(name)) is not None:
        return timezone(timedelta(minutes=offset))
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


def offset_of(name: str) -> int | None:
    """Return the offset that a stored name stands for, or `None` if it names a place."""
    if _UTC.fullmatch(name):
        return 0
    if parts := _IANA.fullmatch(name):
        offset = -int(parts[1]) * 60
    elif parts := _OWN.fullmatch(name):
        offset = int(f"{parts[1]}1") * (int(parts[2]) * 60 + int(parts[3]))
    else:
        return None
    return offset if offset in OFFSETS else None
