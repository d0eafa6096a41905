"""Name the people and seats of a table, so that no two can be mistaken for each other."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.engine.game import Level
from bot.i18n import Text
from bot.names import distinct_names
from bot.tables.table import Table


class Holding(NamedTuple):
    """Who sat in a seat during these entries of the move log, to name the maker of an old move."""

    seat: int
    entries: range
    name: str


def people_names(table: Table, text: Text) -> Mapping[int, str]:
    """Return, by user id, the name of everyone who has sat at the table or has ended it."""
    ender = [table.match.ended_by] if table.match.ended_by else []
    players = [(player.user_id, player.name) for player in table.match.players]
    return _distinct((*ender, *players), len(table.match.seats), text)


def seat_names(table: Table, text: Text) -> tuple[str, ...]:
    """Return the name of whoever plays each seat now."""
    seats, names = table.format.seats, people_names(table, text)
    # Where no computer stands in, a seat keeps the name of whoever left it.
    named = table.seated_players if table.computer_stands_in else table.match.players
    people = {player.seat: names[player.user_id] for player in named}
    return tuple(
        people.get(seat) or computer_name(seat, seats, text, table.level_of(seat))
        for seat in range(seats)
    )


def holdings(table: Table, text: Text) -> tuple[Holding, ...]:
    """Return who held which seat when, in the order in which they sat down."""
    names, length = people_names(table, text), table.match.log_length
    return tuple(
        Holding(
            player.seat,
            range(player.log_start, length if player.log_end is None else player.log_end),
            names[player.user_id],
        )
        for player in sorted(table.match.players, key=lambda each: each.log_start)
    )


def computer_name(seat: int, seats: int, text: Text, level: Level = Level.NORMAL) -> str:
    """Name a computer by its level, and by its seat where there can be several.

    The default is a stand-in's level.

    >>> computer_name(2, 4, Text(), Level.EXPERT), computer_name(1, 2, Text("fr"), Level.EASY)
    ('Expert bot 3', 'Bot facile')
    """
    name = text(f"computer-{level}")
    return text("computer-numbered", name=name, number=seat + 1) if seats > 2 else name


@lru_cache(maxsize=2048)
def _distinct(people: tuple[tuple[int, str], ...], seats: int, text: Text) -> Mapping[int, str]:
    computers = {text(f"computer-{level}") for level in Level}
    computers |= {computer_name(at, seats, text, level) for at in range(seats) for level in Level}
    return distinct_names(dict(people), text, reserved=computers)
