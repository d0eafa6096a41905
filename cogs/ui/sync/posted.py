"""Hold in memory what has been posted, and save it for all subjects together."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.store import messages
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.messages import Posted, Slot, Subject
from bot.tasks import Tasks

BATCH_SECONDS = 1
"""How long a change may wait for others. Losing it to a crash costs only a redraw."""
RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class PostedMessages(dict[Slot, Posted]):
    """One subject's slots. `load` comes before any other use, and only `Reconciler` writes them."""

    def __init__(self, subject: Subject, store: "PostedStore") -> None:
        super().__init__()
        self.subject = subject
        self.untouched: set[Slot] = set()
        """The slots that have not been written since they were loaded."""
        self._store = store
        self._loading = asyncio.Lock()
        self._is_loaded = False

    def __missing__(self, slot: Slot) -> Posted:
        assert self._is_loaded
        return Posted()

    async def load(self) -> None:
        async with self._loading:
            if not self._is_loaded:
                self.update(await messages.load(self._store.database.reader, self.subject))
                self.untouched, self._is_loaded = set(self), True

    def put(self, slot: Slot, posted: Posted) -> None:
        before, self[slot] = self[slot], posted
        self.untouched.discard(slot)
        # A message that is forgotten would be posted a second time.
        self._store.note_change(self, slot, is_urgent=posted.message_id != before.message_id)


class PostedStore:
    """Hand out each subject's slots, and save all their changes in one transaction at a time."""

    def __init__(self, database: Database, tasks: Tasks) -> None:
        self.database = database
        self._tasks = tasks
        self._in_use: WeakValueDictionary[Subject, PostedMessages] = WeakValueDictionary()
        self._unsaved: dict[tuple[Subject, Slot], PostedMessages] = {}
        self._versions: dict[Subject, int] = {}
        self._saving = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    def of(self, subject: Subject) -> PostedMessages:
        return self._in_use.setdefault(subject, PostedMessages(subject, self))

    def note_change(self, posted: PostedMessages, slot: Slot, is_urgent: bool) -> None:
        self._unsaved[posted.subject, slot] = posted
        if is_urgent:
            self._save_now()
        else:
            self._save_in(BATCH_SECONDS)

    def note_shown(self, subject: Subject, version: int) -> None:
        """Note that all of a subject's messages show this version, so that a start skips it."""
        self._versions[subject] = version
        self._save_in(BATCH_SECONDS)

    async def save(self) -> None:
        """Return once every change so far is stored, or raise `StoreError`."""
        async with self._saving:
            if not (self._unsaved or self._versions):
                return
            self._cancel_timer()
            slots, versions, self._unsaved, self._versions = self._unsaved, self._versions, {}, {}
            rows = [(subject, slot, posted[slot]) for (subject, slot), posted in slots.items()]
            try:
                async with self.database.transaction() as transaction:
                    await messages.save(transaction, rows)
                    await messages.mark_shown(transaction, versions)
            except BaseException:
                self._unsaved, self._versions = slots | self._unsaved, versions | self._versions
                self._save_in(RETRY_SECONDS)
                raise

    async def close(self) -> None:
        with suppress(StoreError):  # The next start redraws what was not saved.
            await self.save()
        self._cancel_timer()

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _save_in(self, seconds: float) -> None:
        self._timer = self._timer or asyncio.get_running_loop().call_later(seconds, self._save_now)

    def _save_now(self) -> None:
        async def try_to_save() -> None:
            try:
                await self.save()
            except StoreError as error:
                log.info("What the messages show is saved later: %s", error)

        self._cancel_timer()
        self._tasks.start(try_to_save())
