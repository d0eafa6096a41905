"""Record one command or click, and the bot's answer to it."""

import asyncio
from dataclasses import dataclass, field

from bot.devtools.loopback.message import Message
from bot.devtools.loopback.world import PATIENCE, Channel, User, World

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, SUGGESTIONS = 4, 5, 6, 7, 8


@dataclass(slots=True, eq=False)
class Interaction:
    """One command or click, filled in as the bot answers it."""

    world: World = field(repr=False)
    id: int
    user: User
    channel: Channel
    sent_at: float
    """When it was sent, by `time.monotonic`."""
    pressed_id: int | None = None
    callback_type: int | None = None
    latency: float | None = None
    """Seconds until the bot's answer took effect; None if none did in time."""
    message_id: int | None = None
    followup_ids: tuple[int, ...] = ()
    suggestions: tuple[str, ...] = ()
    updated: Message | None = None
    """The pressed message as the bot first rewrote it through this, at once or after deferring."""

    @property
    def has_updated(self) -> bool:
        return self.updated is not None

    @property
    def token(self) -> str:
        return f"interaction-token-{self.id}"

    @property
    def answered(self) -> bool:
        return self.callback_type is not None

    @property
    def message(self) -> Message | None:
        """Return the reply, or the message that was updated, as it stands now."""
        return self.channel.messages.get(self.message_id or 0)

    @property
    def followups(self) -> list[Message]:
        messages = self.channel.messages
        return [messages[each] for each in self.followup_ids if each in messages]

    async def shown(self, within: float = PATIENCE) -> Message:
        """Wait until the bot has stopped "thinking", and return `message`.

        A public answer that was deferred comes as a follow-up, and this is only its placeholder.
        """
        if not self.answered:
            raise TimeoutError("the bot did not answer the interaction")
        if self.message and not self.message.loading:
            return self.message
        async with asyncio.timeout(within):
            return await self.world.wait_for(
                lambda each: each.id == self.message_id and not each.loading, self.channel
            )
