"""Tell a server that has just added the bot how to begin."""

import asyncio
import logging

import discord

from bot.clock import DAY
from bot.i18n import Text, language_of
from bot.store.privacy import guilds
from cogs.help.cog import learn_buttons
from cogs.services import Services
from cogs.ui.pages.page import Page, digest, lines, rows, small
from cogs.ui.pages.presenter import Presenters
from cogs.ui.transport.failures import DeliveryError
from cogs.ui.transport.limiter import Priority

NEW_FOR = DAY
"""Discord announces no join that came while the bot was down, so its date has to tell."""

log = logging.getLogger(__name__)


class Greeter:
    """Give each server one try at a greeting, since none is better than two."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._app = services.app
        self._claiming = asyncio.Lock()

    async def greet_if_new(self, guild: discord.Guild) -> None:
        joined_at = guild.me and guild.me.joined_at
        if joined_at and self._app.clock.now() - joined_at.timestamp() < NEW_FOR:
            await self.greet(guild)

    async def greet(self, guild: discord.Guild) -> None:
        if (channel := guild.system_channel) is None or not await self._claim(guild.id):
            return
        if not channel.permissions_for(guild.me).send_messages:
            return
        chosen = (await self._app.preferences.guild(guild.id)).language
        text = Text(chosen or language_of(guild.preferred_locale.value))
        page, nonce = _page(self._services.presenters, text), digest(("greeting", guild.id))
        try:
            sender = self._services.sync.tools.sender
            await sender.send(channel.id, page, Priority.BACKGROUND, nonce, silent=True)
        except DeliveryError as error:
            log.info("Server %d gets no greeting: %s", guild.id, error)

    async def _claim(self, guild_id: int) -> bool:
        """Store that a server has had its try, unless it had one before or plays already."""
        async with self._claiming:
            if (await self._app.preferences.guild(guild_id)).was_greeted:
                return False
            if await guilds.has_matches(self._app.database.reader, guild_id):
                return False
            await self._app.preferences.change_guild(guild_id, was_greeted=True)
            return True


def _page(presenters: Presenters, text: Text) -> Page:
    games = text.listing(text(f"game-{game}") for game in presenters)
    return Page(
        [
            lines("### " + text("help-title"), text("greeting", games=games)),
            small(text("greeting-admins")),
            text("help-first"),
            *rows(learn_buttons(presenters, text)),
        ]
    )
