"""List the forms of Tokken: how many sit at the table, and who plays with whom."""

from typing import NamedTuple

from bot.engine.game import Json
from bot.engine.tokken.rules import Rules


class Form(NamedTuple):
    seats: int
    team_size: int
    cards: int
    """How many are played in a usual match by the sheet's rules, as `length.py` has measured."""

    @property
    def options(self) -> dict[str, Json]:
        size = self.team_size
        return {"seats": self.seats, "teams_of_three": size == 3, "alone": size == 1}


FORMS = {
    "alone-2": Form(2, 1, 70),
    "alone-3": Form(3, 1, 80),
    "pairs-4": Form(4, 2, 160),
    "alone-4": Form(4, 1, 120),
    "alone-5": Form(5, 1, 160),
    "pairs-6": Form(6, 2, 270),
    "threes": Form(6, 3, 310),
    "alone-6": Form(6, 1, 190),
}
"""By the name that posted menus send back."""


def form_name(rules: Rules) -> str:
    shape = rules.seats, rules.variant.team_size
    return next(name for name, form in FORMS.items() if (form.seats, form.team_size) == shape)
