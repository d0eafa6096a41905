"""Answer one interaction, whether or not it had to be deferred first."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from bot.engine.errors import IllegalError
from bot.i18n import Text, language_of
from bot.store.preferences import UserPreferences
from bot.store.records import Person
from cogs.ui.interactions.audience import Audience, audience_of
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
    """A reply is a handler's hold on one interaction: who sent it from where, and how to answer.

    The methods that answer raise `DeliveryError` if Discord doesn't take the answer.
    """

    def __init__(self, interaction: discord.Interaction[Any], renderer: PictureRenderer) -> None:
        self.interaction = interaction
        self.text = Text(language_of(interaction.locale.value))
        """The messages in the user's own language."""
        self.match_id: int | None = None
        """The match to name in the log, should something go wrong."""
        self.tapped_message = interaction.message
        self._renderer = renderer
        self._lock = asyncio.Lock()
        self._is_thinking = False
        self._dm_channel_id: int | None = None

    def use_preferences(self, user: UserPreferences) -> None:
        """Take the user's chosen language, and the DM channel that is known to be theirs."""
        self.text, self._dm_channel_id = user.text, user.dm_channel_id

    @property
    def person(self) -> Person:
        """The user. In a DM their name is empty, as it isn't the one they have on the server."""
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
    def audience(self) -> Audience:
        """Who can read the message that was tapped."""
        return audience_of(self.interaction, self._dm_channel_id)

    @property
    def is_on_ephemeral_message(self) -> bool:
        return self.tapped_message is not None and self.tapped_message.flags.ephemeral

    @property
    def values(self) -> list[str]:
        """What was picked from a menu."""
        data: Any = self.interaction.data or {}
        return list(data.get("values", ()))

    async def private(self, content: Page | str) -> Sent:
        """Answer with a new message that only the user sees."""
        return await self._send(await self._rendered(content), ephemeral=True)

    async def public(self, content: Page | str) -> Sent:
        return await self._send(await self._rendered(content), ephemeral=False)

    async def update(self, content: Page | str) -> None:
        """Answer by rewriting the message that was tapped."""
        rendered = await self._rendered(content)
        async with self._lock, delivering():
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**rendered.to_edit())
            else:
                await _twice(lambda: self.interaction.response.edit_message(**rendered.to_edit()))

    async def update_or_private(self, content: Page | str) -> None:
        """Rewrite the ephemeral message that was tapped, or else answer with a new one."""
        if self.is_on_ephemeral_message:
            await self.update(content)
        else:
            await self.private(content)

    async def acknowledge(self) -> None:
        """Defer the answer, which stops Discord's three seconds, unless one has been given."""
        async with self._lock:
            if self.interaction.response.is_done():
                return
            with suppress(DeliveryError):
                async with delivering():
                    await _twice(lambda: self.interaction.response.defer(ephemeral=True))
                self._is_thinking = self.tapped_message is None

    async def close(self) -> None:
        """Make sure that the interaction is answered, and that no command stays "thinking"."""
        await self.acknowledge()
        if self._is_thinking:
            with suppress(DeliveryError):
                await self.private(self.text("answer-lost"))

    async def _rendered(self, content: Page | str) -> RenderedPage:
        page = Page([content]) if isinstance(content, str) else content
        return await self._renderer.draw(page, Priority.ANSWER)

    async def _send(self, rendered: RenderedPage, ephemeral: bool) -> Sent:
        interaction = self.interaction
        async with self._lock, delivering():
            if not interaction.response.is_done():
                send = interaction.response.send_message
                answer = await _twice(lambda: send(**rendered.to_send(), ephemeral=ephemeral))
                return Sent(answer.message_id or 0, is_original=True)
            if self._is_thinking and ephemeral:
                message = await interaction.edit_original_response(**rendered.to_edit())
                self._is_thinking = False
                return Sent(message.id, is_original=True)
            if self._is_thinking:
                # A first follow-up would only fill in the private "thinking" message.
                await interaction.edit_original_response(content=self.text("done"))
                self._is_thinking = False
            followup = await interaction.followup.send(
                **rendered.to_send(), ephemeral=ephemeral, wait=True
            )
            return Sent(followup.id, is_original=False)


async def _twice(answer: Callable[[], Awaitable[T]]) -> T:
    """Try a first answer again if its connection is cut. Discord takes only one, so it is safe."""
    try:
        return await answer()
    except aiohttp.ClientConnectionError:
        return await answer()
