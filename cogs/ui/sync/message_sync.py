"""Follow the application's changes, and pass each to the messages of its match."""

from contextlib import suppress
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.app import Application
from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.store.errors import StoreError
from bot.store.play import matches
from bot.tables import timing
from bot.tables.table import Table
from bot.tasks import Tasks
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.sync.mender import Mender
from cogs.ui.sync.throttle import Throttle
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.access import Access
from cogs.ui.transport.sender import DiscordSender

REMEMBERED_MATCHES = 2000
REQUESTS_PER_UNATTENDED_MATCH = 6
"""A call to a turn takes three, so such matches get half of the bot's requests at most."""


class MessageSync:
    """Hold the `MatchMessages` of each recent match, and show it every version that is stored."""

    def __init__(
        self, app: Application, presenters: Presenters, sender: DiscordSender, access: Access
    ) -> None:
        self._tools = SyncTools(
            app, PageBuilder(app, presenters), presenters, sender, access, Tasks()
        )
        # One that is at work stays alive, and so stays the only one, after it has left `_recent`.
        self._alive: WeakValueDictionary[int, MatchMessages] = WeakValueDictionary()
        self._recent: LRUCache[int, MatchMessages] = LRUCache(REMEMBERED_MATCHES)
        self._mender = Mender(self._tools, lambda each: self.messages_of(each).rewrite_all())
        per_second = max(1, sender.requests_per_second // REQUESTS_PER_UNATTENDED_MATCH)
        self._unattended = Throttle(self._show, per_second, app.clock)
        app.outages.subscribe(self.mend_stale)
        app.timekeeper.check_before_penalty(self._check_before_penalty)

    def start(self) -> None:
        """Show changes from now on. Those of the application's start wait for `mend_stale`."""
        self._tools.app.tables.subscribe(self._follow)

    def messages_of(self, match_id: int) -> MatchMessages:
        found = self._alive.get(match_id) or MatchMessages(match_id, self._tools)
        self._alive[match_id] = self._recent[match_id] = found
        return found

    def mend_stale(self) -> None:
        """Begin to rewrite the messages that a stop or an outage left behind."""
        self._mender.begin()

    async def follow_access(
        self, guild_id: int, channel_id: int | None = None, is_locked: bool = False
    ) -> None:
        """Stop or start the clocks of tables, after a change to what the bot may do there.

        The change is to one channel, or else to the whole server. `is_locked` is for a thread,
        since discord.py forgets one that is archived.
        """
        tables, access = self._tools.app.tables, self._tools.access
        if channel_id is None:
            concerned = await tables.open_matches_in(guild_id)
        else:
            reader = self._tools.app.database.reader
            concerned = await matches.open_matches_under(reader, guild_id, channel_id)
        for match in concerned:
            is_barred = is_locked or bool(access.known_cause(guild_id, match.venue))
            if not match.venue.is_shared or is_barred == (match.blocked_at is not None):
                continue
            if not is_barred or timing.has_clock(await tables.get(match.id)):
                self._tools.tasks.start(self._try_table(match.id))

    async def stop(self, seconds: float) -> None:
        """Give the writes under way `seconds` to finish. The next start mends the rest."""
        await self._mender.stop()
        await self._unattended.stop()
        for match_messages in self._alive.values():
            match_messages.cancel_retries()
        at_work = list(self._alive.values())
        await self._tools.tasks.stop(seconds)
        with suppress(StoreError):
            for match_messages in at_work:
                with suppress(IllegalError):  # Its match has been deleted.
                    await match_messages.give_back_waits()
        await self._tools.tasks.stop(0)

    async def _try_table(self, match_id: int) -> None:
        try:
            await self.messages_of(match_id).try_table()
        except Exception as error:
            log_fault(error, "trying whether the table can be shown", match_id)

    async def _check_before_penalty(self, table: Table) -> None:
        if table.venue.is_shared:
            await self.messages_of(table.id).check_before_penalty(table)

    def _follow(self, table: Table) -> None:
        """Show a change: at once if someone has played there since the last outage."""
        self.messages_of(table.id).note_stored(table)
        if table.match.touched_at >= self._tools.app.outages.ended_at:
            self._show(table)
        else:
            self._unattended.offer(table)

    def _show(self, table: Table) -> None:
        self._mender.give_way(table.venue.channel_id)
        self.messages_of(table.id).show(table)
