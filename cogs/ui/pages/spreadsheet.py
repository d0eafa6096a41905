"""Write a CSV file that Excel and LibreOffice open as it is meant, whatever the names in it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from babel.dates import get_month_names

from bot.i18n import LANGUAGES, Text
from cogs.ui.pages.page import Download, Page, small

Cell: TypeAlias = str | int | float | None

_ISOLATES = re.compile("[\u2068\u2069]")
# Also after a separator, where a spreadsheet that expects the other one would start a cell.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@－＝＋＠])""")
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_CONSTANTS = re.compile(r"true|false|waar|onwaar|vrai|faux|#.*")
_IN_NUMBERS = {
    name.casefold()[:end]
    for language in LANGUAGES
    for width in ("wide", "abbreviated")
    for name in get_month_names(width, locale=language).values()
    for end in range(1, len(name) + 1)
} | {"eur", "usd", "gbp", "chf"}
"""The longer words that can be part of a date or an amount."""


def spreadsheet(title: str, rows: Iterable[Sequence[Cell]], text: Text) -> Download:
    """Return a file that is named after its title, in the way of the reader's language."""
    file = io.StringIO()
    separator = ";" if "," in text.decimal(0.5) else ","
    # LibreOffice may split at both separators, so a decimal comma needs its quotes too.
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_written(cell, text) for cell in row] for row in rows)
    # Excel takes a file for UTF-8 only by its byte order mark.
    return Download(f"{_slug(title)}.csv", file.getvalue().encode("utf-8-sig"))


def sheets_page(sheets: Sequence[Download], text: Text) -> Page:
    return Page([*sheets, small(text("sheet-about"))])


def as_text(said: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a number or a date.

    >>> [as_text(each) for each in ("=1+1", "007", "jan85", "Zoë 2")]
    ["'=1+1", "'007", "'jan85", 'Zoë 2']
    """
    said = _ISOLATES.sub("", said)
    folded = unicodedata.normalize("NFKC", said).casefold()
    is_number = re.search(r"\d", folded) and _IN_NUMBERS.issuperset(_LETTERS.findall(folded))
    return _FORMULA.sub(r"\1'", f"'{said}" if is_number or _CONSTANTS.fullmatch(folded) else said)


def _written(cell: Cell, text: Text) -> Cell:
    if isinstance(cell, float):
        return text.decimal(cell)
    return as_text(cell) if isinstance(cell, str) else cell


def _slug(title: str) -> str:
    """Keep to the letters that Discord allows in the address of an attachment.

    >>> _slug("Tokken · Été 2027 🏆")
    'tokken-ete-2027'
    """
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower()))
