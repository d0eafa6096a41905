"""Join a match's review to its people, as one reader may see it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.community.coach.reviews import TokkenReviews
from bot.engine.errors import IllegalError
from bot.engine.tokken.review import Decision, Review
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.store.play.match import LoggedMove, MadeBy, Player
from bot.tables.seat_context import SeatContext
from bot.tables.table_names import computer_name


@dataclass(frozen=True)
class PersonalReview:
    """A match's review for one reader, who is shown no cards but those that they held."""

    context: SeatContext[View]
    """A spectator's, at the end of the match."""
    review: Review
    log: Sequence[LoggedMove]
    reader: Player | None
    """`None` if they never sat at the table."""
    mistakes: Sequence[Decision] = ()
    """Those of the reader's own decisions that are shown, costliest first."""

    @property
    def text(self) -> Text:
        return self.context.text

    @property
    def team(self) -> int:
        """The team whose chance is followed: the reader's, or else the winners'."""
        result = self.context.result
        seat = self.reader.seat if self.reader else min(result.winners) if result else 0
        return self.context.view.variant.team_of(seat)

    @property
    def whose(self) -> str:
        """How the catalogue speaks of that team: as `you`, as `your-team` or as `others`."""
        if self.reader is None:
            return "others"
        return "you" if self.context.view.variant.is_alone else "your-team"

    @cached_property
    def own_decisions(self) -> list[Decision]:
        """The decisions that the reader made themselves."""
        reader = self.reader
        if reader is None:
            return []
        held = range(reader.log_start, len(self.log) if reader.log_end is None else reader.log_end)
        return [
            each
            for each in self.review.decisions
            if each.seat == reader.seat and each.entry in held and not self.log[each.entry].made_by
        ]

    async def with_mistakes(self, reviews: TokkenReviews) -> "PersonalReview":
        return replace(self, mistakes=await reviews.explained(self.own_decisions))

    def own_decision(self, entry: int) -> Decision:
        """Return the decision at an entry of the log, or refuse unless the reader made it."""
        for decision in self.own_decisions:
            if decision.entry == entry:
                return decision
        raise IllegalError("not-your-decision")

    def maker(self, seat: int, entry: int) -> str:
        """Name whoever made an entry of the log: the seat's holder, or their stand-in."""
        if self.log[entry].made_by is MadeBy.STAND_IN:
            return computer_name(seat, len(self.context.names), self.text)
        return self.names_at(entry)[seat]

    def names_at(self, entry: int) -> tuple[str, ...]:
        """Return who held each seat at an entry of the log."""
        context, age = self.context, len(self.log) - 1 - entry
        return tuple(context.name_then(seat, age) for seat in range(len(context.names)))


def percent(chance: float) -> int:
    """Round a chance to a percentage, which is 0 or 100 only for a certainty.

    >>> percent(0.426), percent(0.001), percent(0.999), percent(1)
    (43, 1, 99, 100)
    """
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
