"""Note what Discord answers to each request, in words that can go into a public bug report."""

import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.engine.errors import excerpt

ADDRESS = re.compile(r"https?://\S+")
"""An attachment's address is signed, and an interaction's holds its token."""


class Answers:
    """Listen below discord.py, so as to hear the answers that it or the bot tries again after."""

    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._note_answer)
        self.trace.on_request_exception.append(self._note_silence)
        self.body: Any = None
        """The JSON of the latest answer."""
        self._said: list[str] = []

    def take(self) -> str:
        """Return the answers since the last call."""
        said, self._said = self._said, []
        return ", ".join(said)

    async def _note_answer(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        self.body, said = None, f"{end.method} {end.response.status}"
        # What is no JSON comes from a proxy, whose page may show this machine's address.
        with suppress(aiohttp.ContentTypeError, ValueError):
            self.body = await end.response.json()
        if end.response.status >= HTTPStatus.BAD_REQUEST and isinstance(self.body, dict):
            error = discord.HTTPException(end.response, self.body)
            words = ADDRESS.sub("[address]", " ".join(error.text.split()))
            said += f" ({error.code}: {excerpt(words, 300)})"
        self._said.append(said)

    async def _note_silence(
        self, _: object, __: object, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        self._said.append(f"{end.method} unanswered")
