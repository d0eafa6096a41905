"""Make the requests that answer one interaction, within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import discord

from cogs.ui.transport.components import RenderedPage
from cogs.ui.transport.failures import DeliveryError, Failure, delivering, failure_of
from cogs.ui.transport.first_answer import first_answer
from cogs.ui.transport.kept_pictures import KeptPictures

DEFERRALS = (
    discord.InteractionResponseType.deferred_channel_message,
    discord.InteractionResponseType.deferred_message_update,
)

Confirmation: TypeAlias = discord.InteractionCallbackResponse[Any] | None
Respond: TypeAlias = Callable[[], Awaitable[Confirmation]]


class Sent(NamedTuple):
    message_id: int
    is_original: bool
    """Whether the interaction's token can edit it as its original response."""


class InteractionAnswer:
    """Send or rewrite a message through an interaction, whether or not it had to be deferred.

    An answer that is not confirmed at `defer_at`, by the event loop's clock, is deferred and then
    given as an edit or a follow-up. An upload is abandoned then, to clear the way for the deferral.
    """

    def __init__(
        self, interaction: discord.Interaction[Any], kept: KeptPictures, defer_at: float
    ) -> None:
        self._interaction = interaction
        self._defer_at = defer_at
        self._kept = kept
        self._lock = asyncio.Lock()
        self._is_answered = False
        self._is_deferred = False
        self.is_thinking = False
        """Whether a deferred command's private placeholder has yet to be filled in."""

    async def defer(self) -> None:
        """Stop Discord's three seconds, unless an answer has been given. It raises no refusal."""
        async with self._lock:
            with suppress(DeliveryError):
                async with delivering():
                    await self._defer()

    async def send(self, rendered: RenderedPage, ephemeral: bool, placeholder: str) -> Sent:
        """Answer with a new message. A "thinking" one that can't become it gets `placeholder`."""
        respond = self._interaction.response.send_message
        async with self._lock, delivering():
            message = await self._first(
                rendered, lambda: respond(**rendered.to_send(), ephemeral=ephemeral)
            )
            if message is None and self.is_thinking and ephemeral:
                message = await self._fill_in(rendered)
            if message is not None:
                self._kept.note(message, rendered)
                return Sent(message.id, is_original=True)
            if self.is_thinking:
                # A first follow-up would only fill in the private "thinking" message.
                await self._interaction.edit_original_response(content=placeholder)
            return await self._follow_up(rendered, ephemeral)

    async def rewrite(self, rendered: RenderedPage) -> Sent:
        """Answer by rewriting the message that was tapped, and return the one that now shows it.

        If Discord takes no picture after a deferral, an ephemeral message is replaced by another.
        """
        tapped = self._interaction.message
        assert tapped is not None
        async with self._lock, delivering():
            try:
                await self._kept.edit(tapped.id, rendered, self._edit_tapped)
            except discord.HTTPException as error:
                is_replaceable = self._is_deferred and tapped.flags.ephemeral
                if not is_replaceable or failure_of(error) is not Failure.OTHER:
                    raise
                sent = await self._follow_up(rendered, ephemeral=True)
                with suppress(discord.HTTPException):
                    await self._interaction.delete_original_response()
                return sent
            return Sent(tapped.id, is_original=True)

    async def revise(self, sent: Sent, rendered: RenderedPage) -> None:
        """Rewrite a message that this interaction has sent."""

        async def edit(page: RenderedPage) -> discord.Message:
            if sent.is_original:
                return await self._interaction.edit_original_response(**page.to_edit())
            return await self._interaction.followup.edit_message(sent.message_id, **page.to_edit())

        async with self._lock, delivering():
            await self._kept.edit(sent.message_id, rendered, edit)

    async def _edit_tapped(self, rendered: RenderedPage) -> discord.Message:
        respond = self._interaction.response.edit_message
        message = await self._first(rendered, lambda: respond(**rendered.to_edit()))
        return message or await self._interaction.edit_original_response(**rendered.to_edit())

    async def _first(self, rendered: RenderedPage, respond: Respond) -> discord.Message | None:
        """Give the first answer and return its message, or `None` if it is too late for that."""
        if self._is_answered or asyncio.get_running_loop().time() >= self._defer_at:
            return await self._defer()

        async def respond_in_time() -> Confirmation:
            async with asyncio.timeout_at(self._defer_at if rendered.has_uploads else None):
                return await respond()

        return await self._answer_or_defer(respond_in_time)

    async def _defer(self) -> discord.Message | None:
        """Defer the answer. If an earlier try got there after all, return its new message."""
        return None if self._is_answered else await self._answer_or_defer(self._request_deferral)

    async def _request_deferral(self) -> Confirmation:
        return await self._interaction.response.defer(ephemeral=True)

    async def _answer_or_defer(self, respond: Respond) -> discord.Message | None:
        response = await first_answer(respond, self._request_deferral, self._defer_at)
        if response is None:
            return await self._look_for_earlier_answer()
        self._is_answered = True
        if response.type in DEFERRALS:
            self._is_deferred, self.is_thinking = True, self._interaction.message is None
            return None
        if isinstance(response.resource, discord.Message):
            return response.resource
        return await self._interaction.original_response()

    async def _look_for_earlier_answer(self) -> discord.Message | None:
        """Return the new message of a try whose confirmation was lost, if that made any."""
        self._is_answered = self._is_deferred = True
        tapped = self._interaction.message
        try:
            message = await self._interaction.original_response()
        except discord.NotFound:
            return None
        self.is_thinking = message.flags.loading
        return None if self.is_thinking or (tapped and tapped.id == message.id) else message

    async def _fill_in(self, rendered: RenderedPage) -> discord.Message | None:
        """Edit the "thinking" message, or return `None` if Discord won't put pictures in it."""
        try:
            message = await self._interaction.edit_original_response(**rendered.to_edit())
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.OTHER:
                raise
            return None
        self.is_thinking = False
        return message

    async def _follow_up(self, rendered: RenderedPage, ephemeral: bool) -> Sent:
        message = await self._interaction.followup.send(
            **rendered.to_send(), ephemeral=ephemeral, wait=True
        )
        self.is_thinking = False
        self._kept.note(message, rendered)
        return Sent(message.id, is_original=False)
