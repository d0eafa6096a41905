"""Let a lobby's host change its rules and decide who sits there, in pure steps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.engine.errors import IllegalError
from bot.engine.game import Json, Level
from bot.store.play.match import Pace, Person, Player, PlayerStatus, Seat, Setup
from bot.tables import lobby
from bot.tables.table import Moment, Table


def change_rules(table: Table, host: Person, moment: Moment, options: Mapping[str, Json]) -> Table:
    """Give these of the game's options new values, and keep the others."""
    lobby.require_host(table, host)
    rules = table.game.read_rules({**table.match.setup.options, **options})
    return _under(table, replace(table.match.setup, options=table.game.write_rules(rules)))


def start_as_company(
    table: Table, host: Person, moment: Moment, options: Mapping[str, Json]
) -> Table:
    """Begin the match under options that leave a seat for each who has joined, and no other.

    Nobody has to join again. The lobby shows this offer to all, and leaving is still free.
    """
    fitted = change_rules(table, host, moment, options)
    for player in table.joined_players:
        fitted = fitted.with_player(player, seat=fitted.seated(player.user_id).seat)
    return lobby.begin(fitted, moment)


def set_computers(table: Table, host: Person, moment: Moment, count: int) -> Table:
    """Have this many computers in a race. As when they fill free seats, nobody joins again."""
    lobby.require_host(table, host)
    if not table.format.drops_free_seats:
        raise IllegalError("unknown-button")
    new = lobby.with_field(table, computers=count)
    if len(table.seated_players) + count > new.format.seats:
        raise IllegalError("no-seat-for-guest")
    return new.changed(starts_itself=False)


def change_pace(table: Table, host: Person, moment: Moment, pace: Pace) -> Table:
    """Set the pace. The lobby's life starts afresh, as a live one's may already have passed."""
    lobby.require_host(table, host)
    if pace is table.match.setup.pace:
        return table
    return _under(table, replace(table.match.setup, pace=pace)).changed(touched_at=moment.now)


def change_level(table: Table, host: Person, moment: Moment, level: Level) -> Table:
    lobby.require_host(table, host)
    return _under(table, replace(table.match.setup, level=level))


def change_partner_level(table: Table, host: Person, moment: Moment, level: Level | None) -> Table:
    """Set the level of computers that partner a person. With `None`, it follows the others'."""
    lobby.require_host(table, host)
    return _under(table, replace(table.match.setup, partner_level=level))


def set_invited_only(table: Table, host: Person, moment: Moment, invited_only: bool) -> Table:
    """Close the table to the uninvited, or open it to all. Whoever has a seat keeps it."""
    lobby.require_host(table, host)
    return table.with_setup(invited_only=invited_only)


def invite(table: Table, host: Person, moment: Moment, guest: Person) -> Table:
    """Hold a seat for a guest, who may be someone that was removed or has yet to join again."""
    lobby.require_host(table, host)
    _require_changeable(table)
    if player := table.player(guest.id):
        if not player.must_rejoin:
            raise IllegalError("guest-has-seat", name=guest.name)
        return table.with_player(player, must_rejoin=False)
    if not table.free_seats:
        raise IllegalError("no-seat-for-guest")
    table = table.with_setup(removed_ids=table.match.setup.removed_ids - {guest.id})
    return table.with_player(
        Player(guest.id, guest.name, table.free_seats[0], PlayerStatus.INVITED)
    )


def remove(table: Table, host: Person, moment: Moment, user_id: int) -> Table:
    """Take someone's seat or invitation away, and keep them from sitting down again."""
    lobby.require_host(table, host)
    if user_id == host.id or table.player(user_id) is None:
        raise IllegalError("nobody-to-remove")
    table = table.with_setup(removed_ids=table.match.setup.removed_ids | {user_id})
    return lobby.without(table, user_id)


def readmit(table: Table, host: Person, moment: Moment) -> Table:
    """Treat all who were removed like anyone else again."""
    lobby.require_host(table, host)
    return table.with_setup(removed_ids=frozenset())


def _require_changeable(table: Table) -> None:
    if table.first:
        raise IllegalError("swap-is-fixed")


def _under(table: Table, setup: Setup) -> Table:
    """Return the lobby under new terms, which all who had joined have to accept by joining again.

    Their seats are held meanwhile, and a start without them costs them nothing.
    """
    if setup == table.match.setup:
        return table
    _require_changeable(table)
    new = Table.of(replace(table.match, setup=setup), table.game)
    if len(table.seated_players) > new.format.seats:
        raise IllegalError("too-few-seats", count=len(table.seated_players), seats=new.format.seats)
    new = new.changed(
        seats=tuple(map(Seat, range(new.format.seats))),
        rule_changes=table.match.rule_changes + 1,
        starts_itself=False,
    )
    seats = _new_seats(table, new.format.teams)
    for player in table.seated_players:
        moved = replace(player, seat=seats[player.user_id])
        if player.status is PlayerStatus.PLAYING and player.user_id != table.match.host_id:
            moved = replace(moved, status=PlayerStatus.INVITED, must_rejoin=True)
        new = new.with_player(moved)
    return new


def _new_seats(table: Table, teams: tuple[int, ...]) -> dict[int, int]:
    """Return each person's seat among these teams, by user id. Partners stay together if they fit.

    Everyone keeps their own seat where that allows.
    """
    seats: dict[int, int] = {}
    sides: Iterable[Sequence[Player]] = map(table.players_in, sorted(set(table.format.teams)))
    if len(set(teams)) == len(teams):
        # In seat order, so that those whose seat is gone choose last.
        sides = ([player] for player in table.seated_players)
    for side in sorted(filter(None, sides), key=len, reverse=True):
        free = [seat for seat in range(len(teams)) if seat not in seats.values()]
        own = [player.seat for player in side]
        roominess = {
            team: (
                sum(teams[seat] == team for seat in free),
                sum(teams[seat] == team for seat in free if seat in own),
            )
            for team in teams
        }
        best = max(roominess, key=roominess.__getitem__)
        chosen = sorted(free, key=lambda seat: (teams[seat] != best, seat not in own))[: len(side)]
        spare = (seat for seat in chosen if seat not in own)
        seats |= {each.user_id: each.seat if each.seat in chosen else next(spare) for each in side}
    return seats
