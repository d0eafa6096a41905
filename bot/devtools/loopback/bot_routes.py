"""Serve the routes that the bot calls with its own token."""

from collections.abc import Callable

from cachetools import TTLCache
from discord import ChannelType

from bot.devtools.loopback import payloads
from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.errors import refusal, require
from bot.devtools.loopback.message import Message
from bot.devtools.loopback.world import Channel, World
from bot.devtools.reader import Json

# Discord says only "the past few minutes".
NONCE_SECONDS = 120
ARCHIVE_MINUTES = (60, 1440, 4320, 10080)


class BotRoutes:
    """Serve DMs, messages, threads and members, within the bot's permissions."""

    def __init__(
        self,
        world: World,
        add_channel: Callable[..., Channel],
        remove_channel: Callable[[Channel], None],
    ) -> None:
        self._world = world
        self._add_channel = add_channel
        self._remove_channel = remove_channel
        self._by_nonce: TTLCache[str, Message] = TTLCache(maxsize=100_000, ttl=NONCE_SECONDS)

    def routes(self) -> list[Route]:
        messages = "/channels/{channel_id}/messages"
        return [
            Route("POST", "/users/@me/channels", self.open_dm),
            Route("GET", "/channels/{channel_id}", self.get_channel),
            Route("POST", messages, self.create_message),
            Route("PATCH", messages + "/{message_id}", self.edit_message),
            Route("DELETE", messages + "/{message_id}", self.delete_message),
            Route("POST", "/channels/{channel_id}/threads", self.create_thread),
            Route("PATCH", "/channels/{channel_id}", self.archive_thread),
            Route("DELETE", "/channels/{channel_id}", self.delete_thread),
            Route("GET", "/guilds/{guild_id}", self.get_guild),
            Route("GET", "/guilds/{guild_id}/threads/active", self.get_active_threads),
            Route("GET", "/guilds/{guild_id}/members/{user_id}", self.get_member),
        ]

    def open_dm(self, call: Call) -> Json:
        """Return the DM channel, even with DMs closed: it is the first message that is refused."""
        user = self._world.users.get(int(call.body["recipient_id"]))
        if user is None:
            raise refusal(10013)
        return payloads.channel(self._world.dm_with(user), self._world.bot)

    def get_channel(self, call: Call) -> Json:
        return payloads.channel(self._channel(call), self._world.bot)

    def create_message(self, call: Call) -> Json:
        channel = self._writable(call)
        granted = channel.granted
        if not (granted.send_messages_in_threads if channel.parent else granted.send_messages):
            raise refusal(50013)
        if channel.recipient and not channel.recipient.shares_a_server:
            raise refusal(50278)
        if channel.recipient and not channel.recipient.dms_open:
            raise refusal(50007)
        nonce = str(call.body.get("nonce") or "")
        require(len(nonce) <= 25, "nonce is over 25 characters")
        if call.body.get("enforce_nonce") and (earlier := self._by_nonce.get(nonce)):
            return payloads.message(earlier, self._world.bot)
        message = self._world.post(channel, call.body, call.uploads)
        if nonce:
            self._by_nonce[nonce] = message
        return payloads.message(message, self._world.bot)

    def edit_message(self, call: Call) -> Json:
        self._writable(call)
        message = self._world.edit(self._message(call), call.body, call.uploads)
        return payloads.message(message, self._world.bot)

    def delete_message(self, call: Call) -> None:
        self._world.delete(self._message(call))

    def create_thread(self, call: Call) -> Json:
        parent, name = self._channel(call), call.body["name"]
        kind = ChannelType.public_thread
        require(parent.guild and not parent.parent, "only a server's channel can hold a thread")
        require(call.body.get("type") == kind.value, "the thread is not public")
        require(1 <= len(name) <= 100, "a thread's name has 1 to 100 characters")
        require(call.body["auto_archive_duration"] in ARCHIVE_MINUTES, "no such archive time")
        assert parent.guild is not None
        if not parent.granted.create_public_threads:
            raise refusal(50013)
        active = [each for each in parent.guild.channels if each.parent and not each.is_archived]
        if len(active) >= parent.guild.most_active_threads:
            raise refusal(160006)
        owner_id = self._world.bot.id
        thread = self._add_channel(parent.guild, name, kind=kind, parent=parent, owner_id=owner_id)
        return payloads.channel(thread, self._world.bot)

    def archive_thread(self, call: Call) -> Json:
        thread = self._channel(call)
        require(thread.parent and call.body == {"archived": True}, "only archiving is served here")
        if thread.owner_id != self._world.bot.id and not thread.granted.manage_threads:
            raise refusal(50013)
        thread.is_archived = True
        return payloads.channel(thread, self._world.bot)

    def delete_thread(self, call: Call) -> Json:
        thread = self._channel(call)
        if not (thread.parent and thread.granted.manage_threads):
            raise refusal(50013)
        self._remove_channel(thread)
        return payloads.channel(thread, self._world.bot)

    def get_guild(self, call: Call) -> Json:
        """Leave out what only the gateway tells."""
        told = payloads.guild(self._world.guilds[int(call.path["guild_id"])], self._world.bot)
        return {key: told[key] for key in told.keys() - {"members", "channels", "threads"}}

    def get_active_threads(self, call: Call) -> Json:
        told = payloads.guild(self._world.guilds[int(call.path["guild_id"])], self._world.bot)
        return {"threads": told["threads"], "members": []}

    def get_member(self, call: Call) -> Json:
        user_id, bot = int(call.path["user_id"]), self._world.bot
        user = bot if user_id == bot.id else self._world.users.get(user_id)
        if user is None or not user.shares_a_server:
            raise refusal(10007)
        return payloads.member(user, self._world.guilds[int(call.path["guild_id"])])

    def _channel(self, call: Call) -> Channel:
        return self._world.reach(int(call.path["channel_id"]))

    def _writable(self, call: Call) -> Channel:
        channel = self._channel(call)
        if channel.is_locked and not channel.granted.manage_threads:
            raise refusal(50083 if channel.is_archived else 160005)
        if call.uploads and not channel.granted.attach_files:
            raise refusal(50013)
        return channel

    def _message(self, call: Call) -> Message:
        message = self._channel(call).messages.get(int(call.path["message_id"]))
        # An ephemeral message is reached only through its interaction's token.
        if message is None or message.only_for is not None:
            raise refusal(10008)
        return message
