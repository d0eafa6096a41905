"""Define the runs of `spelkast bench --load`, and the goals of each."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.devtools.bench.figures import Figure, Goal, Measurements, percentile, ratio
from bot.devtools.bench.load import run
from bot.devtools.bench.runs import Load, LoadResult

RATE = 15
"""People's moves a second, which is nearly all that Discord's rate limit allows."""
OVERLOAD_RATE = 60
CLICK_MS, PANEL_MS = 250, 2000
KEPT_UP = 0.95
"""The share of the due moves that must be made for the bot to count as keeping up."""
ZERO = Goal("<=", 0)
PER_MOVE = "for each move by a person"


async def every_scenario(tables: int, seconds: float, seed: int) -> Measurements:
    """Run each scenario in turn, and yield its figures."""
    usual = Load(tables, RATE, seconds, limits=True, seed=seed)
    yield _named("limited", figures_of(await run(usual)))
    yield _named("network", figures_of(await run(replace(usual, network=True))))
    yield _named("tenfold", figures_of(await run(replace(usual, tables=10 * tables))))
    overload = await run(replace(usual, rate=OVERLOAD_RATE, limits=False))
    # It may be slow, but must lose nothing.
    speed = (figure._replace(goal=None) for figure in _speed(overload))
    yield _named("overload", [*speed, *_soundness(overload)])


async def one_scenario(load: Load) -> Measurements:
    yield figures_of(await run(load))


def figures_of(outcome: LoadResult) -> list[Figure]:
    return [*_speed(outcome), *_soundness(outcome)]


def _speed(outcome: LoadResult) -> Iterator[Figure]:
    yield Figure("open_tables", outcome.open_tables, note="at the end")
    yield _rate(outcome)
    yield Figure("clicks_per_s", len(outcome.clicks) / outcome.load.seconds)
    yield from _clicks(outcome)
    yield Figure("panel_median_ms", 1000 * percentile(outcome.panels, 0.5))
    yield Figure("panel_p99_ms", 1000 * percentile(outcome.panels, 0.99), Goal("<=", PANEL_MS))
    if outcome.load.limits:
        yield from request_figures(outcome)
        yield Figure("busiest_second_requests", outcome.requests.busiest_second, Goal("<=", 50))
        yield Figure("global_429s", outcome.requests.refused, ZERO)
    yield Figure("move_cpu_ms", 1000 * ratio(outcome.cores.bot, outcome.rate), note=PER_MOVE)
    uploaded = ratio(outcome.uploaded_bytes, outcome.moves.by_people)
    yield Figure("move_upload_bytes", uploaded, note=PER_MOVE)
    yield Figure("peak_mb", max(outcome.megabytes), note="of all its processes")
    yield from _cores(outcome)


def request_figures(outcome: LoadResult) -> Iterator[Figure]:
    requests, moves, turns = outcome.requests, outcome.moves, len(outcome.panels)
    edits = ratio(requests.in_channels, moves.by_anyone)
    yield Figure("table_edits_per_move", edits, Goal("<=", 1), note="computers' moves included")
    yield Figure(
        "requests_per_persons_move",
        ratio(requests.total, moves.by_people),
        Goal("<=", allowed := ratio(moves.by_anyone + 3 * turns, moves.by_people)),
        allowed,
        "at 1 a move and 3 for each turn that comes to a person",
    )


def _rate(outcome: LoadResult) -> Figure:
    due = outcome.load.rate
    return Figure("moves_per_s", outcome.rate, Goal(">=", KEPT_UP * due), due, "were due")


def _clicks(outcome: LoadResult) -> Iterator[Figure]:
    median, p99 = (1000 * percentile(outcome.clicks, share) for share in (0.5, 0.99))
    yield Figure("click_median_ms", median, None, 1000 * outcome.bare_request, "for a bare request")
    yield Figure("click_p99_ms", p99, Goal("<=", CLICK_MS))


def _cores(outcome: LoadResult) -> Iterator[Figure]:
    cores = outcome.cores
    yield Figure("event_loop_cores", cores.event_loop)
    yield Figure("thread_cores", cores.threads, note="mostly the database")
    yield Figure("worker_cores", cores.workers, note="drawing and thinking")
    yield Figure("generator_cores", cores.generator, note="the people and the loopback Discord")


def _soundness(outcome: LoadResult) -> Iterator[Figure]:
    late = sum(latency == float("inf") for latency in outcome.clicks)
    yield Figure("unanswered_clicks", late, ZERO, note=f"in 3 s, of {len(outcome.clicks):,}")
    yield Figure("lost_moves", outcome.lost, ZERO, note=f"dropped by the bot, of {outcome.begun:,}")
    yield Figure("unfinished_moves", outcome.unfinished, ZERO, note="given up by their players")
    yield Figure("stale_tables", outcome.stale_tables, ZERO, note="once the load has ended")
    yield Figure("faults", outcome.faults, ZERO, note="logged errors and malformed requests")


def _named(scenario: str, figures: Iterable[Figure]) -> Iterator[Figure]:
    return (figure._replace(key=f"{scenario}_{figure.key}") for figure in figures)
