"""List the deletions of people's and servers' data, so that a restore can't undo them.

The database holds those that it has had. A file beside it, which no restore replaces, holds all.
One that is only in the file has yet to be carried out, so data from after a deletion is safe.
"""

import hashlib
import os
import re
import secrets
import sqlite3
from collections.abc import Iterable, Mapping, Set
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from bot.store.database import Reader, Transaction
from bot.store.disk import files
from bot.store.disk.files import read_only_address
from bot.store.errors import DiskError

HEADING = (
    "# Spelkast's list of deletions: a time, a salt and a hash for each.\n"
    "# Keep it beside the database, or a restore brings deleted data back.\n"
)
# Found anywhere, so that a line which a power cut left unfinished doesn't spoil the next.
_ENTRY = re.compile(rb"at=(\d+) salt=([0-9a-f]{32}) hash=([0-9a-f]{64})")


class DataOwner(StrEnum):
    USER = "user"
    SERVER = "server"


class Deletion(NamedTuple):
    """Recognise whose data was deleted, without holding their id.

    >>> deletion = Deletion.of(DataOwner.USER, 7, now=0)
    >>> deletion.find({DataOwner.SERVER: [7], DataOwner.USER: [6, 7]})
    (<DataOwner.USER: 'user'>, 7)
    """

    at: int
    salt: str
    digest: str

    @classmethod
    def of(cls, owner: DataOwner, owner_id: int, now: float) -> Self:
        salt = secrets.token_hex(16)
        return cls(int(now), salt, _digest(salt, owner, owner_id))

    def find(self, candidates: Mapping[DataOwner, Iterable[int]]) -> tuple[DataOwner, int] | None:
        """Return which of these users or servers it is, if any."""
        pairs = ((owner, each) for owner, ids in candidates.items() for each in ids)
        return next((pair for pair in pairs if _digest(self.salt, *pair) == self.digest), None)


_SELECT = "SELECT at, salt, digest FROM deletions"


async def done(reader: Reader) -> set[Deletion]:
    """Return the deletions that the database has had."""
    return {Deletion(*row) for row in await reader.rows(_SELECT)}


async def among(reader: Reader, user_ids: Set[int], since: float = 0) -> set[int]:
    """Return those of these users who have deleted their data, at that time or later."""
    later = [Deletion(*row) for row in await reader.rows(f"{_SELECT} WHERE at >= ?", (int(since),))]
    return {found[1] for each in later if (found := each.find({DataOwner.USER: user_ids}))}


def done_in_copy(copy: Path) -> set[Deletion] | None:
    """Return the deletions that a copy has had, or `None` if it is too damaged to tell."""
    try:
        with closing(sqlite3.connect(read_only_address(copy, is_at_rest=True), uri=True)) as file:
            if not file.execute("PRAGMA table_info(deletions)").fetchall():
                return set()  # Its format is older than the list.
            return {Deletion(*row) for row in file.execute(_SELECT)}
    except (sqlite3.Error, UnicodeDecodeError):
        return None


async def note_done(transaction: Transaction, deletion: Deletion) -> None:
    await transaction.replace("deletions", deletion._asdict())


def list_paths(database: Path) -> list[Path]:
    """Return the file, whose name is outside the `spelkast.db*` that a restore by hand moves.

    A database that is a link has one at each end, as a restore or a command may use either.
    """
    ends = [database, database.resolve()] if database.is_symlink() else [database]
    return [each.with_name(f"deletions-from-{each.name}.txt") for each in ends]


def list_size(database: Path) -> int:
    return sum(path.stat().st_size for path in list_paths(database) if path.exists())


def listed(database: Path) -> set[Deletion]:
    """Return the deletions in the file."""
    return {each for path in list_paths(database) for each in _read(path)}


def add_to_list(database: Path, deletions: Set[Deletion]) -> None:
    """Add those that the file lacks, and return once they are on the disk.

    It only appends, so the bot and `spelkast forget` can both do so at once.
    """
    for path in list_paths(database):
        if new := deletions - _read(path):
            _append(path, sorted(new))


def _read(path: Path) -> set[Deletion]:
    try:
        found = _ENTRY.findall(path.read_bytes()) if path.exists() else []
    except OSError as error:
        raise DiskError(
            f"{path} can't be read ({error.strerror}): let this user read it."
        ) from None
    return {Deletion(int(at), salt.decode(), digest.decode()) for at, salt, digest in found}


def _append(path: Path, new: Iterable[Deletion]) -> None:
    lines = "".join(f"at={at} salt={salt} hash={digest}\n" for at, salt, digest in new)
    try:
        with open(path, "a", encoding="ascii", opener=files.open_private) as file:
            file.write(lines if file.tell() else HEADING + lines)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise DiskError(f"{path} can't be written: {error.strerror}.") from None
    files.sync_folder(path.parent)


def _digest(salt: str, owner: DataOwner, owner_id: int) -> str:
    return hashlib.sha256(f"{salt} {owner} {owner_id}".encode()).hexdigest()
