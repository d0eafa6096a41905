"""Handle React, and the buttons that it offers."""

from bot.engine.errors import IllegalError
from bot.store.play.reactions import ReactionKind
from bot.tables.table import Table
from cogs.services import Cog, on_tap
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import reactions


class ReactingCog(Cog):
    """Take reactions on a private page, which no move can redraw under a thumb."""

    @on_tap("ask-react")
    async def ask(self, reply: Reply, table: Table) -> None:
        _require_voice(reply, table)
        await self.app.reactions.require_welcome(table, reply.person.id)
        await reply.private(reactions.picker(table, reply.text))

    @on_tap("react")
    async def react(self, reply: Reply, table: Table, chosen: str) -> None:
        if chosen not in list(ReactionKind):
            raise IllegalError("unknown-button")
        _require_voice(reply, table)
        await self.app.reactions.send(table, reply.person, ReactionKind(chosen))
        await reply.update_or_private(reactions.sent(ReactionKind(chosen), reply.text))


def _require_voice(reply: Reply, table: Table) -> None:
    """Refuse a spectator who could not say it in the table's channel either."""
    if not table.venue.is_shared_in(reply.channel_id):
        table.seated(reply.person.id)
    elif all(each.user_id != reply.person.id for each in table.seated_players):
        reply.require_may_post()
