"""Parse one HTTP request from the bot."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiohttp import web

from bot.devtools.loopback.errors import refusal, require
from bot.devtools.loopback.message import Attachment

FILE_LIMIT = 10 * 2**20
FORM = re.compile(r'multipart/form-data; *boundary="?([^"]+)"?')
FILE_PART = re.compile(r'name="files\[(\d+)\]"; *filename="([^"]+)"')


@dataclass(slots=True)
class Call:
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    uploads: dict[int, Attachment]

    def asks(self, flag: str) -> bool:
        return self.query.get(flag, "").lower() in ("1", "true")


class Route(NamedTuple):
    """Faults and counters know a route by its handler's name."""

    method: str
    path: str
    """The path as Discord's OpenAPI description writes it."""
    handler: Callable[[Call], object]

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def through_interaction(self) -> bool:
        """Tell whether an interaction's token authorises it, free of the global rate limit."""
        return self.path.startswith(("/interactions/", "/webhooks/"))


async def read_call(request: web.Request, new_id: Callable[[], int]) -> Call:
    text = await request.content.read()
    uploads = {}
    if form := FORM.fullmatch(request.headers.get("Content-Type", "")):
        parts, text = _parts(text, form[1].encode()), b"{}"
        for headers, data in parts:
            if file := FILE_PART.search(headers):
                uploads[int(file[1])] = _upload(new_id(), file[2], data)
            else:
                require('name="payload_json"' in headers, "a part is neither a file nor the JSON")
                text = data
    try:
        body = json.loads(text) if text else None
    except ValueError:
        raise refusal(50109) from None
    return Call(request.match_info, request.query, body, uploads)


def _parts(form: bytes, boundary: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield the headers and data of each part of a form.

    aiohttp's own reader costs more than all the rest of a click.
    """
    for part in (b"\r\n" + form).split(b"\r\n--" + boundary)[1:-1]:
        headers, _, data = part.partition(b"\r\n\r\n")
        yield headers.decode(errors="replace"), data


def _upload(file_id: int, filename: str, data: bytes) -> Attachment:
    if len(data) > FILE_LIMIT:
        raise refusal(40005)
    return Attachment(file_id, filename, len(data), hashlib.sha256(data).hexdigest())
