"""Handle `/moderate`, which asks first and then says in the channel who did it."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.errors import IllegalError
from bot.store.play.match import Person
from cogs.button_text import unpacked
from cogs.moderate import pages
from cogs.services import Cog, Services, on_tap, slash
from cogs.ui.interactions.authority import require_server_moderator
from cogs.ui.interactions.options import IN_SERVERS, say
from cogs.ui.interactions.reply import Reply, shown_name
from cogs.ui.interactions.router import read_number
from cogs.ui.pages.page import OPTIONS_PER_MENU, lines

ANYONE = 0


class ModerateCog(Cog):
    """Let members with Manage Messages bar and unrank others, and void results."""

    moderate = app_commands.Group(
        name="moderate",
        description=say("about-moderate"),
        allowed_contexts=IN_SERVERS,
        default_permissions=discord.Permissions(manage_messages=True),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._moderation = self.community.moderation

    @slash(moderate)
    async def bar(self, reply: Reply, member: discord.User) -> None:
        person = _chosen(reply, member)
        if await self._moderation.is_barred(reply.guild_id, person.id):
            raise IllegalError("already-barred", name=person.name)
        seats = await self._moderation.open_tables(reply.guild_id, person.id)
        entries = await self.community.tournaments.hit_by_bar(reply.guild_id, person.id)
        losses = pages.bar_losses(len(seats), len(entries), reply.text)
        await reply.private(pages.member_question("bar", person, reply.text, losses))

    @slash(moderate)
    async def unbar(self, reply: Reply, member: discord.User) -> None:
        person = _chosen(reply, member)
        if not await self._moderation.is_barred(reply.guild_id, person.id):
            raise IllegalError("not-barred", name=person.name)
        await reply.private(pages.member_question("unbar", person, reply.text))

    @slash(moderate)
    async def void(
        self, reply: Reply, member: discord.User | None = None, table: Range[int, 1] | None = None
    ) -> None:
        person = _chosen(reply, member) if member else None
        if table is None:
            await self.list_matches(reply, person.id if person else ANYONE, 0)
        else:
            await self._ask_to_void(reply, table, person)

    @slash(moderate)
    async def unrank(self, reply: Reply, member: discord.User) -> None:
        person = _chosen(reply, member)
        is_off = await self._moderation.is_unranked(reply.guild_id, person.id)
        action = "rerank" if is_off else "unrank"
        await reply.private(pages.member_question(action, person, reply.text))

    @on_tap("mod-bar")
    async def confirm_bar(self, reply: Reply, user_id: int, name: str) -> None:
        member = _confirmed(reply, user_id, name)
        await self._moderation.bar(reply.guild_id, member, reply.person)
        await self._announce(reply, "bar-done", member)

    @on_tap("mod-unbar")
    async def confirm_unbar(self, reply: Reply, user_id: int, name: str) -> None:
        member = _confirmed(reply, user_id, name)
        await self._moderation.unbar(reply.guild_id, member)
        await self._announce(reply, "unbar-done", member)

    @on_tap("mod-unrank")
    async def confirm_unrank(self, reply: Reply, user_id: int, name: str) -> None:
        member = _confirmed(reply, user_id, name)
        await self._moderation.unrank(reply.guild_id, member)
        await self._announce(reply, "unrank-done", member)

    @on_tap("mod-rerank")
    async def confirm_rerank(self, reply: Reply, user_id: int, name: str) -> None:
        member = _confirmed(reply, user_id, name)
        await self._moderation.rank_again(reply.guild_id, member)
        await self._announce(reply, "rerank-done", member)

    @on_tap("mod-matches")
    async def list_matches(self, reply: Reply, user_id: int, skip: int) -> None:
        require_server_moderator(reply.interaction)
        tables = await self._moderation.counted_matches(
            reply.guild_id, user_id or None, skip, OPTIONS_PER_MENU + 1
        )
        zone = await self.community.archive.zone(reply.guild_id)
        await reply.update_or_private(pages.match_list(tables, user_id, skip, zone, reply.text))

    @on_tap("mod-match")
    async def pick_match(self, reply: Reply) -> None:
        await self._ask_to_void(reply, read_number(reply.value))

    @on_tap("mod-void")
    async def confirm_void(self, reply: Reply, match_id: int) -> None:
        require_server_moderator(reply.interaction)
        reply.require_newer_than((await self._moderation.voidable(reply.guild_id, match_id)).match)
        table = await self._moderation.void(reply.guild_id, match_id)
        text = await self.public_text(reply.guild_id)
        zone = await self.community.archive.zone(reply.guild_id)
        done = text("void-done", moderator=pages.named(reply.person, text))
        await reply.announce(lines(done, pages.match_lines(table, zone, text)))

    async def _ask_to_void(self, reply: Reply, match_id: int, member: Person | None = None) -> None:
        require_server_moderator(reply.interaction)
        table = await self._moderation.voidable(reply.guild_id, match_id)
        if member and not table.player(member.id):
            raise IllegalError("void-other-member", name=member.name, number=str(match_id))
        zone = await self.community.archive.zone(reply.guild_id)
        was_rated = bool(await self.community.stats.rating_changes(table))
        await reply.update_or_private(pages.void_question(table, was_rated, zone, reply.text))

    async def _announce(self, reply: Reply, key: str, member: Person) -> None:
        text = await self.public_text(reply.guild_id)
        moderator, name = pages.named(reply.person, text), pages.named(member, text)
        await reply.announce(text(key, moderator=moderator, name=name))


def _chosen(reply: Reply, member: discord.User) -> Person:
    require_server_moderator(reply.interaction)
    if member.bot:
        raise IllegalError("moderate-bot")
    return Person(member.id, shown_name(member))


def _confirmed(reply: Reply, user_id: int, name: str) -> Person:
    require_server_moderator(reply.interaction)
    return Person(user_id, unpacked(name))
