import math

from bot.devtools.bench.figures import Figure, Goal, percentile


def test_a_percentile_is_one_of_the_values_and_an_endless_wait_counts():
    assert percentile(range(200, 0, -1), 0.99) == 198
    assert percentile([1] * 98 + [math.inf] * 2, 0.99) == math.inf


def test_a_goal_is_missed_when_nothing_was_measured():
    figure = Figure("panel_ms", percentile([], 0.99), Goal("<=", 2000))
    assert "MISSED" in str(figure)
    assert figure.as_json() == {"panel_ms": None}


def test_a_figure_stands_beside_its_goal_and_its_baseline():
    figure = Figure("frame_ms", 4.25, Goal("<=", 10), 40, "for Pillow")
    assert str(figure).split() == ["frame_ms", "4.25", "<=", "10", "met", "40", "for", "Pillow"]
    assert figure.as_json() == {"frame_ms": 4.25, "frame_ms_baseline": 40}
