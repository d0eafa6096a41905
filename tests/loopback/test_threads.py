"""Tables get their threads, and players are brought into them, within Discord's limits."""

import pytest

from bot.devtools.loopback import Fault
from bot.engine.codebreaker.game import CODEBREAKER
from tests.loopback.host import offers
from tests.waiting import until


@pytest.fixture(autouse=True)
def limits(unstarted):
    """The real limits on threads. Those on messages would only make the tests slow."""
    limits = unstarted.discord.limits
    limits.enforced = True
    limits.per_second = limits.per_channel = limits.per_token = 10_000
    unstarted.discord.permit(unstarted.channel, create_public_threads=True)
    return limits


def threads(host):
    return [each for each in host.guild.channels if each.parent]


def tables_in(*channels):
    return [each for at in channels for each in at.messages.values() if offers(each, "panel")]


async def sign_up(host, tables, channel=None):
    """Return the sign-up and the entrants, of whom the first organises."""
    people = [host.discord.add_person(f"Player{number}") for number in range(2 * tables)]
    created = await host.command(people[0], "tournament create", channel, game="codebreaker")
    for person in people:
        await person.press(host.fresh(created.message), "Join")
    return created.message, people


async def begin_round(host, tables, channel=None):
    message, people = await sign_up(host, tables, channel)
    await host.press(people[0], message, "Start")
    return people


async def use_threads(host):
    await host.bot.app.preferences.change_guild(host.guild.id, uses_threads=True)


async def test_each_table_of_the_largest_round_has_a_thread_with_its_players(host):
    people = await begin_round(host, 32)
    assert [len(tables_in(each)) for each in threads(host)] == [1] * 32
    assert [len(each.member_ids) for each in threads(host)] == [2] * 32
    assert {at for each in threads(host) for at in each.member_ids} == {p.id for p in people}
    in_server = [each for each in host.created if each.channel_id in {t.id for t in threads(host)}]
    assert sorted(at for each in in_server for at in each.mentions) == [p.id for p in people]
    assert not host.discord.record.rate_limited


async def test_tables_beyond_the_limit_play_in_their_channel_until_it_has_passed(host, limits):
    other = host.discord.add_channel(host.guild)
    host.discord.permit(other, create_public_threads=True)
    await begin_round(host, 32)
    await begin_round(host, 20, other)
    assert (len(tables_in(*threads(host))), len(tables_in(other))) == (49, 3)
    assert not host.discord.record.rate_limited
    limits._threads.resets_at = 0
    await host.skip(limits.thread_seconds + 1)
    await use_threads(host)
    await host.command(host.ada, "codebreaker solo")
    assert len(threads(host)) == 50


@pytest.mark.parametrize("seconds_left", [250, 25])
async def test_a_limit_that_was_used_up_before_a_restart_is_met_only_once(
    host, limits, seconds_left
):
    limits.threads, limits.thread_seconds = 0, seconds_left
    await begin_round(host, 4)
    assert len(tables_in(host.channel)) == 4
    assert [each.status for each in host.requests("create_thread")] == [429]


async def test_one_failure_costs_only_one_table_its_thread(host):
    host.discord.faults.inject("create_thread", Fault(status=503))
    await begin_round(host, 3)
    assert (len(tables_in(*threads(host))), len(tables_in(host.channel))) == (2, 1)


async def test_the_wait_for_a_thread_costs_no_clock_time(host, limits, monkeypatch):
    admit = limits.admit

    def admit_late(route, call, headers):
        host.skipped += 9 * (route.name == "create_thread")
        admit(route, call, headers)

    await use_threads(host)
    host.bot.app.outages.expect_look_within(3600)
    monkeypatch.setattr(limits, "admit", admit_late)
    await host.match("codebreaker duel")
    first_turn = (await host.table(1)).to_move
    for seconds in (CODEBREAKER.turn_seconds - 20, 15):
        await host.skip(seconds)
    assert (await host.table(1)).to_move == first_turn
    await host.skip(10)
    assert (await host.table(1)).to_move != first_turn


async def test_players_are_brought_into_their_thread_with_no_notification(host):
    await use_threads(host)
    await host.duel()
    (thread,) = threads(host)
    assert thread.member_ids == {host.ada.id, host.bob.id}
    assert list(thread.messages.values()) == tables_in(thread) != []
    assert all(each.is_silent for each in host.created if each.channel_id == thread.id)


async def test_a_stop_just_after_the_move_still_brings_them_in(host):
    await use_threads(host)
    lobby = (await host.command(host.ada, "codebreaker duel")).message
    await host.press(host.bob, lobby, "Join")
    host.discord.faults.inject("create_message", Fault(status=503), times=1000)
    await host.ada.press(host.fresh(lobby), "Start")
    await until(lambda: threads(host) and host.requests("create_message", channel=threads(host)[0]))
    await host.stop()
    host.discord.faults.clear()
    await host.restart()
    await until(lambda: tables_in(*threads(host)))
    assert threads(host)[0].member_ids == {host.ada.id, host.bob.id}


async def test_no_thread_is_asked_for_in_a_channel_that_has_become_hidden(host):
    host.discord.add_role(host.guild, host.discord.world.bot, create_public_threads=True)
    await host.restart()
    message, people = await sign_up(host, 2)
    host.discord.permit(host.channel, view_channel=False)
    await host.press(people[0], message, "Start")
    assert await host.bot.app.database.reader.value("SELECT count(*) FROM matches") == 2
    assert host.requests("create_thread") == []


@pytest.mark.parametrize("may", [False, True])
async def test_whoever_wants_threads_is_told_if_the_bot_may_make_none(host, may):
    host.discord.permit(host.channel, create_public_threads=may)
    host.discord.add_role(host.guild, host.ada, manage_guild=True)
    settings = (await host.command(host.ada, "settings")).message
    settings = (await host.press(host.ada, settings, "Server settings")).message
    warning = "allow me Create Public Threads"
    assert warning not in host.told(host.ada)
    await host.press(host.ada, settings, "Use threads")
    await host.command(host.bob, "tournament create", game="codebreaker")
    assert [warning in host.told(each) for each in (host.ada, host.bob)] == [not may] * 2
