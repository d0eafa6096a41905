"""Run the stored jobs of every kind, from one task that sleeps until the earliest is due."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.clock import Clock
from bot.faults import log_fault
from bot.store import jobs
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.jobs import Job, TimedJob
from bot.tables.outages import HEARTBEAT_SECONDS, Outages
from bot.tasks import cancel_and_wait

AT_ONCE = 32
"""How many jobs run side by side."""
BACKLOG_SECONDS = 60
"""A job that is overdue by more than this was left by an outage, and nobody is watching for it."""
RETRY_SECONDS = 10
LONGEST_JOB = 60
BROKEN_RETRY_SECONDS = 600
HEARTBEATS_PER_WAIT = 8
"""A crash gives back too much by at most this fraction of the nearest wait, never too little."""
ROUNDING = 0.001
"""A stored time can come back a hair later than it was."""

JobHandler: TypeAlias = Callable[[int], Awaitable[None]]


class Scheduler:
    """Call each job's handler when the job is due, and keep the heartbeat going in between."""

    def __init__(self, database: Database, outages: Outages, clock: Clock) -> None:
        self._database = database
        self._outages = outages
        self._clock = clock
        self._handlers: dict[str, JobHandler] = {}
        self._task: asyncio.Task[None] | None = None
        self._running_jobs: dict[Job, asyncio.Task[None]] = {}
        self._asleep_for: TimedJob | None = None
        self._look_again = False
        self._is_started = False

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
        await self._outages.beat()

    async def schedule(self, job: Job, due: float | None) -> None:
        """Store when a job is due, or drop it if that is `None`."""
        async with self._database.transaction() as transaction:
            await jobs.put(transaction, job, due)
        self.job_changed(job, due)

    def job_changed(self, job: Job, due: float | None) -> None:
        """Take note of a job that has just been stored or dropped in another transaction."""
        if job in self._running_jobs:
            return
        awaited = self._asleep_for
        if awaited is None or awaited.job == job or (due is not None and due < awaited.due):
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
            if upcoming is None:
                # A job that ends wakes the loop again.
                self._outages.expect_look_within(LONGEST_JOB if self._running_jobs else math.inf)
                return
            wait = upcoming.due - self._clock.now()
            if upcoming != previous:
                # The heartbeat only needs to be fine enough for the job that comes next.
                previous, heartbeat = upcoming, max(HEARTBEAT_SECONDS, wait / HEARTBEATS_PER_WAIT)
            self._asleep_for = upcoming
            longest = RETRY_SECONDS if self._outages.awaits_database else heartbeat
            self._outages.expect_look_within(min(wait, longest))
            await self._clock.sleep(min(wait, longest))
            self._asleep_for = None

    async def _start_due_jobs(self) -> TimedJob | None:
        """Start the jobs that are due, and return the one to sleep for, if any."""
        # A job that finishes during the read may come back with the time that it has just had.
        running = set(self._running_jobs)
        try:
            earliest = await self._next_jobs()
        except Exception as error:
            self._outages.report(error, "reading the timed jobs")
            # No such job is stored. It only gives the loop something to sleep for.
            return TimedJob(Job("retry", 0), self._clock.now() + RETRY_SECONDS)
        for timed in earliest:
            if timed.job in running:
                continue
            if timed.due > self._clock.now() + ROUNDING:
                return timed
            if len(self._running_jobs) < AT_ONCE:
                self._running_jobs[timed.job] = asyncio.create_task(self._run(timed.job))
        return None

    async def _next_jobs(self) -> list[TimedJob]:
        """Return the jobs that have just become due, then a backlog, then those to come."""
        reader, now = self._database.reader, self._clock.now()
        earliest = await jobs.earliest(reader, AT_ONCE + 1)
        backlog = [each for each in earliest if each.due < now - BACKLOG_SECONDS]
        if not backlog:
            return earliest
        recent = await jobs.earliest(reader, AT_ONCE + 1, not_before=now - BACKLOG_SECONDS)
        return sorted(recent + backlog, key=lambda each: each.due > now)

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
            self.wake()
