"""Tell when a relaxed match must not notify someone, by the clock on their wall."""

from collections.abc import Iterable, Mapping
from datetime import datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.store.play.match import Pace
from bot.store.preferences import Preferences
from bot.store.stored_zones import zone_named

LONGEST_HOURS = 16
"""Longer ones could leave a turn of a day no waking moment for its reminder."""


class Night(NamedTuple):
    """One stretch of quiet hours, which may also be by day."""

    begins: float
    ends: float


class QuietHours(NamedTuple):
    """`begin` and `end` are minutes after midnight."""

    begin: int
    end: int
    zone: tzinfo

    def night_at(self, moment: float) -> Night | None:
        """Return the stretch that a moment falls in, if any."""
        today = datetime.combine(datetime.fromtimestamp(moment, self.zone), time.min, self.zone)
        length = timedelta(minutes=length_of(self.begin, self.end))
        for day in today - timedelta(days=1), today:
            # Sums within a zone follow the wall clock, and so summer time.
            begins = day + timedelta(minutes=self.begin)
            night = Night(begins.timestamp(), (begins + length).timestamp())
            if night.begins <= moment < night.ends:
                return night
        return None


def length_of(begin: int, end: int) -> int:
    return (end - begin) % (24 * 60)


async def load(
    preferences: Preferences, guild_id: int, pace: Pace, user_ids: Iterable[int]
) -> dict[int, QuietHours]:
    """Return the quiet hours of those users who have any, at this pace and in this server."""
    found = {}
    for user_id in () if pace.is_live else user_ids:
        user = await preferences.user(user_id)
        zone = user.time_zone or (await preferences.guild(guild_id)).chosen_time_zone
        if zone and user.has_quiet_hours:
            found[user_id] = QuietHours(user.quiet_from, user.quiet_until, zone_named(zone))
    return found


def sleepers(hours: Mapping[int, QuietHours], now: float) -> set[int]:
    """Return the users whose quiet hours it is."""
    # The morning's job can run a hair early.
    return {user for user, own in hours.items() if own.night_at(now) and own.night_at(now + 1)}
