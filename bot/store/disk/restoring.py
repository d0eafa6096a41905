"""Put a copy in the database's place, and set the old files aside."""

import shutil
from pathlib import Path

from bot.store.disk import copies, files, maintenance, stop_mark
from bot.store.disk.copies import Kind
from bot.store.disk.sqlite_version import require_usable_sqlite
from bot.store.errors import InUseError, StoreError
from bot.store.privacy import deletions


async def restore(database: Path, copy: Path, now: float) -> Path | None:
    """Restore a sound copy, and return where the old database is now, if there was one.

    The copy keeps its format, so that an older release can open it.
    """
    require_usable_sqlite()
    _require_another_file(database, copy)
    try:
        with maintenance.explained(database):
            files.make_folder(database.parent)
            with files.sole_use(database):
                return await _replace(database, copy, now)
    except InUseError:
        raise StoreError(f"Spelkast is running on {database}: stop it, and then restore.") from None


def _require_another_file(database: Path, copy: Path) -> None:
    try:
        copy.open("rb").close()
    except FileNotFoundError:
        daily = [each.path for each in copies.find(database) if each.kind is Kind.DAILY]
        hint = f"the newest daily backup is {daily[0]}" if daily else "name a backup"
        raise StoreError(f"There is no file at {copy}: {hint}.") from None
    except OSError as error:
        raise StoreError(
            f"{copy} can't be read ({error.strerror}): let this user read it."
        ) from None
    if database.exists() and copy.samefile(database):
        raise StoreError(f"{copy} is the database itself: name a backup.")


async def _replace(database: Path, copy: Path, now: float) -> Path | None:
    staged = copies.staging_path(database)
    try:
        await maintenance.write_checked_copy(copy, staged)
        # In case the list was lost, or left behind in a move to this machine.
        deletions.add_to_list(database, deletions.done_in_copy(database) or set())
        old = _set_aside(database, now)
        files.put_in_place(staged, files.with_ending(database, ""))
    finally:
        staged.unlink(missing_ok=True)
    return old


def _set_aside(database: Path, now: float) -> Path | None:
    """Move the database and its journals to names under which they can be restored in turn."""
    stop_mark.path_for(database).unlink(missing_ok=True)
    aside = copies.new_path(database, Kind.REPLACED, now)
    files.make_private(files.with_journals(database))
    for ending in ("", *files.JOURNALS):
        if (old := files.with_ending(database, ending)).exists():
            files.make_folder(aside.parent)
            # Journals that were left without their database have to be found again too.
            aside.touch(files.OWNER_ONLY)
            shutil.move(old, f"{aside}{ending}")
    return aside if aside.exists() else None
