from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.i18n import Text
from bot.render.tournament import podium, standings, tables
from bot.render.tournament.rows import Side, StandingsRow, TableRow
from bot.render.tournament.sides import on_one_line


def side(*names):
    return Side(names, "No. 1")


def differ(one, other):
    images = [Image.open(BytesIO(each)).convert("RGB") for each in (one, other)]
    return ImageChops.difference(*images).getbbox() is not None


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("size", [3, 16, 17, 64])
def test_the_lists_hold_the_last_entrant_too(size):
    def drawn(last):
        sides = [*[side("Ada", "Bob")] * (size - 1), side("Cas", last)]
        rows = tuple(StandingsRow(at + 1, each, 26, 52) for at, each in enumerate(sides))
        met = tuple(TableRow(sides[0], each, "vs") for each in sides[size // 2 :])
        return standings(rows, "Friday", "Round 1", Text()), tables(met, "Round 1")

    assert all(map(differ, drawn("Dee"), drawn("Eve")))


def test_a_long_name_does_not_hide_the_partner():
    assert on_one_line(side("W" * 32, "Bob"), 29, 260).endswith("… & \u200eBob")


@pytest.mark.parametrize("places", [(1,), (1, 2, 3), (1, 1, 3, 3, 3)])
def test_the_podium_names_everyone_on_it(places):
    def drawn(last):
        names = [*["山田"] * (len(places) - 1), last]
        rows = (StandingsRow(at, side(name), 6, 8) for at, name in zip(places, names, strict=True))
        return podium(tuple(rows), "🦊", "8 entrants", Text("fr"))

    assert differ(drawn("Dee"), drawn("Eve"))
