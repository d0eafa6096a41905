"""Compare the chances that the expert states in self-play with how often it then wins."""

from typing import NamedTuple

import numpy as np

from bot.devtools.training.games import Games
from bot.devtools.training.selfplay import play
from bot.engine.tokken.computer.hands import Array
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.rules import Rules

BANDS = 5
SIDE_BY_SIDE = 500


class Band(NamedTuple):
    """How the decisions turned out whose stated chance lay in one fifth of the scale."""

    lowest: float
    decisions: int
    said: float
    won: float


def calibration(network: Network, rules: Rules, count: int, seed: int) -> list[Band]:
    """Play games, and compare each decision's stated chance with its game's result."""
    rng, said, won = np.random.default_rng(seed), [], []
    for first in range(0, count, SIDE_BY_SIDE):
        games = Games(rules.variant, min(SIDE_BY_SIDE, count - first), rng)
        steps = [(step.games, step.chosen.seat, step.chances) for step in play(network, games)]
        played, seats, chances = map(np.concatenate, zip(*steps, strict=True))
        said.append(chances[:, 0])
        won.append(games.winner[played] == seats % rules.variant.team_count)
    return bands(np.concatenate(said), np.concatenate(won))


def bands(said: Array, won: Array) -> list[Band]:
    """Sort stated chances and their results into the bands that have any."""
    band_of = np.minimum(said * BANDS, BANDS - 1).astype(int)
    rows = {band: band_of == band for band in np.unique(band_of).tolist()}
    return [
        Band(band / BANDS, int(each.sum()), float(said[each].mean()), float(won[each].mean()))
        for band, each in rows.items()
    ]
