from dataclasses import replace

from bot.community.ratings import LEAD_OVER_COMPUTERS, computer_rating
from bot.engine.game import Level
from bot.store.occasion import PRACTICE
from bot.tables import presence
from tests.community.club import GAME, GUILD
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, EVE, SHORT, SOLO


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


async def test_a_leaver_falls_and_their_substitute_is_unrated(club):
    table = await club.match(SHORT, ANN, BOB)
    table = await club.play_until(table, lambda table: not table.is_early)
    await club.act(table, BOB, presence.leave)
    await club.act(table, CAS, presence.substitute, 1)
    moved = await club.moved(await club.play_out(table))
    assert moved.keys() == {ANN.id, BOB.id}
    assert moved[BOB.id] < 0
