"""Handle leaving a table: say what it costs, ask, and then do it."""

from enum import StrEnum

from bot.app import Application
from bot.engine.errors import IllegalError
from bot.store.play.match import Person
from bot.tables import lobby, presence
from bot.tables.table import Moment, Table
from cogs.services import Cog, on_tap
from cogs.table.questions import final, question
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.page import Page, sentences


class Cost(StrEnum):
    """What leaving costs. The value names its texts, and goes in the confirming button's id."""

    NOTHING = "cost-nothing"
    LOSS = "lose"
    TABLE = "cancel"
    """They are the last in a lobby, which closes."""
    HOSTING = "hand-over"
    """They host a lobby, which passes to someone else."""


class CostChangedError(Exception):
    """Leaving no longer costs what the player was told."""


class LeavingCog(Cog):
    """Serve the buttons that ask before leaving, and the one that leaves."""

    @on_tap("ask-leave")
    async def ask_from_table(self, reply: Reply, table: Table) -> None:
        table.require_running()
        await reply.private(await leave_question(self.app, reply, table))

    @on_tap("leave-which")
    async def ask(self, reply: Reply, table: Table) -> None:
        await reply.update_or_private(await leave_question(self.app, reply, table))

    @on_tap("leave")
    async def leave(self, reply: Reply, table: Table, accepted: str = "") -> None:
        """Leave, or ask again if that now costs something other than what was `accepted`.

        The first release's question names no cost.
        """
        is_free = await is_stranded(self.app, table)
        cost = Cost.NOTHING

        def step(table: Table, person: Person, moment: Moment) -> Table:
            nonlocal cost
            cost = _cost(table, person.id, is_free)
            if accepted and cost not in (accepted, Cost.NOTHING):
                raise CostChangedError
            return (presence.withdraw if is_free else presence.leave)(table, person, moment)

        try:
            await self.tables.act(table.id, reply.person, step)
        except CostChangedError:
            await self.ask(reply, await self.find(reply, table.id))
        else:
            await reply.update_or_private(reply.text(f"left-{cost}"))


async def is_stranded(app: Application, table: Table) -> bool:
    """Return whether a table's server has removed the bot. Anyone may then leave it for free."""
    return (await app.preferences.guild(table.match.setup.guild_id)).removed_at is not None


async def leave_question(app: Application, reply: Reply, table: Table) -> Page:
    text, cost = reply.text, _cost(table, reply.person.id, await is_stranded(app, table))
    stays_entered = text("leave-table-only") if table.policy.is_binding else None
    heir = words.who(table, lobby.next_host(table).user_id, text) if cost is Cost.HOSTING else ""
    said = sentences(text("leave-question"), text(f"leave-will-{cost}", name=heir), stays_entered)
    return question(table, said, text, final(text("button-leave"), "leave", table.id, cost))


def _cost(table: Table, user_id: int, is_free: bool) -> Cost:
    player = table.seated(user_id)
    if table.is_over:
        raise IllegalError("match-over")
    if lobby.is_last(table, user_id):
        return Cost.TABLE
    if table.is_lobby and user_id == table.match.host_id:
        return Cost.HOSTING
    return Cost.LOSS if presence.leaving_loses(table, player) and not is_free else Cost.NOTHING
