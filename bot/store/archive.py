"""List matches that were started and are over, newest first."""

from bot.store.database import Reader

_FINISHED = "ending IS NOT NULL AND state IS NOT NULL"


async def played_by(reader: Reader, guild_id: int, user_id: int, limit: int) -> list[int]:
    return await reader.column(
        f"""SELECT id FROM players CROSS JOIN matches ON id = match_id
        WHERE user_id = ? AND guild_id = ? AND {_FINISHED} ORDER BY match_id DESC LIMIT ?""",
        (user_id, guild_id, limit),
    )


async def shared_in(reader: Reader, guild_id: int, channel_id: int, limit: int) -> list[int]:
    return await reader.column(
        f"""SELECT id FROM matches
        WHERE guild_id = ? AND channel_id = ? AND venue != 'private' AND {_FINISHED}
        ORDER BY id DESC LIMIT ?""",
        (guild_id, channel_id, limit),
    )
