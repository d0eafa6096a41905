"""Count days and months in a server's time zone."""

from datetime import date, datetime, time, timedelta, tzinfo

from bot.store.database import Reader
from bot.store.privacy import guilds
from bot.store.stored_zones import zone_named

ONE_DAY = timedelta(days=1)


async def zone_of(reader: Reader, guild_id: int) -> tzinfo:
    return zone_named(await guilds.time_zone(reader, guild_id) or "UTC")


async def date_at(reader: Reader, guild_id: int, moment: float) -> date:
    return datetime.fromtimestamp(moment, await zone_of(reader, guild_id)).date()


def month_label(day: date) -> str:
    return f"{day:%Y-%m}"


def end_of(day: date, zone: tzinfo) -> float:
    return datetime.combine(day + ONE_DAY, time.min, zone).timestamp()
