import asyncio
from dataclasses import replace

import pytest

from bot.community.coach.reviews import ENTRIES_A_JOB, TokkenReviews
from bot.engine.tokken.computer.judged import Judged
from bot.engine.tokken.review import Decision
from bot.tables import presence
from tests.tables.room import ANN, SHORT


class Thinker:
    """A worker that notes which match each job is of, by its number of seats."""

    def __init__(self):
        self.jobs, self.running, self.most_at_once = [], 0, 0
        self.has_begun, self.fails_at = asyncio.Event(), None

    async def __call__(self, function, state, first, entries):
        if first == self.fails_at:
            self.fails_at = None
            raise ChildProcessError
        assert len(entries) <= ENTRIES_A_JOB
        self.jobs.append((state.rules.seats, first))
        self.running += 1
        self.most_at_once = max(self.most_at_once, self.running)
        self.has_begun.set()
        await asyncio.sleep(0)
        self.running -= 1
        return function(state, first, entries)


async def ended(club, seats):
    table = await club.match(replace(SHORT, options={"seats": seats}), ANN)
    table = await club.play_until(table, lambda now: now.match.log_length > 3 * ENTRIES_A_JOB)
    return await club.act(table, ANN, presence.end_as_moderator)


async def test_many_taps_share_one_review_and_give_the_worker_one_short_job_at_a_time(club):
    tables, think = [await ended(club, 2), await ended(club, 3)], Thinker()
    reviews = TokkenReviews(club.database, think)
    found = await asyncio.gather(*map(reviews.of, tables * 20), reviews.at_leisure(tables[0]))
    assert [each.entries for each in found[:2]] == [each.match.log_length for each in tables]
    assert found[0] is found[2] is found[-1] is await reviews.of(tables[0])
    assert len(think.jobs) == len(set(think.jobs))
    assert think.most_at_once == 1


async def test_a_review_at_leisure_waits_for_one_that_someone_wants_now(club):
    later, now, think = await ended(club, 2), await ended(club, 3), Thinker()
    reviews = TokkenReviews(club.database, think)
    think.fails_at = 0
    with pytest.raises(ChildProcessError):
        await reviews.of(now)  # Its log is now read, so it won't be late for that reason.
    background = asyncio.create_task(reviews.at_leisure(later))
    await think.has_begun.wait()
    await reviews.of(now)
    await background
    order = "".join(str(seats) for seats, _ in think.jobs)
    assert order[0] == order[-1] == "2"
    assert set(order.strip("2")) == {"3"}


async def test_a_review_goes_on_from_where_the_worker_failed(club):
    table, think = await ended(club, 2), Thinker()
    reviews = TokkenReviews(club.database, think)
    think.fails_at = 2 * ENTRIES_A_JOB
    with pytest.raises(ChildProcessError):
        await reviews.of(table)
    assert (await reviews.of(table)).entries == table.match.log_length
    assert [first for _, first in think.jobs] == [*range(0, table.match.log_length, ENTRIES_A_JOB)]


async def test_a_mistake_without_a_reason_gives_way_to_the_next_and_none_is_tried_twice(club):
    view, tried = (await ended(club, 2)).view(0), []

    async def think(step, contrast):
        tried.append(contrast.choices[0])
        contrast.reasons = [] if tried[-1] == 8 else ["a reason"]
        return contrast

    # A number stands for each choice, and is its cost too.
    made = [Decision(n, 0, view, Judged(n, (), 0), Judged(0, (), n / 100)) for n in range(10)]
    reviews = TokkenReviews(club.database, think)
    for _ in range(2):
        assert [each.entry for each in await reviews.explained(made)] == [9, 7, 6]
    assert tried == [9, 8, 7, 6]
