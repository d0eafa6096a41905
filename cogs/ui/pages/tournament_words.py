"""Word what a table says of the tournament that it belongs to. Other tables get no text."""

from bot.community.tournaments import scoring
from bot.i18n import Text
from bot.store.tournaments.tournament import PairingKey, Verdict
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Button, button_id, lines


def tournament_name(given: str, game: str, text: Text) -> str:
    """Return the name that its organiser gave a tournament, or else one after its game."""
    return given or text("tournament-unnamed", game=text(f"game-{game}"))


def points_lines(table: Table, text: Text) -> str:
    """Say what a match that is over has given in its tournament, and who now sits out."""
    if PairingKey.of(table.occasion) is None or table.is_broken:
        return ""
    award = scoring.award_of(table)
    if award.verdict is Verdict.VOID:
        return ""
    sides = (
        text.labelled(_side(table, team, text), str(points))
        for team, points in enumerate(award.points)
    )
    absent = [each for team in scoring.absent_teams(table) for each in table.players_in(team)]
    names = words.who_all(table, absent, text)
    return lines(
        text("table-points"),
        *sides,
        text("table-absent", names=names, count=len(absent)) if absent else None,
    )


def standings_buttons(table: Table, text: Text) -> list[Button]:
    if (key := PairingKey.of(table.occasion)) is None:
        return []
    return [Button(text("button-standings"), button_id("standings", key.tournament_id))]


def _side(table: Table, team: int, text: Text) -> str:
    people = (each for each in table.match.players if table.format.teams[each.seat] == team)
    return words.who_all(table, people, text)
