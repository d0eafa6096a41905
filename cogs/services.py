"""Define what every cog is handed, and the class that they all extend."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.app import Application
from bot.i18n import Text
from bot.settings import Settings
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import Handler, Router
from cogs.ui.pages.presenter import Presenters
from cogs.ui.pages.rule_menus import RuleMenus
from cogs.ui.sync.message_sync import MessageSync
from cogs.ui.sync.responder import MatchResponder
from cogs.ui.transport.access import Access

H = TypeVar("H", bound=Handler)

_VERB = "__verb__"


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    app: Application
    presenters: Presenters
    responder: MatchResponder
    router: Router
    access: Access
    sync: MessageSync
    rule_menus: Mapping[str, RuleMenus]


def on_tap(verb: str, slow: bool = False) -> Callable[[H], H]:
    """Make a cog's method serve the buttons and menus made with `button_id(verb, ...)`.

    Mark it as `slow` if it keeps a worker or a thread busy, and makes no move.
    """

    def mark(handler: H) -> H:
        setattr(handler, _VERB, (verb, slow))
        return handler

    return mark


class Cog(commands.Cog):
    """A cog is one feature's slash commands, and the methods marked with `on_tap`."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.app = services.app
        self.tables = services.app.tables
        self.responder = services.responder
        for name, method in inspect.getmembers(type(self), lambda each: hasattr(each, _VERB)):
            verb, is_slow = getattr(method, _VERB)
            services.router.on(verb, getattr(self, name), is_slow)

    def answering(
        self, interaction: discord.Interaction[Any]
    ) -> AbstractAsyncContextManager[Reply]:
        """Wrap the body of a slash command, so that it is answered whatever happens."""
        return self.services.router.answering(interaction)

    async def public_text(self, guild_id: int) -> Text:
        """Return the messages in a server's language, for what all its members will read."""
        return (await self.app.preferences.guild(guild_id)).text
