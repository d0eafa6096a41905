"""Keep the score of a series, which is a match and its rematches between the same sides.

Each rematch stores the score with which it began, so no earlier match has to be read for it.
"""

from bot.store.play.match import Series
from bot.tables.table import Table


def first_id(table: Table) -> int:
    """Return the id of the match with which this table's series began, which may be its own."""
    return table.match.series.first_id if table.match.series else table.id


def score(table: Table) -> Series:
    """Return the series' score, with this match in it once that has a result."""
    teams, result = table.format.teams, table.result
    before = table.match.series or Series(table.id, (0,) * len(set(teams)))
    if result is None:
        return before
    # Two teams win together only if both are computers, and those count as one side.
    winner = min((teams[seat] for seat in result.winners), default=None)
    wins = tuple(count + (team == winner) for team, count in enumerate(before.wins))
    return Series(before.first_id, wins, before.draws + result.drawn)


def carried_over(latest: Table, rematch: Table) -> Series | None:
    """Return the score with which a rematch begins, or `None` if its sides are not the same."""
    if latest.is_broken or rematch.format.seats == 1 or sides(latest) != sides(rematch):
        return None
    return score(latest)


def sides(table: Table) -> list[tuple[int, ...]]:
    """Return, for each team, the ids of the people who began in it or are going to."""
    teams = table.format.teams
    people = sorted(
        (each.user_id, each.seat) for each in table.match.players if not each.substitute
    )
    return [
        tuple(user_id for user_id, seat in people if teams[seat] == team)
        for team in sorted(set(teams) - {teams[seat] for seat in table.dropped_seats})
    ]
