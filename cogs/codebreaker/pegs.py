"""Put codes and pins into words."""

from bot.engine.codebreaker.code import Code, Row, write_code
from bot.i18n import Text

EMOJI = "⬜🔴🔵🟡🟢🟣🟠🟤🌸"
"""By peg."""


def coloured(code: Code) -> str:
    """Write a code in colours and in digits.

    >>> coloured((1, 1, 2, 2))
    '🔴🔴🔵🔵 1122'
    """
    return f"{''.join(EMOJI[peg] for peg in code)} {write_code(code)}"


def numbered(peg: int) -> str:
    """Write one peg as its colour and its digit."""
    return f"{EMOJI[peg]}{peg}"


def pins_of(row: Row, text: Text) -> str:
    return text("pins", black=row.pins.black, white=row.pins.white)


def row_line(row: Row, text: Text) -> str:
    return text("row-line", guess=coloured(row.guess), pins=pins_of(row, text))
