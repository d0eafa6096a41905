"""Handle the buttons that the tables and panels of every game have."""

from collections.abc import Callable

from bot.engine.errors import IllegalError
from bot.store.play.match import Person
from bot.tables import clocks, hosting, lobby, presence, timing
from bot.tables.rematch import rematch
from bot.tables.table import Moment, Table
from cogs.services import Cog, on_tap
from cogs.table.leaving import leave_question
from cogs.table.questions import cancel_question, start_question
from cogs.table.venue import venue_again
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import read_number
from cogs.ui.pages.lobby_page import company_offer
from cogs.ui.pages.page import countdown
from cogs.ui.pages.presenter import HasShortGame


class TableButtons(Cog):
    """Join, start, pause, stand in, open a panel and ask for a rematch."""

    @on_tap("join", "seat")
    async def join(self, reply: Reply, match_id: int, changes: str = "") -> None:
        """Seat the user: in the seat that they picked from a menu, or else in any.

        `changes` is how often the rules had changed when the button was shown. A lobby of the
        first release doesn't say.
        """
        seat = read_number(reply.value) if reply.values else None
        seen = read_number(changes) if changes else None
        async with self.responder.tap(reply, match_id):
            await self.tables.act(match_id, reply.person, lobby.join, seat, seen)

    @on_tap("start")
    async def start(self, reply: Reply, match_id: int) -> None:
        table = await self.responder.tappable(reply, match_id)
        if table.is_lobby and table.invited_players and lobby.has_enough(table):
            lobby.require_host(table, reply.person)
            await reply.private(start_question(table, reply.text))
        else:
            await self._do(reply, match_id, lobby.start)

    @on_tap("start-now")
    async def start_anyway(self, reply: Reply, table: Table) -> None:
        await self.tables.act(table.id, reply.person, lobby.start)
        await reply.update_or_private(reply.text("start-done"))

    @on_tap("start-as")
    async def start_as_company(self, reply: Reply, match_id: int, people: int) -> None:
        """Begin with just this many people, or refuse if that is no longer what is on offer."""

        def step(table: Table, person: Person, moment: Moment) -> Table:
            lobby.require_host(table, person)
            options = company_offer(table, self.services.presenters.of(table))
            if options is None or people != len(table.seated_players):
                raise IllegalError("company-changed")
            return hosting.start_as_company(table, person, moment, options)

        await self._do(reply, match_id, step)

    @on_tap("computers")
    async def set_computers(self, reply: Reply, match_id: int, count: int) -> None:
        async with self.responder.tap(reply, match_id):
            await self.tables.act(match_id, reply.person, hosting.set_computers, count)

    @on_tap("shorten")
    async def choose_short_game(self, reply: Reply, match_id: int) -> None:
        async with self.responder.tap(reply, match_id) as tap:
            presenter = self.services.presenters.of(tap.table)
            if not isinstance(presenter, HasShortGame):
                raise IllegalError("unknown-button")
            await self.tables.act(
                match_id, reply.person, hosting.change_rules, presenter.short_game
            )

    @on_tap("step-out", "decline")
    async def step_out(self, reply: Reply, match_id: int) -> None:
        """Leave a lobby or decline. The host, who would lose the table, is asked first."""
        table = await self.responder.tappable(reply, match_id)
        if table.is_lobby and reply.person.id == table.match.host_id:
            await reply.private(await leave_question(self.app, reply, table))
        else:
            await self._do(reply, match_id, lobby.step_out)

    @on_tap("cancel")
    async def cancel(self, reply: Reply, match_id: int) -> None:
        """Cancel a lobby, after a question if that takes anyone else's seat away."""
        table = await self.responder.tappable(reply, match_id)
        if table.is_lobby and len(table.seated_players) > 1:
            lobby.require_host(table, reply.person)
            await reply.private(cancel_question(table, reply.text))
        else:
            await self._do(reply, match_id, lobby.cancel)

    @on_tap("cancel-now")
    async def cancel_anyway(self, reply: Reply, table: Table) -> None:
        await self.tables.act(table.id, reply.person, lobby.cancel)
        await reply.update_or_private(reply.text("cancel-done"))

    @on_tap("pause")
    async def pause(self, reply: Reply, match_id: int) -> None:
        await self._do(reply, match_id, clocks.pause)

    @on_tap("resume")
    async def resume(self, reply: Reply, match_id: int) -> None:
        await self._do(reply, match_id, clocks.resume)

    @on_tap("keep")
    async def keep(self, reply: Reply, match_id: int) -> None:
        """Keep a match from closing as idle. The button can be in sight of a private one."""
        player = (await self.tables.get(match_id)).player(reply.person.id)
        if player is None:
            raise IllegalError("not-yours-to-keep")
        await self.responder.visible(reply, match_id)
        table = await self.tables.act(match_id, reply.person, presence.keep)
        await reply.private(reply.text("idle-kept", when=countdown(timing.closing_time(table))))

    @on_tap("back")
    async def come_back(self, reply: Reply, match_id: int) -> None:
        """Take a seat back. Whoever is back from a holiday is so at all their tables."""
        async with self.responder.tap(reply, match_id) as tap:
            if (player := tap.table.player(reply.person.id)) and player.away_until:
                await self.community.away.come_back(player.user_id)
            else:
                await self.tables.act(match_id, reply.person, presence.come_back)

    @on_tap("agree")
    async def agree_to_end(self, reply: Reply, match_id: int) -> None:
        await self._do(reply, match_id, presence.agree_to_end)

    @on_tap("play-on")
    async def play_on(self, reply: Reply, match_id: int) -> None:
        await self._do(reply, match_id, presence.play_on)

    @on_tap("refresh")
    async def refresh(self, reply: Reply, match_id: int) -> None:
        async with self.responder.tap(reply, match_id):
            pass  # A tap ends by showing the present state.

    @on_tap("substitute")
    async def substitute(self, reply: Reply, match_id: int, seat: int) -> None:
        """Seat a newcomer, and open their panel here, which needs no DM."""
        async with self.responder.tap(reply, match_id):
            table = await self.tables.act(match_id, reply.person, presence.substitute, seat)
        await self.responder.present_panel(reply, table)

    @on_tap("stay", "mod-cancel")
    async def stay(self, reply: Reply) -> None:
        await reply.update_or_private(reply.text("nothing-changed"))

    @on_tap("panel")
    async def open_panel(self, reply: Reply, table: Table) -> None:
        table.seated(reply.person.id)
        if not table.has_started:
            raise IllegalError("not-started")
        await self.responder.present_panel(reply, table)

    @on_tap("rematch")
    async def rematch(self, reply: Reply, old: Table) -> None:
        await self._play_again(reply, old, swaps_cards=False)

    @on_tap("swap-cards")
    async def swap_cards(self, reply: Reply, old: Table) -> None:
        await self._play_again(reply, old, swaps_cards=True)

    async def _play_again(self, reply: Reply, old: Table, swaps_cards: bool) -> None:
        guild = await self.app.preferences.guild(old.match.setup.guild_id)
        venue = await venue_again(reply, self.services.access, guild, old.venue)
        request_id = reply.interaction.id
        table, is_new = await rematch(
            self.tables, old.id, reply.person, request_id, venue, swaps_cards
        )
        if not table.venue.is_shared or (is_new and table.venue.is_in(reply.channel_id)):
            await self.responder.present(reply, table)
        else:
            link = await self.responder.link(table)
            await reply.private(reply.text(_rematch_news(table, reply.person.id), link=link))
        if is_new and table.is_running and await self._lacks_panel(reply, table):
            await self.responder.present_panel(reply, table)

    async def _lacks_panel(self, reply: Reply, table: Table) -> bool:
        """Return whether nothing else lets the user play this new match where they have tapped."""
        if not table.venue.is_shared:
            return False
        view = table.view(table.seated(reply.person.id).seat)
        has_secrets = self.services.presenters.of(table).secrets(view) is not None
        if not reply.is_in_dm:
            return has_secrets or not table.venue.is_in(reply.channel_id)
        return not (has_secrets and (await self.app.preferences.user(reply.person.id)).takes_dms)

    async def _do(
        self, reply: Reply, match_id: int, step: Callable[[Table, Person, Moment], Table]
    ) -> None:
        async with self.responder.tap(reply, match_id):
            await self.tables.act(match_id, reply.person, step)


def _rematch_news(table: Table, user_id: int) -> str:
    if table.has_started:
        return "rematch-has-begun"
    return "rematch-has-changed" if lobby.may_join(table, user_id) else "rematch-is-there"
