"""Find the servers that have data here, and delete what one has beside its matches."""

from bot.store import jobs
from bot.store.daily import daily_posts
from bot.store.database import Reader, Transaction
from bot.store.play.venue import NO_SERVER
from bot.store.records import generations
from bot.store.tournaments import tournaments


async def time_zone(reader: Reader, guild_id: int) -> str | None:
    zone: str | None = await reader.value("SELECT time_zone FROM guilds WHERE id = ?", (guild_id,))
    return zone


async def known(reader: Reader) -> dict[int, bool]:
    """Return each server that has data, with whether the bot has been removed from it."""
    # The recursion takes one step for each server, where DISTINCT would take one for each match.
    rows = await reader.rows(
        """WITH RECURSIVE playing (id) AS (
            SELECT min(guild_id) FROM matches
            UNION ALL
            SELECT (SELECT min(guild_id) FROM matches WHERE guild_id > playing.id)
            FROM playing WHERE id IS NOT NULL
        )
        SELECT id, removed_at IS NOT NULL FROM (
            SELECT id FROM playing WHERE id IS NOT NULL UNION SELECT id FROM guilds
            UNION SELECT guild_id FROM bars UNION SELECT guild_id FROM unranked
            UNION SELECT guild_id FROM daily_posts UNION SELECT guild_id FROM tournaments
            UNION SELECT guild_id FROM generations
        ) LEFT JOIN guilds USING (id)"""
    )
    return {guild_id: bool(removed) for guild_id, removed in rows if guild_id != NO_SERVER}


async def has_matches(reader: Reader, guild_id: int) -> bool:
    return bool(await reader.value("SELECT 1 FROM matches WHERE guild_id = ? LIMIT 1", (guild_id,)))


async def played_in(reader: Reader, user_id: int, limit: int) -> list[int]:
    """Return the servers of a user's latest matches, the most recent first."""
    return await reader.column(
        """SELECT guild_id FROM players CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND guild_id != ?
        GROUP BY guild_id ORDER BY max(match_id) DESC LIMIT ?""",
        (user_id, NO_SERVER, limit),
    )


async def delete_records(transaction: Transaction, guild_id: int) -> None:
    """Delete all that a server has beside its matches and its settings."""
    await tournaments.delete_in_guild(transaction, guild_id)
    for table in (
        *("standings", "pairs", "gains", "members", "seasons", "generations"),
        *("puzzles", "daily_posts", "bars", "unranked"),
    ):
        await transaction.run(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    for kind in daily_posts.JOB, generations.JOB:
        await jobs.put(transaction, jobs.Job(kind, guild_id), None)
