"""Watch the bot from inside `spelkast run`, for `spelkast status`, the log and the owner."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import date, datetime, time

import click

from bot.cli.connection import explain_failures
from bot.cli.host.owner import Owner
from bot.cli.host.report import (
    REPORT_SECONDS,
    Figures,
    Report,
    State,
    marked_as_running,
    read_report,
    write_report,
)
from bot.cli.host.troubles import STOP_SAVING, Trouble, find_troubles, trouble_at_start
from bot.cli.host.verdict import backup_age
from bot.client import Spelkast
from bot.clock import MINUTE
from bot.faults import log_fault
from bot.i18n import Text
from bot.store.disk import files, maintenance
from bot.store.errors import DamagedError, InUseError, StoreError
from bot.store.play import matches
from bot.tables.outages import HEARTBEAT_SECONDS
from bot.tasks import cancel_and_wait
from bot.workers.process import WorkerProcess

MATCHES_COUNTED_PER_SECOND = 250
"""A count reads each match that it counts, so a busy bot counts less often."""

log = logging.getLogger(__name__)


class ErrorCounter(logging.Handler):
    def __init__(self, figures: Figures) -> None:
        super().__init__(logging.ERROR)
        self._figures = figures

    def emit(self, record: logging.LogRecord) -> None:
        self._figures.errors_today = (self._figures.errors_today or 0) + 1


class Monitor:
    """Write the report each second, and keep what it says up to date.

    Each duty has a task of its own, so that the report is written while the database or a DM hangs.
    """

    def __init__(self, bot: Spelkast, workers: Sequence[WorkerProcess]) -> None:
        self._bot = bot
        self._app = bot.app
        self._clock = bot.app.clock
        self._path = bot.settings.database
        self._workers = workers
        self._started_at = self._clock.steady()
        self._troubles: list[Trouble] = []
        self._is_saved = True
        with maintenance.explained(self._path):
            self._report = read_report(self._path) or Report()
        self._owner = Owner(bot, self._report, self._save)

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        """Report on the bot that runs in the block, and at last on how that ended."""
        with ExitStack() as stack:
            with maintenance.explained(self._path):
                files.make_folder(self._path.parent)
                stack.enter_context(marked_as_running(self._path))
            self._turn_the_day()
            figures = self._report.figures = Figures(errors_today=self._report.figures.errors_today)
            logging.root.addHandler(counter := ErrorCounter(figures))
            stack.callback(logging.root.removeHandler, counter)
            await self._write_report()
            ending: tuple[State, str | None] = State.FAILED, "See its log."
            try:
                with explain_failures():
                    async with self._on_duty():
                        yield
                ending = State.STOPPED, None
            except click.ClickException as error:
                # SQLite's own words for damage can quote a user's id.
                is_damage = isinstance(error.__context__, DamagedError)
                ending = State.FAILED, Trouble.DAMAGE.words(Text()) if is_damage else error.message
                raise
            finally:
                self._report.state, self._report.cause = ending
                self._save()

    @asynccontextmanager
    async def _on_duty(self) -> AsyncIterator[None]:
        duties = {
            self._write_report: REPORT_SECONDS,
            self._count: REPORT_SECONDS,
            self._try_saving: HEARTBEAT_SECONDS,
            self._tell_owner: REPORT_SECONDS,
        }
        tasks = [asyncio.create_task(self._repeat(*each)) for each in duties.items()]
        try:
            yield
        except StoreError as error:
            if not isinstance(error, InUseError):
                # The host's system will start the bot again, and only the report can stop a flood.
                await self._owner.tell([trouble_at_start(error)], only_if_noted=True)
            raise
        finally:
            await cancel_and_wait(tasks)

    async def _repeat(self, duty: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            try:
                await duty()
            except Exception as error:
                log_fault(error, "watching the bot")
                await self._clock.sleep(MINUTE)  # Or it would flood the log.
            await self._clock.sleep(seconds)

    async def _write_report(self) -> None:
        report = self._report
        self._turn_the_day()
        report.figures.uptime_seconds = round(self._clock.steady() - self._started_at)
        self._troubles = find_troubles(self._app, self._workers) if self._app.has_started else []
        report.state, report.cause = self._state()
        said = (trouble.words(Text()) for trouble in self._troubles)
        report.warnings = [each for each in said if each != report.cause]
        self._save()

    def _state(self) -> tuple[State, str | None]:
        if self._bot.application is None:
            return State.STARTING, "The bot is starting: it is logging in to Discord."
        if not self._app.has_started:
            return State.STARTING, "The bot is starting: it is checking or upgrading its database."
        if self._troubles and self._troubles[0] in STOP_SAVING:
            return State.CANNOT_SAVE, self._troubles[0].words(Text())
        if not self._app.outages.is_online:
            return State.DISCONNECTED, "The bot is not connected to Discord, and keeps trying."
        return State.OK, None

    async def _count(self) -> None:
        if not self._app.has_started:
            return
        figures, reader, day = self._report.figures, self._app.database.reader, self._today()
        figures.servers = len(self._bot.guilds)
        with suppress(StoreError):
            midnight = datetime.combine(day, time()).timestamp()
            counts = await matches.count_all(reader, midnight)
            if day == self._report.day:
                figures.open_tables, figures.blocked_tables, figures.matches_today = counts
        await self._owner.learn_language()
        counted = (figures.open_tables or 0) + (figures.matches_today or 0)
        await self._clock.sleep(counted / MATCHES_COUNTED_PER_SECOND)

    async def _try_saving(self) -> None:
        if self._app.has_started:
            await self._app.try_saving()

    async def _tell_owner(self) -> None:
        await self._owner.follow(self._troubles)

    def _turn_the_day(self) -> None:
        """Log the figures of a day that is over, also if the bot was not running at its end."""
        report, figures, today = self._report, self._report.figures, self._today()
        if report.day == today:
            return
        if report.day:
            with suppress(OSError):
                figures.backup_age_seconds = backup_age(self._path, self._clock.now())
            said = ", ".join(f"{label} {value}" for label, value in figures.labelled().items())
            log.info("The day %s ended with: %s.", report.day, said.replace(" today", ""))
        report.day, figures.matches_today, figures.errors_today = today, 0, 0

    def _today(self) -> date:
        return date.fromtimestamp(self._clock.now())

    def _save(self) -> bool:
        self._report.written_at = self._clock.now()
        was_saved, self._is_saved = self._is_saved, True
        try:
            write_report(self._path, self._report)
        except OSError as error:
            self._is_saved = False
            if was_saved:
                log.warning("The report for `spelkast status` can't be written: %s", error)
        return self._is_saved
