"""Tell one player that their match is about to close as idle, and then that it has."""

from functools import partial

from bot.store.messages import MessageKind, Slot
from bot.store.play.match import Player
from bot.tables import presence, timing
from bot.tables.table import Table
from cogs.ui.pages import alerts
from cogs.ui.sync.dm_panel import DmPanel
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.writer import MessageWriter
from cogs.ui.transport.failures import unless_refused

WARNING, CLOSED = "warning", "closed"
"""What the notice's slot can show."""


class IdleNotice:
    """Send each notice once, as a DM or else as a mention, and withdraw a warning that is void."""

    def __init__(
        self, dm: DmPanel, posted: PostedMessages, writer: MessageWriter, tools: SyncTools
    ) -> None:
        self._slot = Slot(MessageKind.IDLE_NOTICE, dm.slot.user_id)
        self._dm = dm
        self._posted = posted
        self._writer = writer
        self._tools = tools

    async def update(self, table: Table, player: Player) -> None:
        posted = self._posted[self._slot]
        wanted = _wanted(table, player, was_told=bool(posted.shown))
        if wanted == posted.shown:
            return
        if wanted == WARNING:
            table = await self._tools.app.tables.change(table.id, presence.renew_late_warning)
            wanted = _wanted(table, player, was_told=False)
        if wanted and await self._send(table, player, wanted):
            return
        await self._writer.remove_for_certain(self._slot)
        # Also if it was refused everywhere, since Discord bans a bot for too many refusals.
        self._posted[self._slot] = self._posted[self._slot]._replace(shown=wanted)

    async def _send(self, table: Table, player: Player, shown: str) -> bool:
        text = (await self._tools.app.preferences.user(player.user_id)).text
        names = self._tools.access.names(table.match.setup.guild_id, table.venue)
        notice = partial(alerts.idle_notice, table, player, text, names)
        if await self._dm.post(table, self._slot, notice(mentions=False), shown):
            return True
        with unless_refused():
            page = notice(mentions=True)
            await self._writer.post(table, self._slot, table.venue.channel_id, page, shown)
            return True
        return False


def _wanted(table: Table, player: Player, was_told: bool) -> str:
    if timing.has_closed_as_idle(table):
        # Someone who played alone has lost their seat by it.
        return CLOSED if player.holds_seat or was_told else ""
    return WARNING if table.is_running and timing.is_warned(table) and player.holds_seat else ""
