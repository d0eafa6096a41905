"""Serve the routes that the bot calls with its own token."""

from cachetools import TTLCache

from bot.devtools.loopback import payloads
from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.errors import refusal, require
from bot.devtools.loopback.message import Message
from bot.devtools.loopback.world import Channel, World
from bot.devtools.reader import Json

# Discord says only "the past few minutes".
NONCE_SECONDS = 120


class ChannelRoutes:
    """Open DMs, and create, read, edit and delete messages, within the bot's permissions."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._by_nonce: TTLCache[str, Message] = TTLCache(maxsize=100_000, ttl=NONCE_SECONDS)

    def routes(self) -> list[Route]:
        messages = "/channels/{channel_id}/messages"
        return [
            Route("POST", "/users/@me/channels", self.open_dm),
            Route("GET", "/channels/{channel_id}", self.get_channel),
            Route("POST", messages, self.create_message),
            Route("GET", messages + "/{message_id}", self.get_message),
            Route("PATCH", messages + "/{message_id}", self.edit_message),
            Route("DELETE", messages + "/{message_id}", self.delete_message),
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

    def get_message(self, call: Call) -> Json:
        channel = self._channel(call)
        if channel.guild and not channel.granted.read_message_history:
            raise refusal(50001)
        return payloads.message(self._message(call), self._world.bot)

    def edit_message(self, call: Call) -> Json:
        self._writable(call)
        message = self._world.edit(self._message(call), call.body, call.uploads)
        return payloads.message(message, self._world.bot)

    def delete_message(self, call: Call) -> None:
        self._world.delete(self._message(call))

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
