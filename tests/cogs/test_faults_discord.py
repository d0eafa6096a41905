"""Each of Discord's errors gets its response, and none costs a move."""

from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.store.play.match import Ending
from tests.players import leave, play_card, start_table, tap_code, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

ANSWERS, TOKEN_EDITS = "/interactions/*/callback", "/webhooks/*/messages/*"
MINUTE = 60


def shows_row(message, code):
    return message.fresh().shows_row(code)


def in_channel(server):
    return f"/channels/{server.channel.id}/messages"


def count(server, method, path):
    requests = server.env.http_requests
    return sum(each.method == method and each.path.startswith(path) for each in requests)


async def solo_without_a_token(server, minutes=16):
    """From then on the table can be reached only through its channel."""
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    await server.world.wait(minutes * MINUTE)
    return ada, table


async def guess(person, code="1122"):
    return await person.command("codebreaker guess", code=code)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_a_move_whose_answer_is_refused_stands_and_is_shown(server, status, code):
    ada, table = await solo_without_a_token(server)
    server.env.inject_error("POST", ANSWERS, status=status, code=code, times=None)
    for key in [*"1122", "Submit"]:
        ada.send_tap(table, key)
        await server.env.settle()
    assert shows_row(table, "1122")
    assert count(server, "PATCH", in_channel(server))


async def test_a_table_whose_command_went_unanswered_is_posted_and_the_command_told(server):
    ada = server.person("Ada")
    server.env.inject_error("POST", ANSWERS, status=503)
    answer = await ada.command("codebreaker solo")
    assert "didn't take my answer" in answer.refusal
    (table,) = server.messages
    assert table.offers("peg")


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (403, 50278), (400, 40003)])
async def test_a_refused_dm_gives_the_private_panel_in_the_channel(server, status, code):
    ada = server.person("Ada")
    path = f"/channels/{ada.actor.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=status, code=code, times=None)
    await start_table(ada, "tokken play")
    (panel,) = [each for each in ada.sees() if each.offers("card")]
    assert panel.is_private
    await play_card(ada, panel, Random(1))
    assert panel.fresh().text != panel.text
    assert count(server, "POST", path) == 1
    is_for_good = code == 50007
    assert (await server.world.app.preferences.user(ada.id)).dm_closed == is_for_good


@pytest.mark.parametrize("minutes", [0, 16])
async def test_a_deleted_table_is_posted_again(server, minutes):
    ada, table = await solo_without_a_token(server, minutes)
    server.env.backend.delete_message(table.channel_id, table.id)
    await guess(ada)
    (again,) = server.messages
    assert shows_row(again, "1122")


@pytest.mark.parametrize(("minutes", "is_reposted"), [(54, False), (56, True)])
async def test_a_live_table_over_55_minutes_old_is_reposted_silently(server, minutes, is_reposted):
    ada, table = await solo_without_a_token(server, minutes)
    await guess(ada)
    (now,) = server.messages
    assert shows_row(now, "1122")
    assert (now.id != table.id) == now.is_silent == is_reposted
    assert count(server, "PATCH", in_channel(server)) == (not is_reposted)


async def test_a_relaxed_table_is_edited_at_any_age_until_discord_objects(server, monkeypatch):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = (await ada.command("tokken play", pace="relaxed")).message
    for person in (bob, cy):
        await person.tap(table, table.offers("join")[0])
    await server.world.wait(120 * MINUTE)
    await leave(bob)
    assert "Bob" not in table.fresh().text

    async def sleep_too_long(*_, **__):
        raise discord.RateLimited(600)

    monkeypatch.setattr(discord.PartialMessage, "edit", sleep_too_long)
    await leave(cy)
    (again,) = server.messages
    assert again.id != table.id
    assert "Cy" not in again.text


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 50083)])
async def test_a_table_that_cannot_be_edited_is_sent_anew(server, status, code):
    ada, table = await solo_without_a_token(server)
    server.env.inject_error("PATCH", "/channels/*", status=status, code=code, times=None)
    await guess(ada)
    (again,) = server.messages
    assert again.id != table.id
    assert again.is_silent
    assert shows_row(again, "1122")


@pytest.mark.parametrize("is_announced", [False, True])
async def test_a_table_whose_channel_is_gone_ends_unrated(server, is_announced):
    people = server.people("Ada", "Bob")
    await start_table(people[0], "codebreaker duel", people[1])
    ((maker, panel),) = with_turn(people, "peg")
    if is_announced:
        server.env.backend.delete_channel(server.channel.id)
        await server.env.settle()
    else:
        server.env.inject_error("PATCH", TOKEN_EDITS, status=404, code=10003)
        await tap_code(maker, panel, "1234")
    assert (await server.world.app.tables.get(1)).match.ending is Ending.CHANNEL_GONE
    assert await server.env.bot.app.database.reader.rows("SELECT * FROM scores") == []
    assert not panel.fresh().offers("peg")


@pytest.mark.parametrize("code", [50001, 50013])
async def test_a_missing_permission_is_named_once_and_the_match_kept(server, code):
    people = server.people("Ada", "Bob")
    table = await start_table(people[0], "codebreaker duel", people[1])
    ((maker, _),) = with_turn(people, "peg")
    (breaker,) = set(people) - {maker}
    denied = discord.Permissions(attach_files=True).value
    server.env.backend.set_overwrite(server.channel.id, Overwrite(server.guild.id, 0, 0, denied))
    for path in (in_channel(server) + "*", TOKEN_EDITS):
        server.env.inject_error("PATCH", path, status=403, code=code, times=None)
    await maker.command_in_dm("codebreaker secret", code="6655")
    await guess(breaker)
    tries = count(server, "PATCH", in_channel(server))
    await server.world.wait(MINUTE)
    (told,) = [each.text for each in breaker.sees() if "can't show the table" in each.text]
    assert "Attach Files" in told
    assert "Embed Links" not in told
    assert count(server, "PATCH", in_channel(server)) == tries > 0

    server.env.backend.faults.clear()
    await guess(breaker, "1133")
    assert shows_row(table, "1122")
    assert shows_row(table, "1133")


async def test_a_locked_thread_is_explained_and_the_match_kept(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    server.env.inject_error("PATCH", "*", status=400, code=50083, times=None)
    server.env.inject_error("POST", in_channel(server), status=403, code=160005, times=None)
    await guess(ada)
    assert any("thread is locked" in each.text for each in ada.sees())
    server.env.backend.faults.clear()
    await guess(ada, "1133")
    assert shows_row(table, "1122")


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_with_its_token_expired_a_table_is_edited_by_its_id(server, status, code):
    ada, table = await solo_without_a_token(server, minutes=0)
    server.env.inject_error("PATCH", TOKEN_EDITS, status=status, code=code, times=None)
    for row in ("1122", "1133"):
        await guess(ada, row)
        assert shows_row(table, row)
    assert count(server, "PATCH", "/webhooks") == 1


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_passing_error_delays_the_table_and_is_retried_ever_more_slowly(server, status):
    ada, table = await solo_without_a_token(server)
    server.env.inject_error("PATCH", "/channels/*", status=status, times=4)
    await guess(ada)
    await server.world.wait(10)
    assert not shows_row(table, "1122")
    await server.world.wait(MINUTE)
    assert shows_row(table, "1122")
    assert [each.id for each in server.messages] == [table.id]


async def test_a_passing_error_delays_a_dm_and_does_not_count_as_closed(server):
    ada = server.person("Ada")
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await start_table(ada, "tokken play")
    assert ada.dms == []
    server.env.backend.faults.clear()
    await server.world.wait(10)
    (panel,) = ada.dms
    assert panel.offers("card")
