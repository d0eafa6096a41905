"""Play a whole code, whether it was tapped in or typed."""

from bot.app import Application
from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import Code
from bot.engine.codebreaker.view import View
from bot.store.play.match import Person
from bot.tables.table import Table


async def play_code(
    app: Application, person: Person, table: Table, decision: int, code: Code
) -> Table:
    """Play the code as a guess, or hide it if the round has no code yet."""
    action = Guess(code) if view_of(table, person.id).round.is_set else Hide(code)
    return await app.deliveries.of(table.id).play(person, decision, action)


def view_of(table: Table, user_id: int) -> View:
    view: View = table.view(table.seated(user_id).seat)
    return view


def decision_of(table: Table, user_id: int) -> int:
    """Return what a user who is to move has to decide."""
    return table.to_move[table.seated(user_id).seat]
