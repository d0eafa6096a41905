"""Handle Review on a Tokken match, and the buttons under it."""

from bot.engine.errors import IllegalError
from bot.engine.tokken.game import TOKKEN
from bot.tables.seat_context import context_of
from cogs.services import Cog, on_tap
from cogs.tokken.review.mistakes import choosing_anew, mistake_page, retry_page
from cogs.tokken.review.overview import overview
from cogs.tokken.review.personal import PersonalReview
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page


class ReviewCog(Cog):
    """Show a finished match's review privately, to anyone who may replay it."""

    async def find(self, reply: Reply, match_id: int) -> PersonalReview:
        reply.match_id, community = match_id, self.community
        table, log = await community.archive.open(
            match_id, reply.interaction.guild_id, reply.channel_id, reply.person.id
        )
        reply.require_newer_than(table.match)
        if table.game is not TOKKEN:
            raise IllegalError("unknown-button")
        context = context_of(table, reply.text)
        review = await community.reviews.of(table)
        if not review.moments:
            raise IllegalError("no-moves-to-review")
        personal = PersonalReview(context, review, log, table.player(reply.person.id))
        return await personal.with_mistakes(community.reviews)

    @on_tap("match-review", slow=True)
    async def open_review(self, reply: Reply, personal: PersonalReview) -> None:
        """Open the review in a new message, as the button is on one that has to stay."""
        await reply.private(overview(personal))

    @on_tap("review-overview", slow=True)
    async def back_to_overview(self, reply: Reply, personal: PersonalReview) -> None:
        await reply.update_or_private(overview(personal))

    @on_tap("mistake", slow=True)
    async def show_mistake(self, reply: Reply, personal: PersonalReview, entry: int) -> None:
        decision = personal.own_decision(entry)
        reasons = await self.community.reviews.reasons(decision)
        if not reasons:
            # The button is from a release that judged this choice differently.
            await reply.update_or_private(overview(personal))
            return
        await reply.update_or_private(mistake_page(personal, decision, reasons))

    @on_tap("retry", slow=True)
    async def try_again(
        self, reply: Reply, personal: PersonalReview, entry: int, selection: str
    ) -> None:
        decision = personal.own_decision(entry)
        reached = choosing_anew(personal, decision, selection)
        if not isinstance(reached, Page):
            anew = await self.community.reviews.anew(decision.view, reached)
            reasons = await self.community.reviews.reasons(anew)
            reached = retry_page(personal, decision, anew, reasons)
        await reply.update_or_private(reached)
