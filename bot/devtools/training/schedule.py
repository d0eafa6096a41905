"""Set which games the expert practises, and how fast it learns from them."""

from collections import deque
from collections.abc import Iterator
from random import Random

import numpy as np

from bot.devtools.training.learner import Learner, untrained
from bot.devtools.training.selfplay import Experience, play_games
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.rules import Rules

ROUNDS = 600
SEED = 1
OTHER_RULES = (
    Rules(short=True),
    Rules(seats=6),
    Rules(fill_home=True, queen_enters=True),
    Rules(seats=6, teams_of_three=True),
    Rules(safe_start=True, jack_needs_own=True, no_jokers=True),
    Rules(fill_home=True, safe_start=True, short=True),
    Rules(jack_needs_own=True, queen_enters=True),
)
OTHER_RULES_EVERY = 4
GAMES = {4: 48, 6: 24}
"""In a round, by the number of seats."""
REMEMBERED_ROUNDS = 80
REPLAYED_ROUNDS = 4
RATE = (3e-3, 3e-4)
TRACE = (0.8, 0.6)
"""Both fall evenly from the first round to the last."""


def train(rounds: int, seed: int) -> Iterator[Network]:
    """Yield the network after each round of self-play and learning."""
    rng, generator = Random(seed), np.random.default_rng(seed)
    learner = Learner(untrained(generator), generator)
    memory: deque[Experience] = deque(maxlen=REMEMBERED_ROUNDS)
    for number in range(rounds):
        cycle, turn = divmod(number, OTHER_RULES_EVERY)
        rules = Rules() if turn else OTHER_RULES[cycle % len(OTHER_RULES)]
        fresh = play_games(learner.average, rules, GAMES[rules.seats], rng)
        replayed = rng.sample(memory, min(REPLAYED_ROUNDS, len(memory)))
        rate, trace = (float(np.interp(number, (0, rounds), ends)) for ends in (RATE, TRACE))
        learner.learn([fresh, *replayed], rate, trace)
        memory.append(fresh)
        yield learner.average
