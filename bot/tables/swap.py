"""State the terms of Swap cards, a rematch in which each side is dealt what the other had.

The cards and the deal stay with the seats, and the people move. A swap's log holds its deals as
they come, like any other, so nothing of it that is stored or shown has the cards to come.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.game import HasDeals
from bot.store.play.match import LoggedMove
from bot.store.play.occasion import SWAP
from bot.tables.table import FirstMatch, Table


def is_offered(table: Table) -> bool:
    """Return whether a match can be swapped. A swap can't: all would get their old cards back."""
    return (
        isinstance(table.game, HasDeals)
        and len(set(table.format.teams)) == 2
        and table.result is not None
        and table.policy.allows_rematch
        and table.occasion != SWAP
    )


def opposite(table: Table, seat: int) -> int:
    """Return the other side's seat that changes places with this one. Partners keep their order."""
    teams = table.format.teams
    others = [each for each, team in enumerate(teams) if team != teams[seat]]
    return others[teams[:seat].count(teams[seat])]


def seats_for(first: FirstMatch, user_id: int) -> list[int]:
    """Return the one seat that a player of the first match may take. Anyone else gets none."""
    players = (each for each in first.table.seated_players if each.user_id == user_id)
    return [opposite(first.table, player.seat) for player in players]


def repeating(table: Table, first: Table, log: Sequence[LoggedMove]) -> Table:
    """Return a swap with the first match and its deals, if that can still be read."""
    if first.is_broken:
        return table
    deals = tuple(first.game.load_action(move.action) for move in log if move.seat is None)
    return replace(table, first=FirstMatch(first, deals))
