"""Leave, come back, stand in or end a match early, in pure steps."""

from dataclasses import replace

from bot.clock import HOUR
from bot.engine.errors import IllegalError
from bot.store.play.match import Ending, Person, Player, PlayerStatus
from bot.tables import clocks, lobby, outcomes, timing
from bot.tables.table import Moment, Table
from bot.tables.turns import MISSES_ALLOWED

LATE_WARNING = HOUR


def leave(table: Table, person: Person, moment: Moment) -> Table:
    """Let a person give up their seat, if the occasion allows that."""
    require_leaving_allowed(table)
    return remove(table, person, moment)


def require_leaving_allowed(table: Table) -> None:
    if not table.policy.allows_leaving and not table.is_over:
        raise IllegalError("no-leaving", occasion=table.occasion.kind.value, game=table.game.name)


def remove(table: Table, person: Person, moment: Moment) -> Table:
    """Take a person from the table, whatever the occasion. Once they have had a turn, they lose."""
    if table.is_running and not table.is_broken:
        player = table.seated(person.id)
        if _has_had_a_turn(table, player):
            return forfeit(table, player, moment)
    return withdraw(table, person, moment)


def remove_nameless(table: Table, person: Person, moment: Moment) -> Table:
    """Take someone who deletes their data from the table, so that no new message names them."""
    table = table.with_player(table.seated(person.id), name="")
    return remove(table, Person(person.id, ""), moment)


def withdraw(table: Table, person: Person, moment: Moment) -> Table:
    """Take a person from the table at no cost to them."""
    if table.is_lobby:
        return lobby.step_out(table, person, moment)
    player = table.seated_in_running(person.id)
    if table.is_broken:
        return table.ended(Ending.DESERTED, moment.now, by=person)
    withdrawn = 1 + sum(each.status is PlayerStatus.WITHDREW for each in table.match.players)
    if others_go_on := table.format.moves_at_once and table.format.seats - withdrawn > 1:
        table = table.applied(player.seat, table.game.resignation, moment)
    goes_on = others_go_on or table.computer_stands_in
    return _vacate(table, player, PlayerStatus.WITHDREW, moment, goes_on)


def leaving_loses(table: Table, player: Player) -> bool:
    counts = table.policy.is_scored and not player.substitute
    return counts and table.is_running and not table.is_broken and _has_had_a_turn(table, player)


def forfeit(table: Table, player: Player, moment: Moment) -> Table:
    """Have a player lose: by resigning, or by leaving their seat to a computer."""
    is_early = table.is_early and table.computer_stands_in and not player.substitute
    player = replace(player, forfeited_early=is_early)
    if not table.computer_stands_in:
        table = table.with_player(player).applied(player.seat, table.game.resignation, moment)
        return table if table.is_over else _vacate(table, player, PlayerStatus.LEFT, moment)
    team = table.format.teams[player.seat]
    if table.policy.is_binding and len(table.players_in(team)) == 1:
        # Computers must not play a whole side's match for it, so its last player concedes.
        table = table.with_player(player, status=PlayerStatus.PLAYING, misses=0)
        return table.changed(conceded_by=team).ended(Ending.PLAYED, moment.now)
    return _vacate(table, player, PlayerStatus.LEFT, moment)


def come_back(table: Table, person: Person, moment: Moment) -> Table:
    """Give a seat back to the person for whom a computer has been keeping it."""
    player = table.seated_in_running(person.id)
    if player.status is not PlayerStatus.AWAY:
        raise IllegalError("not-away")
    table = clocks.restart(table, [player.seat], moment.now)
    return table.with_player(player, status=PlayerStatus.PLAYING, misses=0)


def substitute(table: Table, person: Person, moment: Moment, seat: int) -> Table:
    """Seat a newcomer where someone left.

    Former players are refused, because they have seen another hand.
    """
    table.require_running()
    if table.player(person.id) is not None:
        raise IllegalError("sat-here-before")
    lobby.require_welcome(table, person.id)
    if seat not in table.given_up_seats:
        raise IllegalError("seat-taken")
    was_alone = len(table.seated_players) == 1
    newcomer = Player(person.id, person.name, seat, substitute=True)
    table = clocks.restart(table, table.to_move if was_alone else [seat], moment.now)
    return table.with_player(newcomer, log_start=table.match.log_length)


def ask_to_end(table: Table, person: Person, moment: Moment) -> Table:
    require_company(table, person.id)
    return table.with_player(table.seated(person.id), wants_end=True)


def agree_to_end(table: Table, person: Person, moment: Moment) -> Table:
    """Join a wish to end the match. If that has been withdrawn, it makes no new one."""
    table.seated_in_running(person.id)
    if not any(player.wants_end for player in table.seated_players):
        raise IllegalError("no-wish-to-end")
    return ask_to_end(table, person, moment)


def require_company(table: Table, user_id: int) -> None:
    """Refuse unless the user plays a running match that they and others may agree to end."""
    table.seated_in_running(user_id)
    if table.policy.is_binding:
        raise IllegalError("no-agreed-end")
    if len(table.seated_players) < 2:
        require_leaving_allowed(table)
        raise IllegalError("nobody-to-agree")


def play_on(table: Table, person: Person, moment: Moment) -> Table:
    """Turn down everyone's request to end the match."""
    table.seated_in_running(person.id)
    return _without_wishes(table)


def has_others_to_ask(table: Table, user_id: int) -> bool:
    """Return whether a user's wish to end the match would have to wait for someone."""
    is_awaited = any(player.user_id != user_id for player in _undecided(table))
    return is_awaited and not table.policy.is_binding


def follow_wishes_to_end(table: Table, now: float) -> Table:
    """End the match if everyone who is present wants that, or drop a wish that nobody can grant.

    Any change can lead to either.
    """
    if not table.is_running or not any(player.wants_end for player in table.seated_players):
        return table
    if len(table.seated_players) < 2:
        return _without_wishes(table)
    return table if _undecided(table) else table.ended(Ending.AGREED, now)


def missing_players(table: Table) -> list[Player]:
    """Return the people of each team that has nobody left, or that is away and has never moved.

    If the people of all sides are away, they are all missing.
    """
    if _all_sides_are_away(table):
        return list(table.seated_players)
    missing: list[Player] = []
    for team in set(table.format.teams):
        people = [each for each in table.match.players if table.format.teams[each.seat] == team]
        seated = table.players_in(team)
        is_away = all(each.status is PlayerStatus.AWAY for each in seated)
        if not seated or (is_away and not any(each.moved_at for each in people)):
            missing += people
    return missing


def follow_absences(table: Table, now: float) -> Table:
    """End a match that no side has come to play, or a binding one from which one is missing.

    Any change can lead to that.
    """
    if not table.is_running or table.is_broken:
        return table
    # Once someone has played, whoever is behind could end the match by staying away too.
    is_unplayed = not any(outcomes.has_played(table, each) for each in table.seated_players)
    is_deserted = is_unplayed and _all_sides_are_away(table)
    is_over = missing_players(table) if table.policy.is_binding else is_deserted
    return table.ended(Ending.WALKOVER, now) if is_over else table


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


def keep(table: Table, person: Person, moment: Moment) -> Table:
    """Keep a match from closing as idle. It changes nothing, as every act counts as a touch."""
    table.seated_in_running(person.id)
    return table


def renew_late_warning(table: Table, moment: Moment) -> Table:
    """Count a warning's days from now, if it has been held up on its way to a player."""
    is_late = timing.is_warned(table) and moment.now - table.match.warned_at >= LATE_WARNING
    return table.changed(warned_at=moment.now) if is_late and table.is_running else table


def idleness_loses(table: Table, player: Player) -> bool:
    """Return whether it counts as this player's loss if the match closes as idle."""
    return _is_left_to_one(table) and table.policy.is_scored and not player.substitute


def expire(table: Table, moment: Moment) -> Table:
    """Close a table whose time is up. Someone who was playing alone forfeits."""
    if timing.closing_time(table) == table.match.setup.closes_at:
        return table.ended(Ending.TIME_UP, moment.now)
    if _is_left_to_one(table):
        late = replace(table.seated_players[0], misses=MISSES_ALLOWED + 1)
        table = forfeit(table, late, moment)
    return table if table.match.ending is Ending.PLAYED else table.ended(Ending.EXPIRED, moment.now)


def _all_sides_are_away(table: Table) -> bool:
    """Return whether people play against people, and all have gone without a word."""
    sides = {table.format.teams[each.seat] for each in table.seated_players}
    if table.match.waits_for_holiday:
        return False
    return len(sides) > 1 and all(p.status is PlayerStatus.AWAY for p in table.seated_players)


def _is_left_to_one(table: Table) -> bool:
    """Return whether one person alone is seated, and nothing keeps them from playing."""
    is_alone = table.is_running and len(table.seated_players) == 1
    return is_alone and not table.is_broken and not table.is_blocked


def _has_had_a_turn(table: Table, player: Player) -> bool:
    """Return whether a player has made a move, or has missed a turn that was theirs.

    Sitting out a match's whole beginning counts too, or an unlucky start would be free to leave.
    """
    if table.policy.is_binding:
        return True
    if player.moves or player.substitute:
        return bool(player.moves)
    has_sat_out = (table.computer_stands_in or table.format.moves_at_once) and not table.is_early
    return bool(table.match.seats[player.seat].turns) or has_sat_out


def _vacate(
    table: Table, player: Player, status: PlayerStatus, moment: Moment, goes_on: bool = True
) -> Table:
    table = clocks.restart(table, [player.seat], moment.now)
    table = table.with_player(player, status=status, log_end=table.match.log_length, concedes=False)
    if table.is_over or (goes_on and table.seated_players):
        return table
    return table.ended(Ending.DESERTED, moment.now, by=Person(player.user_id, player.name))


def _undecided(table: Table) -> list[Player]:
    """Return who has yet to agree to an end.

    Someone who is away keeps their say if they are on holiday, or have played. Otherwise
    whoever is behind could wipe out the match during a short absence.
    """
    return [
        each
        for each in table.seated_players
        if not each.wants_end
        and (
            each.status is not PlayerStatus.AWAY
            or each.away_until
            or outcomes.has_played(table, each)
        )
    ]


def _without_wishes(table: Table) -> Table:
    players = tuple(replace(player, wants_end=False) for player in table.match.players)
    return table.changed(players=players)
