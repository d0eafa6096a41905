"""Draw Tokken's pictures."""

from bot.render.tokken.board_picture import board
from bot.render.tokken.chance_chart import chance_chart
from bot.render.tokken.hand_picture import hand
from bot.render.tokken.overview_picture import overview
from bot.render.tokken.result_picture import result
from bot.render.tokken.rule_pictures import card_table, four_from_start, home_queue
from bot.render.tokken.two_moves_picture import two_moves

__all__ = [
    "board",
    "card_table",
    "chance_chart",
    "four_from_start",
    "hand",
    "home_queue",
    "overview",
    "result",
    "two_moves",
]
