"""Draw a solo's or a racer's code anew, where its player may have seen the old one."""

from collections.abc import Sequence
from functools import partial

from bot.clock import MINUTE
from bot.engine.codebreaker.actions import DrawCode, Guess, Hide
from bot.engine.codebreaker.code import Code, Row, score, secrets
from bot.engine.codebreaker.game import CODEBREAKER
from bot.store.database import Database
from bot.store.play import matches
from bot.tables.service import Tables
from bot.tables.table import Moment, Table


async def redraw_restored_codes(database: Database, tables: Tables, now: float) -> None:
    """Give a new code to each solo, daily attempt and racer in a restored backup.

    Its player may have seen more rows, or the code, in the time that the restore has undone.
    """
    for match_id, opened_at in await matches.open_solos_and_races(
        database.reader, CODEBREAKER.name
    ):
        if database.was_restored_within(now - opened_at + MINUTE):
            table = await tables.get(match_id)
            if table.is_running and not table.is_broken:
                step = _race_redrawn if table.format.is_race else partial(redrawn, table)
                await tables.change(match_id, step)


def redrawn(earlier: Table, table: Table, moment: Moment) -> Table:
    """Begin a solo again with an earlier one's rows, at a new draw of a code that fits them."""
    rows = earlier.view(None).round.rows
    table = table.changed(log_length=0).started(moment, [Hide(_fitting(table, rows, moment))])
    for row in rows:
        table = table.applied(0, Guess(row.guess), moment)
    return table.with_player(table.match.players[0], moves=len(rows))


def _race_redrawn(table: Table, moment: Moment) -> Table:
    for seat in table.to_move:
        code = _fitting(table, table.view(seat).round.rows, moment)
        table = table.applied(None, DrawCode(seat, code), moment)
    return table


def _fitting(table: Table, rows: Sequence[Row], moment: Moment) -> Code:
    codes = secrets(table.rules)
    return moment.rng.choice([c for c in codes if all(score(c, r.guess) == r.pins for r in rows)])
