"""Draw the standings, and the tables of a round. Both hold everyone, however large the field."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.i18n import Text
from bot.render import banner
from bot.render.canvas import LEFT, RIGHT, Sprite
from bot.render.lettering import words
from bot.render.names import drawable
from bot.render.palette import BURNT, CREAM, PALE, YELLOW
from bot.render.tournament.rows import Side, StandingsRow, TableRow
from bot.render.tournament.sides import OUT_MARK, on_one_line
from bot.render.wood import WALNUT, maple_board, tray

MARGIN, GAP = 36, 12
ONE_COLUMN_UP_TO = 16
ROOMY_TABLES = 8
FOOT = 44


class Spacing(NamedTuple):
    pitch: int
    size: int


ROOMY, TIGHT = Spacing(66, 36), Spacing(50, 29)


def standings(rows: tuple[StandingsRow, ...], name: str, detail: str, text: Text) -> bytes:
    """Draw the standings. A large field gets two columns, which leave out the tie-break."""
    columns = 1 if len(rows) <= ONE_COLUMN_UP_TO else 2
    pitch, size = ROOMY if columns == 1 else TIGHT
    length, top = ceil(len(rows) / columns), banner.HEIGHT + 42
    width = (banner.WIDTH - 2 * MARGIN + GAP) // columns - GAP
    canvas = banner.frame(top + length * pitch + FOOT)
    banner.announce(canvas, drawable(name, text("tournament-word")), detail, is_won=False)
    points_x = width - (230 if columns == 1 else 16)
    for column in range(columns):
        left = MARGIN + column * (width + GAP)
        heading = words(text("picture-tournament-points"), 27, BURNT, 200)
        canvas.stamp(heading, (left + points_x, top - 22), RIGHT)
    if columns == 1:
        heading = words(text("picture-tournament-rivals"), 27, BURNT, 190)
        canvas.stamp(heading, (MARGIN + width - 16, top - 22), RIGHT)
    for index, row in enumerate(rows):
        left, y = MARGIN + index // length * (width + GAP), top + (index % length + 0.5) * pitch
        ink, name_x = PALE if row.is_out else CREAM, int(2.2 * size)
        room = points_x - name_x - 3 * size
        canvas.stamp(_strip(width, pitch), (left + width / 2, y))
        canvas.stamp(words(str(row.place), size, PALE, 2 * size), (left + 1.7 * size, y), RIGHT)
        names = OUT_MARK * row.is_out + on_one_line(row.side, size, room)
        canvas.stamp(words(names, size, ink, room, not row.is_out), (left + name_x, y), LEFT)
        canvas.stamp(words(str(row.points), size, YELLOW, 3 * size), (left + points_x, y), RIGHT)
        if columns == 1:
            rivals = words(str(row.rivals_points), size - 4, PALE, 150, False)
            canvas.stamp(rivals, (left + width - 16, y), RIGHT)
    return canvas.png()


def tables(rows: tuple[TableRow, ...], heading: str) -> bytes:
    """Draw who meets whom, with the points in between. A winner's name is bold."""
    pitch, size = ROOMY if len(rows) <= ROOMY_TABLES else TIGHT
    top, middle, width = 92, banner.WIDTH / 2, banner.WIDTH - 2 * MARGIN
    canvas = maple_board((banner.WIDTH, top + len(rows) * pitch + FOOT), 33)
    canvas.stamp(words(heading, 36, BURNT, width), (middle, 56))
    half_score = int(2.3 * size)
    room = width // 2 - half_score - 16
    for index, row in enumerate(rows):
        y = top + (index + 0.5) * pitch
        canvas.stamp(_strip(width, pitch), (middle, y))
        canvas.stamp(words(row.score, size, YELLOW, 2 * half_score - 20), (middle, y))
        first = _name(row.first, size, room, has_won=row.winner == 0)
        second = _name(row.second, size, room, has_won=row.winner == 1)
        canvas.stamp(first, (middle - half_score, y), RIGHT)
        canvas.stamp(second, (middle + half_score, y), LEFT)
    return canvas.png()


def _name(side: Side | str, size: int, room: int, has_won: bool) -> Sprite:
    if isinstance(side, str):
        return words(side, size, PALE, room, False)
    return words(on_one_line(side, size, room), size, CREAM, room, has_won)


@lru_cache(maxsize=4)
def _strip(width: int, pitch: int) -> Sprite:
    return Sprite(tray((width, pitch - 6), WALNUT + 0.06, 90, radius=10))
