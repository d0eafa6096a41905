"""A server can give each table a thread of its own."""

from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.store.errors import StoreError
from bot.store.play import matches
from tests.cogs.test_conceding import concede
from tests.harness import give_threads, own_threads
from tests.players import end_table, play_duel, play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")

THREAD_CREATED = 18


@pytest.fixture(autouse=True)
async def with_threads(server):
    await give_threads(server)


def said_in_channel(server):
    """Without Discord's own line about a new thread."""
    return [each for each in server.messages if each.payload["type"] != THREAD_CREATED]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["codebreaker duel", "tokken play"])
async def test_a_whole_match_moves_to_a_thread_and_one_line_comes_back(server, command):
    people = ada, bob = server.people("Ada", "Bob")
    lobby = await start_table(ada, command, bob, **({"short": True} if "play" in command else {}))
    (thread,) = own_threads(server)
    assert thread.name.endswith("1 · Ada, Bob")
    # A mention adds them to the thread, though not in this simulator.
    assert server.world.pings() == [ada.id, bob.id]
    signpost = lobby.fresh()
    assert signpost.text.endswith(f"table 1: **Ada** and **Bob** → <#{thread.id}>")
    assert (signpost.labels, signpost.alts) == ([], [])

    await play_tokken(people, Random(1), turns=5)
    await server.world.restart(down_for=60)
    (table,) = ada.sees(thread)
    await (play_tokken(people, Random(1)) if "play" in command else play_duel(people, table))

    _, result = ada.sees(thread)
    kept, line = said_in_channel(server)
    assert kept.payload == signpost.payload
    assert len(line.text.splitlines()) == 1
    assert result.text.splitlines()[0].removeprefix("### ") in line.text
    assert line.text.endswith(f"<#{thread.id}>")
    fan = server.person("Fan")
    assert "step 1 of" in (await fan.pick((await fan.command("replay")).message, "1")).text

    await ada.tap(result, "Rematch")
    assert ada.sees(thread)[-1].offers("join")
    assert len(own_threads(server)) == 1


async def test_the_channel_finds_and_moderates_the_table_but_never_gets_it_back(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command("tokken play")).message
    await bob.tap(lobby, "Join")
    await ada.tap(lobby, "Start")
    (thread,) = own_threads(server)
    fan = server.person("Fan")
    assert "already started" in (await fan.tap_late(lobby, "Join")).refusal
    assert "→" in (await ada.tap_late(lobby, "sk:refresh:1")).text
    assert f"/{thread.id}/" in (await fan.command("table show")).refusal
    assert f"<#{thread.id}>" in (await fan.command("table list")).refusal
    await end_table(server.person("Mo", manage_messages=True))
    assert "**Mo** ended this match" in said_in_channel(server)[-1].text


async def test_a_solo_gets_a_thread_too_unless_it_is_private_or_already_in_one(server):
    ada = server.person("Ada")
    await ada.command("codebreaker solo", private=True)
    assert own_threads(server) == []
    await ada.command("codebreaker solo")
    (thread,) = own_threads(server)
    await ada.command("codebreaker solo", thread)
    assert [bool(each.offers("peg")) for each in ada.sees(thread)] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["permission", "withdrawn", 160006, 200000, 503])
async def test_without_a_thread_play_goes_on_in_the_channel(server, trouble):
    people = ada, bob = server.people("Ada", "Bob")

    async def deny():
        denied = discord.Permissions(create_public_threads=True).value
        server.env.backend.set_overwrite(
            server.channel.id, Overwrite(server.guild.id, 0, 0, denied)
        )
        await server.env.settle()

    if trouble == "permission":
        await deny()
    table = (await ada.command("codebreaker duel")).message
    await bob.tap(table, "Join")
    if trouble == "withdrawn":
        await deny()
    elif trouble != "permission":
        status, code = (503, 0) if trouble == 503 else (400, trouble)
        server.env.inject_error("POST", "*/threads", status=status, code=code, times=None)
    await ada.tap(table, "Start")
    await play_duel(people, table)
    assert own_threads(server) == []
    assert len(server.messages) == 2
    assert sum(each.path.endswith("/threads") for each in server.env.http_requests) <= 1


async def test_the_rematch_of_a_match_from_before_the_setting_gets_a_thread(server):
    ada, preferences = server.person("Ada"), server.world.app.preferences
    await preferences.change_guild(server.guild.id, uses_threads=False)
    await play_duel([ada], await start_table(ada, "codebreaker duel"))
    await preferences.change_guild(server.guild.id, uses_threads=True)
    await ada.tap(server.messages[-1], "Rematch")
    (thread,) = own_threads(server)
    assert "table 2" in ada.sees(thread)[0].text


async def test_the_first_panel_already_links_to_the_thread(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob, pace="relaxed")
    (thread,) = own_threads(server)
    assert f"<#{thread.id}>" in bob.dms[-1].text


async def test_a_rematch_goes_back_to_the_channel_if_its_thread_is_gone(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob)
    (thread,) = own_threads(server)
    await concede(ada, ada.sees(thread)[0])
    server.env.backend.delete_channel(thread.id)
    await server.env.settle()
    await bob.tap(bob.dms[-1], "Rematch")
    assert "table 2" in server.messages[-1].text
    assert "Join" in server.messages[-1].labels


async def test_a_failing_disk_leaves_one_thread(server, monkeypatch, expected_errors):
    expected_errors.append("")
    update = matches.update

    async def fail_to_move(transaction, before, after, *rest):
        if after.venue != before.venue:
            raise StoreError("disk full")
        return await update(transaction, before, after, *rest)

    monkeypatch.setattr(matches, "update", fail_to_move)
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "codebreaker duel", bob)
    for _ in range(4):
        await server.world.wait(10)
    assert len(own_threads(server)) == 1


async def test_one_member_cannot_use_up_the_threads_of_all_servers(server, world):
    ada, bob = server.people("Ada", "Bob")
    for _ in range(12):
        await ada.command("codebreaker solo")
    assert len(own_threads(server)) == 10
    await bob.command("codebreaker solo")
    await world.wait(300)
    await ada.command("codebreaker solo")
    assert len(own_threads(server)) == 12
