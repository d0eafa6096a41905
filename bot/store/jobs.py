"""Store what has to happen at a given time, so that it also happens after a restart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Reader, Transaction

MATCH = "match"
"""The kind of job that every open match has: its next computer move, reminder or time-out."""


class Job(NamedTuple):
    """`kind` chooses the handler, and `subject` is the id that the handler is called with."""

    kind: str
    subject: int


class TimedJob(NamedTuple):
    job: Job
    due: float


class JobChanged(NamedTuple):
    job: Job
    due: float | None


async def earliest(
    reader: Reader, limit: int, skipped_kinds: Sequence[str], not_before: float = -math.inf
) -> list[TimedJob]:
    rows = await reader.rows(
        f"""SELECT kind, subject, due FROM jobs
        WHERE due >= ? AND kind NOT IN ({", ".join("?" * len(skipped_kinds))})
        ORDER BY due LIMIT ?""",
        (not_before, *skipped_kinds, limit),
    )
    return [TimedJob(Job(row["kind"], row["subject"]), row["due"]) for row in rows]


async def exists(reader: Reader, job: Job) -> bool:
    return bool(await reader.value("SELECT 1 FROM jobs WHERE kind = ? AND subject = ?", job))


async def put(transaction: Transaction, job: Job, due: float | None) -> None:
    """Set when a job is due, or drop it if that is `None`. The scheduler hears of it."""
    transaction.announce(JobChanged(job, due))
    if due is None:
        await transaction.run("DELETE FROM jobs WHERE kind = ? AND subject = ?", job)
    else:
        await transaction.replace("jobs", job._asdict() | {"due": due})


async def postpone(transaction: Transaction, job: Job, due: float) -> None:
    """Move a job to a new time, unless it has been dropped."""
    await transaction.run("UPDATE jobs SET due = ? WHERE kind = ? AND subject = ?", (due, *job))


async def bring_forward(transaction: Transaction, chosen: Sequence[Job], due: float) -> None:
    """Make these jobs due by this time at the latest. The scheduler hears of it."""
    sql = "UPDATE jobs SET due = min(due, ?) WHERE kind = ? AND subject = ?"
    await transaction.run_many(sql, ((due, *job) for job in chosen))
    for job in chosen:
        transaction.announce(JobChanged(job, due))
