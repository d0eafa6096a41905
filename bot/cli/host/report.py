"""Pass the running bot's report to `spelkast status`, through a file beside the database.

A lock of its own tells whether the bot still runs, so that asking never touches the database's.
"""

from contextlib import AbstractContextManager
from datetime import date
from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.store.disk import files
from bot.store.errors import InUseError

REPORT_SECONDS = 1
FILE_BYTES = 4096
"""The file has this size from the start and is overwritten in place, which a full disk allows."""
GLANCE_SECONDS = 0.1
"""Whoever only looks at the lock has let go within this time. The bot waits much longer for it."""


class State(StrEnum):
    """How the bot fares. `spelkast status --json` prints these values."""

    OK = "ok"
    STARTING = "starting"
    DISCONNECTED = "disconnected"
    CANNOT_SAVE = "cannot-save"
    FROZEN = "frozen"
    STOPPED = "stopped"
    FAILED = "failed"
    KILLED = "killed"
    UNKNOWN = "unknown"


class Figures(BaseModel):
    """The figures of `spelkast status` and of the log's daily line. `None` is not known."""

    uptime_seconds: int | None = None
    servers: int | None = None
    open_tables: int | None = None
    blocked_tables: int | None = None
    matches_today: int | None = None
    errors_today: int | None = None
    backup_age_seconds: int | None = None

    def labelled(self) -> dict[str, str]:
        """Word those that are known."""
        age, uptime = self.backup_age_seconds, self.uptime_seconds
        figures = {
            "uptime": None if uptime is None else _duration(uptime),
            "servers": self.servers,
            "open tables": self.open_tables,
            "blocked tables": self.blocked_tables,
            "matches today": self.matches_today,
            "errors today": self.errors_today,
            "newest backup": "none" if age is None else f"{_duration(age)} old",
        }
        return {label: str(value) for label, value in figures.items() if value is not None}


class Report(BaseModel):
    """What the bot last said of itself, and what it has to remember across a restart."""

    written_at: float = 0
    state: State = State.UNKNOWN
    cause: str | None = None
    warnings: list[str] = []
    figures: Figures = Figures()
    day: date | None = None
    """The figures' "today"."""
    told_at: dict[str, float] = {}
    """When the owner was last sent a DM about each trouble."""
    owners_language: str = "en"

    @property
    def summary(self) -> str:
        return self.cause or "The bot is running, connected and able to save."


def read_report(database: Path) -> Report | None:
    """Return `None` if there is no report, or if it was caught half written."""
    try:
        return Report.model_validate_json(files.with_ending(database, ".status").read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def write_report(database: Path, report: Report) -> None:
    path = files.with_ending(database, ".status")
    with open(path, "r+b" if path.exists() else "wb", opener=files.open_private) as file:
        file.write(report.model_dump_json().encode().ljust(FILE_BYTES))
        file.truncate()


def marked_as_running(database: Path) -> AbstractContextManager[None]:
    return files.sole_use(database, ending=".running", wait_seconds=20 * GLANCE_SECONDS)


def is_running(database: Path) -> bool:
    # A lock file that root has made would keep the bot's own user from starting.
    if not files.with_ending(database, ".running").exists():
        return False
    try:
        with files.sole_use(database, ending=".running", wait_seconds=GLANCE_SECONDS):
            return False
    except InUseError:
        return True


def _duration(seconds: int) -> str:
    """Word a time in its two largest units.

    >>> _duration(0), _duration(3725), _duration(200_000)
    ('0 s', '1 h 2 min', '2 d 7 h')
    """
    minutes, hours, days = seconds // 60, seconds // 3600, seconds // 86400
    if days:
        return f"{days} d {hours % 24} h"
    if hours:
        return f"{hours} h {minutes % 60} min"
    return f"{minutes} min" if minutes else f"{seconds} s"
