"""Value afterstates with the network that was trained by self-play."""

from functools import cache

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
    found = network.layers(features(variant, afterstates), variant.team_count).strengths
    has_won = afterstates.has_won(variant)
    found[:, has_won] = 0
    found[0, has_won] = WON
    return found
