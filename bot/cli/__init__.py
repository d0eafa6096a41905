"""The `spelkast` command."""

from importlib import import_module

import click

COMMANDS = ("run", "demo", "start", "doctor", "invite", "backup", "engine", "arena", "bench")


class LazyGroup(click.Group):
    """Imports `bot.cli.<name>` only when it is asked for, so `engine` starts without Discord."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"bot.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=LazyGroup)
@click.version_option(package_name="spelkast", prog_name="spelkast")
def main() -> None:
    """Codebreaker and Tokken, on Discord."""
