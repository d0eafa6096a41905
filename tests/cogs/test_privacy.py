import gzip
import json
from random import Random

import pytest

from bot.clock import DAY
from bot.community.privacy import data_copies
from bot.devtools.demo.simulator import close_bot
from bot.store.disk import maintenance, restoring
from cogs.privacy import cog
from cogs.ui.transport.sender import DiscordSender
from tests.community.regulars import board, duel, everything_stored, ranked, solo
from tests.harness import Answer
from tests.players import play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def copy_of(person):
    page = (await person.command_in_dm("privacy")).message
    message = (await person.tap(page, "Send me a copy")).message
    assert message.is_private
    (file,) = message.payload["attachments"]
    return file["filename"], person.env.backend.cdn.get(file["url"])


async def question_for(person):
    page = (await person.command("privacy")).message
    return (await person.tap(page, "Delete my data")).message


async def test_a_copy_comes_as_a_json_file_that_is_packed_if_too_large(server, monkeypatch):
    ada = server.person("Ada")
    await solo(ada, 2)
    name, content = await copy_of(ada)
    data = json.loads(content)
    assert (name, data["user_id"]) == ("spelkast-data.json", ada.id)
    assert len(data["matches"][0]["seat_moves"]) == 2
    monkeypatch.setattr(data_copies, "LARGEST_FILE", len(content) - 1)
    name, packed = await copy_of(ada)
    assert (name, gzip.decompress(packed)) == ("spelkast-data.json.gz", content)


async def test_nothing_is_deleted_without_a_yes(server):
    ada = server.person("Ada")
    await solo(ada)
    assert "I store:" in (await ada.tap(await question_for(ada), "Keep it")).text
    assert len(ranked(await board(ada))) == 1


@pytest.mark.slow
async def test_a_deleted_player_stays_deleted_while_their_match_goes_on(server, world):
    wil, bob = server.person("Wilhelmina", locale="de"), server.person("Bob")
    await duel({wil: 2, bob: 1})
    record = (await bob.command("stats")).text.partition("### Tokken")[0]
    table = await start_table(wil, "tokken play", bob, level="easy")
    await play_tokken([wil, bob], Random(1), turns=6)
    question = await question_for(wil)
    assert "You also leave your open table" in question.text
    assert str(wil.id) in everything_stored(world)
    assert "has been deleted" in (await wil.tap(question, "Delete my data")).text

    await play_tokken([bob], Random(1), turns=3)
    await world.wait(300)
    await world.restart()
    await play_tokken([bob], Random(1), turns=3)
    assert "Wilhelmina" not in (await bob.command("stats", player=bob)).text
    assert "No finished matches" in (await bob.command("stats", player=wil)).text
    stored = everything_stored(world)
    assert str(wil.id) not in stored
    assert "Wilhelmina" not in stored
    assert "Deleted player" in table.fresh().text
    assert (await bob.command("stats")).text.startswith(record)
    (line,) = ranked(await board(bob))
    assert line.endswith("1/1 won")


async def test_a_dm_that_is_under_way_does_not_store_the_id_again(server, world, monkeypatch):
    ada, bob = server.people("Ada", "Bob")
    open_dm = DiscordSender.open_dm

    async def deleted_meanwhile(sender, user_id):
        if user_id == bob.id:
            await world.app.community.privacy.delete(bob.id)
        return await open_dm(sender, user_id)

    monkeypatch.setattr(DiscordSender, "open_dm", deleted_meanwhile)
    await start_table(ada, "tokken play", bob)
    assert str(ada.id) in everything_stored(world)
    assert str(bob.id) not in everything_stored(world)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(server, world):
    other = world.server()
    await solo(server.person("Wilhelmina"))
    await solo(bob := other.person("Bob"))
    world.env.backend.remove_guild(server.guild.id)
    await world.env.settle()
    await world.restart(down_for=30 * DAY - 1000)
    await world.wait(990)
    assert "Wilhelmina" in everything_stored(world)
    await world.wait(20)
    assert "Wilhelmina" not in everything_stored(world)
    assert str(server.guild.id) not in everything_stored(world)
    assert len(ranked(await board(bob))) == 1


async def test_a_member_gets_one_copy_however_often_they_tap(server, world):
    ada, bob = server.people("Ada", "Bob")
    await solo(ada)
    pages = {each: (await each.command("privacy")).message for each in (ada, bob)}
    taps = [each.send_tap(pages[each], "Send me a copy") for each in (ada, ada, ada, bob)]
    await world.env.settle()
    answers = [Answer(world.env, each).message for each in taps]
    assert [len(each.payload["attachments"]) for each in answers] == [1, 0, 0, 1]
    assert answers[1].text == "Your copy is already on its way."
    assert (await copy_of(ada))[0] == "spelkast-data.json"


async def test_a_copy_that_discord_would_not_take_is_refused_with_the_cause(server, monkeypatch):
    ada = server.person("Ada")
    monkeypatch.setattr(data_copies, "LARGEST_FILE", 100)
    answer = await ada.tap((await ada.command("privacy")).message, "Send me a copy")
    assert "even when packed" in answer.refusal


async def test_one_member_cannot_lengthen_the_list_of_deletions_without_end(server, monkeypatch):
    monkeypatch.setattr(cog, "DELETIONS_PER_DAY", 2)
    ada, bob = server.people("Ada", "Bob")

    async def delete(person):
        return (await person.tap(await question_for(person), "Delete my data")).text

    assert ["has been deleted" in await delete(each) for each in (ada, ada, bob)] == [True] * 3
    assert "2 times in a day" in await delete(ada)
    await server.world.wait(DAY)
    assert "has been deleted" in await delete(ada)


@pytest.mark.parametrize(
    ("locale", "policy"),
    [("en-US", "Privacy policy"), ("fr", "Politique de confidentialité"), ("nl", "Privacybeleid")],
)
async def test_the_page_gives_the_hosts_contact_and_policy(make_world, locale, policy):
    host = {"contact": "a_b_c@example.org", "privacy_url": "https://example.org/a_(b)"}
    async with make_world(**host).running() as world:
        page = (await world.server().person("Ada", locale).command("privacy")).text
    assert f"[{policy}](<https://example.org/a_(b)>)" in page
    assert page.endswith(r": a\_b\_c@example.org")


@pytest.mark.slow
async def test_a_restore_tells_nobody_of_a_fault_and_takes_the_name_off_the_table(
    server, world, tmp_path
):
    wil, bob = server.people("Wilhelmina", "Bob")
    await duel({wil: 1, bob: 2})
    table = await start_table(wil, "tokken play", bob, level="easy")
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    await wil.tap(await question_for(wil), "Delete my data")
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    before = len(world.env.http_requests)
    await world.restart()
    await world.wait(60)
    assert "Wilhelmina" not in repr([each.json for each in world.env.http_requests[before:]])
    assert not (await world.app.tables.get(2)).is_blocked
    assert "Wilhelmina" not in table.fresh().text
    assert ["Bob" in line for line in ranked(await board(bob))] == [True]
    await play_tokken([bob], Random(1), turns=2)
