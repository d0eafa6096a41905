"""Have one message a day posted in each server that wants it, and never two.

This module decides when a day's post is due, and tries again until the front end has settled it.
The front end can be asked any number of times, as it sends a day's post at most once.
"""

from collections import Counter
from datetime import datetime, time
from enum import Enum, auto
from typing import Protocol

from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.community.daily import days
from bot.community.daily.attempts import Daily
from bot.community.daily.news import DailyNews, News
from bot.community.time_zones import calendar
from bot.store import jobs
from bot.store.daily import daily_posts, puzzles
from bot.store.daily.daily_posts import PostSettings
from bot.store.daily.puzzles import GRACE, Day
from bot.store.database import Database
from bot.store.jobs import Job
from bot.tables.scheduler import Scheduler
from bot.tasks import KeyedLocks

RESTS_AFTER = 7 * DAY
TOO_LATE = 45 * MINUTE
"""With less than this left of a day, its post is dropped, as there is hardly time to play."""
SPREAD_SECONDS = 47
"""Servers that share an hour take turns over this long, so that matches don't wait for them."""
LOOK_AGAIN_AFTER = 30
"""How often a post looks whether the attempts that an outage prolonged have closed."""
FIRST_RETRY, LONGEST_RETRY = 10, 30 * MINUTE


class Posting(Enum):
    SETTLED = auto()
    """It was sent, refused, or given up because nobody can tell whether it arrived."""
    TRY_AGAIN = auto()
    CHANNEL_GONE = auto()


class Publisher(Protocol):
    """The front end's part, which reaches channels and words the news."""

    def is_gone(self, settings: PostSettings) -> bool:
        """Return whether the channel is known to have been deleted."""

    def can_post(self, settings: PostSettings) -> bool:
        """Return whether a message is likely to be taken now. It makes no request."""

    async def publish(
        self, settings: PostSettings, news: News, forgotten_since: float | None
    ) -> Posting:
        """Send a post once. A restore may have made the bot forget one from `forgotten_since`."""


class DailyPosts:
    """Keep each server's choice of channel, role and hour, and run its timed job."""

    def __init__(
        self, database: Database, daily: Daily, news: DailyNews, scheduler: Scheduler, clock: Clock
    ) -> None:
        self._database = database
        self._daily = daily
        self._news = news
        self._scheduler = scheduler
        self._clock = clock
        self._publisher: Publisher | None = None
        self._locks = KeyedLocks()
        self._failures: Counter[int] = Counter()
        scheduler.register(daily_posts.JOB, self._run)

    def publish_with(self, publisher: Publisher) -> None:
        """Name the front end's publisher. Until there is one, posts wait."""
        self._publisher = publisher

    async def settings(self, guild_id: int) -> PostSettings:
        return await daily_posts.load(self._database.reader, guild_id)

    async def next_post_at(self, settings: PostSettings) -> float | None:
        """Return about when the next post is due, or `None` if it rests until someone plays."""
        day = await self._daily.today(settings.guild_id)
        if _is_settled(settings, day, await self._due(settings, day)):
            day = await days.day_at(self._database.reader, settings.guild_id, day.ends_at, jump=0)
        at = max(await self._due(settings, day), self._clock.now())
        return None if await self._rests(settings, at) else at

    async def choose_channel(self, guild_id: int, channel_id: int | None) -> None:
        """Turn the post on from its next hour, move it or, with `None`, turn it off."""
        async with self._locks[guild_id]:
            settings, now = await self.settings(guild_id), self._clock.now()
            if channel_id == settings.channel_id:
                return
            if settings.channel_id is None:
                settings = settings._replace(turned_on_at=now)
            settings = settings._replace(channel_id=channel_id, chosen_at=now)
            await self._store(settings, due=now if channel_id else None)

    async def choose_role(self, guild_id: int, role_id: int | None) -> None:
        async with self._locks[guild_id], self._database.transaction() as transaction:
            settings = await daily_posts.load(transaction, guild_id)
            await daily_posts.save(transaction, settings._replace(role_id=role_id))

    async def choose_hour(self, guild_id: int, hour: int) -> None:
        """Move the post. If today's has yet to come and the new hour has passed, it comes now."""
        async with self._locks[guild_id]:
            settings = (await self.settings(guild_id))._replace(hour=hour)
            await self._store(settings, due=self._clock.now() if settings.channel_id else None)

    async def follow_time_zone(self, guild_id: int) -> None:
        """Work out again when a server's post is due, as its hour may have moved."""
        async with self._locks[guild_id]:
            if (await self.settings(guild_id)).channel_id:
                await self._scheduler.schedule(Job(daily_posts.JOB, guild_id), self._clock.now())

    async def follow_clock(self) -> None:
        """Bring back the posts that were put far off while the host's clock ran ahead."""
        now = self._clock.now()
        async with self._database.transaction() as transaction:
            far_off = await daily_posts.jobs_after(transaction, now + 2 * DAY)
            await jobs.bring_forward(transaction, far_off, now)

    async def _run(self, guild_id: int) -> None:
        async with self._locks[guild_id]:
            settings, today = await self.settings(guild_id), await self._daily.today(guild_id)
            now, due = self._clock.now(), await self._due(settings, today)
            if settings.channel_id is None:
                await self._scheduler.schedule(Job(daily_posts.JOB, guild_id), None)
            elif _is_settled(settings, today, due):
                await self._store(settings, today.ends_at + GRACE)
            elif now < due - 1 or now < today.starts_at + GRACE:
                await self._store(settings, due)
            elif today.ends_at - now < TOO_LATE or await self._rests(settings, now):
                await self._settle(settings, today)
            elif await self._news.awaits_attempts(guild_id, today, now):
                await self._store(settings, now + LOOK_AGAIN_AFTER)
            else:
                await self._try_to_post(settings, today, due)

    async def _try_to_post(self, settings: PostSettings, today: Day, due: float) -> None:
        publisher = self._publisher
        if publisher and publisher.is_gone(settings):
            return await self._turn_off(settings)
        if publisher is None or not publisher.can_post(settings):
            return await self._retry(settings)
        news = await self._news.of(settings.guild_id, today, self._clock.now())
        was_restored = self._database.was_restored_within(self._clock.now() - due)
        match await publisher.publish(settings, news, due if was_restored else None):
            case Posting.TRY_AGAIN:
                return await self._retry(settings)
            case Posting.CHANNEL_GONE:
                return await self._turn_off(settings)
            case Posting.SETTLED:
                return await self._settle(settings, today)

    async def _due(self, settings: PostSettings, day: Day) -> float:
        """Return the chosen hour of a day, but no sooner than the end of the old day's grace.

        A change of zone can put that hour outside the day, which keeps the times that it had.
        """
        zone = await calendar.zone_of(self._database.reader, settings.guild_id)
        at = datetime.combine(day.date, time(settings.hour), zone).timestamp()
        at = max(min(at, day.ends_at - HOUR), day.starts_at + GRACE)
        return at + settings.guild_id % SPREAD_SECONDS

    async def _rests(self, settings: PostSettings, at: float) -> bool:
        """Return whether nobody has played for a week. A new channel gets a week too."""
        latest = await puzzles.last_ended(self._database.reader, settings.guild_id, at + 2 * DAY)
        return at - max(settings.chosen_at, latest.day.ends_at if latest else 0) >= RESTS_AFTER

    async def _settle(self, settings: PostSettings, today: Day) -> None:
        self._failures.pop(settings.guild_id, None)
        settings = settings._replace(last_day=today.date)
        await self._store(settings, today.ends_at + GRACE)

    async def _retry(self, settings: PostSettings) -> None:
        failures = self._failures[settings.guild_id] = min(
            self._failures[settings.guild_id] + 1, 10
        )
        wait = min(FIRST_RETRY * 2 ** (failures - 1), LONGEST_RETRY)
        await self._store(settings, self._clock.now() + wait)

    async def _turn_off(self, settings: PostSettings) -> None:
        self._failures.pop(settings.guild_id, None)
        await self._store(settings._replace(channel_id=None), due=None)

    async def _store(self, settings: PostSettings, due: float | None) -> None:
        job = Job(daily_posts.JOB, settings.guild_id)
        async with self._database.transaction() as transaction:
            await daily_posts.save(transaction, settings)
            await jobs.put(transaction, job, due)


def _is_settled(settings: PostSettings, today: Day, due: float) -> bool:
    """Return whether today needs no more work. A change of zone can bring a date back by two."""
    if due <= settings.turned_on_at < today.ends_at:
        return True
    return settings.last_day is not None and 0 <= (settings.last_day - today.date).days <= 2
