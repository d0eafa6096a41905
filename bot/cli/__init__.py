"""Define the `spelkast` command, whose subcommands each have a module here."""

from importlib import import_module

import click

COMMANDS = ("run", "demo", "start", "doctor", "invite", "backup", "engine", "arena", "bench")


class LazyGroup(click.Group):
    """Import a subcommand's module only when it is asked for, so `engine` needs no Discord."""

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
