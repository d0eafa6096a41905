"""Run the stored jobs of every kind, from one task that sleeps until the earliest is due."""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.clock import Clock
from bot.faults import log_fault
from bot.store import jobs
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.jobs import Job, JobChanged, TimedJob
from bot.tables.outages import HEARTBEAT_SECONDS, Outages
from bot.tasks import cancel_and_wait

AT_ONCE = 32
"""How many jobs of one kind run side by side."""
BACKLOG_SECONDS = 60
"""A job that is overdue by more than this was left by an outage, and nobody is watching for it."""
RETRY_SECONDS = 10
BROKEN_RETRY_SECONDS = 600
HEARTBEATS_PER_WAIT = 8
"""A crash gives back too much by at most this fraction of the nearest wait, never too little."""
ROUNDING = 0.001
"""A stored time can come back a hair later than it was."""

JobHandler: TypeAlias = Callable[[int], Awaitable[None]]


class Scheduler:
    """Call each job's handler when the job is due, and keep the heartbeat going meanwhile.

    `AT_ONCE` holds for each kind apart, so jobs that hang or take minutes hold up no other kind.
    """

    def __init__(self, database: Database, outages: Outages, clock: Clock) -> None:
        self._database = database
        self._outages = outages
        self._clock = clock
        self._handlers: dict[str, JobHandler] = {}
        self._task: asyncio.Task[None] | None = None
        self._running_jobs: dict[Job, asyncio.Task[None]] = {}
        self._counted_jobs: set[Job] = set()
        """The running jobs that count toward `AT_ONCE`."""
        self._asleep_for: TimedJob | None = None
        self._look_again = False
        self._is_started = False
        database.subscribe(JobChanged, self._follow)

    def register(self, kind: str, handler: JobHandler) -> None:
        """Have `handler` called with the subject of each job of this kind that is due.

        A job is run again and again until its handler moves it on or drops it. If the handler
        raises, the job is tried again later.
        """
        self._handlers[kind] = handler

    async def start(self) -> None:
        """Get ready to run jobs. The first `wake` looks for them."""
        await self._outages.start()
        self._is_started = True

    async def stop(self) -> None:
        if not self._is_started:
            return
        self._is_started = False
        await cancel_and_wait([self._task, *self._running_jobs.values()])
        self._running_jobs.clear()
        self._counted_jobs.clear()
        await self._outages.beat()

    async def schedule(self, job: Job, due: float | None) -> None:
        """Store when a job is due, or drop it if that is `None`."""
        async with self._database.transaction() as transaction:
            await jobs.put(transaction, job, due)

    def let_next_start(self, job: Job) -> None:
        """Let another job of its kind start, because this running one may have to wait for long."""
        self._counted_jobs.discard(job)
        self.wake()

    def wake(self) -> None:
        """Look at the stored jobs afresh."""
        if not self._is_started:
            return
        self._look_again = True
        if self._task is not None and self._asleep_for is not None:
            self._task.cancel()
            self._task = self._asleep_for = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._loop())

    def _follow(self, change: JobChanged) -> None:
        (job, due), awaited = change, self._asleep_for
        if job in self._running_jobs:
            return
        if awaited is None or awaited.job == job or (due is not None and due < awaited.due):
            self.wake()

    async def _loop(self) -> None:
        previous, heartbeat = None, 0.0
        while True:
            self._look_again = False
            self._outages.look_at_clock()
            await self._outages.restart_clocks()
            self._outages.expect_look_within(0)
            upcoming = await self._start_due_jobs()
            await self._outages.beat_if_due()
            if self._look_again:
                continue
            self._outages.look_at_clock()
            if upcoming is None and not self._running_jobs:
                self._outages.expect_look_within(math.inf)
                return
            upcoming = upcoming or self._look_in(HEARTBEAT_SECONDS)
            wait = upcoming.due - self._clock.now()
            if upcoming != previous:
                # The heartbeat only needs to be fine enough for the job that comes next.
                previous, heartbeat = upcoming, max(HEARTBEAT_SECONDS, wait / HEARTBEATS_PER_WAIT)
            self._asleep_for = upcoming
            longest = HEARTBEAT_SECONDS if self._running_jobs else heartbeat
            longest = RETRY_SECONDS if self._outages.awaits_database else longest
            self._outages.expect_look_within(min(wait, longest))
            await self._clock.sleep(min(wait, longest))
            self._asleep_for = None

    async def _start_due_jobs(self) -> TimedJob | None:
        """Start the jobs that are due, and return the one to sleep for, if any."""
        # A job that finishes during the read may come back with the time that it has just had.
        running = set(self._running_jobs)
        counts = Counter(job.kind for job in self._counted_jobs)
        full_kinds = [kind for kind, count in counts.items() if count >= AT_ONCE]
        limit = len(running) + AT_ONCE
        try:
            earliest = await self._next_jobs(limit, full_kinds)
        except Exception as error:
            self._outages.report(error, "reading the timed jobs")
            return self._look_in(RETRY_SECONDS)
        now = self._clock.now() + ROUNDING
        due = [timed.job for timed in earliest if timed.due <= now]
        for job in due:
            if job not in running and counts[job.kind] < AT_ONCE:
                running.add(job)  # One that was moved between two reads is listed twice.
                counts[job.kind] += 1
                self._counted_jobs.add(job)
                self._running_jobs[job] = asyncio.create_task(self._run(job))
        # A read that was cut short may have hidden the jobs of other kinds.
        self._look_again |= len(due) >= limit
        return next((each for each in earliest if each.due > now and each.job not in running), None)

    async def _next_jobs(self, limit: int, full_kinds: list[str]) -> list[TimedJob]:
        """Return the jobs that have just become due, then a backlog, then those to come."""
        reader, now = self._database.reader, self._clock.now()
        earliest = await jobs.earliest(reader, limit, full_kinds)
        backlog = [each for each in earliest if each.due < now - BACKLOG_SECONDS]
        if not backlog:
            return earliest
        recent = await jobs.earliest(reader, limit, full_kinds, not_before=now - BACKLOG_SECONDS)
        return sorted(recent + backlog, key=lambda each: each.due > now)

    def _look_in(self, seconds: float) -> TimedJob:
        """Return a job that is not stored, and only gives the loop something to sleep for."""
        return TimedJob(Job("look", 0), self._clock.now() + seconds)

    async def _run(self, job: Job) -> None:
        doing = f"running a timed job ({job.kind})"
        match_id = job.subject if job.kind == jobs.MATCH else None
        try:
            try:
                await self._handlers[job.kind](job.subject)
            except StoreError:
                raise
            except Exception as error:
                log_fault(error, doing, match_id)
                async with self._database.transaction() as transaction:
                    await jobs.postpone(transaction, job, self._clock.now() + BROKEN_RETRY_SECONDS)
        except Exception as error:
            # The job could not be moved on, so it is held here instead.
            self._outages.report(error, doing, match_id)
            await self._clock.sleep(RETRY_SECONDS)
        finally:
            del self._running_jobs[job]
            self.let_next_start(job)
