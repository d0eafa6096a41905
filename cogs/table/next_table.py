"""Handle Next table, which opens the most urgent match in which it is the user's turn."""

import math

from bot.tables import timing
from bot.tables.table import Table
from cogs.services import Cog, on_tap
from cogs.table.choosing import own_tables
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words


class NextTableCog(Cog):
    """Serve the button that takes a player from one relaxed match to the next."""

    @on_tap("next-table")
    async def open_next(self, reply: Reply) -> None:
        user_id, text = reply.person.id, reply.text
        waiting = [each for each in await own_tables(self.tables, user_id) if _waits(each, user_id)]
        table = min(waiting, key=lambda each: _rank(reply, each), default=None)
        if table is None:
            await reply.private(text("next-table-none"))
        elif _is_elsewhere(reply, table):
            name, link = words.table_name(table, text), await self.responder.link(table)
            await reply.private(text("next-table-elsewhere", table=name, link=link))
        else:
            await self.responder.present_panel(reply, table)


def _waits(table: Table, user_id: int) -> bool:
    seat = table.seated(user_id).seat
    return seat in table.to_move and not table.match.paused and not table.is_played_for(seat)


def _rank(reply: Reply, table: Table) -> tuple[float, bool, float]:
    """Rank the first deadline first, and of those with no clock the one that closes first."""
    deadline = timing.turn_deadline(table, table.seated(reply.person.id).seat)
    return deadline or math.inf, _is_elsewhere(reply, table), timing.closing_time(table)


def _is_elsewhere(reply: Reply, table: Table) -> bool:
    """Return whether the tap came from another server, whose nickname a move would carry over."""
    return reply.interaction.guild_id not in (None, table.match.setup.guild_id)
