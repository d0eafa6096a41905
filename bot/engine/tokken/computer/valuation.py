"""Value afterstates with the network that was trained by self-play."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.features import features
from bot.engine.tokken.computer.hands import Array
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.variant import Variant
from bot.resources import asset

WEIGHTS = asset("weights", "tokken.npz")
WON = 1000
"""A strength beside which every other team's chance rounds to exactly 0."""


@cache
def trained_network() -> Network:
    return Network.load(WEIGHTS)


def strengths(network: Network, variant: Variant, afterstates: Afterstates) -> Array:
    """Return each team's strength after each choice. Teams are counted from the seat's own."""
    return _strengths(
        network, variant, features(variant, afterstates), afterstates.has_won(variant)
    )


def strengths_of_each(
    network: Network, variant: Variant, decisions: Sequence[Afterstates]
) -> list[Array]:
    """Return `strengths` for several decisions, in less time than one by one.

    Their features are computed together. The network takes each alone, because how it rounds
    depends on the number of choices.
    """
    joined = Afterstates.joined(decisions)
    cuts = np.cumsum([len(each.seat) for each in decisions[:-1]], dtype=np.intp)
    inputs = np.split(features(variant, joined), cuts, axis=-1)
    wins = np.split(joined.has_won(variant), cuts)
    return [_strengths(network, variant, *each) for each in zip(inputs, wins, strict=True)]


def _strengths(network: Network, variant: Variant, inputs: Array, has_won: Array) -> Array:
    found = network.layers(inputs, variant.team_count).strengths
    found[:, has_won] = 0
    found[0, has_won] = WON
    return found
