"""Names stay text."""

import pytest

from bot.names import plain
from cogs.ui.pages.escaping import escaped
from tests.players import start_table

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
