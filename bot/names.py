"""Turn the names that users chose into text that is safe to show, and tells people apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.i18n import Text

BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159]")
"""Fillers that Unicode doesn't class as spaces, and that show as nothing."""
SHORTEST_TAG = 2

_JOINERS = "\u200c\u200d"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    r"""Return a name as one line that can't disturb the text around it. Markdown stays as it is.

    >>> plain(" Ada\nLovelace "), plain("\u3164")
    ('Ada Lovelace', '?')
    """
    kept = (
        character
        for character in " ".join(BLANKS.sub(" ", name).split())
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or character in _JOINERS
    )
    text = "?" if is_blank(name) else "".join(kept).strip()
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return f"{_ISOLATE}{text}{_END_ISOLATE}"
    return text


def is_blank(name: str) -> bool:
    """Return whether a name has nothing that can be seen."""
    return not _appearance(name)


def name_of(stored: str, text: Text) -> str:
    """Return the name to show for a stored one, which is empty if its owner deleted their data."""
    return plain(stored) if stored else text("deleted-player")


def distinct_names(
    stored: Mapping[int, str], text: Text, reserved: Iterable[str] = ()
) -> dict[int, str]:
    """Return the names to show side by side, by user id.

    One that looks like another, or like a `reserved` one, is tagged with the end of its id.

    >>> distinct_names({1042: "Sam", 2077: "sam", 3001: "Ada"}, Text())
    {1042: 'Sam #42', 2077: 'sam #77', 3001: 'Ada'}
    """
    names = {user_id: name_of(name, text) for user_id, name in stored.items()}
    others = (*reserved, text("deleted-player"))
    tagged: set[int] = set()
    shown = names
    # Another round is needed if someone has chosen a name that looks like a tagged one.
    while clashing := _clashing(shown, others) - tagged - {at for at in stored if not stored[at]}:
        tagged |= clashing
        digits = _digits_needed(tagged)
        shown = names | {at: f"{names[at]} #{str(at)[-digits:]}" for at in tagged}
    return shown


def _clashing(names: Mapping[int, str], others: Iterable[str]) -> set[int]:
    counts = Counter(map(_appearance, (*names.values(), *others)))
    return {user_id for user_id, name in names.items() if counts[_appearance(name)] > 1}


def _digits_needed(user_ids: set[int]) -> int:
    digits = SHORTEST_TAG
    while len({str(user_id)[-digits:] for user_id in user_ids}) < len(user_ids):
        digits += 1
    return digits


@lru_cache(maxsize=1024)
def _appearance(name: str) -> str:
    """Reduce a name to what a reader notices, which leaves out case, spacing and lone marks."""
    letters = unicodedata.normalize("NFKC", BLANKS.sub("", name)).casefold()
    # A character that is newer than Python's tables is in category Cn, and is likely an emoji.
    unseen = ("Cc", "Cf", "Cs", "Mn", "Me", "Zs", "Zl", "Zp")
    return "".join(each for each in letters if unicodedata.category(each) not in unseen)
