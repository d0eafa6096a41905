"""Let a waiting player choose their next move, and play it on their turn if it still holds.

A plan leaves no trace that others could read. Making one is no touch of the match, so these steps
are for `Tables.change` and not for `Tables.act`, and the log has its move as any other.
"""

from dataclasses import replace
from typing import Any

from bot.engine.errors import IllegalError
from bot.engine.game import HasPlans
from bot.store.play.match import Plan, Player
from bot.tables import turns
from bot.tables.table import Moment, Table

AWAY, RESTORED = "away", "restored"
"""Why a plan was given up, if that was not for what happened in the game."""


def plannable(table: Table, player: Player) -> int | None:
    """Return the coming decision that a player may plan now, if there is one."""
    is_waiting = player.seat not in table.to_move and not table.is_computer(player.seat)
    is_open = player.holds_seat and is_waiting and not table.match.paused
    return _next_decision(table, player.seat) if is_open else None


def planner(table: Table, user_id: int, decision: int) -> Player:
    """Return the player, or refuse unless they may plan this very decision now."""
    player = table.seated(user_id)
    if table.match.paused:
        raise IllegalError("paused")
    if plannable(table, player) != decision:
        raise turns.StaleError
    return player


def make(
    table: Table, moment: Moment, seen: Table, user_id: int, decision: int, action: Any
) -> Table:
    """Plan a move that is legal in the version which the player has `seen`, in place of another."""
    player = planner(table, user_id, decision)
    move = _game(table).write_plan(seen.view(player.seat), action)
    return table.with_player(player, plan=Plan(decision, move, moment.now, seen.match.log_length))


def drop(table: Table, moment: Moment, user_id: int) -> Table:
    player = table.seated(user_id)
    return table.with_player(player, plan=None) if player.open_plan else table


def follow(table: Table) -> Table:
    """Settle each plan that can't be played. One that is still open on its turn therefore holds.

    Until that turn a plan may break and be mended again.
    """
    for player in table.match.players:
        plan = player.open_plan
        if (player.plan and not player.holds_seat) or (plan and table.is_over):
            table = table.with_player(player, plan=None)
        elif plan is None:
            continue
        elif table.is_computer(player.seat):
            table = _give_up(table, player, AWAY)
        elif _is_decided(table, player, plan):
            fault = _game(table).why_broken(table.view(player.seat), plan.move)
            if fault:
                table = _give_up(table, player, fault)
    return table


def give_up_restored(table: Table, moment: Moment, user_id: int) -> Table:
    return _give_up(table, table.seated(user_id), RESTORED)


def play(table: Table, seat: int, moment: Moment) -> Table:
    """Play the plan of a seat whose turn it is.

    It is its player's own move, and shows that they were there when they made it, not that they
    are now. So it ends a run of misses, but neither puts off an idle closing nor spares a call.
    """
    player = table.holder(seat)
    assert player is not None
    assert player.plan is not None
    action = _game(table).planned_action(player.plan.move)
    played = replace(player.plan, played_as=table.match.log_length)
    player = replace(player, plan=played, misses=0, moved_at=min(played.made_at, moment.now))
    if table.match.seats[seat].forced:  # Or the lack of "by auto-play" would give the plan away.
        return turns.play_forced(table.with_player(player), seat, action, moment)
    table = table.with_player(player, moves=player.moves + 1, wants_end=False, concedes=False)
    return turns.take_turn(table, seat, action, moment)


def _give_up(table: Table, player: Player, fault: str) -> Table:
    """Leave a player's open plan unplayed, and keep the reason to tell them."""
    plan = player.open_plan
    return table.with_player(player, plan=replace(plan, fault=fault)) if plan else table


def _is_decided(table: Table, player: Player, plan: Plan) -> bool:
    """Return whether the plan's turn has come, or has passed for want of any move."""
    return player.seat in table.to_move or _next_decision(table, player.seat) != plan.decision


def _next_decision(table: Table, seat: int) -> int | None:
    if not table.is_running or not isinstance(table.game, HasPlans):
        return None
    number = table.game.next_decision(table.view(seat))
    return None if number is None else table.decision_number(seat, number)


def _game(table: Table) -> HasPlans:
    assert isinstance(table.game, HasPlans)
    return table.game
