"""Build a match's pages from the store. Which of them is wanted where is for `sync.plan`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from bot.app import Application
from bot.i18n import Text
from bot.store.play.match import Ending, Player, PlayerStatus
from bot.store.tournaments.tournament import PairingKey
from bot.tables.concession import proposers
from bot.tables.recap import Recap
from bot.tables.seat_context import Draft, SeatContext, context_of
from bot.tables.table import Table
from cogs.ui.pages import alerts, deal_words
from cogs.ui.pages.closing_pages import RecordChanges, closed_page, result_page
from cogs.ui.pages.lobby_page import lobby_page
from cogs.ui.pages.match_pages import panel_page, table_page
from cogs.ui.pages.page import Block, Page, digest, rows
from cogs.ui.pages.presenter import Presenters, ReadsLog
from cogs.ui.pages.reactions import Company

PAUSED, OVER = "paused-", "result"
"""How the gist of a panel begins while its match is paused, and once that is over."""


@dataclass(frozen=True)
class Panel:
    """One player's private page, with what is needed to decide whether to send it."""

    build: Callable[[], Page]
    """The page is built only when it is needed, as most moves leave most panels alone."""
    gist: str
    """A digest of what its player must not miss. The rest is only nice to see."""
    has_secrets: bool
    own_news: Sequence[Block] = ()
    """The moves that its result tells, if those are more than the posted result tells."""

    @cached_property
    def page(self) -> Page:
        return self.build()

    def corrects(self, gist: str) -> bool:
        """Return whether a message that is not in use would mislead, if left with this gist."""
        return self.gist == OVER or (gist.startswith(PAUSED) and not self.gist.startswith(PAUSED))


class PageBuilder:
    def __init__(self, app: Application, presenters: Presenters) -> None:
        self._presenters = presenters
        self._preferences = app.preferences
        self._community = app.community
        self._tournaments = app.community.tournaments
        self._reactions = app.reactions
        self._recaps = app.recaps
        self._log_readers = {
            game: each for game, each in presenters.items() if isinstance(each, ReadsLog)
        }

    async def table(self, table: Table) -> Page:
        presenter, text = self._presenters.of(table), await self.public_text(table)
        if not table.has_started:
            return replace(lobby_page(table, presenter, text), highlights=await self._guests(table))
        if table.match.ending is Ending.PLAYED:
            context = await self._public_context(table, text)
            return closed_page(table, presenter, context, RecordChanges({}))
        if table.is_over:
            return await self.result(table, text)
        context = await self._public_context(table, text)
        return table_page(table, presenter, context, await self._company(table))

    async def result(self, table: Table, text: Text, player: Player | None = None) -> Page:
        """Return the page that panels end on. A match that was played out posts it too.

        A player's own result also tells them the moves since their last decision.
        """
        presenter, records = self._presenters.of(table), await self._record_changes(table)
        if table.match.ending is not Ending.PLAYED:
            return closed_page(table, presenter, context_of(table, text), records)
        context = await self._public_context(table, text, player)
        return result_page(table, presenter, context, records)

    async def invitation(self, table: Table) -> Page | None:
        """Return a new table's alert: for a tournament's players, or for invited guests."""
        if table.is_running and (key := PairingKey.of(table.occasion)):
            terms = (await self._tournaments.get(key.tournament_id)).terms
            return alerts.round_call(table, terms, key.round, await self.public_text(table))
        guests = await self._guests(table)
        return alerts.invitation(table, guests, await self.public_text(table)) if guests else None

    async def panel(
        self,
        table: Table,
        player: Player,
        text: Text,
        selection: str = "",
        draft: Draft | None = None,
    ) -> Panel:
        """Return a player's panel, partway through a move or a plan if there are such taps."""
        if table.is_over:
            result = await self.result(table, text, player)
            news = await self._own_news(table, player, text)
            return Panel(lambda: result, OVER, has_secrets=False, own_news=news)
        presenter = self._presenters.of(table)
        user = await self._preferences.user(player.user_id)
        is_auto_played = user.auto_plays_at(table.match.setup.pace)
        context = replace(
            context_of(table, text, player),
            recap=await self._recap(table, player),
            offers_auto_play=not (is_auto_played or player.had_forced_turn),
            draft=draft,
        )
        is_playing = player.status is PlayerStatus.PLAYING
        secrets = presenter.secrets(context.view) if is_playing else None
        is_timed = player.seat in context.deadlines and not table.has_plan_due(player.seat)
        turn = (context.decision, secrets, is_timed) if is_playing else None
        is_asked_to_end = is_playing and any(each.wants_end for each in table.seated_players)
        is_asked_to_end = is_asked_to_end or bool(proposers(table, player))
        # Left out when there are none, so that the gists of older panels still match.
        extras = filter(None, [player.plan, table.match.waits_for_holiday])
        gist = digest((player.status.value, turn, is_asked_to_end, *extras))
        company = await self._company(table, player)
        return Panel(
            partial(panel_page, table, presenter, context, player, selection, company),
            PAUSED + gist if table.match.paused else gist,
            secrets is not None,
        )

    async def public_text(self, table: Table) -> Text:
        """Return the messages in the language of the table's server."""
        return (await self._preferences.guild(table.match.setup.guild_id)).text

    async def _company(self, table: Table, reader: Player | None = None) -> Company:
        is_on = await self._reactions.are_on(table, reader.user_id if reader else None)
        is_alone = reader is not None and len(table.seated_players) == 1
        return Company(await self._reactions.on_show(table, reader), is_on and not is_alone)

    async def _guests(self, table: Table) -> tuple[int, ...]:
        """Return the users who take invitations, and have yet to answer one to this lobby."""
        invited = (each for each in table.invited_players if not each.must_rejoin)
        users = [await self._preferences.user(each.user_id) for each in invited]
        return tuple(user.id for user in users if user.takes_invitations and table.is_lobby)

    async def _own_news(self, table: Table, player: Player, text: Text) -> list[Block]:
        if table.match.ending is not Ending.PLAYED:
            return []
        presenter = self._presenters.of(table)
        own = await self._public_context(table, text, player)
        told = presenter.last_moves(own)
        posted = presenter.last_moves(await self._public_context(table, text))
        is_more = len(told.splitlines()) > len(posted.splitlines())
        return [told, *rows(presenter.buttons(own))] if is_more else []

    async def _public_context(
        self, table: Table, text: Text, reader: Player | None = None
    ) -> SeatContext[Any]:
        return replace(context_of(table, text), recap=await self._recap(table, reader))

    async def _recap(self, table: Table, player: Player | None) -> Recap[Any]:
        if presenter := self._log_readers.get(table.game.name):
            return await self._recaps.of(table, player, presenter.view_suffices)
        return Recap()

    async def _record_changes(self, table: Table) -> RecordChanges:
        changes = await self._community.stats.rating_changes(table)
        was_late = await self._community.daily.was_late(table)
        is_void = await self._community.moderation.is_void(table.id)
        key = PairingKey.of(table.occasion)
        tournament = await self._tournaments.get(key.tournament_id) if key else None
        was_cut_off = await self._community.stats.was_cut_off(table)
        deal = await deal_words.result_of(self._community, table)
        return RecordChanges(changes, was_late, is_void, tournament, was_cut_off, deal)
