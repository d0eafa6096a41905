"""Find what is wrong that only the host can mend."""

from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum

from bot.app import Application
from bot.cli.host.verdict import free_bytes
from bot.i18n import Text
from bot.store.database import SPARE_BYTES
from bot.store.errors import BusyError, DamagedError, DiskError, StoreError
from bot.tables.outages import HEARTBEAT_SECONDS
from bot.workers.process import WorkerProcess

RECENT_SECONDS = HEARTBEAT_SECONDS + 5
"""A failed write counts this long, since a heartbeat may get through where a move can't."""
STUCK_SECONDS = 30


class Trouble(StrEnum):
    """The worst come first. Their words are fixed, so that they can hold no secret."""

    DAMAGE = "damage"
    MISSING = "missing"
    DISK = "disk"
    LOCKED = "locked"
    STUCK = "stuck"
    START = "start"
    ROOM = "room"
    BACKUPS = "backups"
    TRACES = "traces"
    WORKER = "worker"

    def words(self, text: Text) -> str:
        return text(f"trouble-{self}", megabytes=SPARE_BYTES // 10**6)


STOP_SAVING = (Trouble.DAMAGE, Trouble.MISSING, Trouble.DISK, Trouble.LOCKED, Trouble.STUCK)


def find_troubles(app: Application, workers: Iterable[WorkerProcess]) -> list[Trouble]:
    """Return the troubles of an application that has started, the worst first."""
    database = app.database
    failure = database.failure_within(RECENT_SECONDS)
    is_there, lacks_room = False, False
    with suppress(OSError):
        is_there = database.path.exists()
        lacks_room = free_bytes(database.path) < SPARE_BYTES
    found = {
        Trouble.DAMAGE: database.is_damaged,
        Trouble.MISSING: not is_there,
        Trouble.DISK: isinstance(failure, DiskError),
        Trouble.LOCKED: isinstance(failure, BusyError),
        Trouble.STUCK: app.seconds_spent_saving > STUCK_SECONDS,
        Trouble.ROOM: lacks_room and not failure,
        Trouble.BACKUPS: app.backups.is_failing and not database.is_damaged,
        Trouble.TRACES: app.community.scrubber.is_failing and not database.is_damaged,
        Trouble.WORKER: any(worker.keeps_failing for worker in workers),
    }
    return [trouble for trouble, is_found in found.items() if is_found]


def trouble_at_start(error: StoreError) -> Trouble:
    return {DamagedError: Trouble.DAMAGE, DiskError: Trouble.DISK}.get(type(error), Trouble.START)
