"""Look up everything that a player reads in the Fluent catalogues of `assets/locales`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache, reduce
from threading import RLock

from babel.dates import format_date
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from bot.resources import asset

LANGUAGES = ("en", "fr", "nl")
DEFAULT_LANGUAGE = "en"
_PLAIN_TYPES = frozenset((str, int))
_ENTRY = re.compile(r"^(?P<key>[\w-]+) *=.*\n?(?:(?![\w#-]).*\n?)*", re.MULTILINE)
"""A message runs up to the next line that begins with a key or a comment."""
_REFERENCE = re.compile(r"\{\s*([\w-]+)")


class Catalogue(FluentBundle):
    """One language's messages. Each is parsed when first used, as few are and all take long."""

    def __init__(self, language: str) -> None:
        super().__init__([language], use_isolating=False)
        paths = sorted(asset("locales", language).glob("*.ftl"))
        entries = (each for path in paths for each in _ENTRY.finditer(path.read_text("utf-8")))
        self._unread = {entry["key"]: entry[0] for entry in entries}
        self._reading = RLock()  # Pictures may be drawn in a thread.

    def has_message(self, message_id: str) -> bool:
        self._read(message_id)
        return super().has_message(message_id)

    def get_message(self, message_id: str) -> Message:
        self._read(message_id)
        return super().get_message(message_id)

    def _read(self, key: str) -> None:
        with self._reading:
            if source := self._unread.pop(key, None):
                self.add_resource(FluentParser(with_spans=False).parse(source))
                for quoted in _REFERENCE.findall(source):
                    self._read(quoted)


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def _formatted(language: str, key: str, /, **variables: object) -> str:
    bundle = catalogue(language)
    if not bundle.has_message(key):
        bundle = catalogue(DEFAULT_LANGUAGE)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"message {key} has no text")
    formatted, errors = bundle.format_pattern(pattern, variables)
    if errors:
        raise LookupError(f"message {key} in {language}: {errors[0]}")
    return str(formatted)


_recent = lru_cache(maxsize=8192)(_formatted)


def language_of(locale: str) -> str:
    """Return the language that serves a Discord locale.

    >>> language_of("fr"), language_of("de")
    ('fr', 'en')
    """
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@dataclass(frozen=True, slots=True)
class Text:
    """Format the messages of one language, by key.

    >>> Text("en")("colour-1")
    'red'
    """

    language: str = DEFAULT_LANGUAGE

    def __call__(self, key: str, /, **variables: object) -> str:
        # Two of Fluent's own numbers can be equal, and yet be written differently.
        is_plain = _PLAIN_TYPES.issuperset(map(type, variables.values()))
        return (_recent if is_plain else _formatted)(self.language, key, **variables)

    def listing(self, items: Iterable[str]) -> str:
        """Join items as `a, b and c`."""
        *others, last = list(items) or [""]
        return self("listing", others=", ".join(others), last=last) if others else last

    def labelled(self, label: str, value: str) -> str:
        """Write `label: value`, with the space that French puts before the colon."""
        return self("labelled", label=label, value=value)

    def clauses(self, items: Iterable[str]) -> str:
        """Join items as `a; b; c`, with the space that French puts before a semicolon."""
        return reduce(lambda a, b: self("clauses", first=a, second=b), list(items) or [""])

    def decimal(self, number: float, places: int = 2) -> str:
        """Write a number as `4.34`, or as `4,34` where people write that."""
        digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
        return self("value", value=fluent_number(float(number), **digits))

    def day(self, day: date) -> str:
        """Write a date in full.

        >>> Text("fr").day(date(2027, 1, 1)), Text("nl").day(date(2027, 1, 1))
        ('1er janvier 2027', '1 januari 2027')
        """
        month = format_date(day, "MMMM", locale=self.language)
        return self("date", day=day.day, month=month, year=str(day.year))
