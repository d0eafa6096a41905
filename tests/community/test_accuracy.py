import asyncio
from dataclasses import replace

import pytest

from bot.community.coach.accuracy import Stretch, Trend
from bot.engine.codebreaker import coach
from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import read_code
from bot.engine.tokken.review import accuracy_of
from bot.store.play import matches
from bot.store.play.match import MadeBy
from bot.store.play.occasion import PRACTICE
from bot.store.records import accuracies
from bot.tables import presence
from tests.community.club import GAME, GUILD
from tests.community.upgrades import upgraded
from tests.personal import data_copy
from tests.tables import room
from tests.tables.room import ANN, BOB, SHORT, SOLO

NOTHING = Trend(None, None, 0)
TWO_SEATS = replace(SHORT, options={"short": True, "seats": 2})
BEST = "1123 6524"
WASTEFUL = "1111 2222 6524"


async def solo(club, guesses, setup=SOLO):
    opening = [Hide(read_code("6524"))]
    table = await club.open(setup, ANN, venue=room.CHANNEL, start=True, opening=opening)
    for guess in guesses.split():
        table = await club.play(table, ANN, Guess(read_code(guess)))
    return table


async def trend(club, person=ANN, game=GAME):
    await club.community.accuracy.catch_up(GUILD, game, person.id)
    return await club.community.accuracy.trend(GUILD, game, person.id)


def review_of(table, number=0):
    played = table.view(None).rounds[number]
    return coach.review(table.rules, played.rows, played.code)


def count_jobs(club):
    """Return the list in which each job of the accuracy is noted from now on."""
    jobs = []

    async def think(function, *arguments):
        jobs.append(arguments)
        return function(*arguments)

    club.community.accuracy._think = think
    return jobs


async def test_the_newer_half_is_set_against_the_older_with_the_reviews_own_figures(club):
    wasteful = review_of(await solo(club, WASTEFUL))
    assert wasteful.accuracy == pytest.approx(100 * (1 - wasteful.cost / 2))
    assert await trend(club) == Trend(Stretch(1, round(wasteful.accuracy)), None, 0)
    await solo(club, BEST)
    assert await trend(club) == Trend(Stretch(1, 100), Stretch(1, round(wasteful.accuracy)), 0)
    await solo(club, WASTEFUL)
    assert (await trend(club)).recent == Stretch(2, round((100 + 2 * wasteful.accuracy) / 3))


async def test_a_lucky_hit_and_a_practice_game_count_for_nothing(club):
    assert review_of(await solo(club, "6524")).accuracy is None
    await solo(club, BEST, replace(SOLO, occasion=PRACTICE))
    assert await trend(club) == NOTHING


async def test_a_duel_gives_each_player_their_own_guesses(club):
    table = await club.play_out(await club.match(room.DUEL, ANN, BOB))
    rounds = {each.breaker: number for number, each in enumerate(table.view(None).rounds)}
    figures = [review_of(table, rounds[table.player(p.id).seat]).accuracy for p in (ANN, BOB)]
    assert round(figures[0]) != round(figures[1])
    await trend(club, ANN)
    for person, figure in zip((ANN, BOB), figures, strict=True):
        stored = await club.community.accuracy.trend(GUILD, GAME, person.id)
        assert stored == Trend(Stretch(1, round(figure)), None, 0)


async def test_only_the_latest_matches_are_reviewed_once_and_only_when_asked(club, monkeypatch):
    monkeypatch.setattr(accuracies, "KEPT_MATCHES", 2)
    jobs = count_jobs(club)
    for guesses in WASTEFUL, BEST, BEST:
        await solo(club, guesses)
    assert (jobs, await club.community.accuracy.trend(GUILD, GAME, ANN.id)) == ([], (None, None, 2))
    await asyncio.gather(trend(club), trend(club))
    assert len(jobs) == 4
    await club.restart()
    jobs = count_jobs(club)
    assert (await trend(club), jobs) == (Trend(Stretch(1, 100), Stretch(1, 100), 0), [])


async def test_a_daily_counts_at_once(club):
    await club.solve(await club.daily(ANN), ANN, rows=3)
    figure = (await trend(club)).recent.accuracy
    copy = await data_copy(club.app, ANN.id)
    assert [round(row["accuracy"]) for row in copy["accuracies"]] == [figure]


async def missed_a_choice(club):
    """Return a finished Tokken match in which Ann's time once ran out, and that turn's entry."""

    def has_choice(table):
        return 0 in table.to_move and table.game.only_move(table.view(0)) is None

    table = await club.play_until(await club.match(TWO_SEATS, ANN, BOB), has_choice)
    entry = table.match.log_length
    table = await club.play_out(await club.wait(table, table.game.turn_seconds))
    log = await matches.load_log(club.database.reader, table.id)
    assert log[entry].made_by is MadeBy.STAND_IN
    return table, entry


async def test_a_tokken_turn_that_timed_out_is_not_the_players_choice(club):
    table, missed = await missed_a_choice(club)
    await trend(club, ANN, "tokken")
    of_seat = [each for each in (await club.community.reviews.of(table)).decisions if not each.seat]
    own = [each for each in of_seat if each.entry != missed]
    stored = club.sql("SELECT choices, accuracy FROM accuracies WHERE user_id = ?", ANN.id)
    assert stored == [(len(of_seat) - 1, pytest.approx(accuracy_of(own)))]


async def test_an_old_log_that_hides_a_stand_ins_move_gives_that_player_no_figure(club):
    await missed_a_choice(club)
    club.sql("UPDATE moves SET made_by = NULL")
    assert await trend(club, ANN, "tokken") == NOTHING
    assert (await trend(club, BOB, "tokken")).recent


async def test_what_was_played_after_someone_left_is_not_theirs(club):
    table = await club.match(TWO_SEATS, ANN, BOB)
    table = await club.play_until(table, lambda each: each.match.log_length >= 25)
    left_at = table.match.log_length
    table = await club.play_out(await club.act(table, ANN, presence.leave))
    await trend(club, ANN, "tokken")
    entries = [d.entry for d in (await club.community.reviews.of(table)).decisions if not d.seat]
    ((choices,),) = club.sql("SELECT choices FROM accuracies WHERE user_id = ?", ANN.id)
    assert 0 < choices == sum(entry < left_at for entry in entries) < len(entries)


async def test_a_match_that_cannot_be_read_does_not_keep_the_others_from_their_review(club, caplog):
    await solo(club, BEST)
    club.sql("UPDATE matches SET state = '{' WHERE id = ?", (await solo(club, WASTEFUL)).id)
    await club.restart()
    assert await trend(club) == Trend(Stretch(1, 100), None, 0)
    assert "reviewing for accuracy" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("wipe", ["reset", "deletion"])
async def test_a_wipe_in_the_middle_of_a_review_leaves_no_figure(club, wipe):
    await solo(club, BEST)

    async def think(function, *arguments):
        if wipe == "reset":
            await club.community.scorekeeper.reset(GUILD)
        else:
            await club.community.privacy.delete(ANN.id)
        return function(*arguments)

    club.community.accuracy._think = think
    assert await trend(club) == NOTHING
    assert club.sql("SELECT * FROM accuracies") == []


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("number", [1, 2, 5])
async def test_matches_from_before_an_upgrade_count(number, tmp_path):
    async with upgraded(number, tmp_path) as club:
        assert (await trend(club, ANN)).earlier.matches == 1
        assert (await trend(club, BOB, "tokken")).recent.matches == 1


async def test_an_upgrade_brings_back_no_match_from_before_a_reset(tmp_path):
    club = upgraded(5, tmp_path)
    club.sql("DELETE FROM standings WHERE user_id = ? AND kind != 'daily'", ANN.id)
    async with club:
        kept = """SELECT occasion FROM accuracies JOIN matches ON matches.id = match_id
            WHERE user_id = ?"""
        assert club.sql(kept, ANN.id) == [("daily",)]
