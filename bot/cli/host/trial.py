"""Try in a real channel what the bot relies on Discord for, through the bot's own sender.

Like the other checks of `spelkast doctor`, each returns what it found or raises the fault.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

import click
import discord
from discord.abc import GuildChannel

from bot.cli.checks import Caution
from bot.cli.host.answers import Answers
from bot.clock import Clock
from bot.i18n import Text, language_of
from bot.settings import Settings
from bot.store.messages import Posted
from cogs.codebreaker.exercises import Deduce
from cogs.ui.pages.page import Button, Page, Row, button_id, message_link
from cogs.ui.transport.availability import Availability
from cogs.ui.transport.failures import DeliveryError, Failure, delivering
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.permissions import FOR_THREADS, missing, permission_names
from cogs.ui.transport.renderer import PictureRenderer
from cogs.ui.transport.sender import DiscordSender
from cogs.ui.transport.thread_allowance import LONGEST_WAIT

Check: TypeAlias = Callable[[str, Awaitable[str]], Awaitable[bool]]
"""Prints a subject's finding or fault, and returns whether it held."""

CAUSES = {
    Failure.TRANSIENT: "Discord is not available: try again in a few minutes.",
    Failure.CHANNEL_GONE: "Discord knows no such channel: is this a server's or a message's id?",
    Failure.NO_ACCESS: "The bot can't see this channel: invite it to the server and allow it View "
    "Channel. In a voice channel it also needs Connect, and in a private thread a mention.",
    Failure.NO_PERMISSION: "The bot lacks a permission for this.",
}


class ChannelTrial:
    """Post, edit and delete as a table does. It uses no gateway, so a running bot plays on."""

    def __init__(
        self, client: discord.Client, answers: Answers, settings: Settings, channel_id: int
    ) -> None:
        self._client = client
        self._answers = answers
        self._channel_id = channel_id
        renderer = PictureRenderer(asyncio.to_thread)
        availability = Availability(Clock(), report_outage=lambda _: None)
        self._sender = DiscordSender(
            client, renderer, KeptPictures(), availability, settings.requests_per_second
        )
        self._channel: discord.TextChannel | discord.Thread | discord.VoiceChannel
        self._text = Text()
        self._granted = discord.Permissions.none()
        self._nonce = secrets.token_hex(4)
        self._posted: list[Posted] = []
        self._is_unconfirmed = False
        """Whether a message may have arrived without its id being known."""
        self._picture_ids: list[str | None] = []
        self._thread_name: str | None = None
        self._threads: set[discord.Thread] = set()

    async def run(self, check: Check) -> bool:
        """Return whether all held. It cleans up also after a failure or Ctrl+C."""
        results = []

        async def step(subject: str, attempt: Callable[[], Awaitable[str]]) -> bool:
            results.append(await check(subject, self._with_answers(attempt)))
            return results[-1]

        try:
            await step("Channel", self._look_at_channel)
            if self._granted.view_channel and await step("Message", self._send_plain):
                await step("Nonce", self._repeat_nonce)
                if await step("Board", self._edit_into_board):
                    await step("Picture", self._keep_picture)
                await step("Thread", self._make_thread)
        finally:
            if self._posted or self._is_unconfirmed:
                await step("Clean-up", self._clean_up)
        return all(results)

    async def _with_answers(self, attempt: Callable[[], Awaitable[str]]) -> str:
        self._answers.take()
        try:
            finding = await attempt()
        except DeliveryError as error:
            fault = CAUSES.get(error.failure, "Discord refused this.")
        except click.ClickException as error:
            fault = error.message
        else:
            said = self._answers.take()
            return type(finding)(f"{finding} [{said}]") if said else finding
        raise click.ClickException(f"{fault} [{self._answers.take()}]")

    async def _look_at_channel(self) -> str:
        channel = await self._sender.fetch_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
            raise click.ClickException("Name a server's text channel, thread or forum post.")
        self._channel = channel
        # With no gateway, the roles and the parent of a thread have to be asked for.
        async with delivering():
            guild = await self._client.fetch_guild(channel.guild.id)
            me = await guild.fetch_member(self._client.user.id if self._client.user else 0)
            ruling = await guild.fetch_channel(getattr(channel, "parent_id", channel.id))
        assert isinstance(ruling, GuildChannel)
        self._text = Text(language_of(guild.preferred_locale.value))
        self._granted = GuildChannel.permissions_for(ruling, me)
        if me.is_timed_out():
            raise click.ClickException("The bot is timed out in this server: lift that.")
        if lacking := missing(self._granted, channel.type):
            raise click.ClickException(f"Allow the bot {permission_names(lacking, Text())} here.")
        return f"its type is {channel.type.name}, and the bot has its permissions there"

    async def _send_plain(self) -> str:
        await self._send(self._channel_id)
        return "a plain message is sent"

    async def _repeat_nonce(self) -> str:
        if await self._send(self._channel_id) != self._posted[0]:
            raise click.ClickException("A repeated message came twice, so a retry can double one.")
        return "a repeated message comes only once"

    async def _edit_into_board(self) -> str:
        self._picture_ids = await self._show_board("1")
        if not self._picture_ids or self._answers.body.get("content"):
            raise click.ClickException("Discord took the edit, but the message is no board.")
        if not all(self._picture_ids):
            return Caution("The message became a board, but Discord gave its picture no id.")
        return "the message is edited into a board"

    async def _keep_picture(self) -> str:
        ids = await self._show_board("2")
        if all(self._picture_ids) and not (ids and all(ids)):
            raise click.ClickException("Discord took the edit, but the board lost its picture.")
        if ids != self._picture_ids or not all(ids):
            return Caution("Discord keeps no picture through an edit, so the bot uploads it again.")
        return "an edit keeps the picture"

    async def _make_thread(self) -> str:
        channel, granted = self._channel, self._granted
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            return "not tried, as tables get no thread in such a channel"
        if lacking := [name for name, is_lacking in FOR_THREADS & ~granted if is_lacking]:
            return Caution(f"Tables get no threads without {permission_names(lacking, Text())}.")
        self._thread_name = self._text("trial-thread", number=self._nonce)
        try:
            thread = await self._sender.open_thread(channel, self._thread_name, 60, LONGEST_WAIT)
        except DeliveryError:
            return Caution(
                "Discord made no thread. When that happens, a table stays in its channel."
            )
        self._threads.add(thread)
        await self._send(thread.id)
        return "a thread is made, and takes a message"

    async def _send(self, channel_id: int) -> Posted:
        page = Page([self._text("trial-message")], is_plain=True)
        nonce = f"{self._nonce}-{channel_id % 10**12}"
        self._is_unconfirmed = not self._posted
        try:
            message_id = await self._sender.send(channel_id, page, Priority.TABLE, nonce, True)
        except DeliveryError as error:
            self._is_unconfirmed &= error.is_transient
            raise
        self._is_unconfirmed = False
        if (posted := Posted(channel_id, message_id)) not in self._posted:
            self._posted.append(posted)
        return posted

    async def _show_board(self, label: str) -> list[str | None]:
        """Edit the message into a board, and return the ids of the pictures that it then has."""
        board = Deduce().picture(Deduce.code, self._text)
        button = Button(label, button_id("trial"), disabled=True)
        page = Page([self._text("trial-message"), board, Row((button,))])
        await self._sender.edit(self._posted[0], page, Priority.TABLE)
        items = (at for part in self._answers.body["components"] for at in part.get("items", ()))
        return [item["media"].get("attachment_id") for item in items]

    async def _clean_up(self) -> str:
        left = []
        # Discord answers a repeat with the message that it has, if it has it.
        if self._is_unconfirmed and not await _gets_done(partial(self._send, self._channel_id)):
            left.append("a message, if it has arrived")
        for posted in self._posted:
            if not await self._delete(posted):
                left.append(message_link(self._channel.guild.id, *posted[:2]))
        if self._thread_name and not await _gets_done(self._find_threads) and not self._threads:
            left.append(f"the thread “{self._thread_name}”, if it was made")
        threads = [each.jump_url for each in self._threads if not await self._remove(each)]
        if left:
            raise click.ClickException(f"Delete by hand: {' and '.join(left + threads)}")
        if threads:
            cause = "Only Manage Threads, which the bot doesn't need, deletes a thread"
            return Caution(f"{cause}. Delete by hand: {' and '.join(threads)}")
        return "all that was made is deleted"

    async def _find_threads(self) -> None:
        """Ask, since a request that failed or was repeated may have made a thread too."""
        active = await self._channel.guild.active_threads()
        self._threads |= {each for each in active if each.name == self._thread_name}

    async def _remove(self, thread: discord.Thread) -> bool:
        """Delete a thread, or else archive it and return False."""
        # Discord's line "started a thread" has the thread's id.
        await self._delete(Posted(self._channel_id, thread.id))
        if self._granted.manage_threads and await _gets_done(thread.delete):
            return True
        await _gets_done(partial(thread.edit, archived=True))
        return False

    async def _delete(self, posted: Posted) -> bool:
        return await _gets_done(partial(self._sender.delete, posted, Priority.TABLE, None))


async def _gets_done(request: Callable[[], Awaitable[object]]) -> bool:
    """Make a request of the clean-up, twice if need be. What is gone already counts as done."""
    for _ in range(2):
        try:
            async with delivering():
                await request()
        except DeliveryError as error:
            if not error.is_transient:
                return error.failure in (Failure.MESSAGE_GONE, Failure.CHANNEL_GONE)
        else:
            return True
    return False
