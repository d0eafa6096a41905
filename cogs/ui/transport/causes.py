"""Word why Discord refuses the bot, together with what would cure that."""

from typing import NamedTuple

from bot.i18n import Text
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.permissions import permission_names


class Cause(NamedTuple):
    """Explain a refusal by the message `cause-<name>`, which may use these details."""

    name: str
    permissions: tuple[str, ...] = ()
    code: int = 0
    link: str = ""

    def words(self, text: Text) -> str:
        permissions = permission_names(self.permissions, text)
        return text(
            f"cause-{self.name}", permissions=permissions, code=str(self.code), link=self.link
        )


LOCKED = Cause("locked")
_BY_FAILURE = {
    Failure.CHANNEL_GONE: Cause("deleted"),
    Failure.THREAD_ARCHIVED: LOCKED,
    Failure.THREAD_LOCKED: LOCKED,
    Failure.UPLOADS_LIMITED: Cause("uploads-limited"),
    Failure.SENDING_DISABLED: Cause("sending-disabled"),
    Failure.AUTOMOD: Cause("automod"),
}


def cause_of(error: DeliveryError) -> Cause:
    """Return as much as the error alone tells. `Access.explain` also looks at the channel."""
    return _BY_FAILURE.get(error.failure, Cause("unknown", code=error.code))
