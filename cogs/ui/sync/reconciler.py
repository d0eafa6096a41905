"""Make Discord's messages what a plan wants them to be, and note what each slot then holds."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from bot.store.messages import MessageKind, Posted, Slot
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, Row, digest
from cogs.ui.sync.direct_messages import DirectMessages
from cogs.ui.sync.posted import PostedMessages
from cogs.ui.sync.slots import IN_DM, POLICIES, Goal, Handover, Settled, Unwanted, Wanted
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import DeliveryError, Failure, unless_refused
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.tokens import Tokens, TokenUse

OLDEST_TO_EDIT = 55 * 60
"""Discord limits edits of a message over an hour old more than live play can bear."""
TRIES_TO_FILL_AN_ALERT = 2
"""Discord has had spells of failing every edit with a picture, while new messages got through."""
REPEAT_IS_HARMLESS = 90
"""Discord knows a repeated message for "a few minutes". These seconds are safely within that."""
ALERT = "alert"
"""The gist of a message that has yet to be edited into its page."""
NEEDS_A_NEW_MESSAGE = (
    Failure.MESSAGE_GONE,
    Failure.TOO_OLD_TO_EDIT,
    Failure.THREAD_ARCHIVED,
    Failure.OTHER,
)


class Reconciler:
    """Write the lasting messages of one audience: by an edit where that works, or else anew.

    Its caller lets one write run at a time. A failure that is worth a retry is raised as a
    `DeliveryError`, and the same plan can then simply be tried again.
    """

    def __init__(
        self,
        posted: PostedMessages,
        tools: SyncTools,
        priority: Callable[[], Priority],
        dms: DirectMessages | None = None,
    ) -> None:
        self.tokens = Tokens(tools.app.clock)
        self._posted = posted
        self._tools = tools
        self._sender = tools.sender
        self._clock = tools.app.clock
        self._priority = priority
        self._dms = dms
        self._failed_edits = 0
        """Since the last alert was sent."""
        self._unconfirmed: dict[str, str] = {}
        """The digest that each message which may have arrived was first sent with."""

    async def reconcile(
        self, plan: Iterable[Goal], opened_at: float = 0
    ) -> list[tuple[Wanted, DeliveryError]]:
        """Meet a plan's goals in order, and return the messages that Discord refused for good.

        `opened_at` tells the subject from one that had its id before a restore.
        """
        refused: list[tuple[Wanted, DeliveryError]] = []
        for goal in list(plan):
            posted = self._posted[goal.slot]
            match goal:
                case Wanted():
                    closed = (each.channel_id for each, _ in refused if each.policy.is_essential)
                    if goal.channel_id not in closed:
                        refused += await self._show_somehow(goal, opened_at)
                case Unwanted() if posted.message_id and posted.edition != goal.unless_edition:
                    with suppress(DeliveryError) if goal.gets_one_try else unless_refused():
                        await self._delete(posted)
                    self._forget(goal.slot)
                case Settled():
                    gist = posted.gist if posted.message_id else goal.gist or posted.gist
                    if (goal.edition, gist) != (posted.edition, posted.gist):
                        self._posted.put(
                            goal.slot, posted._replace(edition=goal.edition, gist=gist)
                        )
                case Handover():
                    self._posted.put(goal.heir, posted)
                    self._posted.put(goal.slot, Posted())
        return refused

    async def present(self, wanted: Wanted, reply: Reply) -> None:
        """Answer with a new message, in place of the slot's. The next plan fills in an alert."""
        sent, old = await reply.public(wanted.alert or wanted.page), self._posted[wanted.slot]
        self._note_new(wanted, reply.channel_id, sent.message_id)
        await self._delete_replaced(wanted.slot, old)
        self.tokens.keep_from(TokenUse.MESSAGE, reply.interaction, *sent)

    async def answer(self, wanted: Wanted, reply: Reply) -> None:
        """Answer a tap by rewriting its message, which may be a copy that was left behind."""
        tapped, posted = reply.tapped_message, self._posted[wanted.slot]
        assert tapped is not None
        if not posted.message_id:
            sent_at = tapped.created_at.timestamp()
            posted = Posted(reply.channel_id, tapped.id, sent_at, posted.edition)
        if posted.message_id != tapped.id:
            await self._rewrite_tapped(reply, tapped.id, wanted.page)
            return
        self._posted.put(wanted.slot, posted._replace(digest=""))
        await self._rewrite_tapped(reply, tapped.id, wanted.page)
        self._posted.put(wanted.slot, posted._replace(digest=wanted.page.digest, gist=wanted.gist))
        self.tokens.keep_from(TokenUse.MESSAGE, reply.interaction, tapped.id)

    def doubt(self, slot: Slot) -> None:
        """Have a message written again, whatever it is thought to show."""
        if self._posted[slot].message_id and POLICIES[slot.kind].is_edited:
            self._posted.put(slot, self._posted[slot]._replace(digest=""))

    async def _show_somehow(
        self, wanted: Wanted, opened_at: float
    ) -> list[tuple[Wanted, DeliveryError]]:
        """Try a message and then its stand-ins, and return the last refusal if all meet one."""
        try:
            if wanted.needs_new_message(self._posted[wanted.slot]):
                await self._send_new(wanted, opened_at)
            # A second round is for a repeat, which Discord answers with the first try's page.
            slot, page = wanted.slot, wanted.page
            while wanted.policy.is_edited and self._posted[slot].digest != page.digest:
                await self._edit_or_repost(wanted, opened_at)
        except DeliveryError as error:
            if error.is_transient:
                raise
            if self._dms and wanted.channel_id == IN_DM:
                await self._dms.note_refusal(error)
            if wanted.otherwise:
                return await self._show_somehow(wanted.otherwise, opened_at)
            return [(wanted, error)]
        return []

    async def _send_new(self, wanted: Wanted, opened_at: float) -> None:
        old, channel_id = self._posted[wanted.slot], wanted.channel_id
        if self._dms and channel_id == IN_DM:
            channel_id = await self._dms.channel_id()
        if wanted.policy.is_never_twice and not await self._may_send_once(wanted):
            return
        is_silent = wanted.is_silent or not wanted.policy.notifies
        await self._post(wanted, channel_id, is_silent, opened_at)
        try:
            if wanted.alert:
                self._failed_edits = 0
                await self._edit_or_repost(wanted, opened_at)
        except DeliveryError:
            await self._delete_replaced(wanted.slot, old)
            raise
        await self._delete_replaced(wanted.slot, old)

    async def _edit_or_repost(self, wanted: Wanted, opened_at: float) -> None:
        old, is_lost = self._posted[wanted.slot], wanted.channel_id == IN_DM
        is_old = self._clock.now() - old.posted_at >= OLDEST_TO_EDIT
        is_stuck = old.gist == ALERT and self._failed_edits >= TRIES_TO_FILL_AN_ALERT
        try:
            if not (wanted.is_live and is_old) and not is_stuck:
                if (failure := await self._edit(wanted, is_old)) is None:
                    return
                is_lost |= failure is Failure.MESSAGE_GONE
            await self._post(replace(wanted, alert=None), old.channel_id, True, opened_at)
        except DeliveryError as error:
            # A refused DM is given up, so that the next plan finds another way to its player.
            if is_lost and not error.is_transient:
                self._forget(wanted.slot)
            raise
        await self._delete_replaced(wanted.slot, old)

    async def _edit(self, wanted: Wanted, is_old: bool) -> Failure | None:
        """Edit a slot's message, or return the reason why only a new one will do."""
        posted, token = self._posted[wanted.slot], self.tokens.get(TokenUse.MESSAGE)
        # If the answer gets lost, there is no telling what the message shows.
        self.doubt(wanted.slot)
        try:
            await self._sender.edit(posted, wanted.page, self._priority(), token)
        except DeliveryError as error:
            self._failed_edits += 1
            # discord.py drops the code of a 429, so 30046 can only be told by the age.
            if error.failure in NEEDS_A_NEW_MESSAGE or (is_old and error.retry_after):
                return error.failure
            raise
        self._posted.put(wanted.slot, posted._replace(digest=wanted.page.digest, gist=wanted.gist))
        return None

    async def _post(self, wanted: Wanted, channel_id: int, silent: bool, opened_at: float) -> None:
        """Send a message, with a nonce by which Discord knows a repeat of an unconfirmed try."""
        identity = self._identity(wanted, channel_id, opened_at)
        # After a crash nobody knows what a first try showed, so only the same page is a repeat.
        shows = wanted.page.digest if wanted.policy.is_edited and not wanted.alert else ""
        first = self._unconfirmed.setdefault(identity, shows)
        page, nonce = wanted.alert or wanted.page, digest((identity, first))
        message_id = await self._sender.send(channel_id, page, self._priority(), nonce, silent)
        del self._unconfirmed[identity]
        if wanted.slot.kind is not MessageKind.NOTE:
            self._note_new(wanted, channel_id, message_id)
        if first != shows:
            self.doubt(wanted.slot)

    def _identity(self, wanted: Wanted, channel_id: int, opened_at: float) -> str:
        if wanted.slot.kind is MessageKind.NOTE:
            return digest((wanted.slot, channel_id, wanted.page))
        old, subject = self._posted[wanted.slot], self._posted.subject
        replaces = None if wanted.policy.keeps_earlier else (old.message_id, old.posted_at)
        return digest((subject, opened_at, wanted.slot, channel_id, wanted.edition, replaces))

    async def _may_send_once(self, wanted: Wanted) -> bool:
        """Store that sending begins, unless an earlier try may have left the message there.

        Such a try is repeated only while that is harmless, or if the channel shows no message.
        """
        posted, now = self._posted[wanted.slot], self._clock.now()
        was_tried = posted.edition == wanted.edition
        since = posted.sending_since if was_tried else wanted.maybe_sent_since
        if was_tried and posted.channel_id != wanted.channel_id:
            return False
        if since is not None and not 0 <= now - since < REPEAT_IS_HARMLESS:
            mark = next(row for row in wanted.page.blocks if isinstance(row, Row)).buttons[0]
            if not await self._sender.surely_lacks(wanted.channel_id, mark.id, since):
                return False
            since = None
        sending = Posted(wanted.channel_id, edition=wanted.edition, sending_since=since or now)
        self._posted.put(wanted.slot, sending)
        await self._tools.posted.save()
        return True

    async def _rewrite_tapped(self, reply: Reply, message_id: int, page: Page) -> None:
        try:
            await reply.update(page)
        except DeliveryError as error:
            if error.failure is not Failure.OTHER:
                raise
            # Discord may take no picture through a deferred answer, but only by the message's id.
            await reply.acknowledge()
            await self._sender.edit(Posted(reply.channel_id, message_id), page, Priority.ANSWER)

    async def _delete_replaced(self, slot: Slot, old: Posted) -> None:
        """Try to delete a message. If it stays, a tap on it still shows the present state."""
        if old.message_id and old.message_id != self._posted[slot].message_id:
            with suppress(DeliveryError):
                if not POLICIES[slot.kind].keeps_earlier:
                    await self._delete(old)

    async def _delete(self, posted: Posted) -> None:
        priority = max(self._priority(), Priority.TABLE)  # Nobody is waiting for it.
        await self._sender.delete(posted, priority, self.tokens.get(TokenUse.MESSAGE))

    def _note_new(self, wanted: Wanted, channel_id: int, message_id: int) -> None:
        """Note a new message. An alert counts as its edition, so that it never notifies twice."""
        shown = ("", ALERT) if wanted.alert else (wanted.page.digest, wanted.gist)
        posted = Posted(channel_id, message_id, self._clock.now(), wanted.edition, *shown)
        self._posted.put(wanted.slot, posted)

    def _forget(self, slot: Slot) -> None:
        self._posted.put(slot, self._posted[slot]._replace(message_id=0, digest="", gist=""))
