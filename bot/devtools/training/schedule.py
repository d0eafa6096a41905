"""Set which games the expert practises, and how fast it learns from them."""

import multiprocessing
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from random import Random
from typing import NamedTuple

import numpy as np

from bot.devtools.training.learner import BATCH, Learner, untrained
from bot.devtools.training.selfplay import Experience, practise
from bot.engine.game import Json
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.presets import PRESETS, SHEET
from bot.engine.tokken.rules import SWITCHES, Rules, read_rules

SEED = 1
MIX = "mix"
CYCLE = (SHEET, "keezen", SHEET, MIX, SHEET, "tock", SHEET, MIX, "keezen", SHEET, "dog", MIX)
"""What the rounds play in turn: a preset at four seats, or a mix of rules."""
SEATINGS: tuple[dict[str, Json], ...] = (
    *({"seats": seats} for seats in (2, 3, 5, 4, 6, 2, 3)),
    {"seats": 4, "alone": True},
    {"seats": 6, "teams_of_three": True},
)
"""Those of the mixes, in turn."""
FLIP = 0.12
"""The chance that a mix has a switch the other way than its preset."""
GAMES = {2: 256, 3: 128, 4: 128, 5: 48, 6: 40}
"""In a round, by the number of seats."""
PLAYERS = 2
"""The processes that play the next rounds while one is learned from."""
REMEMBERED_ROUNDS = len(CYCLE)
PASSES = 3
"""How often a decision is learned from, on average."""


class Phase(NamedTuple):
    """The settings for some rounds of self-play. A pair gives the first and the last value."""

    rounds: int
    rate: tuple[float, float]
    trace: tuple[float, float]
    """The λ of TD(λ)."""
    decay: float
    averaging: float


# The first spreads results back through the game. The second averages the cards' luck away.
PHASES = (
    Phase(336, rate=(2e-3, 22e-4 / 3), trace=(0.9, 0.7), decay=0.02, averaging=0.002),
    Phase(432, rate=(6e-4, 3e-5), trace=(0.5, 0.3), decay=0.1, averaging=0.0004),
)


def train(seed: int) -> Iterator[Network]:
    """Yield the network after each round of all the phases."""
    latest = None
    for number, phase in enumerate(PHASES):
        for network in train_phase(phase, latest, seed + number):
            latest = network
            yield network


def train_phase(phase: Phase, start: Network | None, seed: int) -> Iterator[Network]:
    """Yield the network after each round of one phase. With no `start` it begins untrained."""
    rng, generator = Random(seed), np.random.default_rng(seed)
    learner = Learner(start or untrained(generator), phase.decay, phase.averaging, generator)
    memory: deque[Experience] = deque(maxlen=REMEMBERED_ROUNDS)

    def at(number: int, ends: tuple[float, float]) -> float:
        return float(np.interp(number, (0, phase.rounds), ends))

    def start_round(players: Executor, number: int) -> Future[Experience]:
        rules, trace = rules_of_round(number, rng), at(number, phase.trace)
        games, network = GAMES[rules.seats], learner.averaged()
        return players.submit(practise, network, rules, games, trace, rng.getrandbits(64))

    with ProcessPoolExecutor(PLAYERS, multiprocessing.get_context("spawn")) as players:
        playing = deque(start_round(players, number) for number in range(PLAYERS))
        for number in range(phase.rounds):
            memory.append(playing.popleft().result())
            playing.append(start_round(players, number + PLAYERS))
            sizes = [len(experience.targets) for experience in memory]
            for experience in rng.choices(memory, sizes, k=PASSES * sizes[-1] // BATCH + 1):
                learner.learn(experience, at(number, phase.rate))
            yield learner.averaged()


def rules_of_round(number: int, rng: Random) -> Rules:
    cycles, place = divmod(number, len(CYCLE))
    if CYCLE[place] != MIX:
        return read_rules({"preset": CYCLE[place]})
    mixes = cycles * CYCLE.count(MIX) + CYCLE[:place].count(MIX)
    preset = rng.choice([SHEET, *PRESETS])
    flips = {name for name in SWITCHES if rng.random() < (0.4 if name == "short" else FLIP)}
    switches = {name: name not in PRESETS[preset].switches_on for name in flips}
    return read_rules({"preset": preset, **SEATINGS[mixes % len(SEATINGS)], **switches})
