"""Bundle what the messages of every match are kept current with."""

from dataclasses import dataclass

from bot.app import Application
from bot.tasks import Tasks
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.presenter import Presenters
from cogs.ui.transport.access import Access
from cogs.ui.transport.sender import DiscordSender


@dataclass(frozen=True, slots=True)
class SyncTools:
    app: Application
    pages: PageBuilder
    presenters: Presenters
    sender: DiscordSender
    access: Access
    tasks: Tasks
