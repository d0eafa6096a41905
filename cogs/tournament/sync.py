"""Follow the changes to tournaments, and pass each to the messages of its tournament."""

from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.faults import log_fault
from bot.store.play.venue import VenueKind
from bot.store.tournaments import tournament_posts
from bot.store.tournaments.tournament import PairingKey
from bot.tables.table import Table
from bot.tasks import Tasks
from cogs.services import Services
from cogs.tournament.messages import TournamentMessages

REMEMBERED_TOURNAMENTS, REMEMBERED_TABLES = 500, 5000


class TournamentSync:
    """Hold the `TournamentMessages` of each recent tournament, and wake it after each change."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tasks = Tasks()
        # One that is at work stays alive, and so stays the only one, after it has left `_recent`.
        self._alive: WeakValueDictionary[int, TournamentMessages] = WeakValueDictionary()
        self._recent: LRUCache[int, TournamentMessages] = LRUCache(REMEMBERED_TOURNAMENTS)
        self._placed: LRUCache[int, bool] = LRUCache(REMEMBERED_TABLES)
        services.app.community.tournaments.subscribe(
            lambda each: self.messages_of(each).loop.wake()
        )
        services.app.tables.subscribe(self._follow_table)
        services.app.outages.subscribe(self.mend)

    def messages_of(self, tournament_id: int) -> TournamentMessages:
        found = self._alive.get(tournament_id)
        found = found or TournamentMessages(tournament_id, self._services, self._tasks)
        self._alive[tournament_id] = self._recent[tournament_id] = found
        return found

    def mend(self) -> None:
        """Begin to rewrite the messages that a stop or an outage may have left behind."""
        self._tasks.start(self._wake_stale())

    async def stop(self, seconds: float) -> None:
        """Give the writes under way `seconds` to finish. The next start mends the rest."""
        for messages in self._alive.values():
            messages.loop.cancel_retry()
        await self._tasks.stop(seconds)

    async def _wake_stale(self) -> None:
        try:
            for each in await tournament_posts.maybe_stale(self._services.app.database.reader):
                loop = self.messages_of(each).loop
                loop.wake()
                # One at a time, so that people who are playing go first.
                await loop.tried()
        except Exception as error:
            log_fault(error, "mending the messages of tournaments")

    def _follow_table(self, table: Table) -> None:
        """Show where a table is played, once it has moved to its thread or stays without one."""
        key = PairingKey.of(table.occasion)
        if key and table.venue.kind is not VenueKind.BEFORE_THREAD and table.id not in self._placed:
            self._placed[table.id] = True
            self.messages_of(key.tournament_id).loop.wake()
