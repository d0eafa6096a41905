"""Store how much of each rating has come from matches with each other person."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Reader, Transaction
from bot.store.records.generations import rows_by_key


class GainKey(NamedTuple):
    user_id: int
    guild_id: int
    game: str
    other_id: int


class Gain(NamedTuple):
    """What the matches with one other person at the table have done to a player's rating."""

    lasting: float = 0.0
    """How much of it was still in the rating after the latest. Other matches wear it off."""
    rating: float = 0.0
    lost: float = 0.0
    """These two are the player's rating, and all that it had lost to anyone, by then."""
    unanswered: float = 0.0
    """All that they have added, less twice what they took."""


async def load_many(
    reader: Reader, generation: int, keys: Collection[GainKey]
) -> dict[GainKey, Gain]:
    """Return the gains of those of the keys that have one."""
    found = await rows_by_key(reader, "gains", generation, GainKey._fields, keys)
    return {rows.read(GainKey, row): rows.read(Gain, row) for row in found}


async def save(transaction: Transaction, generation: int, gains: Mapping[GainKey, Gain]) -> None:
    stored = (key._asdict() | gain._asdict() for key, gain in gains.items())
    await transaction.replace("gains", *(each | {"generation": generation} for each in stored))
