import json
import sqlite3
from contextlib import closing

from bot.store import rows
from bot.store.play.match import Notice, Seat, Series
from tests.store.test_formats import sample


def test_parts_come_back_exactly_and_sorted_whatever_the_order_of_the_columns():
    seats = (Seat(0, 7, None, 1_800_000_000.123456789, Notice.REMINDED, 3, True), Seat(1, 2, 5))
    with closing(sqlite3.connect(":memory:")) as connection:
        names = sorted(rows.columns(seats[0]))
        connection.execute(f"CREATE TABLE seats ({', '.join(names)})")
        marks = ", ".join(f":{name}" for name in names)
        connection.executemany(
            f"INSERT INTO seats VALUES ({marks})", map(rows.columns, seats[::-1])
        )
        (column,) = connection.execute(f"SELECT {rows.select_parts(Seat, 'seats')}").fetchone()
    found = rows.read_parts(Seat, column, "number")
    assert found == seats
    assert found[0].notice is Notice.REMINDED
    assert found[0].forced is True


async def test_an_upgrade_keeps_the_score_of_a_series(tmp_path):
    room = sample(8, tmp_path)
    score = json.dumps([[3, 1], 2])
    room.sql("UPDATE matches SET series_id = 1, series_score = ? WHERE id = 2", score)
    async with room:
        assert (await room.tables.get(2)).match.series == Series(1, (3, 1), 2)
