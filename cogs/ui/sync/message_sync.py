"""Follow the application's changes, and pass each to the messages of its match."""

import asyncio
import logging
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.app import Application
from bot.faults import log_fault
from bot.store import messages
from bot.store.errors import StoreError
from bot.tasks import Tasks, cancel_and_wait
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.sender import DiscordSender

REMEMBERED_MATCHES = 2000
MENDS_PER_SECOND = 4

log = logging.getLogger(__name__)


class MessageSync:
    """Hold the `MatchMessages` of each recent match, and show it every version that is stored."""

    def __init__(self, app: Application, pages: PageBuilder, sender: DiscordSender) -> None:
        self._tools = SyncTools(app, pages, sender, Tasks())
        # One that is at work stays alive, and so stays the only one, after it has left `_recent`.
        self._alive: WeakValueDictionary[int, MatchMessages] = WeakValueDictionary()
        self._recent: LRUCache[int, MatchMessages] = LRUCache(REMEMBERED_MATCHES)
        self._mending: asyncio.Task[None] | None = None
        app.tables.subscribe(lambda table: self.messages_of(table.id).show(table))
        app.outages.subscribe(self.mend_stale)

    def messages_of(self, match_id: int) -> MatchMessages:
        found = self._alive.get(match_id) or MatchMessages(match_id, self._tools)
        self._alive[match_id] = self._recent[match_id] = found
        return found

    def mend_stale(self) -> None:
        """Begin to rewrite the messages that a stop or an outage left behind, a few a second."""
        if self._mending is not None:
            self._mending.cancel()
        self._mending = asyncio.create_task(self._mend_stale())

    async def stop(self, seconds: float) -> None:
        """Give the writes under way `seconds` to finish. The next start mends the rest."""
        await cancel_and_wait([self._mending])
        for match_messages in self._alive.values():
            match_messages.cancel_retries()
        await self._tools.tasks.stop(seconds)

    async def _mend_stale(self) -> None:
        try:
            stale = await messages.stale_matches(self._tools.app.database.reader)
        except StoreError as error:
            log.warning("Stale messages have to wait for their next move: %s", error)
            return
        for index, match_id in enumerate(stale):
            if index and index % MENDS_PER_SECOND == 0:
                await asyncio.sleep(1)
            try:
                await self.messages_of(match_id).rewrite_all()
            except Exception as error:
                log_fault(error, "mending the messages", match_id)
