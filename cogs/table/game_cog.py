"""Define the class that a game's cog extends."""

from collections.abc import Mapping
from typing import ClassVar, TypeAlias

import discord

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame, Json, Level
from bot.store.play.match import Pace, Person, Setup
from bot.store.play.occasion import ORDINARY, PRACTICE
from bot.store.play.venue import Venue, VenueKind
from bot.tables.table import Table
from cogs.services import Cog
from cogs.table.venue import check_venue, venue_here
from cogs.table.waiting import offer_waiting
from cogs.ui.interactions.reply import Reply, shown_name

AnyUser: TypeAlias = discord.User | discord.Member


class GameCog(Cog):
    """Open and find one game's tables. A subclass adds commands and buttons."""

    game: ClassVar[AnyGame]

    @classmethod
    def ours(cls, table: Table) -> Table:
        """Return the table, or refuse unless it is a started match of this game."""
        if table.game is not cls.game or not table.has_started:
            raise IllegalError("unknown-button")
        return table

    async def find(self, reply: Reply, match_id: int) -> Table:
        return self.ours(await self.responder.visible(reply, match_id))

    async def open_table(
        self,
        reply: Reply,
        options: Mapping[str, Json],
        *,
        invited: Mapping[int, AnyUser] | None = None,
        pace: str | None = None,
        level: str = Level.NORMAL,
        practice: bool = False,
        private: bool = False,
        start: bool = False,
    ) -> None:
        """Open a table here, with the user as its host in seat 0, and answer with it.

        In a DM it starts at once. A lobby with no guests is opened only if none like it waits.
        """
        guild = await self.app.preferences.guild(reply.scope_id)
        venue = venue_here(reply, guild, private)
        await check_venue(reply, self.services.access, guild, venue)
        setup = Setup(
            game=self.game.name,
            guild_id=guild.id,
            options=self.game.write_rules(self.game.read_rules(options)),
            pace=Pace(pace or guild.pace),
            level=Level(level),
            occasion=PRACTICE if practice else ORDINARY,
            request_id=reply.interaction.id,
        )
        seating = _seating(reply, venue, invited or {})
        start = start or venue.kind is VenueKind.DM
        if not start and not invited and await offer_waiting(self.services, reply, setup):
            return
        table = await self.tables.open(setup, venue, seating, host=seating[0], start=start)
        await self.responder.present(reply, table)


def _seating(reply: Reply, venue: Venue, invited: Mapping[int, AnyUser]) -> dict[int, Person]:
    seating = {0: Person(reply.person.id, shown_name(reply.interaction.user))}
    for seat, user in invited.items():
        if user.bot:
            raise IllegalError("invited-bot", name=shown_name(user))
        if venue.kind is VenueKind.DM:
            raise IllegalError("no-guests-in-dm")
        seating[seat] = Person(user.id, shown_name(user))
    return seating
