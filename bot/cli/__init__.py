"""Define the `spelkast` command, whose subcommands each have a module here."""

import tomllib
from importlib import import_module
from pathlib import Path

import click

from bot.cli.signals import exit_on_stop_signal
from bot.numpy_threads import use_one_thread

COMMANDS = (
    *("run", "demo", "start", "status", "doctor", "invite", "backup", "restore", "forget"),
    *("engine", "arena", "bench"),
)
RUN_THE_BOT = ("run", "start")


class LazyGroup(click.Group):
    """Import a subcommand's module only when it is asked for, so `engine` needs no Discord."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        use_one_thread()
        command: click.Command = getattr(import_module(f"bot.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Find the subcommand, and let the bot be stopped while its modules still load."""
        if args[0] in RUN_THE_BOT:
            ctx.with_resource(exit_on_stop_signal())
        return super().resolve_command(ctx, args)


def _version_of_clone() -> str | None:
    """Return the version of a clone, which may not be installed, or else None."""
    file = Path(__file__).parents[2] / "pyproject.toml"
    text = file.read_text(encoding="utf-8") if file.is_file() else ""
    project = tomllib.loads(text).get("project", {})
    return project["version"] if project.get("name") == "spelkast" else None


def version() -> str:
    # Imported late, as every command would pay for it.
    from importlib import metadata

    return _version_of_clone() or metadata.version("spelkast")


@click.group(cls=LazyGroup)
@click.version_option(_version_of_clone(), package_name="spelkast", prog_name="spelkast")
def main() -> None:
    """Codebreaker and Tokken, on Discord."""
