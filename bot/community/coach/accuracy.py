"""Say how a person's accuracy has moved, and review the matches that this needs.

A match is reviewed only once someone asks, so a busy bot spends nothing on unread figures.
"""

import asyncio
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bot.community.coach.reviews import TokkenReviews
from bot.engine.codebreaker import coach
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import RefusalError
from bot.engine.tokken.game import TOKKEN
from bot.faults import log_fault
from bot.store.database import Database
from bot.store.play import matches
from bot.store.play.match import LoggedMove, MadeBy, Player
from bot.store.records import accuracies
from bot.store.records.accuracies import MatchAccuracy
from bot.tables.service import Tables
from bot.tables.table import BrokenError, Table
from bot.workers import Worker

REVIEWED_GAMES = (CODEBREAKER.name, TOKKEN.name)


class Stretch(NamedTuple):
    """Some matches in a row, with the mean accuracy of all the choices in them."""

    matches: int
    accuracy: int


class Trend(NamedTuple):
    """The newer half of someone's reviewed matches, against the older half."""

    recent: Stretch | None
    earlier: Stretch | None
    unreviewed: int


class Accuracy:
    """Work out, store and sum up the accuracy of the choices that people made themselves."""

    def __init__(
        self, database: Database, tables: Tables, reviews: TokkenReviews, think: Worker
    ) -> None:
        self._database = database
        self._tables = tables
        self._reviews = reviews
        self._think = think
        self._reviewing = asyncio.Lock()

    async def trend(self, guild_id: int, game: str, user_id: int) -> Trend:
        """Return the trend of the matches that have been reviewed so far."""
        latest = await accuracies.latest(self._database.reader, guild_id, game, user_id)
        judged = [each for each in latest if each.choices]
        half = (len(judged) + 1) // 2
        unreviewed = sum(each.choices is None for each in latest)
        return Trend(_stretch(judged[:half]), _stretch(judged[half:]), unreviewed)

    async def catch_up(self, guild_id: int, game: str, user_id: int) -> None:
        """Review the matches that a user's trend lacks. All who ask take turns, a match each."""
        for match in await accuracies.latest(self._database.reader, guild_id, game, user_id):
            if match.choices is None:
                async with self._reviewing:
                    await self._review(match.match_id)

    async def _review(self, match_id: int) -> None:
        """Review a match for all its players, unless that has been done meanwhile."""
        figures: dict[int, list[float]] = {}
        for user_id in await accuracies.unreviewed_users(self._database.reader, match_id):
            try:
                figures[user_id] = await self._figures(await self._tables.get(match_id), user_id)
            except (BrokenError, RefusalError) as error:
                # It would fail every time, and keep the older matches from their review.
                log_fault(error, "reviewing for accuracy", match_id)
                figures[user_id] = []
        if figures:
            async with self._database.transaction() as transaction:
                await accuracies.fill_in(transaction, match_id, figures)

    async def _figures(self, table: Table, user_id: int) -> list[float]:
        """Return the accuracy of each choice that a user made in a match."""
        table.require_readable()
        if (player := table.player(user_id)) is None:
            return []  # They have just deleted their data.
        if table.game is CODEBREAKER:
            return await self._of_guesses(table, player)
        own = _own_entries(await matches.load_log(self._database.reader, table.id), player)
        decisions = (await self._reviews.at_leisure(table)).decisions if own else ()
        return [decision.accuracy for decision in decisions if decision.entry in own]

    async def _of_guesses(self, table: Table, player: Player) -> list[float]:
        """Judge a player's guesses, which nobody ever makes for them.

        Each is a job of its own, so that a computer's move waits for one at most.
        """
        rounds = [each.rows for each in table.view(None).rounds if each.breaker == player.seat]
        reviewed = [
            await self._think(coach.review_last_row, table.rules, rows[: index + 1])
            for rows in rounds
            for index in range(len(rows))
        ]
        return [row.accuracy for row in reviewed if row.accuracy is not None]


def _own_entries(log: Sequence[LoggedMove], player: Player) -> set[int]:
    """Return the entries of a log that are a player's moves, or none if that can't be told."""
    held = list(enumerate(log))[player.log_start : player.log_end]
    own = {
        entry
        for entry, move in held
        if move.seat == player.seat and move.made_by is not MadeBy.STAND_IN
    }
    # Logs from before format 4 don't mark a stand-in's moves, but the player's count shows them.
    return own if len(own) <= player.moves else set()


def _stretch(judged: Sequence[MatchAccuracy]) -> Stretch | None:
    if not judged:
        return None
    figures, weights = zip(*((each.accuracy, each.choices) for each in judged), strict=True)
    return Stretch(len(judged), round(fmean(figures, weights)))
