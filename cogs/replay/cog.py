"""Handle `/replay`, and the buttons under a replay."""

import asyncio

from cachetools import LRUCache

from bot.community.daily.attempts import is_deal
from bot.engine.errors import IllegalError
from bot.store.play.shares import Share
from cogs.replay.pages import Frame, list_page, replay_page, shared_page
from cogs.replay.steps import ReplayStep, in_order, steps_of, table_at
from cogs.services import Cog, Services, on_tap, slash
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import read_number
from cogs.ui.pages.page import Page

CACHED_MATCHES = 64


class ReplayCog(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # Numbers only: names are read afresh for each tap, so a deleted one is gone at once.
        self._steps: LRUCache[int, tuple[ReplayStep, ...]] = LRUCache(CACHED_MATCHES)

    @slash(name="replay")
    async def replay_command(self, reply: Reply) -> None:
        await self.list_matches(reply)

    @on_tap("replay-list")
    async def list_matches(self, reply: Reply) -> None:
        archive = self.community.archive
        tables = await archive.recent(reply.scope_id, reply.channel_id, reply.person.id)
        if reply.is_in_dm and not tables:
            raise IllegalError("no-replay-in-dm")
        zone = await archive.zone(reply.scope_id)
        await reply.update_or_private(list_page(tables, self.services.presenters, zone, reply.text))

    @on_tap("replay-pick", slow=True)
    async def pick(self, reply: Reply) -> None:
        await reply.update_or_private(await self._page(reply, read_number(reply.value), 0))

    @on_tap("replay", slow=True)
    async def open_replay(self, reply: Reply, match_id: int, at: int = 0) -> None:
        """Open a replay in a new message, as the button may be on a panel that has to stay."""
        await reply.private(await self._page(reply, match_id, at))

    @on_tap("replay-step", slow=True)
    async def step(self, reply: Reply, match_id: int, at: int, _button: str) -> None:
        await reply.update_or_private(await self._page(reply, match_id, at))

    @on_tap("replay-share", slow=True)
    async def share(self, reply: Reply, match_id: int, at: int) -> None:
        text = await self.public_text(reply.guild_id)
        reply.require_may_post()
        frame = await self._frame(reply, match_id, at)
        if is_deal(frame.table):
            raise IllegalError("unknown-button")  # Others may have yet to play it.
        is_open_to_all = frame.table.venue.is_shared_in(reply.channel_id)
        async with self.community.sharing.once(Share(match_id, at, reply.channel_id)):
            await reply.public(shared_page(frame, text, reply.person.name, is_open_to_all))

    async def _page(self, reply: Reply, match_id: int, at: int) -> Page:
        frame = await self._frame(reply, match_id, at)
        return replay_page(frame, reply.text, in_server=reply.interaction.guild_id is not None)

    async def _frame(self, reply: Reply, match_id: int, at: int) -> Frame:
        reply.match_id = match_id
        table, log = await self.community.archive.open(
            match_id, reply.interaction.guild_id, reply.channel_id, reply.person.id
        )
        reply.require_newer_than(table.match)
        presenter, steps = self.services.presenters.of(table), self._steps.get(match_id)
        log = in_order(table, log, presenter)
        if steps is None:
            # Not `app.think`: its process would have to import the presenter, and so discord.py.
            steps = self._steps[match_id] = await asyncio.to_thread(steps_of, table, log, presenter)
        if at >= len(steps):
            raise IllegalError("unknown-button")
        then = await asyncio.to_thread(table_at, table, log, steps[at])
        is_void = await self.community.moderation.is_void(match_id)
        return Frame(then, presenter, steps, at, log, table, is_void)
