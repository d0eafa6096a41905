"""Define the kinds of table that the benchmarks use, and play them by the bot's own rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any

from bot.devtools.arena.players import GAMES, player_named
from bot.store.play.match import Person, Setup
from bot.store.play.venue import Venue, VenueKind
from bot.tables import lobby, turns
from bot.tables.table import Moment, Table

PLAYERS = {"tokken": "greedy", "codebreaker": "easy"}
"""The computers that play: quick ones, whose matches are about as long as people's."""


@dataclass(frozen=True, slots=True, eq=False)
class TableKind:
    """How to open one kind of table, and how many people to seat at it."""

    name: str
    command: str
    people: int
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def game(self) -> str:
        return self.command.split()[0]


TOKKEN_FOR_FOUR = TableKind("Tokken, four people", "tokken play", 4)
TOKKEN_FOR_TWO = TableKind("Tokken, two people", "tokken play", 2)
TOKKEN_ALONE = TableKind("Tokken, one person", "tokken play", 1)
DUEL = TableKind("Codebreaker duel", "codebreaker duel", 2)
DUEL_ALONE = TableKind("Codebreaker against a computer", "codebreaker duel", 1)
SOLO = TableKind("Codebreaker solo", "codebreaker solo", 1, {"solo": True})

MIX = (TOKKEN_FOR_FOUR, DUEL, TOKKEN_FOR_TWO, SOLO) * 2 + (TOKKEN_ALONE, DUEL_ALONE)
"""The kinds of every ten tables. Computers take the seats that people don't."""


def play(kind: TableKind, rng: Random) -> Iterator[Table]:
    """Yield the table after each move, in one match after another, with its whole log unsaved."""
    game, moment = GAMES[kind.game], Moment(0, rng)
    choose = player_named(game, PLAYERS[kind.game])
    people = {seat: Person(seat + 1, "") for seat in range(kind.people)}
    setup, venue = Setup(game.name, 0, kind.options), Venue(VenueKind.CHANNEL, 0)
    while True:
        table = lobby.begin(lobby.create(game, setup, venue, people, None, 0), moment)
        while not table.is_over:
            seat, decision = min(table.to_move.items())
            action = choose(table.view(seat), rng)
            if seat < kind.people:
                table = turns.play(table, people[seat], moment, decision, action)
            else:
                table = turns.take_turn(table, seat, action, moment)
            yield table


def finished_tables(kind: TableKind, count: int, rng: Random) -> list[Table]:
    return list(islice((table for table in play(kind, rng) if table.is_over), count))


def as_played_by(
    table: Table, people: Sequence[Person], now: float, channel_id: int, **setup: Any
) -> Table:
    """Return the same match as if these people had played it in this channel until now."""
    last_mover = table.unsaved[-1].seat
    players = tuple(
        replace(
            player,
            user_id=person.id,
            name=person.name,
            moved_at=now if player.seat == last_mover else 0,
        )
        for player, person in zip(table.seated_players, people, strict=True)
    )
    return table.changed(
        setup=replace(table.match.setup, **setup),
        venue=Venue(VenueKind.CHANNEL, channel_id),
        players=players,
        host_id=people[0].id,
        opened_at=now,
        touched_at=now,
        ended_at=now if table.is_over else None,
    )
