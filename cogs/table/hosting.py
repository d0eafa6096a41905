"""Handle the host's pages of a lobby. They keep nothing in memory: each pick is stored at once."""

from collections.abc import Callable

from bot.engine.errors import IllegalError
from bot.engine.game import Level
from bot.i18n import Text
from bot.store.play.match import Pace, Person
from bot.tables import hosting, lobby, quiet_hours
from bot.tables.table import Table
from cogs.services import Cog, on_tap
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import read_number
from cogs.ui.pages import host_pages, words
from cogs.ui.pages.host_pages import ANYONE, INVITED, SAME_LEVEL
from cogs.ui.pages.page import Page, rows
from cogs.ui.pages.presenter import HasServerRules
from cogs.ui.pages.rule_menus import RuleMenu, read_pick


class HostingCog(Cog):
    """Serve Change rules and Players, and the menus on those pages."""

    async def find(self, reply: Reply, match_id: int) -> Table:
        """Return a lobby, or refuse unless the user is its host."""
        table = await self.responder.visible(reply, match_id)
        lobby.require_host(table, reply.person)
        return table

    @on_tap("host-rules")
    async def show_rules(self, reply: Reply, table: Table) -> None:
        await self._show(reply, table, host_pages.rules_page)

    @on_tap("house-rules")
    async def show_house_rules(self, reply: Reply, table: Table) -> None:
        await self._show(reply, table, host_pages.house_rules_page)

    @on_tap("set-rule")
    async def set_rule(self, reply: Reply, table: Table, name: str, showing: int = 0) -> None:
        menu, choice = read_pick(self._menus(table, reply.text), name, reply.values)
        table = await self.tables.act(table.id, reply.person, hosting.change_rules, choice.options)
        await (self.show_house_rules if menu.is_house_rule else self.show_rules)(reply, table)

    @on_tap("set-table-pace")
    async def set_pace(self, reply: Reply, table: Table) -> None:
        table = await self.tables.act(
            table.id, reply.person, hosting.change_pace, reply.picked(Pace)
        )
        await self.show_rules(reply, table)

    @on_tap("set-level")
    async def set_level(self, reply: Reply, table: Table) -> None:
        table = await self.tables.act(
            table.id, reply.person, hosting.change_level, reply.picked(Level)
        )
        await self.show_rules(reply, table)

    @on_tap("set-partner-level")
    async def set_partner_level(self, reply: Reply, table: Table) -> None:
        level = None if reply.values == [SAME_LEVEL] else reply.picked(Level)
        table = await self.tables.act(table.id, reply.person, hosting.change_partner_level, level)
        await self.show_rules(reply, table)

    @on_tap("host-players")
    async def open_players(self, reply: Reply, table: Table) -> None:
        await _show_players(reply, table)

    @on_tap("set-access")
    async def set_access(self, reply: Reply, table: Table) -> None:
        closes = reply.picked([ANYONE, INVITED]) == INVITED
        table = await self.tables.act(table.id, reply.person, hosting.set_invited_only, closes)
        await _show_players(reply, table)

    @on_tap("invite")
    async def invite(self, reply: Reply, table: Table) -> None:
        user = reply.picked_user()
        if not table.venue.is_shared_in(reply.channel_id):
            raise IllegalError("guest-not-here")
        if user.is_bot:
            raise IllegalError("invited-bot", name=user.name)
        guest = Person(user.id, user.name)
        table = await self.tables.act(table.id, reply.person, hosting.invite, guest)
        name = words.who(table, guest.id, reply.text)
        await _show_players(reply, table, reply.text("host-has-invited", name=name))
        link, text = await self.responder.link(table), await self.public_text(reply.guild_id)
        page = host_pages.later_invitation(table, guest.id, link, text)
        sleepers = quiet_hours.sleepers(table.quiet_hours, self.app.clock.now())
        await reply.public(page.sparing(sleepers))

    @on_tap("remove")
    async def remove(self, reply: Reply, table: Table) -> None:
        user_id = read_number(reply.value)
        table = await self.tables.act(table.id, reply.person, hosting.remove, user_id)
        await _show_players(reply, table, reply.text("host-has-removed", name=f"<@{user_id}>"))

    @on_tap("readmit")
    async def readmit(self, reply: Reply, table: Table) -> None:
        table = await self.tables.act(table.id, reply.person, hosting.readmit)
        await _show_players(reply, table, reply.text("host-has-readmitted"))

    def _menus(self, table: Table, text: Text) -> list[RuleMenu]:
        menus = self.services.rule_menus[table.game.name](text)
        return [each for each in menus if each.in_race in (None, table.format.is_race)]

    async def _show(self, reply: Reply, table: Table, build: Callable[..., Page]) -> None:
        """Show a page of rule menus. A manager can save the rules from it."""
        text, presenter = reply.text, self.services.presenters.of(table)
        menus = self._menus(table, text)
        blocks = list(build(table, presenter, menus, reply.interaction.id, text).blocks)
        if isinstance(presenter, HasServerRules) and reply.is_manager:
            blocks += rows([presenter.save_button(table.id, text)])
        await reply.update_or_private(Page(blocks))


async def _show_players(reply: Reply, table: Table, news: str | None = None) -> None:
    await reply.update_or_private(host_pages.players_page(table, reply.text, news))
