"""List matches that were started and are over, newest first."""

from bot.store.database import Reader
from bot.store.play.venue import NO_SERVER, UNSHARED, VenueKind

_FINISHED = "ending IS NOT NULL AND state IS NOT NULL"


async def played_by(reader: Reader, guild_id: int, user_id: int, limit: int) -> list[int]:
    """Return a user's matches in a server. Those of `NO_SERVER` include dailies played by DM."""
    return await reader.column(
        f"""SELECT id FROM players CROSS JOIN matches ON id = match_id
        WHERE user_id = :user AND {_FINISHED}
            AND (guild_id = :guild OR (:guild = {NO_SERVER} AND venue = '{VenueKind.DM}'))
        ORDER BY match_id DESC LIMIT :limit""",
        {"user": user_id, "guild": guild_id, "limit": limit},
    )


async def shared_in(reader: Reader, guild_id: int, channel_id: int, limit: int) -> list[int]:
    """Return the matches that were shown in a channel, or in their own threads under it."""
    here = f"channel_id = :channel AND venue NOT IN ('{UNSHARED[0]}', '{UNSHARED[1]}')"
    under = f"parent_id = :channel AND venue = '{VenueKind.OWN_THREAD}'"
    found: list[int] = []
    # One query for each index.
    for where in (f"guild_id = :guild AND {here}", under):
        found += await reader.column(
            f"SELECT id FROM matches WHERE {where} AND {_FINISHED} ORDER BY id DESC LIMIT :limit",
            {"guild": guild_id, "channel": channel_id, "limit": limit},
        )
    return sorted(found, reverse=True)[:limit]
