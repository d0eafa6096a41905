"""The real bot in simcord, with people who see and tap only what Discord would show them."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers

from bot.client import create_bot
from bot.devtools.demo.simulator import close_bot
from bot.devtools.reader import BUTTON, EPHEMERAL, SELECT, MessageReader
from bot.settings import Settings
from tests.shortcuts import migrated
from tests.waiting import PATIENCE

COMPONENT, UPDATE_MESSAGE = 3, 7


def patch_locales(monkeypatch, locales):
    """simcord always says en-US. `locales` is by the id of a user or a server."""
    build = interactions.base_payload

    def localised(backend, **details):
        record, payload = build(backend, **details)
        payload["locale"] = locales.get(details["user_id"], "en-US")
        if details["guild_id"]:
            payload["guild_locale"] = locales.get(details["guild_id"], "en-US")
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", localised)


class Message(MessageReader):
    """As it stood when it was looked at. `fresh` looks again."""

    def __init__(self, env, stored):
        self.env, self.id, self.channel_id = env, stored.id, stored.channel_id
        self.payload = dict(serializers.message_payload(env.backend, stored))
        self.content, self.components = self.payload["content"], self.payload["components"]
        self.flags = stored.flags

    def __repr__(self):
        return f"<Message {self.text!r} {self.labels}>"

    def fresh(self):
        return Message(self.env, self.env.backend.get_message(self.channel_id, self.id))

    @property
    def exists(self):
        return self.id in self.env.backend.messages[self.channel_id]

    @property
    def pictures(self):
        return [self.env.backend.cdn.get(item["media"]["url"]) for item in self.media]


@dataclass
class Answer:
    env: simcord.Env
    result: simcord.InteractionResult

    def __post_init__(self):
        assert self.result.acknowledged

    @property
    def message(self):
        """The reply, or the message that was updated."""
        response = self.result.response
        return Message(self.env, self.env.backend.get_message(response.channel_id, response.id))

    @property
    def text(self):
        return self.message.text

    @property
    def refusal(self):
        assert self.result.ephemeral, self.message
        return self.text


class Person:
    def __init__(self, server, actor):
        self.server, self.env, self.actor = server, server.env, actor
        self.id, self.name = actor.id, actor.name

    async def command(self, name, channel=None, /, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        result = await self.actor.slash(channel or self.server.channel, name, **options)
        return Answer(self.env, result)

    async def command_in_dm(self, name, /, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return Answer(self.env, await self.actor.user.slash(name, **options))

    async def tap(self, message, button):
        """`button` is a label, or one of `message.buttons`. It must be there now."""
        named = {"label": button} if isinstance(button, str) else {"custom_id": button["custom_id"]}
        actor, target = self._reach(message)
        return Answer(self.env, await actor.click(target, **named))

    async def pick(self, message, *values):
        """From the first menu that offers them, by label or value."""
        menu, chosen = message.fresh().menu_with(*values)
        actor, target = self._reach(message)
        return Answer(self.env, await actor.select(target, chosen, custom_id=menu.custom_id))

    def send_tap(self, message, button, values=None):
        """A tap that doesn't wait for the bot, as a slow, hasty or altered client would send it.

        `button` is a label on the message as it was looked at, or any custom id.
        """
        backend = self.env.backend
        ids = {each["label"]: each["custom_id"] for each in message.buttons}
        data = {"custom_id": ids.get(button, button), "component_type": BUTTON}
        record, payload = interactions.base_payload(
            backend,
            type=COMPONENT,
            channel_id=message.channel_id,
            guild_id=backend.get_channel(message.channel_id).guild_id,
            user_id=self.id,
            data=data | ({} if values is None else {"component_type": SELECT, "values": values}),
        )
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload | {"message": message.fresh().payload})
        return simcord.InteractionResult(self.env, record)

    async def tap_late(self, message, button, values=None):
        result = self.send_tap(message, button, values)
        await self.env.settle()
        return Answer(self.env, result)

    @property
    def dms(self):
        return self.sees(self.actor.user.dm_channel)

    def sees(self, channel=None):
        """Oldest first."""
        stored = self.env.backend.messages.get((channel or self.server.channel).id, {})
        return [Message(self.env, each) for each in stored.values() if each.visible_to(self.id)]

    def close_dms(self):
        path = f"/channels/{self.actor.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def _reach(self, message):
        stored = self.env.backend.get_message(message.channel_id, message.id)
        in_dm = self.env.backend.get_channel(message.channel_id).guild_id is None
        return self.actor.user if in_dm else self.actor, simcord.ResponseMessage(self.env, stored)


class Server:
    def __init__(self, world, locale):
        self.world, self.env = world, world.env
        self.guild = world.env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        world.locales[self.guild.id] = locale

    def person(self, name, locale="en-US", **permissions):
        roles = []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        actor = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.world.locales[actor.id] = locale
        return Person(self, actor)

    def people(self, *names, locale="en-US"):
        return [self.person(name, locale) for name in names]

    @property
    def messages(self):
        """What everyone sees in its channel, oldest first."""
        stored = self.env.backend.messages.get(self.channel.id, {}).values()
        return [Message(self.env, each) for each in stored if not each.flags & EPHEMERAL]


class World:
    def __init__(self, path, locales, seed=1, **settings):
        self.locales, self.rng = locales, Random(seed)
        defaults = {"computer_delay": 0, "requests_per_second": 100_000, "backups": 0}
        self.settings = Settings(database=migrated(path), **defaults | settings)
        self.env = None

    @asynccontextmanager
    async def running(self):
        """Not `simcord.run`, which must be left in the task that entered it."""
        self.env = simcord.Env(create_bot(self.settings, rng=self.rng), settle_timeout=PATIENCE)
        await self.env.start()
        try:
            yield self
        finally:
            await close_bot(self.env)
            await self.env.shutdown()
        assert self.env.errors == []

    @property
    def app(self):
        return self.env.bot.app

    def server(self, locale="en-US"):
        return Server(self, locale)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0):
        await close_bot(self.env)
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(create_bot(self.settings, rng=self.rng))

    def counted_requests(self):
        """Those that count toward Discord's 50 a second."""
        return [each for each in self.env.http_requests if each.path.startswith(("/cha", "/users"))]

    def pings(self):
        """The ids of the users whom each request could notify."""
        bodies = [(each.json or {}) for each in self.env.http_requests if each.method == "POST"]
        new = [body for body in bodies if body.get("type") != UPDATE_MESSAGE]
        allowed = [(body.get("data") or body).get("allowed_mentions", {}) for body in new]
        return [int(user) for each in allowed for user in each.get("users", ())]


async def server_settings(manager):
    page = (await manager.command("settings")).message
    return (await manager.tap(page, page.offers("server-settings")[0])).message


async def give_threads(server):
    manager = server.person("Manager", manage_guild=True)
    await manager.tap(await server_settings(manager), "Use threads")


def own_threads(server):
    channels = server.env.backend.channels.values()
    threads = [each for each in channels if each.parent_id == server.channel.id]
    return [simcord.ChannelHandle(server.env, server.guild, each) for each in threads]
