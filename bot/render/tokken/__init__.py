"""Tokken's pictures."""

from bot.render.tokken.board_picture import board
from bot.render.tokken.hand_picture import hand
from bot.render.tokken.result_picture import result

__all__ = ["board", "hand", "result"]
