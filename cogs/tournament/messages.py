"""Keep one tournament's messages current: its sign-up or standings, its notices and its podium."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial

from bot.community.tournaments import planning, rounds
from bot.community.tournaments.podium import podium_of
from bot.i18n import Text
from bot.store.messages import Subject, SubjectKind
from bot.store.tournaments.tournament import Stage, Tournament
from bot.tables import quiet_hours
from cogs.services import Services
from cogs.tournament import notices
from cogs.tournament.pages import tournament_page
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import message_link
from cogs.ui.sync import plan
from cogs.ui.sync.plan import PODIUM, STANDINGS
from cogs.ui.sync.reconciler import Reconciler
from cogs.ui.sync.slots import Wanted
from cogs.ui.sync.tools import SyncTools
from cogs.ui.sync.update_loop import UpdateLoop
from cogs.ui.transport.failures import Failure
from cogs.ui.transport.limiter import Priority


class TournamentMessages:
    """Have them planned and reconciled after each change, or write one as the answer to a tap.

    A refusal is not tried again before the next change, and never holds the tournament up.
    """

    def __init__(self, services: Services, tournament_id: int, tools: SyncTools) -> None:
        self._id = tournament_id
        self._services = services
        self._tools = tools
        self._tournaments = services.app.community.tournaments
        self._priority = Priority.TABLE
        self._posted = tools.posted.of(Subject(SubjectKind.TOURNAMENT, tournament_id))
        self._reconciler = Reconciler(self._posted, tools, lambda: self._priority)
        self._loop = UpdateLoop(
            f"tournament {tournament_id}", tools, self._update, lambda: self._priority
        )

    def show(self, priority: Priority = Priority.TABLE) -> None:
        self._priority = priority if self._loop.is_current else min(priority, self._priority)
        self._loop.wake()

    async def redraw(self) -> None:
        await self._posted.load()
        for slot in STANDINGS, PODIUM:
            self._reconciler.doubt(slot)
        self.show(Priority.REDRAW)
        await self._loop.tried()

    def cancel_retries(self) -> None:
        self._loop.cancel_retry()

    async def link(self, tournament: Tournament) -> str:
        """Return the address of the tournament's message, or of its channel while it has none."""
        await self._posted.load()
        terms, message_id = tournament.terms, self._posted[STANDINGS].message_id
        return message_link(terms.guild_id, terms.venue.channel_id, message_id)

    async def present(self, reply: Reply) -> None:
        """Answer the command that created the tournament with its sign-up."""
        with self._loop.held():
            async with self._loop.lock:
                await self._posted.load()
                await self._reconciler.present(await self._standings(reply), reply)

    @asynccontextmanager
    async def tap(self, reply: Reply, said: str) -> AsyncIterator[None]:
        """Run a handler's block. Then rewrite the tournament's message if that was tapped.

        A tap anywhere else is answered privately, with what is `said`.
        """
        tapped = reply.tapped_message
        with self._loop.held():
            await self._posted.load()
            is_own = tapped is not None and tapped.id == self._posted[STANDINGS].message_id
            yield
            if not is_own:
                await reply.update_or_private(said)
            elif not self._loop.lock.locked():
                # When many tap at once, the loop shows them all in one edit.
                async with self._loop.lock:
                    await self._reconciler.answer(await self._standings(reply), reply)

    async def sleepers(self, tournament: Tournament, user_ids: Iterable[int]) -> set[int]:
        """Return those of these users whom the tournament must not wake now."""
        app, terms = self._services.app, tournament.terms
        hours = await quiet_hours.load(app.preferences, terms.guild_id, terms.pace, user_ids)
        return quiet_hours.sleepers(hours, app.clock.now())

    async def _update(self) -> None:
        await self._posted.load()
        tournament = await self._tournaments.get(self._id)
        text = await self._text(tournament)
        has_podium = tournament.stage is Stage.FINISHED
        pages = plan.TournamentPages(
            await tournament_page(self._services, tournament, text),
            notices.round_notice(tournament, text) if tournament.stage is Stage.ROUND else None,
            notices.podium_page(tournament, text) if has_podium else None,
            notices.podium_alert(tournament, text) if podium_of(tournament).steps else None,
            notices.start_notices(tournament, self._services.app.clock.now(), text),
        )
        goals = plan.for_tournament(tournament, pages, self._posted)
        members = (each.user_id for each in tournament.members)
        goals = plan.sparing(goals, await self.sleepers(tournament, members))
        refused = await self._reconciler.reconcile(goals, tournament.opened_at)
        self._tools.posted.note_shown(self._posted.subject, tournament.version)
        if tournament.terms.request_id is None and (first := self._posted[STANDINGS].message_id):
            await self._tournaments.change(self._id, partial(planning.note_first_message, first))
        if any(error.failure is Failure.CHANNEL_GONE for _, error in refused):
            await self._tournaments.change(self._id, rounds.close_for_lost_channel)

    async def _standings(self, reply: Reply) -> Wanted:
        tournament = await self._tournaments.get(self._id)
        page = await tournament_page(self._services, tournament, await self._text(tournament))
        return Wanted(STANDINGS, reply.channel_id, page)

    async def _text(self, tournament: Tournament) -> Text:
        return (await self._services.app.preferences.guild(tournament.terms.guild_id)).text
