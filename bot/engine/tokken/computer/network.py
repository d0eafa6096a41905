"""Turn each colour's features into each team's chance to win, with a small neural network.

All colours share the first two layers and all teams the third, so one set of weights plays every
form of the game.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.computer.hands import Array


class Layers(NamedTuple):
    """The network's activations, by unit, by colour or team, and by choice."""

    first: Array
    colours: Array
    sides: Array
    """The mean of a team's own colours, then the mean of its rivals'."""
    teams: Array
    strengths: Array
    """By team and choice. Their softmax is the chance to win."""


class Network(NamedTuple):
    """The weights of three hidden layers and an output."""

    first_weights: Array
    first_bias: Array
    colour_weights: Array
    colour_bias: Array
    team_weights: Array
    team_bias: Array
    strength_weights: Array
    direct_weights: Array
    """From a colour's features straight to its team's strength."""

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as stored:
            return cls(**stored)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, **self._asdict())

    def layers(self, features: Array, team_count: int) -> Layers:
        """Run the network on features that go by feature, colour and choice."""
        first = _layer(self.first_weights, self.first_bias, features)
        colours = _layer(self.colour_weights, self.colour_bias, first)
        own, rivals = side_shares(features.shape[1], team_count)
        sides = np.concatenate([own @ colours, rivals @ colours])
        teams = _layer(self.team_weights, self.team_bias, sides)
        direct = own @ weighted(self.direct_weights, features)
        strengths = weighted(self.strength_weights, teams) + direct
        return Layers(first, colours, sides, teams, strengths)


def weighted(weights: Array, inputs: Array) -> Array:
    """Multiply weights into the first axis of the inputs."""
    product: Array = weights @ inputs.reshape(len(inputs), -1)
    return product.reshape(*weights.shape[:-1], *inputs.shape[1:])


def _layer(weights: Array, bias: Array, inputs: Array) -> Array:
    sums = weighted(weights, inputs)
    sums += bias[:, None, None]
    return np.maximum(sums, 0, out=sums)


def side_shares(seats: int, team_count: int) -> Array:
    """Return two matrices, which average over each team's own colours and over the others."""
    is_own = np.arange(seats) % team_count == np.arange(team_count)[:, None]
    sides = np.stack([is_own, ~is_own])
    shares: Array = (sides / sides.sum(axis=2, keepdims=True)).astype(np.float32)
    return shares


def softmax(strengths: Array) -> Array:
    """Return each team's chance to win, by team and choice."""
    powers = np.exp(strengths - strengths.max(axis=0))
    chances: Array = powers / powers.sum(axis=0)
    return chances


def log_odds(strengths: Array) -> Array:
    """Return the log-odds that the first team wins."""
    odds: Array = strengths[0] - np.logaddexp.reduce(strengths[1:])
    return odds
