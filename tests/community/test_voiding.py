"""A voided match leaves the records as if it had never been played."""

import json
from dataclasses import replace
from random import Random

import pytest

from bot.clock import DAY
from bot.engine.codebreaker.actions import GiveUp
from bot.store.records import accuracies, seasons
from bot.store.records.seasons import Season
from bot.tables import concession
from tests.community.club import GAME, GUILD, Club
from tests.community.upgrades import upgraded
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, SHORT, SOLO, refused

PEOPLE = [ANN, BOB, CAS, DEE]
KINDS = ["duel", "duel", "solo", "daily", "daily", "daily", "tokken", "day", "month", "season"]


async def close_season(club):
    """Not through `Seasons`, which would refuse where leaving a match out has left none."""
    async with club.database.transaction() as transaction:
        number = len(await seasons.closed(transaction, GUILD)) + 1
        season = Season(number, f"Season {number}", club.clock.now())
        await seasons.close(transaction, GUILD, season, [GAME, "tokken"], 150)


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


def records(club, with_ratings):
    """A day's merit is rounded, as its bonus for skill depends on the code that was drawn."""
    rating = "merit, round(mu, 6), round(sigma, 6)"
    if not with_ratings:
        rating = "CASE WHEN mu IS NULL THEN merit END, mu IS NULL, 0"
    standings = club.sql(
        f"""SELECT user_id, game, kind, label, matches, wins, draws, losses, streak, best_streak,
            rated, played_at, counters, {rating} FROM standings ORDER BY 1, 2, 3, 4"""
    )
    history = "before, after" if with_ratings else "0"
    return {
        "standings": [
            (*row[:12], json.loads(row[12]), round(row[13]) if row[2] == "day" else row[13:])
            for row in standings
        ],
        "pairs": club.sql("SELECT * FROM pairs"),
        "history": club.sql(
            f"SELECT user_id, game, rated_at, {history} FROM rating_changes ORDER BY 1, 2, id"
        ),
        "accuracies": club.sql(
            """SELECT user_id, accuracies.game, ended_at, occasion FROM accuracies
            JOIN matches ON matches.id = match_id ORDER BY 1, 2, accuracies.id"""
        ),
    }


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("seed", range(6))
async def test_playing_and_voiding_is_the_same_as_never_playing(seed, tmp_path, monkeypatch):
    """But for the size of later rating changes, which were reckoned from the rating as it was."""
    monkeypatch.setattr(accuracies, "KEPT_MATCHES", 3)
    rng = Random(seed)
    events = story(rng, 20)
    matches = [at for at, event in enumerate(events) if event[0] not in ("day", "month", "season")]
    rated = [at for at in matches if events[at][0] in ("duel", "tokken")]
    with_ratings = seed % 2
    voided = rng.sample(matches, 4)
    if with_ratings:
        voided = list({*voided} - {*rated}) + rated[-1:]

    async def lived(name, skipped):
        async with Club(tmp_path / name) as club:
            tables = {}
            for at, event in enumerate(events):
                club.clock.time += 1
                if at not in skipped:
                    tables[at] = await happen(club, *event)
            before = records(club, with_ratings)
            for at in voided if not skipped else ():
                await club.community.moderation.void(GUILD, tables[at].id)
            return before, records(club, with_ratings)

    (played, after_voiding), (never, _) = await lived("a.db", ()), await lived("b.db", voided)
    assert played != never
    assert after_voiding == never


async def test_an_earlier_match_takes_its_own_points_back_and_no_others(club):
    first = await club.duel(ANN, BOB, winners=[ANN])
    later = [await club.duel(ANN, CAS, winners=[winner]) for winner in (ANN, CAS)]
    gained = sum([(await club.moved(each))[ANN.id] for each in later])
    bystander = await club.community.stats.of(GUILD, GAME, CAS.id)
    await club.community.moderation.void(GUILD, first.id)
    stats = await club.community.stats.of(GUILD, GAME, ANN.id)
    assert stats.rating == pytest.approx(1000 + gained, abs=1)
    (start, middle), (same, end) = stats.history
    assert (start, middle, end) == (1000, same, stats.rating)
    assert (await club.community.stats.of(GUILD, GAME, BOB.id)).is_empty
    assert await club.community.stats.of(GUILD, GAME, CAS.id) == bystander


async def test_a_match_from_before_a_reset_takes_nothing_from_the_new_records(club):
    old = await club.duel(ANN, BOB, winners=[ANN])
    await club.community.leaderboards.reset(GUILD)
    await club.duel(ANN, BOB, winners=[ANN])
    before = records(club, with_ratings=True)
    await club.community.moderation.void(GUILD, old.id)
    assert records(club, with_ratings=True) == before


async def test_a_player_who_deleted_their_data_keeps_what_they_have_won_since(club):
    old = await club.duel(ANN, BOB, winners=[ANN])
    await club.community.privacy.delete(ANN.id)
    await club.duel(ANN, BOB, winners=[ANN])
    await club.community.moderation.void(GUILD, old.id)
    stats = club.community.stats
    assert (await stats.of(GUILD, GAME, ANN.id)).record == (1, 1, 0, 0)
    assert (await stats.of(GUILD, GAME, BOB.id)).record == (1, 0, 0, 1)
    assert await stats.against(GUILD, GAME, BOB.id, ANN.id) == (1, 0, 0, 1)


async def test_a_follower_shares_the_transaction_and_is_called_once(club):
    table = await club.duel(ANN, BOB, winners=[ANN])
    moderation, calls = club.community.moderation, []

    async def follow(transaction, voided):
        calls.append((voided.id, await transaction.value("SELECT count(*) FROM standings")))
        if len(calls) == 1:
            raise OSError

    moderation.on_void(follow)
    before = records(club, with_ratings=True)
    with pytest.raises(OSError):  # noqa: PT011
        await moderation.void(GUILD, table.id)
    assert records(club, with_ratings=True) == before
    await moderation.void(GUILD, table.id)
    with refused("already-void"):
        await moderation.void(GUILD, table.id)
    assert calls == [(table.id, 0)] * 2


async def test_another_servers_match_is_not_found(club):
    table = await club.duel(ANN, BOB, winners=[ANN], setup=replace(DUEL, guild_id=5))
    with refused("void-unknown"):
        await club.community.moderation.void(GUILD, table.id)


@pytest.mark.parametrize("number", [2, 6])
async def test_voiding_every_match_of_an_upgraded_database_leaves_no_record(number, tmp_path):
    async with upgraded(number, tmp_path) as club:
        assert club.sql("SELECT 1 FROM rating_changes")
        for match_id, guild_id in club.sql("SELECT DISTINCT match_id, guild_id FROM scores"):
            await club.community.moderation.void(guild_id, match_id)
        assert not any(records(club, with_ratings=True).values())


async def test_an_upgrade_credits_only_what_the_standings_still_hold(tmp_path):
    club = upgraded(6, tmp_path)
    played = "SELECT match_id FROM scores WHERE user_id = ? AND game = ? AND board = '' ORDER BY 1"
    earlier = club.sql(played, DEE.id, "tokken")[0]
    club.sql("DELETE FROM standings WHERE user_id = ?", DEE.id)
    async with club:
        assert club.sql("SELECT 1 FROM credits WHERE user_id = ?", DEE.id) == []
        assert club.sql("SELECT user_id FROM credits WHERE match_id = ?", *earlier)
