"""Measure how long the review of a Tokken match takes, and how long it holds up other work."""

import asyncio
import time
from random import Random

from bot.community.coach.reviews import TokkenReviews
from bot.devtools.bench.figures import Figure, Goal
from bot.devtools.bench.kinds import TOKKEN_FOR_FOUR, as_played_by, finished_tables
from bot.devtools.bench.seeding import offline_bot, store
from bot.engine.tokken.review import review
from bot.i18n import Text
from bot.store.play.match import Person
from bot.tables.seat_context import context_of
from bot.tables.table import Table
from bot.workers import Worker
from bot.workers.process import WorkerProcess
from cogs.tokken.review.overview import overview
from cogs.tokken.review.personal import PersonalReview

PEOPLE = [Person(seat + 1, f"Player{seat}") for seat in range(TOKKEN_FOR_FOUR.people)]
WARM_UP_ENTRIES = 10
REVIEW_MS = 3000


async def figures(count: int, seed: int) -> list[Figure]:
    """Review whole matches by the wall clock, in a worker that has already thought about Tokken."""
    seconds, delays = [], []
    async with offline_bot() as bot, WorkerProcess("bench") as think:
        reviews = TokkenReviews(bot.app.database, think)
        for played in finished_tables(TOKKEN_FOR_FOUR, count, Random(seed)):
            table = await store(bot.app, as_played_by(played, PEOPLE, time.time(), 1, guild_id=1))
            await _warm_up(think, table)
            opening = asyncio.create_task(_open(reviews, table))
            while not opening.done():
                delays.append(await _delay(think))
            seconds.append(opening.result())
    slowest = f"the slowest of {count} four-seat matches, with its chart"
    longest = "the longest that other work waited for one"
    return [
        Figure("tokken_review_ms", 1000 * max(seconds), Goal("<=", REVIEW_MS), note=slowest),
        Figure("tokken_review_delay_ms", 1000 * max(delays), note=longest),
    ]


async def _warm_up(think: Worker, table: Table) -> None:
    moves = table.unsaved[:WARM_UP_ENTRIES]
    await think(review, table.rules, [(m.seat, table.game.load_action(m.action)) for m in moves])


async def _open(reviews: TokkenReviews, table: Table) -> float:
    """Return the seconds that it takes to review a match, and to word and draw the first page."""
    began = time.monotonic()
    found, reader = await reviews.of(table), table.player(PEOPLE[0].id)
    personal = PersonalReview(context_of(table, Text()), found, table.unsaved, reader)
    page = overview(await personal.with_mistakes(reviews))
    for picture in page.pictures:
        await asyncio.to_thread(picture.draw, *picture.arguments)
    return time.monotonic() - began


async def _delay(think: Worker) -> float:
    """Return the seconds that an empty job waits, as a computer's move would."""
    began = time.monotonic()
    await think(int)
    return time.monotonic() - began
