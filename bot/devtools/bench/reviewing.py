"""Measure how long the review of a Tokken match takes, and how long it holds up other work."""

import asyncio
import time
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.community.coach.reviews import TokkenReviews
from bot.devtools.bench.kinds import TOKKEN_FOR_FOUR, as_played_by, play
from bot.devtools.bench.seeding import offline_bot
from bot.engine.tokken.review import review
from bot.i18n import Text
from bot.store.play import matches
from bot.store.play.match import Person
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from bot.workers import Worker, WorkerProcess
from cogs.tokken.review.overview import overview
from cogs.tokken.review.personal import PersonalReview

PEOPLE = [Person(seat + 1, f"Player{seat}") for seat in range(TOKKEN_FOR_FOUR.people)]
WARM_UP_ENTRIES = 10


class Timings(NamedTuple):
    """Measured by the wall clock, with a real worker process."""

    slowest_ms: float
    longest_delay_ms: float


async def timings(count: int, seed: int) -> Timings:
    """Review whole matches in a worker that has already thought about Tokken."""
    tables = islice((each for each in play(TOKKEN_FOR_FOUR, Random(seed)) if each.is_over), count)
    seconds, delays = [], []
    with TemporaryDirectory(prefix="spelkast-") as folder:
        async with offline_bot(Path(folder, "spelkast.db")) as bot, WorkerProcess("bench") as think:
            reviews = TokkenReviews(bot.app.database, think)
            for played in tables:
                table = as_played_by(played, PEOPLE, time.time(), 1, guild_id=1)
                async with bot.app.database.transaction() as transaction:
                    match = await matches.insert(transaction, table.match, table.unsaved)
                await _warm_up(think, table)
                opening = asyncio.create_task(_open(reviews, table.changed(id=match.id)))
                while not opening.done():
                    delays.append(await _delay(think))
                seconds.append(opening.result())
    return Timings(1000 * max(seconds), 1000 * max(delays))


async def _warm_up(think: Worker, table: Table) -> None:
    moves = table.unsaved[:WARM_UP_ENTRIES]
    await think(review, table.rules, [(m.seat, table.game.load_action(m.action)) for m in moves])


async def _open(reviews: TokkenReviews, table: Table) -> float:
    """Return the seconds that it takes to review a match, and to word and draw the first page."""
    began = time.monotonic()
    found, reader = await reviews.of(table), table.player(PEOPLE[0].id)
    page = overview(PersonalReview(context_of(table, Text()), found, table.unsaved, reader))
    for picture in page.pictures:
        await asyncio.to_thread(picture.draw, *picture.arguments)
    return time.monotonic() - began


async def _delay(think: Worker) -> float:
    """Return the seconds that an empty job waits, as a computer's move would."""
    began = time.monotonic()
    await think(int)
    return time.monotonic() - began
