"""Read a code as people type it: digits, emoji, colour names, initials and counts, in any mix."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.codebreaker.code import Code, check_guess
from bot.engine.codebreaker.counting import Reading, interpret
from bot.engine.codebreaker.rules import HOLES, Rules
from bot.engine.codebreaker.tokens import tokenise
from bot.engine.codebreaker.typography import wordings
from bot.engine.errors import MalformedError, RefusalError


class Meanings(NamedTuple):
    codes: tuple[Code, ...]
    """The legal codes that the text can mean, in rising order. There is at least one."""
    is_clear: bool
    """Whether there is just one, and it can be played without asking."""


def meanings_of(
    typed: str, rules: Rules, language: str, check: Callable[[Code, Rules], None] = check_guess
) -> Meanings:
    """Return the codes that a text can mean and `check` allows, or refuse with what is wrong.

    Names are understood in every language, initials only in the player's own.

    >>> meanings_of("2 red 2 blue", Rules(), "en")
    Meanings(codes=((1, 1, 2, 2), (2, 1, 2, 2)), is_clear=False)
    """
    readings: list[Reading] = []
    unread: list[RefusalError] = []
    for text, is_sure in wordings(typed):
        try:
            tokens = tokenise(text, rules, language)
        except MalformedError as refusal:
            unread.append(refusal)
        else:
            readings += (Reading(each.code, is_sure and each.is_sure) for each in interpret(tokens))

    legal: list[Reading] = []
    illegal: list[RefusalError] = []
    # The reading that comes nearest to a code is the one whose fault is told.
    for reading in sorted(readings, key=lambda each: abs(len(each.code) - HOLES)):
        try:
            check(reading.code, rules)
        except RefusalError as refusal:
            if reading.is_sure:
                illegal.append(refusal)
        else:
            legal.append(reading)
    if not legal:
        raise next(iter(illegal + unread), MalformedError("code-unclear"))
    codes = tuple(sorted({each.code for each in legal}))
    return Meanings(codes, is_clear=len(codes) == 1 and any(each.is_sure for each in legal))
