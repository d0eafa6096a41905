"""Act as someone who uses Discord's client."""

import asyncio
from collections.abc import Callable

from bot.devtools.loopback.commands import Commands
from bot.devtools.loopback.interaction import Interaction
from bot.devtools.loopback.interactions import Interactions
from bot.devtools.loopback.message import Message
from bot.devtools.loopback.world import PATIENCE, Channel, User, World
from bot.devtools.reader import Json, ShownControl


class LoopbackUser(User):
    """Send commands and press buttons, as a member of every server.

    Each action returns once the bot has answered or no longer can, and raises ValueError for what
    the client would not allow.
    """

    def __init__(
        self, name: str, world: World, commands: Commands, interactions: Interactions
    ) -> None:
        super().__init__(world.new_id(), name)
        self._world = world
        self._commands = commands
        self._interactions = interactions

    @property
    def dm(self) -> Channel:
        return self._world.dm_with(self)

    def sees(self, message: Message) -> bool:
        channel = self._world.channels.get(message.channel_id)
        present = channel is not None and channel.recipient in (None, self)
        return present and not message.is_dismissed and message.only_for in (None, self.id)

    def messages(self, channel: Channel) -> list[Message]:
        """Return the messages that this person sees in the channel, oldest first."""
        return [each for each in channel.messages.values() if self.sees(each)]

    async def wait_for(
        self, wanted: Callable[[Message], object], *channels: Channel, within: float = PATIENCE
    ) -> Message:
        """Return the newest wanted message in those channels or the DM, or wait for one."""
        async with asyncio.timeout(within):
            return await self._world.wait_for(
                lambda each: self.sees(each) and wanted(each), self.dm, *channels
            )

    async def command(self, channel: Channel, name: str, /, **options: object) -> Interaction:
        """Send a command such as "codebreaker duel", with another user for a user option."""
        data = self._commands.invocation(channel, name, options)
        return await self._interactions.send(self, channel, data)

    async def type_in(self, channel: Channel, name: str, /, **options: str) -> Interaction:
        """Ask for suggestions for the last of the options of a command without subcommands."""
        data = self._commands.invocation(channel, name, dict(options))
        data["options"][-1]["focused"] = True
        return await self._interactions.send(self, channel, data)

    async def press(self, message: Message, button: ShownControl | str) -> Interaction:
        """Press a button, given as itself or by its label or custom id."""
        if isinstance(button, str):
            named = [b for b in message.buttons if button in (b.label, b.custom_id)]
            if not named:
                raise ValueError(f"no button {button!r} among {message.labels}")
            button = named[0]
        return await self._use(message, button, {})

    async def pick(self, message: Message, *options: str) -> Interaction:
        """Choose, by label or value, from the first select that offers them all."""
        menu, values = message.menu_with(*options)
        return await self._use(message, menu, {"values": values})

    async def _use(self, message: Message, control: ShownControl, extra: Json) -> Interaction:
        if not self.sees(message):
            raise ValueError(f"{self.name} can't see that message")
        if control.disabled:
            raise ValueError(f"{control.label!r} is disabled")
        data = {
            "id": control["id"],
            "component_type": control["type"],
            "custom_id": control.custom_id,
        }
        channel = self._world.channels[message.channel_id]
        return await self._interactions.send(self, channel, data | extra, message)
