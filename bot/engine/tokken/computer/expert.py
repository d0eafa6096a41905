"""Give the expert's choice, its chance for every other, and its chances as a spectator.

Other modules import it inside their functions, so that only a process that thinks loads NumPy.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.board import Position
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.computer.afterstates import Afterstates, afterstates_of, known_in
from bot.engine.tokken.computer.hands import NO_RANK, Array
from bot.engine.tokken.computer.judged import Judged
from bot.engine.tokken.computer.network import log_odds, softmax
from bot.engine.tokken.computer.normal import score_gift
from bot.engine.tokken.computer.valuation import strengths, strengths_of_each, trained_network
from bot.engine.tokken.moves import Move
from bot.engine.tokken.view import View

STEP_IN_LOG_ODDS = 0.001
"""The network alone can overlook a partner's plain need, so `normal`'s score of a gift counts."""


class _Candidate(NamedTuple):
    """A card to pass or, with a move, to play."""

    card: Card
    position: Position
    move: Move | None = None

    @property
    def action(self) -> Give | Play:
        return Give(self.card) if self.move is None else Play.of(self.card, self.move)


def choose_expert(view: View) -> Give | Play:
    """Return the first choice of `judge`."""
    choices = _choices(view)
    if len(choices) == 1:
        return choices[0].action
    return choices[_odds(view, choices, _strengths(view, choices)).argmax()].action


def choose_for_each(views: Sequence[View]) -> list[tuple[Give | Play, int]]:
    """Return the expert's choice in some views of one match, each with how many there were."""
    choices = [*map(_choices, views)]
    found = _strengths_if_unforced(views, choices)
    return [
        (each[_odds(views[at], each, found[at]).argmax() if at in found else 0].action, len(each))
        for at, each in enumerate(choices)
    ]


def judge(view: View) -> list[Judged]:
    """Return the seat's choices, best first. Those with one rank and one result count once."""
    choices = _choices(view)
    return _ranked(view, choices, _strengths(view, choices)) if choices else []


def judge_unforced(views: Sequence[View]) -> dict[int, list[Judged]]:
    """Judge some views of one match together, and return their choices by the view's index.

    A view with only one choice is left out.
    """
    choices = [*map(_choices, views)]
    found = _strengths_if_unforced(views, choices)
    return {at: _ranked(views[at], choices[at], each) for at, each in found.items()}


def least_missed(view: View) -> Give | Play:
    """Choose the card that the expert would pass if the partner's use for it did not count."""
    choices = _choices(view)
    afterstates = _afterstates(view, choices)
    unknown = afterstates._replace(gave=np.full_like(afterstates.gave, NO_RANK))
    return choices[log_odds(strengths(trained_network(), view.variant, unknown)).argmax()].action


def public_chances(moments: Sequence[tuple[View, int]]) -> list[tuple[float, ...]]:
    """Return each team's chance at some moments of one match, by what everyone could see.

    A moment is the spectator's view right after a move, and the seat that made the move.
    """
    if not moments:
        return []
    found = softmax(strengths(trained_network(), moments[0][0].variant, known_in(moments)))
    turned = zip(found.T.astype(float), moments, strict=True)
    return [tuple(np.roll(chances, seat).tolist()) for chances, (_, seat) in turned]


def _choices(view: View) -> list[_Candidate]:
    """Return the distinct choices, with those of a joker last."""
    if view.choosing:
        return [_Candidate(card, view.position) for card in {c.rank: c for c in view.hand}.values()]
    moves = (_Candidate(card, move.position, move) for card, move in legal_moves(view))
    distinct = {(choice.card.rank, choice.position): choice for choice in moves}
    return sorted(distinct.values(), key=lambda choice: choice.card.rank is Rank.JOKER)


def _afterstates(view: View, choices: list[_Candidate]) -> Afterstates:
    return afterstates_of(view, [(choice.card, choice.position) for choice in choices])


def _strengths(view: View, choices: list[_Candidate]) -> Array:
    return strengths(trained_network(), view.variant, _afterstates(view, choices))


def _strengths_if_unforced(
    views: Sequence[View], choices: Sequence[list[_Candidate]]
) -> dict[int, Array]:
    unforced = [at for at, each in enumerate(choices) if len(each) > 1]
    if not unforced:
        return {}
    decisions = [_afterstates(views[at], choices[at]) for at in unforced]
    found = strengths_of_each(trained_network(), views[0].variant, decisions)
    return dict(zip(unforced, found, strict=True))


def _ranked(view: View, choices: list[_Candidate], team_strengths: Array) -> list[Judged]:
    """Return the choices with their chances, best first."""
    odds = _odds(view, choices, team_strengths)
    chances = (1 / (1 + np.exp(-odds))).tolist()
    best_first = np.argsort(-odds, kind="stable")
    return [Judged(choices[at].action, choices[at].position, chances[at]) for at in best_first]


def _odds(view: View, choices: list[_Candidate], team_strengths: Array) -> Array:
    """Return each choice's log-odds of winning, corrected where the network is known to err."""
    odds = log_odds(team_strengths).astype(float)
    if view.choosing:
        steps = np.array([score_gift(view, choice.card) for choice in choices])
        odds += STEP_IN_LOG_ODDS * (steps - steps.mean())
    # The network never practised spending a joker on what a plain card can do.
    by_plain_card: dict[Position, float] = {}
    for index, (card, position, move) in enumerate(choices):
        if card.rank is not Rank.JOKER:
            by_plain_card[position] = max(odds[index], by_plain_card.get(position, -np.inf))
        elif move is not None:
            odds[index] = min(odds[index], by_plain_card.get(position, np.inf))
    return odds
