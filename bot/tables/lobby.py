"""Take a table from its opening to its first move, in pure steps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame
from bot.store.records import Ending, Match, Person, Player, PlayerStatus, Seat, Setup
from bot.store.venue import Venue
from bot.tables.table import Moment, Table


def create(
    game: AnyGame,
    setup: Setup,
    venue: Venue,
    seating: Mapping[int, Person],
    host: Person | None,
    now: float,
) -> Table:
    """Return a new lobby. If it has a host, everyone else in `seating` is only invited."""
    rules = game.read_rules(setup.options)
    seats = game.format(rules).seats
    if len({person.id for person in seating.values()}) < len(seating):
        raise IllegalError("invited-twice")
    if any(seat >= seats for seat in seating):
        raise IllegalError("too-many-invited", seats=seats)
    setup = replace(setup, options=game.write_rules(rules))
    host_id = host.id if host else None
    match = Match(0, setup, venue, host_id, now, now, tuple(map(Seat, range(seats))), players=())
    table = Table.of(match, game)
    for seat, person in seating.items():
        status = PlayerStatus.PLAYING if host_id in (None, person.id) else PlayerStatus.INVITED
        table = table.with_player(Player(person.id, person.name, seat, status))
    return table


def join(table: Table, person: Person, moment: Moment, seat: int | None = None) -> Table:
    """Seat a person. This also accepts an invitation, or moves them to the seat they ask for."""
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


def may_join(table: Table, user_id: int) -> bool:
    """Return whether Join would give this user a seat that they don't have yet."""
    if player := table.player(user_id):
        return table.is_lobby and player in table.invited_players
    return table.is_lobby and bool(table.free_seats)


def step_out(table: Table, person: Person, moment: Moment) -> Table:
    """Let a person leave the lobby or decline. If they were the host, the next player hosts."""
    _require_lobby(table)
    leaver = table.seated(person.id)
    others = tuple(player for player in table.match.players if player is not leaver)
    joined = [player.user_id for player in others if player.status is PlayerStatus.PLAYING]
    if not joined:
        return table.ended(Ending.CANCELLED, moment.now, by=person)
    host_id = table.match.host_id if table.match.host_id in joined else joined[0]
    return table.changed(players=others, host_id=host_id)


def cancel(table: Table, person: Person, moment: Moment) -> Table:
    require_host(table, person)
    return table.ended(Ending.CANCELLED, moment.now, by=person)


def start(table: Table, person: Person, moment: Moment) -> Table:
    """Begin the match, if it is the host who asks."""
    require_host(table, person)
    return begin(table, moment)


def begin(table: Table, moment: Moment, opening: Sequence[Any] = ()) -> Table:
    """Begin the match, with computers in the empty seats and those of unaccepted invitations."""
    joined = tuple(player for player in table.match.players if player not in table.invited_players)
    return table.changed(players=joined).started(moment, opening)


def host_of(table: Table) -> Player:
    """Return the host of a lobby. A table with no host is never a lobby."""
    assert table.match.host_id is not None
    return table.seated(table.match.host_id)


def require_host(table: Table, person: Person) -> None:
    _require_lobby(table)
    if person.id != table.match.host_id:
        raise IllegalError("host-only", host=host_of(table).name)


def _require_lobby(table: Table) -> None:
    if not table.is_lobby:
        raise IllegalError("already-started" if table.is_running else "table-closed")
