"""Decide what counts: on which board, for whom, and how much.

- Only play earns rating. A side that hardly played gives none, and earns none.
- No one person can make you. Matches with the same person at the table, as a rival or a partner,
  add at most `MOST_FROM_ONE` to a rating. A board by wins counts `WINS_OVER_ONE` rated wins over
  the same rivals, and all other wins are spare: they only break ties. What deleted players gave
  counts against anyone who returns after a deletion, so that renews neither.
- No one person can sink you. A weaker rival who can gain no more takes nothing from you, and points
  that reached nobody don't make their loser count as weaker. `ratings` says how.
- A title needs a record of `FEW_MATCHES`, and good standing. Luck can't be picked: a solo
  counts in the season in which it began, and a deletion forfeits that season's titles.

`result_of` decides once, when a match ends, so a new rule here rewrites no earlier result.
"""

import math
from collections.abc import Iterable, Mapping, Sequence, Set
from enum import StrEnum
from typing import NamedTuple

from bot.community.daily import attempts
from bot.community.records import ratings
from bot.store.daily.day_results import UNREVIEWED
from bot.store.play.match import Player, PlayerStatus
from bot.store.play.occasion import SWAP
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
SIDES_BEFORE_SHARING = 2
"""With people on up to this many other sides, each is held to have given all of a match's gain."""
FEW_MATCHES = 5
"""With fewer than this, a rating or a mean is provisional."""
_DELETED = -1


class Unrated(StrEnum):
    """Why a match leaves a player's rating alone."""

    SOLO = "solo"
    SWAP = "swap"
    PRACTICE = "practice"
    UNEVEN = "uneven"
    PAYS_FOR_FAILING = "pays-for-failing"
    SUBSTITUTE = "substitute"
    CARRIED = "carried"
    ALL_AWAY = "all-away"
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
    participants = []
    for player in table.match.players:
        score, past = scored.get(player.user_id), pasts.get(player.user_id, Past())
        # Where no computer takes over, a leaver is still whom the others have played against.
        is_theirs = player.holds_seat or not table.computer_stands_in
        seat = Participant(player.user_id, score, player.seat, is_theirs)
        if score and board.kind is BoardKind.MONTH:
            rivals = () if why_unrated(table, player) else _rivals(table, player)
            allowance = _allowance(past if returned - {player.user_id} else Past())
            seat = seat._replace(rivals=rivals, allowance=allowance)
            if score.outcome is Outcome.WON:
                seat = _with_spares(seat, _wins_over(table, rivals, past, returned), board)
        participants.append(seat)
    levels = map(table.level_of, range(form.seats))
    computers = tuple(ratings.computer_rating(board.game, level) for level in levels)
    is_broken = any(each.outcome is Outcome.WON for each in scores)
    cost = UNREVIEWED if board.kind is BoardKind.DAILY_PUZZLE and is_broken else 0
    return MatchResult(table.id, board, participants, form.teams, computers, cost)


def board_of(table: Table, season: int, month: str) -> Board:
    """Return the day's, solo or month's board on which a match that has just ended counts."""
    setup, solo = table.match.setup, table.format.solo_leaderboard
    if day := attempts.day_of(table.occasion):
        return attempts.day_board(setup.guild_id, day, setup.game)
    kind = BoardKind.SOLO if solo else BoardKind.MONTH
    return Board(setup.guild_id, setup.game, kind, solo or month, season)


def counted_scores(result: MatchResult) -> list[Score]:
    """Return the scores that count now: none of a voided match, and none of a deleted player."""
    scores = (each.score for each in result.participants if not is_erased(each.user_id))
    return [] if result.is_void else [score for score in scores if score]


def why_unrated(table: Table, player: Player) -> Unrated | None:
    """Return why a match with a result leaves a player's rating alone, if it does."""
    form, has_left = table.format, not player.holds_seat
    gave_up_at_once = any(each.forfeited_early for each in table.match.players)
    reasons = {
        Unrated.SOLO: form.solo_leaderboard,
        Unrated.SWAP: table.occasion == SWAP,
        Unrated.PRACTICE: not table.policy.is_rated,
        Unrated.UNEVEN: not form.fair,
        Unrated.PAYS_FOR_FAILING: form.pays_for_failing,
        Unrated.SUBSTITUTE: player.substitute,
        Unrated.CARRIED: outcome_of(table, player) is Outcome.CARRIED,
        Unrated.ALL_AWAY: _was_left_to_stand_ins(table) and not has_left,
        # After an early leaver, a loss is spared too, or those who stayed could only lose rating.
        Unrated.HARDLY_PLAYED: (gave_up_at_once or not _rivals(table, player))
        and not _has_forfeited(table, player),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def hardly_played(table: Table) -> list[Player]:
    """Return those who gave up or stayed away so soon that beating them says nothing."""
    return [
        each
        for each in table.match.players
        if outcome_of(table, each) not in (None, Outcome.WON)
        and (each.forfeited_early or not has_played(table, each))
    ]


def share_of_one(result: MatchResult, person: Participant) -> float:
    """Return how much of a person's step in rating is put down to each other one at the table.

    Where people play on many sides none of them can decide it, and a whole club that races
    together would otherwise be one rival. A gain is shared only among those whom it came from,
    or people who stayed away would raise what an accomplice can give.
    """
    sides = {result.teams[each.seat] for each in result.participants} - {result.teams[person.seat]}
    if person.score and person.score.outcome is not Outcome.LOST:
        sides &= set(person.rivals)
    return SIDES_BEFORE_SHARING / max(SIDES_BEFORE_SHARING, len(sides))


def gained(gain: Gain, before: Tally, after: Tally, share: float) -> Gain:
    """Return what one person has given a player, after another match with them at the table."""
    step = (_rating(after) - _rating(before)) * share
    unanswered = gain.unanswered + (step if step > 0 else 2 * step)
    return Gain(_lasting(gain, before) + step, _rating(after), after.lost, unanswered)


def room(allowance: float, gains: Sequence[Gain], tally: Tally) -> float:
    """Return the most that a match may add to a rating, by what the others there have given.

    The limit is on what is still in the rating. A plain sum would wander past any limit in a
    long and honest rivalry, and losing on purpose would save up room in it. Only gains from
    someone who never wins them back count for ever.
    """
    given = (max(_lasting(gain, tally), gain.unanswered) for gain in gains)
    return max(0, allowance - max(given, default=-math.inf))


def _lasting(gain: Gain, tally: Tally) -> float:
    """Return what is left of a gain. Other matches' losses wear it off, and their wins a loss."""
    lost = tally.lost - gain.lost
    if gain.lasting >= 0:
        return gain.lasting * math.exp(-lost / ratings.FORGETTING)
    won = _rating(tally) - gain.rating + lost
    return min(0, gain.lasting * math.exp(-won / ratings.FORGETTING) + won)


def _rating(tally: Tally) -> float:
    return (tally.skill or ratings.NEWCOMER).mu


def _allowance(past: Past) -> float:
    """Return the allowance less what deleted players gave. Losses to them save none up."""
    given = 0.0
    for step in past.beside_deleted:
        given = max(0, given + step)
    return MOST_FROM_ONE - given


def _wins_over(
    table: Table, rivals: Sequence[int], past: Past, returned: Set[int]
) -> list[list[Win]]:
    """Return the earlier wins over each of these teams' people or, with no people, over none.

    Each team is counted apart, or every new mix of the same rivals would be new rivals.
    """

    def as_one(ids: Iterable[int]) -> set[int]:
        return {_DELETED if is_erased(each) or each in returned else each for each in ids}

    teams, people = table.format.teams, table.match.players
    sides = (as_one(p.user_id for p in people if teams[p.seat] == team) for team in rivals)
    by_side = [[win for win in past.wins if side <= as_one(win.beaten)] for side in sides if side]
    return by_side or [[win for win in past.wins if not win.beaten]]


def _with_spares(winner: Participant, by_side: Sequence[list[Win]], month: Board) -> Participant:
    """Mark a win as spare on each board on which every beaten side has given all that it can."""
    in_month = min(
        sum(win.month == month.label and not win.spare_in_month for win in wins) for wins in by_side
    )
    in_season = min(sum(not win.spare_in_season for win in wins) for wins in by_side)
    return winner._replace(
        spare_in_month=not winner.rivals or in_month >= WINS_OVER_ONE,
        spare_in_season=not winner.rivals or in_season >= WINS_OVER_ONE,
    )


def _has_forfeited(table: Table, player: Player) -> bool:
    """Return whether a player has lost by leaving or by hardly playing, which is always rated."""
    is_idle = not player.holds_seat or player in hardly_played(table)
    return is_idle and outcome_of(table, player) is Outcome.LOST


def _was_left_to_stand_ins(table: Table) -> bool:
    """Return whether the people of all sides went away, and none of them has earned a win."""
    people = table.seated_players
    return len({table.format.teams[each.seat] for each in people}) > 1 and all(
        each.status is PlayerStatus.AWAY and outcome_of(table, each) is not Outcome.WON
        for each in people
    )


def _rivals(table: Table, player: Player) -> tuple[int, ...]:
    """Return the teams to rate a player against.

    Losers have not met each other, only the winner. A win by concession is a win over the team
    that conceded, and over no other. A team whose people all hardly played is nobody's rival.
    Those who share a race's first place have met each other, and the people behind them.
    """
    teams, conceded_by = table.format.teams, table.match.conceded_by
    others, result = set(teams) - {teams[player.seat]}, table.result
    if not table.computer_stands_in:
        others -= {teams[p.seat] for p in table.match.players if p.status is PlayerStatus.WITHDREW}
    first = {teams[seat] for seat in result.winners | result.tied} if result else set()
    met = others & first or others
    if outcome_of(table, player) is Outcome.DRAWN:
        met |= others & {teams[each.seat] for each in table.match.players}
    if conceded_by is not None and outcome_of(table, player) is Outcome.WON:
        met = {conceded_by}
    if _has_forfeited(table, player):
        return tuple(sorted(met))
    idlers = hardly_played(table)
    scored = (each for each in table.match.players if outcome_of(table, each))
    absent = {teams[p.seat] for p in idlers} - {teams[p.seat] for p in scored if p not in idlers}
    return () if player in idlers else tuple(sorted(met - absent))
