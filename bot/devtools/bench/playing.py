"""Play a game by its rules alone, with no table around it."""

import sys
from collections.abc import Callable, Iterator
from random import Random

from bot.engine.game import ActionT, Game, RulesT, StateT, ViewT


def decisions(
    game: Game[RulesT, StateT, ActionT, ViewT],
    rules: RulesT,
    choose: Callable[[ViewT, Random], ActionT],
    rng: Random,
    games: int = sys.maxsize,
) -> Iterator[tuple[ViewT, ActionT]]:
    """Yield each view with the action that was chosen for it, in one game after another."""
    for _ in range(games):
        state = game.start(rules)
        while game.result(state) is None:
            if (lot := game.chance(state, rng)) is not None:
                state = game.apply(state, None, lot)
            for seat in game.to_move(state):
                view = game.view(state, seat)
                action = choose(view, rng)
                yield view, action
                state = game.apply(state, seat, action)
