"""The whole bot in the test's own process, talking HTTP to a loopback Discord.

Time is simulated, so a deadline is met or missed alike on every machine.
"""

import asyncio
import math
from random import Random

from bot.client import create_bot
from bot.devtools.reader import MessageReader
from bot.settings import Settings
from bot.tasks import Tasks
from tests.waiting import PATIENCE, until

MOMENT = 0.05
"""In simulated time, a sleep of any length ends only once all that is ready to run has run."""
GUILD_READY_SECONDS = MOMENT / 2
"""discord.py waits this long before it tells of a server."""
ENDING_TASKS = ("discord.py:", Tasks.NAME)


offers, shows_row = MessageReader.offers, MessageReader.shows_row


class Host:
    """One server with one channel, in which Ada and Bob play."""

    def __init__(self, discord, database):
        self.discord, self.database = discord, database
        self.guild = discord.add_guild("Chess Club")
        self.channel = discord.add_channel(self.guild, "games")
        self.ada, self.bob = discord.add_person("Ada"), discord.add_person("Bob")
        self.bot = None
        self.skipped = 0
        self.created = []
        """Every message as it was when it was made, which is all that a phone shows."""
        discord.watch(lambda change: change.kind == "created" and self.created.append(change[1]))

    async def start(self, requests_per_second=10_000):
        settings = Settings(
            database=self.database, computer_delay=0, requests_per_second=requests_per_second
        )
        self.bot = create_bot(settings, rng=Random(1))
        self.bot._connection.guild_ready_timeout = GUILD_READY_SECONDS
        await self.bot.login(self.discord.token)
        self._connection = asyncio.create_task(self.bot.connect())
        await asyncio.wait_for(self.bot.wait_until_ready(), PATIENCE)

    async def stop(self):
        if self.bot is not None:
            bot, self.bot = self.bot, None
            await bot.close()
            await asyncio.gather(self._connection, return_exceptions=True)

    async def restart(self):
        await self.stop()
        await self.start()
        await self.settle()

    async def settle(self):
        """Wait until the bot has nothing under way, and nothing to try again."""
        async with asyncio.timeout(PATIENCE):
            await asyncio.sleep(MOMENT)
            while work := self._under_way():
                await asyncio.wait(work)
                await asyncio.sleep(MOMENT)

    def _under_way(self):
        """The tasks that come to an end, unlike those that keep the connection and the time."""
        named = [t for t in asyncio.all_tasks() if t.get_name().startswith(ENDING_TASKS)]
        return {*named, *self.bot.router._answering, *self.bot.app.scheduler._running_jobs.values()}

    async def skip(self, seconds):
        """Move the bot's clock on, as if that time had passed with the bot running."""
        self.bot.app.outages.expect_look_within(math.inf)
        self.skipped += seconds
        self.bot.app.scheduler.wake()
        await self.settle()

    async def command(self, person, name, channel=None, /, **options):
        return await self._settled(person.command(channel or self.channel, name, **options))

    async def press(self, person, message, button):
        return await self._settled(person.press(self.fresh(message), button))

    async def _settled(self, action):
        """Return the interaction once the bot is done with it, even if no answer got through."""
        routes = self.discord.record.routes
        before, sent = routes["answer"], asyncio.create_task(action)
        await until(lambda: sent.done() or routes["answer"] > before)
        await self.settle()
        if not sent.done():
            await self.discord.interactions.give_up()
        return await sent

    async def confirm(self, person, question, answer):
        return await self.press(person, question.message, answer)

    async def leave(self, person):
        return await self.confirm(person, await self.command(person, "table leave"), "Leave")

    async def solo(self, channel=None, **options):
        """Return Ada's table."""
        await self.command(self.ada, "codebreaker solo", channel, **options)
        return self.with_button(self.ada, "peg", channel)

    async def match(self, command, channel=None, **options):
        """Start a match of Ada and Bob, and return its table."""
        lobby = (await self.command(self.ada, command, channel, **options)).message
        await self.press(self.bob, lobby, "Join")
        await self.press(self.ada, lobby, "Start")
        return self.fresh(lobby)

    async def duel(self, channel=None, **options):
        """Return the table, the maker and the breaker."""
        table = await self.match("codebreaker duel", channel, **options)
        (seat,) = (await self.table(1)).to_move
        return (table, self.ada, self.bob) if seat == 0 else (table, self.bob, self.ada)

    async def table(self, match_id):
        return await self.bot.app.tables.get(match_id)

    async def open_tables(self):
        return await self.bot.app.database.reader.value(
            "SELECT count(*) FROM matches WHERE ending IS NULL"
        )

    def fresh(self, message):
        return self.discord.world.channels[message.channel_id].messages[message.id]

    def with_button(self, person, verb, channel=None):
        """The newest message there that offers it."""
        return [each for each in person.messages(channel or self.channel) if offers(each, verb)][-1]

    def told(self, person, *channels):
        """All the text that is meant for this person alone."""
        seen = [each for at in (*channels, self.channel) for each in person.messages(at)]
        private = [each for each in seen if each.only_for] + person.messages(person.dm)
        return "\n".join(each.text for each in private)

    def notifications(self, person):
        """What a locked phone has shown: a Components V2 message has no text there."""
        return [
            each.content
            for each in self.created
            if not each.is_silent
            and each.only_for is None
            and (each.channel_id == person.dm.id or person.id in each.mentions)
        ]

    def requests(self, *routes, channel=None):
        return [
            each
            for each in self.discord.record.requests
            if each.route in routes and (channel is None or each.channel_id == channel.id)
        ]

    @property
    def uploads(self):
        """The size of each request that had files."""
        return [each.uploaded_bytes for each in self.discord.record.requests if each.uploaded_bytes]
