import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.store import standings
from bot.store.records import Person
from bot.store.standings import Board, BoardKind, Tally
from tests.community.club import GAME, GUILD, Club
from tests.store.make_format import FORMATS
from tests.tables.room import ANN, BOB, SOLO


async def test_a_board_is_empty_in_another_server_and_after_a_reset(club):
    boards = club.community.leaderboards
    await club.duel(ANN, BOB, winners=[BOB])
    await boards.update_name(GUILD, BOB._replace(name="Rob"))
    page = await boards.by_rating(GUILD, GAME, ANN.id)
    lines = [(line.person.name, line.wins, line.few_matches) for line in page.lines]
    assert lines == [("Rob", 1, True), ("Ann", 0, True)]
    assert (await boards.by_rating(GUILD + 1, GAME, ANN.id)).lines == ()
    await boards.reset(GUILD)
    await club.restart()
    page = await club.community.leaderboards.by_rating(GUILD, GAME, ANN.id, page=7)
    assert (page.number, page.pages, page.lines, page.own) == (1, 1, (), None)
    assert (await club.community.stats.of(GUILD, GAME, ANN.id)).history == ()
    assert (await club.community.stats.against(GUILD, GAME, ANN.id, BOB.id)).matches == 0


async def test_the_month_turns_in_the_servers_time_zone(club):
    await club.preferences.change_guild(GUILD, time_zone="Europe/Brussels")
    club.clock.time = datetime(2027, 1, 31, 22, 30, tzinfo=UTC).timestamp()
    await club.duel(ANN, BOB, winners=[ANN])
    await club.clock.advance(3600)
    await club.duel(ANN, BOB, winners=[BOB])
    page = await club.community.leaderboards.this_month(GUILD, GAME, ANN.id)
    assert [(line.person, line.figure) for line in page.lines] == [(BOB, 1), (ANN, 0)]


async def test_solo_games_rank_by_mean_rows(club):
    for person, rows in (ANN, 2), (ANN, 5), (BOB, 3):
        await club.solve(await club.match(SOLO, person), person, rows)
    assert await club.community.leaderboards.solo_boards(GUILD, GAME) == ["classic-6"]
    page = await club.community.leaderboards.solo(GUILD, GAME, "classic-6", ANN.id)
    assert [(line.person, line.figure) for line in page.lines] == [(BOB, 3), (ANN, 3.5)]
    assert (await club.community.stats.of(GUILD, GAME, ANN.id)).rows_to_solve == {2: 1, 5: 1}


async def test_ties_share_a_rank_across_pages_and_the_own_line_is_always_there(club):
    board = Board(GUILD, GAME, BoardKind.OVERALL)
    async with club.database.transaction() as transaction:
        for place in range(25):
            await standings.save_names(transaction, GUILD, [Person(place + 1, "Someone")])
            await standings.save(transaction, board, place + 1, -(place // 4), Tally())
    page = await club.community.leaderboards.by_rating(GUILD, GAME, 25, page=2)
    assert [line.rank for line in page.lines] == [9] * 2 + [13] * 4 + [17] * 4
    assert (page.pages, page.players, page.own.rank) == (3, 25, 25)


@pytest.mark.parametrize(("number", "solo_games"), [(1, 1), (2, 2)])
async def test_matches_of_a_released_format_count_once(tmp_path, number, solo_games):
    club = Club(tmp_path / "spelkast.db")
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    async with club:
        await club.restart()
        for game, solo in (GAME, solo_games), ("tokken", 0):
            stats = await club.community.stats.of(GUILD, game, ANN.id)
            assert (stats.record.matches, len(stats.history), stats.solo_matches) == (1, 1, solo)
