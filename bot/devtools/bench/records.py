"""Measure how long a move waits while a large server closes a season, voids a match or resets."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.app import Application
from bot.devtools.bench.figures import Figure, Goal
from bot.devtools.bench.history import DISTINCT_MATCHES, SNOWFLAKE, fill_server
from bot.devtools.bench.kinds import DUEL, finished_tables
from bot.devtools.bench.seeding import offline_bot
from bot.store import jobs
from bot.store.play.match import Person
from bot.store.records import generations

GUILD = SNOWFLAKE
LONGEST_WAIT_MS = 100
BETWEEN_MOVES = 0.005
COPIES = 100


async def figures(members: int, matches: int, seed: int) -> list[Figure]:
    """Return the longest wait, and the time until all is done, for each kind of long work."""
    rng = Random(seed)
    people = [Person(SNOWFLAKE + at, f"Player{at}") for at in range(max(2, members // COPIES))]
    duels = [people[at : at + 2] for at in range(0, len(people) - 1, 2)]
    async with _server(duels, COPIES, rng) as app:
        found = await _measure(app, "season_close", _close_season, f"among {members:,} members")
        found += await _measure(app, "reset", _reset, f"among {members:,} members")
    async with _server([people[:2]] * matches, 1, rng) as app:
        return found + await _measure(app, "void", _void, f"of the first of {matches:,} duels")


async def _close_season(app: Application) -> None:
    season = await app.community.seasons.close(GUILD, 1, "Winter")
    await app.community.seasons.titles(GUILD, DUEL.game, season)


async def _reset(app: Application) -> None:
    await app.community.scorekeeper.reset(GUILD)


async def _void(app: Application) -> None:
    await app.community.moderation.void(GUILD, 1)


@asynccontextmanager
async def _server(
    duels: Sequence[Sequence[Person]], copies: int, rng: Random
) -> AsyncIterator[Application]:
    finished = finished_tables(DUEL, DISTINCT_MATCHES, rng)
    with TemporaryDirectory(prefix="spelkast-") as folder:
        path = Path(folder, "spelkast.db")
        await fill_server(path, GUILD, ((rng.choice(finished), each) for each in duels), copies)
        async with offline_bot(path) as bot:
            await bot.app.scheduler.start()
            gc.freeze()  # As `spelkast run` does, or a full collection is the longest wait.
            try:
                yield bot.app
            finally:
                gc.unfreeze()
                await bot.app.scheduler.stop()


async def _measure(
    app: Application, name: str, work: Callable[[Application], Awaitable[None]], note: str
) -> list[Figure]:
    """Keep asking for what a move needs, the event loop, a read and the lock, until all is done."""
    database, job = app.database, jobs.Job(generations.JOB, GUILD)
    began, longest, is_busy = time.monotonic(), 0.0, True
    task = asyncio.ensure_future(work(app))
    while is_busy:
        due = time.monotonic() + BETWEEN_MOVES
        await asyncio.sleep(BETWEEN_MOVES)
        is_busy = not task.done()
        is_busy |= await jobs.exists(database.reader, job)
        async with database.transaction():
            longest = max(longest, time.monotonic() - due)
    await task
    return [
        Figure(f"{name}_wait_ms", 1000 * longest, Goal("<=", LONGEST_WAIT_MS), note=note),
        Figure(f"{name}_done_s", time.monotonic() - began, note="with its last batch"),
    ]
