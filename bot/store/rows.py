"""Turn rows into records and back, matching each column to the field of the same name."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from enum import EnumType
from functools import cache
from operator import itemgetter
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

from bot.store.database import Transaction

Record = TypeVar("Record")


def read(kind: type[Record], row: sqlite3.Row | Mapping[str, Any], **given: Any) -> Record:
    """Build a dataclass or named tuple from a row, and from the fields that are `given`.

    A value becomes what its field's annotation says: a bool, an enum, or a collection from JSON.
    """
    for name, convert in _converters(cast(type, kind)).items():
        if name not in given:
            value = row[name]
            given[name] = convert(value) if convert and value is not None else value
    return kind(**given)


def columns(record: object) -> dict[str, Any]:
    """Return the row that `read` turns into this record."""
    values = ((name, getattr(record, name)) for name in type(record).__annotations__)
    return {name: json.dumps(each) if isinstance(each, tuple) else each for name, each in values}


def select_parts(kind: type, source: str) -> str:
    """Return a subquery for `read_parts`, so that one statement loads a record with its parts."""
    pairs = ", ".join(
        # Left to itself, json_object would round a time to 15 digits.
        f"'{name}', json(printf('%!.17g', {name}))" if hint is float else f"'{name}', {name}"
        for name, hint in kind.__annotations__.items()
    )
    return f"(SELECT json_group_array(json_object({pairs})) FROM {source})"


def read_parts(kind: type[Record], column: str, *order: str) -> tuple[Record, ...]:
    """Return the records that `select_parts` gathered, sorted by the fields in `order`."""
    parts = sorted(json.loads(column), key=itemgetter(*order))
    return tuple(read(kind, each) for each in parts)


async def update(
    transaction: Transaction, table: str, values: Mapping[str, Any], /, **where: Any
) -> int:
    """Set these columns in the rows that match `where`, and return how many rows that were."""
    changes = ", ".join(f"{name} = ?" for name in values)
    condition = " AND ".join(f"{name} = ?" for name in where)
    sql = f"UPDATE {table} SET {changes} WHERE {condition}"
    return await transaction.run(sql, (*values.values(), *where.values()))


@cache
def _converters(kind: type) -> dict[str, Callable[[Any], Any] | None]:
    return {name: _converter(hint) for name, hint in kind.__annotations__.items()}


def _converter(hint: Any) -> Callable[[Any], Any] | None:
    origin = get_origin(hint)
    if origin is UnionType:
        return _converter(get_args(hint)[0])
    if origin in (tuple, frozenset):
        return lambda text: origin(json.loads(text))
    if origin is Mapping:
        return json.loads
    return hint if hint is bool or isinstance(hint, EnumType) else None
