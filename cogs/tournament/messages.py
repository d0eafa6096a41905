"""Keep one tournament's messages current: its sign-up or standings, its notices and its podium."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.community.tournaments import ranking, rounds
from bot.i18n import Text
from bot.store.errors import StoreError
from bot.store.messages import UNKNOWN, Posted
from bot.store.play.match import Pace
from bot.store.tournaments import tournament_posts
from bot.store.tournaments.tournament import Stage, Tournament
from bot.store.tournaments.tournament_posts import Posts
from bot.tasks import Tasks
from cogs.services import Services
from cogs.tournament import notices
from cogs.tournament.pages import tournament_page
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, digest
from cogs.ui.sync.update_loop import UpdateLoop
from cogs.ui.sync.writer import NEEDS_A_NEW_MESSAGE, OLDEST_TO_EDIT
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority


class TournamentMessages:
    """Write a tournament's messages from the store, after each change or as the answer to a tap.

    A refusal is not tried again before the next change, and never holds the tournament up.
    """

    def __init__(self, tournament_id: int, services: Services, tasks: Tasks) -> None:
        self.loop = UpdateLoop(
            f"tournament {tournament_id}", tasks, update=self._update, after_update=self._mark
        )
        self._id = tournament_id
        self._services = services
        self._app = services.app
        self._sender = services.sender
        self._known: Posts | None = None
        self._shown = self._podium_shown = UNKNOWN
        self._written: Tournament | None = None

    async def link(self, tournament: Tournament) -> str:
        """Return the address of the tournament's message, or of its channel while it has none."""
        plan, message_id = tournament.plan, (await self._posts()).message_id
        channel = f"https://discord.com/channels/{plan.guild_id}/{plan.venue.channel_id}"
        return f"{channel}/{message_id}" if message_id else channel

    async def present(self, reply: Reply) -> None:
        """Answer the command that created the tournament with its sign-up."""
        with self.loop.held():
            async with self.loop.lock:
                page = await self._page(await self._app.community.tournaments.get(self._id))
                await self._adopt((await reply.public(page)).message_id, page)

    @asynccontextmanager
    async def tap(self, reply: Reply, said: str) -> AsyncIterator[None]:
        """Run a handler's block. Then rewrite the tournament's message if that was tapped.

        A tap anywhere else is answered privately, with what is `said`.
        """
        tapped = reply.tapped_message
        with self.loop.held():
            is_own = tapped is not None and tapped.id == (await self._posts()).message_id
            yield
            if not is_own:
                await reply.update_or_private(said)
            elif not self.loop.lock.locked():
                # When many tap at once, the loop shows them all in one edit.
                async with self.loop.lock:
                    page = await self._page(await self._app.community.tournaments.get(self._id))
                    self._shown = UNKNOWN
                    await reply.update(page)
                    self._shown = digest(page)

    async def _update(self) -> None:
        tournament = await self._app.community.tournaments.get(self._id)
        for write in (self._write_notice, self._write_page, self._write_podium):
            try:
                await write(tournament)
            except DeliveryError as error:
                if error.is_transient:
                    raise
                if error.failure is Failure.CHANNEL_GONE:
                    await self._app.community.tournaments.change(
                        self._id, rounds.close_for_lost_channel
                    )
        self._written = tournament

    async def _mark(self) -> None:
        """Note what has been shown, and look again if a change was under way meanwhile."""
        assert self._written is not None
        posts = await self._posts()
        async with self._app.database.transaction() as transaction:
            await tournament_posts.save(transaction, self._id, self._known or posts)
            is_current = await tournament_posts.mark_shown(transaction, self._written)
        if not is_current:
            self.loop.wake()

    async def _write_page(self, tournament: Tournament) -> None:
        page, posts = await self._page(tournament), await self._posts()
        if posts.message_id and digest(page) == self._shown:
            return
        old = Posted(tournament.plan.venue.channel_id, posts.message_id)
        self._shown = UNKNOWN
        if old.message_id and await self._edit(tournament, old, page, posts.posted_at):
            self._shown = digest(page)
            return
        message_id = await self._send(tournament, page, ("page", old.message_id), silent=True)
        await self._adopt(message_id, page)
        if old.message_id:
            await self._sender.delete(old)

    async def _edit(self, tournament: Tournament, old: Posted, page: Page, sent_at: float) -> bool:
        """Edit a message, and return whether that was possible. If not, it needs a new one."""
        is_old = self._app.clock.now() - sent_at >= OLDEST_TO_EDIT
        if is_old and tournament.plan.pace is Pace.LIVE and not tournament.is_over:
            return False
        try:
            await self._sender.edit(old, page, Priority.TABLE)
        except DeliveryError as error:
            if error.failure in NEEDS_A_NEW_MESSAGE or (is_old and error.retry_after):
                return False
            raise
        return True

    async def _write_notice(self, tournament: Tournament) -> None:
        number = tournament.round
        if tournament.stage is Stage.ROUND and (await self._posts()).called_round < number:
            if notice := notices.round_notice(tournament, await self._text(tournament)):
                await self._send(tournament, notice, ("notice", number))
            await self._save((await self._posts())._replace(called_round=number))

    async def _write_podium(self, tournament: Tournament) -> None:
        text, posts = await self._text(tournament), await self._posts()
        if not posts.podium_id and ranking.podium(tournament):
            message_id = await self._send(tournament, notices.podium_alert(tournament, text), "end")
            await self._save(posts := posts._replace(podium_id=message_id))
        if not posts.podium_id:
            return
        page = notices.podium_page(tournament, text)
        if digest(page) != self._podium_shown:
            posted = Posted(tournament.plan.venue.channel_id, posts.podium_id)
            await self._sender.edit(posted, page, Priority.TABLE)
            self._podium_shown = digest(page)

    async def _send(
        self, tournament: Tournament, page: Page, purpose: object, silent: bool = False
    ) -> int:
        # With the opening time, as a restored database uses a tournament's id again.
        nonce = digest(("tournament", tournament.id, tournament.opened_at, purpose))
        channel_id = tournament.plan.venue.channel_id
        return await self._sender.send(channel_id, page, Priority.TABLE, nonce, silent)

    async def _adopt(self, message_id: int, page: Page) -> None:
        self._shown, now = digest(page), self._app.clock.now()
        await self._save((await self._posts())._replace(message_id=message_id, posted_at=now))

    async def _page(self, tournament: Tournament) -> Page:
        return await tournament_page(self._services, tournament, await self._text(tournament))

    async def _text(self, tournament: Tournament) -> Text:
        return (await self._app.preferences.guild(tournament.plan.guild_id)).text

    async def _posts(self) -> Posts:
        if self._known is None:
            stored = await tournament_posts.load(self._app.database.reader, self._id)
            self._known = self._known or stored
        return self._known

    async def _save(self, posts: Posts) -> None:
        self._known = posts
        # The message is there, so this is no reason for a refusal. `_mark` saves it again.
        with suppress(StoreError):
            async with self._app.database.transaction() as transaction:
                await tournament_posts.save(transaction, self._id, posts)
