"""Define what every cog is handed, and the class that they all extend."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Application
from bot.i18n import Text
from bot.settings import Settings
from cogs.ui.interactions.options import about_option, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import Handler, Router
from cogs.ui.pages.presenter import Presenters
from cogs.ui.pages.rule_menus import RuleMenus
from cogs.ui.sync.message_sync import MessageSync
from cogs.ui.sync.responder import MatchResponder
from cogs.ui.transport.access import Access

Command: TypeAlias = app_commands.Command[Any, ..., None]
H = TypeVar("H", bound=Handler)

_VERBS = "__verbs__"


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


def on_tap(*verbs: str, slow: bool = False) -> Callable[[H], H]:
    """Make a cog's method serve the buttons and menus made with `button_id(verb, ...)`.

    Mark it as `slow` if it keeps a worker or a thread busy, and makes no move.
    """

    def mark(handler: H) -> H:
        setattr(handler, _VERBS, (verbs, slow))
        return handler

    return mark


def slash(
    group: app_commands.Group | None = None, name: str = "", in_dms: bool = True
) -> Callable[[Handler], Command]:
    """Make a cog's method a slash command, which gets a `Reply` and is answered whatever happens.

    It is described by the message `about-<group>-<name>`, and its options by `about_option`.
    A command in a group can be used wherever the group can.
    """

    def make(handler: Handler) -> Command:
        @wraps(handler)
        async def callback(cog: Any, interaction: discord.Interaction, **options: Any) -> None:
            async with cog.services.router.answering(interaction) as reply:
                await handler(cog, reply, **options)

        own = name or handler.__name__
        path = [group.name, own] if group else [own]
        register: Any = group.command if group else app_commands.command
        description = say("-".join(["about", *path]))
        command: Command = register(name=own, description=description)(callback)
        about = {each.name: about_option(each.name, *reversed(path)) for each in command.parameters}
        app_commands.describe(**about)(command)
        return command if group else app_commands.allowed_contexts(True, in_dms)(command)

    return make


class Cog(commands.Cog):
    """Serve one feature, by methods that are marked with `slash` or `on_tap`."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.app = services.app
        self.community = services.app.community
        self.tables = services.app.tables
        self.responder = services.responder
        for name, method in inspect.getmembers(type(self), lambda each: hasattr(each, _VERBS)):
            verbs, is_slow = getattr(method, _VERBS)
            for verb in verbs:
                services.router.on(verb, getattr(self, name), self.find, is_slow)

    async def find(self, reply: Reply, number: int, /) -> Any:
        """Return what a tap is about, or refuse. Here it is a table that the user may see."""
        return await self.responder.visible(reply, number)

    async def public_text(self, guild_id: int) -> Text:
        """Return the messages in a server's language, for what all its members will read."""
        return (await self.app.preferences.guild(guild_id)).text
