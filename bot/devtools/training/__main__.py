"""Rebuild `assets/weights/tokken.npz`."""

from pathlib import Path

import click

from bot.devtools.training.schedule import ROUNDS, SEED, train
from bot.engine.tokken.computer.expert import WEIGHTS


@click.command(context_settings={"show_default": True})
@click.option("--rounds", type=click.IntRange(min=1), default=ROUNDS)
@click.option("--seed", type=click.IntRange(min=0), default=SEED)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=WEIGHTS,
    show_default="assets/weights/tokken.npz",
)
def main(rounds: int, seed: int, output: Path) -> None:
    """Train the Tokken expert from nothing, by self-play."""
    if not output.parent.is_dir():
        raise click.BadParameter(f"there is no folder {output.parent}", param_hint="--output")
    with click.progressbar(train(rounds, seed), length=rounds, label="Rounds") as progress:
        *_, network = progress
    network.save(output)
    click.echo(f"Wrote {output}.")


if __name__ == "__main__":
    main()
