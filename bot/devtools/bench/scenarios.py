"""Define the runs of `spelkast bench --load`, and the goals of each."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.devtools.bench.figures import Figure, Goal, Measurements, percentile, ratio
from bot.devtools.bench.load import run
from bot.devtools.bench.runs import Load, LoadResult

LIMITED_RATE, LIFTED_RATE = 15, 25
HELD_RATE = 40
"""The moves a second that the bot should keep up with: twice what Discord allows."""
CLICK_MS, PANEL_MS, MOVE_CPU_MS, MEGABYTES = 250, 2000, 35, 400
MEDIAN_REQUESTS, P99_REQUESTS = 1.5, 4
"""How many bare requests' time a click may take over the network."""
KEPT_UP = 0.95
"""The share of the due moves that must be made for the bot to count as keeping up."""
RAMP_RATES = (32, HELD_RATE, 50, 64, 80, 100)
RAMP_SHARE, OVERLOAD_SHARE = 1 / 3, 8 / 3
"""How long those runs last, beside the others. By default that is 15 seconds, and two minutes."""
ZERO = Goal("<=", 0)
PER_MOVE = "for each move by a person"


async def every_scenario(tables: int, seconds: float, seed: int) -> Measurements:
    """Run each scenario in turn, and yield its figures."""
    limited = await run(Load(tables, LIMITED_RATE, seconds, limits=True, seed=seed))
    yield _named("limited", figures_of(limited))
    yield _named("network", figures_of(await run(replace(limited.load, network=True))))
    lifted = await run(replace(limited.load, rate=LIFTED_RATE, limits=False))
    yield _named("lifted", figures_of(lifted))
    tenfold = await run(replace(lifted.load, tables=10 * tables))
    yield _named("tenfold", figures_of(tenfold))
    held, beyond = await _ramp(lifted, RAMP_SHARE * seconds)
    yield _named("saturation", _saturation(held, beyond))
    if beyond is not None:
        rate = 2 * beyond.load.rate
        overload = await run(replace(beyond.load, rate=rate, seconds=OVERLOAD_SHARE * seconds))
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
    yield Figure("panel_p99_ms", _panel_ms(outcome), Goal("<=", PANEL_MS))
    if outcome.load.limits:
        yield from request_figures(outcome)
        yield Figure("busiest_second_requests", outcome.requests.busiest_second, Goal("<=", 50))
        yield Figure("global_429s", outcome.requests.refused, ZERO)
    yield Figure("move_cpu_ms", _move_cpu_ms(outcome), Goal("<=", MOVE_CPU_MS), note=PER_MOVE)
    uploaded = ratio(outcome.uploaded_bytes, outcome.moves.by_people)
    yield Figure("move_upload_bytes", uploaded, note=PER_MOVE)
    yield Figure("peak_mb", max(outcome.megabytes), Goal("<", MEGABYTES))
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


def keeps_up(outcome: LoadResult) -> bool:
    is_quick = _click_ms(outcome, 0.99) <= CLICK_MS and _panel_ms(outcome) <= PANEL_MS
    return _rate(outcome).is_met and is_quick


async def _ramp(start: LoadResult, seconds: float) -> tuple[LoadResult | None, LoadResult | None]:
    """Raise the rate, and return the last run that kept up and the first that didn't, if any."""
    held, latest = None, start
    for rate in RAMP_RATES:
        if not keeps_up(latest):
            break
        held = latest
        latest = await run(replace(latest.load, rate=rate, seconds=seconds))
    return (latest, None) if keeps_up(latest) else (held, latest)


def _saturation(held: LoadResult | None, beyond: LoadResult | None) -> Iterator[Figure]:
    rate, note = held.load.rate if held else math.nan, "the highest rate that kept up"
    yield Figure("held_moves_per_s", rate, Goal(">=", HELD_RATE), note=note)
    if beyond is not None:
        yield Figure("moves_per_s", beyond.load.rate, note="the first that didn't")
        yield Figure("click_p99_ms", _click_ms(beyond, 0.99))
        yield from _cores(beyond)


def _rate(outcome: LoadResult) -> Figure:
    due = outcome.load.rate
    return Figure("moves_per_s", outcome.rate, Goal(">=", KEPT_UP * due), due, "were due")


def _clicks(outcome: LoadResult) -> Iterator[Figure]:
    median, p99 = _click_ms(outcome, 0.5), _click_ms(outcome, 0.99)
    if outcome.load.network:
        bare, note = 1000 * outcome.bare_request, "for one bare request"
        yield Figure("click_median_ms", median, Goal("<=", MEDIAN_REQUESTS * bare), bare, note)
        yield Figure("click_p99_ms", p99, Goal("<=", P99_REQUESTS * bare), bare, note)
    else:
        yield Figure("click_median_ms", median)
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


def _click_ms(outcome: LoadResult, share: float) -> float:
    return 1000 * percentile(outcome.clicks, share)


def _panel_ms(outcome: LoadResult) -> float:
    return 1000 * percentile(outcome.panels, 0.99)


def _move_cpu_ms(outcome: LoadResult) -> float:
    return 1000 * ratio(outcome.cores.bot, outcome.rate)


def _named(scenario: str, figures: Iterable[Figure]) -> Iterator[Figure]:
    return (figure._replace(key=f"{scenario}_{figure.key}") for figure in figures)
