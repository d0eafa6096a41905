"""Handle Hint and Review."""

from discord import ButtonStyle

from bot.community.daily.attempts import day_of
from bot.engine.codebreaker import coach
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.view import View
from bot.engine.errors import IllegalError
from bot.tables import turns
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from cogs.codebreaker.pegs import coloured
from cogs.codebreaker.review_page import finished_codes, review_page
from cogs.services import on_tap
from cogs.table.game_cog import GameCog
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Page, button_id, rows, sentences


class CoachingCog(GameCog):
    game = CODEBREAKER

    @on_tap("code-hint", slow=True)
    async def count_fitting(self, reply: Reply, table: Table, decision: int) -> None:
        hint, text = await self._hint(reply, table, decision), reply.text
        more = button_id("best-guess", table.id, decision)
        button = Button(text("button-suggest"), more, ButtonStyle.primary)
        await reply.private(Page([text("coach-fitting", count=hint.fitting), *rows([button])]))

    @on_tap("best-guess", slow=True)
    async def suggest(self, reply: Reply, table: Table, decision: int) -> None:
        hint, text = await self._hint(reply, table, decision), reply.text
        chance = text(
            "coach-best-chance" if hint.is_proven else "coach-good-chance",
            broken=hint.fitting - hint.missed,
            codes=hint.fitting,
        )
        await reply.update_or_private(
            sentences(
                text("coach-fitting", count=hint.fitting),
                text("coach-best" if hint.is_proven else "coach-good", guess=coloured(hint.guess)),
                None if hint.could_be_code else text("coach-cannot-be-code"),
                chance if hint.missed else None,
            )
        )

    @on_tap("review", slow=True)
    async def review(self, reply: Reply, table: Table) -> None:
        await reply.private(await self._review(reply, table))

    @on_tap("review-round", slow=True)
    async def review_round(self, reply: Reply, table: Table, number: int, seat: int = -1) -> None:
        await reply.update_or_private(await self._review(reply, table, number, seat))

    @on_tap("review-breaker", slow=True)
    async def review_breaker(self, reply: Reply, table: Table, number: int) -> None:
        seat = int(reply.picked(map(str, range(table.format.seats))))
        await reply.update_or_private(await self._review(reply, table, number, seat))

    async def _hint(self, reply: Reply, table: Table, decision: int) -> coach.Hint:
        view: View = turns.view_for_hint(table, reply.person.id, decision)
        if not view.round.is_set:
            raise IllegalError("not-now")
        self.responder.note_watching(reply, table)
        return await self.app.think(coach.hint, view.rules, view.round.rows)

    async def _review(self, reply: Reply, table: Table, number: int = 0, seat: int = -1) -> Page:
        """Review the code that comes nearest to a round and a seat: by default, the user's last."""
        context = context_of(table, reply.text)
        codes = finished_codes(context.view)
        if not codes:
            raise IllegalError("nothing-to-review")
        shown = max(
            codes,
            key=lambda each: (
                each.seat == seat,
                each.round == number,
                context.users[each.seat] == reply.person.id,
                each.round,
            ),
        )
        played = codes[shown]
        review = await self.app.think(coach.review, table.rules, played.rows, played.code)
        return review_page(context, shown, review, is_daily=day_of(table.occasion) is not None)
