"""Define `spelkast start`, which chooses between the bot and the demo."""

from importlib import import_module

import click

from bot.cli.connection import explain_failures, refuse_misplaced_token, warn_of_misspelt_settings
from bot.settings import load_settings


@click.command()
@click.pass_context
def start(context: click.Context) -> None:
    """Run the bot if DISCORD_TOKEN is set, and otherwise the demo."""
    with explain_failures():
        name = "run" if load_settings().token else "demo"
    if name == "demo":
        refuse_misplaced_token(" For the demo, run `spelkast demo`.")
        warn_of_misspelt_settings()
    context.invoke(getattr(import_module(f"bot.cli.{name}"), name))
