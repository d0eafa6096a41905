"""Make what a user wrote safe to quote in a message."""

import re
from functools import lru_cache

from bot.engine.errors import RefusalError
from bot.i18n import Text
from bot.names import plain

_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|^[#-]|(?<=\d)\.(?= )")
_LINK_OR_PING = re.compile(r"(?<=@)|(?<=:)(?=\S)|(?<=\.)(?=\w+/)")
_ZERO_WIDTH_SPACE = "\u200b"


class Markup(str):
    """A refusal's detail that the bot wrote itself, and that is therefore not escaped."""


@lru_cache(maxsize=1024)
def escaped(name: str) -> str:
    r"""Return a name as message text, in which no markdown, link, mention or emoji code works.

    >>> print(escaped("*Ada*"))
    \*Ada\*
    """
    return _LINK_OR_PING.sub(_ZERO_WIDTH_SPACE, _MARKUP.sub(r"\\\g<0>", plain(name)))


def refusal_words(error: RefusalError, text: Text) -> str:
    details = {
        name: escaped(value) if type(value) is str else value
        for name, value in error.details.items()
    }
    return text(error.message_key, **details)
