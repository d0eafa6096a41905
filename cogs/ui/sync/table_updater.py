"""Keep a match's shared messages current: its table, and its result."""

import logging
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.clock import DAY
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.messages import UNKNOWN, MessageKind, Slot
from bot.store.play.match import Ending
from bot.store.play.venue import VenueKind
from bot.tables import presence, timing
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.page import Page, digest, sentences
from cogs.ui.pages.thread_pages import roll_call, signpost
from cogs.ui.sync.own_thread import OwnThread
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.causes import Cause
from cogs.ui.transport.failures import DeliveryError, Failure, unless_refused
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.tokens import Tokens, TokenUse

TABLE, RESULT = Slot(MessageKind.TABLE), Slot(MessageKind.RESULT)
RESULT_IS_OWED_FOR = 7 * DAY

log = logging.getLogger(__name__)


class Stage(Enum):
    """A stage says what kind of page the table's message was last made to show."""

    UNKNOWN = auto()
    INVITATION = auto()
    LOBBY = auto()
    SIGNPOST = auto()
    MATCH = auto()


@dataclass(frozen=True, slots=True)
class Obstacle:
    """An obstacle keeps a table from being shown in its channel until someone removes it."""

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


class TableUpdater:
    """Write the messages that everyone in a match's channel sees.

    Each method is called under the lock of the shared `UpdateLoop`, and can raise
    `DeliveryError`.
    """

    def __init__(self, posted: PostedMessages, tools: SyncTools) -> None:
        self._posted = posted
        self._tools = tools
        self._pages = tools.pages
        self._tokens = Tokens(tools.app.clock)
        self._writer = MessageWriter(posted, self._tokens, tools)
        self._thread = OwnThread(posted, self._writer, tools)
        self._obstacle: Obstacle | None = None
        self._shows = Stage.UNKNOWN

    @property
    def obstacle(self) -> Obstacle | None:
        """What was in the way at the last update. It stays the same object while it lasts."""
        return self._obstacle

    def owes_result(self, table: Table) -> bool:
        """Return whether a result was refused, and is recent enough for each start to try again."""
        if self._obstacle is None or table.match.ending is not Ending.PLAYED:
            return False
        return self._tools.app.clock.now() - (table.match.ended_at or 0) < RESULT_IS_OWED_FOR

    async def update(self, table: Table) -> None:
        """Bring the table up to date, and post the result once there is one."""
        if not table.venue.is_shared:
            return
        if _has_closed_unplayed(table):
            await self._writer.remove_for_certain(TABLE)
            return
        if awaits_thread(table):
            table = await self._thread.move(table)
        self._thread.leave_behind(table, TABLE)
        await self._update_in_place(table)
        await self._thread.inform_channel(table, await self._pages.public_text(table))

    def known_cause(self, table: Table) -> Cause | None:
        """Return what the gateway says is in the way of a running match, if anything."""
        if not (table.is_running and table.venue.is_shared):
            return None
        return self._tools.access.known_cause(table.match.setup.guild_id, table.venue)

    async def present(self, table: Table, reply: Reply) -> None:
        """Answer with a new table message, which replaces the old one.

        An invitation comes first, and the loop's next update edits it into the lobby.
        """
        if _has_closed_unplayed(table):
            raise IllegalError("table-closed")
        page, stage = await self._page_for(table, reply)
        invitation = await self._invitation(table)
        sent = await reply.public(invitation or page)
        shown = UNKNOWN if invitation else digest(page)
        await self._writer.adopt(TABLE, reply.channel_id, sent.message_id, shown)
        self._shows = Stage.INVITATION if invitation else stage
        self._tokens.keep_from(TokenUse.MESSAGE, reply.interaction, *sent)

    async def answer(self, table: Table, reply: Reply) -> None:
        """Answer a tap on the table by rewriting that message."""
        if _has_closed_unplayed(table):
            # The loop deletes the message, so only this tells the user what their tap did.
            await reply.private(words.ending(table, reply.text))
            return
        page, stage = await self._page_for(table, reply)
        if table.venue.is_in(reply.channel_id):
            await self._writer.answer(TABLE, reply, page, digest(page))
            self._shows = stage
        else:
            await reply.update(page)

    async def _page_for(self, table: Table, reply: Reply) -> tuple[Page, Stage]:
        """Return what to answer with. A channel gets only a signpost to a table in a thread."""
        if awaits_thread(table) or not table.venue.is_in(reply.channel_id):
            return signpost(table, await self._pages.public_text(table)), Stage.SIGNPOST
        return await self._pages.table(table), _stage_of(table)

    async def _update_in_place(self, table: Table) -> None:
        if table.match.ending is Ending.CHANNEL_GONE:
            return
        if table.match.ending is Ending.UNSHOWN:
            with unless_refused():
                if self._posted[TABLE].message_id:
                    await self._write(table)
            return
        try:
            await self._write(table)
        except DeliveryError as error:
            if error.is_transient:
                raise
            await self._meet_refusal(table, error)
        else:
            # A token can still edit a table at which nobody can go on playing.
            self._note_obstacle(table, self.known_cause(table))

    async def _write(self, table: Table) -> None:
        page, posted = await self._page(table), self._posted[TABLE]
        channel_id, shown = table.venue.channel_id, digest(page)
        if invitation := await self._invitation(table):
            self._shows = Stage.INVITATION
            await self._writer.post_with_alert(table, TABLE, channel_id, invitation, page, shown)
        elif _plays_in_own_thread(table) and posted.channel_id != channel_id:
            call = roll_call(table, await self._pages.public_text(table))
            await self._writer.post_with_alert(
                table, TABLE, channel_id, call, page, shown, silent=True
            )
        elif not posted.message_id or posted.channel_id != channel_id:
            await self._writer.post(table, TABLE, channel_id, page, shown)
        elif posted.shown != shown:
            await self._writer.update(table, TABLE, page, shown, Priority.TABLE)
        self._shows = _stage_of(table)
        if table.match.ending is Ending.PLAYED and not self._posted[RESULT].message_id:
            result = await self._pages.result(table, await self._pages.public_text(table))
            await self._writer.post(table, RESULT, channel_id, result, "")

    async def _invitation(self, table: Table) -> Page | None:
        """Return the alert for those who are invited, unless the table has been posted before."""
        return None if self._posted[TABLE].channel_id else await self._pages.invitation(table)

    async def _page(self, table: Table) -> Page:
        if table.is_broken and table.is_over:
            return Page([(await self._pages.public_text(table))("broken-match-closed")])
        return await self._pages.table(table)

    async def _meet_refusal(self, table: Table, error: DeliveryError) -> None:
        """Note the obstacle. The next move tries again, and no timer: Discord counts each 403."""
        tables = self._tools.app.tables
        if error.failure is Failure.CHANNEL_GONE:
            self._obstacle = None
            await tables.change(table.id, presence.close_for_lost_channel)
            return
        is_behind = self._shows not in (Stage.UNKNOWN, _stage_of(table))
        if is_behind or not self._posted[TABLE].message_id:
            await tables.change(table.id, presence.close_unshown)
        guild_id = table.match.setup.guild_id
        self._note_obstacle(table, self._tools.access.explain(error, guild_id, table.venue))

    def _note_obstacle(self, table: Table, cause: Cause | None) -> None:
        is_news = self._obstacle is not None or not table.is_blocked
        if cause is None:
            self._obstacle = None
        elif (obstacle := Obstacle(table.venue.channel_id, cause, is_news)) != self._obstacle:
            self._obstacle = obstacle
            log.warning("Match %d can't be shown: %s", table.id, cause.words(Text()))


def _has_closed_unplayed(table: Table) -> bool:
    return table.is_over and not table.has_started


def awaits_thread(table: Table) -> bool:
    return table.venue.kind is VenueKind.BEFORE_THREAD and table.is_running and not table.is_broken


def _plays_in_own_thread(table: Table) -> bool:
    return table.venue.kind is VenueKind.OWN_THREAD and table.is_running and not table.is_broken


def _stage_of(table: Table) -> Stage:
    return Stage.MATCH if table.has_started else Stage.LOBBY
