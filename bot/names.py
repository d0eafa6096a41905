"""Turn the names that users chose into text that is safe to show."""

import unicodedata
from functools import lru_cache

from bot.i18n import Text

_JOINERS = "\u200c\u200d"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    r"""Return a name as one line that can't disturb the text around it. Markdown stays as it is.

    >>> plain(" Ada\nLovelace ")
    'Ada Lovelace'
    """
    kept = (
        character
        for character in " ".join(name.split())
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or character in _JOINERS
    )
    text = "".join(kept).strip() or "?"
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return f"{_ISOLATE}{text}{_END_ISOLATE}"
    return text


def name_of(stored: str, text: Text) -> str:
    """Return the name to show for a stored one, which is empty if its owner deleted their data."""
    return plain(stored) if stored else text("deleted-player")
