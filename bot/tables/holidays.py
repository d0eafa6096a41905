"""Decide what a player's declared absence does to a table, in pure steps.

A holiday never ends a match. Where nobody is left to play, the match waits.
"""

from enum import StrEnum

from bot.store.play.match import Person, PlayerStatus
from bot.tables import clocks
from bot.tables.table import Moment, Table


class Effect(StrEnum):
    """What a running table does about a player who is on holiday."""

    STAND_IN = "stand-in"
    WAITS = "waits"
    """Nobody else sits there, so it costs none of their days."""
    RIVAL_WAITS = "rival-waits"
    """For as long as their days last."""
    TOURNAMENT = "tournament"
    RUNS_ON = "runs-on"


def effect_on(table: Table) -> Effect:
    if table.policy.is_binding:
        return Effect.TOURNAMENT
    if table.match.setup.closes_at is not None:
        return Effect.RUNS_ON
    if table.computer_stands_in:
        return Effect.STAND_IN
    if len(table.seated_players) == 1:
        return Effect.WAITS
    runs_on = table.match.setup.pace.is_live or table.format.moves_at_once
    return Effect.RUNS_ON if runs_on else Effect.RIVAL_WAITS


def begin(table: Table, person: Person, moment: Moment, until: float, waits_until: float) -> Table:
    """Note that a player is away, or change until when. `follow` draws the consequences."""
    waits_until = 0.0 if table.computer_stands_in else waits_until
    return table.with_player(table.seated(person.id), away_until=until, waits_until=waits_until)


def end(table: Table, person: Person, moment: Moment) -> Table:
    """End a player's holiday now, and give them their seat back, whatever cost them it."""
    table = table.with_player(table.seated(person.id), away_until=moment.now)
    return _reseated(table, person.id, moment.now)


def follow(table: Table, now: float) -> Table:
    """Seat stand-ins, end the holidays that are over, and stop or start the match by that."""
    waited_for = {each.seat for each in table.seated_players if each.waits_until}
    for player in table.match.players:
        if not player.away_until:
            continue
        if table.is_over or not player.holds_seat:
            table = table.with_player(player, away_until=0.0, waits_until=0.0)
        elif player.away_until <= now:
            table = table.with_player(player, away_until=0.0, waits_until=0.0)
            if effect_on(table) is Effect.STAND_IN:
                table = _reseated(clocks.touch(table, now), player.user_id, now)
        elif table.is_running and effect_on(table) is Effect.STAND_IN:
            # With no new clock, so that going and coming back wins no time.
            table = table.with_player(player, status=PlayerStatus.AWAY, misses=0)
        elif player.waits_until <= now:
            table = table.with_player(player, waits_until=0.0)
    waits = _has_to_wait(table)
    if table.match.waits_for_holiday and not waits and table.is_running:
        table = clocks.start_after_holiday(table, waited_for, now)
    return table.changed(waits_for_holiday=waits)


def _has_to_wait(table: Table) -> bool:
    away = [each for each in table.seated_players if each.away_until]
    if not away or not table.is_running:
        return False
    match effect_on(table):
        case Effect.STAND_IN:
            return all(table.is_computer(each.seat) for each in table.seated_players)
        case Effect.RIVAL_WAITS:
            return any(each.waits_until for each in away)
        case effect:
            return effect is Effect.WAITS


def _reseated(table: Table, user_id: int, now: float) -> Table:
    if (player := table.seated(user_id)).status is not PlayerStatus.AWAY:
        return table
    table = clocks.restart(table, [player.seat], now)
    return table.with_player(player, status=PlayerStatus.PLAYING, misses=0)
