"""Draw Tokken's pictures."""

from bot.render.tokken.board_picture import board
from bot.render.tokken.hand_picture import hand
from bot.render.tokken.result_picture import result
from bot.render.tokken.rule_pictures import card_table, four_from_start, game_under_way, home_queue

__all__ = [
    "board",
    "card_table",
    "four_from_start",
    "game_under_way",
    "hand",
    "home_queue",
    "result",
]
