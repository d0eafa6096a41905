"""Write a variant as plain numbers, for the compiled code that lists moves during training."""

from typing import NamedTuple, assert_never

import numpy as np

from bot.engine.tokken.board import NEST, PAWNS
from bot.engine.tokken.computer.hands import RANK_NUMBER, Array
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.variant import Variant

ENTER, FORWARD, BACKWARD, SPLIT, SWAP = range(5)
"""The kinds of effect."""
HOMEWARD, ROUND, BACK = range(3)
"""The ways to walk."""


class CompiledRules(NamedTuple):
    """A variant in arrays, for numba. As an index, a place below 0 counts from the end."""

    seats: int
    teams: int
    track: int
    safe_start: bool
    fill_home: bool
    laps: bool
    entry: Array
    """By colour."""
    square: Array
    """`square[place]`: the square under it."""
    step: Array
    """`step[way, colour, place]`: the next place, or `NEST` if there is none."""
    effects: Array
    """One a row: its rank, its kind, its steps and two more numbers, as `_row` gives them."""


def compile_rules(variant: Variant) -> CompiledRules:
    board, colours = variant.board, range(variant.seats)
    places = [*range(board.home(colours[-1]).stop), *range(NEST - variant.seats, 0)]
    step = np.full((3, variant.seats, len(places)), NEST, np.int16)
    for colour in colours:
        for place in board.places(colour):
            ahead = board.path_ahead(PAWNS * colour, place, 1)
            paths = ahead, board.path_round(place, 1), board.path_back(place, 1)
            step[:, colour, place] = [path[0] if path else NEST for path in paths]
    effects = variant.effects.items()
    return CompiledRules(
        seats=variant.seats,
        teams=variant.team_count,
        track=board.track,
        safe_start=variant.safe_start,
        fill_home=variant.fill_home,
        laps=variant.laps,
        entry=np.array(list(map(board.entry, colours)), np.int16),
        square=np.array(list(map(board.square_of, places)), np.int16),
        step=step,
        effects=np.array([(RANK_NUMBER[rank], *_row(e)) for rank, each in effects for e in each]),
    )


def _row(effect: Effect) -> tuple[int, int, int, int]:
    match effect:
        case Enter():
            return ENTER, 0, 0, 0
        case Forward(steps, sweeps, moves_any):
            return FORWARD, steps, sweeps, moves_any
        case Backward(steps):
            return BACKWARD, steps, 0, 0
        case Split(steps, sweeps, most_pawns):
            return SPLIT, steps, sweeps, most_pawns or steps
        case Swap(needs_own, frees_own):
            return SWAP, 0, needs_own, frees_own
    assert_never(effect)
