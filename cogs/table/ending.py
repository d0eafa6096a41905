"""Handle ending a match with no result: by agreement, or by a moderator."""

from bot.app import Application
from bot.engine.errors import IllegalError
from bot.tables import presence
from bot.tables.service import Tables
from bot.tables.table import Table
from cogs.services import Cog, on_tap
from cogs.table.questions import cancel_question, end_question, last_wish_question
from cogs.ui.interactions import authority
from cogs.ui.interactions.reply import Reply


class EndingCog(Cog):
    """Serve the buttons that follow `/table end`."""

    @on_tap("end")
    async def choose(self, reply: Reply, table: Table) -> None:
        await begin_to_end(self.app, reply, table)

    @on_tap("end-ask")
    async def ask_others(self, reply: Reply, table: Table) -> None:
        await _ask_others(self.tables, reply, table)

    @on_tap("end-now")
    async def end_now(self, reply: Reply, table: Table) -> None:
        if not _moderates(reply, table):
            if table.is_running and table.player(reply.person.id):
                presence.require_company(table, reply.person.id)
            raise IllegalError("needs-manage-messages")
        await self.community.tournaments.require_may_stop(table, reply.person.id)
        table = await self.tables.act(table.id, reply.person, presence.end_as_moderator)
        await reply.update_or_private(
            reply.text("end-done" if table.has_started else "cancel-done")
        )


async def begin_to_end(app: Application, reply: Reply, table: Table) -> None:
    """Ask the other players to agree. Whatever would end the table at once asks the user first."""
    text, user_id = reply.text, reply.person.id
    if table.is_over:
        raise IllegalError("match-over")
    if _moderates(reply, table):
        await app.community.tournaments.require_may_stop(table, user_id)
        plays = table.is_running and user_id in (each.user_id for each in table.seated_players)
        may_ask = plays and presence.has_others_to_ask(table, user_id)
        await reply.update_or_private(end_question(table, text, may_ask))
    elif table.is_lobby:
        if user_id != table.match.host_id:
            raise IllegalError("lobby-not-yours")
        await reply.update_or_private(cancel_question(table, text))
    elif presence.has_others_to_ask(table, user_id):
        await _ask_others(app.tables, reply, table)
    else:
        presence.require_company(table, user_id)
        await reply.update_or_private(last_wish_question(table, text))


async def _ask_others(tables: Tables, reply: Reply, table: Table) -> None:
    table = await tables.act(table.id, reply.person, presence.ask_to_end)
    await reply.update_or_private(reply.text("end-done" if table.is_over else "end-asked"))


def _moderates(reply: Reply, table: Table) -> bool:
    """Return whether the user may end this table at once. That is no way out of a game alone.

    Nor may anyone choose when their own tournament match is scored.
    """
    if table.policy.is_binding and table.player(reply.person.id) and not table.is_broken:
        return False
    people = table.seated_players
    is_own = len(people) == 1 and people[0].user_id == reply.person.id
    if is_own and presence.leaving_loses(table, people[0]):
        return False
    is_here = table.venue.is_shared_in(reply.channel_id)
    return is_here and authority.moderates_here(reply.interaction)
