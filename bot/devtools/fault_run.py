"""Kill `spelkast run` again and again amid Discord's errors, while simulated people play on.

python -m bot.devtools.fault_run --kills 200 --seed 1
python -m bot.devtools.fault_run --tournament 32

A request that hangs when the bot is killed ends with its connection here. If Discord carried it out
after the restart, that message would be out of date until the next move or tap.
"""

import asyncio
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import click
from discord import ChannelType

from bot.devtools.loopback import BotProcess, LoopbackDiscord, Uplink
from bot.devtools.simulated_players import Behaviour, Party, SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit

BEHAVIOUR = Behaviour(think=0.02, double_clicks=0.1, plans=0.7, patience=0.5, table_patience=0.5)
ERROR_RATE = 0.05
MOST_ANSWERS, MOST_SECONDS = 50, 5
"""The longest wait for a kill. Counting answers lands it amid play on a slow machine too."""
MOST_THREADS, MOST_TOURNAMENT_SECONDS = 12, 40
"""The same in a tournament. Counting threads lands some kills amid the opening of a round."""
TOURNAMENT_ROUNDS = 3
RELAXED_SECONDS = 2 * MOST_SECONDS
KILLED_WHILE_STARTING = 0.1
KILLS_PER_QUIET_RESTART = 10
CATCH_UP_SECONDS = 60
FINISH_SECONDS = 600
RECHECKED_SECONDS = 60


class Report(dict[str, int | str | list[object]]):
    """What a fault run did, by the name of each figure. A list holds what went wrong."""

    @property
    def is_clean(self) -> bool:
        has_faults = any(each for each in self.values() if isinstance(each, list))
        return bool(self["answered moves"]) and not has_faults

    def __str__(self) -> str:
        return "\n".join(
            f"{name:<38}{len(each) if isinstance(each, list) else each:>7}"
            for name, each in self.items()
        )


class FaultRun:
    """Kill and restart the bot amid play and injected errors, and audit what it stored."""

    def __init__(self, discord: LoopbackDiscord, bot: BotProcess, seed: int) -> None:
        behaviour = replace(BEHAVIOUR, before_move=self._linger)
        self.simulated = SimulatedPlayers(discord, seed, behaviour)
        self.audit = Audit(discord, self.simulated.play_log, bot.database)
        self._discord = discord
        self._bot = bot
        self._seed = seed
        self._rng = Random(seed)
        self._kills = 0
        self._stale: set[int] = set()
        self._is_last_round = False

    async def run(self, parties: list[Party], kills: int) -> Report:
        """Have each party play match after match until the last kill, then finish and report."""
        start_seconds = await self._start()
        async with self.simulated, asyncio.TaskGroup() as group:
            playing = [group.create_task(self._keep_playing(party)) for party in parties]
            while self._kills < kills:
                await self._kill_after("answer", MOST_ANSWERS, MOST_SECONDS)
                if self._kills < kills and self._rng.random() < KILLED_WHILE_STARTING:
                    await self._bot.launch()
                    await asyncio.sleep(self._rng.uniform(0, start_seconds))
                    await self._kill()
                left = kills - self._kills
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
        audit, record = self.audit, self._discord.record
        endings, tournaments = await audit.endings(), await audit.tournament_faults()
        figures: dict[str, int | str | list[object]] = {
            "kills": self._kills,
            "injected errors": record.injected,
            "answered moves": len(audit.answered),
            "answered moves lost": list(audit.lost),
            "moves doubled": list(audit.doubled),
            "plans confirmed": len(audit.plans.confirmed),
            "plans waiting at a kill": len(audit.plans.waiting),
            "plans played": len(audit.plans.played),
            "plans lost or changed": list(audit.plans.wrong),
            "matches": len(endings),
            "matches not finished and scored once": [at for at in endings if not endings[at]],
            "tournaments": len(tournaments),
            "faults in their tables and points": [
                f"tournament {each}: {fault}" for each in tournaments for fault in tournaments[each]
            ],
            "tables left stale": list(self._stale.union(await audit.stale_tables())),
            "invalid requests": list(record.violations),
            "requests checked against OpenAPI": record.checked_against_spec or "skipped",
            "errors in the log": [line for line in self._bot.log.splitlines() if " ERROR " in line],
        }
        return Report(figures)

    async def _keep_playing(self, party: Party) -> None:
        await self.simulated.play(party)
        while not self._is_last_round:
            await self.simulated.play(party)

    async def _linger(self, party: Party) -> None:
        """Put off a relaxed move, so that the others have time to plan and kills find plans."""
        if party.is_relaxed and not self._is_last_round:
            await asyncio.sleep(RELAXED_SECONDS)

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
        self._kills += 1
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
        while stale := set(await self.audit.stale_tables()) - self._stale:
            if time.monotonic() > give_up_at:
                self._stale |= stale
            await asyncio.sleep(0.3)


def every_kind_of_party(discord: LoopbackDiscord, simulated: SimulatedPlayers) -> list[Party]:
    guild = discord.add_guild()
    shared, own = discord.add_channel(guild), partial(discord.add_channel, guild)
    thread = discord.add_channel(guild, "table", kind=ChannelType.public_thread, parent=own())
    with_closed_dms = simulated.party(own(), 2, "tokken play", short=True, pace="relaxed")
    with_closed_dms.people[-1].dms_open = False
    racers = simulated.party(own(), 3, "codebreaker race", rounds=2)
    racers.people[-1].dms_open = False
    return [
        racers,
        simulated.party(shared, 1, "codebreaker solo"),
        simulated.party(shared, 2, "codebreaker duel"),
        simulated.party(own(), 4, "tokken play", short=True, preset="keezen"),
        simulated.party(thread, 2, "tokken play", short=True, preset="dog"),
        with_closed_dms,
        simulated.party(own(), 3, "tokken play", short=True, seats=3, pace="relaxed"),
        simulated.loner("codebreaker duel"),
        simulated.loner("tokken play", short=True, preset="tock", seats=3),
        simulated.loner("tokken daily"),
        weekly(discord, tournament_party(discord, simulated, people=5, rounds=2)),
    ]


def tournament_party(
    discord: LoopbackDiscord, simulated: SimulatedPlayers, people: int, rounds: int
) -> Party:
    """Return a party that holds Codebreaker tournaments, with a thread for each table."""
    channel = discord.add_channel(discord.add_guild())
    discord.permit(channel, create_public_threads=True)
    return simulated.party(channel, people, "tournament create", game="codebreaker", rounds=rounds)


def weekly(discord: LoopbackDiscord, party: Party) -> Party:
    """Have a party's tournaments be one weekly series."""
    assert party.channel.guild is not None
    discord.add_role(party.channel.guild, party.people[0], manage_guild=True)
    return replace(party, options={**party.options, "starts": "tomorrow 20:00", "repeat": True})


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
@click.option("--network", is_flag=True, help="Give requests 100 ms, and 100 Mbit/s to share.")
def main(kills: int, tournament: int | None, seed: int, spec: Path | None, network: bool) -> None:
    link = Uplink() if network else None
    report, log = asyncio.run(_long_run(kills, tournament, seed, spec, link))
    click.echo(f"\n{report}")
    if not report.is_clean:
        raise click.ClickException(f"{report!r}\nThe bot's log:\n{log}")


if __name__ == "__main__":
    main()
