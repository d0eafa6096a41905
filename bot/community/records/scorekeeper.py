"""Store each match's result, and keep the stored totals equal to the fold of the results."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from bot.community.coach.accuracy import REVIEWED_GAMES
from bot.community.daily import attempts, skill
from bot.community.records import counting, fold, tallies
from bot.community.time_zones import calendar
from bot.engine.errors import MalformedError
from bot.engine.tokken.game import TOKKEN
from bot.faults import log_fault
from bot.store import jobs
from bot.store.database import Database, Reader, Transaction
from bot.store.play.match import Person
from bot.store.privacy import deletions
from bot.store.privacy.personal import is_erased
from bot.store.records import (
    accuracies,
    gains,
    generations,
    pairs,
    pasts,
    rating_changes,
    results,
    scores,
    seasons,
    standings,
    titles,
)
from bot.store.records.results import MatchResult, Participant
from bot.store.records.scores import Outcome, Score
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.table import BrokenError, Table

RESULTS_AT_ONCE = 25
ROWS_DELETED_AT_ONCE = 200
"""A move that comes during a batch waits for it, so both are small."""
BATCHES_BEFORE_ANSWERING = 40


class Scorekeeper:
    """Count each result with its match's last move, and all of a server's anew after a void.

    Counting anew writes a draft in batches. Until that has caught up with the latest result,
    players read the totals as they would be without the void, new results included.
    """

    def __init__(self, database: Database, tables: Tables, scheduler: Scheduler) -> None:
        self._database = database
        self._tables = tables
        self._turn = asyncio.Lock()
        """However many servers have batches to do, only one is ahead of a move."""
        tables.ends.subscribe(_count)
        scheduler.register(generations.JOB, self._run_job)

    async def void(self, transaction: Transaction, table: Table) -> None:
        """Take a match out of what is folded. The totals follow after the commit."""
        guild_id, game = table.match.setup.guild_id, table.match.setup.game
        await results.void(transaction, table.id)
        await generations.begin_draft(transaction, guild_id)
        for score in await scores.load(transaction, table.id):
            if game in REVIEWED_GAMES and not is_erased(score.user_id):
                kept = await results.latest_matches(
                    transaction,
                    guild_id,
                    score.user_id,
                    accuracies.KEPT_MATCHES,
                    game,
                    with_daily=game != TOKKEN.name,
                )
                await accuracies.keep_only(transaction, guild_id, game, score.user_id, kept[::-1])

    async def reset(self, guild_id: int) -> None:
        """Clear boards, seasons, ratings, stats and titles. Replays stay, and attempts used."""
        async with self._database.transaction() as transaction:
            await generations.begin_empty(transaction, guild_id)
            await seasons.clear(transaction, guild_id)
            await titles.clear(transaction, guild_id)
        await self.work_briefly(guild_id)

    async def cut_off_solos(self, transaction: Transaction, guild_id: int, season: Season) -> None:
        """Count the solos that are begun and still open as lost, in a season that is closing."""
        added, people = [], []
        for solo in await pasts.begun_solos(transaction, guild_id):
            game = self._tables.games[solo.game]
            with suppress(MalformedError):  # Such a match can't be played or counted.
                label = game.format(game.read_rules(solo.options)).solo_leaderboard
                board = Board(guild_id, solo.game, BoardKind.SOLO, label, season.number)
                seats = [Participant(solo.user_id, None, 0, True)]
                added.append(MatchResult(solo.match_id, board, seats, cut_off_at=season.closed_at))
                people.append(Person(solo.user_id, solo.name))
        if added:
            await standings.save_names(transaction, guild_id, people)
            await _add(transaction, *added)

    async def work_briefly(self, guild_id: int) -> None:
        """Do as many batches as a small server has, and leave any others to the timed job."""
        for _ in range(BATCHES_BEFORE_ANSWERING):
            if not await self._do_batch(guild_id):
                return

    async def catch_up(self, guild_id: int) -> None:
        """Return once the totals that players read follow every void so far."""
        while (await generations.load(self._database.reader, guild_id)).has_draft:
            await self._do_batch(guild_id)

    async def count_uncounted(self) -> None:
        """Count the matches that an upgrade found from before there were records."""
        for match_id in await results.uncounted(self._database.reader):
            table = await self._tables.get(match_id)
            async with self._database.transaction() as transaction:
                await results.mark_counted(transaction, match_id)
                try:
                    table.require_readable()
                except BrokenError as error:
                    log_fault(error, "counting an earlier result", match_id)
                else:
                    await _count(transaction, table, await scores.load(transaction, match_id))

    async def _run_job(self, guild_id: int) -> None:
        await self._do_batch(guild_id)

    async def _do_batch(self, guild_id: int) -> bool:
        """Add to the draft, or else delete leftovers. Return whether there was anything to do."""
        async with self._turn, self._database.transaction() as transaction:
            state = await generations.load(transaction, guild_id)
            if state.has_draft:
                batch = await results.after(transaction, guild_id, state.folded_to, RESULTS_AT_ONCE)
                await _fold_into(transaction, state.newest, batch)
                if len(batch) < RESULTS_AT_ONCE:
                    state = state._replace(shown=state.newest)
                else:
                    state = state._replace(folded_to=batch[-1].id)
                await generations.save(transaction, guild_id, state)
            elif not await generations.delete_leftovers(
                transaction, guild_id, ROWS_DELETED_AT_ONCE
            ):
                await jobs.put(transaction, jobs.Job(generations.JOB, guild_id), None)
                return False
        return True


async def _count(transaction: Transaction, table: Table, earned: Sequence[Score]) -> None:
    earned = [score for score in earned if not is_erased(score.user_id)]
    if not earned or await results.was_cut_off(transaction, table.id):
        return
    guild_id, scorers = table.match.setup.guild_id, {score.user_id for score in earned}
    people = (Person(each.user_id, each.name) for each in table.match.players)
    await standings.save_names(transaction, guild_id, (p for p in people if p.id in scorers))
    if table.game.name in REVIEWED_GAMES and not attempts.is_deal(table):
        await accuracies.add_unreviewed(transaction, earned)
    if day := attempts.day_of(table.occasion):
        await attempts.excuse_outages(transaction, guild_id, day)
        await skill.ask_for_review(transaction, table)
    month = calendar.month_label(await calendar.date_at(transaction, guild_id, earned[0].scored_at))
    board = counting.board_of(table, await seasons.running(transaction, guild_id), month)
    returned, earlier = set(), {}
    if board.kind is BoardKind.MONTH:
        present = {each.user_id for each in table.match.players}
        returned = {*filter(is_erased, present), *await deletions.among(transaction, present)}
        earlier = {s.user_id: await _past(transaction, board, s, bool(returned)) for s in earned}
    await _add(transaction, counting.result_of(table, earned, board, earlier, returned))


async def _past(reader: Reader, board: Board, score: Score, has_returned: bool) -> counting.Past:
    """Read only as much of a player's past as bears on this score."""
    own = reader, board.guild_id, board.game, score.user_id
    return counting.Past(
        await pasts.wins(*own, board.season) if score.outcome is Outcome.WON else (),
        await pasts.steps_beside_deleted(*own) if has_returned else (),
    )


async def _add(transaction: Transaction, *added: MatchResult) -> None:
    guild_id, last_id = added[0].board.guild_id, await results.add(transaction, *added)
    # They are read back, so that this step gets just what a later fold will.
    stored = await results.after(transaction, guild_id, last_id, len(added))
    await _fold_into(transaction, (await generations.load(transaction, guild_id)).shown, stored)


async def _fold_into(
    transaction: Transaction, generation: int, batch: Sequence[MatchResult]
) -> None:
    keys = {key for result in batch for key in fold.tallies_read(result)}
    met = {pair for result in batch for pair in fold.pairs_read(result)}
    gained = {key for result in batch for key in fold.gains_read(result)}
    before = fold.Totals(
        await standings.load_many(transaction, generation, keys),
        await pairs.load_many(transaction, generation, met),
        await gains.load_many(transaction, generation, gained),
    )
    after = fold.fold(before, batch)
    changed = (
        (key, tallies.merit(key.board.kind, tally), tally)
        for key, tally in after.tallies.items()
        if tally is not before.tallies.get(key)
    )
    await standings.save(transaction, generation, changed)
    await pairs.save(transaction, generation, after.pairs)
    await gains.save(transaction, generation, after.gains)
    await rating_changes.add(transaction, generation, after.changes)
