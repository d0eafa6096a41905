"""Measure how the bot slows as finished matches pile up, and what a match takes on disk."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

from discord import Permissions

from bot.devtools.bench.figures import Figure, Goal
from bot.devtools.bench.kinds import MIX, TableKind, as_played_by, finished_tables
from bot.devtools.bench.seeding import offline_bot, store
from bot.devtools.loopback import BotProcess, Interaction, LoopbackDiscord, LoopbackUser
from bot.i18n import Text
from bot.store import messages
from bot.store.database import Database
from bot.store.messages import EVERYONE, MessageKind, Posted, Slot, Subject
from bot.store.play.match import Person
from bot.tables.table import Table
from cogs.ui.pages.page import digest

SLOWDOWN = 2
MATCHES_PER_MEMBER = 20
COPIES = 10
"""How often the scored matches are copied to make the smaller history."""
DISTINCT_MATCHES = 8
"""How many different matches of each kind are played."""
SNOWFLAKE = 10**18
SEASON = "Winter"
RESULTS = ("matches", "seats", "players", "scores", "accuracies", "results", "participants")
TOTALS = ("standings", "members", "pairs", "gains", "rating_changes")
IDS_OF_MATCHES = ("id", "match_id", "result_id")
IDS_OF_USERS = ("user_id", "other_id", "host_id")


async def figures(size: int, commands: int, starts: int, seed: int) -> list[Figure]:
    """Time the bot with `size` finished matches in one server, and with ten times as many.

    The server's members grow with its matches. The two bots take turns, so that whatever else the
    machine does weighs on both.
    """
    async with (
        LoopbackDiscord(rate_limits=False) as discord,
        LoopbackDiscord(rate_limits=False) as other,
        BotProcess(discord) as bot,
        BotProcess(other) as others_bot,
    ):
        small, large = _TimedServer(discord, bot), _TimedServer(other, others_bot)
        finished = {
            kind: finished_tables(kind, DISTINCT_MATCHES, Random(seed)) for kind in set(MIX)
        }
        await small.fill(finished, size // COPIES, COPIES, Random(seed))
        await large.fill(finished, size // COPIES, 10 * COPIES, Random(seed))
        steps = [_TimedServer.restart] * starts + [_TimedServer.ask] * commands
        steps += [_TimedServer.close_season] + [_TimedServer.read_season] * commands
        for step in steps:
            await step(small)
            await step(large)
    note, found = f"with {small.matches:,} matches stored, not {large.matches:,}", []
    for name in "leaderboard", "stats", "start_up", "season_board", "season_close":
        baseline, ms = (1000 * median(server.seconds[name]) for server in (small, large))
        found.append(Figure(f"{name}_ms", ms, Goal("<=", SLOWDOWN * baseline), baseline, note))
    return found


async def bytes_per_match(kind: TableKind, count: int, seed: int) -> int:
    """Return how much the database grows for each match, with its log, scores and indexes."""
    people = [Person(SNOWFLAKE + seat, f"Player{seat}") for seat in range(kind.people)]
    async with offline_bot() as bot:
        before = await _file_size(bot.app.database)
        for table in islice(cycle(finished_tables(kind, DISTINCT_MATCHES, Random(seed))), count):
            table = as_played_by(table, people, time.time(), SNOWFLAKE, guild_id=SNOWFLAKE)
            await _store_messages(bot.app.database, await store(bot.app, table))
        return round((await _file_size(bot.app.database) - before) / count)


class _TimedServer:
    """Fill one server with finished matches, and time its bot's starts and answers."""

    def __init__(self, discord: LoopbackDiscord, bot: BotProcess) -> None:
        self._discord = discord
        self._bot = bot
        self._guild = discord.add_guild()
        self._channel = discord.add_channel(self._guild)
        self._members: list[LoopbackUser] = []
        self.matches = 0
        self.seconds: defaultdict[str, list[float]] = defaultdict(list)

    async def fill(
        self, finished: dict[TableKind, list[Table]], count: int, copies: int, rng: Random
    ) -> None:
        numbers = range(max(4, count // MATCHES_PER_MEMBER))
        self._members = [self._discord.add_person(f"Player{number}") for number in numbers]
        members = [Person(member.id, member.name) for member in self._members]
        played = (
            (rng.choice(finished[kind]), rng.sample(members, kind.people))
            for kind in islice(cycle(MIX), count)
        )
        self.matches = await fill_server(self._bot.database, self._guild.id, played, copies)

    async def restart(self) -> None:
        if self._bot.running:
            await self._bot.terminate()
        began = time.monotonic()
        await self._bot.start()
        await self._answer_time("leaderboard", game="tokken")
        self.seconds["start_up"].append(time.monotonic() - began)

    async def ask(self) -> None:
        self.seconds["leaderboard"].append(await self._answer_time("leaderboard", game="tokken"))
        self.seconds["stats"].append(await self._answer_time("stats"))

    async def close_season(self) -> None:
        manager = self._members[0]
        manager.permissions |= Permissions(manage_guild=True).value
        question = await manager.command(self._channel, "settings", close_season=SEASON)
        answer = await manager.press(await question.shown(), Text()("button-close-season"))
        self.seconds["season_close"].append(await self._latency(answer, Text()("done")))

    async def read_season(self) -> None:
        member = self._members[len(self.seconds["season_board"]) % len(self._members)]
        board = await member.command(self._channel, "leaderboard", game="tokken", private=True)
        answer = await member.pick(await board.shown(), SEASON)
        self.seconds["season_board"].append(await self._latency(answer, SEASON))

    async def _answer_time(self, command: str, **options: object) -> float:
        member = self._members[len(self.seconds["stats"]) % len(self._members)]
        answer = await member.command(self._channel, command, **options)
        return await self._latency(answer, member.name)

    async def _latency(self, answer: Interaction, expected: str) -> float:
        # A refusal or an apology would be quick too.
        if expected not in (await answer.shown()).text or answer.latency is None:
            raise RuntimeError(f"no answer said {expected}; the log ends:\n{self._bot.log[-4000:]}")
        return answer.latency


async def _store_messages(database: Database, table: Table) -> None:
    panels: Iterable[int] = [each.user_id for each in table.seated_players] * (
        table.format.seats > 1
    )
    slots = [Slot(MessageKind.TABLE, EVERYONE), Slot(MessageKind.RESULT, EVERYONE)]
    slots += [Slot(MessageKind.PANEL, user_id) for user_id in panels]
    posted = Posted(SNOWFLAKE, SNOWFLAKE, time.time(), digest=digest(table.id))
    async with database.transaction() as transaction:
        await messages.save(
            transaction, [(Subject.match(table.id), slot, posted) for slot in slots]
        )


async def _file_size(database: Database) -> int:
    sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(await database.reader.value(sql))


async def fill_server(
    database: Path, guild_id: int, played: Iterable[tuple[Table, Sequence[Person]]], copies: int
) -> int:
    """Score each table for its people, repeat all among new members, and count the matches.

    Scoring the copies one by one would take minutes.
    """
    async with offline_bot(database) as bot:
        for table, people in played:
            table = as_played_by(table, people, time.time(), SNOWFLAKE, guild_id=guild_id)
            await store(bot.app, table, with_log=False)
    return _multiply(database, copies)


def _multiply(database: Path, copies: int) -> int:
    with closing(sqlite3.connect(database)) as file, file:
        steps = dict.fromkeys(IDS_OF_MATCHES, 2**24) | dict.fromkeys(IDS_OF_USERS, 2**40)
        for table in RESULTS + TOTALS:
            names = [name for _, name, *_ in file.execute(f"PRAGMA table_info({table})")]
            columns = (f"{name} + ?1 * {steps[name]}" if name in steps else name for name in names)
            file.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
            target = f"{table} ({', '.join(names)})"
            sql = f"INSERT INTO {target} SELECT {', '.join(columns)} FROM original"
            file.executemany(sql, [(copy,) for copy in range(1, copies)])
            file.execute("DROP TABLE original")
        return int(file.execute("SELECT count(*) FROM matches").fetchone()[0])
