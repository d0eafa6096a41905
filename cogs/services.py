"""What every cog is handed, and the class that they all extend."""

import inspect
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.community.hub import Community
from bot.store.preferences import Preferences
from bot.tables.ports import Clock
from bot.tables.service import Tables
from bot.workers import Worker
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import Handler, Router
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync.responder import MatchResponder

H = TypeVar("H", bound=Handler)

_VERB = "__verb__"


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    community: Community
    preferences: Preferences
    presenters: Presenters
    responder: MatchResponder
    router: Router
    think: Worker
    clock: Clock


def on_press(verb: str) -> Callable[[H], H]:
    """Makes a cog's method serve the buttons and menus made with `press_id(verb, ...)`."""

    def mark(handler: H) -> H:
        setattr(handler, _VERB, verb)
        return handler

    return mark


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables = services.tables
        self.responder = services.responder
        for name, method in inspect.getmembers(type(self), lambda each: hasattr(each, _VERB)):
            services.router.on(getattr(method, _VERB), getattr(self, name))

    def answering(
        self, interaction: discord.Interaction[Any]
    ) -> AbstractAsyncContextManager[Reply]:
        """Wraps the body of every slash command."""
        return self.services.router.answering(interaction)
