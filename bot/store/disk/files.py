"""Keep the bot's files private, on the disk, and in the hands of one process."""

import logging
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.errors import DiskError, InUseError

OWNER_ONLY = 0o600
JOURNALS = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database, with that database's mode."""

log = logging.getLogger(__name__)


def with_ending(database: Path, ending: str) -> Path:
    """Return a file that belongs to a database, which is beside the real one if that is a link."""
    return Path(f"{database.resolve()}{ending}")


def with_journals(database: Path) -> list[Path]:
    return [with_ending(database, ending) for ending in ("", *JOURNALS)]


def read_only_address(path: Path, *, is_at_rest: bool = False) -> str:
    """Return the URI of a connection that can't write.

    Beside a file that no bot is using, it makes no journals, so its folder may be read-only.
    """
    is_immutable = is_at_rest and not with_ending(path, "-wal").exists()
    return f"{path.resolve().as_uri()}?mode=ro&immutable={is_immutable:d}"


def make_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def open_private(path: str, flags: int) -> int:
    """Open a file that only its owner can read if it is new. Pass this to `open` as `opener`."""
    return os.open(path, flags, OWNER_ONLY)


def make_private(paths: Iterable[Path]) -> None:
    """Take away all access but the owner's, from those of these files that exist."""
    for path in paths:
        try:
            if path.is_file() and (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
        except OSError as error:
            log.warning(
                "Others can read %s, and the bot may not change that (%s): "
                "make the bot's user its owner.",
                path,
                error.strerror,
            )


def put_in_place(finished: Path, target: Path) -> None:
    """Rename a file so that, even after a power cut, `target` is either whole or as it was."""
    with finished.open("r+b") as file:
        os.fsync(file.fileno())
    finished.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Put a folder's list of names on the disk, on systems that have a call for that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def size_of(database: Path) -> int:
    return sum(path.stat().st_size for path in with_journals(database) if path.exists())


def require_room(folder: Path, needed: int) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise DiskError(
            f"The disk of {folder} needs {needed / 1e6:.1f} MB free, and has {free / 1e6:.1f}."
        )


@contextmanager
def sole_use(
    database: Path, *, within_process: bool = False, ending: str = ".lock", wait_seconds: float = 0
) -> Iterator[None]:
    """Keep other processes from the database, by a lock that the system drops when this one dies.

    With `within_process`, bots in this process share the lock, as a simulator closes none.
    """
    path = with_ending(database, ending)
    lock = FileLock(
        path, timeout=wait_seconds, mode=OWNER_ONLY, thread_local=False, is_singleton=within_process
    )
    try:
        lock.acquire()
    except Timeout:
        raise InUseError(
            f"Another Spelkast is already running on {database}: stop it first, "
            "or set SPELKAST_DATABASE to another file."
        ) from None
    try:
        yield
    finally:
        lock.release()
