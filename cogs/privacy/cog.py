"""Handle `/privacy`: what is stored, a copy of it, and its deletion."""

from collections.abc import Iterator

import discord
from discord import ButtonStyle

from bot.clock import DAY
from bot.community.privacy.sweeper import KEPT_AFTER_REMOVAL
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.recent_counts import RecentCounts
from bot.settings import Settings
from cogs.services import Cog, Services, on_tap, slash
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Download, Page, button_id, lines, rows, sentences, small

DELETIONS_PER_DAY = 100
"""Each is listed for good, and makes the start after a restore a little slower."""


class PrivacyCog(Cog):
    """Tell people what is stored about them, send them a copy, and delete it."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._deletions = RecentCounts(DAY, self.app.clock)

    @slash()
    async def privacy(self, reply: Reply) -> None:
        await self.show(reply)

    @on_tap("privacy")
    async def show(self, reply: Reply) -> None:
        await reply.update_or_private(_overview(self.services.settings, reply.text))

    @on_tap("data-copy")
    async def send_copy(self, reply: Reply) -> None:
        async with self.community.data_copies.sending(reply.person.id) as copy:
            await reply.private(Page([reply.text("privacy-copy"), Download(*copy)]))

    @on_tap("ask-data-delete")
    async def ask_delete(self, reply: Reply) -> None:
        open_tables = await self.tables.open_matches_of(reply.person.id)
        await reply.update_or_private(_question(len(open_tables), reply.text))

    @on_tap("data-delete")
    async def delete(self, reply: Reply) -> None:
        """Delete the user's data. The last page has no button, as a tap would store some again."""
        if self._deletions.add(reply.person.id) > DELETIONS_PER_DAY:
            raise IllegalError("deletion-limit", limit=DELETIONS_PER_DAY)
        await self.community.privacy.delete(reply.person.id)
        await reply.update_or_private(reply.text("privacy-deleted"))


def _overview(settings: Settings, text: Text) -> Page:
    server = text("privacy-server", days=int(KEPT_AFTER_REMOVAL // DAY))
    buttons = [
        Button(text("button-copy"), button_id("data-copy"), ButtonStyle.primary),
        Button(text("button-delete"), button_id("ask-data-delete"), ButtonStyle.danger),
    ]
    return Page(
        [
            lines("## " + text("privacy-title"), text("privacy-stored")),
            small(sentences(text("privacy-not-stored"), server)),
            lines(*_about_host(settings, text)),
            *rows(buttons),
        ]
    )


def _about_host(settings: Settings, text: Text) -> Iterator[str]:
    if settings.privacy_url:
        yield f"[{text('privacy-policy')}](<{settings.privacy_url}>)"
    if settings.contact:
        # The host wrote it, so a link in it may work, and an address must survive being copied.
        yield text("privacy-contact", contact=discord.utils.escape_markdown(settings.contact))


def _question(open_tables: int, text: Text) -> Page:
    leaving = text("privacy-open-tables", count=open_tables) if open_tables else ""
    buttons = [
        Button(text("button-delete"), button_id("data-delete"), ButtonStyle.danger),
        Button(text("button-keep-data"), button_id("privacy")),
    ]
    return Page([text("privacy-question"), leaving, *rows(buttons)])
