"""Store the places on a tournament's podium that people have won."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.engine.game import Json
from bot.store.database import Reader, Transaction


class TournamentTitle(NamedTuple):
    tournament_id: int
    name: str
    """The tournament's, which is empty if it had none."""
    game: str
    place: int
    entrants: int
    options: Mapping[str, Json]


async def award(transaction: Transaction, tournament_id: int, places: Mapping[int, int]) -> None:
    """Store a tournament's places by user id, instead of any that it gave before."""
    await transaction.run("DELETE FROM titles WHERE tournament_id = ?", (tournament_id,))
    await transaction.insert(
        "titles",
        *(
            {"tournament_id": tournament_id, "user_id": user_id, "place": place}
            for user_id, place in places.items()
        ),
    )


async def of_user(reader: Reader, guild_id: int, game: str, user_id: int) -> list[TournamentTitle]:
    """Return a user's titles in one server and game: the best first, and of those the latest."""
    rows = await reader.rows(
        """SELECT id, name, game, place,
            (SELECT max(entrant) + 1 FROM tournament_members WHERE tournament_id = id), options
        FROM titles CROSS JOIN tournaments ON id = tournament_id
        WHERE user_id = ? AND guild_id = ? AND game = ? ORDER BY place, ended_at DESC""",
        (user_id, guild_id, game),
    )
    return [TournamentTitle._make((*row, json.loads(options))) for *row, options in rows]


async def clear(transaction: Transaction, guild_id: int) -> None:
    """Take back a server's titles for good."""
    sql = (
        "DELETE FROM titles WHERE tournament_id IN (SELECT id FROM tournaments WHERE guild_id = ?)"
    )
    await transaction.run(sql, (guild_id,))
    sql = "UPDATE tournaments SET titles_cleared = 1 WHERE guild_id = ? AND ended_at IS NOT NULL"
    await transaction.run(sql, (guild_id,))
