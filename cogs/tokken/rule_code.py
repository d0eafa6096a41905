"""Write a table's rules as a code that is short enough for a button's id, and read it back."""

import re

from bot.engine.errors import IllegalError, MalformedError
from bot.engine.tokken.rules import SWITCHES, Rules

FLAGS = ("teams_of_three", "alone", *SWITCHES)
"""Each is one bit, from the lowest up. Posted buttons rely on this order, so add at the end."""
CODE = re.compile(r"(\w+)\.(\w+)\.(\w+)\.([0-9])\.([0-9a-f]+)")


def write_rule_code(rules: Rules) -> str:
    """Return the code of the rules. It has every rule, so it outlasts a change to a preset.

    >>> write_rule_code(Rules(seats=6, alone=True, queen_enters=True))
    'tokken.tokken.two_decks.6.6'
    """
    bits = sum(getattr(rules, name) << bit for bit, name in enumerate(FLAGS))
    return f"{rules.preset}.{rules.board}.{rules.deal}.{rules.seats}.{bits:x}"


def read_rule_code(code: str) -> Rules:
    """Return the rules that a button's code stands for, or refuse."""
    found = CODE.fullmatch(code)
    if found is None or (bits := int(found[5], 16)) >> len(FLAGS):
        raise IllegalError("unknown-button")
    flags = {name: bool(bits >> bit & 1) for bit, name in enumerate(FLAGS)}
    try:
        return Rules(preset=found[1], board=found[2], deal=found[3], seats=int(found[4]), **flags)
    except MalformedError:
        raise IllegalError("unknown-button") from None
