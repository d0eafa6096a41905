"""Measure the figures of `spelkast bench` without `--load`."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from statistics import median

from bot.devtools.bench import frames, history, kinds, load, reviewing
from bot.devtools.bench.cards import cards_per_second, worst_hand_ms
from bot.devtools.bench.figures import Figure, Goal
from bot.devtools.bench.runs import Load
from bot.devtools.bench.scenarios import request_figures
from bot.devtools.bench.tapping import taps_per_decision

FRAME_SHARE, FRAME_BYTES = 1 / 4, 120_000
SLOWDOWN = 2
TAPS_PER_DECISION = 1.3
WORST_HAND_MS = 50
REVIEW_MS = 3000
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
    play: Load = Load(tables=100, rate=10, seconds=6, limits=True, warm_up=0)  # noqa: RUF009


async def measure(sizes: SuiteSize, seed: int) -> AsyncIterator[Figure]:
    for figure in _pictures_and_rules(sizes, seed):
        yield figure
    review = await reviewing.timings(sizes.reviews, seed)
    note = f"the slowest of {sizes.reviews} four-seat matches, with its chart"
    yield Figure("tokken_review_ms", review.slowest_ms, Goal("<=", REVIEW_MS), note=note)
    note = "the longest that other work waited for one"
    yield Figure("tokken_review_delay_ms", review.longest_delay_ms, note=note)
    for figure in request_figures(await load.run(sizes.play)):
        yield figure
    small, large = await history.timings(sizes.matches, sizes.commands, sizes.starts, seed)
    for name in ("leaderboard", "stats", "start_up", "season_board", "season_close"):
        baseline = getattr(small, name)
        note = f"with {small.matches:,} matches stored, not {large.matches:,}"
        goal = Goal("<=", SLOWDOWN * baseline)
        yield Figure(f"{name}_ms", getattr(large, name), goal, baseline, note)
    for name, kind in SIZED_ON_DISK.items():
        size = await history.bytes_per_match(kind, sizes.sized_matches, seed)
        yield Figure(f"{name}_match_bytes", size, note=f"{kind.name}, with its log")


def _pictures_and_rules(sizes: SuiteSize, seed: int) -> Iterator[Figure]:
    yield from _frame_figures("tokken", frames.tokken_frames(4, sizes.frames, seed))
    yield from _frame_figures("tokken_six_seats", frames.tokken_frames(6, sizes.frames, seed))
    yield from _frame_figures("codebreaker", frames.codebreaker_frames(sizes.frames, seed))
    rates = [cards_per_second(sizes.games, seed + each) for each in range(sizes.rounds)]
    note = "random play, listing every legal move"
    yield Figure("tokken_cards_per_s", round(median(rates)), note=note)
    worst_ms, moves = worst_hand_ms(sizes.frames)
    note = f"to list its {moves:,} moves"
    yield Figure("tokken_worst_hand_ms", worst_ms, Goal("<", WORST_HAND_MS), note=note)
    taps, goal = taps_per_decision(sizes.games, seed), Goal("<=", TAPS_PER_DECISION)
    note = "with a tap for every step, in random play"
    yield Figure("tokken_taps_per_decision", taps.offered, goal, taps.step_by_step, note)


def _frame_figures(name: str, drawn: frames.Frames) -> Iterator[Figure]:
    note = "for Pillow's default save in RGB"
    in_time, in_size = Goal("<=", FRAME_SHARE * drawn.baseline_ms), Goal("<=", FRAME_BYTES)
    yield Figure(f"{name}_frame_ms", drawn.ms, in_time, drawn.baseline_ms, note)
    yield Figure(f"{name}_frame_bytes", drawn.median_bytes, in_size, drawn.baseline_bytes, note)
    yield Figure(f"{name}_largest_frame_bytes", drawn.most_bytes, in_size)
