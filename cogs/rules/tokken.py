"""The guide to Tokken."""

from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from cogs.rules.guide import Lesson

UNDER_WAY = "n,0,60,h4/n,n,n,9/n,n,5,h4/n,n,n,7"


def _board(text: Text) -> bytes:
    rules = Rules()
    view = View(rules, read_position(UNDER_WAY), hand_sizes=(4,) * rules.seats)
    return pictures.board(view, tuple(text(f"seat-{seat}") for seat in range(rules.seats)), text)


LESSONS = (
    Lesson("goal", _board),
    Lesson("hand"),
    Lesson("cards", pictures.card_table),
    Lesson("captures"),
    Lesson("four", pictures.four_from_start),
    Lesson("home", pictures.home_queue),
    Lesson("helping"),
    Lesson("house"),
    Lesson("time", variables={"minutes": TOKKEN.turn_seconds // 60}),
)
