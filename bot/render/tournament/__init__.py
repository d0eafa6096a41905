"""Draw a tournament: its standings, a round's tables, and the podium."""

from bot.render.drawing import Drawing

podium = Drawing("bot.render.tournament.podium_picture:podium")
standings = Drawing("bot.render.tournament.lists:standings")
tables = Drawing("bot.render.tournament.lists:tables")
