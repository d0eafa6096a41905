"""Puts a page in its place: by an edit where that works, and otherwise as a new message."""

from contextlib import suppress
from dataclasses import replace

from bot.store.errors import StoreError
from bot.store.messages import UNKNOWN, Kind, Place, Posted
from bot.store.records import Pace
from bot.tables.ports import Clock
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.match_messages import MatchMessages
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.sender import DiscordSender, Token

OLDEST_TO_EDIT = 55 * 60
"""Discord limits edits of a message over an hour old more than live play can bear."""
NEEDS_A_NEW_MESSAGE = (Failure.MESSAGE_GONE, Failure.NOT_EDITABLE)


class MessageWriter:
    """Each method raises `DeliveryError`. `shown` is what to remember the page by."""

    def __init__(self, sender: DiscordSender, clock: Clock) -> None:
        self._sender = sender
        self._clock = clock

    async def update(
        self,
        mirror: MatchMessages,
        table: Table,
        place: Place,
        page: Page,
        shown: str,
        priority: Priority,
    ) -> None:
        posted = mirror[place]
        is_live = table.match.setup.pace is Pace.LIVE and not table.is_over
        is_old = self._clock.now() - posted.posted_at >= OLDEST_TO_EDIT
        if not (is_live and is_old):
            # If the answer gets lost, there is no telling what the message shows.
            mirror[place] = posted._replace(shown=UNKNOWN)
            try:
                await self._sender.edit(posted, page, priority, self._token(mirror, place))
            except DeliveryError as error:
                # discord.py drops the code of a 429, so 30046 can only be told by the age.
                is_too_old = is_old and error.retry_after
                if not is_too_old and error.failure not in NEEDS_A_NEW_MESSAGE:
                    raise
            else:
                mirror[place] = posted._replace(shown=shown)
                return
        await self.post(mirror, place, posted.channel_id, replace(page, mentions=()), shown, True)

    async def post(
        self,
        mirror: MatchMessages,
        place: Place,
        channel_id: int,
        page: Page,
        shown: str,
        silent: bool,
    ) -> None:
        """The new message takes the place of the old one, if any."""
        old = mirror[place]
        priority = Priority.TABLE if place.kind in (Kind.TABLE, Kind.RESULT) else Priority.PANEL
        nonce = digest((mirror.match_id, place, old.message_id, old.calls, shown))
        message_id = await self._sender.send(channel_id, page, priority, nonce, silent)
        await self.adopt(mirror, place, channel_id, message_id, shown)

    async def adopt(
        self, mirror: MatchMessages, place: Place, channel_id: int, message_id: int, shown: str
    ) -> None:
        old, token = mirror[place], self._token(mirror, place)
        mirror[place] = Posted(channel_id, message_id, self._clock.now(), shown, old.calls)
        # The message is there, so this is no reason for a refusal. The follower saves it later.
        with suppress(StoreError):
            await mirror.save()
        if old.message_id not in (0, message_id):
            await self._sender.delete(old, token)
        if token is not None and token.message_id == old.message_id:
            token.expires_at = 0

    async def answer(
        self, mirror: MatchMessages, place: Place, reply: Reply, page: Page, shown: str
    ) -> None:
        """Updates the message that was tapped, which may be a copy that was left behind."""
        assert reply.clicked is not None
        posted = mirror[place]
        if not posted.message_id:
            sent_at = reply.clicked.created_at.timestamp()
            posted = Posted(reply.channel_id, reply.clicked.id, sent_at, calls=posted.calls)
        if posted.message_id != reply.clicked.id:
            await reply.update(page)
            return
        mirror[place] = posted._replace(shown=UNKNOWN)
        await reply.update(page)
        mirror[place] = posted._replace(shown=shown)
        token = self._sender.token_of(reply.interaction, posted.message_id)
        mirror.lanes[place.user_id].token = token

    async def remove(self, mirror: MatchMessages, place: Place) -> None:
        await self._sender.delete(mirror[place])
        mirror[place] = Posted()

    def _token(self, mirror: MatchMessages, place: Place) -> Token | None:
        return self._sender.live(mirror.lanes[place.user_id].token)
