"""Store where each server wants its daily post, and how far the posting has got."""

from datetime import date
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.jobs import Job

JOB = "daily-post"
"""The kind of timed job that each server with a daily post has."""


class PostSettings(NamedTuple):
    """One server's choice of a channel, a role and an hour, and the last day that is dealt with."""

    guild_id: int
    channel_id: int | None = None
    """`None` while the post is off."""
    role_id: int | None = None
    chosen_at: float = 0.0
    last_day: date | None = None
    """The latest day that needs no post any more."""
    hour: int = 9
    """In the server's time zone."""
    turned_on_at: float = 0.0


async def load(reader: Reader, guild_id: int) -> PostSettings:
    row = await reader.row("SELECT * FROM daily_posts WHERE guild_id = ?", (guild_id,))
    if row is None:
        return PostSettings(guild_id)
    last_day = row["last_day"] and date.fromisoformat(row["last_day"])
    return PostSettings(**dict(row))._replace(last_day=last_day)


async def save(transaction: Transaction, settings: PostSettings) -> None:
    last_day = settings.last_day and settings.last_day.isoformat()
    # Not a replacement, which would take the row of its message along.
    await transaction.run(
        """INSERT INTO daily_posts
        VALUES (:guild_id, :channel_id, :role_id, :chosen_at, :last_day, :hour, :turned_on_at)
        ON CONFLICT (guild_id) DO UPDATE SET channel_id = :channel_id, role_id = :role_id,
            chosen_at = :chosen_at, last_day = :last_day, hour = :hour,
            turned_on_at = :turned_on_at""",
        settings._asdict() | {"last_day": last_day},
    )


async def jobs_after(reader: Reader, moment: float) -> list[Job]:
    sql = "SELECT subject FROM jobs WHERE kind = ? AND due > ?"
    return [Job(JOB, guild_id) for guild_id in await reader.column(sql, (JOB, moment))]
