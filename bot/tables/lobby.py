"""From an empty table to the first move."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame
from bot.store.records import Ending, Match, Person, Player, PlayerStatus, Seat, Setup
from bot.tables.table import Moment, Table


def lay(
    game: AnyGame, setup: Setup, host: Person, seating: Mapping[int, Person], now: float
) -> Table:
    """`seating` places the host, and holds a seat for everyone else in it."""
    seats = game.format(game.read_rules(setup.options)).seats
    if len({person.id for person in seating.values()}) < len(seating):
        raise IllegalError("invited-twice")
    if any(seat >= seats for seat in seating):
        raise IllegalError("too-many-invited", seats=seats)
    match = Match(0, setup, host.id, now, now, tuple(map(Seat, range(seats))), players=())
    table = Table.of(match, game)
    for seat, person in seating.items():
        status = PlayerStatus.PLAYING if person.id == host.id else PlayerStatus.INVITED
        table = table.with_player(Player(person.id, person.name, seat, status))
    return table


def join(table: Table, person: Person, moment: Moment, seat: int | None = None) -> Table:
    """Also accepts an invitation, or moves someone to the seat that they ask for."""
    _require_lobby(table)
    player = table.player(person.id)
    available = ([player.seat] if player else []) + table.free_seats
    if not available:
        raise IllegalError("table-full")
    if seat is None and player and player.status is PlayerStatus.PLAYING:
        raise IllegalError("already-host" if person.id == table.match.host_id else "already-seated")
    if seat is not None and seat not in available:
        raise IllegalError("seat-taken")
    return table.with_player(Player(person.id, person.name, available[0] if seat is None else seat))


def step_out(table: Table, person: Person, moment: Moment) -> Table:
    """Leaves or declines. If it is the host, the next player hosts."""
    _require_lobby(table)
    leaver = table.seated(person.id)
    others = tuple(player for player in table.match.players if player is not leaver)
    joined = [player.user_id for player in others if player.status is PlayerStatus.PLAYING]
    if not joined:
        return table.ended(Ending.CANCELLED, moment.now, by=person)
    host_id = table.match.host_id if table.match.host_id in joined else joined[0]
    return table.changed(players=others, host_id=host_id)


def cancel(table: Table, person: Person, moment: Moment) -> Table:
    _require_host(table, person)
    return table.ended(Ending.CANCELLED, moment.now, by=person)


def start(table: Table, person: Person, moment: Moment, opening: Sequence[Any] = ()) -> Table:
    """Computers take the empty seats, and those of invitations that were not accepted."""
    _require_host(table, person)
    joined = tuple(
        player for player in table.match.players if player.status is PlayerStatus.PLAYING
    )
    return table.changed(players=joined).started(moment, opening)


def _require_lobby(table: Table) -> None:
    if not table.is_lobby:
        raise IllegalError("already-started" if table.is_running else "table-closed")


def _require_host(table: Table, person: Person) -> None:
    _require_lobby(table)
    if person.id != table.match.host_id:
        raise IllegalError("host-only", host=table.seated(table.match.host_id).name)
