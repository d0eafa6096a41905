"""Measure one run of the real process under simulated players, on the loopback Discord."""

import asyncio
import gc
import math
import time
from bisect import bisect_left
from contextlib import closing
from itertools import cycle
from random import Random
from statistics import median

import aiohttp

from bot.devtools.bench.kinds import MIX
from bot.devtools.bench.observer import TurnObserver
from bot.devtools.bench.pacer import MovePacer
from bot.devtools.bench.runs import Load, LoadResult, RequestCounts
from bot.devtools.bench.seeding import OpenTable, TableSeeder, offline_bot
from bot.devtools.bench.usage import CpuUsage, megabytes
from bot.devtools.loopback import BotProcess, LoopbackDiscord, Uplink
from bot.devtools.simulated_players import Behaviour, Party, PlayLog, SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit
from bot.store.play.match import Pace
from bot.tasks import cancel_and_wait

LIVE_TURN_SECONDS = 30
"""How long a live turn lasts: enough to earn each player a nudge, which is the dearest case."""
NO_LIMIT = 1_000_000
PATIENCE, CATCH_UP_SECONDS = 30, 120
"""A tap that has changed nothing is tried again well before the run gives up on its move."""
BARE_REQUESTS = 5


async def run(load: Load) -> LoadResult:
    """Start the bot on a database of open tables, put it under the load, and measure it."""
    pacer = MovePacer()
    behaviour = Behaviour(between_taps=load.between_taps, patience=PATIENCE, before_move=pacer.wait)
    settings = {"computer_delay": load.computer_delay}
    settings |= {} if load.limits else {"requests_per_second": NO_LIMIT}
    network = Uplink() if load.network else None
    async with (
        LoopbackDiscord(rate_limits=load.limits, network=network) as discord,
        BotProcess(discord, **settings) as bot,
        SimulatedPlayers(discord, load.seed, behaviour) as simulated,
    ):
        async with offline_bot(bot.database) as offline:
            seeder, playing = TableSeeder(discord, simulated, offline, Random(load.seed)), []
            for wanted in _open_tables(load):
                party = seeder.party(wanted)
                pacer.paces[party] = wanted.pace
                await seeder.open(wanted, party)
                playing += [party] * wanted.is_posted
        bare_request = await _bare_request_seconds(discord)
        await bot.start()
        tasks = [asyncio.create_task(_keep_playing(simulated, party)) for party in playing]
        gc.disable()  # Its pauses here would be counted as the bot's.
        try:
            with closing(TurnObserver(bot.database)) as observer:
                simulated.on_message = observer.on_message
                log = simulated.play_log
                outcome = await _measure(load, discord, bot, log, pacer, observer, bare_request)
            for task in filter(asyncio.Task.done, tasks):
                task.result()  # People who have failed would have made the load lighter.
            return outcome
        finally:
            gc.enable()
            await cancel_and_wait(tasks)


async def _measure(
    load: Load,
    discord: LoopbackDiscord,
    bot: BotProcess,
    log: PlayLog,
    pacer: MovePacer,
    observer: TurnObserver,
    bare_request: float,
) -> LoadResult:
    """Release the moves of one run to a started bot, and collect its measurements."""
    began, memory = time.monotonic(), []
    seeded, uploaded_before = observer.moves(), discord.network.uploaded_bytes
    pacing = asyncio.create_task(pacer.run(load.rate))
    try:
        await asyncio.sleep(load.warm_up)
        first, moved_first = CpuUsage.of(bot.pid), observer.moves()
        while (left := first.at + load.seconds - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 1))
            memory.append(megabytes(_running(bot).pid))
        last, moved = CpuUsage.of(bot.pid), observer.moves().since(moved_first)
    finally:
        await cancel_and_wait([pacing])
    stale_tables = await _catch_up(bot, log, observer)
    await _running(bot).terminate()
    audit = Audit(discord, log, bot.database)
    await audit.check_moves()
    measured = (click.interaction for click in log.clicks if click.interaction.sent_at >= first.at)
    return LoadResult(
        load,
        bare_request,
        rate=moved.by_people / (last.at - first.at),
        clicks=[math.inf if each.latency is None else each.latency for each in measured],
        cores=last.per_second_since(first),
        megabytes=memory,
        begun=len(log.begun),
        moves=observer.moves().since(seeded),
        lost=len(audit.lost | (audit.tapped - audit.made)),
        unfinished=len(log.begun - audit.tapped),
        uploaded_bytes=discord.network.uploaded_bytes - uploaded_before,
        panels=observer.waits(),
        requests=_requests(discord, began),
        open_tables=observer.open_tables(),
        stale_tables=stale_tables,
        faults=bot.log.count(" ERROR ") + len(discord.record.violations),
    )


async def _catch_up(bot: BotProcess, log: PlayLog, observer: TurnObserver) -> int:
    """Wait until every begun move is stored and shown, and return how many tables are stale."""
    give_up_at = time.monotonic() + CATCH_UP_SECONDS
    stale = observer.stale_tables()
    while True:
        await asyncio.sleep(0.2)
        is_moving = log.begun & observer.open_decisions() or observer.computers_to_move()
        # Timers go on changing other tables, so all are never current at once.
        stale = observer.stale_tables() if is_moving else stale & observer.stale_tables()
        if not (is_moving or stale) or time.monotonic() > give_up_at or not bot.running:
            return len(stale)


def _running(bot: BotProcess) -> BotProcess:
    if not bot.running:
        raise RuntimeError(f"the bot stopped; its log ends:\n{bot.log[-4000:]}")
    return bot


def _open_tables(load: Load) -> list[OpenTable]:
    """List the tables in the order in which they will move.

    The live ones come last, because their clocks are running.
    """
    live = min(load.tables // 2, round(load.rate / 2 * LIVE_TURN_SECONDS))
    reached = load.rate * (load.warm_up + load.seconds)
    kinds = cycle(MIX)
    return [
        *(
            OpenTable(next(kinds), Pace.RELAXED, 0, at <= reached)
            for at in range(load.tables - live)
        ),
        *(
            OpenTable(next(kinds), Pace.LIVE, min(2 * left // load.rate, LIVE_TURN_SECONDS))
            for left in range(live, 0, -1)
        ),
    ]


async def _keep_playing(simulated: SimulatedPlayers, party: Party) -> None:
    while True:
        await simulated.play(party)


async def _bare_request_seconds(discord: LoopbackDiscord) -> float:
    seconds, headers = [], {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.ClientSession(discord.address, headers=headers) as session:
        for _ in range(BARE_REQUESTS):
            began = time.monotonic()
            async with session.get("/api/v10/users/@me", raise_for_status=True):
                seconds.append(time.monotonic() - began)
    return median(seconds)


def _requests(discord: LoopbackDiscord, since: float) -> RequestCounts:
    counted = [
        request
        for request in discord.record.requests
        if request.at >= since and (request.channel_id or request.route == "open_dm")
    ]
    in_servers = {channel.id for channel in discord.world.channels.values() if channel.guild}
    times = sorted(request.at for request in counted)
    return RequestCounts(
        total=len(counted),
        in_channels=sum(request.channel_id in in_servers for request in counted),
        busiest_second=max(
            (bisect_left(times, at + 1) - n for n, at in enumerate(times)), default=0
        ),
        refused=discord.record.rate_limited["global"],
    )
