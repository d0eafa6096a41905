"""Stop a table's clocks for as long as its players can't be shown what they need to move."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.app import Application
from bot.tables import clocks
from bot.tables.table import Table
from cogs.ui.interactions.audience import SHARED, Audience
from cogs.ui.sync.table_updater import TableUpdater
from cogs.ui.transport.failures import DeliveryError

PATIENCE = 5
"""For how many seconds updates may fail, which is three tries, before the clocks stop."""


class Blocker:
    """Block and unblock one table, by how the updates of its messages end.

    It is blocked by an obstacle in its channel, and by Discord failing to take the table or the
    panel of someone who is to move. A DM that is refused is no failure, as the table is there.
    """

    def __init__(self, match_id: int, table_updater: TableUpdater, app: Application) -> None:
        self._match_id = match_id
        self._table_updater = table_updater
        self._tables = app.tables
        self._clock = app.clock
        self._failing_since: dict[Audience, float] = {}
        self._has_tried_table = False

    @contextmanager
    def watching(self, audience: Audience) -> Iterator[None]:
        """Note whether the block's update of an audience's messages gets through."""
        try:
            yield
        except DeliveryError:
            self._failing_since.setdefault(audience, self._clock.steady())
            raise
        self._failing_since.pop(audience, None)
        self._has_tried_table |= audience.is_shared

    async def follow(self, patience: float = PATIENCE) -> None:
        """Make the table's clocks agree with what is known. A failure gets `patience` seconds."""
        table = await self._tables.get(self._match_id)
        if not table.is_running or table.is_broken or not table.venue.is_shared:
            return
        has_obstacle = self._table_updater.obstacle is not None
        failing = [since for at, since in self._failing_since.items() if _is_needed(table, at)]
        if not table.is_blocked:
            if has_obstacle:
                await self._tables.change(table.id, clocks.block)
            elif any(self._clock.steady() - since >= patience for since in failing):
                await self._tables.change(table.id, clocks.block_for_failure)
        elif self._has_tried_table and not has_obstacle and not failing:
            await self._tables.change(table.id, clocks.unblock)


def _is_needed(table: Table, audience: Audience) -> bool:
    player = table.player(audience.user_id)
    if player is None:
        return audience == SHARED
    return player.holds_seat and player.seat in table.to_move
