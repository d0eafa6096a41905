"""Let a server keep its own Tokken, from which its new tables start."""

import asyncio
from collections.abc import Mapping

from bot.community.server_rules import server_options
from bot.engine.errors import IllegalError
from bot.engine.game import Json
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import read_rules
from bot.i18n import Text
from bot.store.preferences import GuildPreferences
from bot.tables import lobby
from bot.tables.table import Table
from cogs.services import Cog, Services, on_tap
from cogs.tokken.options import server_menus
from cogs.tokken.summary import without_form
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, small
from cogs.ui.pages.rule_menus import menu_blocks, read_pick


class ServerRulesCog(Cog):
    """Serve the Tokken page of `/settings`, and the button that saves a lobby's rules there."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # A change reads the rules that it keeps, so two at once must not overlap.
        self._changing = asyncio.Lock()

    @on_tap("server-rules")
    async def show_game(self, reply: Reply) -> None:
        await self._show(reply, house_rules=False)

    @on_tap("server-house-rules")
    async def show_house_rules(self, reply: Reply) -> None:
        await self._show(reply, house_rules=True)

    @on_tap("set-server-rule")
    async def set_rule(self, reply: Reply, name: str, showing: int = 0) -> None:
        menu, choice = read_pick(server_menus(reply.text), name, reply.values)
        await self._change(reply, choice.options)
        await self._show(reply, menu.is_house_rule)

    @on_tap("save-tokken-rules")
    async def save(self, reply: Reply, table: Table) -> None:
        if table.game is not TOKKEN:
            raise IllegalError("unknown-button")
        lobby.require_host(table, reply.person)
        guild = await self._change(reply, table.match.setup.options)
        await reply.private(reply.text("host-has-saved", rules=server_summary(guild, reply.text)))

    async def _show(self, reply: Reply, house_rules: bool) -> None:
        reply.require_manager()
        guild = await self.app.preferences.guild(reply.guild_id)
        await reply.update_or_private(_page(guild, house_rules, reply.interaction.id, reply.text))

    async def _change(self, reply: Reply, options: Mapping[str, Json]) -> GuildPreferences:
        reply.require_manager()
        preferences = self.app.preferences
        async with self._changing:
            now = server_options(await preferences.guild(reply.guild_id))
            rules = read_rules({**now, **options})
            return await preferences.change_guild(
                reply.guild_id,
                preset=rules.preset,
                board=rules.board,
                deal=rules.deal,
                house_rules=rules.house_rules,
            )


def server_summary(guild: GuildPreferences, text: Text) -> str:
    return without_form(read_rules(server_options(guild)), text)


def _page(guild: GuildPreferences, house_rules: bool, showing: int, text: Text) -> Page:
    heading = lines(
        "### " + text("settings-tokken"),
        server_summary(guild, text),
        small(text("settings-tokken-about")),
    )
    menus = [menu for menu in server_menus(text) if menu.is_house_rule == house_rules]
    blocks = menu_blocks(menus, server_options(guild), showing, "set-server-rule")
    back = Button(
        text("button-back"), button_id("server-rules" if house_rules else "server-settings")
    )
    further = Button(text("button-house-rules"), button_id("server-house-rules"))
    return Page([heading, *blocks, *rows([back] if house_rules else [further, back])])
