"""Take the choice that a network, trained by self-play, gives the best chance to win."""

from functools import cache

import numpy as np

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.computer.afterstates import Afterstates, Choices, afterstates_of
from bot.engine.tokken.computer.card_tables import NO_RANK, Array, card_tables_for
from bot.engine.tokken.computer.features import GATE, SQUARES, features
from bot.engine.tokken.computer.network import Network, log_odds
from bot.engine.tokken.computer.normal import score_gift, score_move
from bot.engine.tokken.variant import Variant
from bot.engine.tokken.view import View
from bot.resources import asset

WEIGHTS = asset("weights", "tokken.npz")
STEP_IN_LOG_ODDS = 0.002
"""The network alone often overlooks a partner's plain need, so the rules of thumb weigh in."""
STEP_IN_UNFAMILIAR_GAMES = 0.004
"""They weigh in on moves too, where the rules are unlike those that the network learned from."""


@cache
def trained_network() -> Network:
    return Network.load(WEIGHTS)


def choose_expert(view: View) -> Give | Play:
    choices = Choices(view)
    if len(choices.options) == 1:
        return choices.action(0)
    values = judge(trained_network(), view.variant, afterstates_of(view.variant, [choices]))
    if view.choosing:
        values += [STEP_IN_LOG_ODDS * score_gift(view, card) for card, _ in choices.options]
    elif not _is_familiar(view.variant):
        for index, (card, _) in enumerate(choices.options):
            steps = score_move(view, card, choices.positions[index])
            values[index] += STEP_IN_UNFAMILIAR_GAMES * steps
    return choices.action(int(values.argmax()))


def _is_familiar(variant: Variant) -> bool:
    """Return whether a variant has the gate, the teams and the dangers of the training games."""
    has_same_gate = variant.board.design.gate_before_start == SQUARES - GATE
    has_new_dangers = variant.laps or variant.sweeps or variant.pushes
    return has_same_gate and not (variant.is_alone or has_new_dangers)


def least_missed(view: View) -> Give | Play:
    """Choose the card that the expert would pass if the partner's use for it did not count."""
    choices = Choices(view)
    afterstates = afterstates_of(view.variant, [choices])
    unknown = afterstates._replace(gave=np.full_like(afterstates.gave, NO_RANK))
    return choices.action(int(judge(trained_network(), view.variant, unknown).argmax()))


def judge(network: Network, variant: Variant, afterstates: Afterstates) -> Array:
    """Return the log-odds that the seat's team wins after each choice."""
    tables = card_tables_for(variant)
    strengths = network.layers(features(tables, afterstates), variant.team_count).strengths
    team = afterstates.spots[:: variant.team_count]
    has_won = ((team >= tables.home) & (team != tables.nest)).all(axis=(0, 1))
    return np.where(has_won, np.inf, log_odds(strengths))
