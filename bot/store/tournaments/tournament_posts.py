"""Store which messages have been posted for a tournament, and whether they may be behind."""

import json
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.play.venue import VenueKind
from bot.store.tournaments.tournament import Tournament


class Posts(NamedTuple):
    """This is what is known of a tournament's messages. An id is 0 while there is no message."""

    message_id: int = 0
    """The sign-up, which later shows the standings."""
    posted_at: float = 0.0
    podium_id: int = 0
    called_round: int = 0
    """The latest round of which those who have no table have been told."""


async def load(reader: Reader, tournament_id: int) -> Posts:
    sql = f"SELECT {', '.join(Posts._fields)} FROM tournament_posts WHERE tournament_id = ?"
    return Posts(*(await reader.row(sql, (tournament_id,)) or ()))


async def save(transaction: Transaction, tournament_id: int, posts: Posts) -> None:
    columns = ", ".join(f"{name} = ?" for name in Posts._fields)
    sql = f"UPDATE tournament_posts SET {columns} WHERE tournament_id = ?"
    await transaction.run(sql, (*posts, tournament_id))


async def mark_shown(transaction: Transaction, shown: Tournament) -> bool:
    """Note that the messages are current, or return False if the tournament has changed again."""
    sql = """UPDATE tournament_posts SET is_stale = 0 WHERE tournament_id = ?
        AND (SELECT version FROM tournaments WHERE id = tournament_id) = ?"""
    return bool(await transaction.run(sql, (shown.id, shown.version)))


async def maybe_stale(reader: Reader) -> list[int]:
    """Return the tournaments whose messages are behind, or show a time that an outage moves."""
    return await reader.column(
        """SELECT tournament_id FROM tournament_posts WHERE is_stale
        UNION SELECT id FROM tournaments WHERE ended_at IS NULL"""
    )


async def threads_of(reader: Reader, tournament: Tournament) -> dict[int, int | None]:
    """Return, by match id, the thread of each running table, or `None` for one that has none.

    It is empty until all have found their place, which spares the channel an edit for each.
    """
    ids = [each.match_id for each in tournament.open_pairings]
    rows = await reader.rows(
        """SELECT id, venue, channel_id FROM matches
        WHERE id IN (SELECT value FROM json_each(?)) AND venue != ?""",
        (json.dumps(ids), VenueKind.BEFORE_THREAD),
    )
    threads = {at: thread if kind == VenueKind.OWN_THREAD else None for at, kind, thread in rows}
    return threads if len(threads) == len(ids) else {}
