"""Turn each colour's features into each team's chance to win, with a small neural network.

All colours share the first layer and all teams the second, so one set of weights plays every
form of the game.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.computer.card_tables import Array


class Layers(NamedTuple):
    """The layers are the network's activations. Each runs by choice first."""

    colours: Array
    sides: Array
    """By team: the mean of its own colours, then the mean of its rivals'."""
    teams: Array
    strengths: Array
    """By team. Their softmax is the chance to win."""


class Network(NamedTuple):
    """A network is the weights of two hidden layers and an output."""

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
        """Run the network on features that go by choice, colour and feature."""
        # Stacks of tiny products, which BLAS never spreads over threads.
        count, seats, _ = features.shape
        colours = features @ self.colour_weights
        colours += self.colour_bias
        np.maximum(colours, 0, out=colours)
        sides = (side_shares(seats, team_count) @ colours).reshape(count, team_count, -1)
        teams = np.maximum(sides @ self.team_weights + self.team_bias, 0)
        direct = (features @ self.direct_weights).reshape(count, -1, team_count).sum(axis=1)
        direct *= direct_share(seats, team_count)
        return Layers(colours, sides, teams, teams @ self.strength_weights + direct)


def side_shares(seats: int, team_count: int) -> Array:
    """Return two rows a team, which average over its own colours and over the others."""
    is_own = np.arange(seats) % team_count == np.arange(team_count)[:, None]
    sides = np.stack([is_own, ~is_own], axis=1).reshape(-1, seats)
    shares: Array = (sides / sides.sum(axis=1, keepdims=True)).astype(np.float32)
    return shares


def direct_share(seats: int, team_count: int) -> int:
    """Return how often a colour counts in its team's strength. One that is alone counts as a pair.

    The hidden layers see a team's mean, so this keeps the two parts of a strength in proportion.
    """
    return 2 if seats == team_count else 1


def log_odds(strengths: Array) -> Array:
    """Return the log-odds that the first team wins."""
    odds: Array = strengths[:, 0] - np.logaddexp.reduce(strengths[:, 1:], axis=1)
    return odds
