"""Run one audience's writes one at a time, and again after a failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.store.errors import StoreError
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import DeliveryError
from cogs.ui.transport.limiter import Priority

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 300
LONGEST_HEAD_START = 1
"""The seconds for which a loop waits for those that go first."""

log = logging.getLogger(__name__)


class UpdateLoop:
    """Run `update` whenever the loop has been woken, until it has succeeded once more.

    Wakes that come during an update add up to one more, so nothing queues: a busy loop skips
    to the newest version. It has a task only while it has work. The log names it by `subject`.

    Each update waits for its turn in the queue, by its `priority`, and runs under `lock`, which an
    answer to a tap takes too. `goes_after` returns the loops that get a head start on this one.
    """

    def __init__(
        self,
        subject: str,
        tools: SyncTools,
        update: Callable[[], Awaitable[None]],
        priority: Callable[[], Priority],
        *,
        after_update: Callable[[], None] = lambda: None,
        goes_after: Callable[[], Iterable["UpdateLoop"]] = tuple,
    ) -> None:
        self.lock = asyncio.Lock()
        self.is_current = True
        """Whether an update has begun and succeeded since the last wake."""
        self._subject = subject
        self._tools = tools
        self._update = update
        self._priority = priority
        self._after_update = after_update
        self._goes_after = goes_after
        self._task: asyncio.Task[None] | None = None
        self._is_wanted = False
        self._awaits_retry = False
        self._queued_as: Priority | None = None
        self._holds = 0

    @property
    def task_at_work(self) -> asyncio.Task[None] | None:
        """The loop's task, unless it has none or is only waiting to try again."""
        return None if self._awaits_retry else self._task

    def wake(self) -> None:
        """Ask for an update. A loop that is waiting to try again does so at once."""
        self._is_wanted, self.is_current = True, False
        self.cancel_retry()
        if self._queued_as is Priority.REDRAW and self._priority() is not Priority.REDRAW:
            self._cancel()  # Someone is playing here now, so it queues again further up.
        if self._task is None and not self._holds:
            self._task = self._tools.tasks.start(self._run())

    async def tried(self) -> None:
        """Wait for the update that is under way or about to begin, but not for a retry."""
        # A task that fails doesn't end but sleeps, so this has to look again now and then.
        while (task := self.task_at_work) and not task.done():
            await asyncio.wait([task], timeout=LONGEST_HEAD_START)

    def cancel_retry(self) -> None:
        """Stop waiting to try again after a failure. The loop stays behind until it is woken."""
        if self._awaits_retry:
            self._cancel()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Put off updates during the block, in which an answer may make them unnecessary."""
        self._holds += 1
        try:
            yield
        except BaseException:
            self.is_current = False
            raise
        finally:
            self._holds -= 1
            if not self.is_current:
                self.wake()

    def _cancel(self) -> None:
        assert self._task is not None
        self._task.cancel()
        self._task, self._awaits_retry, self._queued_as = None, False, None

    async def _run(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while self._is_wanted and not self._holds:
            await self._give_way()
            try:
                self._queued_as = self._priority()
                async with self._tools.queue.turn(self._queued_as):
                    self._queued_as = None
                    if self._holds:
                        break
                    await self._run_once()
            except (DeliveryError, StoreError) as error:
                log.info("The messages of %s have to wait: %s", self._subject, error)
                self._is_wanted, self.is_current, self._awaits_retry = True, False, True
                await asyncio.sleep(max(delay, getattr(error, "retry_after", 0)))
                self._awaits_retry, delay = False, min(2 * delay, LONGEST_RETRY_SECONDS)
            except IllegalError:
                log.info("The data of %s was deleted before it was shown.", self._subject)
            except Exception as error:
                # A fault of ours would only recur, so the next wake or start tries again.
                log_fault(error, f"showing {self._subject}")
        self._task = None

    async def _run_once(self) -> None:
        self._is_wanted = False
        async with self.lock:
            await self._update()
        self.is_current = not self._is_wanted
        self._after_update()

    async def _give_way(self) -> None:
        if busy := [task for loop in self._goes_after() if (task := loop.task_at_work)]:
            await asyncio.wait(busy, timeout=LONGEST_HEAD_START)
