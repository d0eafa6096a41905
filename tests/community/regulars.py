"""Short ways to a given result through simcord, by people who peek at the code."""

import sqlite3
from contextlib import closing

from tests.players import start_table, with_turn

CODE = "6524"


def sql(world, statement, *values):
    with closing(sqlite3.connect(world.settings.database)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def everything_stored(world):
    with closing(sqlite3.connect(world.settings.database)) as connection:
        return "\n".join(connection.iterdump())


def code_for(person):
    """The newest at a table of theirs."""
    latest = """SELECT action FROM moves JOIN players USING (match_id)
        WHERE user_id = ? AND action LIKE 'hide%' ORDER BY match_id DESC, number DESC"""
    return sql(person.server.world, latest, person.id)[0][0].split()[1]


def wrong_guesses(code):
    return [guess for digit in "123456" if (guess := digit * 4) != code]


async def solve(person, rows=1):
    """Returns the answer to the last guess."""
    code = code_for(person)
    for guess in [*wrong_guesses(code)[: rows - 1], code]:
        answer = await person.command("codebreaker guess", code=guess)
    return answer


async def solo(person, rows=1, **options):
    await person.command("codebreaker solo", **options)
    await solve(person, rows)


async def daily(person, rows=1):
    await person.command("codebreaker daily")
    return (await solve(person, rows)).message


async def give_up(person, message):
    question = (await person.tap(message, "Give up")).message
    await person.tap(question, "Give up")


async def duel(rows):
    """`rows` says how many each of the two people takes."""
    host, guest = rows
    await start_table(host, "codebreaker duel", guest)
    ((first, _),) = with_turn(rows, "peg")
    second = guest if first is host else host
    for maker, breaker in (first, second), (second, first):
        await maker.command("codebreaker secret", code=CODE)
        await solve(breaker, rows[breaker])


async def board(person, game="codebreaker"):
    return (await person.command("leaderboard", game=game)).message


def ranked(message):
    """The lines of a leaderboard, without their markup."""
    plain = message.text.replace("**", "").splitlines()
    return [line for line in plain if " · " in line and not line.startswith("-#")]
