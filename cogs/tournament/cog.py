"""Handle `/tournament`, which creates, shows, leaves and cancels tournaments."""

from collections.abc import Sequence

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.community.time_zones import moments
from bot.community.tournaments import rounds as round_steps
from bot.community.tournaments.scoring import SCORINGS
from bot.engine.errors import IllegalError
from bot.i18n import Text, language_of
from bot.store.play.venue import NO_SERVER
from bot.store.tournaments.tournament import PairingKey, Tournament
from bot.tables.table import Table
from cogs.services import Services, slash
from cogs.tokken.cog import GAMES as PRESETS
from cogs.tournament import access
from cogs.tournament.base import TournamentCog
from cogs.tournament.creating import Creating, Request
from cogs.tournament.following import Following
from cogs.tournament.leaving import Leaving
from cogs.tournament.naming import Names
from cogs.tournament.signing_up import SigningUp
from cogs.ui.interactions.options import IN_SERVERS_AND_DMS, PACES, choices, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import OPTIONS_PER_MENU, Button, Page, button_id, dotted, rows

MOST_CHOICES = 15
RECENT = 5
REMEMBERED_TABLES = 5000


class TournamentCommands(TournamentCog):
    """Serve the `/tournament` commands, and set up the buttons and messages of tournaments."""

    tournament = app_commands.Group(
        name="tournament", description=say("about-tournament"), allowed_contexts=IN_SERVERS_AND_DMS
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._creating = Creating(services)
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
        starts: Range[str, 1, 60] | None = None,
        repeat: bool = False,
        short: bool | None = None,
    ) -> None:
        request = Request(game, name, rounds, pace, preset, minutes, short, repeat)
        await self._creating.create(reply, request, starts)

    @create.autocomplete("starts")
    async def suggest_starts(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        async def search() -> list[Choice[str]]:
            user = await self.app.preferences.user(interaction.user.id)
            text = Text(user.language or language_of(interaction.locale.value))
            now = await self._creating.now_in(interaction.guild_id or NO_SERVER)
            return [
                Choice(name=moments.label(at, text), value=f"{at:%Y-%m-%d %H:%M (%Z)}")
                for at in moments.suggestions(typed, now, text.language)[:OPTIONS_PER_MENU]
            ]

        await self.services.router.suggest(interaction, search)
        return []  # discord.py sends nothing more.

    @slash(tournament)
    async def standings(self, reply: Reply) -> None:
        candidates = await self._open(reply)
        if all(each.awaits_its_date for each in candidates) and reply.scope_id != NO_SERVER:
            finished = await self.tournaments.finished_in(reply.scope_id, RECENT)
            candidates += [each for each in finished if access.may_see(reply, each)][:1]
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
        Button(_label(each, reply.text), button_id(verb, each.id))
        for each in candidates[:MOST_CHOICES]
    ]
    await reply.private(Page([reply.text("which-tournament"), *rows(buttons, 1)]))
    return None


def _label(tournament: Tournament, text: Text) -> str:
    final = text("standings-final") if tournament.is_over else None
    return dotted(f"#{tournament.id}", final, Names(tournament, text).plain_title)
