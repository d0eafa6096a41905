"""Add a match's scores to the standings and ratings. `voiding` takes them back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import permutations

from bot.community.coach.accuracy import REVIEWED_GAMES
from bot.community.daily import daily_code, skill
from bot.community.records import ratings, tallies
from bot.community.time_zones import calendar
from bot.store.database import Transaction
from bot.store.play.match import Person
from bot.store.privacy.personal import is_erased
from bot.store.records import accuracies, ledger, pairs, rating_changes, standings
from bot.store.records.ledger import Credit, Step
from bot.store.records.pairs import Pair, Record
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Board, BoardKind, Tally
from bot.tables.table import Table


async def count_result(transaction: Transaction, table: Table, scores: Sequence[Score]) -> None:
    """Count a match that has ended on the boards that it belongs to. It follows `MatchEnds`."""
    counted = {score.user_id: score for score in scores if not is_erased(score.user_id)}
    people = [Person(player.user_id, player.name) for player in table.match.players]
    await standings.save_names(
        transaction, table.match.setup.guild_id, (each for each in people if each.id in counted)
    )
    if await daily_code.was_late(transaction, table):
        return
    if table.game.name in REVIEWED_GAMES:
        await accuracies.add_unreviewed(transaction, list(counted.values()))
    if day := daily_code.day_of(table.occasion):
        given = [await _count_daily(transaction, score, day) for score in counted.values()]
        await skill.ask_for_review(transaction, table)
    elif table.format.solo_leaderboard:
        given = [
            await _count(transaction, score, BoardKind.SOLO, score.board)
            for score in counted.values()
        ]
    else:
        given = await _count_contest(transaction, table, list(counted.values())) if counted else []
    await ledger.add(transaction, given)


async def _count_contest(
    transaction: Transaction, table: Table, scores: Sequence[Score]
) -> list[Credit]:
    setup = table.match.setup
    board = Board(setup.guild_id, setup.game, BoardKind.OVERALL)
    before = {
        player.user_id: await standings.tally(transaction, board, player.user_id)
        for player in table.match.players
    }
    skills = {user_id: tally.skill or ratings.NEWCOMER for user_id, tally in before.items()}
    given = []
    for score in scores:
        tally, old, step = before[score.user_id], skills[score.user_id], None
        if skill := ratings.rate(table, score, skills):
            step = Step(skill.mu - old.mu, old.sigma, skill.sigma)
            change = ratings.displayed_rating(tally.skill), ratings.displayed_rating(skill)
            await rating_changes.insert(transaction, score, *change)
            tally = replace(tally, skill=skill, rated=tally.rated + 1)
        await _save_with(transaction, board, tally, score)
        day = await calendar.date_at(transaction, score.guild_id, score.scored_at)
        credit = await _count(transaction, score, BoardKind.MONTH, calendar.month_label(day))
        given.append(credit._replace(step=step))
    await pairs.add(transaction, (meeting(*two) for two in permutations(scores, 2)))
    return given


async def _count_daily(transaction: Transaction, score: Score, day: date) -> Credit:
    credit = await _count(transaction, score, BoardKind.DAILY_PUZZLE, day.isoformat())
    board = daily_code.streak_board(score.guild_id)
    tally = await standings.tally(transaction, board, score.user_id)
    await daily_code.excuse_outages(transaction, score.guild_id, day)
    streak = await daily_code.streak_on(
        transaction, score.guild_id, score.user_id, day, follows=day
    )
    # Adding the score counts this day's code again.
    await _save_with(transaction, board, replace(tally, streak=streak - 1), score)
    return credit


async def _count(transaction: Transaction, score: Score, kind: BoardKind, label: str) -> Credit:
    board = Board(score.guild_id, score.game, kind, label)
    tally = await standings.tally(transaction, board, score.user_id)
    await _save_with(transaction, board, tally, score)
    return Credit(score, kind, label)


async def _save_with(transaction: Transaction, board: Board, tally: Tally, score: Score) -> None:
    tally = tallies.added(tally, score)
    await standings.save(transaction, board, score.user_id, tallies.merit(board.kind, tally), tally)


def meeting(own: Score, other: Score) -> tuple[Pair, Record]:
    """Return what one match adds to someone's record with or against another player."""
    partners = own.team == other.team
    lost = own.outcome is Outcome.LOST and (partners or other.outcome is Outcome.WON)
    return (
        Pair(own.user_id, own.guild_id, own.game, partners, other.user_id),
        Record(1, own.outcome is Outcome.WON, own.outcome is Outcome.DRAWN, lost),
    )
