"""Play a whole code, whether it was tapped in or typed."""

from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import Code
from bot.store.play.match import Person
from bot.tables import turns
from bot.tables.service import Tables
from bot.tables.table import Table


async def play_code(
    tables: Tables, person: Person, table: Table, decision: int, code: Code
) -> Table:
    """Play the code as a guess, or hide it if the round has no code yet."""
    action = Guess(code) if table.view(None).round.is_set else Hide(code)
    return await tables.act(table.id, person, turns.play, decision, action)
