"""Let the network play itself, and work out what it should have said at each decision."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.devtools.training.games import RUNNING, Games
from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.card_tables import card_tables_for
from bot.engine.tokken.computer.hands import Array
from bot.engine.tokken.computer.network import Network, log_odds, softmax
from bot.engine.tokken.computer.valuation import strengths
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant

EXPLORATION = 0.01
"""The noise on each choice's log-odds."""
UNFINISHED = 0.15
"""The share of games that is left unfinished, as a few games side by side are slow to play."""
MOST_STEPS = 1500
SHORTLIST = 7
"""The most moves of one card that are judged in practice. A joker can have hundreds."""
BLOCK = 768
"""The choices that are judged at once. More don't fit the processor's cache."""


class Decisions(NamedTuple):
    """The decisions that games played side by side take at once, one in each."""

    games: Array
    chosen: Afterstates
    chances: Array
    """By game and by team, counted from the seat's own."""


class Experience(NamedTuple):
    """What the network learns from: some games' decisions, with each team's chance in hindsight."""

    rules: Rules
    afterstates: Afterstates
    targets: Array


def practise(network: Network, rules: Rules, count: int, trace: float, seed: int) -> Experience:
    """Play games, and return their decisions with TD(λ) targets. `trace` is λ."""
    rng = np.random.default_rng(seed)
    games, steps = Games(rules.variant, count, rng), []
    for step in play(network, games, rng):
        steps.append(step)
        if len(games.running) <= UNFINISHED * count or len(steps) == MOST_STEPS:
            break
    targets = returns(steps, games.winner, rules.seats, trace)
    return Experience(rules, Afterstates.joined(step.chosen for step in steps), targets)


def play(
    network: Network, games: Games, rng: np.random.Generator | None = None
) -> Iterator[Decisions]:
    """Play the games to their ends, and yield each step once it has been taken.

    With a generator the games are practice: quicker, and with a little noise.
    """
    while len(games.running):
        game_of, choices = games.choices()
        if not len(game_of):
            continue
        if rng:
            rows = shortlist(games.variant, game_of, choices, rng)
            game_of, choices = game_of[rows], choices.take(rows)
        blocks = (choices.take(slice(at, at + BLOCK)) for at in range(0, len(game_of), BLOCK))
        judged = np.hstack([strengths(network, games.variant, block) for block in blocks])
        noise = rng.gumbel(scale=EXPLORATION, size=len(game_of)) if rng else 0
        best = best_of_each(game_of, log_odds(judged) + noise)
        step = Decisions(game_of[best], choices.take(best), softmax(judged[:, best]).T)
        games.play(step.games, step.chosen)
        yield step


def shortlist(
    variant: Variant, game_of: Array, choices: Afterstates, rng: np.random.Generator
) -> Array:
    """Return the rows of each card's moves that leave the seat's team furthest ahead."""
    tables, colours = card_tables_for(variant), np.arange(variant.seats).repeat(PAWNS)
    is_ours = (colours - choices.seat[:, None]) % variant.team_count == 0
    worth = tables.worth[tables.spot][colours, choices.position]
    lead = np.where(is_ours, worth, -worth / (variant.team_count - 1)).sum(axis=1)
    is_first = np.diff(game_of, prepend=-1) > 0
    is_first[1:] |= (choices.kept[1:] != choices.kept[:-1]).any(axis=1)
    card = is_first.cumsum() - 1
    best_first = np.lexsort((rng.normal(-lead, 2), card))
    rows: Array = best_first[np.arange(len(card)) - np.flatnonzero(is_first)[card] < SHORTLIST]
    return rows


def best_of_each(game_of: Array, scores: Array) -> Array:
    """Return the index of each game's highest score. The games must be in ascending order."""
    firsts = np.flatnonzero(np.diff(game_of, prepend=-1))
    best: Array = np.lexsort((-scores, game_of))[firsts]
    return best


def returns(steps: list[Decisions], winner: Array, seats: int, trace: float) -> Array:
    """Return each decision's chances in hindsight, from its seat's later ones and the result."""
    teams = steps[0].chances.shape[1]
    later = np.eye(teams, dtype=np.float32)[(winner[:, None] - np.arange(seats)) % teams]
    later[winner == RUNNING] = np.nan
    targets = []
    for games, chosen, chances in reversed(steps):
        target = later[games, chosen.seat]
        target = np.where(np.isnan(target), chances, target)
        later[games, chosen.seat] = (1 - trace) * chances + trace * target
        targets.append(target)
    return np.concatenate(targets[::-1])
