"""Draw Codebreaker's pictures."""

from bot.render.codebreaker.board_picture import board
from bot.render.codebreaker.example_picture import example
from bot.render.codebreaker.race_picture import race, race_result
from bot.render.codebreaker.result_picture import result
from bot.render.codebreaker.review_picture import review

__all__ = ["board", "example", "race", "race_result", "result", "review"]
