"""Names stay text, stay with their owners, and tell people apart."""

import re
from itertools import groupby
from random import Random

import pytest

from bot.i18n import Text
from bot.names import distinct_names, plain
from bot.render.lettering import shortened
from cogs.ui.pages.escaping import escaped
from tests.harness import Person
from tests.personal import data_copy
from tests.players import leave, play_duel, play_tokken, play_with_substitute, start_table

GAP = "\u200b"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ada", "Ada"),
        ("@everyone", f"@{GAP}everyone"),
        ("<@123>", f"\\<@{GAP}123\\>"),
        ("**a**_b_`c`||d||~~e~~", r"\*\*a\*\*\_b\_\`c\`\|\|d\|\|\~\~e\~\~"),
        ("[x](http://a.example)", f"\\[x\\](http:{GAP}//a.example)"),
        ("discord.gg/x", f"discord.{GAP}gg/x"),
        ("# big\nsecond line", r"\# big second line"),
        ("end\\", "end\\\\"),
        (":smile:", f":{GAP}smile:"),
        ("\u202egnp", "gnp"),
        ("שרה", "\u2068שרה\u2069"),
        ("👩‍👩‍👧 Zoë", "👩‍👩‍👧 Zoë"),
        ("\u200e", "?"),
    ],
)
def test_a_name_is_quoted_as_it_is_and_does_nothing(name, shown):
    assert escaped(name) == escaped(plain(name)) == shown


async def test_hostile_names_ping_nobody_and_break_no_message(server):
    people = server.people("@everyone **[x](http://a.b)", "\u202e<@1> שרה 🎲 `")
    table = await start_table(people[0], "codebreaker duel", people[1], pace="relaxed")
    await people[0].command("table list")
    for person in people:
        await person.command("codebreaker secret", code="1234")
    for person in people:
        await person.command("codebreaker guess", code="1111")
    await server.world.wait(3 * 86400)
    await people[0].command("leaderboard", game="codebreaker")

    assert "wins" in server.messages[-2].text
    assert table.fresh().pictures[0].startswith(b"\x89PNG")
    for message in [*people[0].sees(), *people[0].dms, *people[1].dms]:
        assert not any(part in message.text for part in ("@everyone", "<@1>", "://a", "\u202e"))
    sent = [each.json for each in server.env.http_requests if each.json and "/com" not in each.path]
    bodies = [body.get("data") or body for body in sent]
    assert {str(b["allowed_mentions"]) for b in bodies if "components" in b} == {"{'parse': []}"}


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \uffa0", "\u200d\ufe0f", "\u0301"])
async def test_a_name_that_shows_nothing_gives_way_to_the_user_name(server, name):
    assert plain(name) == "?"
    user = server.env.create_user("ada_l", global_name=name)
    ada = Person(server, server.guild.add_member(user))
    assert "**ada\\_l** (host)" in (await ada.command("codebreaker duel")).text


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ({111: "Sam", 222: "Ada"}, ["Sam", "Ada"]),
        ({111: "Sam", 222: "SAM\u3164"}, ["Sam #11", "SAM #22"]),
        ({111: "Sam", 211: "Sam"}, ["Sam #111", "Sam #211"]),
        ({111: "Sam", 222: "Sam", 333: "Sam #11"}, ["Sam #11", "Sam #22", "Sam #11 #33"]),
        ({111: "Computer", 222: "deleted player"}, ["Computer #11", "deleted player #22"]),
        ({-1: "", -2: ""}, ["Deleted player", "Deleted player"]),
    ],
)
def test_names_that_look_alike_get_a_tag(stored, shown):
    assert list(distinct_names(stored, Text(), reserved=["Computer"]).values()) == shown


async def test_two_players_of_one_name_are_told_apart_and_each_knows_who_they_are(server):
    twins = server.people("Sam", "Sam")
    lobby = (await twins[0].command("tokken play")).message
    lobby = (await twins[1].tap(lobby, "Join")).message
    tags = [re.search(rf"\*\*(Sam #\d+)\*\* <@{each.id}>", lobby.text)[1] for each in twins]
    assert tags[0] != tags[1]
    table = (await twins[0].tap(lobby, "Start")).message
    assert f"**{tags[0]}** and 🔵 **{tags[1]}** are choosing" in table.text
    for twin, tag in zip(twins, tags, strict=True):
        assert f"you are **{tag}**" in twin.dms[-1].text


def test_a_long_name_keeps_its_tag_in_a_picture():
    assert re.fullmatch("W+… #42", shortened("W" * 32 + " #42", 30, 200))


@pytest.mark.slow
@pytest.mark.parametrize("declines_first", [False, True])
async def test_a_rematch_from_a_dm_keeps_every_name(server, blank_pictures, declines_first):
    people = ada, bob = server.people("Ada", "Bob")
    await play_duel(people, await start_table(ada, "codebreaker duel", bob))
    results = [each.dms[-1] for each in people]
    await ada.tap(results[0], "Rematch")
    if declines_first:
        await bob.tap(server.messages[-1], "Decline")
    await bob.tap(results[1], "Rematch")
    if declines_first:
        await ada.tap(server.messages[-1], "Start")
    await play_duel(people, server.messages[-1])
    board = (await ada.command("leaderboard", game="codebreaker")).text
    for said in (server.messages[-2].text, board):
        assert ("Ada" in said, "Bob" in said, "Deleted" in said) == (True, True, False)


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("command", ["codebreaker duel", "codebreaker solo", "tokken play"])
async def test_nothing_that_is_written_after_a_deletion_names_or_rates_that_person(
    server, blank_pictures, command
):
    ada, bob = server.people("Wilhelmina", "Bob")
    if command.endswith("solo"):
        await ada.command(command)
        await ada.command("codebreaker guess", code="1111")
    else:
        await start_table(ada, command, *([bob] if "duel" in command else []))
        await play_tokken([ada], Random(1), turns=2)
        for name in ("secret", "guess") * 2:
            for person in (ada, bob):
                await person.command(f"codebreaker {name}", code="1234" if name < "h" else "4321")
    question = await ada.tap((await ada.command("privacy")).message, "Delete my data")
    before = len(server.env.http_requests)
    await ada.tap(question.message, "Delete my data")
    written = str([each.json for each in server.env.http_requests[before:]])
    assert "Deleted player" in written
    assert "Wilhelmina" not in written
    assert "Deleted player**: rating" not in written


@pytest.mark.slow
async def test_moves_stay_with_whoever_made_them_when_a_seat_changes_hands(
    make_world, blank_pictures
):
    async with make_world().running() as world:
        server, rng = world.server(), Random(1)
        ada, bob, cy, *others = server.people("Ada", "Bob", "Cy", "Dee", "Eve")
        table = await start_table(ada, "tokken play", bob, *others, short=True)

        async def play_until(people, said):
            while said not in table.fresh().text:
                await play_tokken([*people, *others], rng, turns=1)

        def blues_moves(message):
            return re.findall(r"🔵 \*\*([\w ]+)\*\* played (.*)", message.text)

        await play_until([ada, bob], "**Bob** played")
        bobs = blues_moves(table.fresh())
        await leave(bob)
        assert blues_moves(table.fresh()) == bobs
        await play_until([ada], "**Normal bot 2** played")
        earlier = blues_moves(table.fresh())
        await cy.tap(table, "Play as Blue")
        assert blues_moves(table.fresh()) == earlier
        await play_with_substitute([ada, *others], cy, rng)
        assert "Bob / Cy (Blue)" in server.messages[-1].alts[-1]

        step, movers = (await ada.tap(server.messages[-1], "Replay")).message, []
        while "Cy" not in movers:
            step = (await ada.tap(step, "Next")).message
            movers += [name for name, _ in blues_moves(step)]
        assert [name for name, _ in groupby(movers)] == ["Bob", "Normal bot 2", "Cy"]

        match = await world.app.tables.get(1)
        for person in (bob, cy):
            (own,) = (await data_copy(world.app, person.id))["matches"]
            assert len(own["seat_moves"]) == match.player(person.id).moves
