"""Put the loopback Discord together as one web server."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from aiohttp import web
from discord import ChannelType, PermissionOverwrite, Permissions

from bot.devtools.loopback import payloads
from bot.devtools.loopback.api import RequestPipeline
from bot.devtools.loopback.bot_routes import BotRoutes
from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.commands import Commands
from bot.devtools.loopback.gateway import Gateway
from bot.devtools.loopback.interactions import Interactions
from bot.devtools.loopback.limits import RateLimits
from bot.devtools.loopback.message import Message
from bot.devtools.loopback.network import Uplink
from bot.devtools.loopback.user import LoopbackUser
from bot.devtools.loopback.world import Channel, Guild, Role, User, World
from bot.devtools.reader import Json

HOST = "127.0.0.1"


class LoopbackDiscord:
    """Serve Discord's API and gateway on a free port, within `async with`.

    `shards` is what it advises the bot, and `spec` the path of Discord's OpenAPI description.
    Without a `network`, every request arrives at once.
    """

    token = "loopback.fake.token"
    address: str

    def __init__(
        self,
        *,
        shards: int = 1,
        rate_limits: bool = True,
        spec: Path | None = None,
        network: Uplink | None = None,
    ) -> None:
        self.network = network or Uplink(round_trip=0, bits_per_second=math.inf)
        self.world = World()
        self.doubts, self.watch = self.world.doubts, self.world.watch
        self.install_settings: Json = {"scopes": ["applications.commands"], "permissions": "0"}
        """The portal's Default Install Settings, which start as a new application has them."""
        self.gateway = Gateway(self.world, self.token, shards)
        self.commands = Commands(self.world)
        self.interactions = Interactions(self.world, self.gateway)
        self.owner = self.add_person("Owner")
        """Who owns the application, or else the team that does."""
        self.is_owned_by_team = False
        self.limits = RateLimits(enforced=rate_limits)
        routes = [
            Route("GET", "/users/@me", self.login),
            Route("GET", "/oauth2/applications/@me", self.get_application),
            Route("GET", "/gateway/bot", self.get_gateway),
            *self.commands.routes(),
            *self.interactions.routes(),
            *BotRoutes(self.world, self.add_channel, self.remove_channel).routes(),
        ]
        api = RequestPipeline(self.world, routes, self.token, self.limits, spec)
        self.record, self.faults = api.record, api.faults
        app = web.Application(middlewares=[self.network.carry])
        app.router.add_get("/", self.gateway.serve)
        for route in routes:
            app.router.add_route(route.method, f"/api/v10{route.path}", partial(api.serve, route))
        app.router.add_route("*", "/{path:.+}", api.serve_unknown)
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self.runner.setup()
        await web.TCPSite(self.runner, HOST, 0, backlog=4096).start()
        self.address = f"http://{HOST}:{self.runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.drop(resumable=False)
        await self.runner.cleanup()

    def add_guild(self, name: str = "Server", *, has_bot: bool = True) -> Guild:
        guild = Guild(self.world.new_guild_id(), name, has_bot=False)
        if has_bot:
            self.add_bot(guild)
        return guild

    def add_bot(self, guild: Guild) -> None:
        self.world.guilds[guild.id] = guild
        # Only this field tells the end of an outage from a join.
        is_back = {"unavailable": False} if guild.has_bot else {}
        guild.has_bot = True
        told = payloads.guild(guild, self.world.bot) | is_back
        self.gateway.dispatch(guild, "GUILD_CREATE", told)

    def add_channel(
        self,
        guild: Guild,
        name: str = "games",
        *,
        kind: ChannelType = ChannelType.text,
        parent: Channel | None = None,
        owner_id: int = 1,
    ) -> Channel:
        """Add a channel, or with a `parent` a thread."""
        channel = Channel(
            self.world.new_id(), name, guild, kind=kind, parent=parent, owner_id=owner_id
        )
        self.world.channels[channel.id] = channel
        guild.channels.append(channel)
        self._tell_of(channel, "CREATE")
        return channel

    def permit(self, channel: Channel, **permissions: bool) -> None:
        """Allow or deny the bot some things in a channel, such as `attach_files=False`."""
        granted = Permissions(channel.bot_permissions)
        granted.update(**permissions)
        channel.bot_permissions = granted.value
        self._tell_of(channel, "UPDATE")

    def overwrite(self, channel: Channel, member: User, **permissions: bool) -> None:
        """Allow or deny one member some things in one channel, in place of any before."""
        channel.overwrites[member.id] = PermissionOverwrite(**permissions)
        self._tell_of(channel, "UPDATE")

    def add_role(self, guild: Guild, holder: User, **permissions: bool) -> Role:
        """Give a member a new role. With no intent for it, the bot isn't told who holds it."""
        role = Role(self.world.new_id(), Permissions(**permissions).value, {holder.id})
        guild.roles.append(role)
        if guild.has_bot:
            event = {"guild_id": str(guild.id), "role": payloads.role(role)}
            self.gateway.dispatch(guild, "GUILD_ROLE_CREATE", event)
        return role

    def change_thread(self, thread: Channel, **fields: bool) -> None:
        """Lock or archive a thread, or add the bot to it, by the fields of `Channel`."""
        for name, value in fields.items():
            setattr(thread, name, value)
        self._tell_of(thread, "UPDATE")

    def add_person(self, name: str, *, dms_open: bool = True) -> LoopbackUser:
        person = LoopbackUser(name, self.world, self.commands, self.interactions)
        person.dms_open = dms_open
        self.world.users[person.id] = person
        return person

    def remove_bot(self, guild: Guild) -> None:
        del self.world.guilds[guild.id]
        guild.has_bot = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def take_down(self, guild: Guild) -> None:
        """Announce an outage of one server. `add_bot` announces its end."""
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    def remove_channel(self, channel: Channel) -> None:
        if channel.guild is None:
            raise ValueError("a DM can't be deleted")
        del self.world.channels[channel.id]
        channel.guild.channels.remove(channel)
        channel.messages.clear()
        self._tell_of(channel, "DELETE")

    def remove_message(self, message: Message) -> None:
        """Delete a message, as a moderator would or someone who dismisses an ephemeral one."""
        if message.only_for is None or self.doubts.reports_dismissal:
            self.world.delete(message)
        else:
            messages = self.world.channels[message.channel_id].messages
            messages[message.id] = replace(messages[message.id], is_dismissed=True)

    def login(self, call: Call) -> Json:
        return payloads.user(self.world.bot)

    def get_application(self, call: Call) -> Json:
        application = payloads.application(self.world.bot, self.install_settings)
        return application | payloads.ownership(self.owner, self.is_owned_by_team)

    def get_gateway(self, call: Call) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {
            "url": self.address.replace("http", "ws", 1),
            "shards": self.gateway.advised_shards,
            "session_start_limit": starts,
        }

    def _tell_of(self, channel: Channel, change: str) -> None:
        """Send a channel's event. The bot hears of a thread only while it can reach it."""
        if channel.guild and channel.guild.has_bot and (channel.admits_bot or not channel.parent):
            event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
            told = payloads.gateway_channel(channel, self.world.bot)
            self.gateway.dispatch(channel.guild, event, told)
