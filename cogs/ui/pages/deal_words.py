"""Word the score of a daily deal, in ways that show nothing of its cards."""

from typing import NamedTuple

from bot.community.daily.attempts import is_deal
from bot.community.daily.daily_deal import DealScore
from bot.community.hub import Community
from bot.engine.tokken.computer.judged import SMALLEST_MISTAKE
from bot.i18n import Text
from bot.tables.table import Table
from cogs.ui.pages.page import dotted, lines, small

GOOD, SLIP, MISTAKE = "✅", "🔸", "❌"
SMALLEST_SLIP = 0.005


class DealResult(NamedTuple):
    score: DealScore
    beaten: int
    others: int
    """How many other people have finished the deal so far."""
    streak: int


async def result_of(community: Community, table: Table) -> DealResult | None:
    """Return how someone did, if this is a daily deal that they have played out."""
    if not is_deal(table) or table.result is None:
        return None
    score = await community.daily_deal.score(table)
    beaten, others = await community.daily_skill.comparison(table, score.percent)
    streak = await community.daily.streak_with(table, table.match.players[0].user_id)
    return DealResult(score, beaten, others, streak)


def own_lines(result: DealResult, text: Text) -> str:
    """Tell players their own score, with how it compares."""
    return lines(
        "### " + text("deal-score", percent=text.decimal(result.score.percent, 1)),
        marks(result.score, text),
        _parts(result.score, text),
        text("deal-beaten", beaten=result.beaten, count=result.others),
        small(text("share-streak", count=result.streak)),
    )


def shared_lines(score: DealScore, name: str, text: Text) -> str:
    said = text("deal-shared-score", name=name, percent=text.decimal(score.percent, 1))
    return lines(said, marks(score, text))


def marks(score: DealScore, text: Text) -> str:
    """Return a mark for each choice, in one row. The hands are not told apart: that would hint."""
    row = "".join(map(_mark, score.choices))
    key = {GOOD: "deal-good", SLIP: "deal-slip", MISTAKE: "deal-mistake"}
    return lines(row, small(dotted(*(f"{mark} {text(name)}" for mark, name in key.items()))))


def _parts(score: DealScore, text: Text) -> str | None:
    """Split the score into the mistakes, which are all that Review adds up, and the rest."""
    mistakes = DealScore([each for each in score.choices if _mark(each) == MISTAKE]).percent
    if mistakes == score.percent:
        return None
    shown, rest = (text.decimal(each, 1) for each in (mistakes, score.percent - mistakes))
    return small(text("deal-parts", mistakes=shown, rest=rest))


def _mark(given_away: float) -> str:
    if given_away >= SMALLEST_MISTAKE:
        return MISTAKE
    return SLIP if given_away >= SMALLEST_SLIP else GOOD
