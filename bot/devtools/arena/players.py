"""Name the players that can be measured: the levels, and two baselines for each game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeAlias

from bot.engine.codebreaker import baselines as codebreaker
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import AnyGame, Level
from bot.engine.tokken import baselines as tokken
from bot.engine.tokken.game import TOKKEN

Player: TypeAlias = Callable[[Any, Random], Any]
"""From a view to an action."""

GAMES: Mapping[str, AnyGame] = {game.name: game for game in (CODEBREAKER, TOKKEN)}
PLAYERS = (*(level.value for level in Level), "greedy", "random")
_BASELINES: Mapping[str, Mapping[str, Player]] = {
    CODEBREAKER.name: {"greedy": codebreaker.choose_greedy, "random": codebreaker.choose_random},
    TOKKEN.name: {"greedy": tokken.choose_greedy, "random": tokken.choose_random},
}


def player_named(game: AnyGame, name: str) -> Player:
    if name in _BASELINES[game.name]:
        return _BASELINES[game.name][name]
    level = Level(name)
    return lambda view, rng: game.choose(view, level, rng)
