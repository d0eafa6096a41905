"""Measure one run of whichever release is on `PYTHONPATH`, so that two can be compared.

The first release's benchmark has no network, and counts no bytes. This script lends it today's
network, and otherwise uses only what every release has. It is therefore run by its path:

    PYTHONPATH=/a/release python -P bot/devtools/bench/side_by_side.py --rate 15
"""

import asyncio
import runpy
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
from aiohttp import web
from aiohttp.web import AppRunner

import bot
from bot.devtools.bench.figures import percentile
from bot.devtools.bench.load import Load, run  # type: ignore[attr-defined]

NETWORK_FILE = Path(__file__).parents[1] / "loopback" / "network.py"


async def measure(load: Load, has_network: bool) -> dict[str, float]:
    """Run the load with today's network in front of the release's own loopback Discord."""
    network_class = runpy.run_path(str(NETWORK_FILE))["Network"]
    network = network_class() if has_network else network_class.instant()

    def behind_network(app: web.Application, **options: Any) -> AppRunner:
        app.middlewares.append(network.carry)
        return AppRunner(app, **options)

    with patch.object(web, "AppRunner", behind_network):
        outcome = await run(load)
    return {
        "moves_per_s": outcome.rate,
        "move_cpu_ms": 1000 * outcome.cores.bot / outcome.rate,
        "move_upload_bytes": network.uploaded_bytes / outcome.moves.by_people,
        "click_median_ms": 1000 * percentile(outcome.clicks, 0.5),
        "click_p99_ms": 1000 * percentile(outcome.clicks, 0.99),
        "panel_p99_ms": 1000 * percentile(outcome.panels, 0.99),
        "global_429s": outcome.requests.refused,
        "peak_mb": max(outcome.megabytes),
    }


@click.command(help=__doc__.partition("\n")[0], context_settings={"show_default": True})
@click.option("--tables", type=click.IntRange(10), default=1000)
@click.option("--rate", type=click.IntRange(1), default=15, help="Moves by people a second.")
@click.option("--seconds", type=click.IntRange(3), default=45)
@click.option("--limits", is_flag=True, help="Enforce Discord's rate limits.")
@click.option("--network", is_flag=True, help="Put a network between the bot and Discord.")
def main(tables: int, rate: int, seconds: int, limits: bool, network: bool) -> None:
    click.echo(f"The release in {Path(bot.__file__).parents[1]}")
    for key, value in asyncio.run(measure(Load(tables, rate, seconds, limits), network)).items():
        click.echo(f"{key:<20}{value:>12,.1f}")


if __name__ == "__main__":
    main()
