"""Make every request to Discord that is not the answer to an interaction."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Literal

import discord

from bot.clock import MINUTE
from bot.store.messages import Posted
from bot.tasks import KeyedLocks
from cogs.ui.pages.page import Page
from cogs.ui.transport.availability import Availability
from cogs.ui.transport.failures import (
    REQUEST_SECONDS,
    DeliveryError,
    Failure,
    delivering,
)
from cogs.ui.transport.internals import release_global_rate_limit
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.limiter import Priority, PriorityLimiter
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.request_times import RequestTimes
from cogs.ui.transport.tokens import Token

CLOCK_MARGIN = 5 * MINUTE
"""The host's clock may be this far ahead of Discord's."""
MESSAGES_SEARCHED = 300
TOKEN_EDIT_SECONDS = 10
"""How long a token may take, sleeping through its rate limit, if the message's id would do too."""


class DiscordSender:
    """Draw and send, edit or delete messages, within the bot's rate limit and most urgent first.

    Each method can raise `DeliveryError`, except `delete_by_token`.
    """

    def __init__(
        self,
        client: discord.Client,
        renderer: PictureRenderer,
        kept: KeptPictures,
        availability: Availability,
        requests_per_second: int,
    ) -> None:
        self.availability = availability
        self.renderer = renderer
        self.times = RequestTimes()
        self._client = client
        self._kept = kept
        self._rate_limit = PriorityLimiter(requests_per_second, cooldown=1)
        self._channel_locks = KeyedLocks()

    async def fetch_channel(self, channel_id: int) -> object:
        async with self._request(Priority.ANSWER):
            return await self._client.fetch_channel(channel_id)

    async def fetch_member(self, guild: discord.Guild, user_id: int) -> discord.Member:
        async with self._request(Priority.ANSWER):
            return await guild.fetch_member(user_id)

    async def open_thread(
        self, channel: discord.TextChannel, name: str, minutes: Literal[60, 4320], seconds: float
    ) -> discord.Thread:
        """Make a public thread, which Discord archives after that many quiet minutes."""
        async with self._request(Priority.PANEL, seconds=seconds):
            return await channel.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=minutes
            )

    async def open_dm(self, user_id: int) -> int:
        async with self._request(Priority.PANEL):
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def send(
        self, channel_id: int, page: Page, priority: Priority, nonce: str, silent: bool
    ) -> int:
        """Send a message and return its id. Sending the same `nonce` again makes no second copy."""
        rendered = await self.renderer.draw(page)
        channel = self._client.get_partial_messageable(channel_id)
        async with self._channel_request(channel_id, priority):
            message = await channel.send(**rendered.to_send(silent), nonce=nonce)
        self._kept.note(message, rendered)
        return message.id

    async def surely_lacks(self, channel_id: int, button_id: str, since: float) -> bool:
        """Return whether a channel shows that the bot has posted no such button since then."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return False
        me, after = channel.guild.me, datetime.fromtimestamp(since - CLOCK_MARGIN, UTC)
        # Without the permission, Discord answers with no messages rather than with an error.
        if not channel.permissions_for(me).read_message_history:
            return False
        async with self._request(Priority.BACKGROUND, channel_id):
            seen = [each async for each in channel.history(limit=MESSAGES_SEARCHED, after=after)]
        rows = (row for each in seen if each.author == me for row in each.components)
        ids = (
            getattr(at, "custom_id", None) for row in rows for at in getattr(row, "children", ())
        )
        return len(seen) < MESSAGES_SEARCHED and button_id not in ids

    async def edit(
        self, posted: Posted, page: Page, priority: Priority, token: Token | None = None
    ) -> None:
        """Edit a message: by the token if that is this message's and works, or else by its id."""
        if token is not None and token.message_id == posted.message_id:
            try:
                await self.edit_by_token(token, page, TOKEN_EDIT_SECONDS)
            except DeliveryError as error:
                if error.failure in (Failure.MESSAGE_GONE, Failure.CHANNEL_GONE):
                    raise
                token.expire()
            else:
                return
        rendered = await self.renderer.draw(page, is_answer=priority is Priority.ANSWER)
        message = self._message(posted)
        async with self._channel_request(posted.channel_id, priority):
            await self._kept.edit(message.id, rendered, lambda each: message.edit(**each.to_edit()))

    async def delete(self, posted: Posted, priority: Priority, token: Token | None) -> None:
        """Delete a message: by the token if that is this message's and works, or else by its id."""
        if token is not None and token.message_id == posted.message_id:
            try:
                async with self._using(token):
                    await token.delete()
                return
            except DeliveryError as error:
                if error.failure is Failure.MESSAGE_GONE:
                    return
            finally:
                token.expire()
        async with self._channel_request(posted.channel_id, priority):
            await self._message(posted).delete()

    async def delete_by_token(self, token: Token) -> None:
        with suppress(DeliveryError):
            async with self._using(token):
                await token.delete()

    async def edit_by_token(
        self, token: Token, page: Page, seconds: float = REQUEST_SECONDS
    ) -> None:
        rendered = await self.renderer.draw(page)
        async with self._using(token, seconds):
            await self._kept.edit(
                token.message_id, rendered, lambda each: token.edit(**each.to_edit())
            )

    async def send_ephemeral(self, token: Token, page: Page) -> Token:
        """Send an ephemeral message in the token's channel, and return a token that edits it."""
        rendered = await self.renderer.draw(page)
        async with self._using(token):
            message = await token.interaction.followup.send(
                **rendered.to_send(), ephemeral=True, wait=True
            )
        self._kept.note(message, rendered)
        return Token(token.interaction, token.expires_at, message.id, is_original=False)

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)

    @asynccontextmanager
    async def _channel_request(self, channel_id: int, priority: Priority) -> AsyncIterator[None]:
        """Wait until this channel is free, so that its own limit can't hold up the whole bot."""
        if priority is Priority.BACKGROUND:
            async with self._request(priority, channel_id):
                yield
            return
        # Whatever holds a channel keeps others waiting, so it can't be left at the back.
        urgency = min(priority, Priority.TABLE)
        async with self._channel_locks[channel_id], self._request(urgency, channel_id):
            yield

    @asynccontextmanager
    async def _request(
        self, priority: Priority, channel_id: int = 0, seconds: float = REQUEST_SECONDS
    ) -> AsyncIterator[None]:
        with self.availability.watching(channel_id):
            async with self._rate_limit.turn(priority) as leave, delivering(seconds):
                if priority is Priority.BACKGROUND:
                    leave()
                try:
                    with self.times.timing():
                        yield
                except asyncio.CancelledError:
                    release_global_rate_limit(self._client)
                    raise

    @asynccontextmanager
    async def _using(self, token: Token, seconds: float = REQUEST_SECONDS) -> AsyncIterator[None]:
        try:
            with self.availability.watching(token.interaction.channel_id or 0):
                async with delivering(seconds):
                    with self.times.timing():
                        yield
        except DeliveryError as error:
            if not error.is_transient:
                token.expire()
            raise
