import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from bot.clock import DAY
from bot.community.records import tallies
from bot.community.records.board_lines import Absence
from bot.store.play.match import Person
from bot.store.records import standings
from bot.store.records.standings import Board, BoardKind, Tally, TallyKey
from bot.tables import presence
from tests.community.club import GAME, GUILD
from tests.community.upgrades import upgraded
from tests.tables.room import ANN, BOB, CAS, DUEL, SOLO, START


async def test_a_board_is_empty_in_another_server_and_after_a_reset(club):
    boards = club.community.leaderboards
    await club.duel(ANN, BOB, winners=[BOB])
    await boards.update_name(GUILD, BOB._replace(name="Rob"))
    page = await boards.by_rating(GUILD, GAME, ANN.id)
    lines = [(line.person.name, line.wins, line.few_matches) for line in page.lines]
    assert lines == [("Rob", 1, True), ("Ann", 0, True)]
    assert (await boards.by_rating(GUILD + 1, GAME, ANN.id)).lines == ()
    await club.community.scorekeeper.reset(GUILD)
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


async def test_one_lucky_solo_game_ranks_below_a_solid_record(club):
    for person, rows in (BOB, 1), *((ANN, rows) for rows in (6, 6, 5, 6, 5, 6)):
        await club.solve(await club.match(SOLO, person), person, rows)
    assert await club.community.leaderboards.solo_boards(GUILD, GAME) == ["classic-6"]
    page = await club.community.leaderboards.solo(GUILD, GAME, "classic-6", ANN.id)
    assert [(line.person, line.figure) for line in page.lines] == [(ANN, 5.67), (BOB, 1)]
    assert (await club.community.stats.of(GUILD, GAME, ANN.id)).rows_to_solve == {5: 2, 6: 4}


async def test_leaving_a_solo_game_counts_as_an_unbroken_code(club):
    await club.act(await club.move(await club.match(SOLO, ANN)), ANN, presence.leave)
    page = await club.community.leaderboards.solo(GUILD, GAME, "classic-6", ANN.id)
    assert page.own.figure == 13
    stats = await club.community.stats.of(GUILD, GAME, ANN.id)
    assert (stats.counters["codes"], stats.counters["unbroken"], stats.mean_rows) == (1, 1, None)


async def test_an_unrated_match_puts_nobody_on_the_rating_board(club):
    boards = club.community.leaderboards
    await club.duel(ANN, BOB, winners=[ANN], setup=replace(DUEL, options={"rounds": 3}))
    page = await boards.by_rating(GUILD, GAME, ANN.id)
    assert (page.players, page.lines, page.own, page.absence) == (0, (), None, Absence.UNRATED)
    assert (await boards.this_month(GUILD, GAME, ANN.id)).own.wins == 1


async def test_an_empty_name_replaces_no_known_one_and_still_gets_a_line(club):
    await club.duel(ANN, BOB, winners=[ANN])
    nameless = [person._replace(name="") for person in (ANN, CAS)]
    await club.duel(*nameless, winners=nameless[:1])
    page = await club.community.leaderboards.by_rating(GUILD, GAME, ANN.id)
    assert {line.person for line in page.lines} == {ANN, BOB, nameless[1]}


async def test_ties_share_a_rank_across_pages_and_the_own_line_is_always_there(club):
    board = Board(GUILD, GAME, BoardKind.OVERALL)
    tally = Tally(rated=1, played_at=club.clock.now())
    async with club.database.transaction() as transaction:
        for place in range(25):
            await standings.save_names(transaction, GUILD, [Person(place + 1, "Someone")])
            await standings.save(
                transaction, 0, [(TallyKey(board, place + 1), -(place // 4), tally)]
            )
    page = await club.community.leaderboards.by_rating(GUILD, GAME, 25, page=2)
    assert [line.rank for line in page.lines] == [9] * 2 + [13] * 4 + [17] * 4
    assert (page.pages, page.players, page.own.rank) == (3, 25, 25)


@pytest.mark.parametrize(("number", "solo_games"), [(1, 1), (2, 2)])
async def test_matches_of_a_released_format_count_once(tmp_path, number, solo_games):
    async with upgraded(number, tmp_path) as club:
        await club.restart()
        for game, solo in (GAME, solo_games), ("tokken", 0):
            stats = await club.community.stats.of(GUILD, game, ANN.id)
            assert (stats.record.matches, len(stats.history), stats.solo_matches) == (1, 1, solo)


async def test_an_upgrade_ranks_stored_solo_records_as_new_ones_are_ranked(tmp_path):
    club, rng = upgraded(2, tmp_path), Random(1)
    for user_id in range(1, 61):
        keys = ["unbroken", *(f"broken_in_{rows}" for rows in range(1, 13))]
        counters = Counter(rng.choices(keys, k=rng.choice([1, 2, 5, 7, 8, 40])))
        club.sql("INSERT INTO members VALUES (?, 1, 'Someone')", user_id)
        club.sql(
            """INSERT INTO standings
            VALUES (?, 1, 'codebreaker', 'solo', 'classic-6',
                0, ?, 0, 0, 0, 0, 0, ?, 0, NULL, NULL)""",
            user_id,
            counters.total(),
            json.dumps(counters),
        )
    async with club:
        board = standings.Board(GUILD, GAME, standings.BoardKind.SOLO, "classic-6", season=1)
        merits = dict(club.sql("SELECT user_id, merit FROM standings WHERE kind = 'solo'"))
        assert (len(merits), merits[ANN.id]) == (61, -12.2)
        for user_id, merit in merits.items():
            tally = await standings.tally(club.database.reader, board, user_id)
            assert tallies.merit(board.kind, tally) == merit


async def test_an_upgrade_takes_the_time_of_the_last_match_from_the_scores(tmp_path):
    club = upgraded(2, tmp_path)
    club.sql("UPDATE scores SET scored_at = ? WHERE match_id = 2", START - 91 * DAY)
    async with club:
        boards = club.community.leaderboards
        assert (await boards.by_rating(GUILD, GAME, ANN.id)).absence is Absence.IDLE
        assert (await boards.by_rating(GUILD, "tokken", ANN.id)).players == 2
