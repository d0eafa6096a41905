"""People find opponents, and their own tables."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.clock import HOUR
from tests.harness import server_settings
from tests.players import confirm, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


def entries(message):
    return [line for line in message.text.splitlines() if line.startswith("- ")]


async def test_four_people_who_want_a_duel_end_up_at_two_tables(server):
    for person in server.people("Ada", "Bob", "Cy", "Dee"):
        answer = (await person.command("codebreaker duel")).message
        if answer.is_private:
            assert "1 free seat" in answer.text
            joined = await person.tap(answer, answer.offers("join-listed")[0])
            assert f"/{server.messages[-1].id}" in joined.text
    assert ["*free*" not in each.text for each in server.messages] == [True, True]


async def test_the_offer_can_be_turned_down_and_keeps_what_was_asked(server):
    ada, bob = server.people("Ada", "Bob")
    await ada.command("codebreaker duel", colours=8, pace="relaxed")
    offer = (await bob.command("codebreaker duel", colours=8, pace="relaxed", level="easy")).message
    own = (await bob.tap(offer, "Open my own table")).message
    assert all(part in own.text for part in ("8 colours", "relaxed", "easy", "**Bob** (host)"))
    assert not own.is_private
    forged = offer.offers("open-own")[0]["custom_id"].replace("easy", "best")
    assert "out of date" in (await bob.tap_late(offer, forged)).refusal


async def test_a_table_is_offered_only_if_it_fits_and_can_be_seen(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[server.guild.me] = discord.PermissionOverwrite(view_channel=True)
    staff = server.guild.create_text_channel("staff", overwrites=hidden)
    await server.person("Root", administrator=True).command("codebreaker duel", staff)
    await ada.command("codebreaker duel", opponent=cy)
    for unlike in ({"rows": 8}, {"pace": "relaxed"}, {"practice": True}):
        await ada.command("codebreaker duel", **unlike)
    await ada.command("tokken play")
    own = (await bob.command("codebreaker duel")).message
    assert own.offers("start")
    assert "is gone" in (await bob.tap_late(own, "sk:join-listed:1:0")).refusal
    assert (await ada.command("codebreaker duel", opponent=bob)).message.offers("start")


async def test_a_seat_that_was_taken_in_the_meantime_is_refused(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = (await ada.command("codebreaker duel")).message
    offer = (await bob.command("codebreaker duel")).message
    await cy.tap(lobby, "Join")
    assert "Every seat" in (await bob.tap(offer, "Join #1")).refusal
    assert (await bob.tap(offer, "Open my own table")).message.offers("start")


async def test_the_list_has_pages_with_free_seats_first(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await ada.command("tokken play")
    for _ in range(17):
        await bob.command("codebreaker solo")
    page = (await cy.command("table list")).message
    assert "[Tokken #1]" in entries(page)[0]
    assert "3 free seats" in entries(page)[0]
    seen = entries(page)
    while "Next" in [each["label"] for each in page.offers("table-list")]:
        page = (await cy.tap(page, "Next")).message
        seen += entries(page)
    assert (len(seen), len(set(seen))) == (18, 18)
    assert "page 3 of 3" in page.text
    await cy.tap((await cy.command("table list")).message, "Join #1")
    assert "**Cy**" in server.messages[0].text


async def test_the_table_where_your_clock_runs_comes_first_and_is_marked(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, "tokken play", bob, pace="relaxed")
    elsewhere = server.guild.create_text_channel("elsewhere")
    lobby = (await ada.command("tokken play", elsewhere)).message
    await bob.tap(lobby, "Join")
    await ada.tap(lobby, "Start")
    await ada.command("codebreaker solo")

    listed = entries((await ada.command("table list")).message)
    assert [(each.split("#")[1][0], "⏳" in each) for each in listed] == [
        ("2", True),
        ("1", True),
        ("3", False),
    ]
    question = (await ada.command("table show")).message
    marks = [(each["label"][:2], "emoji" in each) for each in question.buttons]
    assert marks == [("#2", True), ("#1", True), ("#3", False)]
    assert f"/{elsewhere.id}/" in (await ada.tap(question, question.buttons[0])).refusal


async def test_a_server_can_make_solos_private_by_default(server):
    ada = server.person("Ada", manage_guild=True)
    await ada.tap(await server_settings(ada), "Private solos")
    assert (await ada.command("codebreaker solo")).message.is_private
    assert (
        await ada.tap((await ada.command("help")).message, "Codebreaker solo")
    ).message.is_private
    assert not (await ada.command("codebreaker solo", private=False)).message.is_private


@pytest.mark.parametrize("label", ["Duel the computer", "Tokken with computers"])
async def test_help_starts_a_match_against_computers_in_one_tap(server, label):
    ada = server.person("Ada")
    table = (await ada.tap((await ada.command("help")).message, label)).message
    assert table.offers("ask-leave")
    assert table.alts


@pytest.mark.parametrize("how", ["cancel", "leave", "expire", "expire after a failure"])
async def test_a_lobby_that_closes_unplayed_takes_its_message_with_it(server, how):
    ada = server.person("Ada")
    lobby = (await ada.command("tokken play")).message
    if how == "cancel":
        assert "cancelled" in (await ada.tap(lobby, "Cancel")).refusal
    elif how == "leave":
        await confirm(ada, await ada.tap(lobby, "Leave"))
    else:
        if "failure" in how:
            server.env.inject_error("DELETE", "*", status=503, times=2)
        await server.world.wait(HOUR + 10)
    assert server.messages == []


async def test_a_lobby_that_the_bot_can_no_longer_keep_is_neither_offered_nor_joined(server):
    ada, bob = server.people("Ada", "Bob")
    other = server.guild.create_text_channel("other")
    await server.env.settle()
    await ada.command("codebreaker duel", other)
    offer = (await bob.command("codebreaker duel")).message
    denied = Overwrite(server.env.bot.user.id, 1, 0, discord.Permissions(send_messages=True).value)
    server.env.backend.set_overwrite(other.id, denied)
    await server.env.settle()
    assert "I can't show a table in" in (await bob.tap(offer, "Join #1")).refusal
    assert "**Bob** (host)" in (await bob.command("codebreaker duel")).text
