"""Hold every use of a private or undocumented part of discord.py.

A release of discord.py may change any of these, so `tests/process/test_internals.py` checks each
against the real library.
"""

import asyncio
from io import BytesIO
from types import SimpleNamespace
from typing import Any, cast

import discord
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import INTERNAL_API_VERSION, Ratelimit, Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from yarl import URL

Payload = dict[str, Any]


def redirect_to(address: str) -> None:
    """Send every client's requests and gateway connections to a stand-in for Discord."""
    Route.BASE = f"{address}/api/v{INTERNAL_API_VERSION}"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(address).with_scheme("ws")


def api_host() -> str | None:
    """Return the name of the host that requests go to."""
    return URL(Route.BASE).host


def silence_voice_warnings() -> None:
    """Stop a new client from warning of missing voice libraries, which this bot doesn't use."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def release_global_rate_limit(client: discord.Client) -> None:
    """Let requests through again after one was cancelled.

    discord.py holds all requests while one sleeps through a global 429. If that one is cancelled,
    it would hold them for good.
    """
    client.http._global_over.set()


def allow_long_rate_limits(client: discord.Client) -> None:
    """Let requests through for as long as a rate limit with a long window has some left.

    discord.py refuses them all if the window ends later than `max_ratelimit_timeout`.
    """
    find, longest = client.http.get_ratelimit, client.http.max_ratelimit_timeout
    assert longest is not None

    def get_ratelimit(key: str) -> Ratelimit:
        limit, latest = find(key), asyncio.get_running_loop().time() + longest
        if limit.remaining > 0 and limit.expires is not None and limit.expires > latest:
            limit.expires = None  # The next answer sets it again.
        return limit

    client.http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


def bypass_token_lock() -> None:
    """Let this task's requests through an interaction's token go beside those under way.

    discord.py's adapter holds a lock for each token, also while a request stalls or sleeps. A
    simulator's adapter has to stay in place.
    """
    if type(async_context.get()) is AsyncWebhookAdapter:
        async_context.set(AsyncWebhookAdapter())  # type: ignore[no-untyped-call]


def count_as_suggested(interaction: discord.Interaction[Any]) -> None:
    """Keep discord.py from answering an autocomplete that has had all its tries."""
    interaction.response._response_type = discord.InteractionResponseType.autocomplete_result


async def local_commands(tree: app_commands.CommandTree[Any]) -> list[Payload]:
    """Return the translated commands that `tree.sync` would send."""
    translator = tree.translator
    assert translator is not None
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def registered_commands(client: discord.Client) -> list[Payload]:
    """Fetch the commands that Discord has, with the translations that `fetch_commands` omits."""
    commands: list[Payload] = await client.http.request(
        _commands_route("GET", client), params={"with_localizations": "true"}
    )
    return commands


async def overwrite_commands(client: discord.Client, commands: list[Payload]) -> None:
    """Replace all of Discord's commands. `tree.sync` can't include an entry point command."""
    await client.http.request(_commands_route("PUT", client), json=commands)


def _commands_route(method: str, client: discord.Client) -> Route:
    return Route(method, "/applications/{id}/commands", id=client.application_id)


def kept_attachment(attachment_id: int, filename: str) -> discord.Attachment:
    """Return what an edit lists to keep a file, as Components V2 gives no `Attachment`."""
    listed = {"id": str(attachment_id), "filename": filename}
    return cast(discord.Attachment, SimpleNamespace(to_dict=lambda: listed))


class Upload(discord.File):
    """Send bytes as a file, and let go of them at once afterwards."""

    def __init__(self, content: bytes, filename: str, description: str | None = None) -> None:
        super().__init__(BytesIO(content), filename, description=description)

    def close(self) -> None:
        """Leave the stream alone. discord.py ties it to itself here, until a garbage collection."""


class JsonView(discord.ui.LayoutView):
    """Have discord.py send components as they are, without an object for each."""

    def __init__(self, components: list[Payload], is_v2: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._is_v2 = components, is_v2
        self.stop()  # Or discord.py would keep it. Taps need no view, as they go by their ids.

    def to_components(self) -> list[Payload]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._is_v2
