"""Check Review's advice: play out the match after each mistake, and after the better choice."""

from collections.abc import Sequence
from itertools import compress, product
from random import Random
from typing import NamedTuple

import numpy as np

from bot.devtools.arena.figures import Z_95
from bot.devtools.training.games import Games
from bot.devtools.training.selfplay import play
from bot.engine.game import Level
from bot.engine.tokken.computer.hands import Array
from bot.engine.tokken.computer.valuation import trained_network
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.reasons import reasons
from bot.engine.tokken.review import (
    MISTAKES_SHOWN,
    MISTAKES_TRIED,
    Decision,
    LogEntry,
    costliest,
    review,
)
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.state import State

SIDE_BY_SIDE = 40
"""The mistakes that are played out at once."""


class Mistake(NamedTuple):
    decision: Decision
    state: State
    """The match before it, with the hands that the other seats really held."""


class Confirmation(NamedTuple):
    explained: list[bool]
    """For each of a seat's three costliest mistakes, whether it has a reason."""
    claimed: Array
    gained: Array
    """These two are by mistake that is shown."""

    @property
    def margin(self) -> float:
        """Return half the width of the mean gain's 95% interval."""
        return Z_95 * float(self.gained.std(ddof=1) / len(self.gained) ** 0.5)


def confirm(rules: Rules, matches: int, pairs: int, seed: int) -> Confirmation:
    """Review each seat of matches between normal computers, and play out what it is shown."""
    rng, explained, shown = Random(seed), [], []
    for _ in range(matches):
        log, states = normal_match(rules, rng)
        decisions = review(rules, log).decisions
        for seat in range(rules.seats):
            tried = costliest((each for each in decisions if each.seat == seat), MISTAKES_TRIED)
            found: list[bool] = []
            for each in tried:
                if sum(found) < MISTAKES_SHOWN:
                    found.append(bool(reasons(each.view, each.chosen.action, each.best.action)))
            explained += found[:MISTAKES_SHOWN]
            shown += [Mistake(each, states[each.entry]) for each in compress(tried, found)]
    firsts = range(0, len(shown), SIDE_BY_SIDE)
    gained = [gains(shown[at : at + SIDE_BY_SIDE], pairs, rng.getrandbits(32)) for at in firsts]
    claimed = np.array([each.decision.cost for each in shown])
    return Confirmation(explained, claimed, np.concatenate([[], *gained]))


def normal_match(rules: Rules, rng: Random) -> tuple[list[LogEntry], list[State]]:
    """Return the log of a match between normal computers, and the state before each entry."""
    state, log, states = TOKKEN.start(rules), [], []
    while state.winning_team is None:
        seat, action = None, TOKKEN.chance(state, rng)
        if action is None:
            # Cards are passed in the order that `Games.resume` needs.
            seat = min(TOKKEN.to_move(state), key=lambda at: (at - state.dealer - 1) % rules.seats)
            action = TOKKEN.choose(TOKKEN.view(state, seat), Level.NORMAL, rng)
        log.append((seat, action))
        states.append(state)
        state = TOKKEN.apply(state, seat, action)
    return log, states


def gains(mistakes: Sequence[Mistake], pairs: int, seed: int) -> Array:
    """Return how much more often the better choice won, by mistake, with experts in every seat.

    The two play-outs of a pair get the same deals.
    """
    variant, shape = mistakes[0].state.variant, (len(mistakes), 2, pairs)
    games = Games(variant, int(np.prod(shape)), np.random.default_rng(seed))
    for game, (at, is_better, pair) in enumerate(product(*map(range, shape))):
        decision, state = mistakes[at]
        choice = decision.best if is_better else decision.chosen
        after = TOKKEN.apply(state, decision.seat, choice.action)
        games.resume(game, after, np.random.default_rng([seed, at, pair]))
    for _ in play(trained_network(), games, np.random.default_rng(seed)):
        pass
    teams = np.array([variant.team_of(each.decision.seat) for each in mistakes])
    won = (games.winner.reshape(shape) == teams[:, None, None]).mean(axis=2)
    return np.asarray(won[:, 1] - won[:, 0])
