"""Rebuild `assets/weights/tokken.npz`, or check its chances and its advice."""

from pathlib import Path

import click

from bot.engine.tokken.computer.valuation import WEIGHTS, trained_network
from bot.engine.tokken.presets import PRESETS, SHEET
from bot.engine.tokken.rules import read_rules

try:
    from bot.devtools.training.calibration import BANDS, calibration
    from bot.devtools.training.confirmation import confirm
    from bot.devtools.training.schedule import PHASES, SEED, train
except ModuleNotFoundError as error:
    raise SystemExit(f"Error: {error}. Training needs: pip install '.[training]'") from None


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.option("--seed", type=click.IntRange(min=0), default=SEED)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=WEIGHTS,
    show_default="assets/weights/tokken.npz",
)
@click.pass_context
def main(context: click.Context, seed: int, output: Path) -> None:
    """Train the Tokken expert from nothing, by self-play."""
    if context.invoked_subcommand:
        return
    if not output.parent.is_dir():
        raise click.BadParameter(f"there is no folder {output.parent}", param_hint="--output")
    # The weights that are in use stay whole if the training is stopped.
    unfinished = output.with_suffix(".part")
    rounds = sum(phase.rounds for phase in PHASES)
    with click.progressbar(train(seed), length=rounds, label="Rounds") as progress:
        for network in progress:
            network.save(unfinished)
    unfinished.replace(output)
    click.echo(f"Wrote {output}.")


@main.command()
@click.option("--games", type=click.IntRange(min=1), default=2000)
@click.option("--preset", type=click.Choice(list(PRESETS)), default=SHEET)
@click.option("--seed", type=click.IntRange(min=0), default=0)
def check(games: int, preset: str, seed: int) -> None:
    """Compare the expert's stated chances with its results, in games against itself."""
    for band in calibration(trained_network(), read_rules({"preset": preset}), games, seed):
        click.echo(
            f"{band.lowest:4.0%} to {band.lowest + 1 / BANDS:4.0%}: "
            f"said {band.said:5.1%}, won {band.won:5.1%}, of {band.decisions:,} decisions"
        )


@main.command()
@click.option("--matches", type=click.IntRange(min=3), default=40)
@click.option("--pairs", type=click.IntRange(min=1), default=16)
@click.option("--preset", type=click.Choice(list(PRESETS)), default=SHEET)
@click.option("--seed", type=click.IntRange(min=0), default=0)
def advice(matches: int, pairs: int, preset: str, seed: int) -> None:
    """Count the mistakes that Review explains, and play out the match after both choices."""
    found = confirm(read_rules({"preset": preset}), matches, pairs, seed)
    explained = f"{sum(found.explained):,} of the {len(found.explained):,}"
    click.echo(
        f"{explained} costliest mistakes have a reason.\n"
        f"For the {len(found.gained):,} shown, Review claimed {found.claimed.mean():.1%}, "
        f"and the better choice gained {found.gained.mean():.1%} ± {found.margin:.1%}."
    )


if __name__ == "__main__":
    main()
