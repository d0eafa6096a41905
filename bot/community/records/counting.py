"""Decide what counts: on which board, for whom, and how much.

- Only play earns rating. If someone hardly played, the match rates nobody but them.
- No one person can make you. Matches with the same person at the table, as a rival or a partner,
  add at most `MOST_FROM_ONE` to a rating. A board by wins counts `WINS_OVER_ONE` over the same
  rivals, and further ones only break ties. All who have deleted their data count as one person,
  so a deletion renews neither.
- A title needs a record of `FEW_MATCHES`, and good standing. A solo counts in the season in
  which it began, so it can't be held back until its luck is known.

`result_of` decides once, when a match ends, so a new rule here rewrites no earlier result.
"""

import math
from collections.abc import Iterable, Mapping, Sequence, Set
from enum import StrEnum
from typing import NamedTuple

from bot.community.daily import daily_code
from bot.community.records import ratings
from bot.store.daily.day_results import UNREVIEWED
from bot.store.play.match import Player
from bot.store.privacy.personal import is_erased
from bot.store.records.gains import Gain
from bot.store.records.pasts import Win
from bot.store.records.results import MatchResult, Participant
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Board, BoardKind, Tally
from bot.tables.outcomes import has_played, outcome_of
from bot.tables.table import Table

MOST_FROM_ONE = 120
WINS_OVER_ONE = 10
FEW_MATCHES = 5
"""With fewer than this, a rating or a mean is provisional."""
_DELETED = -1


class Unrated(StrEnum):
    """Why a match leaves a player's rating alone."""

    SOLO = "solo"
    PRACTICE = "practice"
    UNEVEN = "uneven"
    SUBSTITUTE = "substitute"
    CARRIED = "carried"
    HARDLY_PLAYED = "hardly-played"


class Past(NamedTuple):
    """What a player has had from earlier matches, as far as it limits this one."""

    wins: Sequence[Win] = ()
    beside_deleted: Sequence[float] = ()
    """What each match with someone who has since deleted their data did to their rating."""


def result_of(
    table: Table,
    scores: Sequence[Score],
    board: Board,
    pasts: Mapping[int, Past],
    returned: Set[int],
) -> MatchResult:
    """Return all that the fold has to know of a match that has just ended.

    `returned` are those at the table who have deleted their data, now or before.
    """
    form, scored = table.format, {score.user_id: score for score in scores}
    people = [p for p in table.match.players if p.user_id in scored or p.holds_seat or p.moves]
    participants = []
    for player in people:
        score, past = scored.get(player.user_id), pasts.get(player.user_id, Past())
        seat = Participant(player.user_id, score, player.seat, player.holds_seat)
        if score and board.kind is BoardKind.MONTH:
            beaten = (each.user_id for each in people if form.teams[each.seat] != score.team)
            same = _wins_over(beaten, past.wins, returned) if score.outcome is Outcome.WON else []
            in_month = sum(w.month == board.label and not w.repeats_in_month for w in same)
            seat = seat._replace(
                rivals=() if why_unrated(table, player) else _rivals(table, score),
                allowance=_allowance(past if returned - {player.user_id} else Past()),
                repeats_in_month=in_month >= WINS_OVER_ONE,
                repeats_in_season=sum(not win.repeats_in_season for win in same) >= WINS_OVER_ONE,
            )
        participants.append(seat)
    levels = map(table.level_of, range(form.seats))
    computers = tuple(ratings.computer_rating(board.game, level) for level in levels)
    is_broken = any(each.outcome is Outcome.WON for each in scores)
    cost = UNREVIEWED if board.kind is BoardKind.DAILY_PUZZLE and is_broken else 0
    return MatchResult(table.id, board, participants, form.teams, computers, cost)


def board_of(table: Table, season: int, month: str) -> Board:
    """Return the day's, solo or month's board on which a match that has just ended counts."""
    setup, solo = table.match.setup, table.format.solo_leaderboard
    if day := daily_code.day_of(table.occasion):
        return daily_code.day_board(setup.guild_id, day)
    kind = BoardKind.SOLO if solo else BoardKind.MONTH
    return Board(setup.guild_id, setup.game, kind, solo or month, season)


def counted_scores(result: MatchResult) -> list[Score]:
    """Return the scores that count now: none of a voided match, and none of a deleted player."""
    scores = (each.score for each in result.participants if not is_erased(each.user_id))
    return [] if result.is_void else [score for score in scores if score]


def why_unrated(table: Table, player: Player) -> Unrated | None:
    """Return why a match with a result leaves a player's rating alone, if it does."""
    outcome = outcome_of(table, player)
    reasons = {
        Unrated.SOLO: table.format.solo_leaderboard,
        Unrated.PRACTICE: not table.policy.is_rated,
        Unrated.UNEVEN: not table.format.fair,
        Unrated.SUBSTITUTE: player.substitute,
        Unrated.CARRIED: outcome is Outcome.CARRIED,
    }
    if reason := next((reason for reason, holds in reasons.items() if holds), None):
        return reason
    idlers = hardly_played(table)
    # Those who stayed are spared a loss as well as a win, or they could only lose rating.
    has_forfeited = outcome is Outcome.LOST and (player in idlers or not player.holds_seat)
    return Unrated.HARDLY_PLAYED if idlers and not has_forfeited else None


def hardly_played(table: Table) -> list[Player]:
    """Return those who gave up or stayed away so soon that the match says nothing of the others."""
    stayed = (
        each
        for each in table.seated_players
        if outcome_of(table, each) not in (None, Outcome.WON) and not has_played(table, each)
    )
    return list(dict.fromkeys([*(p for p in table.match.players if p.forfeited_early), *stayed]))


def gained(gain: Gain, before: Tally, step: float) -> Gain:
    """Return what one person has given a player, after another match with them at the table."""
    unanswered = gain.unanswered + (step if step > 0 else 2 * step)
    return Gain(_lasting(gain, before) + step, before.rated + 1, unanswered)


def room(allowance: float, gains: Sequence[Gain], tally: Tally) -> float:
    """Return the most that a match may add to a rating, by what the others there have given.

    The limit is on what is still in the rating. A plain sum would wander past any limit in a
    long and honest rivalry, and losing on purpose would save up room in it. Only gains from
    someone who never wins them back count for ever.
    """
    given = (max(_lasting(gain, tally), gain.unanswered) for gain in gains)
    return max(0, allowance - max(given, default=-math.inf))


def _lasting(gain: Gain, tally: Tally) -> float:
    return gain.lasting * ratings.share_kept(tally.skill, tally.rated - gain.rated)


def _allowance(past: Past) -> float:
    """Return the allowance less what deleted players gave. Losses to them save none up."""
    given = 0.0
    for step in past.beside_deleted:
        given = max(0, given + step)
    return MOST_FROM_ONE - given


def _wins_over(beaten: Iterable[int], wins: Sequence[Win], returned: Set[int]) -> list[Win]:
    """Return the wins over just these people. Without any, those over computers alone."""

    def as_one(ids: Iterable[int]) -> set[int]:
        return {_DELETED if is_erased(each) or each in returned else each for each in ids}

    rivals = as_one(beaten)
    return [win for win in wins if as_one(win.beaten) == rivals]


def _rivals(table: Table, score: Score) -> tuple[int, ...]:
    """Return the teams to rate a player against.

    Losers have not met each other, only the winner. A win by concession is a win over the team
    that conceded, and over no other.
    """
    teams, conceded_by = table.format.teams, table.match.conceded_by
    if conceded_by is not None and score.outcome is Outcome.WON:
        return (conceded_by,)
    others = set(teams) - {score.team}
    winners = {teams[seat] for seat in table.result.winners} if table.result else set()
    return tuple(sorted(others & winners or others))
