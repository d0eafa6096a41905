import pytest

from bot.devtools.bench.frames import codebreaker_frames, tokken_frames, tokken_views


def test_the_positions_are_distinct_under_way_and_seeded():
    views = tokken_views(4, 20, seed=5)
    assert len({view.position for view in views}) == 20
    assert all(view.deals > 3 and view.turn == view.seat for view in views)
    assert views == tokken_views(4, 20, seed=5)


@pytest.mark.parametrize(
    "measure", [lambda: tokken_frames(6, 3, 5), lambda: codebreaker_frames(3, 5)]
)
def test_frames_are_measured_beside_the_same_pictures_in_rgb(measure):
    frames = measure()
    assert 50_000 < frames.median_bytes <= frames.most_bytes < frames.baseline_bytes
