import numpy as np
import pytest

from bot.i18n import Text
from bot.render.charts import rating_chart, rows_chart, scale
from bot.render.palette import BLUE, COLOURS, GREEN, RED


@pytest.mark.parametrize(
    ("lowest", "highest", "levels"),
    [
        (987, 1376, [800, 1000, 1200, 1400]),
        (1000, 1040, [1000, 1010, 1020, 1030, 1040]),
        (1000, 1000, [999, 1000, 1001]),
        (-8, 40, [-20, 0, 20, 40]),
    ],
)
def test_the_scale_is_a_few_round_numbers_around_the_ratings(lowest, highest, levels):
    assert list(scale(lowest, highest)) == levels


@pytest.mark.parametrize(
    ("ratings", "slope"),
    [((900, 1100), 1), (tuple(range(1100, 1000, -1)), -1), ((1000,) * 30, 0)],
)
def test_the_line_runs_from_the_oldest_rating_on_the_left(pixels, ratings, slope):
    line = pixels(rating_chart(ratings, Text())) == COLOURS.index(BLUE)
    left, right = (np.flatnonzero(line[:, x]).mean() for x in (300, 700))
    assert np.sign(round(left - right)) == slope


def test_a_rating_chart_needs_a_rating():
    with pytest.raises(ValueError, match="at least one rating"):
        rating_chart((), Text())


def test_bars_stand_in_order_and_are_as_tall_as_their_counts(pixels):
    picture = pixels(rows_chart((0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 40), 20, Text()))
    heights = [(picture == COLOURS.index(colour)).sum(axis=0) for colour in (BLUE, GREEN, RED)]
    assert [height.max() for height in heights] == [70, 280, 140]
    assert heights[0].argmax() < heights[1].argmax() < heights[2].argmax()


def test_a_player_with_no_codes_gets_no_bars(pixels):
    picture = pixels(rows_chart((), 0, Text()))
    assert not np.isin(picture, [COLOURS.index(colour) for colour in (BLUE, GREEN, RED)]).any()
