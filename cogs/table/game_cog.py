"""What a game's cog extends: it brings the rules and the face, and opens tables."""

from collections.abc import Mapping
from typing import ClassVar

import discord

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame, Json, Level
from bot.store.records import Pace, Person, Setup
from bot.tables.table import Table
from cogs.services import Cog, Services
from cogs.table.venue import check_venue
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.presenter import AnyPresenter


class GameCog(Cog):
    game: ClassVar[AnyGame]

    def __init__(self, services: Services, presenter: AnyPresenter) -> None:
        super().__init__(services)
        services.tables.games[self.game.name] = self.game
        services.presenters.faces[self.game.name] = presenter

    @classmethod
    def ours(cls, table: Table) -> Table:
        """A button's id can name any match."""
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
        practice: bool = False,
        private: bool = False,
        start: bool = False,
    ) -> None:
        """The host takes seat 0. `invited` is by seat."""
        guild = await self.services.preferences.guild(reply.guild_id)
        if not private:
            check_venue(reply, guild, reply.channel_id)
        seating = {0: reply.person}
        for seat, user in (invited or {}).items():
            if user.bot:
                raise IllegalError("invited-bot", name=user.display_name)
            seating[seat] = Person(user.id, user.display_name)
        setup = Setup(
            game=self.game.name,
            guild_id=guild.id,
            channel_id=reply.channel_id,
            options=options,
            pace=Pace(pace or guild.pace),
            level=Level(level),
            practice=practice,
            private=private,
        )
        table = await self.tables.open(setup, reply.person, seating, start=start)
        await self.responder.present(reply, table)
