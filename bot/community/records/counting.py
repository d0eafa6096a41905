"""Decide what counts: on which board, for whom, and against whom it is rated.

`result_of` decides once, when a match ends, so a new rule here rewrites no earlier result.
"""

from collections.abc import Sequence

from bot.community.daily import daily_code
from bot.community.records import ratings
from bot.store.daily.day_results import UNREVIEWED
from bot.store.play.match import Player
from bot.store.privacy.personal import is_erased
from bot.store.records.results import MatchResult, Participant
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Board, BoardKind
from bot.tables.table import Table


def result_of(table: Table, scores: Sequence[Score], season: int, month: str) -> MatchResult:
    """Return all that the fold has to know of a match that has just ended."""
    setup, form = table.match.setup, table.format
    cost = 0
    if day := daily_code.day_of(table.occasion):
        board = daily_code.day_board(setup.guild_id, day)
        cost = UNREVIEWED if any(each.outcome is Outcome.WON for each in scores) else 0
    elif form.solo_leaderboard:
        board = Board(setup.guild_id, setup.game, BoardKind.SOLO, form.solo_leaderboard, season)
    else:
        board = Board(setup.guild_id, setup.game, BoardKind.MONTH, month, season)
    scored = {score.user_id: score for score in scores}
    participants = [
        Participant(
            player.user_id,
            score,
            player.seat,
            player.holds_seat,
            _rivals(table, player, score) if score else (),
        )
        for player in table.match.players
        if (score := scored.get(player.user_id)) or player.holds_seat
    ]
    levels = map(table.level_of, range(form.seats))
    computers = tuple(ratings.computer_rating(setup.game, level) for level in levels)
    return MatchResult(table.id, board, participants, form.teams, computers, cost)


def counted_scores(result: MatchResult) -> list[Score]:
    """Return the scores that count now: none of a voided match, and none of a deleted player."""
    scores = (each.score for each in result.participants if not is_erased(each.user_id))
    return [] if result.is_void else [score for score in scores if score]


def is_unrated_by_forfeit(table: Table, player: Player) -> bool:
    """Return whether someone else gave up so early that the match says nothing of this player.

    It holds for a loss as for a win, or those who stayed could only lose rating.
    """
    has_stayed = player.holds_seat and not player.forfeited_early
    return has_stayed and any(each.forfeited_early for each in table.match.players)


def _rivals(table: Table, player: Player, score: Score) -> tuple[int, ...]:
    """Return the teams to rate a player against, or none if the match leaves their rating alone.

    Losers have not met each other, only the winner. A win by concession is a win over the team
    that conceded, and over no other.
    """
    is_rated = table.policy.is_rated and table.format.fair and not table.format.solo_leaderboard
    if not is_rated or score.outcome is Outcome.CARRIED or is_unrated_by_forfeit(table, player):
        return ()
    teams, conceded_by = table.format.teams, table.match.conceded_by
    if conceded_by is not None and score.outcome is Outcome.WON:
        return (conceded_by,)
    others = set(teams) - {score.team}
    winners = {teams[seat] for seat in table.result.winners} if table.result else set()
    return tuple(sorted(others & winners or others))
