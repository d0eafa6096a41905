"""Whatever happens in a server, its stored records equal a fresh fold of its results."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random

import pytest

from bot.clock import DAY
from bot.community.records import counting, fold, scorekeeper, tallies
from bot.engine.codebreaker.actions import GiveUp, Guess
from bot.engine.errors import IllegalError
from bot.store import jobs
from bot.store.records import gains, generations, pairs, results, seasons, standings
from bot.store.records.standings import Board, BoardKind, TallyKey
from bot.tables import concession, presence
from tests.community.club import GUILD, Club
from tests.community.upgrades import upgraded
from tests.shortcuts import migrated
from tests.tables.room import DUEL, EVE, PEOPLE, SHORT, SOLO

RESULTS = ["duel"] * 6 + ["computer", "teams", "teams", "solo", "daily", "daily", "daily"]
DECISIONS = ["void", "void", "slow void", "slow void", "bar", "season", "deletion"]
EVENTS = [*RESULTS, *DECISIONS, "day", "day", "batch", "batch", "restart"]


async def fresh_fold(club, guild_id):
    reader = club.database.reader
    cleared_to = (await generations.load(reader, guild_id)).cleared_to
    return fold.fold(fold.Totals(), await results.after(reader, guild_id, cleared_to, 10**6))


def comparable(by_key, season):
    """Releases before the fold dropped a closed season's months, and dated only some rows."""
    return {
        key: tally if key.board.kind in tallies.BY_RATING else replace(tally, played_at=0)
        for key, tally in by_key.items()
        if key.board.kind != BoardKind.MONTH or key.board.season == season
    }


async def check(club, guild_id=GUILD):
    reader, fresh = club.database.reader, await fresh_fold(club, guild_id)
    shown = (await generations.load(reader, guild_id)).shown
    rows = f"WHERE guild_id = {guild_id} AND generation = {shown}"
    merits = {
        TallyKey(Board(guild_id, game, BoardKind(kind), label, season), user_id): merit
        for game, kind, label, season, user_id, merit in club.sql(
            f"SELECT game, kind, label, season, user_id, merit FROM standings {rows}"
        )
    }
    stored = await standings.load_many(reader, shown, merits)
    season = await seasons.running(reader, guild_id)
    assert comparable(stored, season) == comparable(fresh.tallies, season)
    assert merits == {at: tallies.merit(at.board.kind, tally) for at, tally in stored.items()}
    met = club.sql(f"SELECT user_id, guild_id, game, partners, other_id FROM pairs {rows}")
    assert await pairs.load_many(reader, shown, met) == fresh.pairs
    history = f"SELECT result_id, user_id, before, after FROM rating_changes {rows} ORDER BY 1, 2"
    assert club.sql(history) == [
        (result_id, score.user_id, before.rating, after.rating)
        for result_id, score, before, after, *_ in fresh.changes
    ]
    given = club.sql(f"SELECT user_id, guild_id, game, other_id FROM gains {rows}")
    assert await gains.load_many(reader, shown, given) == fresh.gains


class Story:
    """A slow void or reset is left to `batch` events, so all else happens in the middle of it."""

    def __init__(self, club, rng, monkeypatch):
        self.club, self.rng, self.monkeypatch = club, rng, monkeypatch
        self.is_slow = False
        monkeypatch.setattr(scorekeeper, "RESULTS_AT_ONCE", 3)
        monkeypatch.setattr(scorekeeper, "ROWS_DELETED_AT_ONCE", 20)
        # So that a short story meets the limits.
        monkeypatch.setattr(counting, "MOST_FROM_ONE", 60)
        monkeypatch.setattr(counting, "WINS_OVER_ONE", 1)
        run_job = scorekeeper.Scorekeeper._run_job

        async def unless_slow(keeper, guild_id):
            if self.is_slow:
                job = jobs.Job(generations.JOB, guild_id)
                await club.app.scheduler.schedule(job, club.clock.now() + DAY)
            else:
                await run_job(keeper, guild_id)

        monkeypatch.setattr(scorekeeper.Scorekeeper, "_run_job", unless_slow)

    async def tell(self, length):
        await check(self.club)
        for _ in range(length):
            event = "reset" if self.rng.random() < 0.03 else self.rng.choice(EVENTS)
            self.club.clock.time += 1
            with suppress(IllegalError):
                happen = self.play if event in RESULTS else self.happen
                await happen(event, self.rng.sample(PEOPLE, 4), self.rng.randrange(4))
            await self.club.clock.settle()
            if not (await generations.load(self.club.database.reader, GUILD)).has_draft:
                await check(self.club)
        await self.happen("restart", PEOPLE, 0)
        await self.club.skip(DAY)
        await check(self.club)
        for table in "standings", "pairs", "gains", "rating_changes":
            kept = f"SELECT DISTINCT generation FROM {table} WHERE guild_id = ?"
            assert len(self.club.sql(kept, GUILD)) <= 1

    async def play(self, event, people, size):
        club, first = self.club, people[0]
        match event:
            case "duel":
                await club.duel(*people[:2], winners=people[: 1 + (size == 0)])
            case "computer":
                await club.duel(first, winners=[first][:size])
            case "teams":
                table = await club.match(SHORT, *people[: size + 1])
                for player in table.players_in(0):
                    person = next(each for each in people if each.id == player.user_id)
                    await club.act(table, person, concession.concede)
            case "solo" | "daily":
                first = self.rng.choice(PEOPLE[:2])
                opening = club.daily(first) if event == "daily" else club.match(SOLO, first)
                if not (table := await opening).is_over:
                    await (
                        club.solve(table, first, size)
                        if size
                        else club.play(table, first, GiveUp())
                    )

    async def happen(self, event, people, size):
        club, community, first = self.club, self.club.community, people[0]
        match event:
            case "void" | "slow void":
                await self.void(is_slow=event == "slow void")
            case "batch":
                await community.scorekeeper._do_batch(GUILD)
            case "bar":
                await club.match(DUEL, *people[:2])
                await community.moderation.bar(GUILD, first, EVE)
                await community.moderation.unbar(GUILD, first)
            case "season":
                if size:
                    solo = await club.match(SOLO, first)
                    await club.play(solo, first, Guess(club.wrong_guesses(solo)[0]))
                number = await community.seasons.running(GUILD)
                await community.seasons.close(GUILD, number, f"Season {number}")
            case "reset":
                with self.cut_short(is_slow=size > 0):
                    await community.scorekeeper.reset(GUILD)
                assert await fresh_fold(club, GUILD) == fold.Totals()
            case "deletion":
                await self.delete(first)
            case "day":
                await club.skip(DAY if size else 20 * DAY)
            case "restart":
                self.is_slow = False
                club.sql("UPDATE jobs SET due = 0 WHERE kind = ?", generations.JOB)
                await club.restart(crash=True)
                assert not (await generations.load(club.database.reader, GUILD)).has_draft

    @contextmanager
    def cut_short(self, is_slow):
        self.is_slow = is_slow
        with self.monkeypatch.context() as patch:
            if is_slow:
                patch.setattr(scorekeeper, "BATCHES_BEFORE_ANSWERING", 1)
            yield

    async def void(self, is_slow):
        moderation = self.club.community.moderation
        if tables := await moderation.counted_matches(GUILD, None, 0, 25):
            table = self.rng.choice(tables)
            with self.cut_short(is_slow):
                await moderation.void(GUILD, table.id)
            changes = (await fresh_fold(self.club, GUILD)).changes
            assert table.id not in [each.score.match_id for each in changes]

    async def delete(self, person):
        """Leaving their tables gives results, so that comes before the others' are noted."""
        for match in await self.club.tables.open_matches_of(person.id):
            await self.club.act(match, person, presence.remove_nameless)
        before = await fresh_fold(self.club, GUILD)
        await self.club.community.privacy.delete(person.id)
        after = await fresh_fold(self.club, GUILD)
        assert after.tallies == {k: v for k, v in before.tallies.items() if k.user_id != person.id}
        assert after.changes == [each for each in before.changes if each.score.user_id != person.id]
        assert after.pairs == {k: v for k, v in before.pairs.items() if person.id not in k}
        assert after.gains == {k: v for k, v in before.gains.items() if person.id not in k}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
async def test_the_stored_records_are_the_fold_of_the_results(seed, tmp_path, monkeypatch):
    club = Club(migrated(tmp_path / "spelkast.db"))
    story = Story(club, Random(seed), monkeypatch)
    async with club:
        await story.tell(80)


@pytest.mark.slow
@pytest.mark.parametrize("number", [8, 9, 2])
async def test_so_are_those_of_an_upgraded_database(number, tmp_path, monkeypatch):
    club = upgraded(number, tmp_path)
    story = Story(club, Random(number), monkeypatch)
    async with club:
        for (guild_id,) in club.sql("SELECT DISTINCT guild_id FROM standings"):
            await check(club, guild_id)
        await story.tell(50)
