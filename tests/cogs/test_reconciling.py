"""What holds for every lasting message when requests are lost, fail or have to wait."""

import discord
import pytest

from bot.store.errors import StoreError
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.transport.limiter import Priority, PriorityLimiter
from tests.cogs.test_people import duel, pass_card, tokken
from tests.cogs.tournament.club_night import NAMES, sign_up
from tests.players import start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
def lose_confirmations(monkeypatch):
    """Call it to have new messages arrive unconfirmed. As on Discord, a nonce makes one at most."""
    send, sent, is_losing = discord.PartialMessageable.send, {}, [False]

    async def once_for_each_nonce(channel, **content):
        if content["nonce"] not in sent:
            sent[content["nonce"]] = await send(channel, **content)
        if is_losing[0]:
            raise OSError
        return sent[content["nonce"]]

    monkeypatch.setattr(discord.PartialMessageable, "send", once_for_each_nonce)
    return lambda does=True: is_losing.__setitem__(0, does)


async def test_a_table_that_changes_while_it_is_posted_again_comes_once(server, lose_confirmations):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    server.env.backend.delete_message(table.channel_id, table.id)
    lose_confirmations()
    for code in "1122", "3344":
        await ada.command("codebreaker guess", code=code)
    lose_confirmations(False)
    await server.world.wait(30)
    (again,) = server.messages
    assert "3344: " in again.alts[0]


async def test_so_does_a_tournaments_message(world, server, lose_confirmations):
    *people, eve, fay = server.people(*NAMES[:6])
    message = await sign_up(people)
    elsewhere = (await eve.command("help")).message
    world.env.backend.delete_message(message.channel_id, message.id)
    lose_confirmations()
    for person in eve, fay:
        await person.tap_late(elsewhere, message.offers("tournament-join")[0]["custom_id"])
    lose_confirmations(False)
    await world.wait(30)
    (again,) = [each for each in server.messages if each.offers("tournament-join")]
    assert "Fay" in again.text


async def test_an_error_of_the_bots_own_starts_no_stopped_clock(world, server, monkeypatch):
    maker, _, _ = await duel(server)
    for method in "POST", "PATCH":
        server.env.inject_error(method, f"/channels/{server.channel.id}/*", status=503, times=None)
    server.env.inject_error("PATCH", "/webhooks/*", status=503, times=None)
    await maker.command_in_dm("codebreaker secret", code="6655")
    await world.wait(20)

    async def unreadable(*_):
        raise StoreError("It can't be read.")

    monkeypatch.setattr(PageBuilder, "table", unreadable)
    await world.wait(900)
    table = await world.app.tables.get(1)
    assert (table.is_blocked, [each.misses for each in table.match.players]) == (True, [0, 0])


async def test_a_live_turns_call_after_a_restart_does_not_wait_for_redrawing(world, server, jam):
    ada, bob, _ = await tokken(server)
    await pass_card(ada)
    await world.wait(5)
    jam(600, [Priority.REDRAW])
    await world.restart(down_for=5)
    before = bob.dms[-1].id
    await world.wait(100)
    assert bob.dms[-1].id != before


async def test_a_redraw_holds_no_channel_from_the_back_of_the_rate_limit(
    world, server, monkeypatch
):
    await server.person("Ada").command("codebreaker duel", opponent=server.person("Bob"))
    await world.wait(60)
    take_turn, asked = PriorityLimiter.take_turn, []

    async def noting(limiter, priority):
        asked.append((bool(limiter._cooldown), priority))
        return await take_turn(limiter, priority)

    monkeypatch.setattr(PriorityLimiter, "take_turn", noting)
    await world.restart(down_for=60)
    assert (False, Priority.REDRAW) in asked
    assert [priority for is_rate_limit, priority in asked if is_rate_limit] == [Priority.TABLE]


async def test_a_mention_that_cannot_be_withdrawn_is_left(world, server):
    ada, bob = server.people("Ada", "Bob")
    for each in ada, bob:
        each.close_dms()
    await start_table(ada, "codebreaker duel", bob)
    await world.wait(30)
    (maker,) = [each for each in (ada, bob) if f"<@{each.id}>," in server.messages[-1].text]
    server.env.inject_error("DELETE", "/channels/*", status=503, times=None)
    await maker.command("codebreaker secret", code="6655")
    await world.wait(60)
    assert sum(each.method == "DELETE" for each in world.counted_requests()) == 1
