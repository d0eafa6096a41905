"""Handle `/table`, which finds, lists, leaves and ends tables, or goes away from them all."""

import math
from collections.abc import Sequence

from discord import app_commands

from bot.community.away import LONGEST_DAYS
from bot.engine.errors import IllegalError
from bot.store.play.match import Match
from bot.store.play.venue import NO_SERVER
from bot.tables import presence
from bot.tables.table import Table
from cogs.services import Cog, on_tap, slash
from cogs.table.away import holiday_page
from cogs.table.choosing import by_urgency, here, nearest, own_deadline, own_tables, which_page
from cogs.table.ending import begin_to_end
from cogs.table.leaving import is_stranded, leave_question
from cogs.table.listing import PAGE_SIZE, can_see, list_page
from cogs.ui.interactions import authority
from cogs.ui.interactions.options import IN_SERVERS_AND_DMS, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import Markup
from cogs.ui.pages.page import button_id


class TableCommands(Cog):
    """Serve the `/table` commands, which hand over to a question where one is needed."""

    table = app_commands.Group(
        name="table", description=say("about-table"), allowed_contexts=IN_SERVERS_AND_DMS
    )

    @slash(table, name="show")
    async def show_command(self, reply: Reply) -> None:
        own = await self._own(reply)
        candidates = here(reply, own) or await self._shared_here(reply)
        candidates = candidates or [each for each in own if not each.venue.is_shared]
        ticking = [each for each in own if own_deadline(each, reply.person.id)]
        candidates = _each_once(*ticking, *candidates)
        if table := await _only(reply, candidates, "show", "no-table-here"):
            await self.show(reply, await self.find(reply, table.id))

    @slash(table, name="list")
    async def list_command(self, reply: Reply) -> None:
        await self.list_tables(reply, 1)

    @slash(table, name="leave")
    async def leave_command(self, reply: Reply) -> None:
        seated = await self._own(reply) + await self._stranded(reply)
        own = [table for table in seated if table.policy.allows_leaving]
        if seated and not own:
            presence.require_leaving_allowed(seated[0])
        if table := await _only(reply, nearest(reply, own), "leave-which", "no-table-of-yours"):
            await reply.private(await leave_question(self.app, reply, table))

    @slash(table, name="end")
    async def end_command(self, reply: Reply) -> None:
        own = await self._own(reply)
        candidates = nearest(reply, [each for each in own if each.policy.allows_leaving] or own)
        if authority.moderates_here(reply.interaction):
            moderated = await self._shared_here(reply)
            candidates = _each_once(*moderated, *candidates)
        if table := await _only(reply, candidates, "end", "no-table-to-end"):
            await begin_to_end(self.app, reply, table)

    @slash(table, name="away")
    async def away_command(
        self, reply: Reply, days: app_commands.Range[int, 0, LONGEST_DAYS]
    ) -> None:
        if days:
            holiday = await self.community.away.go(reply.person.id, days)
            await reply.private(holiday_page(holiday, self.app.clock.now(), reply.text))
        else:
            await self.end_holiday(reply)

    @on_tap("holiday-over")
    async def end_holiday(self, reply: Reply) -> None:
        await self.community.away.come_back(reply.person.id)
        await reply.update_or_private(reply.text("away-over"))

    @on_tap("table-list")
    async def list_tables(self, reply: Reply, number: int, _button: str = "") -> None:
        """Show a page of the user's own tables, then those with a seat, and then the others."""
        own = by_urgency(await self._own(reply), reply.person.id) + await self._stranded(reply)
        ids = [each.id for each in own]
        others = [
            match
            for match in await self._open_in_server(reply)
            if match.id not in ids and can_see(reply, match.venue)
        ]
        ids += [match.id for match in sorted(others, key=_is_full)]
        pages = max(1, math.ceil(len(ids) / PAGE_SIZE))
        number = min(max(number, 1), pages)
        tables = [
            await self.tables.get(each) for each in ids[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]
        ]
        listed = [(table, await self.responder.link(table)) for table in tables]
        page = list_page(reply, self.services.presenters, listed, number, pages)
        await reply.update_or_private(page)

    @on_tap("show")
    async def show(self, reply: Reply, table: Table) -> None:
        if table.venue.is_shared and not table.venue.is_in(reply.channel_id):
            raise IllegalError("table-elsewhere", link=Markup(await self.responder.link(table)))
        await self.responder.present(reply, table)

    async def _own(self, reply: Reply) -> list[Table]:
        """Return the user's open tables and invitations: in this server, or in a DM them all."""
        tables = await own_tables(self.tables, reply.person.id)
        return [each for each in tables if reply.scope_id in (NO_SERVER, each.match.setup.guild_id)]

    async def _open_in_server(self, reply: Reply) -> list[Match]:
        return (
            [] if reply.scope_id == NO_SERVER else await self.tables.open_matches_in(reply.scope_id)
        )

    async def _stranded(self, reply: Reply) -> list[Table]:
        """Return the user's open tables in other servers that have removed the bot."""
        return [
            table
            for table in await own_tables(self.tables, reply.person.id)
            if reply.scope_id not in (NO_SERVER, table.match.setup.guild_id)
            and table.policy.allows_leaving
            and await is_stranded(self.app, table)
        ]

    async def _shared_here(self, reply: Reply) -> list[Table]:
        in_server = await self._open_in_server(reply)
        shared = [match for match in in_server if match.venue.is_shared_in(reply.channel_id)]
        return [await self.tables.get(match.id) for match in shared]


def _is_full(match: Match) -> bool:
    """Return whether a match has no seat for a newcomer, as far as its record alone tells."""
    held = {player.seat for player in match.players if player.holds_seat}
    if match.state is None:
        return len(held) == len(match.seats)
    return all(player.seat in held for player in match.players)


def _each_once(*tables: Table) -> list[Table]:
    return list({table.id: table for table in tables}.values())


async def _only(reply: Reply, candidates: Sequence[Table], verb: str, if_none: str) -> Table | None:
    """Return the one candidate. With several, ask which, by buttons that have this verb."""
    if not candidates:
        raise IllegalError("no-table-in-dm" if reply.is_in_dm else if_none)
    if len(candidates) == 1:
        return candidates[0]
    await reply.private(which_page(reply, candidates, lambda table: button_id(verb, table.id)))
    return None
