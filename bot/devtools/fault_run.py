"""Kill `spelkast run` again and again amid Discord's errors, while simulated people play on.

python -m bot.devtools.fault_run --kills 200 --seed 1
python -m bot.devtools.fault_run --tournament 32
"""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import click
from discord import ChannelType

from bot.devtools.loopback import BotProcess, LoopbackDiscord, Uplink
from bot.devtools.simulated_players import Behaviour, Party, SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit

BEHAVIOUR = Behaviour(think=0.02, double_clicks=0.1, patience=0.5, table_patience=0.5)
ERROR_RATE = 0.05
MOST_ANSWERS, MOST_SECONDS = 50, 5
"""The longest wait for a kill. Counting answers lands it amid play on a slow machine too."""
MOST_THREADS, MOST_TOURNAMENT_SECONDS = 12, 40
"""The same in a tournament. Counting threads lands some kills amid the opening of a round."""
TOURNAMENT_ROUNDS = 3
KILLED_WHILE_STARTING = 0.1
KILLS_PER_QUIET_RESTART = 10
CATCH_UP_SECONDS = 60
FINISH_SECONDS = 600
RECHECKED_SECONDS = 60


@dataclass(slots=True)
class Report:
    """What a fault run did, and everything that went wrong in it."""

    kills: int = 0
    injected: int = 0
    answered: int = 0
    matches: int = 0
    lost: int = 0
    doubled: int = 0
    badly_ended: list[int] = field(default_factory=list)
    tournaments: int = 0
    tournament_faults: list[str] = field(default_factory=list)
    stale: set[int] = field(default_factory=set)
    violations: list[str] = field(default_factory=list)
    checked_against_spec: int = 0
    errors: int = 0

    @property
    def is_clean(self) -> bool:
        faults = self.lost, self.doubled, self.badly_ended, self.stale, self.violations, self.errors
        return self.answered > 0 and not any(faults) and not self.tournament_faults

    def __str__(self) -> str:
        figures = {
            "kills": self.kills,
            "injected errors": self.injected,
            "answered moves": self.answered,
            "answered moves lost": self.lost,
            "moves doubled": self.doubled,
            "matches": self.matches,
            "matches not finished and scored once": len(self.badly_ended),
            "tournaments": self.tournaments,
            "faults in their tables and points": len(self.tournament_faults),
            "tables left stale": len(self.stale),
            "invalid requests": len(self.violations),
            "requests checked against OpenAPI": self.checked_against_spec or "skipped",
            "errors in the log": self.errors,
        }
        return "\n".join(f"{name:<38}{figure:>7}" for name, figure in figures.items())


class FaultRun:
    """Kill and restart the bot amid play and injected errors, and audit what it stored."""

    def __init__(self, discord: LoopbackDiscord, bot: BotProcess, seed: int) -> None:
        self.simulated = SimulatedPlayers(discord, seed, BEHAVIOUR)
        self.audit = Audit(discord, self.simulated.play_log, bot.database)
        self._discord = discord
        self._bot = bot
        self._seed = seed
        self._rng = Random(seed)
        self._report = Report()
        self._is_last_round = False

    async def run(self, parties: list[Party], kills: int) -> Report:
        """Have each party play match after match until the last kill, then finish and report."""
        start_seconds = await self._start()
        async with self.simulated, asyncio.TaskGroup() as group:
            playing = [group.create_task(self._keep_playing(party)) for party in parties]
            while self._report.kills < kills:
                await self._kill_after("answer", MOST_ANSWERS, MOST_SECONDS)
                if self._report.kills < kills and self._rng.random() < KILLED_WHILE_STARTING:
                    await self._bot.launch()
                    await asyncio.sleep(self._rng.uniform(0, start_seconds))
                    await self._kill()
                left = kills - self._report.kills
                await self._restart(quietly=left % KILLS_PER_QUIET_RESTART == 0)
            await self._finish(playing)
        return await self._stop()

    async def run_tournament(self, party: Party) -> Report:
        """Have a party play one tournament, with kills until it has ended, and report."""
        await self._start()
        async with self.simulated, asyncio.TaskGroup() as group:
            playing = group.create_task(self.simulated.play(party))
            while not playing.done():
                await self._kill_after("create_thread", MOST_THREADS, MOST_TOURNAMENT_SECONDS)
                await self._bot.start()
            await self._finish([playing])
        return await self._stop()

    async def _start(self) -> float:
        """Start the bot and the errors, and return how long a start takes."""
        began = time.monotonic()
        await self._bot.start()
        self._discord.faults.randomise(ERROR_RATE, seed=self._seed)
        return time.monotonic() - began

    async def _stop(self) -> Report:
        await self._wait_until_current()
        await self._bot.terminate()
        await self.audit.check_moves()
        report, audit, endings = self._report, self.audit, await self.audit.endings()
        report.answered, report.matches = len(audit.answered), len(endings)
        report.lost, report.doubled = len(audit.lost), len(audit.doubled)
        report.badly_ended = [match_id for match_id, is_sound in endings.items() if not is_sound]
        tournaments = await audit.tournament_faults()
        report.tournaments = len(tournaments)
        report.tournament_faults = [
            f"tournament {each}: {fault}" for each in tournaments for fault in tournaments[each]
        ]
        report.stale.update(await audit.stale_tables())
        report.injected = self._discord.record.injected
        report.violations = self._discord.record.violations
        report.checked_against_spec = self._discord.record.checked_against_spec
        report.errors = self._bot.log.count(" ERROR ")
        return report

    async def _keep_playing(self, party: Party) -> None:
        await self.simulated.play(party)
        while not self._is_last_round:
            await self.simulated.play(party)

    async def _kill_after(self, route: str, most_requests: int, most_seconds: float) -> None:
        """Kill after a random number of requests of one kind, or else after a random time."""
        routes = self._discord.record.routes
        last = routes[route] + self._rng.randint(1, most_requests)
        give_up_at = time.monotonic() + most_seconds * self._rng.uniform(0.5, 1)
        while routes[route] < last and time.monotonic() < give_up_at:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await asyncio.sleep(self._rng.uniform(0, 0.05))
        await self._kill()
        await self.audit.check_moves(time.time() - RECHECKED_SECONDS)

    async def _kill(self) -> None:
        await self._bot.kill()
        self._report.kills += 1
        click.echo(".", nl=False, err=True)

    async def _restart(self, quietly: bool) -> None:
        """Start the bot. If `quietly`, nobody clicks until it has updated every table by itself."""
        if quietly:
            self.simulated.may_click.clear()
        await self._bot.start()
        if quietly:
            await self._wait_until_current()
            self.simulated.may_click.set()

    async def _finish(self, playing: list[asyncio.Task[None]]) -> None:
        self._is_last_round = True
        self._discord.faults.clear()
        await asyncio.wait(playing, timeout=FINISH_SECONDS)
        for task in playing:
            task.cancel()
        # The bot may yet post a table whose command went unanswered.
        await self._wait_until_current()
        await asyncio.wait([strays := asyncio.create_task(self.simulated.finish())], timeout=60)
        strays.cancel()

    async def _wait_until_current(self) -> None:
        give_up_at = time.monotonic() + CATCH_UP_SECONDS
        while stale := set(await self.audit.stale_tables()) - self._report.stale:
            if time.monotonic() > give_up_at:
                self._report.stale |= stale
            await asyncio.sleep(0.3)


def every_kind_of_party(discord: LoopbackDiscord, simulated: SimulatedPlayers) -> list[Party]:
    guild = discord.add_guild()
    shared, own = discord.add_channel(guild), partial(discord.add_channel, guild)
    thread = discord.add_channel(guild, "table", kind=ChannelType.public_thread, parent=own())
    with_closed_dms = simulated.party(own(), 2, "tokken play", short=True, pace="relaxed")
    with_closed_dms.people[-1].dms_open = False
    return [
        simulated.party(shared, 1, "codebreaker solo"),
        simulated.party(shared, 2, "codebreaker duel"),
        simulated.party(own(), 4, "tokken play", short=True, preset="keezen"),
        simulated.party(thread, 2, "tokken play", short=True, preset="dog"),
        with_closed_dms,
        simulated.loner("codebreaker duel"),
        simulated.loner("tokken play", short=True, preset="tock", seats=3),
        tournament_party(discord, simulated, people=5, rounds=2),
    ]


def tournament_party(
    discord: LoopbackDiscord, simulated: SimulatedPlayers, people: int, rounds: int
) -> Party:
    """Return a party that holds Codebreaker tournaments, with a thread for each table."""
    channel = discord.add_channel(discord.add_guild())
    discord.permit(channel, create_public_threads=True)
    return simulated.party(channel, people, "tournament create", game="codebreaker", rounds=rounds)


async def _long_run(
    kills: int, tournament: int | None, seed: int, spec: Path | None, network: Uplink | None
) -> tuple[Report, str]:
    async with LoopbackDiscord(spec=spec, network=network) as discord, BotProcess(discord) as bot:
        run = FaultRun(discord, bot, seed)
        if tournament:
            party = tournament_party(discord, run.simulated, tournament, TOURNAMENT_ROUNDS)
            report = await run.run_tournament(party)
        else:
            report = await run.run(every_kind_of_party(discord, run.simulated), kills)
        return report, bot.log


@click.command(help=__doc__.partition("\n")[0])
@click.option("--kills", type=click.IntRange(1), default=200, show_default=True)
@click.option(
    "--tournament",
    type=click.IntRange(4, 64),
    metavar="PEOPLE",
    help="Play one tournament of three rounds instead, with kills until it has ended.",
)
@click.option("--seed", default=1, show_default=True, help="For the kills, errors and taps.")
@click.option(
    "--spec",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Discord's OpenAPI description, to validate every request against.",
)
@click.option("--network", is_flag=True, help="Give requests 100 ms, and 60 Mbit/s to share.")
def main(kills: int, tournament: int | None, seed: int, spec: Path | None, network: bool) -> None:
    link = Uplink() if network else None
    report, log = asyncio.run(_long_run(kills, tournament, seed, spec, link))
    click.echo(f"\n{report}")
    if not report.is_clean:
        raise click.ClickException(f"{report!r}\nThe bot's log:\n{log}")


if __name__ == "__main__":
    main()
