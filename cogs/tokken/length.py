"""Estimate how long a match of Tokken takes, with a person in every seat.

The counts are means of 24 matches between `normal` computers, for each preset and form, full and
short. Turns a day come from the benchmark's slow play, with five looks a day, auto-play and no
plans. Turns a minute are a guess. Of the house rules, only the exchange and the short game count.
"""

from bot.engine.tokken.rules import Rules
from cogs.tokken.forms import FORMS, form_name
from cogs.ui.pages.presenter import Length

CARDS_BY_PRESET = {"tokken": 1.0, "keezen": 1.1, "tock": 1.4, "dog": 0.9}
WITH_EXCHANGE = 1.3
IF_SHORT = 0.5
TURNS_A_MINUTE, TURNS_A_DAY = 3, 7


def turns(rules: Rules) -> float:
    """Return how many cards are played or passed in a usual match."""
    cards = FORMS[form_name(rules)].cards * CARDS_BY_PRESET[rules.preset]
    exchange = WITH_EXCHANGE if rules.variant.has_exchange else 1
    return cards * exchange * (IF_SHORT if rules.short else 1)


def length(rules: Rules) -> Length:
    return Length(minutes=turns(rules) / TURNS_A_MINUTE, days=turns(rules) / TURNS_A_DAY)
