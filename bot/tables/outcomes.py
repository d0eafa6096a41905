"""Decide who is credited with what when a match is over."""

from fractions import Fraction

from bot.store.play.match import Player, PlayerStatus
from bot.store.records.scores import Outcome, Score
from bot.tables.table import Table

SHARE_FOR_A_WIN = Fraction(2, 3)
ENOUGH_MOVES = 6


def scores_of(table: Table) -> list[Score]:
    match, form = table.match, table.format
    assert match.ended_at is not None
    return [
        Score(
            match_id=match.id,
            user_id=player.user_id,
            guild_id=match.setup.guild_id,
            game=match.setup.game,
            board=form.solo_leaderboard,
            team=form.teams[player.seat],
            outcome=outcome,
            counters=table.counters(player.seat) if player.holds_seat else {},
            scored_at=match.ended_at,
        )
        for player in match.players
        if (outcome := outcome_of(table, player)) is not None
    ]


def outcome_of(table: Table, player: Player) -> Outcome | None:
    """Return how the match ended for a player, or `None` if it doesn't count for them."""
    if not table.policy.is_scored or player.substitute or player.status is PlayerStatus.WITHDREW:
        return None
    if player.status is PlayerStatus.LEFT:
        return Outcome.LOST
    result = table.result
    if result is None:
        return None
    if player.seat not in result.winners:
        return Outcome.DRAWN if result.is_draw_for(player.seat) else Outcome.LOST
    share = SHARE_FOR_A_WIN * table.match.seats[player.seat].turns
    played_enough = player.moves >= share or not table.computer_stands_in
    return Outcome.WON if played_enough else Outcome.CARRIED


def has_played(table: Table, player: Player) -> bool:
    """Return whether a player has done enough themself for their loss to say who plays better."""
    are_own = player.moves >= ENOUGH_MOVES or not table.computer_stands_in
    return table.has_played(player.seat) and are_own
