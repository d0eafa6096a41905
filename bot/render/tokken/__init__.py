"""Draw Tokken's pictures."""

from bot.render.drawing import Drawing

board = Drawing("bot.render.tokken.board_picture:board")
card_table = Drawing("bot.render.tokken.rule_pictures:card_table")
chance_chart = Drawing("bot.render.tokken.chance_picture:chance_chart")
four_from_start = Drawing("bot.render.tokken.rule_pictures:four_from_start")
hand = Drawing("bot.render.tokken.hand_picture:hand")
home_queue = Drawing("bot.render.tokken.rule_pictures:home_queue")
overview = Drawing("bot.render.tokken.overview_picture:overview")
result = Drawing("bot.render.tokken.result_picture:result")
two_moves = Drawing("bot.render.tokken.two_moves_picture:two_moves")
