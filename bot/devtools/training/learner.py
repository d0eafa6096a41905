"""Fit the network to its games' targets, with Adam."""

import numpy as np

from bot.devtools.training.selfplay import Experience
from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.features import FEATURES, PROGRESS, features
from bot.engine.tokken.computer.hands import NO_RANK, Array
from bot.engine.tokken.computer.network import Network, side_shares, softmax, weighted

FIRST_UNITS = 128
COLOUR_UNITS = 48
TEAM_UNITS = 32
BATCH = 512
PUBLIC = 32
"""A batch's rows that are seen as a spectator would, for the chart of a review."""
WITHOUT_GOT = 48
"""Its rows that forget the card that was got, which the engine protocol doesn't tell."""
MOMENTUM, SMOOTHING = 0.9, 0.999


def untrained(rng: np.random.Generator) -> Network:
    """Return a random network that values progress, so that its first games end."""
    direct = np.zeros(FEATURES)
    direct[PROGRESS] = 1
    network = Network(
        first_weights=rng.normal(0, 0.07, (FIRST_UNITS, FEATURES)),
        first_bias=np.zeros(FIRST_UNITS),
        colour_weights=rng.normal(0, 0.1, (COLOUR_UNITS, FIRST_UNITS)),
        colour_bias=np.zeros(COLOUR_UNITS),
        team_weights=rng.normal(0, 0.1, (TEAM_UNITS, 2 * COLOUR_UNITS)),
        team_bias=np.zeros(TEAM_UNITS),
        strength_weights=rng.normal(0, 0.03, TEAM_UNITS),
        direct_weights=direct,
    )
    return Network(*(weights.astype(np.float32) for weights in network))


class Learner:
    """Train the weights a batch at a time, and keep their running mean."""

    def __init__(
        self, network: Network, decay: float, averaging: float, rng: np.random.Generator
    ) -> None:
        """`decay` pulls weights toward 0, and `averaging` is a step's share in their mean."""
        self._decay, self._averaging, self._rng = decay, averaging, rng
        self._network = Network(*map(np.copy, network))
        self._average = Network(*map(np.copy, network))
        self._means = list(map(np.zeros_like, network))
        self._squares = list(map(np.zeros_like, network))
        self._steps = 0

    def averaged(self) -> Network:
        """Return the mean of the latest weights, which plays better as their noise cancels."""
        return Network(*map(np.copy, self._average))

    def learn(self, experience: Experience, rate: float) -> None:
        """Learn from one batch of an experience's decisions, drawn at random."""
        rows = self._rng.integers(len(experience.targets), size=BATCH)
        batch = experience.afterstates.take(rows)
        batch.got[-WITHOUT_GOT:] = NO_RANK
        batch = Afterstates.joined(
            [batch.take(slice(PUBLIC)).public(), batch.take(slice(PUBLIC, None))]
        )
        table = features(experience.rules.variant, batch)
        self._step(gradient(self._network, table, experience.targets[rows].T), rate)

    def _step(self, slopes: Network, rate: float) -> None:
        self._steps += 1
        rate *= (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for weights, average, slope, mean, square in zip(
            self._network, self._average, slopes, self._means, self._squares, strict=True
        ):
            # The small constants keep unused weights out of the range where floats are slow.
            mean += (1 - MOMENTUM) * (slope + 1e-16 - mean)
            square += (1 - SMOOTHING) * (slope**2 + 1e-16 - square)
            weights -= rate * (mean / np.sqrt(square) + self._decay * weights)
            average += max(self._averaging, 10 / (10 + self._steps)) * (weights - average)


def gradient(network: Network, table: Array, targets: Array) -> Network:
    """Return the gradient of the mean cross-entropy between the targets and the chances."""
    team_count, count = targets.shape
    own, rivals = side_shares(table.shape[1], team_count)
    layers = network.layers(table, team_count)
    strengths = (softmax(layers.strengths) - targets) / count
    teams = network.strength_weights[:, None, None] * strengths * (layers.teams > 0)
    of_own, of_rivals = np.split(weighted(network.team_weights.T, teams), 2)
    colours = (own.T @ of_own + rivals.T @ of_rivals) * (layers.colours > 0)
    first = weighted(network.colour_weights.T, colours)
    first *= layers.first > 0
    return Network(
        first_weights=_rows(first) @ _rows(table).T,
        first_bias=_rows(first).sum(axis=1),
        colour_weights=_rows(colours) @ _rows(layers.first).T,
        colour_bias=_rows(colours).sum(axis=1),
        team_weights=_rows(teams) @ _rows(layers.sides).T,
        team_bias=_rows(teams).sum(axis=1),
        strength_weights=_rows(layers.teams) @ strengths.ravel(),
        direct_weights=_rows(table) @ (own.T @ strengths).ravel(),
    )


def _rows(array: Array) -> Array:
    return array.reshape(len(array), -1)
