"""Draw a solo game's code anew, where its player may have seen the old one."""

from functools import partial

from bot.clock import MINUTE
from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import score, secrets
from bot.engine.codebreaker.game import CODEBREAKER
from bot.store.database import Database
from bot.store.play import matches
from bot.tables.service import Tables
from bot.tables.table import Moment, Table


async def redraw_restored_codes(database: Database, tables: Tables, now: float) -> None:
    """Give a new code to each solo and daily attempt that was open in a restored backup.

    Its player may have seen more rows, or the code, in the time that the restore has undone.
    """
    for match_id, opened_at in await matches.open_solos(database.reader, CODEBREAKER.name):
        if database.was_restored_within(now - opened_at + MINUTE):
            table = await tables.get(match_id)
            if table.is_running and not table.is_broken:
                await tables.change(match_id, partial(redrawn, table))


def redrawn(earlier: Table, table: Table, moment: Moment) -> Table:
    """Begin a solo again with an earlier one's rows, at a new draw of a code that fits them."""
    rows, codes = earlier.view(None).round.rows, secrets(table.rules)
    fitting = [code for code in codes if all(score(code, row.guess) == row.pins for row in rows)]
    table = table.changed(log_length=0).started(moment, [Hide(moment.rng.choice(fitting))])
    for row in rows:
        table = table.applied(0, Guess(row.guess), moment)
    return table.with_player(table.match.players[0], moves=len(rows))
