"""A club whose database is of a released format."""

import sqlite3
from contextlib import closing

from tests.community.club import Club
from tests.store.make_format import FORMATS


def upgraded(number, tmp_path):
    """It is migrated when it is entered."""
    club = Club(tmp_path / "spelkast.db")
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    return club
