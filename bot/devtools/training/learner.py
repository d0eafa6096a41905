"""Fit the network to its games by temporal-difference learning, TD(λ), with Adam."""

from collections.abc import Sequence

import numpy as np

from bot.devtools.training.selfplay import LAST, Experience
from bot.engine.tokken.computer.card_tables import Array, card_tables_for
from bot.engine.tokken.computer.features import FEATURES, PROGRESS, features
from bot.engine.tokken.computer.network import Network, direct_share, side_shares

COLOUR_UNITS = 64
TEAM_UNITS = 32
BATCH = 512
MOMENTUM, SMOOTHING = 0.9, 0.999
DECAY = 0.02
AVERAGING = 0.002


def untrained(rng: np.random.Generator) -> Network:
    """Return a random network that values progress, so that its first games end."""
    direct = np.zeros(FEATURES)
    direct[PROGRESS] = 0.5
    network = Network(
        colour_weights=rng.normal(0, 0.1, (FEATURES, COLOUR_UNITS)),
        colour_bias=np.zeros(COLOUR_UNITS),
        team_weights=rng.normal(0, 0.1, (2 * COLOUR_UNITS, TEAM_UNITS)),
        team_bias=np.zeros(TEAM_UNITS),
        strength_weights=rng.normal(0, 0.03, TEAM_UNITS),
        direct_weights=direct,
    )
    return Network(*(weights.astype(np.float32) for weights in network))


class Learner:
    """A learner holds the weights that are being trained, and the optimiser's state."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self._rng = rng
        self._network = Network(*map(np.copy, network))
        self.average = Network(*map(np.copy, network))
        """Of the latest weights. It plays better than they do, as their noise cancels."""
        self._means = list(map(np.zeros_like, network))
        self._squares = list(map(np.zeros_like, network))
        self._steps = 0

    def learn(self, experiences: Sequence[Experience], rate: float, trace: float) -> None:
        """Make one pass over the experiences, shuffled together. `trace` is λ."""
        batches = []
        for experience in experiences:
            table = features(card_tables_for(experience.rules.variant), experience.afterstates)
            chances = _softmax(
                self.average.layers(table, experience.rules.variant.team_count).strengths
            )
            targets = returns(experience, chances, trace)
            shuffled = np.array_split(self._rng.permutation(len(table)), len(table) // BATCH + 1)
            batches += [(table, targets, rows) for rows in shuffled]
        for index in self._rng.permutation(len(batches)):
            table, targets, rows = batches[index]
            self._step(gradient(self._network, table[rows], targets[rows]), rate)

    def _step(self, slopes: Network, rate: float) -> None:
        self._steps += 1
        rate *= (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for weights, average, slope, mean, square in zip(
            self._network, self.average, slopes, self._means, self._squares, strict=True
        ):
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - SMOOTHING) * (slope**2 + 1e-16 - square)
            weights -= rate * (mean / np.sqrt(square) + DECAY * weights)
            average += max(AVERAGING, 10 / (10 + self._steps)) * (weights - average)


def returns(experience: Experience, chances: Array, trace: float) -> Array:
    """Return what each decision's chances should have been, by the later ones and the result."""
    targets = np.eye(experience.rules.variant.team_count, dtype=np.float32)[experience.winner]
    earlier = np.full(len(targets), LAST)
    is_last = experience.following == LAST
    earlier[experience.following[~is_last]] = np.flatnonzero(~is_last)
    later = np.flatnonzero(is_last)
    while len(later := later[earlier[later] != LAST]):
        targets[earlier[later]] = (1 - trace) * chances[later] + trace * targets[later]
        later = earlier[later]
    return targets


def gradient(network: Network, table: Array, targets: Array) -> Network:
    """Return the gradient of the mean cross-entropy between the targets and the chances."""
    count, seats, _ = table.shape
    team_count = targets.shape[1]
    layers = network.layers(table, team_count)
    strengths = (_softmax(layers.strengths) - targets) / count
    teams = strengths[:, :, None] * network.strength_weights * (layers.teams > 0)
    sides = (_rows(teams) @ network.team_weights.T).reshape(count, 2 * team_count, -1)
    colours = side_shares(seats, team_count).T @ sides * (layers.colours > 0)
    direct = np.tile(strengths, seats // team_count) * direct_share(seats, team_count)
    return Network(
        colour_weights=_rows(table).T @ _rows(colours),
        colour_bias=_rows(colours).sum(axis=0),
        team_weights=_rows(layers.sides).T @ _rows(teams),
        team_bias=_rows(teams).sum(axis=0),
        strength_weights=strengths.ravel() @ _rows(layers.teams),
        direct_weights=direct.ravel() @ _rows(table),
    )


def _rows(array: Array) -> Array:
    return array.reshape(-1, array.shape[-1])


def _softmax(strengths: Array) -> Array:
    powers = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    chances: Array = powers / powers.sum(axis=1, keepdims=True)
    return chances
