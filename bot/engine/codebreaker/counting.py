"""Work out what the numbers in a typed code can be: pegs, counts, or the numbering of a list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeAlias

from bot.engine.codebreaker.code import Code
from bot.engine.codebreaker.rules import HOLES
from bot.engine.codebreaker.tokens import Token, TokenKind

Tokens: TypeAlias = Sequence[Token]
Counted: TypeAlias = Mapping[int, int]
"""The index of each token that is counted, with the index of its count."""

_PEGS = (TokenKind.COLOUR, TokenKind.NUMBER, TokenKind.DIGIT)


class Reading(NamedTuple):
    code: Code
    """It may have any length, and pegs that are not in play."""
    is_sure: bool = True
    """Whether it may be played without asking, if nothing else fits."""


def interpret(tokens: Tokens) -> Iterator[Reading]:
    """Yield every row of pegs that these tokens can stand for."""
    yield from _said_twice(tokens)
    if listed := _numbered_list(tokens):
        yield Reading(listed)
        return
    for count_comes_first in (True, False):
        merged = _with_times_merged(tokens, count_comes_first)
        stated = {
            at: _neighbours(merged, at, token.sides, (TokenKind.COLOUR, TokenKind.NUMBER))
            for at, token in enumerate(merged)
            if token.kind in (TokenKind.COUNT, TokenKind.REST)
        }
        for counted in _pairings(stated):
            yield from _with_bare_numbers(merged, counted)


def _said_twice(tokens: Tokens) -> Iterator[Reading]:
    """Read a code that is given in colours and in digits, as the bot itself writes it."""
    colours = tuple(each.value for each in tokens if each.kind is TokenKind.COLOUR)
    digits = tuple(
        each.value for each in tokens if each.kind in (TokenKind.NUMBER, TokenKind.DIGIT)
    )
    if colours == digits and len(colours) == HOLES and len(tokens) == 2 * HOLES:
        yield Reading(colours)


def _numbered_list(tokens: Tokens) -> Code | None:
    """Return the pegs of a list such as `1. red 2. blue`, if that is what this is."""
    labels, items = tokens[::2], tokens[1::2]
    is_numbered = all(
        (label.kind, label.value) == (TokenKind.NUMBER, place)
        for place, label in enumerate(labels, 1)
    )
    if not is_numbered or len(labels) != len(items) or len(items) < 2:
        return None
    are_colours = all(item.kind is TokenKind.COLOUR for item in items)
    are_marked = all(
        item.kind in _PEGS and set(item.gap) & set(".):=") and item.gap != labels[1].gap
        for item in items
    )
    # Any two will do, but `1.3 2.4` is four digits.
    clues = are_colours + are_marked + (len(items) >= HOLES)
    return tuple(item.value for item in items) if clues >= 2 else None


def _with_times_merged(tokens: Tokens, count_comes_first: bool) -> list[Token]:
    """Make one count of each `2x` and `x2`. In `2x3`, `count_comes_first` says which it is."""
    merged, at = list(tokens), 0
    while at < len(merged):
        if merged[at].kind is TokenKind.TIMES:
            numbers = _neighbours(merged, at, (-1, 1), (TokenKind.NUMBER,))
            if at - 1 in numbers and (count_comes_first or at + 1 not in numbers):
                is_joined = at + 1 < len(merged) and " " not in merged[at + 1].gap
                sides = (1,) if is_joined else (1, -1)
                merged[at - 1 : at + 1] = [
                    replace(merged[at - 1], kind=TokenKind.COUNT, sides=sides)
                ]
                continue
            if numbers:
                sides = (1, -1) if tokens[0].kind is TokenKind.TIMES else (-1,)
                count = Token(TokenKind.COUNT, merged[at + 1].value, merged[at].gap, sides=sides)
                merged[at : at + 2] = [count]
        at += 1
    return merged


def _with_bare_numbers(tokens: Tokens, stated: Counted) -> Iterator[Reading]:
    """Read the numbers that stand by a colour with no "times": as counts, and then as pegs."""
    options = {
        at: free
        for at in range(len(tokens))
        if at not in stated
        if (free := [each for each in _countable(tokens, at) if each not in stated])
    }
    pairings = list(_pairings(options)) if options else []
    readings = [each for pairs in pairings for each in _expand(tokens, {**stated, **pairs})]
    yield from readings
    forward = {at + 1: at for at, targets in options.items() if at + 1 in targets}
    if forward and all(len(each.code) != HOLES for each in readings):
        # Some count and some don't, as in `2 red blue 4`.
        yield from _doubted(_expand(tokens, {**stated, **forward}))
    if not any(tokens[at].is_plural and tokens[by].value > 1 for at, by in forward.items()):
        as_pegs = _expand(tokens, stated)
        looks_counted = any(_is_a_tally(tokens, pairs) for pairs in pairings)
        yield from _doubted(as_pegs) if looks_counted else as_pegs


def _countable(tokens: Tokens, at: int) -> list[int]:
    """Return the indexes of the tokens that the one at this index may count, if it is a number."""
    number = tokens[at]
    if number.kind is not TokenKind.NUMBER:
        return []
    before = _neighbours(tokens, at, (-1,), (TokenKind.COLOUR,))
    after = _neighbours(tokens, at, (1,), (TokenKind.COLOUR,))
    if after and tokens[at + 1].is_plural and not (before and tokens[at - 1].is_plural):
        return after
    if number.is_spelled_out:
        numbers = _neighbours(tokens, at, (1,), (TokenKind.NUMBER,))
        after += (each for each in numbers if not tokens[each].is_spelled_out)
    return after + before if 1 <= number.value <= HOLES else []


def _is_a_tally(tokens: Tokens, counted: Counted) -> bool:
    """Return whether every colour has a count, as in `2 red 1 blue` or `red 2, blue 1`."""
    return 2 * len(counted) == len(tokens) and (
        tokens[0].kind is TokenKind.NUMBER
        or any(each.is_spelled_out or each.starts_a_group for each in tokens[1:])
    )


def _neighbours(
    tokens: Tokens, at: int, sides: Sequence[int], kinds: Sequence[TokenKind]
) -> list[int]:
    """Return the indexes of the tokens of these kinds that are next to one, and in its group."""
    return [
        other
        for other in (at + side for side in sides)
        if 0 <= other < len(tokens)
        if tokens[other].kind in kinds and not tokens[max(at, other)].starts_a_group
    ]


def _pairings(options: Mapping[int, list[int]]) -> Iterator[Counted]:
    """Yield each way to give every count a token of its own, out of those it may count."""
    # More counts than holes can make no code, and their pairings grow exponentially.
    if len(options) <= HOLES:
        for targets in product(*options.values()):
            if len({*targets, *options}) == 2 * len(options):
                yield dict(zip(targets, options, strict=True))


def _expand(tokens: Tokens, counted: Counted) -> Iterator[Reading]:
    """Yield the reading with these counts written out, unless a word contradicts it."""
    sizes = {
        at: tokens[counted[at]].value if at in counted else 1
        for at, token in enumerate(tokens)
        if token.kind in _PEGS and at not in counted.values()
    }
    for at, by in counted.items():
        if tokens[by].kind is TokenKind.REST:
            sizes[at] = max(0, HOLES - sum(sizes.values()))
    if all(sizes.values()) and all(_fits(token, at, sizes) for at, token in enumerate(tokens)):
        code = tuple(tokens[at].value for at, size in sizes.items() for _ in range(size))
        # `red blue 3` and `1 x 3 4` may lack a peg, but `red 3 blue 1` and `3x1 1x2` don't.
        is_unusual = any(
            tokens[at].kind is TokenKind.NUMBER or (tokens[by].kind is TokenKind.NUMBER and by > at)
            for at, by in counted.items()
        )
        yield Reading(code, is_sure=not is_unusual or len(counted) == len(sizes))


def _fits(token: Token, at: int, sizes: Mapping[int, int]) -> bool:
    """Return whether a word such as "third" is true of its place among the pegs."""
    before = sum(size for other, size in sizes.items() if other < at)
    match token.kind:
        case TokenKind.ORDINAL:
            return token.value == before + 1 or (token.value == before and not token.starts_a_group)
        case TokenKind.LAST:
            return sum(other > at for other in sizes) <= 1
    return token.kind is not TokenKind.TIMES


def _doubted(readings: Iterator[Reading]) -> Iterator[Reading]:
    return (Reading(each.code, is_sure=False) for each in readings)
