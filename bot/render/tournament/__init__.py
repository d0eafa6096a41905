"""Draw a tournament: its standings, a round's tables, and the podium."""

from bot.render.tournament.lists import standings, tables
from bot.render.tournament.podium_picture import podium
from bot.render.tournament.rows import Side, StandingsRow, TableRow

__all__ = ["Side", "StandingsRow", "TableRow", "podium", "standings", "tables"]
