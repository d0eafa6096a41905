import math
from dataclasses import replace

import pytest

from bot.devtools.bench import load, scenarios
from bot.devtools.bench.observer import MoveCounts
from bot.devtools.bench.runs import Load, LoadResult, RequestCounts
from bot.devtools.bench.usage import CpuUsage
from bot.store.play.match import Pace

SMOOTH = LoadResult(
    Load(tables=1000, rate=25, seconds=10, limits=False),
    bare_request=0.1,
    rate=25,
    clicks=[0.01] * 100,
    cores=CpuUsage(1, 0.4, 0.05, 0.2, 0.2),
    megabytes=[200] * 8,
    begun=250,
    moves=MoveCounts(250, 400),
    lost=0,
    unfinished=0,
    uploaded_bytes=10**7,
    panels=[0.1] * 150,
    requests=RequestCounts(500, 300, 48, 0),
    open_tables=1000,
    stale_tables=0,
    faults=0,
)


async def test_every_move_of_a_load_is_stored_and_shown_within_its_share_of_requests():
    quick = Load(20, 12, 1, limits=False, warm_up=0, computer_delay=0, between_taps=0, network=True)
    outcome = await load.run(quick)
    assert 0 < outcome.begun == outcome.moves.by_people <= outcome.moves.by_anyone
    assert (outcome.lost, outcome.unfinished, outcome.stale_tables, outcome.faults) == (0,) * 4
    assert min(outcome.clicks) > 0.09 < outcome.bare_request
    assert outcome.uploaded_bytes > 50_000 * outcome.moves.by_people
    assert 0 < outcome.requests.in_channels <= outcome.moves.by_anyone
    assert outcome.requests.total <= outcome.moves.by_anyone + 3 * len(outcome.panels)
    assert all(map(math.isfinite, outcome.panels))


def test_ten_times_the_tables_adds_only_relaxed_ones():
    usual, tenfold = (load._open_tables(replace(SMOOTH.load, tables=n)) for n in (1000, 10_000))
    assert (len(usual), len(tenfold)) == (1000, 10_000)
    live = [[each for each in seeds if each.pace is Pace.LIVE] for seeds in (usual, tenfold)]
    assert len(live[0]) == len(live[1]) == 375


@pytest.mark.parametrize(
    ("changes", "missed"),
    [
        ({}, []),
        ({"rate": 20}, ["moves_per_s"]),
        ({"clicks": [0.01] * 98 + [0.3] * 2}, ["click_p99_ms"]),
        ({"clicks": [0.01] * 99 + [math.inf]}, ["unanswered_clicks"]),
        ({"panels": [0.1] * 148 + [math.inf] * 2}, ["panel_p99_ms"]),
        ({"lost": 1}, ["lost_moves"]),
        ({"unfinished": 1}, ["unfinished_moves"]),
        ({"requests": RequestCounts(851, 300, 48, 0)}, ["requests_per_persons_move"]),
        ({"requests": RequestCounts(500, 401, 48, 1)}, ["table_edits_per_move", "global_429s"]),
    ],
)
def test_each_shortfall_misses_its_own_goal(changes, missed):
    outcome = replace(SMOOTH, load=replace(SMOOTH.load, limits=True), **changes)
    assert [each.key for each in scenarios.figures_of(outcome) if not each.is_met] == missed


async def test_only_the_overload_may_be_slow_and_it_may_lose_nothing(monkeypatch):
    runs = []

    async def run(asked):
        runs.append((asked.tables, asked.rate, asked.limits, asked.network))
        return replace(SMOOTH, load=asked, clicks=[0.26], lost=asked.rate > 15)

    monkeypatch.setattr(scenarios, "run", run)
    measured = scenarios.every_scenario(1000, 45, 0)
    missed = [each.key async for scenario in measured for each in scenario if not each.is_met]
    assert runs == [(1000, 15, 1, 0), (1000, 15, 1, 1), (10_000, 15, 1, 0), (1000, 60, 0, 0)]
    slow = [f"{name}_click_p99_ms" for name in ("limited", "network", "tenfold")]
    assert missed == [*slow, "overload_lost_moves"]
