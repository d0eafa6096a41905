"""Keep the panel that one player sees, privately, in the table's channel."""

from bot.store.messages import UNKNOWN
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.builder import Panel
from cogs.ui.sync.urgency import urgency
from cogs.ui.transport.failures import unless_refused
from cogs.ui.transport.sender import DiscordSender
from cogs.ui.transport.tokens import Tokens, TokenUse


class EphemeralPanel:
    """Write a player's ephemeral panel, which only a token can reach and so is never stored."""

    def __init__(self, tokens: Tokens, sender: DiscordSender) -> None:
        self._tokens = tokens
        self._sender = sender
        self._shown = ""
        self._is_in_use = False

    @property
    def is_in_use(self) -> bool:
        """Whether the panel can be reached, and its player has not gone over to the DM."""
        return self._is_in_use and self._tokens.get(TokenUse.EPHEMERAL_PANEL) is not None

    async def update(self, panel: Panel) -> None:
        """Edit the panel if it can be reached, and the change is worth it."""
        token = self._tokens.get(TokenUse.EPHEMERAL_PANEL)
        is_kept = self._is_in_use or panel.corrects(self._shown)
        if (
            token
            and is_kept
            and (priority := urgency(panel, self._shown, not self._sender.is_busy))
        ):
            self._shown = UNKNOWN
            with unless_refused():
                await self._sender.edit_by_token(token, panel.page, priority)
                self._shown = panel.shown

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

    async def answer(self, reply: Reply, panel: Panel) -> None:
        """Answer a tap on an ephemeral panel by rewriting it. It becomes the one to keep."""
        self._shown = UNKNOWN
        sent = await reply.update(panel.page)
        self._tokens.keep_from(TokenUse.EPHEMERAL_PANEL, reply.interaction, *sent)
        self._shown, self._is_in_use = panel.shown, True

    def abandon(self) -> None:
        """Stop following the game in this panel, because its player has gone over to the DM."""
        self._is_in_use = False
