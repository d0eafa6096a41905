"""Handle Give up, by which a breaker leaves a code unbroken and gets to see it."""

from bot.engine.codebreaker.actions import GiveUp
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.store.play.occasion import OccasionKind
from bot.tables import turns
from bot.tables.table import Table
from cogs.codebreaker.moves import decision_of, view_of
from cogs.codebreaker.pegs import coloured
from cogs.services import on_tap
from cogs.table.game_cog import GameCog
from cogs.table.questions import final, question
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import sentences


class GivingUpCog(GameCog):
    game = CODEBREAKER

    async def find(self, reply: Reply, match_id: int) -> Table:
        table = await super().find(reply, match_id)
        seat = table.seated_in_running(reply.person.id).seat
        if seat not in table.to_move or not table.view(seat).round.is_set:
            raise IllegalError("not-breaking")
        turns.mover(table, reply.person.id, table.to_move[seat])
        return table

    @on_tap("ask-give-up")
    async def ask(self, reply: Reply, table: Table) -> None:
        text = reply.text
        number = len(view_of(table, reply.person.id).rounds)
        confirm = final(text("button-give-up"), "give-up", table.id, number)
        await reply.private(question(table, _question(table, number, text), text, confirm))

    @on_tap("give-up")
    async def give_up(self, reply: Reply, table: Table, number: int = 1) -> None:
        """Give up the round of this number, unless that is already over."""
        if len(view_of(table, reply.person.id).rounds) != number:
            raise turns.StaleError
        decision = decision_of(table, reply.person.id)
        table = await self.app.deliveries.of(table.id).play(reply.person, decision, GiveUp())
        code = view_of(table, reply.person.id).rounds[number - 1].code or ()
        await reply.update_or_private(reply.text("the-code-was", code=coloured(code)))


def _question(table: Table, number: int, text: Text) -> str:
    rules = table.rules
    if not rules.solo:
        payer = "maker" if rules.unbroken_to_maker else "breaker"
        cost = text(f"explain-unbroken-{payer}", points=rules.unbroken_points)
        return sentences(text("give-up-round-question", round=number), cost)
    if not table.policy.is_scored:
        return sentences(text("give-up-question"), text("give-up-practice"))
    is_daily = table.occasion.kind is OccasionKind.DAILY
    cost = text("give-up-daily" if is_daily else "give-up-counts")
    return sentences(text("give-up-question"), cost)
