"""Tell the application's owner of troubles by DM, at most once a day for each."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.cli.host.report import Report
from bot.cli.host.troubles import Trouble
from bot.client import Spelkast
from bot.clock import DAY, MINUTE
from bot.i18n import Text
from bot.store.errors import StoreError
from cogs.ui.pages.page import Page, digest, small
from cogs.ui.transport.failures import DeliveryError
from cogs.ui.transport.limiter import Priority

RETRY_SECONDS = MINUTE
"""Soon enough for Discord to know a message that it took, though its answer was lost."""
PATIENCE = {Trouble.LOCKED: 5 * MINUTE, Trouble.STUCK: 5 * MINUTE}
"""These often pass by themselves, so they have to last this long."""

log = logging.getLogger(__name__)


class Owner:
    """Remember in the report what the owner was told, as the database may be the trouble."""

    def __init__(self, bot: Spelkast, report: Report, save_report: Callable[[], bool]) -> None:
        self._bot = bot
        self._clock = bot.app.clock
        self._report = report
        self._save_report = save_report
        self._found_at: dict[Trouble, float] = {}

    async def learn_language(self) -> None:
        """Note the language in which they play, while the database can still tell."""
        with suppress(StoreError):
            user = await self._bot.app.preferences.user(self._user_id())
            self._report.owners_language = user.text.language

    async def follow(self, troubles: Sequence[Trouble]) -> None:
        """Tell of those of the present troubles that have lasted long enough."""
        now = self._clock.steady()
        self._found_at = {each: self._found_at.get(each, now) for each in troubles}
        lasting = [at for at, since in self._found_at.items() if now - since >= PATIENCE.get(at, 0)]
        if not await self.tell(lasting):
            await self._clock.sleep(RETRY_SECONDS)

    async def tell(self, troubles: Sequence[Trouble], only_if_noted: bool = False) -> bool:
        """Send one DM about those that are news today. Return False if it is worth another try."""
        told_at, now = self._report.told_at, self._clock.now()
        news = {each: told_at.get(each, 0) for each in troubles}
        news = {each: before for each, before in news.items() if abs(now - before) >= DAY}
        if not news:
            return True
        # First, so that a bot which dies each time doesn't tell each time.
        told_at.update(dict.fromkeys(news, now))
        if not self._save_report() and only_if_noted:
            return True
        page, sender = (
            trouble_page(list(news), Text(self._report.owners_language)),
            self._bot.sender,
        )
        try:
            channel_id = await sender.open_dm(self._user_id())
            await sender.send(channel_id, page, Priority.PANEL, digest(news), silent=False)
        except DeliveryError as error:
            log.warning("The application's owner can't be told by DM of trouble: %s", error)
            if error.is_transient:
                told_at.update(news.items())
                return False
        return True

    def _user_id(self) -> int:
        application = self._bot.application
        assert application is not None
        # The `owner` of a team's application is no person.
        return (application.team and application.team.owner_id) or application.owner.id


def trouble_page(troubles: Sequence[Trouble], text: Text) -> Page:
    """Return a plain message, so that a phone's notification shows the trouble itself."""
    said = [f"⚠️ {trouble.words(text)}" for trouble in troubles]
    return Page([*said, small(text("trouble-footer"))], is_plain=True)
