"""Play many games side by side, so that numpy judges all their choices at once."""

from random import Random
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.computer.afterstates import Afterstates, Choices, afterstates_of
from bot.engine.tokken.computer.card_tables import Array
from bot.engine.tokken.computer.expert import judge
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules

EXPLORATION = 0.01
"""The noise on each choice's log-odds."""
MOST_DECISIONS = 2000
LAST = -1


class Experience(NamedTuple):
    """An experience is every decision taken in some games, oldest first."""

    rules: Rules
    afterstates: Afterstates
    following: Array
    """The same seat's next decision, or `LAST`."""
    winner: Array
    """The team that won, counted from the seat's own."""


def play_games(network: Network, rules: Rules, games: int, rng: Random) -> Experience:
    noise = np.random.default_rng(rng.getrandbits(64))
    states = [TOKKEN.start(rules)] * games
    taken: list[Afterstates] = []
    deciders: list[tuple[int, int]] = []
    while running := [game for game in range(games) if states[game].winning_team is None]:
        if len(taken) > MOST_DECISIONS:
            raise RuntimeError("a game of self-play does not end")
        for game in running:
            if deal := TOKKEN.chance(states[game], rng):
                states[game] = TOKKEN.apply(states[game], None, deal)
        turns = [(game, seat) for game in running for seat in TOKKEN.to_move(states[game])]
        batch = [Choices(TOKKEN.view(states[game], seat)) for game, seat in turns]
        afterstates = afterstates_of(rules.variant, batch)
        values = judge(network, rules.variant, afterstates)
        values += noise.gumbel(scale=EXPLORATION, size=len(values))
        chosen, first = [], 0
        for (game, seat), choices in zip(turns, batch, strict=True):
            best = int(values[first : first + len(choices.options)].argmax())
            states[game] = TOKKEN.apply(states[game], seat, choices.action(best))
            chosen.append(first + best)
            first += len(choices.options)
        taken.append(afterstates.take(np.array(chosen)))
        deciders += turns
    winners = [(states[game].winning_team or 0) - seat for game, seat in deciders]
    return Experience(
        rules,
        Afterstates(*(np.concatenate(column, axis=-1) for column in zip(*taken, strict=True))),
        _following(deciders),
        np.array(winners) % rules.variant.team_count,
    )


def _following(deciders: list[tuple[int, int]]) -> Array:
    following = np.full(len(deciders), LAST)
    latest: dict[tuple[int, int], int] = {}
    for index, decider in enumerate(deciders):
        if decider in latest:
            following[latest[decider]] = index
        latest[decider] = index
    return following
