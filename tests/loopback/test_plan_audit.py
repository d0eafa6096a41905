"""Simulated people plan their moves, and the audit notices a bot that mishandles the plans."""

import asyncio
from dataclasses import replace

import pytest

from bot.devtools.simulated_players import Behaviour, SimulatedPlayers, moves
from bot.devtools.simulated_players.audit import Audit
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.game import TOKKEN
from bot.tables import plans

pytestmark = pytest.mark.slow


async def play_until(host, is_enough):
    """Audit a match every half minute, and return the first audit that is enough."""
    behaviour = Behaviour(think=5, double_clicks=0.1, plans=0.7)
    async with SimulatedPlayers(host.discord, 1, behaviour) as simulated:
        party = simulated.party(host.channel, 3, "tokken play", seats=3, pace="relaxed")
        playing = asyncio.create_task(simulated.play(party))
        while not playing.done():
            simulated.may_click.set()
            await asyncio.sleep(30)
            simulated.may_click.clear()
            await host.settle()
            audit = Audit(host.discord, simulated.play_log, host.database)
            await audit.check_moves()
            if is_enough(audit):
                return audit
    pytest.fail("the match ended first")


async def test_plans_are_played_as_planned_and_one_that_vanishes_is_missed(host):
    audit = await play_until(
        host, lambda audit: len(audit.plans.played) > 4 and audit.plans.waiting
    )
    assert audit.plans.confirmed > audit.plans.played
    assert not audit.plans.wrong | audit.lost | audit.doubled

    async with host.bot.app.database.transaction() as transaction:
        await transaction.run("UPDATE players SET plan = NULL")
    await audit.check_moves()
    assert audit.plans.wrong == audit.plans.waiting


async def test_a_plan_that_is_given_up_for_no_reason_is_noticed(host, monkeypatch):
    monkeypatch.setattr(TOKKEN, "why_broken", lambda view, plan: "other 0")
    audit = await play_until(host, lambda audit: audit.plans.wrong)
    assert not audit.plans.played


async def test_a_dropped_plan_that_is_played_is_noticed(host, monkeypatch):
    follow, drop, dropped = plans.follow, plans.drop, {}

    def drop_for_now(table, moment, user_id):
        dropped[user_id] = table.seated(user_id).open_plan
        return drop(table, moment, user_id)

    def bring_back(table):
        for player in table.seated_players:
            plan = dropped.get(player.user_id)
            if plan and table.to_move.get(player.seat) == plan.decision:
                table = table.with_player(player, plan=plan)
        return follow(table)

    monkeypatch.setattr(plans, "drop", drop_for_now)
    monkeypatch.setattr(plans, "follow", bring_back)
    monkeypatch.setattr(moves, "SECOND_THOUGHTS", 1)
    audit = await play_until(host, lambda audit: audit.doubled)
    assert audit.doubled & audit.plans.confirmed


async def test_another_move_in_place_of_the_plan_is_noticed(host, monkeypatch):
    write = TOKKEN.write_plan

    def write_the_first_move(view, play):
        card, move = legal_moves(view)[0]
        return write(view, replace(play, card=card, rank=move.rank, parts=move.parts))

    monkeypatch.setattr(TOKKEN, "write_plan", write_the_first_move)
    audit = await play_until(host, lambda audit: audit.doubled)
    assert audit.doubled & audit.plans.confirmed
