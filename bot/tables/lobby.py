"""Take a table from its opening to its first move, in pure steps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.engine.errors import IllegalError
from bot.engine.game import AnyGame
from bot.store.play.match import Ending, Match, Person, Player, PlayerStatus, Seat, Setup
from bot.store.play.venue import Venue
from bot.tables import clocks, swap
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
    table = Table.of(match, game).changed(starts_itself=setup.rematch_of is not None)
    for seat, person in seating.items():
        status = PlayerStatus.PLAYING if host_id in (None, person.id) else PlayerStatus.INVITED
        table = table.with_player(Player(person.id, person.name, seat, status))
    return table


def join(
    table: Table,
    person: Person,
    moment: Moment,
    seat: int | None = None,
    seen_changes: int | None = None,
) -> Table:
    """Seat a person. This also accepts an invitation, or moves them to the seat they ask for.

    `seen_changes` is `rule_changes` as it was on the page that they tapped, so that nobody accepts
    rules that they have not been shown. The last guest to accept a rematch starts it.
    """
    _require_lobby(table)
    player = table.player(person.id)
    if player is None:
        require_welcome(table, person.id)
    available = ([player.seat] if player else []) + table.free_seats
    if table.first:
        available = swap.seats_for(table.first, person.id)
    if not available:
        raise IllegalError("table-full")
    if seat is None and player and player.status is PlayerStatus.PLAYING:
        raise IllegalError("already-host" if person.id == table.match.host_id else "already-seated")
    if seen_changes not in (None, table.match.rule_changes):
        raise IllegalError("rules-changed")
    if seat is not None and seat not in available:
        raise IllegalError("swap-is-fixed" if table.first else "seat-taken")
    seat = available[0] if seat is None else seat
    if player is None or seat != player.seat:
        # These are no longer the seats that the others accepted, so the host decides.
        table = table.changed(starts_itself=False)
    table = table.with_player(Player(person.id, person.name, seat))
    is_accepted = table.match.starts_itself and not table.invited_players
    return _begin_unasked(table, moment) if is_accepted else table


def may_join(table: Table, user_id: int) -> bool:
    """Return whether Join would give this user a seat that they don't have yet."""
    if player := table.player(user_id):
        return table.is_lobby and player in table.invited_players
    return table.is_lobby and bool(table.free_seats) and is_welcome(table, user_id)


def is_welcome(table: Table, user_id: int) -> bool:
    """Return whether the host lets this user take a free seat without an invitation."""
    if _is_stranger_to_swap(table, user_id):
        return False
    return not table.match.setup.invited_only and user_id not in table.match.setup.removed_ids


def require_welcome(table: Table, user_id: int) -> None:
    """Refuse a newcomer whom the host keeps out."""
    if _is_stranger_to_swap(table, user_id):
        raise IllegalError("swap-is-fixed")
    if user_id in table.match.setup.removed_ids:
        raise IllegalError("you-were-removed")
    if table.match.setup.invited_only:
        raise IllegalError("invited-only")


def step_out(table: Table, person: Person, moment: Moment) -> Table:
    """Let a person leave the lobby or decline. If they were the host, the next player hosts."""
    _require_lobby(table)
    if is_last(table, person.id):
        return table.ended(Ending.CANCELLED, moment.now, by=person)
    table = without(table, person.id)
    if person.id != table.match.host_id:
        return table
    host = next_host(table)
    # A host can't be caught by changed rules, as the start is up to them.
    table = table.with_player(host, status=PlayerStatus.PLAYING, must_rejoin=False)
    return table.changed(host_id=host.user_id)


def next_host(table: Table) -> Player:
    """Return who takes over if the host leaves. Someone else has to have joined."""
    others = (each for each in came_by_choice(table) if each.user_id != table.match.host_id)
    return min(others, key=lambda each: (each.must_rejoin, each.user_id))


def is_last(table: Table, user_id: int) -> bool:
    """Return whether this user's leaving would close a lobby, or refuse if they have no seat."""
    return came_by_choice(table) == [table.seated(user_id)] and table.is_lobby


def came_by_choice(table: Table) -> list[Player]:
    """Return those who have joined, also if that was before the rules changed."""
    return [each for each in table.seated_players if each not in guests(table)]


def guests(table: Table) -> list[Player]:
    """Return those who were invited and have never joined."""
    return [each for each in table.invited_players if not each.must_rejoin]


def without(table: Table, user_id: int) -> Table:
    """Return the lobby without this user. With a gap in it, a rematch waits for its host."""
    others = tuple(player for player in table.match.players if player.user_id != user_id)
    return table.changed(players=others, starts_itself=False)


def cancel(table: Table, person: Person, moment: Moment) -> Table:
    require_host(table, person)
    return table.ended(Ending.CANCELLED, moment.now, by=person)


def start(table: Table, person: Person, moment: Moment) -> Table:
    """Begin the match, if it is the host who asks."""
    require_host(table, person)
    return begin(table, moment)


def begin(table: Table, moment: Moment, opening: Sequence[Any] = ()) -> Table:
    """Begin the match, with computers in the empty seats and those of unaccepted invitations.

    A race drops those seats instead.
    """
    if not has_enough(table):
        raise IllegalError("race-needs-two")
    joined = tuple(player for player in table.match.players if player not in table.invited_players)
    table = table.changed(players=joined)
    if table.format.drops_free_seats:
        table = with_field(table, people=len(joined))
    return table.started(moment, opening)


def has_enough(table: Table) -> bool:
    return table.format.can_begin_with(len(table.joined_players))


def with_field(table: Table, **field: int) -> Table:
    """Return a race's lobby for this many `people` or `computers`, with no gap between people."""
    setup = table.match.setup
    new = Table.of(table.with_setup(options={**setup.options, **field}).match, table.game)
    for seat, player in enumerate(table.seated_players):
        new = new.with_player(player, seat=seat)
    return new.changed(seats=tuple(map(Seat, range(new.format.seats))))


def host_of(table: Table) -> Player:
    """Return the host of a lobby. A table with no host is never a lobby."""
    assert table.match.host_id is not None
    return table.seated(table.match.host_id)


def require_host(table: Table, person: Person) -> None:
    _require_lobby(table)
    if person.id != table.match.host_id:
        raise IllegalError("host-only", host=host_of(table).name)


def _begin_unasked(table: Table, moment: Moment) -> Table:
    """Begin the match. After a long wait, those who accepted first may be anywhere by now."""
    if moment.now - table.match.opened_at > clocks.LONG_STOP:
        if table.format.moves_at_once and table.match.setup.pace.is_live:
            # With a relaxed turn, one of them could hold up everyone's result all day.
            return table.changed(starts_itself=False)
        table = clocks.with_relaxed_turns(table)
    return begin(table, moment)


def _is_stranger_to_swap(table: Table, user_id: int) -> bool:
    return table.is_lobby and table.first is not None and not swap.seats_for(table.first, user_id)


def _require_lobby(table: Table) -> None:
    if not table.is_lobby:
        raise IllegalError("already-started" if table.is_running else "table-closed")
