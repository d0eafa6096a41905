import csv
import io
from dataclasses import replace

import pytest

from bot.i18n import Text
from bot.store.play.match import Person
from bot.store.tournaments.tournament import Attendance, Member
from cogs.tournament.sheet import standings_sheet
from cogs.ui.pages.spreadsheet import as_text, spreadsheet
from tests.cogs.test_leaderboard import crowd, strangers
from tests.cogs.tournament.club_night import finish_by_name, running_tables, start
from tests.community.regulars import board, daily, duel, ranked, solo
from tests.community.tournaments.test_ranking import held, with_member
from tests.harness import give_threads
from tests.players import confirm, play_duel

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def download(person, message, separator=","):
    """The rows of each file, by its name."""
    (button,) = message.fresh().offers("board-download") or message.offers("standings-download")
    answer = (await person.tap(message, button)).message
    assert answer.is_private
    files = {}
    for each in answer.payload["attachments"]:
        content = person.env.backend.cdn.get(each["url"]).decode()
        assert content.startswith("\ufeff")
        files[each["filename"]] = list(csv.reader(io.StringIO(content[1:]), delimiter=separator))
    return files


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+31", "-x", "@a", "＝1+1", '=HYPERLINK("http://a.example")', "#N/A"),
        *("007", "1/2", "3-1", "3–1", "1E5", "50%", "(5)", "€ 5", "EUR 5", "1,5", "12:30", "5 pm"),
        *("TRUE", "onwaar", "Vrai", "jan85", "MARCH1", "Sept 2", "3 mrt", "1 février", "٣"),
    ],
)
def test_what_a_spreadsheet_would_misread_gets_an_apostrophe(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "'t Hart",
        "Ada 2",
        "mark123",
        "Sam #42",
        "🎲 Bob",
        'A "B", C; D',
        "a=b",
        "Jan",
        "Truely",
    ],
)
def test_any_other_name_stays_as_it_is(name):
    assert as_text(name) == name


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_even_if_the_spreadsheet_expects_the_other_separator(
    language, separator
):
    rows = [[1, name, 2] for name in ("a;=1+1;", "a,=1+1,", 'a";"=1+1', "a, +1", "\u2068=א\u2069")]
    content = spreadsheet("a", rows, Text(language)).content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(content), delimiter=separator) for cell in row]
    assert [each for each in cells if each.lstrip(' "').startswith(tuple("=+"))] == []


async def test_a_download_has_every_page_and_nobody_who_is_hidden(server, world):
    odd = ["=1+1", 'Zoë "Z", 🎲', "tab\tbed", "שלום"]
    people = [*(Person(100 + at, name) for at, name in enumerate(odd)), *strangers(25)]
    await crowd(server, people, idle=people[4:5])
    await world.app.community.moderation.unrank(server.guild.id, people[5])
    await world.app.community.privacy.delete(people[6].id)
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    await duel({ada: 1, bob: 2})
    message = await board(ada)

    heading, *rows = (await download(cas, message))["codebreaker-by-rating.csv"]

    assert heading == ["Place", "Name", "Rating", "Won", "Played", "Provisional"]
    assert rows[0] == ["1", "'=1+1", "20000", "4", "9", ""]
    names = [odd[1], "tab bed", "שלום", *(each.name for each in people[7:]), "Ada", "Bob"]
    assert [row[1] for row in rows[1:]] == names
    assert [row[0] for row in rows] == [*map(str, range(1, 27)), "", ""]
    assert rows[-2][3:] == ["1", "1", "yes"]
    assert message.fresh().text == message.text


@pytest.mark.parametrize(
    ("language", "separator", "mean"),
    [("en-US", ",", "2.50"), ("nl", ";", "2,50"), ("fr", ";", "2,50")],
)
async def test_the_file_follows_the_readers_language(server, language, separator, mean):
    ada = server.person("Ada")
    for rows in 2, 3:
        await solo(ada, rows)
    (file,) = (await download(server.person("Bob", language), await board(ada), separator)).values()
    assert file[1][:5] == ["1", "Ada", mean, "2", "2"]


async def test_the_daily_code_gives_both_boards_and_a_closed_season_its_own(server, world):
    ada, bob = server.people("Ada", "Bob")
    await daily(ada, 3)
    today, streaks = (await download(bob, await board(bob, "daily"))).values()
    assert (today[1:], streaks[1:]) == ([["1", "Ada", "3"]], [["1", "Ada", "1", "1", "1"]])
    await duel({ada: 1, bob: 2})
    await world.app.community.seasons.close(server.guild.id, 1, "Été")
    message = await board(bob)
    await bob.pick(message, "Été")
    await bob.pick(message, "By wins")
    rows = (await download(bob, message))["codebreaker-ete-by-wins.csv"]
    assert [(row[1], *row[3:]) for row in rows[1:]] == [("Ada", "1", "1"), ("Bob", "0", "1")]


async def test_an_empty_board_has_no_download(server, world):
    ada = server.person("Ada")
    assert "Download" not in (await board(ada)).labels
    await solo(ada)
    message = await board(ada)
    await world.app.community.scorekeeper.reset(server.guild.id)
    assert "nothing to download" in (await ada.tap(message, "Download")).refusal


async def test_only_final_standings_can_be_downloaded_with_whole_names(server):
    await give_threads(server)
    people = server.people("=1+1", "Zoë " + "z" * 28, "007")
    message = await start(people, name="Friday night")
    assert "Download" not in message.labels
    assert not (await people[0].tap_late(message, "sk:standings-download:1")).message.payload[
        "attachments"
    ]
    await finish_by_name(server, people)
    assert await download(server.person("Eve"), message.fresh()) == {
        "final-standings-friday-night-1.csv": [
            ["Place", "Name", "Points", "Opponents' points", "Remark"],
            ["1", "'=1+1", "6", "12", ""],
            ["2", people[1].name, "4", "12", ""],
            ["3", "'007", "2", "12", ""],
        ]
    }


def test_final_standings_name_both_partners_and_who_withdrew():
    pairs = held(
        "A>B C>D", game="tokken", terms=replace(held("A>B").terms, game="tokken", name="a")
    )
    pairs = with_member(pairs, "D", attendance=Attendance.WITHDREW)
    pairs = pairs.with_member(Member(4, 5, "Eve", entrant=0, attendance=Attendance.WITHDREW))
    lines = standings_sheet(pairs, Text()).content.decode().splitlines()
    assert lines[1] == '1,"A & Eve",26,0,"Eve withdrew"'
    assert lines[-1].endswith(',0,26,"withdrew"')


@pytest.mark.slow
async def test_a_played_tournament_is_in_the_league_and_its_champion_is_announced(server, world):
    await give_threads(server)
    ada, *_ = people = server.people("Ada", "Bob", "Cas", "Dee")
    await start(people, rounds=1)
    for table, _, players in running_tables(server, people):
        await play_duel(players, table, codes=("1123", "4556"))
    message = await board(ada)
    await ada.pick(message, "Tournament league")
    (rows,) = (await download(ada, message)).values()
    assert [(row[0], *row[2:]) for row in rows[1:]] == [("1", "2", "1")] * 2 + [("3", "0", "1")] * 2
    assert ranked(message.fresh())[0].endswith(f"1. {rows[1][1]} · 2 points · 1 tournament")
    manager = server.person("Max", manage_guild=True)
    await confirm(manager, await manager.command("settings", close_season="Spring"))
    assert f"**{rows[1][1]}** and **{rows[2][1]}** · Tournament league" in server.messages[-1].text
