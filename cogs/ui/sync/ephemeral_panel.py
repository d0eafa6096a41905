"""Keep the panel that one player sees, privately, in the table's channel."""

from bot.i18n import Text
from bot.store.messages import UNKNOWN
from bot.store.play.match import Ending
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.builder import OVER, Panel
from cogs.ui.pages.page import Page
from cogs.ui.sync.urgency import urgency
from cogs.ui.transport.failures import unless_refused
from cogs.ui.transport.sender import DiscordSender
from cogs.ui.transport.tokens import Tokens, TokenUse

POINTS_TO_RESULT = "posted"
"""How the digest of a panel begins once it only says where the result is."""


class EphemeralPanel:
    """Write a player's ephemeral panel, which only a token can reach and so is never stored.

    Where the result is posted for everyone, the panel ends on a line that says so, not on a copy.
    """

    def __init__(self, tokens: Tokens, sender: DiscordSender) -> None:
        self._tokens = tokens
        self._sender = sender
        self._shown = ""
        self._is_in_use = False
        self._keeps_result = False

    @property
    def is_in_use(self) -> bool:
        """Whether the panel can be reached, and its player has not gone over to the DM."""
        return self._is_in_use and self._tokens.get(TokenUse.EPHEMERAL_PANEL) is not None

    async def update(self, table: Table, panel: Panel, text: Text) -> None:
        """Edit the panel if it can be reached, and the change is worth it."""
        token = self._tokens.get(TokenUse.EPHEMERAL_PANEL)
        if token and (self._is_in_use or panel.corrects(self._shown)):
            panel = self._fitted(table, panel, text, token.interaction.channel_id or 0)
            if priority := urgency(panel, self._shown, not self._sender.is_busy):
                self._shown = UNKNOWN
                with unless_refused():
                    await self._sender.edit_by_token(token, panel.page, priority)
                    self._shown = panel.shown

    def keep_result(self) -> None:
        """Have the panel end on the result itself, because the channel may not get it."""
        self._keeps_result = True

    async def send_unasked(self, panel: Panel) -> None:
        """Send a panel as a follow-up to the player's last interaction in the channel, if any."""
        if channel_token := self._tokens.get(TokenUse.CHANNEL):
            token = await self._sender.send_ephemeral(channel_token, panel.page)
            self._tokens.keep(TokenUse.EPHEMERAL_PANEL, token)
            self._shown, self._is_in_use = panel.shown, True

    async def present(self, reply: Reply, panel: Panel) -> None:
        """Answer with a new panel, and delete the one before."""
        sent = await reply.private(panel.page)
        old = self._tokens.get(TokenUse.EPHEMERAL_PANEL)
        self._tokens.keep_from(TokenUse.EPHEMERAL_PANEL, reply.interaction, *sent)
        self._shown, self._is_in_use = panel.shown, True
        if old is not None:
            await self._sender.delete_by_token(old)

    async def answer(self, table: Table, reply: Reply, panel: Panel) -> None:
        """Answer a tap on an ephemeral panel by rewriting it. It becomes the one to keep."""
        panel = self._fitted(table, panel, reply.text, reply.channel_id)
        self._shown = UNKNOWN
        sent = await reply.update(panel.page)
        self._tokens.keep_from(TokenUse.EPHEMERAL_PANEL, reply.interaction, *sent)
        self._shown, self._is_in_use = panel.shown, True

    def abandon(self) -> None:
        """Stop following the game in this panel, because its player has gone over to the DM."""
        self._is_in_use = False

    def _fitted(self, table: Table, panel: Panel, text: Text, channel_id: int) -> Panel:
        """Return the panel, or one line in its place if this channel gets the same result."""
        venue = table.venue
        is_posted = table.match.ending is Ending.PLAYED and venue.is_shared
        is_on_show = self._shown.startswith(OVER)
        if not (is_posted and venue.is_in(channel_id)) or self._keeps_result or is_on_show:
            return panel
        page = Page([*panel.own_news, text("panel-result-posted")])
        return Panel(lambda: page, POINTS_TO_RESULT, has_secrets=False)
