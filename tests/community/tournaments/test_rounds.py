from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.community.tournaments import ranking, rounds, sign_up
from bot.engine.codebreaker.actions import GiveUp, Guess, Hide
from bot.store.member_lists import BARRED
from bot.store.play.match import Ending, Pace
from bot.store.tournaments.tournament import Attendance, Pairing, Stage, Verdict
from bot.tables import clocks, concession, limits, presence
from bot.tables.rematch import rematch
from tests.community.tournaments import evening
from tests.community.tournaments.evening import (
    ORGANISER,
    after_the_break,
    field,
    latest,
    open_tables,
    started,
    team,
)
from tests.tables.room import refused, to_move


async def first_table(club, game, **options):
    """A tournament of three entrants, and its only table."""
    tournament = await started(club, game, field(3 if game == "codebreaker" else 6), **options)
    (table,) = await open_tables(club, tournament)
    return tournament, table


async def outcome(club, tournament):
    pairing = (await latest(club, tournament)).pairings[0]
    return pairing.verdict, pairing.first_points, pairing.second_points


def pawns_home(table, number):
    view = table.view(None)
    places = (view.position[4 * seat + at] for seat in (number, number + 2) for at in range(4))
    return sum(map(view.variant.board.is_home, places))


async def play_without(club, table, missing, until=lambda table: False):
    """Everyone else moves at once."""
    while (table := await club.latest(table)).is_running and not until(table):
        if present := [each for each in to_move(table) if each not in missing]:
            await club.move(table, present[0])
        else:
            await club.clock.advance(30)
    return table


async def test_tokken_gives_two_points_a_pawn_and_ten_for_the_win(club):
    tournament, table = await first_table(club, "tokken", short=True)
    table = await club.play_out(table)
    points = [2 * pawns_home(table, side) + 10 * (side in table.result.winners) for side in (0, 1)]
    assert await outcome(club, tournament) == (Verdict.PLAYED, *points)
    assert max(points) == 26
    assert (await latest(club, tournament)).pairings[1].first_points == 26


@pytest.mark.slow
async def test_a_live_round_stops_on_time_with_no_bonus_and_an_outage_puts_that_off(club):
    tournament, table = await first_table(club, "tokken", short=True)
    began = club.clock.now()
    await club.restart(down_for=HOUR)
    while (table := await club.latest(table)).is_running:
        await club.move(table)
        await club.clock.advance(100 if len(to_move(table)) == 1 else 10)
    assert table.match.ending is Ending.TIME_UP
    assert table.match.ended_at == began + HOUR + 50 * MINUTE
    points = [2 * pawns_home(table, side) for side in (0, 1)]
    assert await outcome(club, tournament) == (Verdict.STOPPED, *points)


async def test_a_no_show_scores_nothing_and_sits_out_until_back(club):
    tournament, table = await first_table(club, "tokken")
    missing, began = team(table, 1), club.clock.now()
    table = await play_without(club, table, missing)
    assert table.match.ending is Ending.WALKOVER
    assert table.match.ended_at - began < 15 * MINUTE
    assert await outcome(club, tournament) == (Verdict.NO_SHOW, 26, 0)

    tournament = await after_the_break(club, tournament)
    assert rounds.pairing_of(tournament, missing[0].id) is None
    tournament = await club.community.tournaments.act(tournament.id, missing[0], rounds.come_back)
    assert {tournament.member(each.id).attendance for each in missing} == {Attendance.PRESENT}


@pytest.mark.slow
async def test_a_pair_plays_on_if_only_one_of_them_is_missing(club):
    tournament, table = await first_table(club, "tokken", short=True)
    missing = team(table, 0)[:1]
    await play_without(club, table, missing)
    assert (await outcome(club, tournament))[0] is Verdict.PLAYED
    assert rounds.pairing_of(await after_the_break(club, tournament), missing[0].id)


@pytest.mark.parametrize("game", ["codebreaker", "tokken"])
async def test_if_nobody_comes_nobody_scores_or_gets_a_title(club, game):
    tournament, _ = await first_table(club, game)
    await club.clock.advance(30 * MINUTE)
    assert await outcome(club, tournament) == (Verdict.NO_SHOW, 0, 0)
    assert (await latest(club, tournament)).stage is Stage.FINISHED
    assert club.sql("SELECT * FROM titles") == []


@pytest.mark.parametrize("step", [presence.leave, concession.concede])
async def test_giving_up_never_scores_more_than_the_pawns_at_home(club, step):
    tournament, table = await first_table(club, "tokken")
    for person in team(table, 0):
        table = await club.act(table, person, step)
    assert await outcome(club, tournament) == (Verdict.PLAYED, 0, 26)
    assert table.result.winners == {1, 3}


async def test_leaving_a_duel_before_any_turn_loses_it(club):
    tournament, table = await first_table(club, "codebreaker")
    await club.act(table, team(table, 1)[0], presence.leave)
    assert await outcome(club, tournament) == (Verdict.PLAYED, 2, 0)


@pytest.mark.parametrize(("rows", "points"), [(1, {1}), (2, {0, 2})])
async def test_a_stopped_duel_is_a_draw_unless_it_is_already_lost(club, rows, points):
    tournament, table = await first_table(club, "codebreaker")
    (maker,) = to_move(table)
    table = await club.play(table, maker, Hide((6, 5, 2, 4)))
    (breaker,) = to_move(table)
    table = await club.play(await club.solve(table, breaker, 2), breaker, Hide((6, 5, 2, 4)))
    for peg in range(1, rows + 1):
        table = await club.play(table, maker, Guess((peg,) * 4))
    await club.act(table, ORGANISER, presence.end_as_moderator)
    pairing = (await latest(club, tournament)).pairings[0]
    assert (pairing.verdict, set(pairing.points.values())) == (Verdict.STOPPED, points)
    assert pairing.points[tournament.member(breaker.id).entrant] == max(points)


async def test_a_drawn_duel_gives_a_point_each(club):
    tournament, table = await first_table(club, "codebreaker")
    for action in (Hide((1, 2, 3, 4)), GiveUp()) * 2:
        table = await club.play(table, to_move(table)[0], action)
    assert await outcome(club, tournament) == (Verdict.PLAYED, 1, 1)


async def test_its_tables_have_no_pause_agreed_end_substitute_or_rematch(club):
    _, table = await first_table(club, "tokken")
    leaver, partner = team(table, 0)
    with refused("no-pause"):
        await club.act(table, partner, clocks.pause)
    with refused("no-agreed-end"):
        await club.act(table, partner, presence.ask_to_end)
    await club.act(table, leaver, presence.leave)
    with refused("invited-only"):
        await club.act(table, ORGANISER, presence.substitute, 0)
    await club.act(table, partner, presence.leave)
    with refused("no-rematch"):
        await rematch(club.tables, table.id, partner)


async def test_the_partner_of_someone_who_withdraws_plays_on_with_a_computer(club):
    tournament, table = await first_table(club, "tokken")
    leaver, partner = team(table, 0)
    await club.community.director.withdraw(tournament.id, leaver)
    assert team(await club.latest(table), 0) == [partner]
    for _ in range(2):
        for each in await open_tables(club, tournament):
            for person in team(each, 1):
                await club.act(each, person, presence.leave)
        tournament = await after_the_break(club, tournament)
    later = club.sql("SELECT user_id FROM players WHERE match_id > ?", table.id)
    assert (partner.id,) in later
    assert (leaver.id,) not in later


@pytest.mark.parametrize(("people", "stage"), [(2, Stage.LAPSED), (3, Stage.ROUND)])
async def test_an_absent_organiser_holds_nothing_up(club, people, stage):
    tournament = await evening.create(club, "codebreaker")
    for person in field(people):
        await club.community.tournaments.act(tournament.id, person, sign_up.join)
    await club.community.tournaments.act(tournament.id, ORGANISER, sign_up.wait_longer)
    await club.clock.advance(2 * HOUR - 1)
    assert (await latest(club, tournament)).stage is Stage.SIGN_UP
    await club.clock.advance(1)
    assert (await latest(club, tournament)).stage is stage


async def test_a_relaxed_tournament_goes_on_past_an_absent_player(club):
    tournament, table = await first_table(club, "codebreaker", pace=Pace.RELAXED)
    while (table := await club.latest(table)).is_running:
        if to_move(table) == team(table, 0):
            await club.move(table)
        else:
            await club.clock.advance(DAY)
    assert await outcome(club, tournament) == (Verdict.NO_SHOW, 2, 0)
    assert (await after_the_break(club, tournament)).round == 2


@pytest.mark.parametrize(
    ("game", "people", "asked", "count"),
    [
        ("codebreaker", 3, None, 3),
        ("codebreaker", 4, 9, 3),
        ("codebreaker", 9, None, 4),
        ("codebreaker", 64, None, 6),
        ("tokken", 128, None, 4),
        ("tokken", 9, 63, 5),
    ],
)
async def test_the_number_of_rounds_suits_the_field(club, game, people, asked, count):
    tournament = await evening.create(club, game, asked)
    for person in field(people):
        tournament = sign_up.join(tournament, person, None)
    assert sign_up.rounds_for_field(tournament) == count
    if people >= 64:
        with refused("tournament-full"):
            sign_up.join(tournament, ORGANISER, None)


async def test_ties_go_by_the_rivals_points_and_then_by_the_beaten_rivals(club):
    tournament = await started(club, "codebreaker", field(4))

    def order(*wins):
        pairings = [
            Pairing(1 + at // 2, at, winner, loser, None, Verdict.PLAYED, 2, 0, winner)
            for at, (winner, loser) in enumerate(wins)
        ]
        ranks = ranking.ranking(
            replace(tournament, round=pairings[-1].round, pairings=tuple(pairings))
        )
        return [(each.place, each.entrant) for each in ranks]

    assert order((0, 1), (2, 3)) == [(1, 0), (1, 2), (3, 1), (3, 3)]
    assert order((0, 1), (3, 2), (2, 1)) == [(1, 3), (2, 2), (3, 0), (4, 1)]
    assert order((1, 0), (2, 3), (0, 2), (3, 1), (0, 3), (1, 2))[:2] == [(1, 1), (2, 0)]


async def test_cancelling_closes_the_tables_but_is_no_way_out_of_a_lost_match(club):
    tournament = await started(club, "codebreaker", field(4))
    own, other = await open_tables(club, tournament)
    for action in (Hide((1, 2, 3, 4)), GiveUp()):
        (loser,) = to_move(own)
        own = await club.play(own, loser, action)
    with refused("entrant-cancels"):
        await club.community.director.cancel(tournament.id, loser)
    await club.community.director.withdraw(tournament.id, loser)
    with refused("former-entrant-cancels"):
        await club.community.director.cancel(tournament.id, loser)
    await club.community.director.cancel(tournament.id, ORGANISER)
    assert (await club.latest(other)).match.ending is Ending.CANCELLED
    assert club.sql("SELECT user_id FROM scores WHERE outcome = 'lost'") == [(loser.id,)]
    assert club.sql("SELECT * FROM jobs") == club.sql("SELECT * FROM titles") == []


async def test_a_round_of_which_no_table_can_be_opened_closes_the_tournament(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_SERVER", 0)
    assert (await started(club, "codebreaker", field(5))).stage is Stage.UNSHOWN


async def test_a_bar_takes_a_member_out_and_keeps_them_out(club):
    tournament, table = await first_table(club, "codebreaker")
    (cheat,) = team(table, 0)
    own, other = [
        await evening.create(club, "tokken", organiser=each) for each in (cheat, ORGANISER)
    ]
    await club.community.tournaments.act(other.id, cheat, sign_up.join)
    await club.community.moderation.bar(1, cheat, ORGANISER)

    assert await outcome(club, tournament) == (Verdict.PLAYED, 0, 2)
    assert rounds.pairing_of(await after_the_break(club, tournament), cheat.id) is None
    assert (await latest(club, own)).stage is Stage.CANCELLED
    assert (await latest(club, other)).members == ()
    with refused("barred"):
        await club.community.tournaments.act(other.id, cheat, sign_up.join)
    with refused("barred"):
        await evening.create(club, "tokken", organiser=cheat)


async def test_a_reset_takes_the_titles_for_good_and_a_servers_deletion_all_the_rest(club):
    tournament = await started(club, "codebreaker", field(4), count=1)
    for table in await open_tables(club, tournament):
        (maker,) = to_move(table)
        await club.act(await club.move(table), maker, presence.leave)
    assert len(club.sql("SELECT * FROM titles")) == 4
    await club.community.scorekeeper.reset(1)
    await club.community.moderation.void(1, table.id)
    await club.community.moderation.unrank(1, maker)
    assert club.sql("SELECT * FROM titles") == []

    await started(club, "codebreaker", field(4), pace=Pace.RELAXED)
    await club.community.sweeper.guild_removed(1)
    await club.clock.advance(31 * DAY)
    for name in ("tournaments", "tournament_members", "messages", "pairings", "jobs"):
        assert club.sql(f"SELECT * FROM {name}") == []


async def test_a_bar_that_a_crash_cut_short_gives_the_next_rival_a_whole_win(club):
    tournament = await started(club, "codebreaker", people := field(4))
    for table in await open_tables(club, tournament):
        await club.act(table, team(table, 0)[0], presence.leave)
    async with club.database.transaction() as transaction:
        await BARRED.add(transaction, 1, people[0].id)
    tournament = await after_the_break(club, tournament)
    pairing = rounds.pairing_of(tournament, people[0].id)
    assert (pairing.verdict, sorted(pairing.points.values())) == (Verdict.NO_SHOW, [0, 2])
    assert tournament.member(people[0].id).attendance is Attendance.WITHDREW
