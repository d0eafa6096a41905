"""Hold the servers, channels, users and messages of the loopback Discord."""

import asyncio
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from discord import ChannelType, PermissionOverwrite, Permissions
from discord.utils import time_snowflake

from bot.devtools.loopback.doubts import Doubts
from bot.devtools.loopback.errors import DoubtfulError, refusal
from bot.devtools.loopback.message import Attachment, Message, attachment_names, rewrite
from bot.devtools.reader import EPHEMERAL, SILENT, Json

PATIENCE = 120
"""The seconds after which a wait for the bot fails, so that nothing hangs for good."""
LONG_AGO = "2020-01-01T00:00:00+00:00"
EVERYDAY_PERMISSIONS = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
).value


@dataclass(slots=True, eq=False)
class User:
    id: int
    name: str
    locale: str = "en-US"
    dms_open: bool = True
    shares_a_server: bool = True
    permissions: int = EVERYDAY_PERMISSIONS
    """What their interactions report in every server, before roles and overwrites."""
    is_bot: bool = False


@dataclass(slots=True, eq=False)
class Role:
    id: int
    permissions: int
    holder_ids: set[int]


@dataclass(slots=True, eq=False)
class Guild:
    """A server, with its channels and roles. Everyone is a member of it."""

    id: int
    name: str
    locale: str = "en-US"
    channels: list["Channel"] = field(default_factory=list, repr=False)
    has_bot: bool = True
    """Without the bot, the server has only its commands."""
    allows_uploads: bool = True
    most_active_threads: int = 1000
    owner_id: int = 1
    roles: list[Role] = field(default_factory=list, repr=False)
    system_channel_id: int | None = None
    joined_at: str = LONG_AGO
    """When all its members joined, the bot too."""

    def roles_of(self, user: User) -> list[Role]:
        return [role for role in self.roles if user.id in role.holder_ids]


@dataclass(slots=True, eq=False)
class Channel:
    """A server's channel or thread, or the DM between the bot and `recipient`."""

    id: int
    name: str = ""
    guild: Guild | None = None
    recipient: User | None = None
    bot_permissions: int = EVERYDAY_PERMISSIONS
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    kind: ChannelType = ChannelType.text
    parent: "Channel | None" = None
    """The channel that holds this thread."""
    owner_id: int = 1
    """Who made this thread."""
    bot_has_joined: bool = False
    is_locked: bool = False
    is_archived: bool = False
    member_ids: set[int] = field(default_factory=set)
    """Who has been mentioned in this thread, which brings them in."""
    overwrites: dict[int, PermissionOverwrite] = field(default_factory=dict, repr=False)
    """What single members are allowed or denied in this channel, by their id."""

    def granted_to(self, user: User) -> Permissions:
        """Return what a member may do in this channel of a server."""
        assert self.guild is not None
        granted = Permissions(user.permissions)
        for role in self.guild.roles_of(user):
            granted.value |= role.permissions
        if granted.administrator or user.id == self.guild.owner_id:
            return Permissions.all()
        allowed, denied = (
            (self.parent or self).overwrites.get(user.id, PermissionOverwrite()).pair()
        )
        return granted & ~denied | allowed

    @property
    def granted(self) -> Permissions:
        """What the bot may do here. A thread takes that from its parent."""
        if self.guild and not self.guild.has_bot:
            return Permissions.none()
        return Permissions((self.parent or self).bot_permissions)

    @property
    def admits_bot(self) -> bool:
        """Whether the bot's own requests can reach this channel at all."""
        granted = self.granted
        if self.kind is ChannelType.private_thread:
            return granted.view_channel and (self.bot_has_joined or granted.manage_threads)
        return granted.view_channel and (self.kind is not ChannelType.voice or granted.connect)


class Change(NamedTuple):
    kind: Literal["created", "edited", "deleted"]
    message: Message


Watcher = Callable[[Change], object]


class World:
    """Hold all that exists on the loopback Discord, and report changed messages."""

    def __init__(self) -> None:
        self.doubts = Doubts()
        self.upload_seconds = 0.0
        """How long a request with files takes to arrive."""
        self._guilds_made = 0
        self._last_id = 0
        self.bot = User(self.new_id(), "Spelkast", is_bot=True)
        self.users: dict[int, User] = {}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self._dms: dict[int, Channel] = {}
        self._watchers: dict[Channel | None, list[Watcher]] = {}

    def new_id(self) -> int:
        """Return a rising snowflake of the present time, since discord.py reads ages from ids."""
        self._last_id = max(self._last_id + 1, time_snowflake(utcnow()))
        return self._last_id

    def new_guild_id(self) -> int:
        """Return an id a millisecond after the last, so that servers take the shards in turn."""
        self._guilds_made += 1
        return (10**11 + self._guilds_made - 1) << 22

    def reach(self, channel_id: int) -> Channel:
        """Return a channel for one of the bot's own requests, or refuse as Discord would."""
        channel = self.channels.get(channel_id)
        if channel is None:
            raise refusal(10003)
        if not channel.admits_bot:
            raise refusal(50001)
        return channel

    def dm_with(self, user: User) -> Channel:
        if user.id not in self._dms:
            channel = Channel(self.new_id(), recipient=user)
            self._dms[user.id] = self.channels[channel.id] = channel
        return self._dms[user.id]

    def post(
        self,
        channel: Channel,
        body: Json,
        uploads: dict[int, Attachment],
        answering: User | None = None,
    ) -> Message:
        _check_writable(channel, uploads, is_edit=False)
        blank = self.blank(channel, body.get("flags") or 0, answering)
        channel.is_archived &= blank.only_for is not None
        return self.store(channel, rewrite(blank, body, uploads))

    def blank(self, channel: Channel, flags: int, answering: User | None) -> Message:
        """Return a message with no content yet. Only an answer to someone can be ephemeral."""
        flags &= SILENT | (EPHEMERAL if answering else 0)
        only_for = answering.id if answering and flags & EPHEMERAL else None
        return Message(self.new_id(), channel.id, [], flags=flags, only_for=only_for)

    def edit(self, old: Message, body: Json, uploads: dict[int, Attachment]) -> Message:
        _check_writable(self.channels[old.channel_id], uploads, is_edit=True)
        if not self.doubts.finds_kept_files:
            uploaded = {each.filename for each in uploads.values()}
            if kept := attachment_names(body.get("components") or []) - uploaded:
                raise DoubtfulError(f"the attachment {min(kept)} was not found")
        new = replace(rewrite(old, body, uploads), edits=old.edits + 1, edited_at=utcnow())
        return self.store(self.channels[old.channel_id], new)

    def store(self, channel: Channel, message: Message) -> Message:
        if channel.id not in self.channels:
            raise refusal(10003)
        channel.messages[message.id] = message
        if channel.parent and message.only_for is None:
            channel.member_ids |= message.mentions
        self._notify(channel, Change("edited" if message.edits else "created", message))
        return message

    def delete(self, message: Message) -> None:
        channel = self.channels[message.channel_id]
        self._notify(channel, Change("deleted", channel.messages.pop(message.id)))

    def watch(self, watcher: Watcher, channel: Channel | None = None) -> Callable[[], None]:
        """Call `watcher` on each change in one channel or all, and return a function to stop."""
        watchers = self._watchers.setdefault(channel, [])
        watchers.append(watcher)
        return lambda: watchers.remove(watcher)

    async def wait_for(self, wanted: Callable[[Message], object], *channels: Channel) -> Message:
        """Return the newest wanted message in those channels, or wait for one."""
        present = [each for channel in channels for each in channel.messages.values()]
        for message in sorted(present, key=lambda each: each.id, reverse=True):
            if wanted(message):
                return message
        changes: asyncio.Queue[Change] = asyncio.Queue()
        with ExitStack() as watching:
            for channel in channels:
                watching.callback(self.watch(changes.put_nowait, channel))
            while True:
                kind, message = await changes.get()
                if kind != "deleted" and wanted(message):
                    return message

    def _notify(self, channel: Channel, change: Change) -> None:
        # Later, so that a watcher's own failure is not taken for the bot's.
        loop = asyncio.get_running_loop()
        for watcher in (*self._watchers.get(channel, ()), *self._watchers.get(None, ())):
            loop.call_soon(watcher, change)


def utcnow() -> datetime:
    """Go by `time.time`, which a test can simulate."""
    return datetime.fromtimestamp(time.time(), UTC)


def _check_writable(channel: Channel, uploads: dict[int, Attachment], *, is_edit: bool) -> None:
    """Refuse what a thread or a server takes neither from the bot nor as an answer."""
    is_locked = channel.is_locked and not channel.granted.manage_threads
    if channel.is_archived and (is_edit or is_locked):
        raise refusal(50083)
    if uploads and channel.guild and not channel.guild.allows_uploads:
        raise refusal(400001)
