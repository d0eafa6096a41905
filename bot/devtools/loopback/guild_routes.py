"""Serve the routes for a server's threads and members."""

from collections.abc import Callable

from discord import ChannelType

from bot.devtools.loopback import payloads
from bot.devtools.loopback.call import Call, Route
from bot.devtools.loopback.errors import refusal, require
from bot.devtools.loopback.world import Channel, World
from bot.devtools.reader import Json

ARCHIVE_MINUTES = (60, 1440, 4320, 10080)


class GuildRoutes:
    """Make public threads and add people to them, and look a member up."""

    def __init__(self, world: World, add_channel: Callable[..., Channel]) -> None:
        self._world = world
        self._add_channel = add_channel

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/channels/{channel_id}/threads", self.create_thread),
            Route("PUT", "/channels/{channel_id}/thread-members/{user_id}", self.add_to_thread),
            Route("GET", "/guilds/{guild_id}/members/{user_id}", self.get_member),
        ]

    def create_thread(self, call: Call) -> Json:
        parent, name = self._world.reach(int(call.path["channel_id"])), call.body["name"]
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

    def add_to_thread(self, call: Call) -> None:
        thread = self._world.reach(int(call.path["channel_id"]))
        if thread.is_archived:
            raise refusal(50083)
        if not thread.granted.send_messages_in_threads:
            raise refusal(50001)
        if (user_id := int(call.path["user_id"])) not in thread.member_ids:
            # Discord's own line, which notifies like a mention.
            self._world.post(thread, {"content": f"<@{user_id}> was added to the thread."}, {})

    def get_member(self, call: Call) -> Json:
        user = self._world.users.get(int(call.path["user_id"]))
        if user is None or not user.shares_a_server:
            raise refusal(10007)
        return payloads.member(user, self._world.guilds[int(call.path["guild_id"])])
