"""Handle `/table`, which finds, lists, leaves and ends tables."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.engine.errors import IllegalError
from bot.tables import presence
from bot.tables.table import Table
from cogs.services import Cog, on_tap
from cogs.table.choosing import here, nearest, own_tables, which_page
from cogs.table.ending import begin_to_end
from cogs.table.leaving import is_stranded, leave_question
from cogs.table.listing import MOST_LISTED, can_see, list_page
from cogs.ui.interactions.options import say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import Markup
from cogs.ui.pages.page import button_id


class TableCommands(Cog):
    """Serve the `/table` commands, which hand over to a question where one is needed."""

    table = app_commands.Group(name="table", description=say("about-table"))

    @table.command(name="show", description=say("about-table-show"))
    async def show_command(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            own = await self._own(reply)
            candidates = here(reply, own) or await self._shared_here(reply)
            candidates = candidates or [each for each in own if not each.venue.is_shared]
            if table := await _only(reply, candidates, "show", "no-table-here"):
                await self.show(reply, table.id)

    @table.command(name="list", description=say("about-table-list"))
    async def list_command(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            own = await self._own(reply)
            own.sort(key=lambda each: each.seated(reply.person.id).seat not in each.to_move)
            own += await self._stranded(reply)
            listed = {each.id for each in own}
            others = [
                match.id
                for match in await self.tables.open_matches_in(reply.guild_id)
                if match.id not in listed and can_see(reply, match.venue)
            ]
            room = max(0, MOST_LISTED - len(own))
            tables = own[:MOST_LISTED] + [await self.tables.get(each) for each in others[:room]]
            links = [await self.responder.link(table) for table in tables]
            await reply.private(list_page(reply, tables, links, len(own) + len(others)))

    @table.command(name="leave", description=say("about-table-leave"))
    async def leave_command(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            seated = await self._own(reply) + await self._stranded(reply)
            own = [table for table in seated if table.policy.allows_leaving]
            if seated and not own:
                presence.require_leaving_allowed(seated[0])
            if table := await _only(reply, nearest(reply, own), "leave-which", "no-table-of-yours"):
                await reply.private(await leave_question(self.app, reply, table))

    @table.command(name="end", description=say("about-table-end"))
    async def end_command(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            own = await self._own(reply)
            candidates = nearest(reply, [each for each in own if each.policy.allows_leaving] or own)
            if interaction.permissions.manage_messages:
                moderated = await self._shared_here(reply)
                candidates = list({each.id: each for each in (*moderated, *candidates)}.values())
            if table := await _only(reply, candidates, "end", "no-table-to-end"):
                await begin_to_end(self.tables, reply, table)

    @on_tap("show")
    async def show(self, reply: Reply, match_id: int) -> None:
        table = await self.responder.visible(reply, match_id)
        if table.venue.is_shared and not table.venue.is_in(reply.channel_id):
            raise IllegalError("table-elsewhere", link=Markup(await self.responder.link(table)))
        await self.responder.present(reply, table)

    async def _own(self, reply: Reply) -> list[Table]:
        """Return the user's open tables in this server, those they are invited to included."""
        tables = await own_tables(self.tables, reply.person.id)
        return [table for table in tables if table.match.setup.guild_id == reply.guild_id]

    async def _stranded(self, reply: Reply) -> list[Table]:
        """Return the user's open tables in other servers that have removed the bot."""
        return [
            table
            for table in await own_tables(self.tables, reply.person.id)
            if table.match.setup.guild_id != reply.guild_id
            and table.policy.allows_leaving
            and await is_stranded(self.app, table)
        ]

    async def _shared_here(self, reply: Reply) -> list[Table]:
        shared = await self.tables.shared_in(reply.guild_id, reply.channel_id)
        return [await self.tables.get(match.id) for match in shared]


async def _only(reply: Reply, candidates: Sequence[Table], verb: str, if_none: str) -> Table | None:
    """Return the one candidate. With several, ask which, by buttons that have this verb."""
    if not candidates:
        raise IllegalError(if_none)
    if len(candidates) == 1:
        return candidates[0]
    await reply.private(which_page(reply, candidates, lambda table: button_id(verb, table.id)))
    return None
