"""Find out from outside the bot's process how it fares, without opening its database."""

import shutil
import time
from datetime import datetime
from pathlib import Path

from bot.cli.host.report import REPORT_SECONDS, Report, State, is_running, read_report
from bot.store.disk import copies, files

FROZEN_SECONDS = 5 * REPORT_SECONDS
FULL_BYTES = 1_000_000
"""With less than this free, one write may get through and the next not."""


def verdict(database: Path) -> Report:
    """Return a report that the bot has written just now, or else one that says why it can't."""
    try:
        report = _ask(database)
        report.figures.backup_age_seconds = backup_age(database, time.time())
        if database.exists() and free_bytes(database) < FULL_BYTES:
            return _on_full_disk(report, database)
    except OSError as error:
        return Report(
            cause=f"The bot's files at {database} can't be read ({error.strerror}): "
            "run this as the bot's user, and with its SPELKAST_DATABASE."
        )
    return report


def backup_age(database: Path, now: float) -> int | None:
    """Return the age in seconds of the newest daily backup."""
    daily = (each for each in copies.find(database) if each.kind is copies.Kind.DAILY)
    return min((round(abs(now - each.made_at)) for each in daily), default=None)


def free_bytes(database: Path) -> int:
    return shutil.disk_usage(files.with_ending(database, "").parent).free


def _ask(database: Path) -> Report:
    """Wait for the next report, since one that is already there may predate a freeze."""
    earlier, deadline = read_report(database), time.monotonic() + FROZEN_SECONDS
    while is_running(database):
        if (report := read_report(database)) and report != earlier:
            return report
        if time.monotonic() > deadline:
            return Report(
                state=State.FROZEN,
                cause=f"The bot's process is there, but has not reported for {FROZEN_SECONDS} s: "
                "it is frozen or overloaded, or its disk takes no writes.",
            )
    return _after_the_end(read_report(database), database)


def _after_the_end(last: Report | None, database: Path) -> Report:
    if last is None:
        cause = "The bot is not running."
        if not database.exists():
            cause += (
                f" There is no database at {database.absolute()}, which SPELKAST_DATABASE sets."
            )
        return Report(state=State.STOPPED, cause=cause)
    state = last.state if last.state in (State.STOPPED, State.FAILED) else State.KILLED
    how = {State.STOPPED: "was stopped", State.FAILED: "failed"}.get(state, "crashed or was killed")
    when = datetime.fromtimestamp(last.written_at).strftime("%Y-%m-%d %H:%M:%S")
    why = f" {last.cause}" if state is State.FAILED else ""
    return Report(state=state, cause=f"The bot is not running: it {how} at {when}.{why}")


def _on_full_disk(report: Report, database: Path) -> Report:
    """Name a full disk, which may also be why the bot's report is missing."""
    full = f"The disk of {database.absolute()} is full: free some space."
    if report.state in (State.OK, State.FROZEN, State.CANNOT_SAVE):
        return Report(state=State.CANNOT_SAVE, cause=full, figures=report.figures)
    return report.model_copy(update={"warnings": [full]})
