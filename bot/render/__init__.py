"""Draw the pictures: each takes a view, and returns PNG bytes."""

from bot.render.drawing import Drawing

rating_chart = Drawing("bot.render.charts:rating_chart")
rows_chart = Drawing("bot.render.charts:rows_chart")
