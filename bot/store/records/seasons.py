"""Store a server's closed seasons, and move the running totals to them."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.records.standings import Board, BoardKind

_PAST = {
    BoardKind.OVERALL: BoardKind.PAST_RATING,
    BoardKind.MONTH: BoardKind.PAST_WINS,
    BoardKind.SOLO: BoardKind.PAST_SOLO,
}
_OF_GAME = "guild_id = :guild AND game = :game"
_COUNTS = "matches, wins, draws, losses, streak, best_streak, counters, played_at"
_COPY = f"""INSERT INTO standings
    (user_id, guild_id, game, {_COUNTS}, label, kind, merit, rated, mu, sigma)
    SELECT user_id, guild_id, game, {_COUNTS}, :season,"""
_PLAYED = f"FROM standings WHERE {_OF_GAME} AND kind = 'overall' AND matches > 0"
_CLOSE = (
    f"{_COPY} '{BoardKind.PAST_RATING}', merit, rated, mu, sigma {_PLAYED}",
    f"{_COPY} '{BoardKind.PAST_WINS}', wins, 0, NULL, NULL {_PLAYED}",
    f"""UPDATE standings SET kind = '{BoardKind.PAST_SOLO}', label = :season || '/' || label
    WHERE {_OF_GAME} AND kind = 'solo'""",
    f"DELETE FROM standings WHERE {_OF_GAME} AND kind = 'month'",
    f"""UPDATE standings SET matches = 0, wins = 0, draws = 0, losses = 0, streak = 0,
        best_streak = 0, counters = '{{}}', sigma = max(sigma, (sigma + :sigma) / 2)
    WHERE {_OF_GAME} AND kind = 'overall'""",
)


class Season(NamedTuple):
    """This is a season that has been closed."""

    number: int
    name: str
    closed_at: float


def past_board(board: Board, season: int) -> Board:
    """Return where a closed season keeps a board. Its months become one board by wins.

    >>> past_board(Board(1, "codebreaker", BoardKind.SOLO, "classic-6"), 3).label
    '3/classic-6'
    """
    label = f"{season}/{board.label}" if board.kind is BoardKind.SOLO else str(season)
    return board._replace(kind=_PAST[board.kind], label=label)


async def closed(reader: Reader, guild_id: int) -> list[Season]:
    """Return a server's closed seasons, oldest first."""
    sql = "SELECT number, name, closed_at FROM seasons WHERE guild_id = ? ORDER BY number"
    return [Season(*row) for row in await reader.rows(sql, (guild_id,))]


async def has_results(reader: Reader, guild_id: int, game: str) -> bool:
    """Return whether a game has counted a match in the running season. A daily code is none."""
    sql = f"""SELECT 1 FROM standings
        WHERE {_OF_GAME} AND kind IN ('overall', 'solo') AND matches > 0 LIMIT 1"""
    return bool(await reader.value(sql, {"guild": guild_id, "game": game}))


async def solo_boards(reader: Reader, guild_id: int, game: str, season: int) -> list[Board]:
    """Return a closed season's solo boards, the one with the most players first."""
    labels = await reader.column(
        # In the index, "0" comes right after "/".
        """SELECT label FROM standings
        WHERE guild_id = ? AND game = ? AND kind = ? AND label > ? AND label < ?
        GROUP BY label ORDER BY count(*) DESC, label""",
        (guild_id, game, BoardKind.PAST_SOLO, f"{season}/", f"{season}0"),
    )
    return [Board(guild_id, game, BoardKind.PAST_SOLO, label) for label in labels]


async def close(
    transaction: Transaction, guild_id: int, season: Season, games: list[str], sigma: float
) -> None:
    """Keep these games' boards under a season, and start their counts again.

    Each rating stays, and its uncertainty goes halfway up to `sigma`.
    """
    await transaction.insert("seasons", {"guild_id": guild_id, **season._asdict()})
    values = {"guild": guild_id, "season": str(season.number), "sigma": sigma}
    for sql in _CLOSE:
        await transaction.run_many(sql, (values | {"game": game} for game in games))
