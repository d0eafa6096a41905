"""Handle `/tournament`, which creates, shows, leaves and cancels tournaments."""

from collections.abc import Mapping, Sequence

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.app_commands import Range

from bot.clock import MINUTE
from bot.community.server_rules import server_options
from bot.community.tournaments import rounds as round_steps
from bot.community.tournaments.scoring import SCORINGS
from bot.engine.errors import IllegalError
from bot.engine.game import Json
from bot.engine.tokken.game import TOKKEN
from bot.names import is_blank
from bot.store.play.match import Pace
from bot.store.play.venue import NO_SERVER, Venue, VenueKind
from bot.store.preferences import GuildPreferences
from bot.store.tournaments.tournament import PairingKey, Terms, Tournament
from bot.tables.table import Table
from cogs.services import Services, slash
from cogs.table.venue import check_venue, lacks_threads_here, venue_here
from cogs.tokken.cog import GAMES as PRESETS
from cogs.tournament import access
from cogs.tournament.base import TournamentCog
from cogs.tournament.following import Following
from cogs.tournament.leaving import Leaving
from cogs.tournament.naming import Names
from cogs.tournament.signing_up import SigningUp
from cogs.ui.interactions.options import IN_SERVERS_AND_DMS, PACES, choices, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Page, button_id, dotted, rows

MOST_CHOICES = 10
RECENT = 5
REMEMBERED_TABLES = 5000


class TournamentCommands(TournamentCog):
    """Serve the `/tournament` commands, and set up the buttons and messages of tournaments."""

    tournament = app_commands.Group(
        name="tournament", description=say("about-tournament"), allowed_contexts=IN_SERVERS_AND_DMS
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._signing_up = SigningUp(services)
        self._following = Following(services)
        self._leaving = Leaving(services)
        self._placed: LRUCache[int, bool] = LRUCache(REMEMBERED_TABLES)
        self.tournaments.subscribe(lambda each: self.messages_of(each).show())
        self.tables.subscribe(self._follow_table)

    @TournamentCog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_in(channel.guild.id, channel.id)

    @TournamentCog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_in(event.guild_id, event.thread_id)

    @slash(tournament)
    @app_commands.choices(game=choices("game", SCORINGS), pace=PACES, preset=PRESETS)
    async def create(
        self,
        reply: Reply,
        game: str,
        name: Range[str, 1, 40] | None = None,
        rounds: Range[int, 1, 63] | None = None,
        pace: str | None = None,
        preset: str | None = None,
        minutes: Range[int, 5, 240] | None = None,
    ) -> None:
        guild = await self.app.preferences.guild(reply.guild_id)
        usual_pace = Pace.LIVE if minutes and not guild.pace.is_live else guild.pace
        chosen_pace = Pace(pace or usual_pace)
        if minutes and not chosen_pace.is_live:
            raise IllegalError("minutes-when-relaxed")
        terms = Terms(
            guild_id=guild.id,
            name="" if name is None or is_blank(name) else name.strip(),
            game=game,
            options=self._options(game, preset, guild),
            pace=chosen_pace,
            round_seconds=minutes * MINUTE if minutes else chosen_pace.times.round,
            venue=await self._venue(reply, guild),
            request_id=reply.interaction.id,
        )
        tournament = await self.tournaments.create(terms, reply.person, rounds)
        await self.messages_of(tournament.id).present(reply)
        if lacks_threads_here(reply):
            await reply.private(reply.text("no-threads-here"))

    @slash(tournament)
    async def standings(self, reply: Reply) -> None:
        candidates = await self._open(reply)
        if not candidates and reply.scope_id != NO_SERVER:
            finished = await self.tournaments.finished_in(reply.scope_id, RECENT)
            candidates = [each for each in finished if access.may_see(reply, each)][:1]
        if found := await _only(reply, candidates, "standings", "no-tournament"):
            await self._following.show(reply, found)

    @slash(tournament)
    async def leave(self, reply: Reply) -> None:
        user_id = reply.person.id
        own = [t for t in await self._open(reply) if round_steps.has_entered(t, user_id)]
        if found := await _only(reply, own, "tournament-ask-leave", "in-no-tournament"):
            await self._leaving.ask_to_withdraw(reply, found)

    @slash(tournament)
    async def cancel(self, reply: Reply) -> None:
        seen = await self._open(reply)
        # With none to run, the first one's refusal says who may cancel it.
        own = [each for each in seen if access.may_run(reply, each)] or seen[:1]
        if found := await _only(reply, own, "tournament-ask-cancel", "no-tournament"):
            await self._leaving.ask_to_cancel(reply, found)

    async def _open(self, reply: Reply) -> list[Tournament]:
        """Return the open tournaments that the user can see here, or in a DM their own."""
        if reply.scope_id == NO_SERVER:
            found = await self.tournaments.open_naming(reply.person.id)
        else:
            found = await self.tournaments.open_in(reply.scope_id)
        return [each for each in found if access.may_see(reply, each)]

    async def _venue(self, reply: Reply, guild: GuildPreferences) -> Venue:
        venue = venue_here(reply, guild, private=False)
        await check_venue(reply, self.services.access, guild, venue)
        return venue if venue.parent_id else Venue(VenueKind.CHANNEL, venue.channel_id)

    def _options(
        self, name: str, preset: str | None, guild: GuildPreferences
    ) -> Mapping[str, Json]:
        """Return the rules in full. Tokken's are the preset's, or else the server's own."""
        if name not in SCORINGS:
            raise IllegalError("unknown-command")
        game = self.tables.games[name]
        if preset and game is not TOKKEN:
            raise IllegalError("preset-is-for-tokken")
        chosen = {"preset": preset} if preset else server_options(guild) if game is TOKKEN else {}
        return game.write_rules(game.read_rules(chosen))

    def _follow_table(self, table: Table) -> None:
        """Show where a table is played, once it has moved to its thread or stays without one."""
        key = PairingKey.of(table.occasion)
        if key and not table.awaits_thread and table.id not in self._placed:
            self._placed[table.id] = True
            self.messages_of(key.tournament_id).show()

    async def _close_in(self, guild_id: int, channel_id: int) -> None:
        for each in await self.tournaments.open_in(guild_id):
            if channel_id in (each.terms.venue.channel_id, each.terms.venue.parent_id):
                await self.tournaments.change(each.id, round_steps.close_for_lost_channel)


async def _only(
    reply: Reply, candidates: Sequence[Tournament], verb: str, if_none: str
) -> Tournament | None:
    """Return the one that is meant. With several, ask which, by buttons that have this verb."""
    if not candidates:
        raise IllegalError(if_none)
    if len(candidates) == 1:
        return candidates[0]
    buttons = [
        Button(dotted(f"#{each.id}", Names(each, reply.text).plain_title), button_id(verb, each.id))
        for each in candidates[:MOST_CHOICES]
    ]
    await reply.private(Page([reply.text("which-tournament"), *rows(buttons, 1)]))
    return None
