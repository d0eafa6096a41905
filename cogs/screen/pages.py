"""Chooses the page that each audience should see now."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from bot.community.hub import Community
from bot.i18n import Text
from bot.store.records import Ending, Player, Standing
from bot.tables.table import Table
from cogs.screen.closing_pages import Reckoning, closed_page, result_page
from cogs.screen.lobby_page import lobby_page
from cogs.screen.match_pages import mention_page, panel_page, table_page
from cogs.screen.scene import Scenes, scene_of
from cogs.widgets.page import Page, digest


@dataclass(frozen=True)
class Panel:
    build: Callable[[], Page]
    """Put off, as most moves leave most panels alone."""
    cue: str
    """A digest of what its player must not miss. The rest is only nice to see."""
    has_secrets: bool

    @cached_property
    def page(self) -> Page:
        return self.build()

    @cached_property
    def shown(self) -> str:
        return f"{self.cue}:{digest(self.page)}"


class Pages:
    def __init__(self, scenes: Scenes, community: Community) -> None:
        self._scenes = scenes
        self._community = community

    async def table(self, table: Table) -> Page:
        face, text = self._scenes.face(table), await self.public_text(table)
        if not table.has_started:
            return lobby_page(table, face, text)
        if table.match.ending is Ending.PLAYED:
            return closed_page(table, face, scene_of(table, text), Reckoning({}))
        if table.is_over:
            return await self.result(table, text)
        return table_page(table, face, scene_of(table, text))

    async def result(self, table: Table, text: Text) -> Page:
        """What a panel ends on, and the channel gets too if the match was played out."""
        page = result_page if table.match.ending is Ending.PLAYED else closed_page
        face, reckoning = self._scenes.face(table), await self._reckoning(table)
        return page(table, face, scene_of(table, text), reckoning)

    async def mention(self, table: Table, player: Player) -> Page:
        scene = scene_of(table, await self.public_text(table))
        return mention_page(table, self._scenes.face(table), scene, player)

    async def panel(self, table: Table, player: Player, text: Text) -> Panel:
        if table.is_over:
            result = await self.result(table, text)
            return Panel(lambda: result, "result", has_secrets=False)
        face, scene = self._scenes.face(table), scene_of(table, text, player)
        is_playing = player.standing is Standing.PLAYING
        secrets = face.secrets(scene.view) if is_playing else None
        turn = (scene.decision, secrets, table.match.paused) if is_playing else None
        is_asked_to_end = is_playing and any(each.wants_end for each in table.people)
        cue = digest((player.standing, turn, is_asked_to_end))
        return Panel(partial(panel_page, table, face, scene, player), cue, secrets is not None)

    def selection(self, table: Table, player: Player, text: Text, selection: str) -> Page:
        """The panel partway through a move."""
        scene = scene_of(table, text, player)
        return panel_page(table, self._scenes.face(table), scene, player, selection)

    async def public_text(self, table: Table) -> Text:
        return await self._scenes.public_text(table.match.setup.guild_id)

    async def _reckoning(self, table: Table) -> Reckoning:
        changes = await self._community.ratings.changes(table.id)
        return Reckoning(changes, await self._community.daily.was_late(table))
