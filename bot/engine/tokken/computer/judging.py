"""Say what the expert thinks of each choice, and of a match as a spectator sees it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.board import Position
from bot.engine.tokken.computer.afterstates import Choices, afterstates_of
from bot.engine.tokken.computer.card_tables import NO_RANK, card_tables_for
from bot.engine.tokken.computer.expert import judge as judge_afterstates
from bot.engine.tokken.computer.expert import trained_network
from bot.engine.tokken.computer.features import features
from bot.engine.tokken.view import View

SMALLEST_MISTAKE = 0.02
"""The expert can't tell apart two choices whose chances differ by less."""


class Judged(NamedTuple):
    """A judged choice has the expert's estimate that the seat's team wins after it."""

    action: Give | Play
    position: Position
    chance: float


def judge(view: View) -> list[Judged]:
    """Return the seat's choices, best first. Those with one rank and one result count once."""
    choices = Choices(view)
    if not view.choosing:
        distinct = {(card.rank, move.position): (card, move) for card, move in legal_moves(view)}
        choices.options = list(distinct.values())
        choices.positions = [position for _, position in distinct]
    odds = judge_afterstates(
        trained_network(), view.variant, afterstates_of(view.variant, [choices])
    )
    chances = 1 / (1 + np.exp(-odds))
    return [
        Judged(choices.action(index), choices.positions[index], float(chances[index]))
        for index in np.argsort(-odds, kind="stable").tolist()
    ]


def public_chances(moments: Sequence[tuple[View, int]]) -> list[tuple[float, ...]]:
    """Return each team's chance at some moments of one match, by what everyone could see.

    A moment is the spectator's view right after a move, and the seat that made the move.
    """
    from bot.engine.tokken.computer.afterstates import Afterstates

    result = []
    for view, seat in moments:
        variant = view.variant
        if view.winning_team is not None:
            result.append(tuple(np.eye(variant.team_count)[view.winning_team].tolist()))
            continue
        tables = card_tables_for(variant)
        colours = (seat + np.arange(variant.seats)) % variant.seats
        spots = tables.spot[colours[:, None], np.reshape(view.position, (-1, 4))[colours]]
        unseen = np.array(view.hand_sizes)[colours, None]
        after = Afterstates(spots[..., None], unseen, *np.array([[0], [NO_RANK], [0]]))
        powers = np.exp(
            trained_network().layers(features(tables, after), variant.team_count).strengths[0]
        )
        result.append(tuple(np.roll(powers / powers.sum(), seat).tolist()))
    return result
