"""Define `spelkast bench`, which prints the benchmark's figures."""

import json
import math

import click
from click.core import ParameterSource

from bot.cli.loop import run_on_fastest_loop
from bot.devtools.bench import scenarios, suite, usage
from bot.devtools.bench.figures import Measurements, machine
from bot.devtools.bench.runs import Load
from cogs.ui.transport.internals import silence_voice_warnings

ONLY_WITH = {
    "tables": "load",
    "seconds": "load",
    "rate": "load",
    "limits": "rate",
    "network": "rate",
}


def _refuse_nan(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise click.BadParameter("nan is not a number.")
    return value


@click.command(context_settings={"show_default": True})
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--seed", type=int, default=0, help="For the positions and the taps.")
@click.option("--load", is_flag=True, help="Put the real process under load instead.")
@click.option("--tables", type=click.IntRange(10, 20_000), default=1000, help="How many are open.")
@click.option(
    "--seconds", type=click.IntRange(3, 1800), default=45, help="How long a run is measured."
)
@click.option(
    "--rate",
    type=click.FloatRange(1, 500),
    callback=_refuse_nan,
    help="Make one run, at this many moves by people a second.",
)
@click.option("--limits", is_flag=True, help="Enforce Discord's rate limits in that run.")
@click.option("--network", is_flag=True, help="Give that run 100 ms a request, and 100 Mbit/s.")
@click.pass_context
def bench(
    context: click.Context,
    as_json: bool,
    seed: int,
    load: bool,
    tables: int,
    seconds: int,
    rate: float | None,
    limits: bool,
    network: bool,
) -> None:
    """Measure the bot's speed, each figure beside its baseline and its goal.

    Without --load: pictures, rules, requests and storage. That takes about five minutes.

    With --load, people make 15 moves a second on an imitation of Discord on this machine: within
    Discord's rate limits, the same over a network, and at ten times the tables. A last run
    overloads the bot. That takes about seven minutes, and one run with --rate about two.

    It needs no token, and leaves your database alone.

    \b
    For example:
      spelkast bench --json
      spelkast bench --load --tables 200 --rate 10 --seconds 20 --limits
    """
    for option, needed in ONLY_WITH.items():
        is_given = context.get_parameter_source(option) is not ParameterSource.DEFAULT
        if is_given and not context.params[needed]:
            raise click.UsageError(f"--{option} works only with --{needed}.")
    if load and not usage.HAS_PSUTIL:
        raise click.ClickException(
            "--load needs psutil: in Spelkast's folder run `pip install '.[bench]'`, "
            "or add [bench] to the wheel or URL that you installed."
        )
    if not load:
        measured = suite.measure(suite.SuiteSize(), seed)
    elif rate is None:
        measured = scenarios.every_scenario(tables, seconds, seed)
    else:
        measured = scenarios.one_scenario(
            Load(tables, rate, seconds, limits, seed, network=network)
        )
    silence_voice_warnings()
    try:
        run_on_fastest_loop(_print_json(measured) if as_json else _print_lines(measured))
    except (RuntimeError, OSError) as error:
        raise click.ClickException(f"The benchmark can't go on: {error}") from None


async def _print_lines(measurements: Measurements) -> None:
    click.echo(f"{machine()}\n\n{'Figure':<42}{'Value':>9}  {'Goal':<18}Baseline, or a note")
    async for figures in measurements:
        click.echo("\n".join(map(str, figures)))


async def _print_json(measurements: Measurements) -> None:
    measured = [figure async for figures in measurements for figure in figures]
    values = {key: value for figure in measured for key, value in figure.as_json().items()}
    missed = [figure.key for figure in measured if not figure.is_met]
    click.echo(json.dumps({"machine": machine(), **values, "missed": missed}, indent=2))
