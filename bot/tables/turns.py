"""Decide who may move, and what a move made or missed does to their record."""

from dataclasses import replace
from typing import Any

from bot.engine.errors import IllegalError
from bot.store.play.match import MadeBy, Person, Player, PlayerStatus
from bot.tables import clocks
from bot.tables.table import Moment, Table

MISSES_ALLOWED = 1


class StaleError(IllegalError):
    """The decision that a button stood for has already been made."""

    def __init__(self) -> None:
        super().__init__("stale")


def mover(table: Table, user_id: int, decision: int) -> Player:
    """Return the player, or refuse unless it is up to them to make this very decision now."""
    player = table.seated(user_id)
    faced = table.to_move.get(player.seat)
    if faced is None and decision in table.to_move.values():
        raise IllegalError("not-your-turn")
    if faced != decision:
        raise StaleError
    if table.match.paused:
        raise IllegalError("paused")
    return player


def view_for_hint(table: Table, user_id: int, decision: int) -> Any:
    player = mover(table, user_id, decision)
    if not table.policy.allows_hints:
        raise IllegalError("no-hints")
    return table.view(player.seat)


def play(table: Table, person: Person, moment: Moment, decision: int, action: Any) -> Table:
    """Make a person's move. That also takes back their seat and any wish to end the match."""
    player = mover(table, person.id, decision)
    if table.time_breaks_ties and player.has_relaxed_turn:
        table = clocks.uncounted(table, player.seat, moment.now)
    # Where a computer can stand in, only misses in a row count.
    misses = 0 if table.computer_stands_in else player.misses
    table = table.with_player(
        player,
        status=PlayerStatus.PLAYING,
        moves=player.moves + 1,
        misses=misses,
        moved_at=moment.now,
        away_until=0.0 if table.is_computer(player.seat) else player.away_until,
        wants_end=False,
        concedes=False,
        has_relaxed_turn=False,
        had_forced_turn=player.had_forced_turn or _only_move(table, player) is not None,
        plan=None,
    )
    return take_turn(table, player.seat, action, moment)


def forced_move(table: Table, user_id: int, decision: int) -> Any:
    """Return the only move of a player's decision, or refuse if they have a choice."""
    if (action := _only_move(table, mover(table, user_id, decision))) is None:
        raise IllegalError("illegal-move")
    return action


def play_forced(table: Table, seat: int, action: Any, moment: Moment) -> Table:
    """Play a person's only move for them. It counts as theirs, but not as a sign of life."""
    player = table.holder(seat)
    assert player is not None
    table = table.with_player(player, moves=player.moves + 1, had_forced_turn=True)
    return take_turn(table, seat, action, moment, MadeBy.AUTO_PLAY)


def miss(table: Table, seat: int, action: Any, moment: Moment) -> Table:
    """Play `action` for someone whose time ran out. A second miss costs the seat or the match.

    Where seats move at once the first miss is the last, as the others are waiting for the result.
    """
    player, at_once = table.holder(seat), table.format.moves_at_once
    assert player is not None
    misses = (MISSES_ALLOWED if at_once else player.misses) + 1
    player = replace(player, misses=misses, has_relaxed_turn=False)
    if player.misses <= MISSES_ALLOWED:
        return take_turn(table.with_player(player), seat, action, moment, MadeBy.STAND_IN)
    if table.computer_stands_in:
        table = clocks.restart(table, [seat], moment.now)
        return take_turn(table.with_player(player, status=PlayerStatus.AWAY), seat, action, moment)
    table = table.with_player(player)
    others = (each for each in table.seated_players if each != player)
    has_played = at_once and table.has_played(seat)
    if has_played or any(each.moves or not each.misses for each in others):
        return table.applied(seat, action if at_once else table.game.resignation, moment)
    for each in table.seated_players:  # The rival has never come either, so nobody wins.
        table = table.with_player(each, status=PlayerStatus.AWAY)
    return table


def take_turn(
    table: Table, seat: int, action: Any, moment: Moment, by: MadeBy | None = None
) -> Table:
    """Make a seat's move. One for a player who is away is logged as their stand-in's."""
    record, player = table.match.seats[seat], table.holder(seat)
    if player is not None and player.status is PlayerStatus.AWAY:
        by = MadeBy.STAND_IN
    return table.with_seat(record, turns=record.turns + 1).applied(seat, action, moment, by)


def _only_move(table: Table, player: Player) -> Any:
    return table.game.only_move(table.view(player.seat))
