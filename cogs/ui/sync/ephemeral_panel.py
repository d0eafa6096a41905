"""Keep the panel that one player sees, privately, in the table's channel."""

from bot.i18n import Text
from bot.store.messages import Posted
from bot.store.play.match import Ending
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.builder import OVER, Panel
from cogs.ui.pages.page import Page
from cogs.ui.sync.player_plan import is_worth_an_edit
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import unless_refused
from cogs.ui.transport.tokens import Tokens, TokenUse

POINTS_TO_RESULT = "posted"
"""The gist of a panel once it only says where the result is."""


class EphemeralPanel:
    """Write a player's ephemeral panel, which only a token can reach and so is never stored.

    Where the result is posted for everyone, the panel ends on a line that says so, not on a copy.
    """

    def __init__(self, tokens: Tokens, tools: SyncTools) -> None:
        self._tokens = tokens
        self._sender = tools.sender
        self._shown = Posted()
        self._is_offered = False
        self._is_in_use = False
        self._keeps_result = False

    @property
    def is_in_use(self) -> bool:
        """Whether the panel can be reached, and its player has not gone over to the DM."""
        return self._is_in_use and self._tokens.get(TokenUse.EPHEMERAL_PANEL) is not None

    async def update(self, table: Table, panel: Panel, text: Text, follows_moves: bool) -> None:
        """Edit the panel if it can be reached, and the change is worth it."""
        token = self._tokens.get(TokenUse.EPHEMERAL_PANEL)
        if token and (self._is_in_use or panel.corrects(self._shown.gist)):
            panel = self._fitted(table, panel, text, token.interaction.channel_id or 0)
            if is_worth_an_edit(panel, self._shown, follows_moves):
                self._shown = Posted()
                with unless_refused():
                    await self._sender.edit_by_token(token, panel.page)
                    self._shown = Posted(digest=panel.page.digest, gist=panel.gist)

    def keep_result(self) -> None:
        """Have the panel end on the result itself, because the channel may not get it."""
        self._keeps_result = True

    def offer(self) -> None:
        """Note that nothing else has reached the player with their panel."""
        self._is_offered = True

    async def send_if_offered(self, panel: Panel) -> None:
        """Send the panel as a follow-up to the player's last interaction in the channel, if any."""
        if self._is_offered and (channel_token := self._tokens.get(TokenUse.CHANNEL)):
            with unless_refused():
                token = await self._sender.send_ephemeral(channel_token, panel.page)
                self._tokens.keep(TokenUse.EPHEMERAL_PANEL, token)
                self._note_in_use(panel)
        self._is_offered = False

    async def present(self, reply: Reply, panel: Panel) -> None:
        """Answer with a new panel, and delete the one before."""
        sent = await reply.private(panel.page)
        old = self._tokens.get(TokenUse.EPHEMERAL_PANEL)
        self._tokens.keep_from(TokenUse.EPHEMERAL_PANEL, reply.interaction, *sent)
        self._note_in_use(panel)
        if old is not None:
            await self._sender.delete_by_token(old)

    async def answer(self, table: Table, reply: Reply, panel: Panel) -> None:
        """Answer a tap on an ephemeral panel by rewriting it. It becomes the one to keep."""
        panel = self._fitted(table, panel, reply.text, reply.channel_id)
        self._shown = Posted()
        sent = await reply.update(panel.page)
        self._tokens.keep_from(TokenUse.EPHEMERAL_PANEL, reply.interaction, *sent)
        self._note_in_use(panel)

    def abandon(self) -> None:
        """Stop following the game in this panel, because its player has gone over to the DM."""
        self._is_in_use = False

    def _note_in_use(self, panel: Panel) -> None:
        self._shown = Posted(digest=panel.page.digest, gist=panel.gist)
        self._is_in_use, self._is_offered = True, False

    def _fitted(self, table: Table, panel: Panel, text: Text, channel_id: int) -> Panel:
        """Return the panel, or one line in its place if this channel gets the same result."""
        venue = table.venue
        is_posted = table.match.ending is Ending.PLAYED and venue.is_shared
        is_on_show = self._shown.gist == OVER
        if not (is_posted and venue.is_in(channel_id)) or self._keeps_result or is_on_show:
            return panel
        page = Page([*panel.own_news, text("panel-result-posted")])
        return Panel(lambda: page, POINTS_TO_RESULT, has_secrets=False)
