"""Make every request to Discord that is not the answer to an interaction."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Literal

import discord

from bot.store.messages import Posted
from bot.tasks import KeyedLocks
from cogs.ui.pages.page import Page
from cogs.ui.transport.availability import Availability
from cogs.ui.transport.backlog import Backlog, RequestTimes
from cogs.ui.transport.failures import (
    REQUEST_SECONDS,
    DeliveryError,
    Failure,
    delivering,
    unless_refused,
)
from cogs.ui.transport.internals import release_global_rate_limit
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.limiter import Priority, PriorityLimiter
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.tokens import Token

BUSY_FROM_ANSWERS = 3
TOKEN_EDIT_SECONDS = 10
"""How long a token may take, sleeping through its rate limit, if the message's id would do too."""


class DiscordSender:
    """Draw and send, edit or delete messages, within the bot's rate limit and most urgent first.

    Each method can raise `DeliveryError`, except `delete` and `delete_by_token`.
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
        self.requests_per_second = requests_per_second
        self._times = RequestTimes()
        self.taps = Backlog(self._times, places=12, per_second=60)
        """Taps on a table or a panel wait here. Those that wait long are deferred meanwhile."""
        self.updates = Backlog(
            self._times,
            places=8,
            per_second=40,
            yields_to=self.taps,
            on_wait=self._note_wait,
        )
        """All other writes of a match's messages wait here. A move can need seven places."""
        self._client = client
        self._renderer = renderer
        self._kept = kept
        self._limiter = PriorityLimiter(requests_per_second, cooldown=1)
        self._channel_locks = KeyedLocks()
        self._answers_under_way = 0

    @property
    def is_busy(self) -> bool:
        """Whether so much is waiting that edits which are only nice to have should be skipped."""
        is_behind = self._renderer.is_behind or self.updates.is_waiting
        return is_behind or self._answers_under_way >= BUSY_FROM_ANSWERS

    @contextmanager
    def counting_answer(self) -> Iterator[None]:
        """Count the block as an answer that is under way, for `is_busy`."""
        self._answers_under_way += 1
        try:
            yield
        finally:
            self._answers_under_way -= 1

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
        rendered = await self._renderer.draw(page, priority)
        channel = self._client.get_partial_messageable(channel_id)
        async with self._channel_request(channel_id, priority):
            message = await channel.send(**rendered.to_send(), nonce=nonce, silent=silent)
        self._kept.note(message, rendered)
        return message.id

    async def send_in_background(self, channel_id: int, page: Page, nonce: str) -> None:
        """Send a message that no match may have to wait for."""
        rendered = await self._renderer.draw(page, Priority.TIDYING)
        channel = self._client.get_partial_messageable(channel_id)
        async with self.in_background(channel_id):
            await channel.send(**rendered.to_send(), nonce=nonce)

    @asynccontextmanager
    async def in_background(self, channel_id: int) -> AsyncIterator[None]:
        """Count the block as a request, last in line. If it hangs, it holds no place or channel."""
        with self.availability.watching(channel_id):
            async with delivering():
                leave = await self._limiter.take_place(Priority.TIDYING)
                leave()
                try:
                    yield
                except asyncio.CancelledError:
                    release_global_rate_limit(self._client)
                    raise

    async def edit(
        self, posted: Posted, page: Page, priority: Priority, token: Token | None = None
    ) -> None:
        """Edit a message: by the token if that is this message's and works, or else by its id."""
        if token is not None and token.message_id == posted.message_id:
            try:
                await self.edit_by_token(token, page, priority, TOKEN_EDIT_SECONDS)
            except DeliveryError as error:
                if error.failure in (Failure.MESSAGE_GONE, Failure.CHANNEL_GONE):
                    raise
                token.expire()
            else:
                return
        rendered, message = await self._renderer.draw(page, priority), self._message(posted)
        async with self._channel_request(posted.channel_id, priority):
            await self._kept.edit(message.id, rendered, lambda each: message.edit(**each.to_edit()))

    async def delete(self, posted: Posted, token: Token | None = None) -> None:
        """Try to delete a message. If it stays, a tap on it still shows the present state."""
        if token is not None and token.message_id == posted.message_id:
            await self.delete_by_token(token)
            return
        with suppress(DeliveryError):
            async with self._channel_request(posted.channel_id, Priority.TIDYING):
                await self._message(posted).delete()

    async def delete_for_certain(self, posted: Posted, token: Token | None) -> None:
        """Delete a message, and raise a failure that is worth a retry."""
        if token is not None and token.message_id == posted.message_id:
            with suppress(DeliveryError):
                async with self._using(token):
                    await token.delete()
                return
        with unless_refused():
            async with self._channel_request(posted.channel_id, Priority.TABLE):
                await self._message(posted).delete()

    async def delete_by_token(self, token: Token) -> None:
        with suppress(DeliveryError):
            async with self._using(token):
                await token.delete()

    async def edit_by_token(
        self, token: Token, page: Page, priority: Priority, seconds: float = REQUEST_SECONDS
    ) -> None:
        rendered = await self._renderer.draw(page, priority)
        async with self._using(token, seconds):
            await self._kept.edit(
                token.message_id, rendered, lambda each: token.edit(**each.to_edit())
            )

    async def send_ephemeral(self, token: Token, page: Page) -> Token:
        """Send an ephemeral message in the token's channel, and return a token that edits it."""
        rendered = await self._renderer.draw(page, Priority.PANEL)
        async with self._using(token):
            message = await token.interaction.followup.send(
                **rendered.to_send(), ephemeral=True, wait=True
            )
        self._kept.note(message, rendered)
        return Token(token.interaction, token.expires_at, message.id, is_original=False)

    def _note_wait(self, seconds: float) -> None:
        self._renderer.size.note_wait(seconds, self._times.slow)

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)

    @asynccontextmanager
    async def _channel_request(self, channel_id: int, priority: Priority) -> AsyncIterator[None]:
        """Wait until this channel is free, so that its own limit can't hold up the whole bot."""
        async with self._channel_locks[channel_id], self._request(priority, channel_id):
            yield

    @asynccontextmanager
    async def _request(
        self, priority: Priority, channel_id: int = 0, seconds: float = REQUEST_SECONDS
    ) -> AsyncIterator[None]:
        with self.availability.watching(channel_id):
            async with self._limiter.enter(priority), delivering(seconds):
                began = time.monotonic()
                try:
                    yield
                except asyncio.CancelledError:
                    release_global_rate_limit(self._client)
                    raise
                self._times.note(time.monotonic() - began)

    @asynccontextmanager
    async def _using(self, token: Token, seconds: float = REQUEST_SECONDS) -> AsyncIterator[None]:
        try:
            with self.availability.watching(token.interaction.channel_id or 0):
                async with delivering(seconds):
                    began = time.monotonic()
                    yield
                    self._times.note(time.monotonic() - began)
        except DeliveryError as error:
            if not error.is_transient:
                token.expire()
            raise
