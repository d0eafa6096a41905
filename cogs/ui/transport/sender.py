"""Every request that is not the answer to an interaction."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.store.messages import Posted
from bot.tables.ports import Clock
from cogs.ui.pages.page import Page
from cogs.ui.transport.failures import DeliveryError, Failure, delivering
from cogs.ui.transport.internals import release_global_rate_limit
from cogs.ui.transport.limiter import Priority, PriorityLimiter
from cogs.ui.transport.permissions import missing
from cogs.ui.transport.renderer import PictureRenderer

TOKEN_SECONDS = 14 * 60
"""A minute short of Discord's fifteen."""
BUSY_FROM_TAPS = 3


@dataclass(slots=True)
class Token:
    """An interaction's right to send and edit, which no rate limit of the bot's applies to."""

    interaction: discord.Interaction[Any]
    expires_at: float
    message_id: int = 0
    is_original: bool = True

    async def edit(self, **content: Any) -> None:
        if self.is_original:
            await self.interaction.edit_original_response(**content)
        else:
            await self.interaction.followup.edit_message(self.message_id, **content)

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)


class DiscordSender:
    """Each method raises `DeliveryError`, except those that delete."""

    def __init__(
        self,
        client: discord.Client,
        renderer: PictureRenderer,
        clock: Clock,
        requests_per_second: int,
    ) -> None:
        self.taps = 0
        """How many are being answered, at all tables together."""
        self._client = client
        self._renderer = renderer
        self._clock = clock
        self._limiter = PriorityLimiter(requests_per_second, cooldown=1)
        self._channels: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def is_behind(self) -> bool:
        return self._renderer.is_behind or self.taps >= BUSY_FROM_TAPS

    def token_of(
        self, interaction: discord.Interaction[Any], message_id: int = 0, is_original: bool = True
    ) -> Token:
        expires_at = self._clock.now() + TOKEN_SECONDS
        return Token(interaction, expires_at, message_id, is_original)

    def live(self, token: Token | None) -> Token | None:
        return token if token is not None and self._clock.now() < token.expires_at else None

    def missing_permissions(self, channel_id: int) -> list[str]:
        """As far as the gateway has told."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return []
        return missing(channel.permissions_for(channel.guild.me), channel)

    async def open_dm(self, user_id: int) -> int:
        async with self._request(Priority.PANEL):
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def send(
        self, channel_id: int, page: Page, priority: Priority, nonce: str, silent: bool
    ) -> int:
        """Sent again with the same `nonce`, after an answer was lost, it makes no second copy."""
        drawn = await self._renderer.draw(page, priority)
        channel = self._client.get_partial_messageable(channel_id)
        async with self._turn(channel_id, priority):
            return (await channel.send(**drawn.to_send(), nonce=nonce, silent=silent)).id

    async def edit(
        self, posted: Posted, page: Page, priority: Priority, token: Token | None = None
    ) -> None:
        if token is not None and token.message_id == posted.message_id:
            try:
                await self.edit_by_token(token, page, priority)
            except DeliveryError as error:
                if error.failure is not Failure.TOKEN_EXPIRED:
                    raise
            else:
                return
        drawn = await self._renderer.draw(page, priority)
        async with self._turn(posted.channel_id, priority):
            await self._message(posted).edit(**drawn.to_edit())

    async def delete(self, posted: Posted, token: Token | None = None) -> None:
        """A message that stays behind does no harm: its buttons show the present state."""
        if token is not None and token.message_id == posted.message_id:
            await self.delete_by_token(token)
            return
        with suppress(DeliveryError):
            async with self._turn(posted.channel_id, Priority.TIDYING):
                await self._message(posted).delete()

    async def delete_by_token(self, token: Token) -> None:
        with suppress(DeliveryError):
            async with _using(token):
                await token.delete()

    async def edit_by_token(self, token: Token, page: Page, priority: Priority) -> None:
        drawn = await self._renderer.draw(page, priority)
        async with _using(token):
            await token.edit(**drawn.to_edit())

    async def send_ephemeral(self, token: Token, page: Page) -> Token:
        """A private message in the token's channel. Returns the token that edits it."""
        drawn = await self._renderer.draw(page, Priority.PANEL)
        async with _using(token):
            message = await token.interaction.followup.send(
                **drawn.to_send(), ephemeral=True, wait=True
            )
        return Token(token.interaction, token.expires_at, message.id, is_original=False)

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel_id)
        return channel.get_partial_message(posted.message_id)

    @asynccontextmanager
    async def _turn(self, channel_id: int, priority: Priority) -> AsyncIterator[None]:
        """One at a time in a channel, so that its own limit can't hold up the whole bot."""
        channel = self._channels.setdefault(channel_id, asyncio.Lock())
        async with channel, self._request(priority):
            yield

    @asynccontextmanager
    async def _request(self, priority: Priority) -> AsyncIterator[None]:
        async with self._limiter.enter(priority), delivering():
            try:
                yield
            except asyncio.CancelledError:
                release_global_rate_limit(self._client)
                raise


@asynccontextmanager
async def _using(token: Token) -> AsyncIterator[None]:
    try:
        async with delivering():
            yield
    except DeliveryError as error:
        if error.failure is not Failure.TRANSIENT:
            token.expires_at = 0
        raise
