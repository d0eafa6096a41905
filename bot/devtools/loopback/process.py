"""Run the real `spelkast run` as a child process that talks to a loopback Discord."""

import asyncio
import os
import sysconfig
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from bot.devtools.loopback.server import LoopbackDiscord
from bot.devtools.loopback.world import PATIENCE
from bot.settings import PREFIX, TOKEN_VARIABLE, variable_name

SPELKAST = Path(sysconfig.get_path("scripts"), "spelkast")


class BotProcess:
    """Start, stop and kill the bot, keeping its database and log until `async with` ends.

    `settings` are fields of `Settings`, such as `computer_delay=0`.
    """

    def __init__(self, discord: LoopbackDiscord, **settings: object) -> None:
        self._discord = discord
        self._temporary = TemporaryDirectory(prefix="spelkast-")
        self._process: asyncio.subprocess.Process | None = None
        self._earlier_sessions = 0
        self.folder = Path(self._temporary.name)
        self.database = self.folder / "spelkast.db"
        self._log = self.folder / "bot.log"
        chosen = {"token": discord.token, "database": self.database, "computer_delay": 0}
        chosen |= settings | {"loopback": discord.address}
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith((PREFIX, TOKEN_VARIABLE))
        } | {variable_name(field): str(value) for field, value in chosen.items()}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.running:
            await self.kill()
        self._temporary.cleanup()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self) -> int:
        return self._started().pid

    @property
    def log(self) -> str:
        """Return all that the bot has printed, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def launch(self) -> None:
        """Start it without waiting, so that it can be killed while it starts."""
        if self.running:
            raise RuntimeError("the bot is already running")
        self._earlier_sessions = self._discord.gateway.identifies
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                SPELKAST,
                "run",
                cwd=self.folder,
                env=self.environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> None:
        """Start it and wait until every shard is connected."""
        await self.launch()
        waits = [
            asyncio.create_task(self._discord.gateway.connected(after=self._earlier_sessions)),
            asyncio.create_task(self._started().wait()),
        ]
        done, pending = await asyncio.wait(
            waits, timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED
        )
        for task in pending:
            task.cancel()
        if not done or not self.running:
            raise RuntimeError(f"the bot did not connect; its log ends:\n{self.log[-4000:]}")

    async def terminate(self) -> int:
        """Send SIGTERM and return the exit status."""
        with suppress(ProcessLookupError):
            self._started().terminate()
        return await self.exited()

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._started().kill()
        await self.exited()

    async def exited(self) -> int:
        """Wait for it to end, and return the exit status."""
        status = await asyncio.wait_for(self._started().wait(), PATIENCE)
        self._discord.gateway.end_sessions(after=self._earlier_sessions)
        # Or a move could be stored whose click is not yet in the play log.
        await self._discord.interactions.give_up()
        return status

    def _started(self) -> asyncio.subprocess.Process:
        if self._process is None:
            raise RuntimeError("the bot was never started")
        return self._process
