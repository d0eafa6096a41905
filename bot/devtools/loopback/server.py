"""Put the loopback Discord together as one web server."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from aiohttp import web

from bot.devtools.loopback import payloads
from bot.devtools.loopback.api import RequestPipeline
from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.channel_routes import ChannelRoutes
from bot.devtools.loopback.commands import Commands
from bot.devtools.loopback.errors import Json
from bot.devtools.loopback.gateway import Gateway
from bot.devtools.loopback.interactions import Interactions
from bot.devtools.loopback.limits import RateLimits
from bot.devtools.loopback.message import Message
from bot.devtools.loopback.person import Person
from bot.devtools.loopback.world import Channel, Guild, Watcher, World

HOST = "127.0.0.1"


class LoopbackDiscord:
    """Serve Discord's API and gateway on a free port, within `async with`.

    `shards` is what it advises the bot, and `spec` the path of Discord's OpenAPI description.
    """

    token = "loopback.fake.token"
    address: str

    def __init__(
        self, *, shards: int = 1, rate_limits: bool = True, spec: Path | None = None
    ) -> None:
        self.world = World()
        self.gateway = Gateway(self.world, self.token, shards)
        self.commands = Commands(self.world)
        self.interactions = Interactions(self.world, self.gateway)
        self.limits = RateLimits(enforced=rate_limits)
        routes = [
            Route("GET", "/users/@me", self.login),
            Route("GET", "/oauth2/applications/@me", self.get_application),
            Route("GET", "/gateway/bot", self.get_gateway),
            *self.commands.routes(),
            *self.interactions.routes(),
            *ChannelRoutes(self.world).routes(),
        ]
        api = RequestPipeline(self.world, routes, self.token, self.limits, spec)
        self.record, self.faults = api.record, api.faults
        app = web.Application()
        app.router.add_get("/", self.gateway.serve)
        for route in routes:
            app.router.add_route(route.method, f"/api/v10{route.path}", partial(api.serve, route))
        app.router.add_route("*", "/{path:.+}", api.serve_unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.address = f"http://{HOST}:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.drop(resumable=False)
        await self._runner.cleanup()

    def add_guild(self, name: str = "Server", *, locale: str = "en-US") -> Guild:
        guild = Guild(self.world.new_guild_id(), name, locale)
        self.world.guilds[guild.id] = guild
        self.gateway.dispatch(guild, "GUILD_CREATE", payloads.guild(guild, self.world.bot))
        return guild

    def add_channel(self, guild: Guild, name: str = "games") -> Channel:
        channel = Channel(self.world.new_id(), name, guild)
        self.world.channels[channel.id] = channel
        guild.channels.append(channel)
        self.gateway.dispatch(guild, "CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def add_person(self, name: str, *, locale: str = "en-US", dms_open: bool = True) -> Person:
        person = Person(name, self.world, self.commands, self.interactions)
        person.locale, person.dms_open = locale, dms_open
        self.world.users[person.id] = person
        return person

    def remove_bot(self, guild: Guild) -> None:
        del self.world.guilds[guild.id]
        guild.has_bot = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def remove_channel(self, channel: Channel) -> None:
        if channel.guild is None:
            raise ValueError("a DM can't be deleted")
        del self.world.channels[channel.id]
        channel.guild.channels.remove(channel)
        channel.messages.clear()
        self.gateway.dispatch(channel.guild, "CHANNEL_DELETE", payloads.channel(channel))

    def remove_message(self, message: Message) -> None:
        """Delete a message, as a moderator would or someone who dismisses an ephemeral one."""
        self.world.delete(message)

    def watch(self, watcher: Watcher, channel: Channel | None = None) -> Callable[[], None]:
        """Call `watcher` whenever a message changes, and return a function that stops it."""
        return self.world.watch(watcher, channel)

    def login(self, call: Call) -> Json:
        return payloads.user(self.world.bot)

    def get_application(self, call: Call) -> Json:
        return payloads.application(self.world.bot)

    def get_gateway(self, call: Call) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {
            "url": self.address.replace("http", "ws", 1),
            "shards": self.gateway.advised_shards,
            "session_start_limit": starts,
        }
