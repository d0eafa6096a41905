"""In a stopped match, a side that used over two thirds of the thinking time loses."""

import pytest

from bot.clock import DAY, HOUR
from bot.community.tournaments import scoring
from bot.engine.codebreaker.actions import Guess, Hide
from bot.store.play.match import Ending, Pace
from bot.store.tournaments.tournament import Verdict
from bot.tables import presence
from tests.community.tournaments.evening import ORGANISER, latest, team
from tests.community.tournaments.test_rounds import first_table, outcome, pawns_home, play_without
from tests.tables.room import to_move

CODE = (6, 5, 2, 4)
WRONG = [(first, 1, 1, last) for first in range(1, 7) for last in (1, 2)]


async def stop(club, table):
    return await club.act(table, ORGANISER, presence.end_as_moderator)


async def duel(club, hiding, rows, **options):
    """The maker thinks for `hiding` seconds, and the breaker for each of `rows`."""
    tournament, table = await first_table(club, "codebreaker", **options)
    (maker,) = to_move(table)
    table = await club.play(await club.wait(table, hiding), maker, Hide(CODE))
    (breaker,) = to_move(table)
    for seconds, guess in zip(rows, WRONG, strict=False):
        table = await club.play(await club.wait(table, seconds), breaker, Guess(guess))
    return tournament, table, maker, breaker


async def points(club, tournament, *people):
    tournament = await latest(club, tournament)
    pairing = tournament.pairings[0]
    return pairing.verdict, *(pairing.points[tournament.member(p.id).entrant] for p in people)


async def test_ten_slow_wrong_rows_lose_the_duel_and_change_no_rating(club):
    tournament, table, maker, breaker = await duel(club, 5, [280] * 10)
    table = await club.wait(table, 200)
    assert table.match.ending is Ending.TIME_UP
    assert await points(club, tournament, maker, breaker) == (Verdict.STALLED, 2, 0)
    assert await club.moved(table) == {}


@pytest.mark.parametrize(
    ("hiding", "rows", "result"),
    [
        (100, [200], (Verdict.STOPPED, 1, 1)),
        (100, [201], (Verdict.STALLED, 2, 0)),
        (100, [41] * 5, (Verdict.STALLED, 2, 0)),
        (201, [100], (Verdict.STALLED, 0, 2)),
        (1, [20, 20], (Verdict.STOPPED, 1, 1)),
    ],
)
async def test_it_takes_over_two_thirds_and_over_a_minute(club, hiding, rows, result):
    tournament, table, *people = await duel(club, hiding, rows)
    await stop(club, table)
    assert await points(club, tournament, *people) == result


@pytest.mark.parametrize(("rows", "result"), [(1, (1, 1)), (2, (2, 0))])
async def test_at_the_relaxed_pace_it_takes_over_a_day(club, rows, result):
    tournament, table, *people = await duel(club, HOUR, [DAY - HOUR] * rows, pace=Pace.RELAXED)
    await stop(club, table)
    assert (await points(club, tournament, *people))[1:] == result


async def test_an_outage_in_ones_turn_is_not_stalling(club):
    tournament, table, *people = await duel(club, 100, [100])
    await club.restart(down_for=HOUR)
    await stop(club, table)
    assert await points(club, tournament, *people) == (Verdict.STOPPED, 1, 1)


@pytest.mark.parametrize(
    ("rows", "result"), [(1, (Verdict.STALLED, 2, 0)), (2, (Verdict.STOPPED, 0, 2))]
)
async def test_a_slow_leader_loses_unless_the_duel_is_decided(club, rows, result):
    tournament, table, maker, breaker = await duel(club, 1, [280])
    table = await club.play(await club.solve(table, breaker), breaker, Hide(CODE))
    for guess in WRONG[:rows]:
        table = await club.play(table, maker, Guess(guess))
    await stop(club, table)
    assert await points(club, tournament, maker, breaker) == result


async def play_at(club, table, seconds, until):
    """Each person moves after their own number of seconds."""
    while (table := await club.latest(table)).is_running and not until(table):
        person = min(to_move(table), key=seconds)
        if (table := await club.wait(table, seconds(person))).is_running:
            await club.move(table, person)
    return table


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("slow", [0, 1])
async def test_one_slow_partner_loses_for_the_pair_which_keeps_its_pawns_lead_or_not(club, slow):
    tournament, table = await first_table(club, "tokken", short=True)
    table = await club.play_until(table, lambda at: pawns_home(at, 0) != pawns_home(at, 1))
    staller, length = team(table, slow)[1], table.match.log_length + 5
    table = await play_at(
        club,
        table,
        lambda each: 110 if each == staller else 3,
        lambda t: t.match.log_length > length,
    )
    table = await stop(club, table)
    expected = [2 * pawns_home(table, side) if side == slow else 26 for side in (0, 1)]
    assert await outcome(club, tournament) == (Verdict.STALLED, *expected)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize(
    ("pair", "single", "winner"), [(12, 10, None), (50, 10, 0), (10, 25, None), (10, 60, 1)]
)
async def test_a_pair_is_not_slow_for_having_a_computer_against_it(club, pair, single, winner):
    _, table = await first_table(club, "tokken")
    leaver, alone = team(table, 0)
    await club.act(table, leaver, presence.leave)
    table = await play_at(
        club,
        table,
        lambda each: single if each == alone else pair,
        lambda t: t.match.log_length > 45,
    )
    award = scoring.award_of(await stop(club, table))
    assert (award.winner if award.verdict is Verdict.STALLED else None) == winner


@pytest.mark.slow
async def test_a_pair_is_not_slow_for_playing_on_against_rivals_who_walked_off(club):
    tournament, table = await first_table(club, "tokken")
    table = await club.play_until(table, lambda at: all(p.moves for p in at.seated_players))
    gone = team(table, 1)
    table = await play_without(club, table, gone, lambda at: all(map(at.is_computer, (1, 3))))
    table = await play_at(club, table, lambda _: 55, lambda at: False)
    assert table.match.ending is Ending.TIME_UP
    assert (await outcome(club, tournament))[0] is Verdict.STOPPED
