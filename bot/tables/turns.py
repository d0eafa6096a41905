"""Decide who may move, and what a move made or missed does to their record."""

from dataclasses import replace
from typing import Any

from bot.engine.errors import IllegalError
from bot.store.records import Person, Player, PlayerStatus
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
    # Where a computer can stand in, only misses in a row count.
    misses = 0 if table.computer_stands_in else player.misses
    table = table.with_player(
        player,
        status=PlayerStatus.PLAYING,
        moves=player.moves + 1,
        misses=misses,
        moved_at=moment.now,
        wants_end=False,
        concedes=False,
        has_relaxed_turn=False,
    )
    return take_turn(table, player.seat, action, moment)


def play_forced(table: Table, seat: int, action: Any, moment: Moment) -> Table:
    """Play a person's only move for them. It counts as theirs, but not as a sign of life."""
    player = table.holder(seat)
    assert player is not None
    return take_turn(table.with_player(player, moves=player.moves + 1), seat, action, moment)


def miss(table: Table, seat: int, action: Any, moment: Moment) -> Table:
    """Play `action` for someone whose time ran out. A second miss costs the seat or the match."""
    player = table.holder(seat)
    assert player is not None
    player = replace(player, misses=player.misses + 1, has_relaxed_turn=False)
    if player.misses <= MISSES_ALLOWED:
        return take_turn(table.with_player(player), seat, action, moment)
    if table.computer_stands_in:
        return take_turn(table.with_player(player, status=PlayerStatus.AWAY), seat, action, moment)
    lost = table.with_player(player, forfeited_early=table.is_early)
    return lost.applied(seat, table.game.resignation, moment)


def take_turn(table: Table, seat: int, action: Any, moment: Moment) -> Table:
    record = table.match.seats[seat]
    return table.with_seat(record, turns=record.turns + 1).applied(seat, action, moment)
