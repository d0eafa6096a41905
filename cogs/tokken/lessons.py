"""List the pages of the guide to Tokken."""

from bot.engine.tokken.game import TOKKEN
from bot.render import tokken as pictures
from cogs.ui.pages.guide import Lesson

LESSONS = (
    Lesson("goal", pictures.overview),
    Lesson("hand"),
    Lesson("cards", pictures.card_table),
    Lesson("captures"),
    Lesson("four", pictures.four_from_start),
    Lesson("home", pictures.home_queue),
    Lesson("helping"),
    Lesson("house"),
    Lesson("time", variables={"minutes": TOKKEN.turn_seconds // 60}),
)
