"""Define `spelkast invite`, which prints the link that adds the bot to a server."""

import asyncio

import click

from bot.cli.connection import explain_failures, logged_in, warn_of_misspelt_settings
from bot.settings import load_settings
from cogs.ui.transport.permissions import invite_link


@click.command()
@click.option(
    "--application-id",
    type=click.IntRange(min=1),
    metavar="ID",
    help="From the Developer Portal. With it, no token or network is needed.",
)
def invite(application_id: int | None) -> None:
    """Print the link that adds the bot to a server."""
    warn_of_misspelt_settings()
    with explain_failures():
        click.echo(invite_link(application_id or asyncio.run(_ask_discord())))


async def _ask_discord() -> int:
    async with logged_in(load_settings()) as client:
        assert client.application_id is not None
        return client.application_id
