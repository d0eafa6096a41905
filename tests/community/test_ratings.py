from dataclasses import replace
from random import Random

import pytest

from bot.community.records.counting import board_of, result_of
from bot.community.records.ratings import (
    LEAD_OVER_COMPUTERS,
    NEWCOMER,
    computer_rating,
    skills_after,
)
from bot.engine.game import Level
from bot.engine.tokken.game import TOKKEN
from bot.store.play.match import Person
from bot.store.play.occasion import PRACTICE
from bot.store.records.standings import Skill, Tally
from bot.tables import concession, lobby, presence
from bot.tables.outcomes import scores_of
from bot.tables.table import Moment
from tests.community.club import GAME, GUILD
from tests.tables.room import ANN, BOB, CAS, CHANNEL, DEE, DUEL, EVE, SHORT, SOLO


async def test_a_win_raises_a_loss_lowers_and_a_draw_favours_the_weaker(club):
    won = await club.moved(await club.duel(ANN, BOB, winners=[ANN]))
    assert won[ANN.id] == -won[BOB.id] > 0
    drawn = await club.moved(await club.duel(ANN, BOB, winners=[ANN, BOB]))
    assert drawn[ANN.id] < 0 < drawn[BOB.id]
    stats = await club.community.stats.of(GUILD, GAME, ANN.id)
    assert (stats.record, stats.streak, stats.best_streak) == ((2, 1, 1, 0), 0, 1)
    assert [change.after for change in stats.history] == [1000 + won[ANN.id], stats.rating]
    assert await club.community.stats.against(GUILD, GAME, BOB.id, ANN.id) == (2, 0, 1, 1)


async def test_solo_practice_and_odd_rounds_are_unrated(club):
    assert await club.moved(await club.solve(await club.match(SOLO, ANN), ANN)) == {}
    for setup in replace(DUEL, occasion=PRACTICE), replace(DUEL, options={"rounds": 3}):
        assert await club.moved(await club.duel(ANN, BOB, winners=[ANN], setup=setup)) == {}
    stats = await club.community.stats.of(GUILD, GAME, ANN.id)
    assert (stats.rating, stats.record.wins, stats.solo_matches) == (None, 1, 1)


async def test_beating_easy_all_night_leads_nowhere(club):
    for _ in range(15):
        last = await club.duel(ANN, winners=[ANN])
    rating = (await club.community.stats.of(GUILD, GAME, ANN.id)).rating
    assert rating == computer_rating(GAME, Level.EASY) + LEAD_OVER_COMPUTERS < 1100
    assert await club.moved(last) == {ANN.id: 0}


@pytest.mark.slow
async def test_of_three_pairs_one_rises_and_two_fall(club):
    setup = replace(SHORT, options={"short": True, "seats": 6})
    table = await club.play_out(await club.match(setup, ANN, BOB, CAS, DEE, EVE))
    moved = await club.moved(table)
    for player in table.seated_players:
        won = player.seat in table.result.winners
        assert moved[player.user_id] > 0 if won else moved[player.user_id] < 0
        stats = await club.community.stats.of(GUILD, "tokken", player.user_id)
        assert stats.counters["captures"] == table.counters(player.seat)["captures"]
        partner = table.holder((player.seat + 3) % 6)
        best = stats.best_partner and stats.best_partner.person.id
        assert best == (partner.user_id if won and partner else None)


@pytest.mark.slow
async def test_a_leaver_falls_and_their_substitute_is_unrated(club):
    table = await club.match(SHORT, ANN, BOB)
    table = await club.play_until(table, lambda table: not table.is_early)
    await club.act(table, BOB, presence.leave)
    await club.act(table, CAS, presence.substitute, 1)
    moved = await club.moved(await club.play_out(table))
    assert moved.keys() == {ANN.id, BOB.id}
    assert moved[BOB.id] < 0


def changes_if_won_by(seat, skills, level=Level.NORMAL, **options):
    """Return each person's change of rating. They sit from seat 0 on, and their id is seat + 1."""
    people = {at: Person(at + 1, "P") for at in range(len(skills))}
    setup = replace(SHORT, options=options, level=level)
    table = lobby.begin(lobby.create(TOKKEN, setup, CHANNEL, people, None, 0), Moment(0, Random(1)))
    table = replace(table, _state=table._state._replace(winning_team=seat)).changed(ended_at=0)
    table = table.changed(players=tuple(replace(each, moves=50) for each in table.match.players))
    before = dict(enumerate(skills, 1))
    result = result_of(table, scores_of(table), board_of(table, 1, ""), {}, set())
    after = skills_after(result, {key: Tally(skill=each) for key, each in before.items()}, {})
    return [after[user_id].skill.mu - before[user_id].mu for user_id in before]


@pytest.mark.parametrize("seats", range(2, 7))
def test_alone_a_true_rating_stays_where_it_is_on_average(seats):
    skills = [Skill(900 + 50 * seat, 40) for seat in range(seats)]
    odds = [10 ** (skill.mu / 400) for skill in skills]
    changes = [changes_if_won_by(seat, skills, seats=seats, alone=True) for seat in range(seats)]
    for seat in range(seats):
        assert [each[seat] > 0 for each in changes] == [at == seat for at in range(seats)]
        mean = sum(each[seat] * odd for each, odd in zip(changes, odds, strict=True)) / sum(odds)
        assert abs(mean) < 0.15


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_win_alone_is_worth_more_than_two_wins_or_lifts_past_the_computers_ceiling(seats):
    form = {"seats": seats, "alone": True}
    single, _ = changes_if_won_by(0, [NEWCOMER] * 2, seats=2)
    assert single <= changes_if_won_by(0, [NEWCOMER] * seats, **form)[0] < 2 * single
    ceiling = computer_rating("tokken", Level.EASY) + LEAD_OVER_COMPUTERS
    assert changes_if_won_by(0, [Skill(ceiling - 1, 150)], Level.EASY, **form) == [1]


async def test_conceding_to_five_computers_costs_what_losing_to_one_of_them_does(club):
    form = {"seats": 6, "alone": True}
    table = await club.match(replace(SHORT, options=form), ANN)
    moved = await club.moved(await club.act(table, ANN, concession.concede))
    (lost,) = changes_if_won_by(1, [NEWCOMER], Level.EASY, **form)
    assert moved[ANN.id] == pytest.approx(lost, abs=1.5)
