"""Say in the channel what someone has just confirmed in private."""

from contextlib import suppress

from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page
from cogs.ui.transport.failures import DeliveryError


async def announce(reply: Reply, news: Page | str) -> None:
    """Take the buttons off the question that was tapped, and post the news for everyone."""
    # The question may have been dismissed, which must not keep the deed quiet.
    with suppress(DeliveryError):
        await reply.update_or_private(reply.text("done"))
    await reply.acknowledge()
    await reply.public(news)
