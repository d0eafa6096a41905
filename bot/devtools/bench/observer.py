"""Compare the moment at which each message changes with what the bot has stored."""

import math
import sqlite3
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bot.devtools.loopback import LoopbackDiscord, Message

# Someone whose own move leaves them to move again sees that in the answer to their click.
HANDED_OVER = """SELECT match_id, decision, since, name, EXISTS (
        SELECT 1 FROM messages AS m
        WHERE m.match_id = s.match_id AND m.user_id = p.user_id AND message_id)
    FROM seats AS s JOIN players AS p USING (match_id)
    WHERE seat = number AND status = 'playing' AND decision IS NOT NULL AND moved_at != since
    AND EXISTS (SELECT 1 FROM seats WHERE match_id = s.match_id AND number > 0)"""


class MoveCounts(NamedTuple):
    """The moves stored so far, by who made them and in which game."""

    by_people: int
    by_anyone: int
    in_tokken: int

    def since(self, earlier: "MoveCounts") -> "MoveCounts":
        return MoveCounts(*(now - then for now, then in zip(self, earlier, strict=True)))


class TurnObserver:
    """Time how soon each turn is shown, by reading the database beside the running bot.

    A turn is identified by its match and its decision.
    """

    def __init__(self, discord: LoopbackDiscord, database: Path) -> None:
        self.before_the_table: list[bool] = []
        """For each turn of someone with a panel, whether that showed it before the table did."""
        self._discord = discord
        self._store = sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)
        self._seen = {(match_id, decision) for match_id, decision, *_ in self._open_turns()}
        self._waits: list[float] = []
        self._tables: dict[int, tuple[float, list[str]]] = {}
        """When each table last changed, and whom it named to move."""
        self._frames: Counter[int] = Counter()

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
            self._number(
                "SELECT total(turns) FROM seats JOIN matches ON id = match_id WHERE game = 'tokken'"
            ),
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

    def tokken_frames(self) -> int:
        """Return how often a table of Tokken has changed in its channel."""
        ids = self._store.execute("SELECT id FROM matches WHERE game = 'tokken'")
        return sum(self._frames[match_id] for (match_id,) in ids)

    def on_message(self, message: Message) -> None:
        is_table = self._discord.world.channels[message.channel_id].guild is not None
        if message.decision is not None and (message.match_id, message.decision) not in self._seen:
            self._note_turn(message, is_table)
        if is_table:
            self._frames[message.match_id] += 1
            self._tables[message.match_id] = time.time(), message.named_to_move

    def _note_turn(self, message: Message, is_table: bool) -> None:
        assert message.decision is not None
        turn = message.match_id, message.decision
        self._seen.add(turn)
        sql = f"{HANDED_OVER} AND match_id = ? AND decision = ?"
        for _, _, since, name, has_panel in self._store.execute(sql, turn).fetchall():
            self._waits.append(time.time() - since)
            changed_at, named_to_move = self._tables.get(message.match_id, (0, []))
            if has_panel:
                is_announced = is_table or (changed_at >= since and name in named_to_move)
                self.before_the_table.append(not is_announced)

    def _open_turns(self) -> list[tuple[int, int, float, str, bool]]:
        return self._store.execute(HANDED_OVER).fetchall()

    def _number(self, sql: str) -> int:
        return int(self._store.execute(sql).fetchall()[0][0])
