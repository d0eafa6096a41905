"""Define `spelkast demo`, which runs the bot in a browser with no Discord."""

import asyncio
import errno
import sys
from contextlib import suppress
from importlib.util import find_spec

import click

from bot.cli.signals import on_stop_signal
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES
from bot.store.disk.sqlite_version import require_usable_sqlite
from bot.store.errors import StoreError
from cogs.ui.transport.internals import silence_voice_warnings

WHAT_TO_TRY = """\
It is the real bot in a simulated server. Nothing reaches Discord, and nothing is kept.

  /codebreaker solo   break a code by tapping pegs
  /codebreaker duel   tap Start to play the computer, or Join as someone else first
  /tokken play        tap Start, and computers take the empty seats
  /leaderboard        see who is ahead

Tap a button, or type a command and send it with the arrow beside it.
"Viewing as", at the top, switches between the members. Ctrl+C stops the demo.
For French or Dutch, run `spelkast demo --language fr` or `nl`.
To play on Discord, put a token in .env: the README has the steps."""


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="By default any free one.")
@click.option("--browser/--no-browser", default=None, help="By default one opens, from a terminal.")
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=DEFAULT_LANGUAGE,
    help="What the bot speaks. By default English.",
)
def demo(port: int | None, browser: bool | None, language: str) -> None:
    """Try the bot in your browser, with no token and no Discord."""
    if find_spec("simcord") is None:
        raise click.ClickException(
            "The demo is an extra: in Spelkast's folder run `pip install '.[demo]'`, "
            "or add [demo] to the wheel or URL that you installed."
        )
    silence_voice_warnings()
    try:
        require_usable_sqlite()
        asyncio.run(_serve(port, language, sys.stdout.isatty() if browser is None else browser))
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is in use: choose another, or leave out --port to get a free one."
            ) from None
        raise click.ClickException(f"The demo can't start: {error}.") from None


async def _serve(port: int | None, language: str, opens_browser: bool) -> None:
    from bot.devtools.demo.server import demo_server
    from bot.devtools.demo.timer import follow_real_time

    async with demo_server(port, language=language) as server:
        clock = asyncio.create_task(follow_real_time(server))
        on_stop_signal(clock.cancel)
        closed = asyncio.create_task(server.preview.wait_closed())
        closed.add_done_callback(lambda _: clock.cancel())
        click.echo(f"The Spelkast demo is at\n\n  {server.preview.url}\n\n{WHAT_TO_TRY}")
        if opens_browser:
            click.launch(server.preview.url)
        with suppress(asyncio.CancelledError):
            await clock
