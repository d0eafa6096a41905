"""Word what a table says of the tournament that it belongs to. Other tables get no text."""

from collections.abc import Mapping

from bot.community.tournaments import scoring
from bot.engine.game import Json
from bot.i18n import Text
from bot.store.tournaments.tournament import PairingKey, Tournament, Verdict
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Button, button_id, lines


def tournament_name(given: str, game: str, options: Mapping[str, Json], text: Text) -> str:
    """Return the name that its organiser gave a tournament, or else one after its game."""
    return given or text("tournament-unnamed", game=words.game_name(game, options, text))


def points_lines(table: Table, tournament: Tournament | None, text: Text) -> str:
    """Say what a match that is over has given in its tournament, and who now sits out."""
    if tournament is None or (key := PairingKey.of(table.occasion)) is None or table.is_broken:
        return ""
    pairing = tournament.pairing(key)
    if pairing.verdict in (None, Verdict.VOID):
        return ""
    sides = (
        text.labelled(_side(table, team, text), str(points))
        for team, points in enumerate(pairing.points.values())
    )
    loser = _side(table, int(pairing.winner == pairing.first), text)
    absent = [each for team in scoring.absent_teams(table) for each in table.players_in(team)]
    names = words.who_all(table, absent, text)
    goes_on = not tournament.is_over and tournament.has_rounds_left
    return lines(
        text("table-stalled", names=loser) if pairing.verdict is Verdict.STALLED else None,
        text("table-points"),
        *sides,
        text("table-absent", names=names, count=len(absent)) if absent and goes_on else None,
    )


def standings_buttons(table: Table, text: Text) -> list[Button]:
    if (key := PairingKey.of(table.occasion)) is None:
        return []
    return [Button(text("button-standings"), button_id("standings", key.tournament_id))]


def _side(table: Table, team: int, text: Text) -> str:
    people = (each for each in table.match.players if table.format.teams[each.seat] == team)
    return words.who_all(table, people, text)
