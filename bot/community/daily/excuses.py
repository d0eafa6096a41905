"""Excuse the days of the daily code that an outage spoilt, so that missing one ends no streak.

A streak passes over such a day, and grows by it only for those who broke their code on it.
"""

from collections.abc import Sequence

from bot.clock import DAY, MINUTE, Clock
from bot.community.daily import days
from bot.community.time_zones.calendar import ONE_DAY
from bot.store import jobs
from bot.store.daily import puzzles
from bot.store.daily.puzzles import Day
from bot.store.database import Database, Reader, Transaction
from bot.store.jobs import Job
from bot.store.play import downtime
from bot.store.play.downtime import Outage
from bot.tables.scheduler import Scheduler

SPOILS_A_DAY = 20 * MINUTE
"""Outages excuse a day if they take this much of it, or `BRIEF` of this much of its end."""
BRIEF = 5 * MINUTE
"""A shorter outage is a restart, which people can wait out, unless it takes a day's last minute."""
WATCH = Job("streak-watch", 0)
WATCH_EVERY = 30 * MINUTE
"""The scheduler beats eight times in a wait, so a crash is dated to well within `BRIEF`."""
STREAK_LIFE = 2 * DAY
"""No streak is left this long after the last code, or after an outage that prolonged it."""


async def past_spoilt_days(
    reader: Reader, guild_id: int, day: Day, ongoing: Outage | None = None
) -> Day:
    """Return the day, made to follow the last one before it that no outage spoilt."""
    while True:
        needed = await days.day_on(reader, guild_id, day.follows)
        outages = await downtime.between(reader, needed.starts_at, needed.ends_at)
        is_spoilt = _is_spoilt(needed, [*outages, ongoing] if ongoing else outages)
        # An outage in the grace takes nothing of the day, but nobody is told when it is over.
        if not (is_spoilt or await puzzles.was_prolonged(reader, guild_id, needed, by=BRIEF)):
            return day
        day = day._replace(follows=min(needed.follows, needed.date - ONE_DAY))


class StreakWatch:
    """Keep a timed job going for as long as anyone can have a streak.

    The scheduler stores a heartbeat and notices a freeze only as finely as its next job needs.
    Without this one, a quiet day that ends in a crash could not be told from a day's outage.
    """

    def __init__(self, database: Database, scheduler: Scheduler, clock: Clock) -> None:
        self._database = database
        self._scheduler = scheduler
        self._clock = clock
        scheduler.register(WATCH.kind, self._go_on)

    async def begin(self, transaction: Transaction) -> None:
        await jobs.put(transaction, WATCH, self._clock.now() + WATCH_EVERY)

    async def _go_on(self, _: int) -> None:
        async with self._database.transaction() as transaction:
            now = self._clock.now()
            was_out = await downtime.between(transaction, now - STREAK_LIFE, now)
            is_needed = await puzzles.any_ends_after(
                transaction, 0 if was_out else now - STREAK_LIFE
            )
            await jobs.put(transaction, WATCH, now + WATCH_EVERY if is_needed else None)


def _is_spoilt(day: Day, outages: Sequence[Outage]) -> bool:
    def lost_since(moment: float) -> float:
        lost = 0.0
        for began_at, ended_at in sorted(outages):
            start, end = max(began_at, moment), min(ended_at, day.ends_at)
            if end > start:
                lost, moment = lost + end - start, end
        return lost

    if any(at <= day.ends_at - MINUTE and day.ends_at <= until for at, until in outages):
        return True
    is_end_lost = lost_since(day.ends_at - SPOILS_A_DAY) >= BRIEF
    return is_end_lost or lost_since(day.starts_at) >= SPOILS_A_DAY
