"""List the positions that hands can lead to, in code that numba compiles.

This repeats the referee, which is too slow for training. A test holds the two to the same results.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from bot.devtools.training.compiled_rules import (
    BACK,
    BACKWARD,
    ENTER,
    FORWARD,
    HOMEWARD,
    ROUND,
    SPLIT,
    CompiledRules,
)
from bot.engine.tokken.board import NEST, PAWNS
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.hands import RANK_NUMBER, Array

JOKER = RANK_NUMBER[Rank.JOKER]
NOBODY = -1
MOST_RESULTS = 4096
"""Of one card. The worst known hand has about a thousand."""


class Results(NamedTuple):
    """Room for the distinct positions that one card can lead to, as they are found."""

    positions: Array
    keys: Array
    size: Array
    """One number, in an array so that it can change."""


@njit()
def list_moves(
    rules: CompiledRules, positions: Array, seats: Array, hands: Array
) -> tuple[Array, Array, Array]:
    """Return the moves of many games: for each its game's index, its card and its position.

    A joker leaves out what the hand's other cards can do.
    """
    pawns = positions.shape[1]
    results = Results(
        np.empty((MOST_RESULTS, pawns), np.int16),
        np.empty(MOST_RESULTS, np.int64),
        np.zeros(1, np.int64),
    )
    games, cards, places = [], [], []
    for game in range(len(positions)):
        hand = hands[game]
        for card in range(len(hand)):
            if not hand[card]:
                continue
            results.size[0] = 0
            for effect in rules.effects:
                if effect[0] == card or (card == JOKER and not hand[effect[0]]):
                    _use(rules, positions[game], seats[game], effect, results)
            for result in range(results.size[0]):
                games.append(game)
                cards.append(card)
                for place in results.positions[result]:
                    places.append(place)
    return np.array(games), np.array(cards), np.array(places).reshape(-1, pawns)


@njit()
def _use(rules: CompiledRules, position: Array, seat: int, effect: Array, found: Results) -> None:
    kind, steps, colour = effect[1], effect[2], _plays_for(rules, position, seat)
    if kind == ENTER:
        _enter(rules, position, colour, found)
    elif kind == FORWARD:
        _forward(rules, position, colour, steps, effect[3], effect[4], found)
    elif kind == BACKWARD:
        for pawn in range(colour * PAWNS, (colour + 1) * PAWNS):
            after = position.copy()
            if _walk(rules, after, pawn, BACK, steps, 0):
                _add(found, after)
    elif kind == SPLIT:
        _split(rules, position, seat, steps, effect[3], effect[4], found)
    else:
        _swap(rules, position, colour, effect[3], effect[4], found)


@njit()
def _enter(rules: CompiledRules, position: Array, colour: int, found: Results) -> None:
    victim = _pawn_on(rules, position, rules.square[rules.entry[colour]])
    for pawn in range(colour * PAWNS, (colour + 1) * PAWNS):
        if position[pawn] == NEST and victim // PAWNS != colour:
            after = position.copy()
            if victim != NOBODY:
                after[victim] = NEST
            after[pawn] = rules.entry[colour]
            _add(found, after)
            return


@njit()
def _forward(
    rules: CompiledRules,
    position: Array,
    colour: int,
    steps: int,
    sweeps: int,
    moves_any: int,
    found: Results,
) -> None:
    for pawn in range(len(position)):
        is_ours = (pawn // PAWNS - colour) % rules.teams == 0
        if pawn // PAWNS == colour or (moves_any and _is_exposed(rules, position, pawn)):
            for way in (HOMEWARD, ROUND):
                if is_ours if way == HOMEWARD else rules.laps or not is_ours:
                    after = position.copy()
                    if _walk(rules, after, pawn, way, steps, sweeps):
                        _add(found, after)


@njit()
def _split(
    rules: CompiledRules,
    position: Array,
    seat: int,
    steps: int,
    sweeps: int,
    most_pawns: int,
    found: Results,
) -> None:
    # Each has a position, the steps and pawns that are left, and a bit for each pawn that moved.
    unfinished = [(position.copy(), steps, most_pawns, 0)]
    while unfinished:
        before, left, pawns_left, moved = unfinished.pop()
        colour = _plays_for(rules, before, seat)
        for pawn in range(colour * PAWNS, (colour + 1) * PAWNS):
            if colour == NOBODY or moved >> pawn & 1 or before[pawn] == NEST:
                continue
            for part in range(1 if pawns_left > 1 else left, left + 1):
                for way in range(ROUND + 1 if rules.laps else ROUND):
                    after = before.copy()
                    if not _walk(rules, after, pawn, way, part, sweeps):
                        continue
                    if part == left:
                        _add(found, after)
                    else:
                        unfinished.append((after, left - part, pawns_left - 1, moved | 1 << pawn))
                    if after[pawn] < rules.track:
                        break


@njit()
def _swap(
    rules: CompiledRules,
    position: Array,
    colour: int,
    needs_own: int,
    frees_own: int,
    found: Results,
) -> None:
    pawns = [
        pawn
        for pawn, place in enumerate(position)
        if _is_exposed(rules, position, pawn)
        or (frees_own and pawn // PAWNS == colour and place == rules.entry[colour])
    ]
    for one in pawns:
        for other in pawns:
            colours = one // PAWNS, other // PAWNS
            if colours[0] < colours[1] and (colour in colours or not needs_own):
                after = position.copy()
                after[one], after[other] = (
                    rules.square[position[other]],
                    rules.square[position[one]],
                )
                _add(found, after)


@njit()
def _walk(
    rules: CompiledRules, position: Array, pawn: int, way: int, steps: int, sweeps: int
) -> bool:
    """Move a pawn in this position, and return whether that was legal."""
    place = position[pawn]
    for step in range(steps):
        place = rules.step[way, pawn // PAWNS, place]
        if place == NEST:
            return False
        other = _pawn_on(rules, position, place)
        if other != NOBODY:
            if not _is_exposed(rules, position, other):
                return False
            if sweeps or step == steps - 1:
                position[other] = NEST
    position[pawn] = place
    deeper = rules.step[HOMEWARD, pawn // PAWNS, place]
    must_close_up = rules.fill_home and place >= rules.track and deeper != NEST
    return not must_close_up or _pawn_on(rules, position, deeper) != NOBODY


@njit()
def _pawn_on(rules: CompiledRules, position: Array, square: int) -> int:
    for pawn in range(len(position)):
        if rules.square[position[pawn]] == square:
            return pawn
    return NOBODY


@njit()
def _is_exposed(rules: CompiledRules, position: Array, pawn: int) -> bool:
    """Return whether a pawn is on the track and not safe."""
    place = position[pawn]
    is_safe = rules.safe_start and place == rules.entry[pawn // PAWNS]
    return bool(place != NEST and place < rules.track and not is_safe)


@njit()
def _plays_for(rules: CompiledRules, position: Array, seat: int) -> int:
    for later in range(0, rules.seats, rules.teams):
        colour = (seat + later) % rules.seats
        if position[colour * PAWNS : (colour + 1) * PAWNS].min() < rules.track:
            return colour
    return NOBODY


@njit()
def _add(found: Results, position: Array) -> None:
    """Add a position, unless one that differs only in its pawns' labels is there."""
    key = 0
    for pawn, place in enumerate(position):
        mixed = (pawn // PAWNS * 256 + place + 16) * 0x2545F4914F6CDD1D
        key += (mixed ^ mixed >> 29) * 0x61C8864680B583EB >> 8
    count = found.size[0]
    for index in range(count):
        if found.keys[index] == key:
            return
    found.positions[count], found.keys[count] = position, key
    found.size[0] += 1
