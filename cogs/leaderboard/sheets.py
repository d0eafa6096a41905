"""Write a whole leaderboard as a spreadsheet, with the figures that its pages show."""

from collections.abc import Sequence

from bot.community.records.board_lines import Line
from bot.i18n import Text
from bot.names import distinct_names
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind
from cogs.leaderboard.words import board_title
from cogs.ui.pages.page import Download, dotted
from cogs.ui.pages.spreadsheet import Cell, spreadsheet


def board_sheet(board: Board, closed: Season | None, every: Sequence[Line], text: Text) -> Download:
    names = distinct_names(dict(line.person for line in every), text)
    records = [
        {"place": None if line.is_apart else line.rank, "name": names[line.person.id]}
        | _figures(line, board.kind, text)
        for line in every
    ]
    heading = [text(f"sheet-{column}") for first in records[:1] for column in first]
    name = board.label if board.kind is BoardKind.MONTH else board_title(board, text)
    title = dotted(text(f"game-{board.game}"), closed and closed.name, name)
    return spreadsheet(title, [heading, *(list(each.values()) for each in records)], text)


def _figures(line: Line, kind: BoardKind, text: Text) -> dict[str, Cell]:
    """Return a line's figures by column. A "3/5" takes two, or it would become a date."""
    whole = int(line.figure)
    won = {"won": line.wins, "played": line.matches}
    broken = {"broken": line.wins, "played": line.matches}
    few = {"provisional": text("sheet-yes") if line.few_matches else None}
    match kind:
        case BoardKind.OVERALL | BoardKind.SEASON_RATING:
            return {"rating": whole, **won, **few}
        case BoardKind.MONTH | BoardKind.SEASON_WINS:
            return {"counted": whole, **won}
        case BoardKind.LEAGUE:
            return {"points": whole, "tournaments": line.matches}
        case BoardKind.SOLO:
            return {"mean-rows": float(line.figure), **broken, **few}
        case BoardKind.DAILY_PUZZLE:
            return {"rows": whole if line.wins else text("board-unbroken")}
        case BoardKind.DAILY_STREAK:
            return {"days": whole, **broken}
