"""Give every command and tap an answer, whatever goes wrong."""

import asyncio
import inspect
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import discord
from discord.app_commands import Choice

from bot.clock import Clock
from bot.engine.errors import IllegalError, RefusalError
from bot.faults import log_fault
from bot.i18n import language_of
from bot.store.errors import BusyError, DamagedError, StoreError
from bot.store.preferences import Preferences
from bot.tables.table import BrokenError
from bot.tasks import KeyedLocks, cancel_and_wait
from cogs.ui.interactions.floods import FloodLimits, Lane
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import refusal_words
from cogs.ui.transport.answer import InteractionAnswer
from cogs.ui.transport.causes import cause_of
from cogs.ui.transport.failures import DeliveryError, Failure, delivering
from cogs.ui.transport.first_answer import first_answer
from cogs.ui.transport.internals import count_as_suggested
from cogs.ui.transport.kept_pictures import KeptPictures
from cogs.ui.transport.renderer import PictureRenderer

DEFER_AFTER_SECONDS = 1.5
NUMBER = re.compile(r"[0-9]{1,19}")
LARGEST_NUMBER = 2**63 - 1
NOT_WORTH_TELLING = (
    Failure.TRANSIENT,
    Failure.INTERACTION_GONE,
    Failure.TOKEN_EXPIRED,
    Failure.MESSAGE_GONE,
    Failure.THREAD_ARCHIVED,
)

Handler: TypeAlias = Callable[..., Awaitable[None]]
Finder: TypeAlias = Callable[[Reply, int], Awaitable[Any]]

log = logging.getLogger(__name__)


class _Verb(NamedTuple):
    handler: Handler
    parameters: list[inspect.Parameter]
    find: Finder | None
    is_slow: bool


class Router:
    """Hand each tap to the handler of its verb, and turn errors into refusals or an apology."""

    def __init__(
        self, preferences: Preferences, renderer: PictureRenderer, kept: KeptPictures, clock: Clock
    ) -> None:
        self._preferences = preferences
        self._renderer = renderer
        self._kept = kept
        self._verbs: dict[str, _Verb] = {}
        self._slow_turns = KeyedLocks()
        self._drawing_turns = KeyedLocks()
        self._floods = FloodLimits(clock)
        self._arrivals = KeyedLocks()
        self._answering: set[asyncio.Task[Any]] = set()

    def on(self, verb: str, handler: Handler, find: Finder, is_slow: bool = False) -> None:
        """Register a handler, so that `button_id(verb, 7, "a")` calls `handler(reply, 7, "a")`.

        Its `int` and `str` hints say how to read the arguments. A first one with another hint,
        such as `Table`, is a number that `find` looks up, or refuses.
        One user's handlers start in the order of their taps. Their slow ones, which keep a worker
        or a thread busy, also run one at a time, so that others wait for one at most.
        """
        if verb in self._verbs:
            raise ValueError(f"the verb {verb} is taken")
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        is_found = parameters and parameters[0].annotation not in (int, str)
        self._verbs[verb] = _Verb(handler, parameters, find if is_found else None, is_slow)

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            self._floods.count_tap(interaction.user.id, reply.tapped_id)
            (handler, _, find, is_slow), arguments = self._read_id(reply.tapped_id)
            user_id = interaction.user.id
            self._floods.count_under_way(user_id, Lane.SLOW_TAPS if is_slow else Lane.TAPS)
            async with self._slow_turns[user_id] if is_slow else nullcontext():
                if find:
                    arguments[0] = await find(reply, arguments[0])
                await handler(reply, *arguments)

    async def admit(self, interaction: discord.Interaction[Any]) -> bool:
        """Return whether a slash command may run, and refuse it if its user is past the limit."""
        try:
            self._floods.count_command(interaction.user.id)
            self._floods.count_under_way(interaction.user.id, Lane.COMMANDS)
        except IllegalError as refusal:
            await self.fail(interaction, refusal)
            return False
        return True

    async def suggest(
        self,
        interaction: discord.Interaction[Any],
        search: Callable[[], Awaitable[list[Choice[str]]]],
    ) -> None:
        """Answer an autocomplete, which can't be deferred, or refused but by an empty list."""
        again_at = asyncio.get_running_loop().time() + DEFER_AFTER_SECONDS
        choices: list[Choice[str]] = []
        with suppress(IllegalError):
            self._floods.count_under_way(interaction.user.id, Lane.SUGGESTIONS)
            choices = await search()
        suggest = partial(interaction.response.autocomplete, choices)
        with suppress(DeliveryError):
            async with delivering():
                await first_answer(suggest, suggest, again_at)
        count_as_suggested(interaction)

    async def fail(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        async with self.answering(interaction):
            raise error

    async def finish(self, seconds: float) -> None:
        """Wait for the answers that are under way, and give up on those that take longer."""
        await cancel_and_wait(self._answering, seconds)

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction[Any]) -> AsyncIterator[Reply]:
        """Wrap a handler: defer its answer if it is slow, and explain its error privately."""
        task = asyncio.current_task()
        assert task is not None
        self._answering.add(task)
        defer_at = asyncio.get_running_loop().time() + DEFER_AFTER_SECONDS
        answer = InteractionAnswer(interaction, self._kept, defer_at)
        reply = Reply(interaction, answer, self._renderer, self._drawing_turns[interaction.user.id])
        watchdog = asyncio.create_task(_defer_in_time(reply))
        try:
            try:
                await self._learn_about_user(reply)
                yield reply
            except DeliveryError as error:
                await _tell_of_refusal(reply, error)
            except Exception as error:
                with suppress(DeliveryError):
                    await reply.private(_explanation(reply, error))
            await reply.close()
        except Exception as error:
            # Left to discord.py, it would be logged with its words.
            log_fault(error, "refusing a player", reply.match_id)
        finally:
            watchdog.cancel()
            self._answering.discard(task)
            interaction.message = None  # Its token may be kept for long, and needs none of that.

    async def _learn_about_user(self, reply: Reply) -> None:
        """Store what Discord says of the user and the server, for messages that answer nothing."""
        interaction, preferences = reply.interaction, self._preferences
        # The lock serves its waiters in order, so a first slow look-up can't be overtaken.
        async with self._arrivals[interaction.user.id]:
            with suppress(StoreError):
                user = await preferences.user(interaction.user.id)
                language = language_of(interaction.locale.value)
                # Someone who reaches the bot from a DM has their DMs open again.
                dm_closed = user.dm_closed and interaction.guild_id is not None
                if (language, dm_closed) != (user.discord_language, user.dm_closed):
                    user = await preferences.change_user(
                        user.id, discord_language=language, dm_closed=dm_closed
                    )
                reply.use_preferences(user)
                if interaction.guild_id is not None and interaction.guild_locale is not None:
                    language = language_of(interaction.guild_locale.value)
                    if language != (await preferences.guild(interaction.guild_id)).discord_language:
                        await preferences.change_guild(
                            interaction.guild_id, discord_language=language
                        )

    def _read_id(self, tapped: str) -> tuple[_Verb, list[Any]]:
        """Return the verb and arguments of an id. It comes from the client, so is checked."""
        verb, *words = tapped.split(":")[1:] or [""]
        known = self._verbs.get(verb)
        parameters = known.parameters if known else []
        required = sum(parameter.default is parameter.empty for parameter in parameters)
        if known is None or not required <= len(words) <= len(parameters):
            raise IllegalError("unknown-button")
        return known, [
            word if parameter.annotation is str else read_number(word)
            for word, parameter in zip(words, parameters, strict=False)
        ]


def read_number(word: str) -> int:
    """Read a number from a button's id or a menu's value, or refuse."""
    if not NUMBER.fullmatch(word) or int(word) > LARGEST_NUMBER:
        raise IllegalError("unknown-button")
    return int(word)


async def _defer_in_time(reply: Reply) -> None:
    await asyncio.sleep(DEFER_AFTER_SECONDS)
    await reply.acknowledge()


async def _tell_of_refusal(reply: Reply, error: DeliveryError) -> None:
    log.info("An answer was not delivered: %s", error)
    if error.failure not in NOT_WORTH_TELLING:
        with suppress(DeliveryError):
            await reply.private(
                reply.text("answer-refused", cause=cause_of(error).words(reply.text))
            )


def _explanation(reply: Reply, error: Exception) -> str:
    if isinstance(error, StoreError):
        log.warning("A player was refused: %s", error)
        if isinstance(error, DamagedError):
            return reply.text("database-damaged")
        return reply.text("database-busy" if isinstance(error, BusyError) else "database-full")
    if isinstance(error, RefusalError):
        try:
            return refusal_words(error, reply.text)
        except LookupError as unworded:
            error = unworded
    log_fault(error, "answering a player", reply.match_id)
    return reply.text("broken-match" if isinstance(error, BrokenError) else "apology")
