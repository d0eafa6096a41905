"""Store how two people have done with, and against, each other."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction
from bot.store.play.match import Person
from bot.store.records.generations import SHOWN, rows_by_key


class Pair(NamedTuple):
    user_id: int
    guild_id: int
    game: str
    partners: bool
    other_id: int


class Record(NamedTuple):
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


async def load_many(reader: Reader, generation: int, pairs: Collection[Pair]) -> dict[Pair, Record]:
    """Return the records of those of the pairs that have one."""
    found = await rows_by_key(reader, "pairs", generation, Pair._fields, pairs)
    return {rows.read(Pair, row): rows.read(Record, row) for row in found}


async def save(transaction: Transaction, generation: int, records: Mapping[Pair, Record]) -> None:
    stored = (pair._asdict() | record._asdict() for pair, record in records.items())
    await transaction.replace("pairs", *(each | {"generation": generation} for each in stored))


async def against(reader: Reader, guild_id: int, game: str, user_id: int, other_id: int) -> Record:
    row = await reader.row(
        f"""SELECT matches, wins, draws, losses FROM pairs WHERE guild_id = ?1 AND {SHOWN}
            AND game = ?2 AND user_id = ?3 AND partners = 0 AND other_id = ?4""",
        (guild_id, game, user_id, other_id),
    )
    return Record(*row or ())


async def best_partner(reader: Reader, guild_id: int, game: str, user_id: int) -> Partner | None:
    """Return whom a user has won most with, in the fewest matches. Without a win, nobody."""
    row = await reader.row(
        f"""SELECT other_id, name, matches, wins, draws, losses FROM pairs
        JOIN members ON members.user_id = other_id AND members.guild_id = ?1
        WHERE pairs.guild_id = ?1 AND {SHOWN} AND game = ?2 AND pairs.user_id = ?3
            AND partners = 1 AND wins > 0
        ORDER BY wins DESC, matches, other_id LIMIT 1""",
        (guild_id, game, user_id),
    )
    return None if row is None else Partner(Person(*row[:2]), Record(*row[2:]))
