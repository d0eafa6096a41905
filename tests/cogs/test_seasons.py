import pytest

from bot.i18n import Text
from tests.cogs.test_leaderboard import crowd, strangers
from tests.cogs.test_settings import choose
from tests.community.regulars import board, code_for, duel, ranked, solo, solve, wrong_guesses
from tests.harness import server_settings
from tests.players import confirm

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
def admin(server):
    return server.person("Ann", manage_guild=True)


async def close(admin, name):
    await confirm(admin, await admin.command("settings", close_season=name))


@pytest.mark.slow
async def test_a_closed_season_keeps_its_boards_and_champions(world, server, admin):
    ada, bob = server.people("Ada", "Bob")
    for _ in range(5):
        await duel({ada: 1, bob: 2})
        await solo(bob)
    before = ranked(await board(ada))
    question = (await admin.command("settings", close_season=" *Été*:  ~c @here ")).message
    for _ in range(2):
        admin.send_tap(question, "Close the season")
    await world.env.settle()
    (news,) = [
        each.text for each in server.messages if "is over" in each.text and "🏆" in each.text
    ]
    name = "\\*Été\\*: \\~c @\u200bhere"
    assert news.startswith(f"### “{name}” is over\n-# Closed by **Ann**")
    assert "🏆 **Ada** · By rating\n🏆 **Ada** · By wins\n🏆 **Bob** · Solo: " in news

    page = await board(ada)
    assert ranked(page) == [line.rpartition(" · ")[0] for line in before]
    assert "No duel results" in (await ada.pick(page, "This month, by wins")).text
    past = (await ada.pick(page, "*Été*: ~c @here")).message
    assert f"**{name}** · closed on" in past.text
    assert ranked(past)[-2:] == before
    assert ranked((await ada.pick(page, "By wins")).message)[-2] == "👉 1. Ada · 5/5 won"
    assert "1. Bob" in ranked((await ada.pick(page, "1/classic-6")).message)[-1]
    assert "This season began" in (await ada.pick(page, "This season")).text

    stats = (await bob.command("stats")).text
    assert "**This season** · no matches yet\n**All seasons** · 5 matches: 0 won" in stats
    assert "Solo and daily games: 5" in stats


async def test_a_solo_that_is_open_at_the_close_plays_on_and_says_how_it_counted(server, admin):
    await solo(admin)
    await admin.command("codebreaker solo")
    await admin.command("codebreaker guess", code=wrong_guesses(code_for(admin))[0])
    question = await admin.command("settings", close_season="Winter")
    assert "A solo that is begun counts in this season as unbroken." in question.text
    await confirm(admin, question)
    await solve(admin)
    assert "was open when its season closed, so it counts there as" in server.messages[-1].text
    page = await board(admin)
    assert ranked(page) == []
    await admin.pick(page, "Winter")
    past = (await admin.pick(page, "1/classic-6")).message
    assert ranked(past)[-1] == "👉 1. Ann · 7.00? · 1/2 broken"
    assert "🏆" not in past.text


async def test_a_stale_question_closes_no_later_season(world, server, admin):
    await solo(admin)
    stale = (await admin.command("settings", close_season="Winter")).message
    settings = await server_settings(admin)
    question = (await admin.tap(settings, "Close the season")).message
    assert "“Season 1”" in question.text
    await admin.tap(question, "Close the season")
    await solo(admin)
    assert "no longer running" in (await admin.tap(stale, "Close the season")).refusal
    question = (await admin.command("settings", close_season="Winter")).message
    world.env.backend.get_member(server.guild.id, admin.id).role_ids.clear()
    assert "Manage Server" in (await admin.tap(question, "Close the season")).refusal
    assert await world.app.community.seasons.running(server.guild.id) == 2


async def test_a_season_needs_a_result_and_a_name_of_its_own(server, admin):
    assert "nothing to close" in (await admin.command("settings", close_season="Winter")).refusal
    await solo(admin)
    await close(admin, "Winter")
    await solo(admin)
    for options, reason in [
        ({"close_season": "\u3164\u200b"}, "shows nothing"),
        ({"close_season": " WIN\u200bTER"}, "already called"),
        ({"close_season": "Spring", "time_zone": "Paris"}, "one option"),
    ]:
        assert reason in (await admin.command("settings", **options)).refusal
    outsider = server.person("Bob")
    assert "Manage Server" in (await outsider.command("settings", close_season="Mine")).refusal
    question = await admin.command("settings", close_season=":" * 32)
    assert len(question.message.buttons[0]["custom_id"]) <= 100


async def test_the_oldest_of_many_seasons_can_be_reached(world, server, admin):
    async with world.app.database.transaction() as transaction:
        await transaction.run_many(
            "INSERT INTO seasons VALUES (?, ?2, 'S' || ?2, 0, 1)",
            [(server.guild.id, number) for number in range(1, 41)],
        )
    page = await board(admin)
    for _ in range(3):
        await admin.pick(page, page.fresh().menus[1]["options"][-1]["value"])
    assert "**S1** · closed on" in page.fresh().text
    assert "Nobody has a place" in page.fresh().text


async def test_a_private_board_turns_in_place_in_the_readers_language(server):
    ada, text = server.person("Ada", "nl"), Text("nl")
    await crowd(server, strangers(12))
    page = (await ada.command("leaderboard", game="codebreaker", private=True)).message
    turned = (await ada.tap(page, text("button-page-after"))).message
    assert (turned.id, turned.is_private, server.messages) == (page.id, True, [])
    assert ranked(turned)[0].startswith("11. Player 11")


async def test_the_fullest_settings_page_is_within_discords_limit(world, server, admin):
    await world.app.preferences.change_user(admin.id, dm_closed=True, language="en")
    page = await server_settings(admin)
    await choose(admin, page, "set-channels", server.channel)
    fullest = (await admin.pick(page, "Europe/Paris")).message
    assert {"Allow every channel", "Daily post"} <= set(fullest.labels)
    assert "Try DMs again" in (await admin.command("settings")).message.labels
    assert len(fullest.parts) <= 40
