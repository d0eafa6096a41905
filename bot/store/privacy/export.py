"""Write all that is stored about one person as JSON, a row at a time."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing

from bot.store.database import Reader
from bot.store.privacy.personal import OWN_MATCHES, own_moves

# A match's state and the others' moves hold secrets, so nothing here selects them.
_SECTIONS = {
    "settings": "SELECT * FROM users WHERE id = :user",
    "names": "SELECT * FROM members WHERE user_id = :user",
    "standings": "SELECT * FROM standings WHERE user_id = :user",
    "pairs": "SELECT * FROM pairs WHERE user_id = :user",
    "gains": "SELECT * FROM gains WHERE user_id = :user",
    "rating_changes": f"""SELECT * FROM rating_changes
        WHERE user_id = :user AND match_id IN ({OWN_MATCHES}) ORDER BY result_id""",
    "scores": f"SELECT * FROM scores WHERE user_id = :user AND match_id IN ({OWN_MATCHES})",
    "accuracies": f"""SELECT match_id, guild_id, game, choices, accuracy FROM accuracies
        WHERE user_id = :user AND match_id IN ({OWN_MATCHES}) ORDER BY id""",
    "messages": f"""SELECT match_id, kind, channel_id, message_id, posted_at FROM messages
        WHERE user_id = :user AND match_id IN ({OWN_MATCHES})""",
    "matches": """SELECT match_id, user_id, name, seat, status, substitute, moves,
            misses, moved_at, wants_end, pauses, has_relaxed_turn, forfeited_early,
            must_rejoin, concedes, thinking_time, game, options, pace, level, partner_level,
            occasion, occasion_key, venue, guild_id, channel_id, opened_at, ending, ended_at,
            away_until, waits_until, host_id IS :user AS hosted
        FROM players JOIN matches ON id = match_id JOIN seats USING (match_id)
        WHERE user_id = :user AND number = seat ORDER BY match_id""",
    "plans": "SELECT match_id, plan FROM players WHERE user_id = :user AND plan IS NOT NULL",
    "duels_waited": "SELECT began_at, ends_at FROM waits WHERE user_id = :user",
    "matches_ended": """SELECT id AS match_id, guild_id, ending, ended_at, ended_by_name AS name
        FROM matches WHERE ended_by_id = :user""",
    "matches_removed_from": "SELECT match_id FROM removals WHERE user_id = :user",
    "reactions": "SELECT * FROM reactions WHERE user_id = :user",
    "results": """SELECT participants.*, match_id, game, kind, label, season, teams, computers, cost
        FROM participants JOIN results ON id = result_id WHERE user_id = :user ORDER BY id""",
    "matches_voided": f"SELECT match_id FROM voids WHERE match_id IN ({OWN_MATCHES})",
    "tournaments": """SELECT tournament_id, guild_id, game, tournaments.name AS tournament,
            member.name, asked_id, entrant, attendance, in_good_standing, stage, opened_at,
            planned_for, ended_at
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
_JSON_COLUMNS = ("options", "counters", "teams", "computers", "rivals", "plan")


async def as_json(reader: Reader, user_id: int) -> AsyncGenerator[str, None]:
    """Yield the pieces of one JSON object. A match has its moves once it is over."""
    yield f'{{\n "user_id": {user_id}'
    for section, sql in _SECTIONS.items():
        yield f',\n "{section}": ['
        separator = ""
        async with aclosing(reader.each_row(sql, {"user": user_id})) as rows:
            async for row in rows:
                entry = {
                    name: json.loads(value) if name in _JSON_COLUMNS else value
                    for name, value in dict(row).items()
                }
                if section == "matches" and entry["ending"]:
                    entry["seat_moves"] = await own_moves(reader, entry["match_id"], user_id)
                yield f"{separator}\n  {json.dumps(entry, ensure_ascii=False)}"
                separator = ","
        yield "\n ]"
    yield "\n}\n"
