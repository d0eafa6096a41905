import re
from random import Random

import pytest

from tests.cogs.tournament.club_night import (
    NAMES,
    ask_as_partner,
    newest,
    running_tables,
    sent_plainly,
    sign_up,
    start,
)
from tests.players import play_duel, play_tokken


def standings(message):
    """The points by name."""
    found = re.findall(r"^` ?\d+` \*\*(.+?)\*\* · (\d+) ", message.text, re.MULTILINE)
    return {name: int(points) for name, points in found}


@pytest.mark.slow
async def test_a_codebreaker_round_robin_runs_itself_to_its_podium(world, server):
    people = server.people(*NAMES[:3])
    message, met = await start(people, name="Friday night"), []
    for number in (1, 2, 3):
        ((table, thread, players),) = running_tables(server, people)
        (resting,) = set(people) - set(players)
        message = message.fresh()
        assert f"Round {number} of 3" in message.text
        assert f"<#{thread.id}>" in message.text
        assert f"**{resting.name}** · bye, 2 points" in message.text
        assert len(message.alts) == 2
        calls = [each for each in sent_plainly(world) if f"round {number} of Friday night" in each]
        assert sorted(re.findall(r"<@(\d+)>", "".join(calls))) == [str(each.id) for each in people]
        assert f"Tournament round {number} · stops <t:" in table.text
        assert "Pause" not in table.labels
        assert str(table.id) in (await players[0].tap(message, "My table")).text

        await play_duel(players, table)
        result = people[0].sees(thread)[-1]
        assert "Tournament points" in result.text
        assert "Standings" in result.labels
        assert "Rematch" not in result.labels
        met.append({each.name for each in players})
        if number < 3:
            assert f"Round {number + 1} begins <t:" in message.fresh().text
            await world.restart()
            await world.wait(120)

    assert all(met.count(each) == 1 for each in met)
    points = standings(message.fresh())
    assert sum(points.values()) == 12
    assert "This tournament is over." in message.fresh().text
    podium = server.messages[-1]
    assert "Friday night: the podium" in podium.text
    champion = next(each for each in people if each.name == next(iter(points)))
    assert f"🥇 **{champion.name}** · {max(points.values())} points" in podium.text
    assert podium.alts[0].startswith(f"The podium, with points: 1. {champion.name}")
    assert "🥇 Friday night, of 3 entrants" in (await champion.command("stats")).text
    assert standings((await champion.command("tournament standings")).message) == points


@pytest.mark.slow
async def test_a_tokken_tournament_of_partners_lots_and_a_computer(world, server):
    ada, bob, cas, dee, eve = people = server.people(*NAMES[:5])
    await world.app.preferences.change_guild(server.guild.id, house_rules=("short",))
    message = await sign_up([cas, dee, eve], "tokken", rounds=2)
    await ask_as_partner(ada, message, bob)
    await bob.tap(newest(server, "would like you as a partner"), "Accept")
    await cas.tap(message, "Start")
    entrants = standings(message.fresh())
    assert "Ada & Bob" in entrants
    assert sum(each.endswith(" & Normal bot") for each in entrants) == 1

    for _ in range(2):
        ((_, thread, players),) = running_tables(server, people)
        await play_tokken(players, Random(1))
        assert re.search(r"Tournament points(\n.*)?\n.*: 26", ada.sees(thread)[-1].text)
        await world.wait(120)

    assert 4 * 26 + 2 * 8 <= sum(standings(message.fresh()).values()) <= 4 * 26 + 2 * 14
    assert "Tokken tournament: the podium" in server.messages[-1].text
    assert "Tournament titles" in (await bob.command("stats")).text
