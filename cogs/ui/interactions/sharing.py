"""Check that a user may have the bot post something for them."""

from bot.engine.errors import IllegalError
from cogs.ui.interactions.reply import Reply
from cogs.ui.transport.permissions import missing

TO_POST = {"send_messages", "send_messages_in_threads"}


def require_may_post(reply: Reply) -> None:
    """Refuse unless the user could send a message in this channel themselves."""
    interaction = reply.interaction
    lacking = missing(interaction.permissions, getattr(interaction.channel, "type", None))
    if TO_POST.intersection(lacking):
        raise IllegalError("replay-cannot-post")
