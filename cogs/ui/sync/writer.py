"""Put a page in its slot: by an edit where that works, and otherwise as a new message."""

from contextlib import suppress

from bot.store.errors import StoreError
from bot.store.messages import UNKNOWN, MessageKind, Posted, Slot
from bot.store.play.match import Pace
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
TRIES_TO_FILL_AN_ALERT = 2
"""Discord has had spells of failing every edit with a picture, while new messages got through."""
NEEDS_A_NEW_MESSAGE = (
    Failure.MESSAGE_GONE,
    Failure.TOO_OLD_TO_EDIT,
    Failure.THREAD_ARCHIVED,
    Failure.OTHER,
)


class MessageWriter:
    """Write one audience's lasting messages, and note in `posted` what each then shows.

    `shown` is the digest to remember a page by. Each method can raise `DeliveryError`.
    """

    def __init__(self, posted: PostedMessages, tokens: Tokens, tools: SyncTools) -> None:
        self._posted = posted
        self._tokens = tokens
        self._sender = tools.sender
        self._clock = tools.app.clock
        self._bare_alert: int | None = None
        """The id of the last alert, until a page has taken its place."""
        self._failed_edits = 0

    async def update(
        self, table: Table, slot: Slot, page: Page, shown: str, priority: Priority
    ) -> None:
        """Edit the slot's message, or post it anew in silence if it is gone or can't be edited."""
        posted, is_gone = self._posted[slot], False
        is_live = table.match.setup.pace is Pace.LIVE and not table.is_over
        is_old = self._clock.now() - posted.posted_at >= OLDEST_TO_EDIT
        is_stuck = (
            posted.message_id == self._bare_alert and self._failed_edits >= TRIES_TO_FILL_AN_ALERT
        )
        if not (is_live and is_old) and not is_stuck:
            # If the answer gets lost, there is no telling what the message shows.
            self._posted[slot] = posted._replace(shown=UNKNOWN)
            try:
                await self._sender.edit(posted, page, priority, self._tokens.get(TokenUse.MESSAGE))
            except DeliveryError as error:
                self._failed_edits += 1
                # discord.py drops the code of a 429, so 30046 can only be told by the age.
                is_too_old = is_old and error.retry_after
                if not is_too_old and error.failure not in NEEDS_A_NEW_MESSAGE:
                    raise
                is_gone = error.failure is Failure.MESSAGE_GONE
            else:
                self._posted[slot], self._bare_alert = posted._replace(shown=shown), None
                return
        try:
            await self.post(table, slot, posted.channel_id, page, shown, silent=True)
        except DeliveryError as error:
            if is_gone and not error.is_transient:
                self.forget(slot)
            raise

    async def post(
        self,
        table: Table,
        slot: Slot,
        channel_id: int,
        page: Page,
        shown: str,
        *,
        silent: bool = False,
    ) -> None:
        """Send a new message for the slot, and delete the old one, if any."""
        message_id = await self._send(table, slot, channel_id, page, shown, silent)
        await self.adopt(slot, channel_id, message_id, shown)

    async def post_with_alert(
        self,
        table: Table,
        slot: Slot,
        channel_id: int,
        alert: Page,
        page: Page,
        shown: str,
        *,
        silent: bool = False,
    ) -> None:
        """Send a plain alert, which a notification can show, and then edit it into the page.

        The alert counts as its player's call, so that a failure after it doesn't notify twice.
        """
        old, player = self._posted[slot], table.player(slot.user_id)
        calls = table.match.seats[player.seat].calls if player else 0
        message_id = await self._send(table, slot, channel_id, alert, f"alert {calls}", silent)
        self._bare_alert, self._failed_edits = message_id, 0
        await self._store(slot, Posted(channel_id, message_id, self._clock.now(), UNKNOWN, calls))
        try:
            await self.update(table, slot, page, shown, _priority(slot))
        except DeliveryError:
            await self._delete_replaced(slot, old)
            raise
        await self._delete_replaced(slot, old)

    async def adopt(self, slot: Slot, channel_id: int, message_id: int, shown: str) -> None:
        """Make a message that has just been sent the slot's own, and delete the old one."""
        old = self._posted[slot]
        await self._store(slot, Posted(channel_id, message_id, self._clock.now(), shown, old.calls))
        await self._delete_replaced(slot, old)

    async def answer(self, slot: Slot, reply: Reply, page: Page, shown: str) -> None:
        """Answer a tap by rewriting its message, which may be a copy that was left behind."""
        assert reply.tapped_message is not None
        posted = self._posted[slot]
        if not posted.message_id:
            sent_at = reply.tapped_message.created_at.timestamp()
            posted = Posted(reply.channel_id, reply.tapped_message.id, sent_at, calls=posted.calls)
        if posted.message_id != reply.tapped_message.id:
            await self._rewrite_tapped(reply, reply.tapped_message.id, page)
            return
        self._posted[slot] = posted._replace(shown=UNKNOWN)
        await self._rewrite_tapped(reply, posted.message_id, page)
        self._posted[slot] = posted._replace(shown=shown)
        self._tokens.keep_from(TokenUse.MESSAGE, reply.interaction, posted.message_id)

    async def remove(self, slot: Slot) -> None:
        await self._sender.delete(self._posted[slot])
        self._posted[slot] = Posted()

    async def remove_for_certain(self, slot: Slot) -> None:
        """Delete the slot's message, if any. Unlike `remove`, it raises a transient failure."""
        if self._posted[slot].message_id:
            token = self._tokens.get(TokenUse.MESSAGE)
            await self._sender.delete_for_certain(self._posted[slot], token)
            self.forget(slot)

    def forget(self, slot: Slot) -> None:
        """Count the slot as having no message, without deleting any."""
        self._posted[slot] = self._posted[slot]._replace(message_id=0, shown="")

    async def _rewrite_tapped(self, reply: Reply, message_id: int, page: Page) -> None:
        try:
            await reply.update(page)
        except DeliveryError as error:
            if error.failure is not Failure.OTHER:
                raise
            # Discord may take no picture through a deferred answer, but only by the message's id.
            await reply.acknowledge()
            await self._sender.edit(Posted(reply.channel_id, message_id), page, Priority.ANSWER)

    async def _send(
        self, table: Table, slot: Slot, channel_id: int, page: Page, shown: str, silent: bool
    ) -> int:
        old = self._posted[slot]
        # With the opening time, as a restored database uses a match's id again.
        nonce = digest(
            (table.id, table.match.opened_at, slot, old.posted_at, old.message_id, old.calls, shown)
        )
        return await self._sender.send(channel_id, page, _priority(slot), nonce, silent)

    async def _store(self, slot: Slot, posted: Posted) -> None:
        self._posted[slot] = posted
        # The message is there, so this is no reason for a refusal. The next update saves it.
        with suppress(StoreError):
            await self._posted.save()

    async def _delete_replaced(self, slot: Slot, old: Posted) -> None:
        token = self._tokens.get(TokenUse.MESSAGE)
        if old.message_id not in (0, self._posted[slot].message_id):
            await self._sender.delete(old, token)
        if token is not None and token.message_id == old.message_id:
            token.expire()


def _priority(slot: Slot) -> Priority:
    is_shared = slot.kind in (MessageKind.TABLE, MessageKind.RESULT)
    return Priority.TABLE if is_shared else Priority.PANEL
