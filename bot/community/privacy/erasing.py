"""Delete people's data when they ask, and again if a restore has brought it back."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from contextlib import suppress

from bot.clock import Clock
from bot.community import away
from bot.community.daily.attempts import Daily
from bot.community.privacy.scrubber import Scrubber
from bot.community.privacy.sweeper import Sweeper
from bot.community.records.scorekeeper import Scorekeeper
from bot.community.tournaments.director import Director
from bot.community.tournaments.service import Tournaments
from bot.engine.errors import IllegalError
from bot.faults import log_fault
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.play.match import Person
from bot.store.privacy import deletions, guilds, personal
from bot.store.privacy.deletions import DataOwner, Deletion
from bot.store.records import generations
from bot.store.tournaments import tournaments
from bot.tables import presence
from bot.tables.service import Tables

LOOK_SECONDS = 2

log = logging.getLogger(__name__)


class Privacy:
    """Delete what is stored about one user, across all servers."""

    def __init__(
        self,
        database: Database,
        tables: Tables,
        daily: Daily,
        service: Tournaments,
        director: Director,
        scorekeeper: Scorekeeper,
        sweeper: Sweeper,
        scrubber: Scrubber,
        clock: Clock,
    ) -> None:
        self._database = database
        self._tables = tables
        self._daily = daily
        self._tournaments = service
        self._director = director
        self._scorekeeper = scorekeeper
        self._sweeper = sweeper
        self._scrubber = scrubber
        self._clock = clock

    async def delete(self, user_id: int) -> None:
        """Delete a user's data. They first leave their tournaments and tables, as if by choice."""
        await self._erase(user_id, Deletion.of(DataOwner.USER, user_id, self._clock.now()))
        await self._scrubber.settle()

    async def catch_up(self) -> None:
        """Carry out the listed deletions that the database has not had.

        A restore has undone them, or `spelkast forget` has just asked for them.
        """
        reader = self._database.reader
        listed = await asyncio.to_thread(deletions.listed, self._database.path)
        if lacking := sorted(listed - await deletions.done(reader)):
            stored = {
                DataOwner.USER: await personal.user_ids(reader),
                DataOwner.SERVER: set(await guilds.known(reader)),
            }
            log.info("Deletions to carry out from the list beside the database: %d", len(lacking))
            for deletion in lacking:
                try:
                    await self._carry_out(deletion, stored)
                except (IllegalError, StoreError):
                    raise
                except Exception as error:
                    # It holds up no other, and the next start tries it again.
                    log_fault(error, "carrying out a deletion")
            await self._scrubber.settle()
        else:
            with suppress(StoreError):  # Whoever it failed for was told so, and it is still owed.
                await self._scrubber.list_all()

    async def follow_list(self) -> None:
        """Catch up whenever the list has grown, until cancelled."""
        size = 0
        while True:
            try:
                if (new_size := deletions.list_size(self._database.path)) != size:
                    await self.catch_up()
                    size = new_size
            except (IllegalError, StoreError, OSError) as error:
                log.warning("A deletion has to wait: %s", error)
            await self._clock.sleep(LOOK_SECONDS)

    async def _carry_out(
        self, deletion: Deletion, stored: Mapping[DataOwner, Collection[int]]
    ) -> None:
        match await asyncio.to_thread(deletion.find, stored):
            case DataOwner.USER, user_id:
                await self._erase(user_id, deletion)
            case DataOwner.SERVER, guild_id:
                await self._sweeper.delete_at_once(guild_id, deletion)
            case _:
                async with self._database.transaction() as transaction:
                    await deletions.note_done(transaction, deletion)

    async def _erase(self, user_id: int, deletion: Deletion) -> None:
        showing_name = await self._tournaments.open_naming(user_id)
        await self._director.keep_out(user_id)
        for match in await self._tables.open_matches_of(user_id):
            with suppress(IllegalError):  # It ended in the meantime.
                await self._tables.act(match.id, Person(user_id, ""), presence.remove_nameless)
        # What is frozen for the others has to follow the voids so far.
        for guild_id in await generations.drafting_with(self._database.reader, user_id):
            await self._scorekeeper.catch_up(guild_id)
        async with self._tables.erasing(user_id) as transaction:
            await self._daily.keep_attempts_spent(transaction, user_id)
            await away.keep_days_spent(transaction, user_id, self._clock.now())
            await personal.erase_records(transaction, user_id)
            await tournaments.erase_user(transaction, user_id)
            await self._scrubber.note(transaction, deletion)
            for tournament in showing_name:
                transaction.announce(tournaments.TournamentChanged(tournament.id))
