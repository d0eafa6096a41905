"""Count days and months in a server's time zone."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.community.time_zones import offsets
from bot.store.database import Reader
from bot.store.privacy import guilds

ONE_DAY = timedelta(days=1)


async def zone_of(reader: Reader, guild_id: int) -> tzinfo:
    return zone_named(await guilds.time_zone(reader, guild_id) or "UTC")


def zone_named(name: str) -> tzinfo:
    """Return the zone of a stored name, or UTC if this machine doesn't know that zone."""
    if (offset := offsets.of_stored(name)) is not None:
        return timezone(timedelta(minutes=offset))
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


async def date_at(reader: Reader, guild_id: int, moment: float) -> date:
    return datetime.fromtimestamp(moment, await zone_of(reader, guild_id)).date()


def month_label(day: date) -> str:
    return f"{day:%Y-%m}"


def end_of(day: date, zone: tzinfo) -> float:
    return datetime.combine(day + ONE_DAY, time.min, zone).timestamp()
