"""Measure the figures of `spelkast bench` without `--load`."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from bot.devtools.bench import frames, history, kinds, load, records, reviewing, rules, slow_play
from bot.devtools.bench.figures import Figure, Goal, Measurements
from bot.devtools.bench.runs import Load
from bot.devtools.bench.scenarios import request_figures

TAPS_PER_DECISION = 1.3
WORST_HAND_MS = 50
SIZED_ON_DISK = {"tokken": kinds.TOKKEN_FOR_FOUR, "duel": kinds.DUEL, "solo": kinds.SOLO}


@dataclass(frozen=True, slots=True)
class SuiteSize:
    """How often each measurement is repeated. Tests use a small one."""

    frames: int = 60
    games: int = 25
    rounds: int = 5
    """How often that many games are timed."""
    reviews: int = 5
    matches: int = 10_000
    commands: int = 30
    starts: int = 3
    sized_matches: int = 200
    members: int = 50_000
    """In the server that closes a season and is reset."""
    duels: int = 5_000
    """Between the two members whose first duel is voided."""
    relaxed_matches: int = 40
    """For each preset, and each way to play it."""
    play: Load = Load(tables=100, rate=10, seconds=6, limits=True, warm_up=0)  # noqa: RUF009


async def measure(sizes: SuiteSize, seed: int) -> Measurements:
    yield frames.figures(sizes.frames, seed)
    yield _rule_figures(sizes, seed)
    yield await slow_play.figures(sizes.relaxed_matches, seed)
    yield await reviewing.figures(sizes.reviews, seed)
    yield request_figures(await load.run(sizes.play))
    yield await history.figures(sizes.matches, sizes.commands, sizes.starts, seed)
    yield await records.figures(sizes.members, sizes.duels, seed)
    for name, kind in SIZED_ON_DISK.items():
        size = await history.bytes_per_match(kind, sizes.sized_matches, seed)
        yield [Figure(f"{name}_match_bytes", size, note=f"{kind.name}, with its log")]


def _rule_figures(sizes: SuiteSize, seed: int) -> Iterator[Figure]:
    rates = [rules.cards_per_second(sizes.games, seed + each) for each in range(sizes.rounds)]
    note = "random play, listing every legal move"
    yield Figure("tokken_cards_per_s", round(median(rates)), note=note)
    worst_ms, moves = rules.worst_hand_ms(sizes.frames)
    note = f"to list its {moves:,} moves"
    yield Figure("tokken_worst_hand_ms", worst_ms, Goal("<", WORST_HAND_MS), note=note)
    taps = rules.taps_per_decision(sizes.games, seed)
    goal = Goal("<=", TAPS_PER_DECISION)
    yield Figure("tokken_taps_per_decision", taps, goal, note="in random play")
