"""Store how two people have done with, and against, each other."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.play.match import Person

_OF_PAIR = "user_id = ? AND guild_id = ? AND game = ? AND partners = ? AND other_id = ?"


class Pair(NamedTuple):
    user_id: int
    guild_id: int
    game: str
    partners: bool
    other_id: int


class Record(NamedTuple):
    """A record counts one side's results."""

    matches: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def others(self) -> int:
        """The matches that are in no other count, such as a carried win or a third team's."""
        return self.matches - self.wins - self.draws - self.losses


class Partner(NamedTuple):
    person: Person
    record: Record


async def add(transaction: Transaction, records: Iterable[tuple[Pair, Record]]) -> None:
    await transaction.run_many(
        """INSERT INTO pairs
            (user_id, guild_id, game, partners, other_id, matches, wins, draws, losses)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (user_id, guild_id, game, partners, other_id) DO UPDATE SET
            matches = matches + excluded.matches, wins = wins + excluded.wins,
            draws = draws + excluded.draws, losses = losses + excluded.losses""",
        ((*pair, *record) for pair, record in records),
    )


async def subtract(transaction: Transaction, records: Sequence[tuple[Pair, Record]]) -> None:
    """Undo `add`. Two people who have no other match together lose their rows."""
    await add(transaction, ((pair, Record(*(-n for n in record))) for pair, record in records))
    await transaction.run_many(
        f"DELETE FROM pairs WHERE {_OF_PAIR} AND matches <= 0", (pair for pair, _ in records)
    )


async def load(reader: Reader, pair: Pair) -> Record:
    row = await reader.row(f"SELECT matches, wins, draws, losses FROM pairs WHERE {_OF_PAIR}", pair)
    return Record(*row or ())


async def best_partner(reader: Reader, guild_id: int, game: str, user_id: int) -> Partner | None:
    """Return whom a user has won most with, in the fewest matches. Without a win, nobody."""
    row = await reader.row(
        """SELECT other_id, name, matches, wins, draws, losses FROM pairs
        JOIN members ON members.user_id = other_id AND members.guild_id = pairs.guild_id
        WHERE pairs.guild_id = ? AND pairs.user_id = ? AND game = ? AND partners AND wins > 0
        ORDER BY wins DESC, matches LIMIT 1""",
        (guild_id, user_id, game),
    )
    return None if row is None else Partner(Person(*row[:2]), Record(*row[2:]))
