"""Decide when one audience's messages are written: one write at a time, and again on failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext

from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.store.errors import StoreError
from bot.tasks import Tasks
from cogs.ui.transport.failures import DeliveryError

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 300
LONGEST_HEAD_START = 1
"""The seconds for which a loop waits for those that go first."""

log = logging.getLogger(__name__)


class UpdateLoop:
    """Run `update` whenever the loop has been woken, until it has succeeded once more.

    Wakes that come during an update add up to one more, so nothing queues: a busy loop skips
    to the newest version. It has a task only while it has work. The log names it by `subject`.

    `update` runs under `lock`, which an answer to a tap takes too. `after_update` follows
    outside the lock. `goes_after` returns the loops that get a head start on this one. Each
    update first waits for its `turn` among those of all other loops.
    """

    def __init__(
        self,
        subject: str,
        tasks: Tasks,
        *,
        update: Callable[[], Awaitable[None]],
        after_update: Callable[[], Awaitable[None]],
        goes_after: Callable[[], Iterable["UpdateLoop"]] = tuple,
        turn: Callable[[], AbstractAsyncContextManager[object]] = nullcontext,
    ) -> None:
        self.lock = asyncio.Lock()
        self._subject = subject
        self._tasks = tasks
        self._update = update
        self._after_update = after_update
        self._goes_after = goes_after
        self._turn = turn
        self._task: asyncio.Task[None] | None = None
        self._is_wanted = False
        self._is_current = True
        self._awaits_retry = False
        self._holds = 0

    @property
    def is_current(self) -> bool:
        """Whether an update has begun and succeeded since the last wake."""
        return self._is_current

    @property
    def task_at_work(self) -> asyncio.Task[None] | None:
        """The loop's task, unless it has none or is only waiting to try again."""
        return None if self._awaits_retry else self._task

    def wake(self) -> None:
        """Ask for an update. A loop that is waiting to try again does so at once."""
        self._is_wanted, self._is_current = True, False
        self.cancel_retry()
        if self._task is None and not self._holds:
            self._task = self._tasks.start(self._run())

    async def tried(self) -> None:
        """Wait for the update that is under way or about to begin, but not for a retry."""
        # A task that fails doesn't end but sleeps, so this has to look again now and then.
        while (task := self.task_at_work) and not task.done():
            await asyncio.wait([task], timeout=LONGEST_HEAD_START)

    def cancel_retry(self) -> None:
        """Stop waiting to try again after a failure. The loop stays behind until it is woken."""
        if self._task is not None and self._awaits_retry:
            self._task.cancel()
            self._task, self._awaits_retry = None, False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Put off updates during the block, in which an answer may make them unnecessary."""
        self._holds += 1
        try:
            yield
        except BaseException:
            self._is_current = False
            raise
        finally:
            self._holds -= 1
            if not self._is_current:
                self.wake()

    async def _run(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while self._is_wanted and not self._holds:
            await self._give_way()
            try:
                async with self._turn():
                    if self._holds:
                        break
                    await self._run_once()
            except (DeliveryError, StoreError) as error:
                log.info("The messages of %s have to wait: %s", self._subject, error)
                self._is_wanted, self._is_current, self._awaits_retry = True, False, True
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
        self._is_current = not self._is_wanted
        await self._after_update()

    async def _give_way(self) -> None:
        if busy := [task for loop in self._goes_after() if (task := loop.task_at_work)]:
            await asyncio.wait(busy, timeout=LONGEST_HEAD_START)
