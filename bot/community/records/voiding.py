"""Take back all that the scorekeeper counted for one match.

Totals are added up again from a person's other matches. A rating loses what the match gave it,
and keeps what later matches gave, so that voiding changes nothing for anyone who wasn't there.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import permutations

from bot.community.coach.accuracy import REVIEWED_GAMES
from bot.community.daily import daily_code
from bot.community.records import ratings, tallies
from bot.community.records.scorekeeper import meeting
from bot.store.daily import puzzles
from bot.store.database import Transaction
from bot.store.records import accuracies, ledger, pairs, rating_changes, seasons, standings
from bot.store.records.ledger import Credit
from bot.store.records.standings import Board, BoardKind, Tally


async def take_back(transaction: Transaction, match_id: int, guild_id: int) -> None:
    """Uncount a match. What a reset or a deletion has removed has no credit, and is left alone."""
    taken = await ledger.take(transaction, match_id)
    running = len(await seasons.closed(transaction, guild_id)) + 1
    for credit in taken:
        game, user_id = credit.score.game, credit.score.user_id
        others = await ledger.of_user(transaction, guild_id, game, user_id)
        if game in REVIEWED_GAMES:
            kept = [each.score.match_id for each in others]
            await accuracies.keep_only(transaction, guild_id, game, user_id, kept)
        alike = [each for each in others if each.kind is credit.kind]
        if credit.kind is BoardKind.DAILY_PUZZLE:
            await _recount_daily(transaction, credit, alike)
            continue
        await _recount_board(transaction, credit, alike, running)
        if credit.kind is BoardKind.MONTH:
            await _recount_ratings(transaction, credit, alike, running)
    contest = [each.score for each in taken if each.kind is BoardKind.MONTH]
    await pairs.subtract(transaction, [meeting(*two) for two in permutations(contest, 2)])


async def _recount_board(
    transaction: Transaction, credit: Credit, others: Sequence[Credit], running: int
) -> None:
    """Add up a month's or a solo board again, or the board that a closed season made of it."""
    is_past = credit.season < running
    board = seasons.past_board(credit.board, credit.season) if is_past else credit.board
    counted = [
        each
        for each in others
        if each.season == credit.season
        and (each.label == credit.label or board.kind is BoardKind.PAST_WINS)
    ]
    await _store(transaction, board, credit, _added_up(counted) if counted else None)


async def _recount_ratings(
    transaction: Transaction, credit: Credit, others: Sequence[Credit], running: int
) -> None:
    """Correct the board by rating in the match's season, and in each season since."""
    overall = credit.board._replace(kind=BoardKind.OVERALL, label="")
    for season in range(credit.season, running + 1):
        board = overall if season == running else seasons.past_board(overall, season)
        stored = await standings.tally(transaction, board, credit.score.user_id)
        rated, skill = stored.rated, stored.skill
        if credit.step and skill:
            rated -= 1
            skill = ratings.without(skill, credit.step, season - credit.season) if rated else None
        so_far = [each for each in others if each.season <= season]
        tally = replace(
            _added_up([each for each in so_far if each.season == season]),
            rated=rated,
            skill=skill,
            played_at=max((each.score.scored_at for each in so_far), default=0.0),
        )
        # A rating is carried into the running season, but a closed one lists only its players.
        is_kept = so_far if season == running else tally.matches
        await _store(transaction, board, credit, tally if is_kept else None)
    await rating_changes.remove(transaction, credit.score, ratings.displayed_rating(skill))


async def _recount_daily(
    transaction: Transaction, credit: Credit, others: Sequence[Credit]
) -> None:
    await _store(transaction, credit.board, credit, None)
    last_day = credit.board._replace(label=max((each.label for each in others), default=""))
    streaks = _streaks(await puzzles.results(transaction, last_day, credit.score.user_id))
    tally = Tally()
    for each in others:
        # Adding the score counts its own day again.
        tally = tallies.added(replace(tally, streak=streaks.get(each.label, 1) - 1), each.score)
    board = daily_code.streak_board(credit.score.guild_id)
    await _store(transaction, board, credit, tally if others else None)


def _streaks(newest_first: Sequence[puzzles.Result]) -> dict[str, int]:
    """Return the length of someone's streak on each day that they played, by the day's label."""
    streaks: dict[str, int] = {}
    length, before = 0, None
    for result in reversed(newest_first):
        goes_on = before is not None and before >= result.follows
        length = (length + 1 if goes_on else 1) if result.is_broken else 0
        streaks[result.day.isoformat()], before = length, result.day
    return streaks


def _added_up(counted: Sequence[Credit]) -> Tally:
    return reduce(tallies.added, (each.score for each in counted), Tally())


async def _store(
    transaction: Transaction, board: Board, credit: Credit, tally: Tally | None
) -> None:
    user_id = credit.score.user_id
    if tally is None:
        await standings.delete(transaction, board, user_id)
    else:
        await standings.save(transaction, board, user_id, tallies.merit(board.kind, tally), tally)
