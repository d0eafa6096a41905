"""Every cog. A new game adds its own here."""

from cogs.codebreaker.coaching import CoachingCog
from cogs.codebreaker.cog import CodebreakerCog
from cogs.services import Cog
from cogs.table.buttons import TableButtons
from cogs.table.commands import TableCommands
from cogs.tokken.cog import TokkenCog

COGS: list[type[Cog]] = [
    CodebreakerCog,
    CoachingCog,
    TokkenCog,
    TableButtons,
    TableCommands,
]
