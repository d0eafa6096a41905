"""Work out all boards, ratings, streaks and pair records from results, as one pure fold.

Counting a new result and counting a server anew are both `fold`. What counts is decided in
`counting`, and a rating is computed in `ratings`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import permutations
from operator import add

from bot.community.records import ratings, tallies
from bot.community.records.counting import counted_scores, gained, room, share_of_one
from bot.store.privacy.personal import is_erased
from bot.store.records.gains import Gain, GainKey
from bot.store.records.pairs import Pair, Record
from bot.store.records.rating_changes import SkillChange
from bot.store.records.results import MatchResult, Participant
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Board, BoardKind, Skill, Tally, TallyKey


@dataclass(frozen=True, slots=True)
class Totals:
    """What some results add up to. A tally, pair or gain that is missing has had no result."""

    tallies: dict[TallyKey, Tally] = field(default_factory=dict)
    pairs: dict[Pair, Record] = field(default_factory=dict)
    gains: dict[GainKey, Gain] = field(default_factory=dict)
    changes: list[SkillChange] = field(default_factory=list)


def fold(before: Totals, results: Iterable[MatchResult]) -> Totals:
    """Return the totals with these results added, in their order.

    `before` need hold only the tallies, pairs and gains that the results read.
    """
    totals = Totals(
        dict(before.tallies), dict(before.pairs), dict(before.gains), list(before.changes)
    )
    for result in results:
        if result.board.kind is BoardKind.MONTH:
            _add_contest(totals, result)
            continue
        for score in counted_scores(result):
            if result.board.kind is BoardKind.DAILY_PUZZLE:
                _add_daily(totals, result, score)
            else:
                _add(totals, result.board, score)
    return totals


def tallies_read(result: MatchResult) -> list[TallyKey]:
    boards = [result.board]
    if result.board.kind is BoardKind.MONTH:
        boards += _beside(result, BoardKind.OVERALL), _of_season(result, BoardKind.SEASON_WINS)
    elif result.board.kind is BoardKind.DAILY_PUZZLE:
        boards += (
            _beside(result, BoardKind.DAILY_STREAK),
            *_days_before(result),
            *_days_ahead(result),
        )
    return [TallyKey(board, each.user_id) for board in boards for each in result.participants]


def pairs_read(result: MatchResult) -> list[Pair]:
    return [pair for pair, _ in _meetings(counted_scores(result))]


def gains_read(result: MatchResult) -> list[GainKey]:
    return [key for each in result.participants for key in _company(result, each)]


def _add_contest(totals: Totals, result: MatchResult) -> None:
    overall, season = _beside(result, BoardKind.OVERALL), result.board.season
    people = {each.user_id: each for each in result.participants}
    before = {key: tallies.carried_to(_tally(totals, overall, key), season) for key in people}
    rooms = {key: _room(totals, result, each, before[key]) for key, each in people.items()}
    scores = counted_scores(result)
    after = ratings.skills_after(result, before, rooms) if scores else {}
    for score in scores:
        person, skill = people[score.user_id], before[score.user_id].skill or ratings.NEWCOMER
        tally = tallies.added(before[score.user_id], score, season)
        if rated := after.get(score.user_id):
            totals.changes.append(SkillChange(result.id, score, skill, *rated))
            tally = _rated(tally, person, skill, rated)
            for key in _company(result, person):
                share = share_of_one(result, person)
                totals.gains[key] = gained(
                    totals.gains.get(key, Gain()), before[key.user_id], tally, share
                )
        for board in overall, _of_season(result, BoardKind.SEASON_RATING):
            totals.tallies[TallyKey(board, score.user_id)] = tally
        _add(totals, result.board, score, person.spare_in_month)
        _add(totals, _of_season(result, BoardKind.SEASON_WINS), score, person.spare_in_season)
    for pair, record in _meetings(scores):
        totals.pairs[pair] = Record(*map(add, totals.pairs.get(pair, Record()), record))


def _rated(tally: Tally, person: Participant, before: Skill, after: ratings.Rated) -> Tally:
    lost = 0 if person.allowance is None else max(0, before.mu - after.skill.mu)
    return replace(
        tally,
        skill=after.skill,
        among_people=after.among_people,
        rated=tally.rated + 1,
        rated_in_season=tally.rated_in_season + 1,
        lost=tally.lost + lost,
    )


def _company(result: MatchResult, person: Participant) -> list[GainKey]:
    """Return a key for each other person at the table, if the result has a limit for this one."""
    if person.allowance is None or not person.rivals or is_erased(person.user_id):
        return []
    others = (each.user_id for each in result.participants if each is not person)
    own = person.user_id, result.board.guild_id, result.board.game
    return [GainKey(*own, other) for other in others if not is_erased(other)]


def _room(totals: Totals, result: MatchResult, person: Participant, tally: Tally) -> float:
    given = [totals.gains.get(key, Gain()) for key in _company(result, person)]
    # What those who have deleted their data gave is off the allowance already.
    given += (Gain() for each in result.participants if is_erased(each.user_id))
    if person.allowance is None:
        return math.inf
    return room(person.allowance, given, tally) / share_of_one(result, person)


def _add_daily(totals: Totals, result: MatchResult, score: Score) -> None:
    """Carry on the streak of the last day that was played, if it is recent enough."""
    user_id, day = score.user_id, result.board
    earlier = (_tally(totals, board, user_id) for board in _days_before(result))
    streak = next((tally.streak for tally in earlier if tally.matches), 0)
    for board, cost in (day, result.cost), (_beside(result, BoardKind.DAILY_STREAK), 0):
        tally = replace(_tally(totals, board, user_id), streak=streak, cost=cost)
        totals.tallies[TallyKey(board, user_id)] = tallies.added(tally, score, board.season)
    # Under a wrong clock they may have played later days first, whose streaks this one joins.
    for later in _days_ahead(result):
        if (tally := _tally(totals, later, user_id)).matches:
            goes_on = day.label >= result.days[later.label]
            streak = tally.wins and 1 + goes_on * _tally(totals, day, user_id).streak
            totals.tallies[TallyKey(later, user_id)] = replace(
                tally, streak=streak, best_streak=streak
            )
            day = later


def _add(totals: Totals, board: Board, score: Score, is_spare: bool = False) -> None:
    tally = _tally(totals, board, score.user_id)
    tally = replace(tally, cost=tally.cost - is_spare)
    totals.tallies[TallyKey(board, score.user_id)] = tallies.added(tally, score, board.season)


def _meetings(scores: Sequence[Score]) -> Iterator[tuple[Pair, Record]]:
    """Yield what one match adds to each player's record with or against each other one."""
    for own, other in permutations(scores, 2):
        partners = own.team == other.team
        # Whoever shares a race's first place has beaten those who came behind.
        is_ahead = own.outcome is Outcome.DRAWN and other.outcome is Outcome.LOST and not partners
        is_behind = other.outcome in (Outcome.WON, Outcome.DRAWN)
        won = own.outcome is Outcome.WON or is_ahead
        drawn = own.outcome is Outcome.DRAWN and not is_ahead
        lost = own.outcome is Outcome.LOST and (partners or is_behind)
        yield (
            Pair(own.user_id, own.guild_id, own.game, partners, other.user_id),
            Record(1, won, drawn, lost),
        )


def _days_before(result: MatchResult) -> Iterator[Board]:
    """Yield the boards of the days from which a streak can reach this one, the latest first."""
    label = result.board.label
    day, follows = map(date.fromisoformat, (label, result.days.get(label, label)))
    for back in range((day - follows).days):
        yield result.board._replace(label=(day - timedelta(days=back + 1)).isoformat())


def _days_ahead(result: MatchResult) -> list[Board]:
    board = result.board
    return [board._replace(label=day) for day in sorted(result.days) if day > board.label]


def _tally(totals: Totals, board: Board, user_id: int) -> Tally:
    return totals.tallies.get(TallyKey(board, user_id)) or Tally()


def _beside(result: MatchResult, kind: BoardKind) -> Board:
    return Board(result.board.guild_id, result.board.game, kind)


def _of_season(result: MatchResult, kind: BoardKind) -> Board:
    return result.board._replace(kind=kind, label="")
