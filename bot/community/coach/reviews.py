"""Have finished Tokken matches reviewed, without holding up the computers at other tables."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cachetools import LRUCache

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.reasons import Contrast, Reason
from bot.engine.tokken.review import (
    MISTAKES_SHOWN,
    MISTAKES_TRIED,
    Decision,
    Review,
    costliest,
    decision_anew,
    review_stretch,
)
from bot.engine.tokken.state import State
from bot.engine.tokken.view import View
from bot.store.database import Database
from bot.store.play import matches
from bot.store.play.match import LoggedMove
from bot.tables.table import Table
from bot.workers import Worker

ENTRIES_A_JOB = 8
"""A computer's move waits for at most one job, of about a tenth of a second."""
KEPT_REVIEWS = 32


@dataclass(slots=True)
class _Progress:
    """How far the review of one match has got."""

    log: Sequence[LoggedMove]
    review: Review
    state: State

    @property
    def is_done(self) -> bool:
        return self.review.entries == len(self.log)


class TokkenReviews:
    """Review matches in the worker that thinks for the computers, one short job at a time.

    All who ask for one match share the work, and the latest reviews are kept.
    """

    def __init__(self, database: Database, think: Worker) -> None:
        self._database = database
        self._think = think
        self._kept: LRUCache[int, _Progress] = LRUCache(KEPT_REVIEWS)
        self._reasons: LRUCache[object, list[Reason]] = LRUCache(KEPT_REVIEWS * MISTAKES_TRIED)
        self._working = asyncio.Lock()
        self._in_background = asyncio.Lock()

    async def of(self, table: Table) -> Review:
        """Return the review of a finished match, for someone who is waiting for it."""
        progress = await self._progress(table)
        if not progress.is_done:
            async with self._working:
                while not progress.is_done:
                    await self._advance(progress)
        return progress.review

    async def at_leisure(self, table: Table) -> Review:
        """Return the same review, but let everyone who is waiting for one go first."""
        async with self._in_background:
            progress = await self._progress(table)
            while not progress.is_done:
                async with self._working:
                    if not progress.is_done:
                        await self._advance(progress)
        return progress.review

    async def explained(self, decisions: Iterable[Decision]) -> list[Decision]:
        """Return the costliest few of the mistakes that have a reason, costliest first."""
        shown: list[Decision] = []
        for mistake in costliest(decisions, MISTAKES_TRIED):
            if len(shown) < MISTAKES_SHOWN and await self.reasons(mistake):
                shown.append(mistake)
        return shown

    async def reasons(self, decision: Decision) -> list[Reason]:
        """Return why the expert's choice was better, or nothing if that can't be told."""
        if not decision.cost:
            return []
        choices = decision.view, decision.chosen.action, decision.best.action
        contrast = Contrast(*choices)
        while (found := self._reasons.get(choices, contrast.reasons)) is None:
            async with self._working:
                contrast = await self._think(Contrast.step, contrast)
        self._reasons[choices] = found
        return found

    async def anew(self, view: View, action: Give | Play) -> Decision:
        """Set another choice beside the expert's. The seat must have had more than one."""
        async with self._working:
            return await self._think(decision_anew, view, action)

    async def _progress(self, table: Table) -> _Progress:
        assert table.is_over
        if (progress := self._kept.get(table.id)) is not None:
            return progress
        log = await matches.load_log(self._database.reader, table.id)
        begun = _Progress(log, Review(table.rules), TOKKEN.start(table.rules))
        # Someone else may have asked while the log was being read.
        return self._kept.setdefault(table.id, begun)

    async def _advance(self, progress: _Progress) -> None:
        first = progress.review.entries
        moves = progress.log[first : first + ENTRIES_A_JOB]
        entries = [(move.seat, TOKKEN.load_action(move.action)) for move in moves]
        stretch, progress.state = await self._think(review_stretch, progress.state, first, entries)
        progress.review = progress.review.with_stretch(stretch)
