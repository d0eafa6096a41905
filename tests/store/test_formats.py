"""The samples in `formats` stand for people's databases, so they are never edited."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.clock import DAY, HOUR
from bot.community.server_rules import server_options
from bot.community.tournaments import sign_up
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import HOUSE_RULES
from bot.store.database import Database
from bot.store.disk.maintenance import migrations
from bot.store.play import matches
from bot.store.play.match import Ending, Person
from bot.store.play.occasion import Occasion
from bot.store.privacy import deletions, personal
from bot.tables import clocks, lobby, presence, timing
from tests.community.tournaments import evening
from tests.store.make_format import FORMATS
from tests.tables.room import ANN, BOB, CAS, DEE, PRIVATE, SOLO, Room


def sample(number, tmp_path):
    room = Room(tmp_path / "spelkast.db")
    with closing(sqlite3.connect(room.path)) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    return room


@pytest.mark.slow
@pytest.mark.parametrize("number", sorted(int(each.stem) for each in FORMATS.glob("*.sql")))
async def test_the_matches_of_an_old_database_are_played_to_their_end(number, tmp_path):
    room = sample(number, tmp_path)
    results = "SELECT match_id, user_id, outcome FROM scores"
    old_results = set(room.sql(results))
    unfinished = [
        match_id for (match_id,) in room.sql("SELECT id FROM matches WHERE ending IS NULL")
    ]
    assert old_results
    assert unfinished
    room.clock.time += 400 * DAY

    async with room:
        assert room.sql("PRAGMA user_version") == [(len(migrations()),)]
        for (match_id,) in room.sql("SELECT id FROM matches"):
            table = await room.tables.get(match_id)
            if table.match.ending is Ending.TIME_UP:
                assert table.occasion.kind == "daily"
                unfinished.remove(match_id)
                continue
            assert table.is_over == (match_id not in unfinished)
            host = Person(table.match.host_id or table.seated_players[0].user_id, "")
            if not table.is_over:
                await room.act(table, host, lobby.start if table.is_lobby else clocks.resume)
            table = await room.play_out(table)
            assert table.match.ending is Ending.PLAYED
            await room.check_log(table)

    unscored = room.sql("SELECT id FROM matches WHERE occasion IN ('practice', 'swap')")
    assert sorted(room.scored) == sorted(set(unfinished) - {each for (each,) in unscored})
    assert old_results < set(room.sql(results))
    assert room.sql("PRAGMA foreign_key_check") == []


async def test_format_2_keeps_its_places_occasions_rules_and_records(tmp_path):
    room = sample(2, tmp_path)
    room.sql("UPDATE matches SET practice = 1 WHERE id = 5")
    old = room.sql("SELECT id, options, private, channel_id, event FROM matches")
    moves = "(SELECT match_id, number, seat, action FROM moves)"
    pairs = """(SELECT user_id, guild_id, game, partners, other_id, matches, wins, draws, losses
        FROM pairs) ORDER BY 1, 2, 3, 4, 5"""
    changes = """(SELECT match_id, user_id, guild_id, game, before, after, rated_at
        FROM rating_changes) ORDER BY 1, 2"""
    kept = (pairs, changes, "scores", moves)
    records = [room.sql(f"SELECT * FROM {name}") for name in kept]
    totals = """SELECT user_id, guild_id, game, kind, label, matches, wins, draws, losses, streak,
        best_streak, counters, rated, mu, sigma FROM standings WHERE kind NOT GLOB 'past-*'
        ORDER BY 1, 2, 3, 4, 5"""
    standings = room.sql(totals)
    async with room:
        assert [room.sql(f"SELECT * FROM {name}") for name in kept] == records
        assert room.sql(totals) == standings
        for match_id, options, private, channel_id, event in old:
            table = await room.tables.get(match_id)
            assert table.rules == table.game.read_rules(json.loads(options))
            assert table.match.setup.options == table.game.write_rules(table.rules)
            assert (table.venue.is_shared, table.venue.channel_id) == (not private, channel_id)
            kind = "daily" if event else "practice" if match_id == 5 else "ordinary"
            assert table.occasion == Occasion(kind, event.removeprefix("daily:"))
        attempts = [
            await room.community.daily.open(1, "codebreaker", PRIVATE, person)
            for person in (ANN, BOB)
        ]
        assert [each.id for each in attempts] == [row[0] for row in old if row[-1]]


async def test_the_first_releases_tokken_replays_to_the_very_states_that_it_stored(tmp_path):
    room = sample(2, tmp_path)
    stored = room.sql("SELECT id, state FROM matches WHERE game = 'tokken' AND state IS NOT NULL")
    assert len(stored) == 3
    async with room:
        for match_id, state in stored:
            table = await room.tables.get(match_id)
            *_, replayed = table.history(await matches.load_log(room.database.reader, match_id))
            assert replayed._state == table._state
            assert list(replayed.view(None).position) == json.loads(state)["position"]
            assert (table.rules.preset, table.rules.house_rules) == ("tokken", ("short",))


async def test_an_upgrade_lists_an_old_moves_captures_and_leaves_the_rest_of_a_state(tmp_path):
    room = sample(2, tmp_path)
    sql = "SELECT id, state FROM matches WHERE game = 'tokken' AND state IS NOT NULL ORDER BY id"
    (changed, state), (unreadable, _), _ = room.sql(sql)
    others = [["dealt", 1, 4], ["discarded", 2, "2♠", "3♥", "4♦", "5♣"]]
    old = [["played", 0, "7♠", "7", [[0, 1, 4, 9], [1, 10, 14, None]]], *others]
    new = [["played", 0, "7♠", "7", [[0, 1, 4, [[9, 4]]], [1, 10, 14, []]]], *others]
    state = json.loads(state)
    room.sql(
        "UPDATE matches SET state = ? WHERE id = ?", json.dumps(state | {"events": old}), changed
    )
    room.sql("UPDATE matches SET state = '{' WHERE id = ?", unreadable)
    database = Database(room.path)
    await database.open()
    await database.close()
    upgraded = dict(room.sql(sql))
    assert json.loads(upgraded[changed]) == state | {"events": new}
    assert upgraded[unreadable] == "{"


async def test_a_servers_house_rules_become_its_own_game(tmp_path):
    room = sample(2, tmp_path)
    room.sql("UPDATE guilds SET house_rules = ? WHERE id = 1", json.dumps(sorted(HOUSE_RULES)))
    async with room:
        options = server_options(await room.preferences.guild(1))
        assert TOKKEN.read_rules(options) == TOKKEN.read_rules(dict.fromkeys(HOUSE_RULES, True))


async def test_results_from_before_there_were_standings_are_counted_once(tmp_path):
    async with sample(1, tmp_path) as room:
        await room.restart()
        stats = await room.community.stats.of(1, "codebreaker", ANN.id)
        assert (stats.record.matches, stats.solo_matches, len(stats.history)) == (1, 1, 1)


@pytest.mark.slow
async def test_an_upgrade_issues_no_id_again_and_still_deletes_a_server_that_had_left(tmp_path):
    room = sample(2, tmp_path)
    room.sql("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'matches'")
    room.sql("UPDATE guilds SET removed_at = ?", room.clock.now() - 30 * DAY + HOUR)
    async with room:
        assert (await room.lobby(SOLO, ANN)).id == 501
        await room.clock.advance(HOUR - 1)
        assert room.sql("SELECT 1 FROM matches")
        await room.clock.advance(1)
        for name in ("matches", "players", "moves", "match_ends", "guilds"):
            assert room.sql(f"SELECT * FROM {name}") == []
        await room.clock.advance(HOUR)
        assert room.sql("SELECT kind FROM jobs ORDER BY 1") == [("backup",), ("scrub",)]


@pytest.mark.parametrize("number", [2, 3])
async def test_an_attempt_at_the_daily_is_finished_after_an_upgrade_on_its_day(number, tmp_path):
    async with sample(number, tmp_path) as room:
        attempt = await room.community.daily.open(1, "codebreaker", PRIVATE, BOB)
        ((ends_at,),) = room.sql("SELECT ends_at FROM puzzles")
        assert attempt.match.setup.closes_at == ends_at + 600
        assert (await room.play_out(attempt)).match.ending is Ending.PLAYED
        assert BOB in room.outcomes(attempt)


@pytest.mark.parametrize("number", [2, 3])
async def test_an_upgrade_mends_the_names_that_a_rematch_from_a_dm_had_lost(number, tmp_path):
    room = sample(number, tmp_path)
    names = "SELECT user_id, name FROM players UNION SELECT user_id, name FROM members"
    room.sql(
        "UPDATE players SET user_id = -1, name = '' WHERE user_id = ? AND match_id = 1", ANN.id
    )
    right = room.sql(names)
    room.sql("UPDATE players SET name = '' WHERE user_id = ? AND match_id > 2", BOB.id)
    room.sql("UPDATE members SET name = '' WHERE user_id = ?", BOB.id)
    room.sql("UPDATE matches SET ended_by_id = ?, ended_by_name = '' WHERE id = 3", BOB.id)
    async with room:
        assert room.sql(names) == right
        assert (await room.tables.get(3)).match.ended_by == BOB


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2, 3])
async def test_an_upgrade_works_out_who_made_the_moves_of_a_seat_that_changed_hands(
    number, tmp_path
):
    async with sample(number, tmp_path) as room:
        ((match_id,),) = room.sql("SELECT match_id FROM players WHERE substitute")
        table = await room.play_out(await room.tables.get(match_id))
        for person in (CAS, DEE):
            own = await personal.own_moves(room.database.reader, match_id, person.id)
            assert len(own) == table.player(person.id).moves > 0


async def test_a_warned_match_can_be_kept_and_a_stored_deletion_is_listed_again(tmp_path):
    async with sample(9, tmp_path) as room:
        ((match_id,),) = room.sql("SELECT id FROM matches WHERE warned_at")
        await room.act(await room.tables.get(match_id), BOB, presence.keep)
        assert timing.closing_time(await room.tables.get(match_id)) == room.clock.now() + 14 * DAY
        (deletion,) = deletions.listed(room.path)
        assert deletion.find({deletions.DataOwner.USER: [10**18 + 99]})


@pytest.mark.slow
@pytest.mark.parametrize("number", [8, 9, 10, 11, 12])
async def test_stored_tournaments_go_on_to_their_podiums(tmp_path, number):
    async with sample(number, tmp_path) as room:
        await room.clock.advance(300)
        for tournament in await room.community.tournaments.open_in(1):
            for pairing in tournament.open_pairings:
                await room.play_out(await room.tables.get(pairing.match_id))
        assert room.sql("SELECT stage FROM tournaments WHERE guild_id = 1 ORDER BY id") == [
            ("finished",)
        ] * 3 + [("sign-up",)]
        assert room.sql("SELECT DISTINCT tournament_id FROM titles ORDER BY 1") == [
            (1,),
            (2,),
            (3,),
        ]
        (asker,) = (await room.community.tournaments.get(4)).members
        waiting = await room.community.tournaments.act(4, BOB, sign_up.accept, asker.number)
        assert len(sign_up.groups(waiting)) == 1


async def test_a_match_that_an_upgrade_finds_13_days_idle_is_warned_and_gets_its_days(tmp_path):
    room = sample(8, tmp_path)
    ((match_id,), *_) = room.sql("SELECT id FROM matches WHERE paused AND ending IS NULL")
    now = room.clock.now()
    room.sql("UPDATE heartbeat SET seen_at = ?", now)
    room.sql("UPDATE matches SET touched_at = ? WHERE id = ?", now - 13 * DAY, match_id)
    room.sql("UPDATE jobs SET due = ? WHERE kind = 'match' AND subject = ?", now + DAY, match_id)
    room.sql("DELETE FROM jobs WHERE subject != ?", match_id)
    room.sql("DELETE FROM puzzles")
    async with room:
        table = await room.tables.get(match_id)
        assert timing.is_warned(table)
        assert (await room.wait(table, 3 * DAY - 1)).is_running
        assert (await room.wait(table, 1)).match.ending is Ending.EXPIRED


async def test_a_void_whose_totals_had_yet_to_follow_is_finished(tmp_path):
    room = sample(10, tmp_path)
    drafts = "SELECT guild_id FROM generations WHERE newest != shown"
    assert room.sql(drafts) == [(8,)]
    async with room:
        assert room.sql(drafts) == []
        stats = await room.community.stats.of(8, "codebreaker", BOB.id)
        assert (stats.record.matches, stats.record.wins) == (1, 0)


async def test_auto_play_stays_off_only_for_those_who_had_turned_it_off(tmp_path):
    room = sample(10, tmp_path)
    room.sql("UPDATE users SET auto_play = 0")
    for person, is_on in ((CAS, 0), (DEE, 1)):
        room.sql(f"REPLACE INTO users VALUES ({person.id}, NULL, 'en', 1, {is_on}, NULL, 0, 0, 1)")
    async with room:
        users = [await room.preferences.user(each.id) for each in (BOB, CAS, DEE)]
    assert [each.auto_play for each in users] == [False, None, True]


@pytest.mark.slow
@pytest.mark.parametrize("number", [8, 10])
async def test_the_matches_of_an_old_database_outlast_a_holiday_for_everyone(number, tmp_path):
    async with sample(number, tmp_path) as room:
        stored = room.sql("SELECT id FROM matches WHERE ending IS NULL AND occasion = 'ordinary'")
        tables = [await room.tables.get(each) for (each,) in stored]
        tables = [each for each in tables if each.is_running and each.computer_stands_in]
        assert tables
        for user_id in {player.user_id for each in tables for player in each.seated_players}:
            await room.community.away.go(user_id, 20)
        await room.wait(tables[0], 20 * DAY + 60)
        for table in tables:
            assert (await room.latest(table)).is_running
            player = table.seated_players[0]
            await room.act(table, Person(player.user_id, ""), clocks.resume)
            assert (await room.play_out(table)).match.ending is Ending.PLAYED


@pytest.mark.slow
async def test_a_stored_plan_reaction_and_holiday_go_on(tmp_path):
    async with sample(11, tmp_path) as room:
        duel, tokken = [await room.tables.get(m.id) for m in await room.tables.open_matches_in(5)]
        assert tokken.player(ANN.id).open_plan
        assert [each.kind for each in await room.app.reactions.on_show(tokken)] == ["luck"]
        assert (await room.wait(duel, 2 * DAY)).match.waits_for_holiday
        assert not (await room.wait(duel, 1.5 * DAY)).match.waits_for_holiday


@pytest.mark.slow
async def test_a_stored_race_deal_and_swap_go_on(tmp_path):
    async with sample(12, tmp_path) as room:
        tables = [await room.tables.get(each.id) for each in await room.tables.open_matches_in(4)]
        contests = [each for each in tables if each.occasion.kind != "tournament"]
        assert sorted(each.occasion.kind for each in contests) == ["daily", "ordinary", "swap"]
        for table in contests:
            assert (await room.play_out(table)).match.ending is Ending.PLAYED
            await room.check_log(await room.latest(table))
        assert (await room.community.daily.streak(4, "tokken", DEE.id)).current == 1


@pytest.mark.slow
async def test_a_stored_latecomer_is_paired_and_a_stored_weekly_night_comes_back(tmp_path):
    async with sample(12, tmp_path) as room:
        weekly, running = sorted(await room.community.tournaments.open_in(4), key=lambda at: at.id)
        for tournament in running, weekly:
            while not (tournament := await evening.latest(room, tournament)).is_over:
                for table in await evening.open_tables(room, tournament):
                    await room.play_out(table)
                if not tournament.open_pairings:
                    await room.clock.advance(tournament.due_at - room.clock.now())
            assert tournament.stage == "finished"
        played = "SELECT DISTINCT user_id FROM scores WHERE guild_id = 4 AND user_id < 2e17"
        assert len(room.sql(played)) == 5
        (next_week,) = await room.community.tournaments.open_in(4)
        assert next_week.due_at == weekly.due_at + 7 * DAY
