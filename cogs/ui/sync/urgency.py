"""Decide whether a change to a panel is worth an edit."""

from cogs.ui.pages.builder import Panel
from cogs.ui.transport.limiter import Priority


def urgency(panel: Panel, shown: str, is_cheap: bool) -> Priority | None:
    """Return how urgently a message that shows `shown` needs this panel, or `None` if it doesn't.

    What the player must not miss is always sent. Other players' moves are sent only if that
    `is_cheap`: a token can do it, and the bot has time to spare.
    """
    if not shown.startswith(panel.urgent_digest):
        return Priority.PANEL
    return Priority.TIDYING if is_cheap and shown != panel.shown else None
