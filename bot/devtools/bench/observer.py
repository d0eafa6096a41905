"""Compare the moment at which each message changes with what the bot has stored."""

import math
import sqlite3
import time
from pathlib import Path
from typing import NamedTuple

from bot.devtools.loopback import Message

# Someone whose own move leaves them to move again sees that in the answer to their click.
HANDED_OVER = """SELECT match_id, decision, since
    FROM seats AS s JOIN players AS p USING (match_id)
    WHERE seat = number AND status = 'playing' AND decision IS NOT NULL AND moved_at != since
    AND EXISTS (SELECT 1 FROM seats WHERE match_id = s.match_id AND number > 0)"""


class MoveCounts(NamedTuple):
    """The moves stored so far, by who made them."""

    by_people: int
    by_anyone: int

    def since(self, earlier: "MoveCounts") -> "MoveCounts":
        return MoveCounts(*(now - then for now, then in zip(self, earlier, strict=True)))


class TurnObserver:
    """Time how soon each turn is shown, by reading the database beside the running bot.

    A turn is identified by its match and its decision.
    """

    def __init__(self, database: Path) -> None:
        self._store = sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)
        self._seen: set[tuple[int, int | None]] = {turn[:2] for turn in self._open_turns()}
        self._waits: list[float] = []

    def close(self) -> None:
        self._store.close()

    def waits(self) -> list[float]:
        """Return the seconds from each move to the message that offered the next turn."""
        unseen = [turn for turn in self._open_turns() if turn[:2] not in self._seen]
        return self._waits + [math.inf] * len(unseen)

    def moves(self) -> MoveCounts:
        return MoveCounts(
            self._number("SELECT total(moves) FROM players"),
            self._number("SELECT total(turns) FROM seats"),
        )

    def open_tables(self) -> int:
        return self._number("SELECT count(*) FROM matches WHERE ending IS NULL")

    def stale_tables(self) -> set[int]:
        sql = "SELECT id FROM matches WHERE shown_version < version"
        return {match_id for (match_id,) in self._store.execute(sql)}

    def open_decisions(self) -> set[tuple[int, int]]:
        sql = "SELECT match_id, decision FROM seats WHERE decision IS NOT NULL"
        return set(self._store.execute(sql))

    def computers_to_move(self) -> int:
        return self._number(
            """SELECT count(*) FROM seats AS s WHERE decision IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM players WHERE match_id = s.match_id AND seat = s.number)"""
        )

    def on_message(self, message: Message) -> None:
        turn = message.match_id, message.decision
        if message.decision is not None and turn not in self._seen:
            self._seen.add(turn)
            rows = self._store.execute(f"{HANDED_OVER} AND match_id = ? AND decision = ?", turn)
            self._waits += [time.time() - since for *_, since in rows]

    def _open_turns(self) -> list[tuple[int, int, float]]:
        return self._store.execute(HANDED_OVER).fetchall()

    def _number(self, sql: str) -> int:
        return int(self._store.execute(sql).fetchall()[0][0])
