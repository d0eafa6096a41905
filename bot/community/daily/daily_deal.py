"""Define the daily deal: three hands of Tokken that are the same for a whole server.

The day's first attempt draws it, by the server's rules of that moment, and is its only record.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from bot.community.coach.reviews import TokkenReviews
from bot.community.daily.attempts import Start
from bot.community.server_rules import server_options
from bot.engine.tokken import problems
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.problems import Problem
from bot.engine.tokken.rules import Rules, read_rules
from bot.store.daily import puzzles
from bot.store.daily.puzzles import Puzzle
from bot.store.database import Database
from bot.store.play import matches
from bot.store.play.match import LoggedMove, Setup
from bot.store.preferences import Preferences
from bot.tables.service import Tables
from bot.tables.table import Moment, Table
from bot.tables.timekeeper import own_rng
from bot.workers import Worker


class DealScore(NamedTuple):
    choices: Sequence[float]
    """The winning chance that each of the player's choices gave away."""

    @property
    def percent(self) -> float:
        return round(100 * sum(self.choices), 1)


class DailyDeal:
    """Draw and score deals. See `Challenge` for the other methods."""

    def __init__(
        self,
        database: Database,
        preferences: Preferences,
        tables: Tables,
        reviews: TokkenReviews,
        think: Worker,
        rng: Random,
    ) -> None:
        self._database = database
        self._preferences = preferences
        self._tables = tables
        self._reviews = reviews
        self._think = think
        self._rng = rng

    async def start(self, puzzle: Puzzle) -> Start:
        reader = self._database.reader
        if first_id := await puzzles.first_attempt(reader, puzzle, TOKKEN.name):
            first = await self._tables.get(first_id)
            (entry,) = await matches.load_log(reader, first_id, end=1)
            options, seat = first.match.setup.options, first.match.players[0].seat
            opening = TOKKEN.load_action(entry.action)
        else:
            options = server_options(await self._preferences.guild(puzzle.guild_id))
            opening, seat, _ = await self._draw(read_rules(options))
        setup = Setup(TOKKEN.name, puzzle.guild_id, options, level=problems.COMPANY)
        return Start(setup, seat, [opening])

    async def resuming(self, earlier: Table) -> Callable[[Table, Moment], Table]:
        return partial(_replayed, await matches.load_log(self._database.reader, earlier.id))

    async def cost(self, attempt: Table) -> float:
        return (await self.score(attempt)).percent

    async def score(self, attempt: Table) -> DealScore:
        """Return the score of a finished attempt, from the review that its player can open."""
        review, seat = await self._reviews.of(attempt), attempt.match.players[0].seat
        return DealScore(problems.given_away(review, seat))

    async def _draw(self, rules: Rules) -> Problem:
        """Try deals in short jobs, so that other tables' computers can move in between."""
        tried = []
        for _ in range(problems.MOST_TRIES):
            tried.append(await self._think(problems.draw, rules, own_rng(self._rng)))
            if tried[-1].is_good:
                break
        return min(tried, key=lambda each: each.misfit)


def _replayed(log: Sequence[LoggedMove], table: Table, moment: Moment) -> Table:
    """Begin a deal again, and make the moves of an earlier attempt at it."""
    table = table.changed(log_length=0).started(moment, [TOKKEN.load_action(log[0].action)])
    for seat, action, made_by in log:
        if seat is not None:
            table = table.applied(seat, TOKKEN.load_action(action), moment, made_by)
    return table
