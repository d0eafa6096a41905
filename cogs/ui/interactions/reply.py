"""Answer one interaction, whether or not it had to be deferred first."""

import asyncio
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple, TypeVar

import discord

from bot.engine.errors import IllegalError
from bot.i18n import Text, language_of
from bot.names import is_blank
from bot.store.play.match import Match, Person
from bot.store.play.venue import NO_SERVER
from bot.store.preferences import UserPreferences
from cogs.ui.interactions.audience import audience_of, is_in_own_dm
from cogs.ui.pages.page import Page
from cogs.ui.transport.answer import InteractionAnswer, Sent
from cogs.ui.transport.components import RenderedPage
from cogs.ui.transport.failures import DeliveryError
from cogs.ui.transport.permissions import missing
from cogs.ui.transport.renderer import PictureRenderer

ChoiceT = TypeVar("ChoiceT", bound=str)


class PickedUser(NamedTuple):
    id: int
    name: str
    is_bot: bool


def shown_name(user: discord.User | discord.Member) -> str:
    """Return someone's display name, or their user name if that shows nothing."""
    return user.name if is_blank(user.display_name) else user.display_name


class Reply:
    """Tell a handler who sent an interaction and from where, and let it answer.

    The methods that answer raise `DeliveryError` if Discord doesn't take the answer.
    """

    def __init__(
        self,
        interaction: discord.Interaction[Any],
        answer: InteractionAnswer,
        renderer: PictureRenderer,
        drawing_turn: asyncio.Lock,
    ) -> None:
        self.interaction = interaction
        self.text = Text(language_of(interaction.locale.value))
        """The messages in the user's own language."""
        self.match_id: int | None = None
        """The match to name in the log, should something go wrong."""
        self.tapped_message = interaction.message
        self._data: Any = interaction.data or {}
        self._answer = answer
        self._renderer = renderer
        self._drawing_turn = drawing_turn
        self._dm_channel_id: int | None = None

    def use_preferences(self, user: UserPreferences) -> None:
        """Take the user's chosen language, and the DM channel that is known to be theirs."""
        self.text, self._dm_channel_id = user.text, user.dm_channel_id

    @property
    def person(self) -> Person:
        """The user. In a DM their name is empty, as it isn't the one they have on the server."""
        user = self.interaction.user
        return Person(user.id, shown_name(user) if self.interaction.guild_id else "")

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise IllegalError("server-only")
        return self.interaction.guild_id

    @property
    def scope_id(self) -> int:
        """The server whose settings and records apply here, which in a DM is `NO_SERVER`."""
        return self.interaction.guild_id or NO_SERVER

    @property
    def is_in_dm(self) -> bool:
        """Whether this is provably the user's DM with the bot."""
        return is_in_own_dm(self.interaction, self._dm_channel_id)

    @property
    def is_manager(self) -> bool:
        """Whether the user has Manage Server here."""
        return self.interaction.guild_id is not None and self.interaction.permissions.manage_guild

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def audience(self) -> int:
        """Who can read the message that was tapped: the user with this id, or `EVERYONE`."""
        return audience_of(self.interaction, self._dm_channel_id)

    @property
    def is_on_ephemeral_message(self) -> bool:
        return self.tapped_message is not None and self.tapped_message.flags.ephemeral

    @property
    def message_age(self) -> float:
        """The seconds from the last write of the tapped message to the tap, by Discord's clock."""
        message = self.tapped_message
        assert message is not None
        written_at = message.edited_at or message.created_at
        return (self.interaction.created_at - written_at).total_seconds()

    @property
    def tapped_id(self) -> str:
        """The id of the button or menu that was tapped."""
        return str(self._data.get("custom_id", ""))

    @property
    def values(self) -> list[str]:
        """What was picked from a menu."""
        return list(self._data.get("values", ()))

    @property
    def value(self) -> str:
        """What was picked from a menu that takes one pick. It is empty if nothing was."""
        return next(iter(self.values), "")

    def picked(self, offered: Iterable[ChoiceT]) -> ChoiceT:
        """Return the one of these that was picked from a menu, or refuse."""
        for choice in offered:
            if self.values == [choice]:
                return choice
        raise IllegalError("unknown-button")

    def picked_user(self) -> PickedUser:
        """Return the member picked from a `UserMenu`, as Discord describes them, or refuse."""
        resolved = self._data.get("resolved", {})
        user, member = (resolved.get(kind, {}).get(self.value) for kind in ("users", "members"))
        if user is None or member is None:
            raise IllegalError("guest-not-here")
        shown = member.get("nick") or user.get("global_name") or ""
        name = user["username"] if is_blank(shown) else shown
        return PickedUser(int(user["id"]), name, bool(user.get("bot")))

    def require_manager(self) -> None:
        if self.interaction.guild_id is None:
            raise IllegalError("server-only")
        if not self.is_manager:
            raise IllegalError("needs-manage-server")

    def require_may_post(self) -> None:
        """Refuse unless the user could send a message in this channel themselves."""
        kind = getattr(self.interaction.channel, "type", None)
        lacking = missing(self.interaction.permissions, kind)
        if "send_messages" in lacking or "send_messages_in_threads" in lacking:
            raise IllegalError("replay-cannot-post")

    def require_newer_than(self, match: Match) -> None:
        """Refuse a tap on a message that was last written before this match was opened.

        After a restore from a backup, match ids are issued again, so it means another match. Both
        times are Discord's, as this machine's clock may be off.
        """
        message, request_id = self.tapped_message, match.setup.request_id
        if message is None or request_id is None or message.id > request_id:
            return
        if not message.edited_at or message.edited_at <= discord.utils.snowflake_time(request_id):
            raise IllegalError("no-such-table")

    async def private(self, content: Page | str) -> Sent:
        """Answer with a new message that only the user sees."""
        return await self._answer.send(await self._rendered(content), True, self.text("done"))

    async def public(self, content: Page | str) -> Sent:
        return await self._answer.send(await self._rendered(content), False, self.text("done"))

    async def update(self, content: Page | str) -> Sent:
        """Answer by rewriting the message that was tapped. An ephemeral one may be replaced."""
        return await self._answer.rewrite(await self._rendered(content))

    async def revise(self, sent: Sent, page: Page) -> None:
        """Rewrite an answer that was given before all of it was known."""
        await self._answer.revise(sent, await self._rendered(page))

    async def update_or_private(self, content: Page | str) -> None:
        """Rewrite the ephemeral message that was tapped, or else answer with a new one."""
        if self.is_on_ephemeral_message:
            await self.update(content)
        else:
            await self.private(content)

    async def announce(self, news: Page | str) -> None:
        """Take the buttons off the private question that was tapped, and post the news."""
        # The question may have been dismissed, which must not keep the deed quiet.
        with suppress(DeliveryError):
            await self.update_or_private(self.text("done"))
        await self.acknowledge()
        await self.public(news)

    async def acknowledge(self) -> None:
        """Defer the answer, which stops Discord's three seconds, unless one has been given."""
        await self._answer.defer()

    async def close(self) -> None:
        """Make sure that the interaction is answered, and that no command stays "thinking"."""
        await self.acknowledge()
        if self._answer.is_thinking:
            with suppress(DeliveryError):
                await self.private(self.text("answer-lost"))

    async def _rendered(self, content: Page | str) -> RenderedPage:
        page = Page([content]) if isinstance(content, str) else content
        # One user's pictures take turns, so that others wait for one of them at most.
        async with self._drawing_turn if page.pictures else nullcontext():
            return await self._renderer.draw(page, is_answer=True)
