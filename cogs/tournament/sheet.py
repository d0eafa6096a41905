"""Write a tournament's final standings as a spreadsheet."""

from collections.abc import Sequence

from bot.community.tournaments.ranking import ranking
from bot.i18n import Text
from bot.store.tournaments.tournament import Attendance, Member, Tournament
from cogs.tournament.naming import Names
from cogs.ui.pages.page import Download, dotted
from cogs.ui.pages.spreadsheet import spreadsheet

COLUMNS = ("place", "name", "points", "rivals-points", "remark")


def standings_sheet(tournament: Tournament, text: Text) -> Download:
    names = Names(tournament, text, in_full=True)
    rows = (
        (place, names.unmarked(at), points, rivals, _remark(tournament.entrants[at], names, text))
        for place, at, points, rivals, _ in ranking(tournament)
    )
    title = dotted(text("standings-final"), names.plain_title, str(tournament.id))
    return spreadsheet(title, [[text(f"sheet-{each}") for each in COLUMNS], *rows], text)


def _remark(members: Sequence[Member], names: Names, text: Text) -> str | None:
    gone = [each for each in members if each.attendance is Attendance.WITHDREW]
    if len(gone) == len(members):
        return text("standings-withdrew")
    if gone:
        return text("standings-partner-withdrew", name=names.unmarked_person(gone[0].user_id))
    return None
