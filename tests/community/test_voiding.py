"""A voided match leaves the records as if it had never been played."""

import json
from dataclasses import replace
from random import Random

import pytest

from bot.clock import DAY
from bot.community.records import scorekeeper
from bot.engine.codebreaker.actions import GiveUp
from bot.store.records import accuracies, generations, seasons
from bot.store.records.seasons import Season
from bot.tables import concession
from tests.community.club import GAME, GUILD, Club
from tests.community.upgrades import upgraded
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, EVE, SHORT, SOLO, refused

PEOPLE = [ANN, BOB, CAS, DEE]
KINDS = ["duel", "duel", "solo", "daily", "daily", "daily", "tokken", "day", "month", "season"]


async def close_season(club):
    """Not through `Seasons`, which would refuse where leaving a match out has left none."""
    async with club.database.transaction() as transaction:
        number = len(await seasons.closed(transaction, GUILD)) + 1
        season = Season(number, f"Season {number}", club.clock.now())
        await seasons.close(transaction, GUILD, season)


def story(rng, length):
    """Each event has all its chance in it, so that leaving one out changes no other."""
    events, attempted = [], set()
    while len(events) < length:
        kind, people = rng.choice(KINDS), rng.sample(PEOPLE, 3)
        if kind == "daily":
            people = [rng.choice(PEOPLE[:2])]
            if people[0] in attempted:
                kind = "day"
            attempted.add(people[0])
        if kind in ("day", "month"):
            attempted = set()
        events.append((kind, people, rng.randrange(5)))
    return events


async def happen(club, kind, people, rows):
    first = people[0]
    if kind in ("day", "month"):
        await club.restart(down_for=DAY if kind == "day" else 20 * DAY)
    elif kind == "season":
        await close_season(club)
    elif kind == "duel":
        return await club.duel(*people[:2], winners=people[: 1 + (rows == 0)])
    elif kind == "tokken":
        return await club.act(await club.match(SHORT, *people[:2]), first, concession.concede)
    else:
        table = await (club.daily(first) if kind == "daily" else club.open(SOLO, first, start=True))
        return await (club.solve(table, first, rows) if rows else club.play(table, first, GiveUp()))
    return None


def records(club):
    """A day's cost is left out, as it depends on the code that was drawn."""
    standings = club.sql(
        """SELECT counters, user_id, game, kind, label, season, matches, wins, draws, losses,
            streak, best_streak, rated, played_at, merit, mu, sigma
        FROM standings ORDER BY 2, 3, 4, 5, 6"""
    )
    return {
        "standings": [(json.loads(counters), *rest) for counters, *rest in standings],
        "pairs": club.sql(
            """SELECT user_id, game, partners, other_id, matches, wins, draws, losses
            FROM pairs ORDER BY 1, 2, 3, 4"""
        ),
        "history": club.sql(
            """SELECT user_id, game, rated_at, before, after FROM rating_changes
            ORDER BY 1, 2, result_id"""
        ),
        "accuracies": club.sql(
            """SELECT user_id, accuracies.game, ended_at, occasion FROM accuracies
            JOIN matches ON matches.id = match_id ORDER BY 1, 2, accuracies.id"""
        ),
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
async def test_playing_and_voiding_is_the_same_as_never_playing(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(accuracies, "KEPT_MATCHES", 3)
    rng = Random(seed)
    events = story(rng, 20)
    matches = [at for at, event in enumerate(events) if event[0] not in ("day", "month", "season")]
    voided = rng.sample(matches, 4)

    async def lived(name, skipped):
        async with Club(tmp_path / name) as club:
            tables = {}
            for at, event in enumerate(events):
                club.clock.time += 1
                if at not in skipped:
                    tables[at] = await happen(club, *event)
            before = records(club)
            for at in voided if not skipped else ():
                await club.community.moderation.void(GUILD, tables[at].id)
            return before, records(club)

    (played, after_voiding), (never, _) = await lived("a.db", ()), await lived("b.db", voided)
    assert played != never
    assert after_voiding == never


async def ratings(club, *people):
    return [(await club.community.stats.of(GUILD, GAME, each.id)).rating for each in people]


async def test_an_earlier_match_leaves_the_ratings_that_the_later_ones_give(club):
    first = await club.duel(ANN, BOB, winners=[ANN])
    for winner, loser in (ANN, CAS), (CAS, ANN), (DEE, EVE), (EVE, DEE):
        await club.duel(winner, loser, winners=[winner])
    bystander = await club.community.stats.of(GUILD, GAME, DEE.id)
    await club.community.moderation.void(GUILD, first.id)
    stats = await club.community.stats.of(GUILD, GAME, ANN.id)
    (start, middle, _), (same, end, _) = stats.history
    assert (start, middle, end) == (1000, same, stats.rating)
    assert await ratings(club, ANN, CAS) == await ratings(club, DEE, EVE) == [995, 1005]
    assert (await club.community.stats.of(GUILD, GAME, BOB.id)).is_empty
    assert await club.community.stats.of(GUILD, GAME, DEE.id) == bystander


@pytest.mark.slow
@pytest.mark.parametrize("is_deleted", [False, True])
async def test_ten_losses_to_a_cheat_leave_no_trace_in_an_even_record_with_a_friend(
    club, is_deleted
):
    stolen = [await club.duel(ANN, CAS, winners=[CAS]) for _ in range(10)]
    for winner in [BOB, ANN] * 10:
        await club.duel(ANN, BOB, winners=[winner])
    if is_deleted:
        await club.community.privacy.delete(CAS.id)
    for table in stolen:
        await club.community.moderation.void(GUILD, table.id)
    assert await ratings(club, ANN, BOB, CAS) == [1012, 988, None]


async def test_points_that_a_farmer_has_handed_on_go_with_the_void(club):
    farmed = [await club.duel(ANN, BOB, winners=[ANN]) for _ in range(6)]
    for _ in range(2):
        await club.duel(ANN, CAS, winners=[CAS])
        await club.duel(DEE, EVE, winners=[EVE])
    friend, honest = await ratings(club, CAS, EVE)
    assert friend > honest + 15
    for table in farmed:
        await club.community.moderation.void(GUILD, table.id)
    assert await ratings(club, ANN, CAS) == await ratings(club, DEE, EVE)


async def test_a_match_against_a_deleted_player_is_rated_again_after_a_void(club):
    stolen = [await club.duel(ANN, CAS, winners=[CAS]) for _ in range(5)]
    won = await club.duel(ANN, BOB, winners=[ANN])
    as_underdog = (await club.moved(won))[ANN.id]
    await club.community.privacy.delete(BOB.id)
    for table in stolen:
        await club.community.moderation.void(GUILD, table.id)
    even = await club.moved(await club.duel(DEE, EVE, winners=[DEE]))
    assert as_underdog > (await club.moved(won))[ANN.id] == even[DEE.id]


async def test_a_long_void_shows_nothing_by_halves_and_holds_up_the_champions(club, monkeypatch):
    cheated = await club.duel(ANN, BOB, winners=[ANN])
    for winner, loser in (ANN, BOB), (CAS, DEE), (CAS, EVE), (ANN, EVE):
        await club.duel(winner, loser, winners=[winner])
    community, seen = club.community, []

    async def board():
        return (await community.leaderboards.by_rating(GUILD, GAME, ANN.id)).lines

    before, fold_into = await board(), scorekeeper._fold_into

    async def watched(*arguments):
        seen.append(await board())
        await fold_into(*arguments)

    monkeypatch.setattr(scorekeeper, "_fold_into", watched)
    monkeypatch.setattr(scorekeeper, "RESULTS_AT_ONCE", 1)
    monkeypatch.setattr(scorekeeper, "BATCHES_BEFORE_ANSWERING", 2)
    await club.app.scheduler.stop()
    await community.moderation.void(GUILD, cheated.id)
    assert (await generations.load(club.database.reader, GUILD)).has_draft
    winter = await community.seasons.close(GUILD, 1, "Winter")
    (by_wins,) = await community.seasons.titles(GUILD, GAME, winter)
    assert set(by_wins.champions) == {ANN, CAS}
    assert seen[:2] == [before] * 2
    assert {tuple(line.figure for line in lines) for lines in seen} == {
        tuple(line.figure for line in before)
    }


async def test_a_match_from_before_a_reset_takes_nothing_from_the_new_records(club):
    old = await club.duel(ANN, BOB, winners=[ANN])
    await club.community.scorekeeper.reset(GUILD)
    await club.duel(ANN, BOB, winners=[ANN])
    before = records(club)
    await club.community.moderation.void(GUILD, old.id)
    assert records(club) == before


async def test_a_player_who_deleted_their_data_keeps_what_they_have_won_since(club):
    old = await club.duel(ANN, BOB, winners=[ANN])
    await club.community.privacy.delete(ANN.id)
    await club.duel(ANN, BOB, winners=[ANN])
    await club.community.moderation.void(GUILD, old.id)
    stats = club.community.stats
    assert (await stats.of(GUILD, GAME, ANN.id)).record == (1, 1, 0, 0)
    assert (await stats.of(GUILD, GAME, BOB.id)).record == (1, 0, 0, 1)
    assert await stats.against(GUILD, GAME, BOB.id, ANN.id) == (1, 0, 0, 1)


async def test_a_tournament_follows_in_the_same_transaction_and_only_once(club):
    table = await club.duel(ANN, BOB, winners=[ANN])
    moderation, calls = club.community.moderation, []

    async def follow(transaction, voided):
        calls.append((voided.id, await transaction.value("SELECT count(*) FROM voids")))
        if len(calls) == 1:
            raise OSError

    club.community.tournaments.take_back = follow
    before = records(club)
    with pytest.raises(OSError):  # noqa: PT011
        await moderation.void(GUILD, table.id)
    assert records(club) == before
    await moderation.void(GUILD, table.id)
    with refused("already-void"):
        await moderation.void(GUILD, table.id)
    assert calls == [(table.id, 1)] * 2


async def test_another_servers_match_is_not_found(club):
    table = await club.duel(ANN, BOB, winners=[ANN], setup=replace(DUEL, guild_id=5))
    with refused("void-unknown"):
        await club.community.moderation.void(GUILD, table.id)


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("number", [2, 6])
async def test_voiding_every_match_of_an_upgraded_database_leaves_no_record(number, tmp_path):
    async with upgraded(number, tmp_path) as club:
        assert club.sql("SELECT 1 FROM rating_changes")
        for match_id, guild_id in club.sql("SELECT DISTINCT match_id, guild_id FROM scores"):
            await club.community.moderation.void(guild_id, match_id)
        assert not any(records(club).values())


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize(("number", "game"), [(2, GAME), (8, GAME), (9, "tokken")])
async def test_an_older_match_takes_its_gain_off_the_opening_balance(number, game, tmp_path):
    club = upgraded(number, tmp_path)
    ((match_id, gain),) = club.sql(
        """SELECT match_id, after - before FROM rating_changes
        WHERE guild_id = ? AND game = ? AND user_id = ?""",
        *(GUILD, game, ANN.id),
    )
    async with club:
        stats = club.community.stats
        assert (await stats.of(GUILD, game, ANN.id)).rating == 1000 + gain
        if game == GAME:
            later = await club.duel(ANN, winners=[])
        else:
            later = await club.act(await club.match(SHORT, ANN), ANN, concession.concede)
        await club.community.moderation.void(GUILD, match_id)
        ((before, after, _),) = (await stats.of(GUILD, game, ANN.id)).history
        assert (before, after) == (1000, 1000 + (await club.moved(later))[ANN.id])
        assert after == (await stats.of(GUILD, game, ANN.id)).rating < 1000


async def test_an_upgrade_counts_only_what_the_standings_still_hold(tmp_path):
    club = upgraded(6, tmp_path)
    played = "SELECT match_id FROM scores WHERE user_id = ? AND game = ? AND board = '' ORDER BY 1"
    earlier = club.sql(played, DEE.id, "tokken")[0]
    club.sql("DELETE FROM standings WHERE user_id = ?", DEE.id)
    async with club:
        assert club.sql("SELECT 1 FROM participants WHERE user_id = ?", DEE.id) == []
        assert club.sql("SELECT 1 FROM results WHERE match_id = ?", *earlier)


async def test_a_void_gathers_no_list_of_a_deleted_players_matches(club):
    first, *_ = [await club.duel(ANN, rival, winners=[ANN]) for rival in (BOB, CAS, DEE)]
    await club.community.privacy.delete(ANN.id)
    await club.community.moderation.void(GUILD, first.id)
    assert club.sql("SELECT user_id FROM accuracies ORDER BY 1") == [(CAS.id,), (DEE.id,)]
