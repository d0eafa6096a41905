"""Draw Codebreaker's pictures."""

from bot.render.drawing import Drawing

board = Drawing("bot.render.codebreaker.board_picture:board")
example = Drawing("bot.render.codebreaker.example_picture:example")
race = Drawing("bot.render.codebreaker.race_picture:race")
race_result = Drawing("bot.render.codebreaker.race_picture:race_result")
result = Drawing("bot.render.codebreaker.result_picture:result")
review = Drawing("bot.render.codebreaker.review_picture:review")
