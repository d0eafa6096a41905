"""Keep current what everyone sees of a match, and find out what is in the way of that."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.play.match import Ending
from bot.store.play.venue import Venue, VenueKind
from bot.tables import quiet_hours, timing
from bot.tables.delivery import Delivery
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import thread_pages, words
from cogs.ui.pages.page import Page, sentences
from cogs.ui.sync import plan
from cogs.ui.sync.plan import RESULT, TABLE
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.reconciler import Reconciler
from cogs.ui.sync.slots import Wanted
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.causes import Cause
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Obstacle:
    """What keeps a table from being shown in its channel, until someone removes it."""

    channel_id: int
    cause: Cause
    is_news: bool = field(default=True, compare=False)
    """False if it had blocked the table before the bot started, so its players know of it."""

    def words(self, table: Table, text: Text) -> str:
        said = text("obstacle", channel=f"<#{self.channel_id}>", cause=self.cause.words(text))
        if table.match.ending is Ending.UNSHOWN:
            return sentences(said, text("obstacle-closed"))
        if table.is_over:
            return said
        kept = text("obstacle-stopped" if timing.has_clock(table) else "obstacle-kept")
        return sentences(said, kept)


class TableMessages:
    """Have the messages in a match's channel planned and reconciled, and report how that went."""

    def __init__(
        self,
        posted: PostedMessages,
        delivery: Delivery,
        tools: SyncTools,
        priority: Callable[[], Priority],
    ) -> None:
        self.reconciler = Reconciler(posted, tools, priority)
        self.obstacle: Obstacle | None = None
        """What was in the way at the last update. It stays the same object while it lasts."""
        self._posted = posted
        self._delivery = delivery
        self._tools = tools
        self._pages = tools.pages
        self._new_venue: Venue | None = None
        """Kept so that no second thread is made if storing the move has to be tried again."""
        self._before: Table | None = None
        """The table of the last update, if a computer was to move there."""
        self._waits = 0

    async def update(self, table: Table) -> None:
        if not table.venue.is_shared or self._waits_for_computer(table):
            return
        text = await self._pages.public_text(table)
        if table.awaits_thread:
            self._new_venue = self._new_venue or await self._open_thread(table, text)
            table = await self._delivery.moved_to(self._new_venue)
        presenter, pages = self._tools.presenters.of(table), await self._build(table, text)
        goals = plan.for_table(table, pages, presenter, text, self._posted)
        goals = plan.sparing(goals, self._sleepers(table))
        refused = await self.reconciler.reconcile(goals, table.match.opened_at)
        if table.match.ending in (Ending.CHANNEL_GONE, Ending.UNSHOWN):
            return
        # The lines in a thread's channel stop no game.
        if error := next((why for each, why in refused if each.slot in (TABLE, RESULT)), None):
            await self._meet_refusal(table, error)
        elif table.has_started or not table.is_over:
            # A token can still edit a table at which nobody can go on playing.
            self._note_obstacle(table, self.known_cause(table))

    def known_cause(self, table: Table) -> Cause | None:
        """Return what the gateway says is in the way of a running match, if anything."""
        if not (table.is_running and table.venue.is_shared):
            return None
        return self._tools.access.known_cause(table.match.setup.guild_id, table.venue)

    async def present(self, table: Table, reply: Reply) -> None:
        """Answer with a new table message, which replaces the old one."""
        if table.is_over and not table.has_started:
            raise IllegalError("table-closed")
        alert = None if self._posted[TABLE].channel_id else await self._pages.invitation(table)
        alert = alert and alert.sparing(self._sleepers(table))
        await self.reconciler.present(replace(await self._wanted(table, reply), alert=alert), reply)

    async def answer(self, table: Table, reply: Reply) -> None:
        """Answer a tap on the table by rewriting that message."""
        if table.is_over and not table.has_started:
            # The loop deletes the message, so only this tells the user what their tap did.
            await reply.private(words.ending(table, reply.text))
        elif table.venue.is_in(reply.channel_id):
            await self.reconciler.answer(await self._wanted(table, reply), reply)
        else:
            await reply.update((await self._wanted(table, reply)).page)

    def _waits_for_computer(self, table: Table) -> bool:
        """Decide whether to skip a position between two computers' moves.

        A person's move is always shown, or their countdown would run on.
        """
        before, presenter = self._before, self._tools.presenters.of(table)
        is_theirs = any(map(table.is_computer, table.to_move))
        self._before = table if is_theirs and not self.obstacle else None
        app, waits = self._tools.app, False
        if before and self._before and plan.is_mere_move(before, table, presenter):
            due, now = app.tables.next_due(table), app.clock.now()
            waits = plan.can_wait(table, due, self._posted[TABLE], self._waits, now)
        self._waits = self._waits + 1 if waits else 0
        return waits

    def _sleepers(self, table: Table) -> set[int]:
        return quiet_hours.sleepers(table.quiet_hours, self._tools.app.clock.now())

    async def _wanted(self, table: Table, reply: Reply) -> Wanted:
        page, text = await self._pages.table(table), await self._pages.public_text(table)
        return plan.for_tap_on_table(table, page, text, reply.channel_id)

    async def _build(self, table: Table, text: Text) -> plan.TablePages:
        if table.is_broken and table.is_over:
            return plan.TablePages(Page([text("broken-match-closed")]), None, None)
        # Each of these takes a query, and is of no use once its message has been posted.
        is_new = self._posted[TABLE].channel_id != table.venue.channel_id
        is_due = table.match.ending is Ending.PLAYED and not self._posted[RESULT].edition
        return plan.TablePages(
            await self._pages.table(table),
            await self._pages.invitation(table) if is_new else None,
            await self._pages.result(table, text) if is_due else None,
        )

    async def _open_thread(self, table: Table, text: Text) -> Venue:
        """Return a new thread, or else the channel. The players are waiting, so it gets one try."""
        access, guild_id = self._tools.access, table.match.setup.guild_id
        if access.is_awaited(guild_id):
            raise DeliveryError(Failure.TRANSIENT)
        if channel := access.thread_host(guild_id, table.venue.channel_id):
            name = thread_pages.thread_name(table, text)
            minutes: Literal[60, 4320] = 60 if table.match.setup.pace.is_live else 4320
            try:
                if thread := await access.own_thread(channel, name, minutes, table.match.host_id):
                    return Venue(VenueKind.OWN_THREAD, thread.id, channel.id)
                reason = "the limit on new threads is used up"
            except DeliveryError as error:
                reason = str(error)
            log.warning("Match %d gets no thread, and stays in its channel: %s", table.id, reason)
        return Venue(VenueKind.CHANNEL, table.venue.channel_id)

    async def _meet_refusal(self, table: Table, error: DeliveryError) -> None:
        """Note the obstacle. The next move tries again, and no timer: Discord counts each 403."""
        if error.failure is Failure.CHANNEL_GONE:
            self._note_obstacle(table, None)
            await self._delivery.channel_gone()
            return
        shown = self._posted[TABLE]
        if not shown.message_id or shown.gist not in ("", plan.gist_of(table)):
            await self._delivery.start_not_shown()
        guild_id = table.match.setup.guild_id
        self._note_obstacle(table, self._tools.access.explain(error, guild_id, table.venue))

    def _note_obstacle(self, table: Table, cause: Cause | None) -> None:
        is_news = self.obstacle is not None or not table.is_blocked
        self._delivery.note_obstacle(cause is not None)
        if cause is None:
            self.obstacle = None
        elif (obstacle := Obstacle(table.venue.channel_id, cause, is_news)) != self.obstacle:
            self.obstacle = obstacle
            log.warning("Match %d can't be shown: %s", table.id, cause.words(Text()))
