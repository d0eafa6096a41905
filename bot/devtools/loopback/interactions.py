"""Send interactions to the bot, and serve the routes through which it answers them."""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.devtools.loopback import payloads
from bot.devtools.loopback.call import FILE_LIMIT, Call, Route
from bot.devtools.loopback.errors import ApiError, DoubtfulError, refusal, require
from bot.devtools.loopback.gateway import Gateway
from bot.devtools.loopback.interaction import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    DEFERRED_REPLY,
    DEFERRED_UPDATE,
    REPLY,
    SUGGESTIONS,
    UPDATE,
    Interaction,
)
from bot.devtools.loopback.message import Message, attachment_names
from bot.devtools.loopback.world import Channel, User, World
from bot.devtools.reader import LOADING, Json

ANSWER_SECONDS, TOKEN_SECONDS = 3.0, 15 * 60


class Interactions:
    """Track each interaction from its sending until its token expires, under Discord's rules."""

    answer_seconds = ANSWER_SECONDS

    def __init__(self, world: World, gateway: Gateway) -> None:
        self._world = world
        self._gateway = gateway
        self._by_token: TTLCache[str, Interaction] = TTLCache(
            math.inf, TOKEN_SECONDS, time.monotonic
        )
        self._unanswered: dict[Interaction, asyncio.Event] = {}

    def routes(self) -> list[Route]:
        webhook = "/webhooks/{webhook_id}/{webhook_token}"
        return [
            Route(
                "POST", "/interactions/{interaction_id}/{interaction_token}/callback", self.answer
            ),
            Route("POST", webhook, self.follow_up),
            Route("GET", webhook + "/messages/{message_id}", self.get_answer),
            Route("PATCH", webhook + "/messages/{message_id}", self.edit_answer),
            Route("DELETE", webhook + "/messages/{message_id}", self.delete_answer),
        ]

    async def send(
        self, user: User, channel: Channel, data: Json, pressed: Message | None = None
    ) -> Interaction:
        """Send a command or a click, and return when the bot has answered or no longer can."""
        interaction = Interaction(
            self._world, self._world.new_id(), user, channel, time.monotonic()
        )
        event = self._event(interaction, data)
        if any(option.get("focused") for option in data.get("options", ())):
            event["type"] = AUTOCOMPLETE
        if pressed:
            interaction.pressed_id = pressed.id
            if pressed.id not in channel.messages:
                return interaction
            # However old the user's screen is, Discord passes on the message as it stands.
            current = payloads.message(channel.messages[pressed.id], self._world.bot)
            event |= {"type": COMPONENT, "message": current}
        if self._gateway.dispatch(channel.guild, "INTERACTION_CREATE", event):
            self._by_token[interaction.token] = interaction
            answered = self._unanswered[interaction] = asyncio.Event()
            with suppress(TimeoutError):
                async with asyncio.timeout(self.answer_seconds):
                    await answered.wait()
            self._unanswered.pop(interaction, None)
        return interaction

    async def give_up(self) -> None:
        """End every wait for an answer, once there is no bot left to give one."""
        for interaction in list(self._unanswered):
            self._by_token.pop(interaction.token, None)
            self._unanswered.pop(interaction).set()
        await asyncio.sleep(0)  # Those who waited go first.

    def answer(self, call: Call) -> Json | None:
        interaction = self._by_token.get(call.path["interaction_token"])
        if interaction is None or str(interaction.id) != call.path["interaction_id"]:
            raise refusal(10062)
        if interaction.answered:
            raise refusal(40060)
        latency = time.monotonic() - interaction.sent_at
        if latency > self.answer_seconds:
            raise refusal(10062)
        kind = call.body["type"]
        try:
            message = self._apply(interaction, kind, call)
        except ApiError:
            if not self._world.doubts.allows_answer_after_refusal:
                interaction.callback_type, interaction.message_id = kind, interaction.pressed_id
            raise
        interaction.callback_type, interaction.latency = kind, latency
        interaction.updated = message if kind == UPDATE else None
        interaction.message_id = message.id if message else interaction.pressed_id
        if answered := self._unanswered.pop(interaction, None):
            answered.set()
        return self._receipt(interaction, message) if call.asks("with_response") else None

    def follow_up(self, call: Call) -> Json:
        interaction = self._answered(call)
        if interaction.message and interaction.message.loading:
            message = self._edit(interaction, interaction.message, call)
        else:
            message = self._world.post(
                interaction.channel, call.body, call.uploads, interaction.user
            )
            interaction.followup_ids += (message.id,)
        return payloads.message(message, self._world.bot)

    def get_answer(self, call: Call) -> Json:
        return payloads.message(self._message(call), self._world.bot)

    def edit_answer(self, call: Call) -> Json:
        interaction = self._answered(call)
        message = self._edit(interaction, self._message(call), call)
        if message.id == interaction.pressed_id and not interaction.has_updated:
            interaction.updated = message
        return payloads.message(message, self._world.bot)

    def delete_answer(self, call: Call) -> None:
        self._world.delete(self._message(call))

    def _edit(self, interaction: Interaction, old: Message, call: Call) -> Message:
        was_deferred = interaction.callback_type in (DEFERRED_REPLY, DEFERRED_UPDATE)
        is_doubtful = was_deferred and old.id == interaction.message_id
        names = attachment_names(call.body.get("components") or []) if is_doubtful else ()
        if names and not self._world.doubts.takes_gallery_after_deferral:
            raise DoubtfulError(f"the attachment {min(names)} was not found")
        return self._world.edit(old, call.body, call.uploads)

    def _apply(self, interaction: Interaction, kind: int, call: Call) -> Message | None:
        world, channel, user = self._world, interaction.channel, interaction.user
        body = call.body.get("data") or {}
        if kind == SUGGESTIONS:
            interaction.suggestions = tuple(choice["name"] for choice in body["choices"])
            return None
        if kind == REPLY:
            return world.post(channel, body, call.uploads, user)
        if kind == DEFERRED_REPLY:
            blank = world.blank(channel, body.get("flags") or 0, user)
            return world.store(channel, replace(blank, flags=blank.flags | LOADING))
        require(kind in (DEFERRED_UPDATE, UPDATE), f"callback type {kind} is not served here")
        require(interaction.pressed_id, f"callback type {kind} answers only a component")
        if kind == DEFERRED_UPDATE:
            return None
        if interaction.pressed_id not in channel.messages:
            raise refusal(10008)
        return world.edit(channel.messages[interaction.pressed_id], body, call.uploads)

    def _answered(self, call: Call) -> Interaction:
        interaction = self._by_token.get(call.path["webhook_token"])
        if interaction is None:
            raise refusal(50027)
        if not interaction.answered or call.path["webhook_id"] != str(self._world.bot.id):
            raise refusal(10015)
        return interaction

    def _message(self, call: Call) -> Message:
        interaction = self._answered(call)
        named = call.path["message_id"]
        wanted = interaction.message_id if named == "@original" else int(named)
        own = wanted == interaction.message_id or wanted in interaction.followup_ids
        if not own or wanted not in interaction.channel.messages:
            raise refusal(10008)
        return interaction.channel.messages[wanted]

    def _event(self, interaction: Interaction, data: Json) -> Json:
        user, channel, guild = interaction.user, interaction.channel, interaction.channel.guild
        event = {
            "id": str(interaction.id),
            "application_id": str(self._world.bot.id),
            "type": COMMAND,
            "data": data,
            "token": interaction.token,
            "version": 1,
            "channel": payloads.channel(channel, self._world.bot),
            "channel_id": str(channel.id),
            "locale": user.locale,
            "app_permissions": str(channel.granted.value),
            "attachment_size_limit": FILE_LIMIT,
            "entitlements": [],
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
        }
        if guild is None:
            return event | {"context": 1, "user": payloads.user(user)}
        granted = {"permissions": str(channel.granted_to(user).value)}
        return event | {
            "context": 0,
            "member": payloads.member(user, guild) | granted,
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
        }

    def _receipt(self, interaction: Interaction, message: Message | None) -> Json:
        summary = {
            "id": str(interaction.id),
            "type": COMPONENT if interaction.pressed_id else COMMAND,
        }
        resource: Json = {"type": interaction.callback_type}
        if message:
            summary |= {
                "response_message_id": str(message.id),
                "response_message_loading": message.loading,
                "response_message_ephemeral": message.only_for is not None,
            }
            resource["message"] = payloads.message(message, self._world.bot)
        return {"interaction": summary, "resource": resource}
