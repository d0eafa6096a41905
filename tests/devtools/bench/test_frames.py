from bot.devtools.bench.frames import figures, tokken_views


def test_the_positions_are_distinct_under_way_and_seeded():
    views = tokken_views(4, 20, seed=5)
    assert len({view.position for view in views}) == 20
    assert all(view.deals > 3 and view.turn == view.seat for view in views)
    assert views == tokken_views(4, 20, seed=5)


def test_frames_are_measured_beside_the_same_pictures_in_rgb():
    measured = {each.key: each for each in figures(3, seed=5)}
    for name in "tokken_six_seats", "codebreaker":
        usual, largest = measured[f"{name}_frame_bytes"], measured[f"{name}_largest_frame_bytes"]
        assert 50_000 < usual.value <= largest.value < usual.baseline
