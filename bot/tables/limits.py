"""Keep the barred from a server's tables, and anyone from flooding it with tables."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.clock import HOUR, MINUTE, Clock
from bot.engine.errors import IllegalError
from bot.recent_counts import RecentCounts
from bot.store.database import Database, Reader, Transaction
from bot.store.member_lists import BARRED
from bot.store.play import matches
from bot.store.play.match import Player
from bot.store.preferences import Preferences
from bot.tables import lobby
from bot.tables.table import Table

TABLES_PER_MEMBER = 25
TABLES_PER_SERVER = 1000
"""Only shared tables count, as nobody else could see or end a private one."""
OPENINGS_PER_MINUTE = 30
"""Each table that ends posts a result, and a channel takes about one message a second."""
INVITATIONS_PER_HOUR = 10
INVITATIONS_PER_GUEST = 3
MOST_FOR_ONE_TABLE = 5
"""Those that go out together count as at most this many, or a large race could have no rematch."""
TRACKED_HOSTS = 100_000


class Invitation(NamedTuple):
    guest_ids: set[int]
    """Those who have yet to join."""
    sent_at: float

    @property
    def weight(self) -> int:
        return min(len(self.guest_ids), MOST_FOR_ONE_TABLE)


class Limits:
    """Refuse a table, a seat or an invitation that is past a limit.

    An invitation counts for an hour, until its guests have joined. That is kept in memory alone.
    """

    def __init__(self, database: Database, preferences: Preferences, clock: Clock) -> None:
        self._database = database
        self._preferences = preferences
        self._clock = clock
        self._invitations: TTLCache[int | None, list[Invitation]] = TTLCache(
            TRACKED_HOSTS, HOUR, clock.steady
        )
        self._openings = RecentCounts(MINUTE, clock)

    async def check(self, before: Table | None, table: Table) -> None:
        """Refuse a new table, or a change to one, that would go past a limit."""
        reader, newcomers = self._database.reader, _newcomers(before, table)
        if before is None and table.venue.is_shared:
            shared = await matches.count_shared(reader, table.match.setup.guild_id)
            if shared >= TABLES_PER_SERVER:
                raise IllegalError("server-table-limit", limit=TABLES_PER_SERVER)
        opener = _opener(before, table)
        if opener is not None and self._openings[opener] >= OPENINGS_PER_MINUTE:
            raise IllegalError("opening-limit", limit=OPENINGS_PER_MINUTE)
        if _new_guests(before, table):
            await self._check_invitations(before, table)
        for newcomer in newcomers if table.policy.is_limited else ():
            if await matches.count_joined(reader, newcomer) >= TABLES_PER_MEMBER:
                raise IllegalError("member-table-limit", limit=TABLES_PER_MEMBER)

    def note(self, before: Table | None, table: Table) -> None:
        """Count a table that has been stored and its invitations, and forget the accepted ones."""
        if (opener := _opener(before, table)) is not None:
            self._openings.add(opener)
        host_id = table.match.host_id
        if (sent := self._new_invitation(before, table)).guest_ids:
            self._invitations[host_id] = [*self._counted(host_id), sent]
        elif host_id in self._invitations and (came := _newcomers(before, table)):
            waiting = (Invitation(ids - came, at) for ids, at in self._counted(host_id))
            self._invitations[host_id] = [each for each in waiting if each.guest_ids]

    async def _check_invitations(self, before: Table | None, table: Table) -> None:
        earlier = self._counted(table.match.host_id)
        for guest in _new_guests(before, table):
            user = await self._preferences.user(guest.user_id)
            if not user.takes_invitations and before is not None:
                raise IllegalError("invitations-off-in-lobby", name=guest.name)
            # A rematch still holds their seat, but doesn't notify them.
            if not user.takes_invitations and table.match.setup.rematch_of is None:
                raise IllegalError("invitations-off", name=guest.name)
            if sum(guest.user_id in each.guest_ids for each in earlier) >= INVITATIONS_PER_GUEST:
                raise IllegalError("invited-too-often", name=guest.name)
        new = self._new_invitation(before, table)
        if sum(each.weight for each in (*earlier, new)) > INVITATIONS_PER_HOUR:
            raise IllegalError("invitation-limit", limit=INVITATIONS_PER_HOUR)

    def _new_invitation(self, before: Table | None, table: Table) -> Invitation:
        return Invitation(
            {each.user_id for each in _new_guests(before, table)}, self._clock.steady()
        )

    def _counted(self, host_id: int | None) -> list[Invitation]:
        since = self._clock.steady() - HOUR
        return [each for each in self._invitations.get(host_id, ()) if each.sent_at > since]


async def require_unbarred(reader: Reader, guild_id: int, user_id: int) -> None:
    if await BARRED.has(reader, guild_id, user_id):
        raise IllegalError("barred")


async def check_bars(transaction: Transaction, before: Table | None, table: Table) -> None:
    """Refuse to seat or invite someone who is barred. In the transaction, no bar can slip by."""
    guild_id = table.match.setup.guild_id
    for user_id in _newcomers(before, table):
        await require_unbarred(transaction, guild_id, user_id)
    for guest in _new_guests(before, table):
        if await BARRED.has(transaction, guild_id, guest.user_id):
            raise IllegalError("guest-barred", name=guest.name)


def _newcomers(before: Table | None, table: Table) -> set[int]:
    """Return who has just sat down by choice, so that invitations use up nobody's allowance."""
    earlier = {player.user_id for player in lobby.came_by_choice(before)} if before else set()
    return {player.user_id for player in table.joined_players} - earlier


def _new_guests(before: Table | None, table: Table) -> list[Player]:
    earlier = {player.user_id for player in lobby.guests(before)} if before else set()
    return [player for player in lobby.guests(table) if player.user_id not in earlier]


def _opener(before: Table | None, table: Table) -> int | None:
    """Return the host of a table that is new. A daily or a tournament's table has none."""
    return table.match.host_id if before is None else None
