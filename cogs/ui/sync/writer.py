"""Put a page in its slot: by an edit where that works, and otherwise as a new message."""

from contextlib import suppress
from dataclasses import replace

from bot.store.errors import StoreError
from bot.store.messages import UNKNOWN, MessageKind, Posted, Slot
from bot.store.records import Pace
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.tokens import Tokens, TokenUse

OLDEST_TO_EDIT = 55 * 60
"""Discord limits edits of a message over an hour old more than live play can bear."""
NEEDS_A_NEW_MESSAGE = (Failure.MESSAGE_GONE, Failure.NOT_EDITABLE)


class MessageWriter:
    """Write one audience's lasting messages, and note in `posted` what each then shows.

    `shown` is the digest to remember a page by. Each method can raise `DeliveryError`.
    """

    def __init__(self, posted: PostedMessages, tokens: Tokens, tools: SyncTools) -> None:
        self._posted = posted
        self._tokens = tokens
        self._sender = tools.sender
        self._clock = tools.app.clock

    async def update(
        self, table: Table, slot: Slot, page: Page, shown: str, priority: Priority
    ) -> None:
        """Edit the slot's message, or post it anew in silence if it is gone or too old."""
        posted = self._posted[slot]
        is_live = table.match.setup.pace is Pace.LIVE and not table.is_over
        is_old = self._clock.now() - posted.posted_at >= OLDEST_TO_EDIT
        if not (is_live and is_old):
            # If the answer gets lost, there is no telling what the message shows.
            self._posted[slot] = posted._replace(shown=UNKNOWN)
            try:
                await self._sender.edit(posted, page, priority, self._tokens.get(TokenUse.MESSAGE))
            except DeliveryError as error:
                # discord.py drops the code of a 429, so 30046 can only be told by the age.
                is_too_old = is_old and error.retry_after
                if not is_too_old and error.failure not in NEEDS_A_NEW_MESSAGE:
                    raise
            else:
                self._posted[slot] = posted._replace(shown=shown)
                return
        await self.post(slot, posted.channel_id, replace(page, mentions=()), shown, silent=True)

    async def post(
        self, slot: Slot, channel_id: int, page: Page, shown: str, *, silent: bool = False
    ) -> None:
        """Send a new message for the slot, and delete the old one, if any."""
        old = self._posted[slot]
        is_shared = slot.kind in (MessageKind.TABLE, MessageKind.RESULT)
        priority = Priority.TABLE if is_shared else Priority.PANEL
        nonce = digest((self._posted.match_id, slot, old.message_id, old.calls, shown))
        message_id = await self._sender.send(channel_id, page, priority, nonce, silent)
        await self.adopt(slot, channel_id, message_id, shown)

    async def adopt(self, slot: Slot, channel_id: int, message_id: int, shown: str) -> None:
        """Make a message that has just been sent the slot's own, and delete the old one."""
        old, token = self._posted[slot], self._tokens.get(TokenUse.MESSAGE)
        self._posted[slot] = Posted(channel_id, message_id, self._clock.now(), shown, old.calls)
        # The message is there, so this is no reason for a refusal. The next update saves it.
        with suppress(StoreError):
            await self._posted.save()
        if old.message_id not in (0, message_id):
            await self._sender.delete(old, token)
        if token is not None and token.message_id == old.message_id:
            token.expire()

    async def answer(self, slot: Slot, reply: Reply, page: Page, shown: str) -> None:
        """Answer a tap by rewriting its message, which may be a copy that was left behind."""
        assert reply.tapped_message is not None
        posted = self._posted[slot]
        if not posted.message_id:
            sent_at = reply.tapped_message.created_at.timestamp()
            posted = Posted(reply.channel_id, reply.tapped_message.id, sent_at, calls=posted.calls)
        if posted.message_id != reply.tapped_message.id:
            await reply.update(page)
            return
        self._posted[slot] = posted._replace(shown=UNKNOWN)
        await reply.update(page)
        self._posted[slot] = posted._replace(shown=shown)
        self._tokens.keep_from(TokenUse.MESSAGE, reply.interaction, posted.message_id)

    async def remove(self, slot: Slot) -> None:
        await self._sender.delete(self._posted[slot])
        self._posted[slot] = Posted()
