"""Name boards, seasons and champions, on a leaderboard and when a season closes."""

from collections.abc import Sequence
from datetime import date, datetime, tzinfo

from bot.community.records.seasons import SeasonTitle
from bot.i18n import Text
from bot.names import distinct_names
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import lines

CHAMPIONS_NAMED = 3


def board_title(board: Board, text: Text) -> str:
    if board.kind is BoardKind.SOLO:
        mode, _, colours = board.label.partition("-")
        return text("board-solo", mode=text(f"mode-{mode}"), colours=colours)
    if board.kind is BoardKind.DAILY_PUZZLE:
        return text("board-day", day=text.day(date.fromisoformat(board.label)))
    return text(f"board-{board.kind}")


def closing_day(season: Season, zone: tzinfo, text: Text) -> str:
    return text.day(datetime.fromtimestamp(season.closed_at, zone).date())


def champion_lines(titles: Sequence[SeasonTitle], text: Text) -> str:
    names = distinct_names(dict(person for title in titles for person in title.champions), text)

    def line(title: SeasonTitle) -> str:
        named = [f"**{escaped(names[each.id])}**" for each in title.champions[:CHAMPIONS_NAMED]]
        others = [text("season-others")] if len(title.champions) > CHAMPIONS_NAMED else []
        return f"🏆 {text.listing(named + others)} · {board_title(title.board, text)}"

    return lines(*map(line, titles))
