"""Turn rows into records and back, matching each column to the field of the same name."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, is_dataclass
from enum import EnumType
from functools import cache
from operator import attrgetter, itemgetter
from types import UnionType
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin

from bot.store.database import Transaction

Record = TypeVar("Record")
Row: TypeAlias = Mapping[str, Any]


def read(kind: type[Record], row: sqlite3.Row | Row, **given: Any) -> Record:
    """Build a dataclass or named tuple from a row, and from the fields that are `given`.

    A value becomes what its field's annotation says: a bool, an enum, or what its JSON holds.
    """
    for name, convert in _converters(cast(type, kind)).items():
        if name not in given:
            value = row[name]
            given[name] = convert(value) if convert and value is not None else value
    return kind(**given)


def columns(record: object, *left_out: str) -> dict[str, Any]:
    """Return the row that `read` turns into this record, if it is given the fields `left_out`."""
    names = (name for name in type(record).__annotations__ if name not in left_out)
    return {name: _stored(getattr(record, name)) for name in names}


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


async def update(transaction: Transaction, table: str, key: Row, before: Row, after: Row) -> bool:
    """Write the columns that have changed, and return whether a row has this key."""
    changed = {name: value for name, value in after.items() if value != before[name]}
    sql = f"UPDATE {table} SET {_equal(changed, ', ')} WHERE {_equal(key, ' AND ')}"
    return bool(await transaction.run(sql, (*changed.values(), *key.values())))


async def update_parts(
    transaction: Transaction,
    table: str,
    owner: Row,
    before: Sequence[Record],
    after: Sequence[Record],
    *key: str,
) -> None:
    """Write the parts that are new or have changed, and delete those whose `key` is gone."""
    key_of, unchanged = attrgetter(*key), set(before)
    staying = set(map(key_of, after))
    gone = (each for each in before if key_of(each) not in staying)
    await transaction.run_many(
        f"DELETE FROM {table} WHERE {_equal((*owner, *key), ' AND ')}",
        ((*owner.values(), *(getattr(each, name) for name in key)) for each in gone),
    )
    changed = (each for each in after if each not in unchanged)
    await transaction.replace(table, *({**owner, **columns(each)} for each in changed))


def _stored(value: object) -> object:
    if value is None or isinstance(value, (int, float, str)):
        return value
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    return json.dumps(value, default=dict) if isinstance(value, (tuple, Mapping)) else value


def _equal(names: Iterable[str], between: str) -> str:
    return between.join(f"{name} = ?" for name in names)


@cache
def _converters(kind: type) -> dict[str, Callable[[Any], Any] | None]:
    return {name: _converter(hint) for name, hint in kind.__annotations__.items()}


def _converter(hint: Any) -> Callable[[Any], Any] | None:
    origin = get_origin(hint)
    if origin is UnionType:
        return _converter(get_args(hint)[0])
    if origin in (tuple, frozenset):
        return lambda text: origin(json.loads(text))
    if hasattr(hint, "_fields"):
        return lambda text: hint(*json.loads(text))
    if origin is Mapping:
        return json.loads
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda text: hint(**json.loads(text))
    return hint if hint is bool or isinstance(hint, EnumType) else None
