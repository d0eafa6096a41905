"""Compute the network's inputs for each colour, on one scale for every board and house rule."""

import numpy as np

from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.card_tables import CARD_DUTY, HOME_PATTERNS, CardTables
from bot.engine.tokken.computer.colours import Colours
from bot.engine.tokken.computer.counting import MOST_UNSEEN
from bot.engine.tokken.computer.hands import HAND_RANKS, HAND_SIZE, NO_RANK, Array
from bot.engine.tokken.computer.plans import shared_plan
from bot.engine.tokken.effects import Swap
from bot.engine.tokken.variant import Variant

SQUARES = 64
GATE = 60
EXACT_AFTER_START = 20
EXACT_BEFORE_GATE = 32
NEXT_HAND = 4

# The features that count or name something. A group's last input is for "none of these".
_HOME = SQUARES + 1
_NEST = _HOME + HOME_PATTERNS
_UNSEEN = _NEST + PAWNS + 1
_KNOWN = _UNSEEN + MOST_UNSEEN + 1
_PASSED = _KNOWN + NO_RANK + 1
PROGRESS = _PASSED + NO_RANK + 1
"""The first measured feature."""
FEATURES = PROGRESS + 72


def features(variant: Variant, afterstates: Afterstates) -> Array:
    """Return the network's inputs, by feature, colour and choice."""
    colours = Colours(variant, afterstates)
    matrix = np.zeros((FEATURES, *colours.pattern.shape), np.float32)
    cells, size = matrix.reshape(-1), colours.pattern.size
    columns = np.arange(size).reshape(colours.pattern.shape)
    np.add.at(cells, (np.array(_counted(colours)) * size + columns).ravel(), np.float32(1))
    matrix[[_HOME - 1, _PASSED - 1, PROGRESS - 1]] = 0
    groups = (_progress, _danger, _blockades, _swaps, _plans, _shared_plans, _draws, _setting)
    measured = (feature for group in groups for feature in group(colours))
    for row, feature in zip(matrix[PROGRESS:], measured, strict=True):
        row[:] = feature
    return matrix


def _counted(colours: Colours) -> list[Array]:
    """Return the numbers of the inputs that count one more."""
    tables, giver = colours.tables, colours.variant.giver_to(0)
    tells_of_hand = (colours.order == giver) & (colours.hand_sizes > 0)
    return [
        *_square_numbers(tables)[colours.spots].swapaxes(0, 1),
        _HOME + colours.pattern,
        _NEST + (colours.spots == tables.nest).sum(axis=1),
        _UNSEEN + colours.unseen,
        *(_KNOWN + HAND_RANKS.T[:, colours.known]),
        _PASSED + np.where(tells_of_hand, colours.afterstates.got.astype(np.intp), NO_RANK),
    ]


def _square_numbers(tables: CardTables) -> Array:
    """Return each spot's input number, which is `SQUARES` off the track.

    The inputs are the squares of the sheet's four-seat track. Any other track is laid on it from
    the start square and back from the gate, and its middle is squeezed or stretched to fit.
    """
    middle_ends = tables.gate - EXACT_BEFORE_GATE
    middle_begins = min(EXACT_AFTER_START, middle_ends - 1)
    bends = [0, middle_begins, middle_ends, tables.gate + SQUARES - GATE]
    numbers = [0, middle_begins, GATE - EXACT_BEFORE_GATE, SQUARES]
    squares = np.interp(np.arange(tables.spots), bends, numbers).astype(np.intp)
    squares[tables.home :] = SQUARES
    return squares


def _progress(colours: Colours) -> list[Array]:
    at_stake = colours.worth * colours.on_track
    return [
        colours.worth.sum(axis=1) - 3,
        colours.worth.min(axis=1),
        at_stake.sum(axis=1),
        at_stake.max(axis=1),
        colours.on_track.sum(axis=1) / 2,
    ]


def _danger(colours: Colours) -> list[Array]:
    """Measure the risk of capture by an unseen card, by a known one, and in the next hand."""
    tables, numbered, pushed = colours.tables, colours.numbered, _pushed(colours)
    seats, teams = colours.variant.seats, colours.variant.team_count
    risks = np.zeros((3, *numbered.shape), np.float32)
    # The share of each risk from rivals that move before the pawn can flee.
    urgent = np.zeros_like(risks)
    turns = np.array([colours.turn, colours.turn, colours.next_turn])[:, :, None]
    for offset in (offset for offset in range(seats) if offset % teams):
        rival = (colours.order[:, 0] + offset) % seats
        pairs = (numbered[rival] * (seats * tables.spots))[:, :, None] + numbered[:, None]
        masks = np.bitwise_or.reduce(tables.hits.take(pairs), axis=1) | pushed
        unseen = colours.pool.chance(colours.unseen[rival, None], masks)
        known = (masks & colours.mask[rival, None]) > 0
        risk = np.array([unseen, known, colours.next_pool.chance(NEXT_HAND, masks)])
        risks += risk
        urgent += risk * (turns[:, rival] < turns)
    at_risk = 2 * risks * colours.worth
    return [
        *risks.sum(axis=2),
        *at_risk.sum(axis=2),
        *at_risk.max(axis=2),
        *(2 * urgent * colours.worth).sum(axis=2),
    ]


def _pushed(colours: Colours) -> Array | int:
    """Return, for each pawn, the ranks with which a rival can harm it by moving any pawn."""
    tables, numbered = colours.tables, colours.numbered
    if tables.pushes is None:
        return 0
    pawns = numbered.reshape(-1, 1, 1, numbered.shape[-1])
    pairs = pawns * (colours.variant.seats * tables.spots) + numbered
    masks: Array = np.bitwise_or.reduce(tables.pushes.take(pairs))
    return masks


def _blockades(colours: Colours) -> list[Array | int]:
    """Measure whom a colour's safe pawn holds up, and how its own pawns are held up."""
    tables = colours.tables
    if not colours.variant.safe_start:
        return [0] * 4
    is_safe, rivals = (colours.spots == 0).any(axis=1), colours.rivals[:, :, None]
    by_pawn = tables.hindrance.reshape(len(is_safe), -1).take(colours.numbered, axis=1)
    held = by_pawn.sum(axis=2) * is_safe[:, None]
    by_rivals = held * rivals
    return [is_safe, by_rivals.sum(axis=1), by_rivals.sum(axis=0), (held - by_rivals).sum(axis=0)]


def _swaps(colours: Colours) -> list[Array]:
    """Measure what a swap could win for the colour, and what it could cost."""
    tables, rivals = colours.tables, colours.rivals
    others = colours.numbered.reshape(len(rivals) * PAWNS, -1)
    offered = tables.swap_worth.reshape(len(rivals), -1).take(others, axis=1)
    own = np.where(colours.on_track, colours.worth, np.float32(np.nan))
    best = np.fmax.reduce(offered, axis=1)
    gain = np.fmax(best - np.fmin.reduce(own, axis=1), 0)
    loss = np.fmax(np.fmax.reduce(own, axis=1) - np.fmin.reduce(offered, axis=1), 0)
    holds = (colours.mask & tables.swapping) > 0
    may_hold = colours.pool.chance(colours.unseen, tables.swapping)
    return [
        np.fmax(best, 0),
        gain,
        gain * holds,
        gain * ((1 - rivals) @ holds),
        2 * gain * may_hold,
        loss,
        loss * (rivals @ holds),
        2 * loss * (rivals @ may_hold),
    ]


def _plans(colours: Colours) -> list[Array]:
    """Measure what the known cards can do for any one pawn."""
    tables, on_track = colours.tables, colours.on_track
    planned = tables.plan.take(colours.known[:, None] * tables.plan.shape[1] + colours.states)
    gain = planned / np.float32(tables.track) - colours.worth
    is_not_home = on_track | (colours.spots == tables.nest)
    comes_home = (planned > tables.worth[tables.gate]) & is_not_home
    usable = np.bitwise_count(colours.playable & colours.mask)
    return [
        2 * gain.max(axis=1),
        (gain * on_track).sum(axis=1),
        comes_home.any(axis=1),
        (comes_home & on_track).sum(axis=1),
        ((colours.homing & colours.mask[:, None]) > 0).sum(axis=1),
        usable / 2,
        (usable == 0) & (colours.known > 0),
        HAND_SIZE.take(colours.known) / 2,
    ]


def _shared_plans(colours: Colours) -> list[Array]:
    """Measure what the seat's cards can do for all its pawns together, and what they must do."""
    tables, own = colours.tables, colours.plays_for[0]
    choices = np.arange(len(own))
    hand, states = colours.known[own, choices], colours.states[own, :, choices].T
    now = colours.worth[own, :, choices].sum(axis=1)
    best = shared_plan(tables.plan, hand, states) / tables.track - now
    cards, worth = np.divmod(shared_plan(tables.duty, hand, states), CARD_DUTY)
    forced = worth / tables.track - now
    measured = (2 * best, 2 * forced, 2 * np.maximum(best - forced, 0), HAND_SIZE[hand] - cards)
    return [each * (colours.order == own) for each in measured]


def _draws(colours: Colours) -> list[Array]:
    """Measure the colour's chance of the cards that it needs, now and in the next hand."""
    tables, unseen, now, later = colours.tables, colours.unseen, colours.pool, colours.next_pool
    playable, homing = colours.playable, colours.homing
    has_nest = (colours.spots == tables.nest).any(axis=1)
    return [
        now.chance(unseen, playable),
        now.chance(unseen[:, None], homing).sum(axis=1),
        now.chance(unseen, tables.entering) * has_nest,
        now.chance(unseen, tables.backing),
        later.chance(1, playable),
        later.chance(NEXT_HAND, homing).sum(axis=1),
        later.chance(NEXT_HAND, tables.entering) * has_nest,
        later.chance(NEXT_HAND, tables.backing),
        later.chance(NEXT_HAND, tables.swapping),
    ]


def _setting(colours: Colours) -> list[Array | float]:
    """Describe the colour's place at the table, and the variant."""
    variant, order = colours.variant, colours.order
    return [
        order == 0,
        colours.turn / variant.seats,
        colours.next_turn / variant.seats,
        order / variant.seats,
        colours.helpers > 1,
        colours.afterstates.is_exchange,
        variant.seats == 2,
        (variant.seats - 4) / 2,
        variant.is_alone,
        variant.team_size == 3,
        variant.board.design.gate_before_start / 4,
        variant.dealing.jokers > 0,
        len(variant.entering_ranks) > 2,
        variant.safe_start,
        any(swap.needs_own for _, swap in variant.ranks_with(Swap)),
        any(swap.frees_own for _, swap in variant.ranks_with(Swap)),
        variant.fill_home,
        variant.laps,
        len(variant.sweeps),
        len(variant.pushes),
        variant.has_exchange,
        variant.dealing.hand_sizes[0] > NEXT_HAND + 1,
    ]
