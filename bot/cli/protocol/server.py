"""Answer every line of requests, whatever is on it."""

import json
import logging
from collections.abc import Callable
from typing import BinaryIO

from bot.cli.protocol import codebreaker, tokken
from bot.cli.protocol.lines import parse, read_lines
from bot.cli.protocol.request import Request
from bot.engine.errors import MalformedError, RefusalError, excerpt
from bot.engine.game import Json
from bot.i18n import Text

OPS: dict[str, Callable[[Request], Json]] = {
    "codebreaker.score": codebreaker.score,
    "codebreaker.guess": codebreaker.guess,
    "tokken.moves": tokken.moves,
    "tokken.play": tokken.play,
    "tokken.give": tokken.give,
    "tokken.judge": tokken.judge,
}
_ENGLISH = Text("en")

log = logging.getLogger(__name__)


def serve(requests: BinaryIO, answers: BinaryIO) -> None:
    for line in read_lines(requests):
        try:
            reply = answer(line)
        except Exception:
            log.exception("A request failed")
            reply = {"error": _ENGLISH("protocol-fault")}
        answers.write(json.dumps(reply).encode("ascii") + b"\n")
        answers.flush()


def answer(line: bytes) -> Json:
    try:
        request = Request(parse(line))
        op = request.get("op", str)
        if op not in OPS:
            raise MalformedError("unknown-op", op=excerpt(op), known=", ".join(OPS))
        return OPS[op](request)
    except RefusalError as error:
        return {"error": _ENGLISH(error.message_key, **error.details)}
