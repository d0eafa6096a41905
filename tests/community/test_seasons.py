import re
from dataclasses import replace

from bot.clock import DAY
from bot.engine.codebreaker.actions import Guess
from bot.store.database import Reader
from bot.store.play.occasion import PRACTICE
from tests.community.club import GAME, GUILD
from tests.community.upgrades import upgraded
from tests.personal import data_copy
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, SOLO, refused


async def champions(club, season):
    titles = await club.community.seasons.titles(GUILD, GAME, season)
    return {title.board.kind: title.champions for title in titles}


async def test_a_rating_keeps_its_value_and_then_moves_more(club):
    for winner in [ANN, BOB] * 3:
        last = await club.duel(ANN, BOB, winners=[winner])
    before = await club.community.stats.of(GUILD, GAME, BOB.id)
    usual = await club.duel(ANN, BOB, winners=[ANN])
    step = (await club.moved(usual))[ANN.id]
    await club.community.moderation.void(GUILD, usual.id)
    await club.community.seasons.close(GUILD, 1, "Winter")
    after = await club.community.stats.of(GUILD, GAME, BOB.id)
    assert (after.rating, after.record, after.season) == (before.rating, before.record, (0,) * 4)
    assert (after.counters, after.streak, after.best_streak) == (before.counters, 0, 1)
    assert (await club.moved(await club.duel(ANN, BOB, winners=[ANN])))[ANN.id] > step
    assert await club.moved(last)


async def test_a_champion_has_played_in_that_season_and_can_lose_the_title(club):
    community = club.community
    for _ in range(5):
        await club.duel(ANN, BOB, winners=[ANN])
        await club.solve(await club.open(SOLO, BOB, start=True), BOB)
    winter = await community.seasons.close(GUILD, 1, "Winter")
    only = await club.duel(CAS, DEE, winners=[CAS])
    for _ in range(4):
        await club.duel(CAS, DEE, winners=[CAS, DEE])
    spring = await community.seasons.close(GUILD, 2, "Spring")
    await club.restart(down_for=200 * DAY)
    community = club.community
    first = {"past-rating": (ANN,), "past-wins": (ANN,), "solo": (BOB,)}
    assert await champions(club, winter) == first
    assert await champions(club, spring) == {"past-rating": (CAS,), "past-wins": (CAS,)}
    await community.moderation.void(GUILD, only.id)
    assert await champions(club, spring) == {}
    copy = await data_copy(club.app, ANN.id)
    kinds = {row["kind"] for row in copy["standings"]}
    assert kinds == {"overall", "month", "past-rating", "past-wins"}
    await community.privacy.delete(ANN.id)
    assert await champions(club, winter) == {"solo": (BOB,)}


async def test_a_match_under_way_counts_for_the_new_season_and_a_daily_streak_goes_on(club):
    await club.duel(ANN, BOB, winners=[ANN])
    await club.solve(await club.daily(ANN), ANN)
    running = await club.match(DUEL, ANN, BOB)
    await club.community.seasons.close(GUILD, 1, "Winter")
    await club.play_out(running)
    stats = await club.community.stats.of(GUILD, GAME, ANN.id)
    month = await club.community.leaderboards.this_month(GUILD, GAME, ANN.id)
    assert (stats.season.matches, month.own.matches, stats.record.matches) == (1, 1, 2)
    assert await club.community.daily.streak(GUILD, "codebreaker", ANN.id) == (1, 1)


async def test_a_reset_clears_the_seasons_and_their_names(club):
    await club.duel(ANN, BOB, winners=[ANN])
    await club.community.seasons.close(GUILD, 1, "Winter")
    await club.community.scorekeeper.reset(GUILD)
    assert club.sql("SELECT * FROM standings") == club.sql("SELECT * FROM results") == []
    with refused("season-empty"):
        await club.community.seasons.close(GUILD, 1, "Winter")


async def test_closing_reading_and_moderating_scan_no_table(club, monkeypatch):
    table, community = await club.duel(ANN, BOB, winners=[ANN]), club.community
    rows, plans = Reader.rows, []

    async def explained(self, sql, parameters=()):
        plans.extend(row[3] for row in await rows(self, f"EXPLAIN QUERY PLAN {sql}", parameters))
        return await rows(self, sql, parameters)

    async def one_by_one(self, sql, parameters):
        for each in parameters:
            await self.rows(sql, each)

    monkeypatch.setattr(Reader, "rows", explained)
    monkeypatch.setattr("bot.store.database.Transaction.run_many", one_by_one)
    await champions(club, await community.seasons.close(GUILD, 1, "Winter"))
    await community.stats.of(GUILD, GAME, ANN.id)
    for user_id in None, ANN.id:
        await community.moderation.counted_matches(GUILD, user_id, 0, 25)
    await community.moderation.void(GUILD, table.id)
    assert [each for each in plans if re.match(r"SCAN (TABLE )?(?!json_each)[a-z]", each)] == []
    # Each step through the standings is within one kind of board, or in generations that are over.
    steps = [each for each in plans if re.match(r"SEARCH (TABLE )?standings", each)]
    assert steps
    assert [each for each in steps if not re.search(r"kind=\?|generation<\?", each)] == []


async def test_a_provisional_rating_is_listed_apart_and_wins_nothing(club):
    for winner in ANN, BOB, BOB, ANN, ANN:
        await club.duel(ANN, BOB, winners=[winner])
    await club.duel(CAS, DEE, winners=[CAS])
    listing = await club.community.leaderboards.by_rating(GUILD, GAME, CAS.id)
    lines = [(line.person, line.is_apart) for line in listing.lines]
    assert lines == [(ANN, False), (BOB, False), (CAS, True), (DEE, True)]
    assert listing.own.figure > listing.lines[0].figure
    winter = await club.community.seasons.close(GUILD, 1, "Winter")
    assert (await champions(club, winter))["past-rating"] == (ANN,)


async def test_a_rating_from_earlier_seasons_needs_five_matches_in_this_one(club):
    for _ in range(5):
        await club.duel(ANN, BOB, winners=[ANN])
    await club.community.seasons.close(GUILD, 1, "Winter")
    await club.duel(ANN, BOB, winners=[ANN])
    for winner in CAS, DEE, DEE, CAS, CAS:
        await club.duel(CAS, DEE, winners=[winner])
    spring = await club.community.seasons.close(GUILD, 2, "Spring")
    assert (await champions(club, spring))["past-rating"] == (CAS,)


async def test_a_barred_member_has_no_title_until_the_bar_is_lifted(club):
    for winner in ANN, ANN, ANN, ANN, BOB:
        await club.duel(ANN, BOB, winners=[winner])
    await club.community.moderation.bar(GUILD, ANN, DEE)
    winter = await club.community.seasons.close(GUILD, 1, "Winter")
    assert await champions(club, winter) == {"past-rating": (BOB,), "past-wins": (BOB,)}
    await club.community.moderation.unbar(GUILD, ANN)
    assert await champions(club, winter) == {"past-rating": (ANN,), "past-wins": (ANN,)}


async def begun_solo(club, person):
    table = await club.match(SOLO, person)
    return await club.play(table, person, Guess(club.wrong_guesses(table)[-1]))


async def test_solos_that_are_left_open_count_as_unbroken_and_never_again(club):
    community = club.community
    for _ in range(5):
        await club.solve(await club.match(SOLO, ANN), ANN, rows=2)
        await club.solve(await club.match(SOLO, BOB), BOB, rows=5)
    left_open = [await begun_solo(club, ANN) for _ in range(5)]
    untouched = await club.match(SOLO, BOB)
    practice = await club.match(replace(SOLO, occasion=PRACTICE), BOB)
    await club.play(practice, BOB, Guess(club.wrong_guesses(practice)[0]))
    winter = await community.seasons.close(GUILD, 1, "Winter")
    (title,) = await community.seasons.titles(GUILD, GAME, winter)

    async def means():
        lines = (await community.leaderboards.past(title.board, winter, 0)).lines
        return [(line.person, line.figure, line.matches) for line in lines]

    assert (title.champions, await means()) == ((BOB,), [(BOB, 5, 5), (ANN, 7.5, 10)])
    for table in left_open[1:]:
        assert (await club.solve(table, ANN)).is_over
    voided = await club.solve(untouched, BOB)
    assert [
        line.person
        for line in (await community.leaderboards.solo(GUILD, GAME, "classic-6", 0)).lines
    ] == [BOB]
    await community.seasons.close(GUILD, 2, "Spring")
    await community.moderation.void(GUILD, voided.id)
    assert await means() == [(BOB, 5, 5), (ANN, 7.5, 10)]


async def test_a_season_that_an_earlier_release_closed_keeps_its_provisional_champion(tmp_path):
    async with upgraded(8, tmp_path) as club:
        (season, *_) = await club.community.seasons.closed(8)
        found = [
            (title, await club.community.leaderboards.past(title.board, season, 0))
            for game in club.tables.games
            for title in await club.community.seasons.titles(8, game, season)
            if title.board.kind == "past-rating"
        ]
        assert found
        for title, listing in found:
            first = listing.lines[0]
            assert (first.person, first.few_matches, first.is_apart) == (
                title.champions[0],
                True,
                False,
            )
