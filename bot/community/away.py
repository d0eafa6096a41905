"""Send a person on holiday at all their tables, and count the days that duels wait for them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.clock import DAY, HOUR, Clock
from bot.engine.errors import IllegalError
from bot.store.database import Database, Transaction
from bot.store.play import waits
from bot.store.play.match import Person
from bot.store.play.waits import Wait
from bot.store.preferences import Preferences
from bot.tables import holidays
from bot.tables.service import Tables
from bot.tables.table import Moment, Table

DAYS_A_YEAR = 21
LONGEST_DAYS = 90


class Holiday(NamedTuple):
    until: float
    waits_until: float
    """Until when duels wait, or 0 if none does."""
    days_left: int
    """Of the year's, after this one."""
    tables: list[Table]


class Away:
    """All of a person's duels wait at the same time, so their number makes no difference."""

    def __init__(
        self, database: Database, preferences: Preferences, tables: Tables, clock: Clock
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._tables = tables
        self._clock = clock

    async def go(self, user_id: int, days: int) -> Holiday:
        """Begin a holiday that ends in so many days, or move the end of the present one."""
        async with self._tables.lock("holiday", user_id):
            now = self._clock.now()
            until = now + days * DAY
            await self._preferences.change_user(user_id, away_until=until)
            tables = await self._tables_of(user_id)
            has_duel = holidays.Effect.RIVAL_WAITS in map(holidays.effect_on, tables)
            # Counted first, so that a crash in between gives no wait for free.
            waits_until, left = await self._count_wait(user_id, now, until if has_duel else now)
            step = partial(holidays.begin, until=until, waits_until=waits_until)
            return Holiday(until, waits_until, left, await self._act(tables, user_id, step))

    async def come_back(self, user_id: int) -> None:
        """End a holiday at every table, and give back the days that it has not used."""
        async with self._tables.lock("holiday", user_id):
            await self._preferences.change_user(user_id, away_until=0.0)
            tables = [t for t in await self._tables_of(user_id) if t.seated(user_id).away_until]
            await self._act(tables, user_id, holidays.end)
            now = self._clock.now()
            await self._count_wait(user_id, now, now)

    async def _count_wait(self, user_id: int, now: float, wanted_until: float) -> tuple[float, int]:
        """Return until when duels wait, or 0 if they don't, and the whole days that leaves."""
        async with self._database.transaction() as transaction:
            earlier = await waits.of(transaction, user_id, now)
            running = next((each for each in earlier if each.ends_at > now), None)
            left = DAYS_A_YEAR * DAY - _cost(each for each in earlier if each != running)
            began_at = running.began_at if running else now
            wait = Wait(began_at, max(now, min(wanted_until, began_at + _days(left) * DAY)))
            if running or wait.ends_at > now:
                await waits.put(transaction, user_id, wait)
                left -= _cost([wait])
        return wait.ends_at if wait.ends_at > now else 0.0, _days(left)

    async def _tables_of(self, user_id: int) -> list[Table]:
        """Return the tables at which a user has sat down, oldest first."""
        tables = [await self._tables.get(m.id) for m in await self._tables.open_matches_of(user_id)]
        joined = (each for each in tables if each.player(user_id) in each.joined_players)
        return [each for each in joined if not each.is_broken][::-1]

    async def _act(
        self, tables: list[Table], user_id: int, step: Callable[[Table, Person, Moment], Table]
    ) -> list[Table]:
        def if_open(table: Table, person: Person, moment: Moment) -> Table:
            if table.is_over:
                raise IllegalError("match-over")
            return step(table, person, moment)

        changed = []
        for table in tables:
            with suppress(IllegalError):  # It has ended, or they have left it, in the meantime.
                changed.append(await self._tables.act(table.id, Person(user_id, ""), if_open))
        return changed


async def keep_days_spent(transaction: Transaction, user_id: int, now: float) -> None:
    """Keep someone who is being erased from a new year's worth of days."""
    earlier = await waits.of(transaction, user_id, now)
    spent = _cost(each._replace(ends_at=min(each.ends_at, now)) for each in earlier)
    await waits.keep_nameless(transaction, user_id, spent, now)


def _cost(spent: Iterable[Wait]) -> float:
    """Count each wait as a day at least, since it stops the rival and calls them anew."""
    return sum(max(DAY, each.ends_at - each.began_at) for each in spent)


def _days(seconds: float) -> int:
    """Round down, but not for the minutes that it took to correct a holiday."""
    return max(0, int((seconds + HOUR) // DAY))
