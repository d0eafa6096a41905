"""Decide when pictures go at half size, so that a busy bot's uplink keeps up."""

import logging
from collections import deque
from collections.abc import Callable

LONGEST_WAIT = 0.3
"""The seconds that a message may wait for its turn before that counts as falling behind."""
LONGEST_UPLOAD = 0.2
"""If uploads are quicker, it is the processor that is behind, and halving would add to its work."""
FEWEST_PAGES, COUNTED_SECONDS = 30, 2
"""With fewer pages than this in that time, pictures are not what holds the bot up."""
RETRY_SECONDS = 300

log = logging.getLogger(__name__)


class PictureSize:
    """Halve the pictures once messages fall behind, because many are being uploaded slowly.

    Full size returns as soon as few are sent, and is otherwise tried again after five minutes.
    """

    def __init__(self, steady: Callable[[], float]) -> None:
        self._steady = steady
        self._pages: deque[float] = deque(maxlen=FEWEST_PAGES)
        self._small_until = 0.0

    def note_wait(self, seconds: float, upload_seconds: float) -> None:
        """Note how long a message has waited for its turn, and how long uploads take now."""
        is_behind = seconds > LONGEST_WAIT and upload_seconds > LONGEST_UPLOAD
        if is_behind and self._sends_many() and self._steady() >= self._small_until:
            self._small_until = self._steady() + RETRY_SECONDS
            log.info("Uploads are falling behind, so pictures are sent at half size for a while.")

    def halves_next_page(self) -> bool:
        """Count a page with pictures, and return whether those should be small."""
        self._pages.append(self._steady())
        if not self._sends_many():
            self._small_until = 0.0
        return self._steady() < self._small_until

    def _sends_many(self) -> bool:
        is_full = len(self._pages) == FEWEST_PAGES
        return is_full and self._steady() - self._pages[0] <= COUNTED_SECONDS
