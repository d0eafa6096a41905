"""List the pages of the guide to Codebreaker."""

from bot.engine.codebreaker.code import read_code
from bot.engine.codebreaker.game import CODEBREAKER
from bot.render.codebreaker import example
from cogs.ui.pages.guide import Topic

TOPICS = (
    Topic("pins", example, (read_code("1234"), read_code("1356"))),
    Topic("repeats", example, (read_code("1123"), read_code("1211"))),
    Topic("points"),
    Topic("modes"),
    Topic("time", variables={"minutes": CODEBREAKER.turn_seconds // 60}),
    Topic("race", variables={"minutes": CODEBREAKER.turn_seconds // 60}),
)
