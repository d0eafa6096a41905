"""Follow the application's changes, and pass each to the messages that show it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar, cast
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.store import messages
from bot.store.errors import StoreError
from bot.store.messages import Subject, SubjectKind
from bot.store.play.reactions import ReactionsChanged
from bot.tables import timing
from bot.tables.table import Table
from bot.tasks import cancel_and_wait
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.sync.queue import LONGEST_HOLD
from cogs.ui.sync.tools import SyncTools

REMEMBERED_SUBJECTS = 2500


class SubjectMessages(Protocol):
    async def redraw(self) -> None:
        """Have the messages written again, and wait until each has had one try."""

    def cancel_retries(self) -> None: ...


M = TypeVar("M", bound=SubjectMessages)


class MessageSync:
    """Hold the messages of each recent match and tournament, and redraw those that fell behind."""

    def __init__(self, tools: SyncTools) -> None:
        self.tools = tools
        self._app = app = tools.app
        self._builders: dict[SubjectKind, Callable[[int, SyncTools], SubjectMessages]] = {}
        # One that is at work stays alive, and so stays the only one, after it has left `_recent`.
        self._alive: WeakValueDictionary[Subject, SubjectMessages] = WeakValueDictionary()
        self._recent: LRUCache[Subject, SubjectMessages] = LRUCache(REMEMBERED_SUBJECTS)
        self._redrawing: asyncio.Task[None] | None = None
        self._is_stopped = False
        self.of_match = self.register(SubjectKind.MATCH, MatchMessages)
        app.outages.subscribe(self.redraw_stale)
        app.deliveries.test_table = lambda at: self.of_match(at.id).try_table_if_in_doubt(at)

    def register(
        self, kind: SubjectKind, build: Callable[[int, SyncTools], M]
    ) -> Callable[[int], M]:
        """Keep this kind of subject's messages, and return the function that finds them by id."""
        self._builders[kind] = build
        return cast(Callable[[int], M], partial(self._messages_of, kind))

    def start(self) -> None:
        """Show changes from now on. Those of the application's start wait for `redraw_stale`."""
        self._app.tables.subscribe(self._follow)
        self._app.database.subscribe(ReactionsChanged, self._follow_reactions)

    def redraw_stale(self) -> None:
        """Begin afresh on the messages that a stop or an outage left behind."""
        if self._redrawing is not None:
            self._redrawing.cancel()
        if not self._is_stopped:
            self._redrawing = self._start(self._redraw_all, "finding the stale messages")

    async def follow_access(
        self, guild_id: int, channel_id: int | None = None, is_locked: bool = False
    ) -> None:
        """Try the tables whose clocks should stop or start, after a change to what the bot may do.

        The change is to one channel, or else to the whole server. `is_locked` is for a thread,
        since discord.py forgets one that is archived.
        """
        tables = self._app.tables
        for match_id, venue, is_blocked in await tables.shared_in(guild_id, channel_id):
            is_barred = is_locked or bool(self.tools.access.known_cause(guild_id, venue))
            if is_barred == is_blocked:
                continue
            if not is_barred or timing.has_clock(await tables.get(match_id)):
                self._start(self.of_match(match_id).try_table, f"trying table {match_id}")

    async def stop(self, seconds: float) -> None:
        """Give the writes under way `seconds` to finish. The next start redraws the rest."""
        self._is_stopped = True
        await cancel_and_wait([self._redrawing])
        at_work = list(self._alive.values())
        for each in at_work:
            each.cancel_retries()
        await self.tools.tasks.stop(seconds)
        with suppress(StoreError):
            for each in (each for each in at_work if isinstance(each, MatchMessages)):
                with suppress(IllegalError):  # Its match has been deleted.
                    await each.delivery.stopping()
        await self.tools.tasks.stop(0)
        await self.tools.posted.close()

    def _messages_of(self, kind: SubjectKind, subject_id: int) -> SubjectMessages:
        subject = Subject(kind, subject_id)
        found = self._alive.get(subject) or self._builders[kind](subject_id, self.tools)
        self._alive[subject] = self._recent[subject] = found
        return found

    def _follow(self, table: Table) -> None:
        secrets, found = self.tools.presenters.of(table).secrets, self.of_match(table.id)
        found.delivery.note_stored(table, lambda seat: secrets(table.view(seat)) is not None)
        found.show(table)

    def _follow_reactions(self, change: ReactionsChanged) -> None:
        """Show a reaction where that is cheap, but take a removed one off every message."""
        found = self.of_match(change.match_id)
        work = found.redraw if change.is_removal else found.show_latest
        self._start(work, f"showing the reactions at match {change.match_id}")

    async def _redraw_all(self) -> None:
        """Take one subject at a time, which leaves the queue and the channels to those who play."""
        with suppress(StoreError):
            await self.tools.posted.save()
        for kind, subject_id in await messages.stale(self._app.database.reader):
            redraw = self._messages_of(kind, subject_id).redraw
            doing = f"redrawing {kind.name.lower()} {subject_id}"
            await asyncio.wait([self._start(redraw, doing)], timeout=LONGEST_HOLD)

    def _start(self, work: Callable[[], Awaitable[None]], doing: str) -> asyncio.Task[None]:
        async def logging_faults() -> None:
            try:
                await work()
            except Exception as error:
                log_fault(error, doing)

        return self.tools.tasks.start(logging_faults())
