"""Handle `/rules`, a table's Rules button, and the turning of a guide's pages."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle, app_commands

from bot.engine.errors import IllegalError
from bot.tables.table import Table
from cogs.services import Cog, Services, on_tap, slash
from cogs.ui.interactions.options import choices
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import lengths, words
from cogs.ui.pages.guide import COVER, GuidesByRules, fixed_guide, guide_page, paragraphs
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, sentences
from cogs.ui.pages.presenter import HasLesson, Starter


class RulesCog(Cog):
    """Show each registered game's guide, a page at a time, after the cover of its lesson.

    A guide's buttons carry the code of its rules, so they outlive a restart and the match.
    """

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._guides_by_game: dict[str, GuidesByRules] = {
            game: presenter.guide
            for game, presenter in services.presenters.items()
            if not isinstance(presenter.guide, Sequence)
        }
        presets = [
            choice
            for game, guides in self._guides_by_game.items()
            for choice in choices(f"choice-{game}", guides.presets)
        ]
        app_commands.choices(game=choices("game", services.presenters), preset=presets)(self.rules)

    @slash()
    async def rules(self, reply: Reply, game: str, preset: str | None = None) -> None:
        codes = self._guides_by_game[game].presets if game in self._guides_by_game else {}
        if preset and preset not in codes:
            raise IllegalError("no-presets", game=reply.text(f"game-{game}"))
        await self.open_guide(reply, game, codes[preset] if preset else "")

    @on_tap("rules")
    async def show_rules_in_force(self, reply: Reply, table: Table) -> None:
        game, rules, text = table.game.name, table.rules, reply.text
        presenter = self.services.presenters.of(table)
        if guides := self._guides_by_game.get(game):
            name = guides.name(rules, text)
            told = guides.explanation(rules, text)
            guide = button_id("open-guide", game, guides.code(rules), table.id)
        else:
            name = words.title(table, text)
            told = presenter.explanation(rules, text)
            guide = button_id("open-guide", game)
        length = lengths.explained(presenter, rules, table.match.setup.pace, text)
        in_force = paragraphs(told, sentences(words.terms_of_play(table, text), length))
        heading = "### " + text("rules-here", game=name)
        button = Button(text("button-how-to-play"), guide, ButtonStyle.primary)
        await reply.private(Page([lines(heading, in_force), *rows([button])]))

    @on_tap("open-guide")
    async def open_guide(self, reply: Reply, game: str, code: str = "", match_id: int = 0) -> None:
        await reply.private(await self._page(reply, game, self._first(game), code, match_id))

    @on_tap("guide")
    async def turn_page(
        self, reply: Reply, game: str, number: int, code: str = "", match_id: int = 0
    ) -> None:
        await reply.update_or_private(await self._page(reply, game, number, code, match_id))

    @on_tap("guide-pick")
    async def pick_guide(self, reply: Reply, game: str, number: int = 1) -> None:
        await self.turn_page(reply, game, number, reply.value)

    def _first(self, game: str) -> int:
        return COVER if isinstance(self.services.presenters.get(game), HasLesson) else 1

    async def _page(self, reply: Reply, game: str, number: int, code: str, match_id: int) -> Page:
        """Return a page of a guide, which may have been opened from a match.

        If that match's rules have changed since, the guide starts again with the new ones. If the
        match is gone, the guide goes on without it.
        """
        present = await self._code_of_match(reply, game, match_id) if match_id else None
        if present is None:
            return await self._page_of(reply, game, number, code)
        if present == code:
            return await self._page_of(reply, game, number, code, match_id)
        page = await self._page_of(reply, game, 1, present, match_id)
        return replace(page, blocks=[reply.text("guide-rules-changed"), *page.blocks])

    async def _page_of(
        self, reply: Reply, game: str, number: int, code: str, match_id: int = 0
    ) -> Page:
        presenter = self.services.presenters.get(game)
        if presenter is None:
            raise IllegalError("unknown-button")
        source, on_offer = presenter.guide, []
        if isinstance(source, Sequence):
            guide = fixed_guide(game, source, reply.text)
        else:
            guide = source.guide(code or next(iter(source.presets.values())), reply.text)
            guild = await self.app.preferences.guild(reply.scope_id)
            on_offer = source.on_offer(guild, reply.text)
        if not self._first(game) <= number <= len(guide.chapters):
            raise IllegalError("unknown-button")
        starter = play_starter(presenter.starters, reply.interaction.guild_id is not None)
        lesson = (
            presenter.lesson(guide.code, reply.text) if isinstance(presenter, HasLesson) else None
        )
        return guide_page(guide, number, reply.text, starter, match_id, on_offer, lesson)

    async def _code_of_match(self, reply: Reply, game: str, match_id: int) -> str | None:
        """Return the code of a match's rules, or `None` if it is gone or not for this reader."""
        try:
            table = await self.responder.visible(reply, match_id)
        except IllegalError:
            return None
        guides = self._guides_by_game.get(game)
        return guides.code(table.rules) if guides and table.game.name == game else None


def play_starter(starters: Sequence[Starter], in_server: bool) -> str | None:
    """Return the starter behind Play: the first that needs no server, or else one that works."""
    anywhere = [starter for starter in starters if not starter.needs_server]
    usable = anywhere or (starters if in_server else ())
    return usable[0].name if usable else None
