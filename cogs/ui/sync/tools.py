"""Bundle what all lasting messages are kept current with."""

from bot.app import Application
from bot.tasks import Tasks
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync.posted import PostedStore
from cogs.ui.sync.queue import WorkQueue
from cogs.ui.transport.access import Access
from cogs.ui.transport.sender import DiscordSender


class SyncTools:
    def __init__(
        self, app: Application, presenters: Presenters, sender: DiscordSender, access: Access
    ) -> None:
        self.app = app
        self.presenters = presenters
        self.sender = sender
        self.access = access
        self.pages = PageBuilder(app, presenters)
        self.queue = WorkQueue(sender.times)
        self.tasks = Tasks()
        self.posted = PostedStore(app.database, self.tasks)

    @property
    def is_busy(self) -> bool:
        """Whether so much is waiting that edits which are only nice to have should be skipped."""
        return self.queue.is_busy or self.sender.renderer.is_behind
