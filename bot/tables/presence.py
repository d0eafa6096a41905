"""Pause, leave, come back, stand in or end a match early, in pure steps."""

from dataclasses import replace

from bot.engine.errors import IllegalError
from bot.store.records import Ending, Person, Player, PlayerStatus
from bot.tables import lobby, timing
from bot.tables.table import Moment, Table
from bot.tables.timing import restart_clock, top_up_clock


def pause(table: Table, person: Person, moment: Moment) -> Table:
    _seated_in_running(table, person)
    if not table.policy.allows_pause:
        raise IllegalError("no-pause")
    return table.changed(paused=True)


def resume(table: Table, person: Person, moment: Moment) -> Table:
    """End a pause. Others get a whole turn, as they may have walked away; the resumer doesn't."""
    own = _seated_in_running(table, person).seat
    if table.match.paused:
        for seat in table.to_move:
            rewind = top_up_clock if seat == own else restart_clock
            table = rewind(table, seat, moment.now)
    return table.changed(paused=False)


def leave(table: Table, person: Person, moment: Moment) -> Table:
    """Let a person give up their seat, if the occasion allows that."""
    require_leaving_allowed(table)
    return remove(table, person, moment)


def require_leaving_allowed(table: Table) -> None:
    if not table.policy.allows_leaving and not table.is_over:
        raise IllegalError("no-leaving", occasion=table.occasion.kind.value)


def remove(table: Table, person: Person, moment: Moment) -> Table:
    """Take a person from the table, whatever the occasion. Once they have moved, they lose."""
    if table.is_lobby:
        return lobby.step_out(table, person, moment)
    player = _seated_in_running(table, person)
    if table.is_broken:
        return table.ended(Ending.DESERTED, moment.now, by=person)
    if player.moves:
        return forfeit(table, player, moment)
    table = table.with_player(player, status=PlayerStatus.WITHDREW)
    if table.computer_stands_in and table.seated_players:
        return table
    return table.ended(Ending.DESERTED, moment.now, by=person)


def leaving_loses(table: Table, player: Player) -> bool:
    counts = table.policy.is_scored and not player.substitute
    return counts and table.is_running and not table.is_broken and player.moves > 0


def forfeit(table: Table, player: Player, moment: Moment) -> Table:
    if not table.computer_stands_in:
        return table.applied(player.seat, table.game.resignation, moment)
    table = table.with_player(player, status=PlayerStatus.LEFT)
    if table.seated_players:
        return table
    return table.ended(Ending.DESERTED, moment.now, by=Person(player.user_id, player.name))


def come_back(table: Table, person: Person, moment: Moment) -> Table:
    """Give a seat back to the person for whom a computer has been keeping it."""
    player = _seated_in_running(table, person)
    if player.status is not PlayerStatus.AWAY:
        raise IllegalError("not-away")
    table = table.with_player(player, status=PlayerStatus.PLAYING, misses=0)
    return restart_clock(table, player.seat, moment.now)


def substitute(table: Table, person: Person, moment: Moment, seat: int) -> Table:
    """Seat a newcomer where someone left.

    Former players are refused, because they have seen another hand.
    """
    table.require_running()
    if table.player(person.id) is not None:
        raise IllegalError("sat-here-before")
    if seat not in table.given_up_seats:
        raise IllegalError("seat-taken")
    was_alone = len(table.seated_players) == 1
    table = table.with_player(Player(person.id, person.name, seat, substitute=True))
    for waiting in table.to_move if was_alone else [seat]:
        table = restart_clock(table, waiting, moment.now)
    return table


def ask_to_end(table: Table, person: Person, moment: Moment) -> Table:
    player = _seated_in_running(table, person)
    if len(table.seated_players) < 2:
        raise IllegalError("nobody-to-agree")
    return table.with_player(player, wants_end=True)


def play_on(table: Table, person: Person, moment: Moment) -> Table:
    """Turn down everyone's request to end the match."""
    _seated_in_running(table, person)
    players = tuple(replace(player, wants_end=False) for player in table.match.players)
    return table.changed(players=players)


def end_if_agreed(table: Table, now: float) -> Table:
    """End the match if everyone who is present wants that. Any change can make it so."""
    asking = [player for player in table.seated_players if player.wants_end]
    if not table.is_running or not asking or len(table.seated_players) < 2:
        return table
    if all(
        player.wants_end or player.status is PlayerStatus.AWAY for player in table.seated_players
    ):
        return table.ended(Ending.AGREED, now)
    return table


def end_as_moderator(table: Table, person: Person, moment: Moment) -> Table:
    if table.is_over:
        raise IllegalError("match-over")
    return table.ended(Ending.MODERATOR, moment.now, by=person)


def close_for_lost_channel(table: Table, moment: Moment) -> Table:
    """Close a table whose channel has been deleted, unless it is over."""
    return table if table.is_over else table.ended(Ending.CHANNEL_GONE, moment.now)


def close_unshown(table: Table, moment: Moment) -> Table:
    """Close a table that its players can't be shown, unless someone has moved at it."""
    if table.is_over or any(player.moves for player in table.match.players):
        return table
    return table.ended(Ending.UNSHOWN, moment.now)


def expire(table: Table, moment: Moment) -> Table:
    """Close a table whose time is up. Someone who was playing alone forfeits."""
    if timing.closing_time(table) == table.match.setup.closes_at:
        return table.ended(Ending.TIME_UP, moment.now)
    if table.is_running and len(table.seated_players) == 1 and not table.is_broken:
        table = forfeit(table, table.seated_players[0], moment)
    return table if table.match.ending is Ending.PLAYED else table.ended(Ending.EXPIRED, moment.now)


def _seated_in_running(table: Table, person: Person) -> Player:
    table.require_running()
    return table.seated(person.id)
