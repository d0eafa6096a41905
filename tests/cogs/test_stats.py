import re

import pytest

from bot.community.coach.accuracy import Accuracy
from bot.i18n import Text
from bot.render.charts import rating_chart, rows_chart
from bot.store.errors import BusyError
from tests.community.regulars import daily, duel, give_up, solo, solve, sql
from tests.players import break_code


async def test_someone_with_no_matches_is_told_how_to_start(server):
    message = (await server.person("Ada").command("stats")).message
    assert message.is_private
    assert (
        "### Codebreaker\nNo finished matches on record.\n### Tokken\nNo finished" in message.text
    )
    assert "/help" in message.text
    assert message.pictures == []


@pytest.mark.slow
async def test_the_charts_and_their_alt_text_show_the_record(server, world):
    ada, bob = server.people("Ada", "Bob")
    await duel({ada: 1, bob: 3})
    ((rating,),) = sql(world, "SELECT after FROM rating_changes WHERE user_id = ?", bob.id)
    message = (await bob.command("stats")).message
    assert f"Rating: **{rating}** · few rated matches so far" in message.text
    assert message.pictures == [
        rating_chart((1000, rating), Text()),
        rows_chart((0, 0, 1), 0, Text()),
    ]
    assert f"from 1000 to {rating}" in message.alts[0]
    assert "1 row: 0; 2 rows: 0; 3 rows: 1. Unbroken: 0" in message.alts[1]


async def test_looking_someone_up_adds_your_record_against_them(server, blank_pictures):
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    await duel({ada: 1, bob: 1})
    await duel({ada: 1, bob: 2})
    said = (await bob.command("stats", player=ada)).text
    assert "2 matches: 1 won, 1 drawn, 0 lost\nWins in a row: 1 (best: 1)" in said
    assert "You against **Ada**: 0 won, 1 drawn, 1 lost" in said
    assert "You have no result against **Ada**" in (await cas.command("stats", player=ada)).text
    assert "against" not in (await ada.command("stats", player=ada)).text


async def test_solo_and_daily_games_count_codes_and_give_no_rating(server, blank_pictures):
    ada = server.person("Ada")
    await give_up(ada, (await ada.command("codebreaker solo")).message)
    assert "Codes broken: 0 of 1" in (await ada.command("stats")).text
    await solo(ada, 2)
    await daily(ada, 3)
    said = (await ada.command("stats")).text
    assert "games: 3\nCodes broken: 2 of 3\nRows per broken code: 2.50 on average" in said
    assert "Daily streak: 1 (best: 1)" in said
    assert "Rating" not in said


async def test_a_namesake_is_told_apart_from_the_asker(server, blank_pictures):
    sam, other = server.people("Sam", "sam")
    await duel({sam: 1, other: 2})
    said = (await sam.command("stats", player=other)).text.replace("\\", "")
    tagged = f"sam #{str(other.id)[-2:]}"
    assert said.startswith(f"## {tagged} in this server")
    assert f"You against **{tagged}**: 1 won, 0 drawn, 0 lost\n" in said
    assert (await sam.command("stats")).text.startswith("## Sam in this server")


async def test_accuracy_shows_how_it_moved_by_the_figures_of_the_reviews(server, blank_pictures):
    ada, bob = server.people("Ada", "Bob")

    async def reviewed_solo(rows):
        await ada.command("codebreaker solo")
        await solve(ada, rows)
        review = (await ada.tap(server.messages[-1], "Review")).text
        return int(re.search(r"\*\*Accuracy:\*\* (\d+)%", review)[1])

    first = await reviewed_solo(2)
    said = (await ada.command("stats")).message.fresh().text
    assert f"Accuracy: **{first}%** in the last reviewed match\n" in said
    second = await reviewed_solo(5)
    said = (await bob.command("stats", player=ada)).message.fresh().text
    moved = f"{'up' if second > first else 'down'} from {first}% in the one before"
    assert f"Accuracy: **{second}%** in the last reviewed match, {moved}\n" in said
    assert "still to review" not in said


async def test_the_record_does_not_wait_for_its_reviews(server, blank_pictures, monkeypatch):
    ada = server.person("Ada")
    await solo(ada, 2)

    async def fail(*_):
        raise BusyError("locked")

    monkeypatch.setattr(Accuracy, "catch_up", fail)
    said = (await ada.command("stats")).message.fresh().text
    assert "Codes broken: 1 of 1" in said
    assert "Accuracy: 1 match still to review…" in said


async def test_accuracy_by_dm_is_of_the_games_played_there(server, blank_pictures):
    ada = server.person("Ada")
    await break_code(ada, (await ada.command_in_dm("codebreaker solo")).message)
    assert "Accuracy: **" in (await ada.command_in_dm("stats")).message.fresh().text
    assert "Accuracy" not in (await ada.command("stats")).text
