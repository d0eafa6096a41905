"""Who counts as a no-show, and what those who stay away or walk off are given."""

from bot.clock import HOUR, MINUTE
from bot.community.tournaments.podium import podium_of
from bot.engine.codebreaker.actions import Guess
from bot.store.play.match import Ending
from bot.store.tournaments.tournament import Attendance, Verdict
from bot.tables import presence
from tests.community.tournaments.evening import latest, team
from tests.community.tournaments.test_rounds import first_table, outcome, pawns_home, play_without
from tests.community.tournaments.test_stalling import WRONG, points
from tests.tables.room import to_move


async def attendance(club, tournament, people):
    tournament = await latest(club, tournament)
    return {tournament.member(each.id).attendance for each in people}


async def test_pairs_that_both_walk_off_keep_their_pawns_and_their_record_and_sit_out(club):
    tournament, table = await first_table(club, "tokken", short=True)
    table = await club.play_until(table, lambda at: at.match.log_length > 40)
    people = team(table, 0) + team(table, 1)
    table = await play_without(club, table, people)
    assert table.match.ending is Ending.WALKOVER
    pawns = [2 * pawns_home(table, side) for side in (0, 1)]
    assert await outcome(club, tournament) == (Verdict.STOPPED, *pawns)
    assert await attendance(club, tournament, people) == {Attendance.ABSENT}
    assert podium_of(await latest(club, tournament)).titles.keys() == {each.id for each in people}


async def test_a_pair_that_walks_off_wins_nothing_on_time(club):
    tournament, table = await first_table(club, "tokken")
    table = await club.play_until(table, lambda at: all(p.moves for p in at.seated_players))
    club.sql("UPDATE seats SET thinking_time = 1500 WHERE number = 0")
    await club.restart()
    await play_without(club, table, team(table, 0) + team(table, 1))
    assert (await outcome(club, tournament))[0] is Verdict.STOPPED


async def test_moves_that_the_bot_plays_for_a_pair_do_not_hide_that_it_never_came(club):
    tournament, table = await first_table(club, "tokken", count=1)
    missing = team(table, 1)
    club.sql("UPDATE players SET moves = 1, had_forced_turn = 1 WHERE seat IN (1, 3)")
    await club.restart(down_for=HOUR)
    table = await play_without(club, table, missing)
    assert table.match.ending is Ending.WALKOVER
    assert await outcome(club, tournament) == (Verdict.NO_SHOW, 26, 0)
    assert podium_of(await latest(club, tournament)).titles.keys().isdisjoint(p.id for p in missing)


async def late_maker(club):
    tournament, table = await first_table(club, "codebreaker")
    (maker,) = to_move(table)
    table = await club.wait(table, 5 * MINUTE)
    return tournament, table, maker, *to_move(table)


async def test_stalling_does_not_make_a_no_show_of_a_rival_who_was_late_for_one_turn(club):
    tournament, table, maker, breaker = await late_maker(club)
    for guess in WRONG[:9]:
        table = await club.play(await club.wait(table, 280), breaker, Guess(guess))
    assert (await club.wait(table, 200)).match.ending is Ending.TIME_UP
    assert await points(club, tournament, maker, breaker) == (Verdict.STALLED, 2, 0)


async def test_a_slow_breaker_still_beats_a_rival_who_never_comes(club):
    tournament, table, maker, breaker = await late_maker(club)
    for guess in WRONG[:5]:
        table = await club.play(await club.wait(table, 280), breaker, Guess(guess))
    await play_without(club, table, [maker])
    assert await points(club, tournament, maker, breaker) == (Verdict.NO_SHOW, 0, 2)


async def test_someone_who_comes_late_and_resigns_was_not_away(club):
    tournament, table, maker, breaker = await late_maker(club)
    await club.act(table, maker, presence.leave)
    assert await points(club, tournament, maker, breaker) == (Verdict.PLAYED, 0, 2)
    assert await attendance(club, tournament, [maker]) == {Attendance.PRESENT}
