"""Read the earlier results that limit what a player's next one can give."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader
from bot.store.records.generations import CLEARED_TO, SHOWN

_OWN_RESULTS = f"""participants AS own CROSS JOIN results ON id = own.result_id
    AND own.user_id = ?2 AND own.guild_id = ?1 AND own.result_id > {CLEARED_TO}
    AND results.game = ?3 AND results.match_id NOT IN voids"""


class Win(NamedTuple):
    month: str
    beaten: frozenset[int]
    """The people of the teams that it was rated against. Empty if they were all computers."""
    spare_in_month: bool
    spare_in_season: bool


async def wins(reader: Reader, guild_id: int, game: str, user_id: int, season: int) -> list[Win]:
    """Return a user's wins in a season, but for those that were spare on both its boards."""
    found = await reader.rows(
        f"""SELECT label AS month, spare_in_month, spare_in_season, (
            SELECT json_group_array(user_id) FROM participants AS other WHERE result_id = id
                AND json_extract(teams, '$[' || other.seat || ']')
                    IN (SELECT value FROM json_each(own.rivals))
        ) AS beaten
        FROM {_OWN_RESULTS} CROSS JOIN scores USING (match_id, user_id)
        WHERE kind = 'month' AND season = ?4 AND outcome = 'won' AND allowance NOTNULL
            AND NOT (spare_in_month AND spare_in_season)""",
        (guild_id, user_id, game, season),
    )
    return [rows.read(Win, row) for row in found]


async def steps_beside_deleted(
    reader: Reader, guild_id: int, game: str, user_id: int
) -> list[float]:
    """Return what each match with someone now deleted did to a user's rating, oldest first."""
    return await reader.column(
        f"""SELECT step.mu_after - step.mu_before
        FROM {_OWN_RESULTS} CROSS JOIN rating_changes AS step USING (match_id, user_id)
        WHERE {SHOWN} AND allowance NOTNULL
            AND EXISTS (SELECT 1 FROM participants WHERE result_id = id AND user_id < 0)
        ORDER BY id""",
        (guild_id, user_id, game),
    )


class OpenSolo(NamedTuple):
    match_id: int
    game: str
    options: Mapping[str, object]
    user_id: int
    name: str


async def begun_solos(reader: Reader, guild_id: int) -> list[OpenSolo]:
    """Return a server's open solos in which a move has been made, and that don't count yet."""
    found = await reader.rows(
        """SELECT match_id, game, options, user_id, name
        FROM matches CROSS JOIN players ON match_id = id
        WHERE guild_id = ? AND ending IS NULL AND occasion = 'ordinary' AND moves
            AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND number)
            AND NOT EXISTS (SELECT 1 FROM results WHERE results.match_id = matches.id)
        ORDER BY id""",
        (guild_id,),
    )
    return [rows.read(OpenSolo, row) for row in found]
