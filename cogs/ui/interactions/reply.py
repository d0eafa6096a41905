"""The answer to one interaction, whether or not it had to be deferred first."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from bot.engine.errors import IllegalError
from bot.i18n import Text, language_of
from bot.store.records import Person
from cogs.ui.pages.page import Page
from cogs.ui.transport.components import RenderedPage
from cogs.ui.transport.failures import DeliveryError, delivering
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.renderer import PictureRenderer

T = TypeVar("T")


class Sent(NamedTuple):
    message_id: int
    is_original: bool
    """Whether the interaction's token can edit it as its original response."""


class Reply:
    """`private`, `public` and `update` raise `DeliveryError` if Discord doesn't take them."""

    def __init__(self, interaction: discord.Interaction[Any], renderer: PictureRenderer) -> None:
        self.interaction = interaction
        self.text = Text(language_of(interaction.locale.value))
        """In the user's own language."""
        self.match_id: int | None = None
        """For the log, should something go wrong."""
        self.clicked = interaction.message
        self._renderer = renderer
        self._lock = asyncio.Lock()
        self._is_thinking = False

    @property
    def person(self) -> Person:
        """A DM doesn't tell the name that they go by on the server, so there it is empty."""
        user = self.interaction.user
        return Person(user.id, user.display_name if self.interaction.guild_id else "")

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise IllegalError("server-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def is_on_public_message(self) -> bool:
        in_server = self.interaction.guild_id is not None
        return in_server and self.clicked is not None and not self.clicked.flags.ephemeral

    @property
    def values(self) -> list[str]:
        """What was picked from a menu."""
        data: Any = self.interaction.data or {}
        return list(data.get("values", ()))

    async def private(self, content: Page | str) -> Sent:
        """A new message that only the user sees."""
        return await self._send(await self._drawn(content), ephemeral=True)

    async def public(self, content: Page | str) -> Sent:
        return await self._send(await self._drawn(content), ephemeral=False)

    async def update(self, content: Page | str) -> None:
        """Replaces the message that was clicked."""
        drawn = await self._drawn(content)
        async with self._lock, delivering():
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**drawn.to_edit())
            else:
                await _twice(lambda: self.interaction.response.edit_message(**drawn.to_edit()))

    async def conclude(self, content: Page | str) -> None:
        """Replaces the private message that was clicked, or else answers privately."""
        if self.clicked is not None and self.clicked.flags.ephemeral:
            await self.update(content)
        else:
            await self.private(content)

    async def acknowledge(self) -> None:
        """Stops Discord's three seconds, if nothing has yet."""
        async with self._lock:
            if self.interaction.response.is_done():
                return
            with suppress(DeliveryError):
                async with delivering():
                    await _twice(lambda: self.interaction.response.defer(ephemeral=True))
                self._is_thinking = self.clicked is None

    async def close(self) -> None:
        """Leaves no interaction unanswered, and no command "thinking" for good."""
        await self.acknowledge()
        if self._is_thinking:
            with suppress(DeliveryError):
                await self.private(self.text("answer-lost"))

    async def _drawn(self, content: Page | str) -> RenderedPage:
        page = Page([content]) if isinstance(content, str) else content
        return await self._renderer.draw(page, Priority.ANSWER)

    async def _send(self, drawn: RenderedPage, ephemeral: bool) -> Sent:
        interaction = self.interaction
        async with self._lock, delivering():
            if not interaction.response.is_done():
                send = interaction.response.send_message
                answer = await _twice(lambda: send(**drawn.to_send(), ephemeral=ephemeral))
                return Sent(answer.message_id or 0, is_original=True)
            if self._is_thinking and ephemeral:
                message = await interaction.edit_original_response(**drawn.to_edit())
                self._is_thinking = False
                return Sent(message.id, is_original=True)
            if self._is_thinking:
                # A first follow-up would only fill in the private "thinking" message.
                await interaction.edit_original_response(content=self.text("done"))
                self._is_thinking = False
            followup = await interaction.followup.send(
                **drawn.to_send(), ephemeral=ephemeral, wait=True
            )
            return Sent(followup.id, is_original=False)


async def _twice(answer: Callable[[], Awaitable[T]]) -> T:
    """discord.py gives up on a cut connection. A retry is safe: Discord takes one first answer."""
    try:
        return await answer()
    except aiohttp.ClientConnectionError:
        return await answer()
