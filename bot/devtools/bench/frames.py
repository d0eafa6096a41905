"""Measure how fast a view becomes a PNG, and how large that is."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from itertools import islice
from random import Random
from statistics import median
from time import process_time
from typing import TypeVar

from PIL import Image

from bot.devtools.bench.figures import Figure, Goal
from bot.devtools.bench.playing import decisions
from bot.engine.codebreaker import rules as codebreaker_rules
from bot.engine.codebreaker import view as codebreaker_view
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import Level
from bot.engine.tokken import rules as tokken_rules
from bot.engine.tokken import view as tokken_view
from bot.engine.tokken.baselines import choose_greedy
from bot.engine.tokken.game import TOKKEN
from bot.i18n import Text
from bot.render import codebreaker, tokken

NAMES = ("Annelies", "Bastien", "Chloé", "Diederik", "Émilie", "Floris")
SHARE_OF_PILLOWS_TIME, MOST_BYTES = 1 / 4, 120_000
OPENING_DEALS = 3
STRIDE = 7
"""Moves between two positions that are taken from one game of Tokken."""

SeenT = TypeVar("SeenT")


def figures(count: int, seed: int) -> Iterator[Figure]:
    yield from _measure("tokken", tokken.board, tokken_views(4, count, seed))
    yield from _measure("tokken_six_seats", tokken.board, tokken_views(6, count, seed))
    yield from _measure("codebreaker", codebreaker.board, codebreaker_views(count, seed))


def tokken_views(seats: int, count: int, seed: int) -> list[tokken_view.View]:
    """Return distinct positions of greedy play past the opening, as the seat to move sees them."""
    played = decisions(TOKKEN, tokken_rules.Rules(seats), choose_greedy, Random(seed))
    under_way = (view for view, _ in played if view.deals > OPENING_DEALS and not view.choosing)
    return _distinct(islice(under_way, 0, None, STRIDE), count, lambda view: view.position)


def codebreaker_views(count: int, seed: int) -> list[codebreaker_view.View]:
    """Return distinct boards with two rows or more, from duels of easy computers."""
    played = decisions(
        CODEBREAKER,
        codebreaker_rules.Rules(),
        lambda view, rng: CODEBREAKER.choose(view, Level.EASY, rng),
        Random(seed),
    )
    under_way = (view for view, _ in played if len(view.round.rows) >= 2)
    return _distinct(under_way, count, lambda view: view.round.rows)


def _distinct(views: Iterator[SeenT], count: int, key: Callable[[SeenT], object]) -> list[SeenT]:
    found: dict[object, SeenT] = {}
    while len(found) < count:
        view = next(views)
        found[key(view)] = view
    return list(found.values())


def _measure(
    name: str, draw: Callable[[SeenT, tuple[str, ...], Text], bytes], views: Sequence[SeenT]
) -> Iterator[Figure]:
    """Take the CPU time of each view once, with no warm-up, in turn with its baseline."""
    times, baseline_times, sizes, baseline_sizes = [], [], [], []
    for view in views:
        began = process_time()
        png = draw(view, NAMES, Text())
        times.append(process_time() - began)
        sizes.append(len(png))
        rgb, file = Image.open(BytesIO(png)).convert("RGB"), BytesIO()
        began = process_time()
        rgb.save(file, "PNG")
        baseline_times.append(process_time() - began)
        baseline_sizes.append(file.tell())
    note, baseline_ms = "for Pillow's default save in RGB", 1000 * median(baseline_times)
    in_time, in_size = Goal("<=", SHARE_OF_PILLOWS_TIME * baseline_ms), Goal("<=", MOST_BYTES)
    yield Figure(f"{name}_frame_ms", 1000 * median(times), in_time, baseline_ms, note)
    baseline_bytes = round(median(baseline_sizes))
    yield Figure(f"{name}_frame_bytes", round(median(sizes)), in_size, baseline_bytes, note)
    yield Figure(f"{name}_largest_frame_bytes", max(sizes), in_size)
