"""Reactions keep a table company, and change nothing of its match."""

from random import Random

import discord
import pytest

from bot.clock import HOUR, MINUTE
from bot.store.play.match import Person
from bot.tables.reactions import INTERVAL
from tests.cogs.test_conceding import concede
from tests.cogs.test_people import pass_card
from tests.personal import data_copy, files_with_traces
from tests.players import leave, play_tokken, react, start_table, tap_code, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


def panel_of(person):
    return [each for each in person.dms if not each.is_private][-1]


@pytest.fixture
async def seated(server):
    """Ada has passed her card, and Bob has yet to."""
    ada, bob, fan = server.people("Ada", "Bob", "Fan")
    table = await start_table(ada, "tokken play", bob, pace="relaxed")
    await pass_card(ada)
    return table, ada, bob, fan


async def test_a_reaction_shows_on_the_table_and_the_panels_and_notifies_nobody(world, seated):
    table, ada, bob, fan = seated
    assert "React" not in panel_of(bob).labels
    pings, earlier = world.pings(), len(world.env.http_requests)
    assert (await react(ada, panel_of(ada))).text == "Sent: 👏 Well played!"
    await react(fan, table, "Good luck!")
    said = "👏 **Ada**: Well played!\n🍀 **Fan** (watching): Good luck!"
    assert said in table.fresh().text
    assert said in panel_of(ada).text
    assert world.pings() == pings
    requests = world.env.http_requests[earlier:]
    assert not [each for each in requests if each.method == "POST" and "/channels" in each.path]
    await world.restart()
    assert said in (await bob.tap(table, "My hand")).text


async def test_each_reads_a_duels_reactions_in_their_own_language(server):
    people = [server.person("Ada", "fr"), server.person("Bob", "nl")]
    table = await start_table(people[0], "codebreaker duel", people[1])
    ((maker, panel),) = with_turn(people, "peg")
    await tap_code(maker, panel, "1122")
    french = maker is people[0]
    await react(maker, panel, "Bonne chance\u00a0!" if french else "Succes!")
    assert f"🍀 **{maker.name}**: Good luck!" in table.fresh().text
    own = "🍀 **Ada**\u00a0: Bonne chance\u00a0!" if french else "🍀 **Bob**: Succes!"
    assert own in panel.fresh().text


async def test_a_reaction_changes_neither_the_match_nor_its_next_job(world, seated):
    table, ada, _, fan = seated

    async def stored():
        tables = ("matches", "seats", "players", "jobs")
        reader = world.app.database.reader
        return [list(map(tuple, await reader.rows(f"SELECT * FROM {each}"))) for each in tables]

    await world.wait(HOUR / 2)
    before = await stored()
    await react(ada, panel_of(ada))
    await react(fan, table)
    await world.wait(5)
    assert await stored() == before


async def test_a_half_tapped_guess_outlasts_a_reaction(server):
    *people, fan = server.people("Ada", "Bob", "Fan")
    table = await start_table(people[0], "codebreaker duel", people[1])
    ((maker, panel),) = with_turn(people, "peg")
    await tap_code(maker, panel, "1122")
    breaker = people[people[0] is maker]
    for digit in "11":
        await breaker.tap(table, digit)
    buttons = table.fresh().buttons
    await react(fan, table)
    assert table.fresh().buttons == buttons
    await tap_code(breaker, table, "22")
    assert "in 1 row" in table.fresh().text


async def test_a_half_made_move_is_left_alone(server):
    *people, fan = server.people("Ada", "Bob", "Fan")
    table, rng = await start_table(people[0], "tokken play", people[1]), Random(1)
    while True:
        mover, panel = with_turn(people, "card")[0]
        if asks_more := [label for label in panel.labels if label.endswith("…")]:
            break
        await play_tokken(people, rng, turns=1)
    half = (await mover.tap(panel, asks_more[0])).message
    await react(fan, table)
    assert half.fresh().payload == half.payload


@pytest.mark.slow
async def test_a_reaction_outlasts_two_rounds_only_for_whoever_has_not_moved_since(server):
    ada, bob, cy, dee, fan = server.people("Ada", "Bob", "Cy", "Dee", "Fan")
    table = await start_table(ada, "tokken play", bob, cy)
    await react(fan, table)
    while "Fan" in table.fresh().text:
        await server.world.wait(1)
        await play_tokken([ada, cy], Random(1), turns=2)
        await server.world.wait(2 * MINUTE)
    assert "Fan" in (await bob.tap(table, "My hand")).text
    assert "Fan" not in (await ada.tap(table, "My hand")).text
    await leave(bob)
    await dee.tap(table, "Play as Blue")
    assert "Fan" not in dee.sees()[-1].text


@pytest.mark.slow
async def test_a_person_is_limited_across_tables_and_restarts_and_at_one_move(server, seated):
    table, _, bob, fan = seated
    other = await start_table(server.person("Cy"), "codebreaker duel")
    await react(fan, table)
    await server.world.restart()
    assert "once in 30 seconds" in (await react(fan, other)).refusal
    for reaction in ("Ouch!", "Ha ha!"):
        await server.world.wait(INTERVAL + 1)
        await react(fan, table, reaction)
    assert table.fresh().text.count("**Fan**") == 1
    assert "Ha ha!" in table.fresh().text
    await server.world.wait(MINUTE)
    assert "after the next move" in (await react(fan, table)).refusal
    await pass_card(bob)
    assert "Sent" in (await react(fan, table)).text


async def test_a_crowd_is_limited_and_leaves_room_for_a_player(server, seated):
    table, ada, bob, _ = seated
    fans = server.people(*(f"Fan{number}" for number in range(8)))
    for fan in fans:
        fan.send_tap(table, "sk:react:1:bravo")
    await server.env.settle()
    assert table.fresh().text.count("(watching)") == 3
    assert "Sent" in (await react(ada, table)).text
    assert "many reactions" in (await react(bob, table)).refusal


async def test_a_panel_that_only_a_counted_request_could_edit_waits_for_its_next_edit(
    world, seated
):
    table, ada, bob, fan = seated
    await world.wait(20 * MINUTE)
    counted = len(world.counted_requests())
    await react(fan, table)
    assert len(world.counted_requests()) == counted + 1
    await pass_card(bob)
    assert "**Fan** (watching)" in panel_of(ada).text


async def test_a_bar_refuses_a_reaction_and_takes_the_earlier_one_down(server, seated):
    table, ada, _, fan = seated
    await react(fan, table)
    await server.world.wait(20 * MINUTE)
    picker = (await fan.tap(table, "React")).message
    moderation = server.world.app.community.moderation
    await moderation.bar(server.guild.id, Person(fan.id, "Fan"), Person(1, "Mod"))
    assert "barred" in (await fan.tap(picker, "Ouch!")).refusal
    assert "barred" in (await fan.tap(table, "React")).refusal
    assert "Fan" not in table.fresh().text + panel_of(ada).text


async def test_a_spectator_who_may_not_write_there_cannot_react(server):
    ada, fan = server.people("Ada", "Fan")
    silenced = {fan.actor: discord.PermissionOverwrite(send_messages=False)}
    server.channel = server.guild.create_text_channel("news", overwrites=silenced)
    await server.env.settle()
    table = await start_table(ada, "tokken play")
    assert "can't send messages" in (await fan.tap(table, "React")).refusal
    assert "can't send messages" in (await fan.tap_late(table, "sk:react:1:ouch")).refusal


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("is_seated", [False, True])
async def test_a_deletion_takes_a_reaction_off_every_message_and_the_disk(server, is_seated):
    ada, bob, zed = server.people("Ada", "Bob", "Zebedee")
    world, guests = server.world, [bob, zed] if is_seated else [bob]
    table = await start_table(ada, "tokken play", *guests, pace="relaxed")
    await pass_card(ada)
    await react(zed, table, "Ouch!")
    assert [each["kind"] for each in (await data_copy(world.app, zed.id))["reactions"]] == ["ouch"]
    await world.restart()
    assert "Ouch!" in panel_of(ada).text
    overview = (await zed.command("privacy")).message
    question = (await zed.tap(overview, overview.offers("ask-data-delete")[0])).message
    await zed.tap(question, question.offers("data-delete")[0])
    await world.wait(5)
    for message in (table.fresh(), panel_of(ada), panel_of(bob)):
        assert "Ouch!" not in message.text
        assert "Zebedee" not in message.text
    assert files_with_traces(world.settings.database.parent.iterdir(), (zed.id, "Zebedee")) == []


async def test_the_end_of_a_match_deletes_its_reactions(world, seated):
    table, _, bob, fan = seated
    await react(fan, table)
    picker = (await fan.tap(table, "React")).message
    await concede(bob, table)
    assert (await data_copy(world.app, fan.id))["reactions"] == []
    assert "Fan" not in table.fresh().text
    assert "over" in (await fan.tap(picker, "Ouch!")).refusal


async def test_whoever_turns_them_off_neither_sees_nor_sends_any(seated):
    table, ada, _, fan = seated
    await ada.tap((await ada.command("settings")).message, "Turn reactions off")
    await react(fan, table)
    assert "Fan" in table.fresh().text
    assert "Fan" not in panel_of(ada).text
    assert "React" not in panel_of(ada).labels
    assert "You have turned reactions off" in (await ada.tap(table, "React")).refusal


async def test_a_server_can_turn_them_off(server, seated):
    table, ada, bob, fan = seated
    await react(fan, table)
    await server.world.app.preferences.change_guild(server.guild.id, allows_reactions=False)
    assert "no reactions" in (await ada.tap(table, "React")).refusal
    await pass_card(bob)
    for message in (table.fresh(), panel_of(ada), panel_of(bob)):
        assert "Fan" not in message.text
        assert "React" not in message.labels


async def test_a_game_that_nobody_else_can_watch_or_play_has_none(server):
    ada = server.person("Ada")
    solo = (await ada.command("codebreaker solo")).message
    by_dm = (await ada.command_in_dm("tokken play")).message
    for number, message in enumerate((solo, by_dm), 1):
        assert "React" not in message.labels
        assert "no reactions" in (await ada.tap_late(message, f"sk:react:{number}:ouch")).refusal


async def test_no_button_brings_in_other_words_or_a_sender_from_elsewhere(server, seated):
    table, ada, bob, fan = seated
    assert "doesn't work" in (await fan.tap_late(table, "sk:react:1:hello")).refusal
    panel = panel_of(bob)
    await leave(bob)
    assert "You left" in (await bob.tap_late(panel, "sk:react:1:ouch")).refusal
    await react(server.person("**@everyone"), table)
    assert "**\\*\\*@" in table.fresh().text
    assert "Ouch" not in table.fresh().text + panel_of(ada).text
