"""Turn a match that is over into tournament points."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.view import View as CodebreakerView
from bot.engine.tokken.board import pawns_of
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.view import View as TokkenView
from bot.store.play.match import Ending, Player, PlayerStatus, Seat
from bot.store.tournaments.tournament import Verdict
from bot.tables.table import Table
from bot.tables.turns import MISSES_ALLOWED

PAWN_POINTS, WIN_BONUS = 2, 10
SIDES = (0, 1)

Points: TypeAlias = tuple[int, int]
"""The points of a table's two teams."""


class Scoring(NamedTuple):
    """How one game is played and scored in a tournament."""

    team_size: int
    win: int
    """The points for a win, which a bye and a rival's no-show give too."""
    sure_winner: Callable[[Any], int | None]
    """From a spectator's view, the team that wins however an unfinished match goes on."""
    as_it_stands: Callable[[Any], Points]
    """From the same, the points of a match that has no winner yet."""
    lost: Callable[[Any], Points]
    """From the same, the points that each team keeps if it loses."""

    @property
    def draw(self) -> int:
        return self.win // 2


class Award(NamedTuple):
    """What one pairing gives. `winner` is a team: 0 for the first entrant."""

    verdict: Verdict
    points: Points
    winner: int | None = None


VOID = Award(Verdict.VOID, (0, 0))


def _pawn_points(view: TokkenView) -> Points:
    board = view.variant.board
    first, second = (
        sum(
            board.is_home(view.position[pawn])
            for seat in view.variant.members(team)
            for pawn in pawns_of(seat)
        )
        for team in SIDES
    )
    return PAWN_POINTS * first, PAWN_POINTS * second


def _decided_duel(view: CodebreakerView) -> int | None:
    """Return the maker, if the last breaker can no longer draw level."""
    breaker, is_last = view.round.breaker, len(view.rounds) == view.rules.round_count
    is_beaten = view.points[breaker] + len(view.round.rows) >= view.points[1 - breaker]
    return 1 - breaker if is_last and is_beaten else None


SCORINGS: Mapping[str, Scoring] = {
    CODEBREAKER.name: Scoring(1, 2, _decided_duel, lambda view: (1, 1), lambda view: (0, 0)),
    TOKKEN.name: Scoring(
        2, 8 * PAWN_POINTS + WIN_BONUS, lambda view: None, _pawn_points, _pawn_points
    ),
}
"""The games of which a tournament can be held."""


def bye(game: str) -> Award:
    return Award(Verdict.BYE, (SCORINGS[game].win, 0), winner=0)


def unplayed(game: str) -> Award:
    """Return half a win each, for a pairing that could not be played through nobody's fault."""
    draw = SCORINGS[game].draw
    return Award(Verdict.UNPLAYED, (draw, draw))


def walkover(game: str, present: list[int]) -> Award:
    """Return the award for a pairing to which one team came, or none."""
    if not present:
        return Award(Verdict.NO_SHOW, (0, 0))
    return _won(Verdict.NO_SHOW, SCORINGS[game], present[0], (0, 0))


def award_of(table: Table) -> Award:
    """Return what a tournament's match that is over gives its two teams."""
    game, scoring = table.game.name, SCORINGS[table.game.name]
    if table.match.ending is Ending.CANCELLED:
        return VOID
    if table.is_broken or _was_never_shown(table):
        return unplayed(game)
    view, beaten = table.view(None), _beaten(table)
    missing, staller = [team for team in SIDES if _is_no_show(table, team)], _staller(table)
    # Someone who was late for one turn may have had no other, if their rival stalled.
    if missing and staller in (None, *missing):
        return walkover(game, [team for team in SIDES if team not in missing + beaten])
    if len(beaten) == 1:
        return _won(Verdict.PLAYED, scoring, 1 - beaten[0], scoring.lost(view))
    if table.result is not None:
        return Award(Verdict.PLAYED, (scoring.draw, scoring.draw))
    # Before the clock, or a beaten side could sit out the round in order to win it.
    if (winner := scoring.sure_winner(view)) is not None:
        return _won(Verdict.STOPPED, scoring, winner, scoring.lost(view))
    if staller is not None:
        return _won(Verdict.STALLED, scoring, 1 - staller, scoring.lost(view))
    first, second = points = scoring.as_it_stands(view)
    return Award(Verdict.STOPPED, points, None if first == second else int(second > first))


def absent_teams(table: Table) -> list[int]:
    """Return the teams whose people had all gone missing by the end of a match."""
    if table.is_broken or _was_never_shown(table):
        return []
    return [
        team
        for team in SIDES
        if _is_no_show(table, team)
        or ((people := table.players_in(team)) and all(map(_has_walked_off, people)))
    ]


def _won(verdict: Verdict, scoring: Scoring, winner: int, lost: Points) -> Award:
    points = (scoring.win, lost[1]) if winner == 0 else (lost[0], scoring.win)
    return Award(verdict, points, winner)


def _beaten(table: Table) -> list[int]:
    """Return the teams that have lost by the game's result, or that nobody is left in."""
    if table.result is None:
        return [team for team in SIDES if not table.players_in(team)]
    winners = {table.format.teams[seat] for seat in table.result.winners}
    return [team for team in SIDES if winners and team not in winners]


def _was_never_shown(table: Table) -> bool:
    is_refused = table.match.ending in (Ending.UNSHOWN, Ending.CHANNEL_GONE) or table.is_blocked
    has_begun = table.result or any(each.moves for each in table.match.players)
    return is_refused and not has_begun


def _is_no_show(table: Table, team: int) -> bool:
    """Return whether a team let a turn run out and never moved. Giving up is no absence.

    An only move that the bot played for someone is not theirs.
    """
    people = _people(table, team)
    has_resigned = team in _beaten(table) and not any(map(_has_walked_off, people))
    has_given_up = has_resigned or team == table.match.conceded_by
    has_answered = has_given_up or any(each.moved_at for each in people)
    return any(each.misses for each in people) and not has_answered


def _staller(table: Table) -> int | None:
    """Return the team that has stalled, in a match that was stopped while people were at it."""
    if table.result is not None or table.match.ending is Ending.WALKOVER:
        return None
    return next((team for team in SIDES if _has_stalled(table, team)), None)


def _has_stalled(table: Table, team: int) -> bool:
    """Return whether a team has used over two thirds of the thinking time.

    Computers take no time, so the turns that they made for the rivals count at the rivals' pace.
    """
    own, rivals = _thinking_time(table, team), _thinking_time(table, 1 - team)
    own_share, rivals_share = _share_by_people(table, team), _share_by_people(table, 1 - team)
    weight = rivals_share / own_share if rivals_share < own_share else 1
    return own > table.match.setup.pace.times.never_slow and own * weight > 2 * rivals


def _thinking_time(table: Table, team: int) -> float:
    return sum(seat.thinking_time for seat in _seats(table, team))


def _share_by_people(table: Table, team: int) -> float:
    """Return the share of a team's turns that were up to its people."""
    turns = sum(seat.turns for seat in _seats(table, team))
    own_turns = sum(each.moves + each.misses for each in _people(table, team))
    return own_turns / turns if own_turns < turns else 1


def _seats(table: Table, team: int) -> list[Seat]:
    return [each for each in table.match.seats if table.format.teams[each.number] == team]


def _people(table: Table, team: int) -> list[Player]:
    """Return all who have sat down for a team, also those who have left."""
    return [each for each in table.match.players if table.format.teams[each.seat] == team]


def _has_walked_off(player: Player) -> bool:
    return player.status is PlayerStatus.AWAY or player.misses > MISSES_ALLOWED
