"""Log the admin's commands in to Discord, and explain it when that fails."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import click
import discord

from bot.cli.certificates import explain_tls_failure
from bot.cli.near_misses import misplaced_token, misspelt_settings
from bot.settings import ENV_FILE, Settings, SettingsError
from bot.store.errors import StoreError
from cogs.ui.transport.internals import api_host, redirect_to, silence_voice_warnings

GET_A_TOKEN = (
    "copy a token from the Bot page at https://discord.com/developers/applications "
    "into {}, as DISCORD_TOKEN=..."
)
WRONG_TOKEN = f"Discord does not accept DISCORD_TOKEN: {GET_A_TOKEN.format(ENV_FILE)}"
AUTHENTICATION_FAILED, SHARDING_REQUIRED = 4004, 4011


def prepare_login(settings: Settings) -> str:
    """Point discord.py at the loopback Discord if one is set, and return the token."""
    if settings.token is None:
        refuse_misplaced_token()
        cure = GET_A_TOKEN.format(ENV_FILE.absolute())
        raise click.ClickException(f"DISCORD_TOKEN is not set: {cure}")
    if settings.loopback:
        redirect_to(settings.loopback)
    return settings.token.get_secret_value()


def refuse_misplaced_token(afterword: str = "") -> None:
    """Stop with the cure if a token, though none is set, lies where it is not read."""
    if found := misplaced_token():
        raise click.ClickException(f"DISCORD_TOKEN is not set, but {found}.{afterword}")


def warn_of_misspelt_settings() -> None:
    for warning in misspelt_settings():
        click.echo(f"Warning: {warning}", err=True)


@asynccontextmanager
async def logged_in(
    settings: Settings, trace: aiohttp.TraceConfig | None = None
) -> AsyncIterator[discord.Client]:
    """Yield a client that can make requests, and leaves the gateway and the database alone."""
    token = prepare_login(settings)
    silence_voice_warnings()
    trace = trace or aiohttp.TraceConfig()
    async with discord.Client(intents=discord.Intents.none(), http_trace=trace) as client:
        await client.login(token)
        yield client


@contextmanager
def explain_failures() -> Iterator[None]:
    """Turn the failures that an admin can mend into one sentence and a non-zero exit."""
    try:
        yield
    except (SettingsError, StoreError) as error:
        raise click.ClickException(str(error)) from None
    except discord.LoginFailure:
        raise click.ClickException(WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise click.ClickException(_closed(error.code)) from None
    except discord.HTTPException as error:
        raise click.ClickException(_refused(error)) from None
    except aiohttp.ClientSSLError as error:
        raise click.ClickException(explain_tls_failure(error)) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError):
        host = api_host()
        raise click.ClickException(
            f"Discord can't be reached at {host}: check this machine's network and try again."
        ) from None


def _closed(code: int) -> str:
    if code == AUTHENTICATION_FAILED:
        return WRONG_TOKEN
    if code == SHARDING_REQUIRED:
        return "Discord needs more shards for this bot: raise SPELKAST_SHARDS or leave it out."
    return f"Discord closed the connection with code {code}: start the bot again."


def _refused(error: discord.HTTPException) -> str:
    if error.status >= 500 or error.status == 429:
        return f"Discord is not available (HTTP {error.status}): try again in a few minutes."
    reason = " ".join(error.text.split())[:300]
    return f"Discord, or a proxy on the way, refused a request (HTTP {error.status}: {reason})."
