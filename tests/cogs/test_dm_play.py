"""Games in the bot's DM, which need no server and count in none."""

from random import Random

import pytest

from bot.clock import DAY, HOUR
from tests.personal import data_copy
from tests.players import break_code, confirm, fitting_guess, play_card, tap_code

pytestmark = pytest.mark.usefixtures("blank_pictures")


def lasting(person):
    return [each for each in person.dms if not each.is_private]


async def move(person, rng):
    (panel,) = lasting(person)
    if panel.offers("peg"):
        await tap_code(person, panel, fitting_guess(panel) if "for row" in panel.text else "1234")
    else:
        await play_card(person, panel, rng)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "options"),
    [("codebreaker solo", {}), ("codebreaker duel", {}), ("tokken play", {"short": True})],
)
async def test_a_whole_match_is_one_message_across_a_restart(server, command, options):
    ada, rng = server.person("Ada"), Random(1)
    first = (await ada.command_in_dm(command, **options)).message
    await move(ada, rng)
    await server.world.restart(down_for=60)
    while not lasting(ada)[0].offers("replay"):
        await move(ada, rng)
    assert [each.id for each in ada.dms] == [first.id]
    assert server.messages == []

    assert "1" in (await ada.command_in_dm("stats")).text.split("Ada in this DM")[1]
    listing = (await ada.command_in_dm("replay")).message
    assert "step 1 of" in (await ada.pick(listing, "1")).text
    assert (await ada.command("stats")).text.count("No finished matches") == 2
    assert "no finished match" in (await ada.command("replay")).text
    assert "Ada" not in (await ada.command("leaderboard", game=command.split()[0])).text

    again = (await ada.tap(first, first.fresh().offers("rematch")[0])).message
    assert [each.id for each in lasting(ada)] == [first.id, again.id]
    assert "table 2" in again.text


@pytest.mark.parametrize(("status", "code"), [(503, 0), (404, 10062)])
@pytest.mark.parametrize("command", ["codebreaker solo", "codebreaker duel", "tokken play"])
async def test_a_game_whose_first_answer_is_lost_is_sent_once_anyway(server, command, status, code):
    ada = server.person("Ada")
    server.env.inject_error("POST", "/interactions/*", status=status, code=code, times=None)
    assert not (await ada.actor.user.slash(command)).acknowledged
    server.env.backend.faults.clear()
    await server.world.wait(60)
    (panel,) = lasting(ada)
    await move(ada, Random(1))
    await server.world.restart(down_for=60)
    assert [each.id for each in lasting(ada)] == [panel.id]


async def test_computers_that_take_their_time_are_followed_in_the_one_message(make_world):
    async with make_world(computer_delay=2).running() as world:
        ada, rng = world.server().person("Ada"), Random(1)
        await ada.command_in_dm("tokken play")
        for _ in range(6):
            await move(ada, rng)
            await world.wait(HOUR)
            assert "Your turn" in lasting(ada)[0].text


async def test_a_typed_guess_and_table_show_bring_the_one_message_down(server):
    ada = server.person("Ada")
    await ada.command_in_dm("codebreaker solo")
    for command, options in ("codebreaker guess", {"code": "1111"}), ("table show", {}):
        answer = (await ada.command_in_dm(command, **options)).message
        assert [each.id for each in ada.dms] == [answer.id]
        assert "1111: " in answer.alts[0]


async def test_it_can_be_listed_and_left_there_and_takes_no_guests(server):
    ada, bob = server.people("Ada", "Bob")
    assert "no open table" in (await ada.command_in_dm("table leave")).refusal
    await ada.command("codebreaker duel")
    panel = (await ada.command_in_dm("tokken play")).message
    listed = (await ada.command_in_dm("table list")).refusal
    assert ("[Codebreaker #1]" in listed, "Tokken #2" in listed) == (True, True)
    assert "#2" not in (await ada.command("table list")).refusal
    await confirm(ada, await ada.tap(panel, "Leave"))
    assert "has ended, as **Ada** left" in panel.fresh().text
    refusal = (await ada.command_in_dm("tokken play", partner=bob.actor.user)).refusal
    assert "open the table in a server" in refusal
    assert "only your own" in (await ada.command_in_dm("stats", player=bob.actor.user)).refusal


@pytest.mark.slow
async def test_nobody_else_reaches_a_game_in_a_dm(server):
    ada, bob = server.people("Ada", "Bob")
    await ada.command_in_dm("tokken play")
    await break_code(ada, (await ada.command_in_dm("codebreaker solo")).message)
    own = (await bob.command_in_dm("codebreaker solo")).message
    shared = (await bob.command("codebreaker solo")).message
    for forged in ("panel:1", "refresh:1", "show:1", "join-listed:1", "replay:2", "review:2"):
        for message in (own, shared):
            answer = await bob.tap_late(message, f"sk:{forged}")
            assert (bool(answer.refusal), answer.message.alts) == (True, [])
    assert (await ada.tap_late(shared, "sk:refresh:1")).refusal
    assert shared.fresh().payload == shared.payload


@pytest.mark.slow
async def test_privacy_covers_it_and_no_sweep_takes_it(server):
    ada = server.person("Ada")
    await break_code(ada, (await ada.command_in_dm("codebreaker solo")).message)
    await ada.command_in_dm("codebreaker daily")
    await ada.command_in_dm("tokken play")
    await server.world.restart()
    await server.world.wait(31 * DAY)
    app = server.world.app
    copy = await data_copy(app, ada.id)
    assert [each["venue"] for each in copy["matches"]] == ["dm"] * 3

    question = await ada.tap((await ada.command_in_dm("privacy")).message, "Delete my data")
    await ada.tap(question.message, "Delete my data")
    left = await app.database.reader.rows("SELECT occasion, channel_id FROM matches")
    assert [tuple(row) for row in left] == [("daily", 0)]
    assert await app.database.reader.rows("SELECT * FROM standings") == []


async def test_the_daily_is_that_of_the_only_server_and_counts_there(server):
    ada = server.person("Ada")
    server.world.server().person("Zoe")
    panel = (await ada.command_in_dm("codebreaker daily")).message
    assert not panel.is_private
    await break_code(ada, panel)
    assert "`/codebreaker daily` there" in (await ada.tap(panel, "Share")).refusal
    assert "1. Ada" in (await ada.command("leaderboard", game="daily")).text
    result = (await ada.command("codebreaker daily")).message
    assert "broke the code" in (await ada.tap(result, "Share")).text


async def test_the_daily_asks_which_of_several_servers_and_only_of_their_own(server):
    ada, others = server.person("Ada"), [server.world.server() for _ in range(2)]
    others[0].guild.add_member(ada.actor.user)
    await server.env.settle()
    question = (await ada.command_in_dm("codebreaker daily")).message
    assert [each["custom_id"] for each in question.buttons] == [
        f"sk:daily-of:{each.guild.id}:codebreaker" for each in (server, others[0])
    ]
    forged = await ada.tap_late(question, f"sk:daily-of:{others[1].guild.id}")
    assert "can't find you" in forged.refusal
    await ada.tap(question, question.buttons[1])
    assert (await server.world.app.tables.get(1)).match.setup.guild_id == others[0].guild.id


async def test_a_code_typed_in_the_dm_is_asked_about_when_several_tables_wait(server):
    ada = server.person("Ada")
    await ada.command_in_dm("codebreaker solo")
    await ada.command("codebreaker solo")
    answer = await ada.command_in_dm("codebreaker guess", code="1122")
    assert "Which table do you mean?" in answer.text
    assert len(answer.message.labels) == 2


@pytest.mark.slow
async def test_a_code_typed_for_a_closed_daily_in_the_dm_goes_to_no_other_table(server):
    ada = server.person("Ada")
    await tap_code(ada, (await ada.command_in_dm("codebreaker daily")).message, "1111")
    await ada.command("codebreaker solo")
    await server.world.wait(DAY + HOUR / 4)
    answer = await ada.command_in_dm("codebreaker guess", code="1122")
    assert "Your attempt has closed" in answer.text
    assert (await server.world.app.tables.get(2)).match.players[0].moves == 0
