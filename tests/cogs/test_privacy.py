import gzip
import json
from random import Random

import pytest

from bot.clock import DAY
from cogs.privacy import cog
from cogs.ui.transport.sender import DiscordSender
from tests.community.regulars import board, duel, everything_stored, ranked, solo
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
    monkeypatch.setattr(cog, "LARGEST_FILE", len(content) - 1)
    name, packed = await copy_of(ada)
    assert (name, gzip.decompress(packed)) == ("spelkast-data.json.gz", content)


async def test_nothing_is_deleted_without_a_yes(server):
    ada = server.person("Ada")
    await solo(ada)
    assert "I store:" in (await ada.tap(await question_for(ada), "Keep it")).text
    assert len(ranked(await board(ada))) == 1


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
