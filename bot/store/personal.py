"""Read, and erase, all that is stored about one person."""

import json
from typing import Any

from bot.store.database import Reader, Transaction
from bot.store.venue import NO_SERVER

_OWN_MATCHES = "SELECT match_id FROM players WHERE user_id = :user"

# A match's state and the others' moves hold secrets, so nothing here selects them.
_SECTIONS = {
    "settings": "SELECT * FROM users WHERE id = :user",
    "names": "SELECT * FROM members WHERE user_id = :user",
    "standings": "SELECT * FROM standings WHERE user_id = :user",
    "pairs": "SELECT * FROM pairs WHERE user_id = :user",
    "rating_changes": "SELECT * FROM rating_changes WHERE user_id = :user ORDER BY id",
    "scores": f"SELECT * FROM scores WHERE user_id = :user AND match_id IN ({_OWN_MATCHES})",
    "accuracies": f"""SELECT match_id, guild_id, game, choices, accuracy FROM accuracies
        WHERE user_id = :user AND match_id IN ({_OWN_MATCHES}) ORDER BY id""",
    "messages": f"""SELECT match_id, kind, channel_id, message_id, posted_at FROM messages
        WHERE user_id = :user AND match_id IN ({_OWN_MATCHES})""",
    # People's own programs may read a copy, so its names don't follow the columns'.
    "matches": """SELECT match_id, user_id, name, seat, status AS standing, substitute, moves,
            misses, moved_at, wants_end, pauses, has_relaxed_turn, forfeited_early,
            must_rejoin, concedes, game, options, pace, level, partner_level,
            occasion = 'practice' AS practice, venue IN ('private', 'dm') AS private, venue,
            CASE WHEN occasion_key = '' THEN '' ELSE occasion || ':' || occasion_key END AS event,
            guild_id, channel_id, opened_at, ending, ended_at,
            host_id IS :user OR occasion = 'daily' AS hosted
        FROM players JOIN matches ON id = match_id WHERE user_id = :user ORDER BY match_id""",
    "matches_ended": """SELECT id AS match_id, guild_id, ending, ended_at, ended_by_name AS name
        FROM matches WHERE ended_by_id = :user""",
    "matches_removed_from": "SELECT match_id FROM removals WHERE user_id = :user",
    "credits": """SELECT match_id, guild_id, season, kind, label, gain, sigma_before, sigma_after
        FROM credits WHERE user_id = :user ORDER BY id""",
    "matches_voided": f"SELECT match_id FROM voids WHERE match_id IN ({_OWN_MATCHES})",
    "tournaments": """SELECT tournament_id, guild_id, game, tournaments.name AS tournament,
            member.name, asked_id, entrant, attendance, stage, opened_at, ended_at
        FROM tournament_members AS member JOIN tournaments ON id = tournament_id
        WHERE user_id = :user ORDER BY id""",
    "tournament_rounds": """SELECT tournament_id, round, match_id, verdict,
            CASE entrant WHEN first THEN first_points ELSE second_points END AS points
        FROM tournament_members JOIN pairings USING (tournament_id)
        WHERE user_id = :user AND entrant IN (first, second) ORDER BY tournament_id, round""",
    "tournaments_run": """SELECT id AS tournament_id, guild_id, name AS tournament, opened_at,
            organiser_id = :user AS organised, ended_by_id IS :user AS cancelled,
            CASE organiser_id WHEN :user THEN organiser_name ELSE ended_by_name END AS name
        FROM tournaments WHERE organiser_id = :user OR ended_by_id = :user ORDER BY id""",
    "asked_as_partner": "SELECT tournament_id FROM tournament_members WHERE asked_id = :user",
    "titles": "SELECT tournament_id, place FROM titles WHERE user_id = :user",
    "barred_in": "SELECT guild_id FROM bars WHERE user_id = :user",
    "unranked_in": "SELECT guild_id FROM unranked WHERE user_id = :user",
}
_JSON_COLUMNS = ("options", "counters")

_ERASE_FROM_MATCH = (
    "DELETE FROM messages WHERE match_id = :match AND user_id = :user",
    "DELETE FROM removals WHERE match_id = :match AND user_id = :user",
    "DELETE FROM accuracies WHERE match_id = :match AND user_id = :user",
    "UPDATE scores SET user_id = :alias WHERE match_id = :match AND user_id = :user",
    "UPDATE players SET user_id = :alias, name = '' WHERE match_id = :match AND user_id = :user",
    "UPDATE matches SET host_id = :alias WHERE id = :match AND host_id = :user",
    """UPDATE matches SET ended_by_id = :alias, ended_by_name = ''
    WHERE id = :match AND ended_by_id = :user""",
    # A DM's id would give its owner away, and nobody else has a use for what was played there.
    "UPDATE matches SET channel_id = 0 WHERE id = :match AND venue = 'dm'",
    f"DELETE FROM matches WHERE id = :match AND guild_id = {NO_SERVER}",
    # Only an open table is to be redrawn.
    """UPDATE matches SET version = version + 1, shown_version = shown_version + (ending NOTNULL)
    WHERE id = :match""",
)
_ERASE_RECORDS = (
    """DELETE FROM pairs WHERE other_id = :user
    AND user_id IN (SELECT other_id FROM pairs WHERE user_id = :user)""",
    "DELETE FROM pairs WHERE user_id = :user",
    "DELETE FROM rating_changes WHERE user_id = :user",
    "DELETE FROM credits WHERE user_id = :user",
    "DELETE FROM standings WHERE user_id = :user",
    "DELETE FROM members WHERE user_id = :user",
)


def is_erased(user_id: int) -> bool:
    """Return whether an id is the alias of someone who deleted their data."""
    return user_id < 0


async def collect(reader: Reader, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """Return every row about a user, by section."""
    return {
        section: [
            {
                name: json.loads(value) if name in _JSON_COLUMNS else value
                for name, value in dict(row).items()
            }
            for row in await reader.rows(sql, {"user": user_id})
        ]
        for section, sql in _SECTIONS.items()
    }


async def own_moves(reader: Reader, match_id: int, user_id: int) -> list[str]:
    """Return the moves of a user's seat, for as long as they held it."""
    return await reader.column(
        """SELECT action FROM players JOIN moves USING (match_id, seat)
        WHERE match_id = ? AND user_id = ?
            AND number >= log_start AND (log_end IS NULL OR number < log_end)
        ORDER BY number""",
        (match_id, user_id),
    )


async def matches_naming(reader: Reader, user_id: int) -> set[int]:
    """Return the matches that a user sat at, was invited to, was removed from or ended."""
    sql = f"""{_OWN_MATCHES} UNION SELECT id FROM matches WHERE ended_by_id = :user
        UNION SELECT match_id FROM removals WHERE user_id = :user"""
    return set(await reader.column(sql, {"user": user_id}))


async def erase_from_matches(transaction: Transaction, user_id: int, match_ids: set[int]) -> None:
    """Put a nameless alias in a user's place in these matches. Only `Tables` calls this.

    Aliases count down from -1 in each match, so they don't link one match to another.
    """
    rows = await transaction.rows(
        """SELECT value, (SELECT min(min(user_id), 0) - 1 FROM players WHERE match_id = value)
        FROM json_each(?)""",
        (json.dumps(list(match_ids)),),
    )
    aliases = [{"user": user_id, "match": match_id, "alias": alias} for match_id, alias in rows]
    for sql in _ERASE_FROM_MATCH:
        await transaction.run_many(sql, aliases)


async def erase_records(transaction: Transaction, user_id: int) -> None:
    """Delete a user's ratings, totals and names, in every server. A bar or an unranking stays."""
    for sql in _ERASE_RECORDS:
        await transaction.run(sql, {"user": user_id})


async def empty_journal(reader: Reader) -> None:
    """Empty the write-ahead log, where deleted rows linger. While it is in use, nothing happens."""
    await reader.rows("PRAGMA wal_checkpoint(TRUNCATE)")
