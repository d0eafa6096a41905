"""Remember where one match's messages are, and what each shows."""

from bot.store import messages
from bot.store.database import Database
from bot.store.messages import UNKNOWN, MessageKind, Posted, Slot


class PostedMessages:
    """Hold a match's rows of the `messages` table in memory, by slot, and save them in batches.

    `load` comes before any other use. Losing what is unsaved costs only a few requests.
    """

    def __init__(self, match_id: int, database: Database) -> None:
        self._match_id = match_id
        self._database = database
        self._posted: dict[Slot, Posted] = {}
        self._is_loaded = False
        self._unsaved: set[Slot] = set()
        self._untouched: set[Slot] = set()
        """The slots that have not been written since they were loaded."""
        self._shown_version = 0
        self._save_has_failed = False

    def __getitem__(self, slot: Slot) -> Posted:
        assert self._is_loaded
        return self._posted.get(slot, Posted())

    def __setitem__(self, slot: Slot, posted: Posted) -> None:
        self._posted[slot] = posted
        self._unsaved.add(slot)
        self._untouched.discard(slot)

    async def load(self) -> None:
        if not self._is_loaded:
            posted = await messages.load(self._database.reader, self._match_id)
            # Another caller may have been quicker, and have changed something since.
            if not self._is_loaded:
                self._posted, self._untouched, self._is_loaded = posted, set(posted), True

    def mark_all_unknown(self) -> None:
        """Have the table and the panels written again: after a crash they may show anything."""
        for slot, posted in self._posted.items():
            if posted.message_id and slot.kind in (MessageKind.TABLE, MessageKind.PANEL):
                self[slot] = posted._replace(shown=UNKNOWN)

    def mark_unknown_after_restart(self, slot: Slot) -> None:
        """Have a message written again if it has not been since the bot started.

        It may show something that was only in memory, such as a code that was being tapped in.
        """
        if slot in self._untouched:
            self[slot] = self[slot]._replace(shown=UNKNOWN)

    async def save(self, shown_version: int = 0) -> None:
        """Store the changed slots, and the version that all messages have reached, if given."""
        slots, self._unsaved, self._save_has_failed = self._unsaved, set(), False
        try:
            async with self._database.transaction() as transaction:
                await messages.save(transaction, self._match_id, [(at, self[at]) for at in slots])
                if shown_version:
                    await messages.mark_shown(transaction, self._match_id, shown_version)
        except BaseException:
            self._unsaved |= slots
            self._save_has_failed = True
            raise
        self._shown_version = max(self._shown_version, shown_version)

    async def save_if_needed(self, shown_version: int) -> None:
        """Save if the messages have reached a newer version, or if the last save failed."""
        if shown_version > self._shown_version or self._save_has_failed:
            await self.save(shown_version)
