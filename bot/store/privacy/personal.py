"""Find, and erase, all that is stored about one person."""

import json

from bot.store.database import Reader, Transaction
from bot.store.play import reactions
from bot.store.play.venue import NO_SERVER
from bot.store.records import generations

OWN_MATCHES = "SELECT match_id FROM players WHERE user_id = :user"

_USER_COLUMNS = (
    *(("users", "id"), ("members", "user_id"), ("standings", "user_id"), ("players", "user_id")),
    *(
        ("removals", "user_id"),
        ("matches", "ended_by_id"),
        ("waits", "user_id"),
        ("reactions", "user_id"),
    ),
    *(("tournament_members", "user_id"), ("tournament_members", "asked_id")),
    *(("tournaments", "organiser_id"), ("tournaments", "ended_by_id")),
)
_CHOSEN = "(SELECT value FROM json_each(:matches))"
_ALIAS = "(SELECT min(min(user_id), 0) - 1 FROM players AS sat WHERE sat.match_id = {})"
_ERASE_FROM_MATCHES = (
    f"DELETE FROM messages WHERE match_id IN {_CHOSEN} AND user_id = :user",
    f"DELETE FROM accuracies WHERE match_id IN {_CHOSEN} AND user_id = :user",
    "DELETE FROM removals WHERE user_id = :user",
    f"""UPDATE scores SET user_id = {_ALIAS.format("scores.match_id")}
    WHERE match_id IN {_CHOSEN} AND user_id = :user""",
    f"""UPDATE participants SET user_id = (
        SELECT {_ALIAS.format("results.match_id")} FROM results WHERE id = result_id
    ) WHERE user_id = :user""",
    f"""UPDATE matches SET ended_by_id = {_ALIAS.format("id")}, ended_by_name = ''
    WHERE ended_by_id = :user""",
    # A DM's id would give its owner away, and nobody else has a use for what was played there.
    f"UPDATE matches SET channel_id = 0 WHERE id IN {_CHOSEN} AND venue = 'dm'",
    f"DELETE FROM matches WHERE id IN {_CHOSEN} AND guild_id = {NO_SERVER}",
    # Only an open table is to be redrawn.
    f"""UPDATE matches SET version = version + 1, shown_version = shown_version + (ending NOTNULL),
        host_id = CASE host_id WHEN :user THEN {_ALIAS.format("id")} ELSE host_id END
    WHERE id IN {_CHOSEN}""",
    # Last, since it makes the alias a taken one.
    f"""UPDATE players SET user_id = {_ALIAS.format("players.match_id")}, name = '', plan = NULL
    WHERE user_id = :user""",
)
_FIGURES = "mu_before, sigma_before, mu_after, sigma_after, held_by, among_people"
_ERASE_RECORDS = (
    # Everyone who was rated at their tables keeps what the match did to them, as it stands now.
    f"""UPDATE participants SET ({_FIGURES}) = (
        SELECT {_FIGURES} FROM results CROSS JOIN rating_changes USING (match_id, guild_id)
        WHERE id = participants.result_id AND user_id = participants.user_id AND generation =
            coalesce((SELECT shown FROM generations WHERE guild_id = results.guild_id), 0)
    ) WHERE result_id IN (SELECT result_id FROM participants WHERE user_id = :user)
        AND user_id > 0 AND rivals != '[]'""",
    # Their own strength stays only roughly, as exact figures would lead from match to match.
    """UPDATE participants SET mu_after = NULL, sigma_after = NULL, held_by = NULL,
        among_people = NULL, allowance = NULL, spare_in_month = 0, spare_in_season = 0,
        mu_before = CASE WHEN holds_seat THEN 100 * round(mu_before / 100) END,
        sigma_before = CASE WHEN holds_seat THEN 50 * max(round(sigma_before / 50), 1) END
    WHERE user_id = :user""",
    # Not by their own pairs, which in an old generation may have been deleted first.
    *(
        f"""DELETE FROM {table} WHERE :user IN (user_id, other_id)
        AND user_id IN (SELECT user_id FROM players WHERE match_id IN ({OWN_MATCHES}))"""
        for table in ("pairs", "gains")
    ),
    f"DELETE FROM rating_changes WHERE user_id = :user AND match_id IN ({OWN_MATCHES})",
    "DELETE FROM standings WHERE user_id = :user",
    "DELETE FROM members WHERE user_id = :user",
)


def is_erased(user_id: int) -> bool:
    """Return whether an id is the alias of someone who deleted their data."""
    return user_id < 0


async def user_ids(reader: Reader) -> set[int]:
    """Return the id of everyone who has data that a deletion would erase."""
    sql = " UNION ".join(f"SELECT {column} FROM {table}" for table, column in _USER_COLUMNS)
    return {each for each in await reader.column(sql) if each and not is_erased(each)}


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
    """Return the matches that name a user: as player or guest, as removed, ending or reacting."""
    sql = f"""{OWN_MATCHES} UNION SELECT id FROM matches WHERE ended_by_id = :user
        UNION SELECT match_id FROM removals WHERE user_id = :user
        UNION SELECT match_id FROM reactions WHERE user_id = :user"""
    return set(await reader.column(sql, {"user": user_id}))


async def erase_from_matches(transaction: Transaction, user_id: int, match_ids: set[int]) -> None:
    """Put a nameless alias in a user's place in all their matches. Only `Tables` calls this.

    Aliases count down from -1 in each match, so they don't link one match to another.
    """
    await reactions.take_back(transaction, user_id)
    for sql in _ERASE_FROM_MATCHES:
        await transaction.run(sql, {"user": user_id, "matches": json.dumps(list(match_ids))})


async def erase_records(transaction: Transaction, user_id: int) -> None:
    """Delete a user's ratings, totals and names, in every server. A bar or an unranking stays."""
    for guild_id in await generations.drafting_with(transaction, user_id):
        await generations.begin_draft(transaction, guild_id)  # It has read figures that now change.
    for sql in _ERASE_RECORDS:
        await transaction.run(sql, {"user": user_id})
