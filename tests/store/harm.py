"""Ways to damage a database file. Each returns the bytes that it leaves."""

import sqlite3
from contextlib import closing

PAGE = 4096


def _leave(path, data):
    path.write_bytes(data)
    return data


def _zero(path, start, length):
    data = path.read_bytes()
    return _leave(path, data[:start] + bytes(length) + data[start + length :])


def cut_in_half(path):
    return _leave(path, path.read_bytes()[: path.stat().st_size // PAGE // 2 * PAGE])


def cut_off_the_last_byte(path):
    return _leave(path, path.read_bytes()[:-1])


def cut_to_one_byte(path):
    return _leave(path, path.read_bytes()[:1])


def zero_the_header(path):
    return _zero(path, 0, 512)


def zero_a_table(path):
    """Zero a table that a start doesn't read."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'pairs'")
    return _zero(path, (page - 1) * PAGE, PAGE)


def garble_the_schema(path):
    return _leave(
        path, path.read_bytes().replace(b"CREATE TABLE moves", b"CREATE \xff\xfeBLE moves")
    )
