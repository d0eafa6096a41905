"""Find a player's DM, and cope with DMs that Discord refuses."""

import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import DeliveryError, Failure

REST_SECONDS = 10 * 60
"""How long a match sends a player no DM after a refusal. Discord bans a bot for too many."""

log = logging.getLogger(__name__)


class DirectMessages:
    """Closed DMs are remembered for the user. Any other refusal may pass, so only earns a rest.

    `explain` tells the player what closed DMs mean, and is awaited the first time that they are.
    """

    def __init__(
        self, user_id: int, tools: SyncTools, explain: Callable[[], Awaitable[None]]
    ) -> None:
        self._user_id = user_id
        self._explain = explain
        self._sender = tools.sender
        self._clock = tools.app.clock
        self._preferences = tools.app.preferences
        self._rests_until = -math.inf
        self._last_refusal: Failure | None = None

    async def channel_id(self) -> int:
        """Return where a new DM goes, or refuse with no request if the player is to get none."""
        user = await self._preferences.user(self._user_id)
        if not user.takes_dms or self._clock.steady() < self._rests_until:
            raise DeliveryError(Failure.NOT_TRIED)
        if user.dm_channel_id:
            return user.dm_channel_id
        channel_id = await self._sender.open_dm(user.id)
        await self._preferences.change_user(user.id, dm_channel_id=channel_id)
        return channel_id

    async def note_refusal(self, error: DeliveryError) -> None:
        user = await self._preferences.user(self._user_id)
        if error.failure is Failure.CHANNEL_GONE:
            await self._preferences.change_user(user.id, dm_channel_id=None)
        elif error.failure is Failure.DMS_CLOSED:
            await self._preferences.change_user(user.id, dm_closed=True, dm_explained=True)
            if not user.dm_explained:
                with suppress(DeliveryError):
                    await self._explain()
        elif error.failure not in (Failure.DMS_TOO_FAST, Failure.NOT_TRIED):
            self._rests_until = self._clock.steady() + REST_SECONDS
            self._last_refusal = error.failure
            log.warning("Discord refused a DM: %s", error)

    def note_shared_server(self) -> None:
        """Note that the player is in the table's server, so that lacking one is no bar any more."""
        if self._last_refusal is Failure.NO_SHARED_SERVER:
            self._rests_until = -math.inf
