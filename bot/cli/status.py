"""Define `spelkast status`, which tells whether all is well with the bot.

A container runs it twice a minute, so it imports neither Discord nor the games.
"""

import json

import click

from bot.cli.host.report import Report, State
from bot.cli.host.verdict import verdict
from bot.cli.near_misses import misspelt_settings
from bot.settings import SettingsError, load_settings


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, also on failure.")
def status(as_json: bool) -> None:
    """Exit with 0 if the bot is running, connected and able to save, and otherwise say why not."""
    try:
        report = verdict(load_settings().database)
    except SettingsError as error:
        report = Report(cause=str(error))
    report.warnings += misspelt_settings()
    click.echo(_as_json(report) if as_json else _as_text(report))
    if report.state is not State.OK:
        raise click.exceptions.Exit(1)


def _as_json(report: Report) -> str:
    said = report.model_dump(include={"state", "cause", "warnings"})
    return json.dumps({"ok": report.state is State.OK, **said, **report.figures.model_dump()})


def _as_text(report: Report) -> str:
    figures = {} if report.state is State.UNKNOWN else report.figures.labelled()
    return "\n".join(
        [
            report.summary,
            *(f"Warning: {each}" for each in report.warnings),
            *(f"{label.capitalize():16}{value}" for label, value in figures.items()),
        ]
    )
