"""One request from the bot, read off the wire."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiohttp import BodyPartReader, web

from bot.devtools.loopback.errors import refusal, require
from bot.devtools.loopback.message import Attachment

FILE_LIMIT = 10 * 2**20


@dataclass(slots=True)
class Call:
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    uploads: dict[int, Attachment]

    def asks(self, flag: str) -> bool:
        return self.query.get(flag, "").lower() in ("1", "true")


class Route(NamedTuple):
    """An endpoint, known to faults and counters by its handler's name."""

    method: str
    path: str
    """As Discord's OpenAPI description writes it."""
    handler: Callable[[Call], object]

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def through_interaction(self) -> bool:
        """Such routes need no bot token, and are exempt from the global rate limit."""
        return self.path.startswith(("/interactions/", "/webhooks/"))


async def read_call(request: web.Request, new_id: Callable[[], int]) -> Call:
    uploads = {}
    if request.content_type == "multipart/form-data":
        text = b"{}"
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            data = bytearray()
            while not part.at_eof():
                data += await part.read_chunk(2**18)
            if part.name == "payload_json":
                text = bytes(data)
            else:
                index = re.fullmatch(r"files\[(\d+)\]", part.name or "")
                require(index and part.filename, f"the part {part.name} is not a file")
                assert index is not None
                uploads[int(index[1])] = _upload(new_id(), part.filename or "", data)
    else:
        text = await request.read()
    try:
        body = json.loads(text) if text else None
    except ValueError:
        raise refusal(50109) from None
    return Call(request.match_info, request.query, body, uploads)


def _upload(file_id: int, filename: str, data: bytearray) -> Attachment:
    if len(data) > FILE_LIMIT:
        raise refusal(40005)
    return Attachment(file_id, filename, len(data), hashlib.sha256(data).hexdigest())
