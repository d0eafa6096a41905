"""Read JSON objects from a stream of bytes, within stated limits."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import BinaryIO

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json

LONGEST_LINE = 65_536
"""In bytes, without the line's end."""
DEEPEST_NESTING = 16
LONGEST_NUMBER = 100

_STRING = re.compile(r'"(?:\\.|[^"\\])*"?')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line without its end. One that is too long is cut, and `parse` refuses it."""
    size = LONGEST_LINE + len(b"\r\n")
    while line := stream.readline(size):
        rest = line
        while len(rest) == size and not rest.endswith(b"\n"):
            rest = stream.readline(size)
        yield line.removesuffix(b"\n").removesuffix(b"\r")


def parse(line: bytes) -> dict[str, Json]:
    """Return the JSON object on a line, or raise `MalformedError` with what is wrong."""
    if len(line) > LONGEST_LINE:
        raise MalformedError("line-too-long", limit=LONGEST_LINE)
    try:
        text = line.decode("utf-8").removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError as error:
        raise MalformedError("line-not-utf8", byte=error.start + 1) from None
    if not text.strip():
        raise MalformedError("line-empty")
    depths = accumulate(_DEPTH_CHANGE.get(character, 0) for character in _STRING.sub("", text))
    if max(depths, default=0) > DEEPEST_NESTING:
        raise MalformedError("line-too-deep", limit=DEEPEST_NESTING)
    try:
        parsed = json.loads(text, object_pairs_hook=_object, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at")
        raise MalformedError("line-not-json", problem=problem, column=error.pos + 1) from None
    if not isinstance(parsed, dict):
        raise MalformedError("line-not-object")
    return parsed


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise MalformedError("field-repeated", name=excerpt(name))
    return dict(pairs)


def _whole_number(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise MalformedError("number-too-long", limit=LONGEST_NUMBER)
    return int(digits)
