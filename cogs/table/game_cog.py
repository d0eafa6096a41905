"""Define the class that a game's cog extends."""

from collections.abc import Mapping
from typing import ClassVar

import discord

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame, Json, Level
from bot.store.occasion import ORDINARY, Occasion
from bot.store.records import Pace, Person, Setup
from bot.tables.table import Table
from cogs.services import Cog
from cogs.table.venue import check_venue, venue_here
from cogs.ui.interactions.reply import Reply, shown_name


class GameCog(Cog):
    """A game's cog has the commands that open its tables, and the buttons that make its moves."""

    game: ClassVar[AnyGame]

    @classmethod
    def ours(cls, table: Table) -> Table:
        """Return the table, or refuse unless it is a started match of this game."""
        if table.game is not cls.game or not table.has_started:
            raise IllegalError("unknown-button")
        return table

    async def open_table(
        self,
        reply: Reply,
        options: Mapping[str, Json],
        *,
        invited: Mapping[int, discord.User | discord.Member] | None = None,
        pace: str | None = None,
        level: str = Level.NORMAL,
        occasion: Occasion = ORDINARY,
        private: bool = False,
        start: bool = False,
    ) -> None:
        """Open a table here, with the user as its host in seat 0, and answer with it."""
        guild = await self.app.preferences.guild(reply.guild_id)
        venue = venue_here(reply, private)
        await check_venue(reply, self.services.places, guild, venue)
        seating = {0: reply.person}
        for seat, user in (invited or {}).items():
            if user.bot:
                raise IllegalError("invited-bot", name=shown_name(user))
            seating[seat] = Person(user.id, shown_name(user))
        setup = Setup(
            game=self.game.name,
            guild_id=guild.id,
            options=options,
            pace=Pace(pace or guild.pace),
            level=Level(level),
            occasion=occasion,
            request_id=reply.interaction.id,
        )
        table = await self.tables.open(setup, venue, seating, host=reply.person, start=start)
        await self.responder.present(reply, table)
