"""Look one move ahead, by rules of thumb: progress, danger, and the cards that are kept."""

from collections.abc import Collection
from functools import lru_cache
from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_moves, worth
from bot.engine.tokken.board import NEST, Pawn, Position, colour_of, pawns_of
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.variant import Variant
from bot.engine.tokken.view import View

ALL_RANKS = frozenset(Rank)

# All in steps.
KEEP_JOKER = 30
KEEP_EFFECT = {Swap: 14, Backward: 8, Split: 8, Enter: 6}
KEEP_PUSH = 8
HOME_SAFETY = 10
HOME_DEPTH = 12
WAY_HOME_IN_HAND = 30
SHORTCUT_IN_HAND = 40
WAY_OUT_IN_HAND = 10
STRANDED = 15
LAP_IN_HAND = 25

ENTERING_RANKS_KEPT = 2
"""Where more ranks bring a pawn out, the further ones are not worth saving."""

RISK_FROM_BEHIND = 0.1
RISK_ON_A_START = 0.25
RISK_OF_A_SWEEP = 0.05
RISK_OF_A_PUSH = 0.1
RISK_NEXT_HAND = 0.5
"""The share of a risk that remains when the rival has no cards left."""


def choose_normal(view: View, rng: Random) -> Give | Play:
    if view.choosing:
        return Give(max(view.hand, key=lambda card: score_gift(view, card)))
    moves = legal_moves(view)
    scored = [(score_move(view, card, move.position), card, move) for card, move in moves]
    best = max(score for score, _, _ in scored)
    return Play.of(*rng.choice([(card, move) for score, card, move in scored if score == best]))


def score_gift(view: View, card: Card) -> float:
    """Score passing a card, in steps: the partner's use for it, and the seat's for the rest."""
    assert view.seat is not None
    referee, position = view.referee, view.position
    own = _hand_value(referee, position, view.seat, view.ranks_without(card.rank))
    partner = _hand_value(referee, position, view.variant.partner_of(view.seat), [card.rank])
    return own + partner - keep_value(view.variant, card.rank) / KEEP_JOKER


def score_move(view: View, card: Card, position: Position) -> float:
    """Score the position after playing a card, in steps."""
    assert view.seat is not None
    variant, referee = view.variant, view.referee
    board, team = referee.board, variant.team_of(view.seat)
    if referee.plays_for(position, view.seat) is None:
        return float("inf")
    score = _hand_value(referee, position, view.seat, view.ranks_without(card.rank))
    score -= keep_value(variant, card.rank)
    for pawn, place in enumerate(position):
        value: float = worth(board, colour_of(pawn), place)
        if board.is_home(place):
            value += HOME_SAFETY + HOME_DEPTH * board.home_number(place)
        if variant.team_of(colour_of(pawn)) != team:
            score -= value / (variant.team_count - 1)
        elif board.is_on_track(place):
            score += value * (1 - _risk(view, position, pawn))
        else:
            score += value
    return score


def keep_value(variant: Variant, rank: Rank) -> int:
    """Return what a card is worth while it stays in the hand, by its most useful effect."""
    if rank is Rank.JOKER:
        return KEEP_JOKER
    if rank in variant.pushes:
        return KEEP_PUSH
    kinds = {type(effect) for effect in variant.effects[rank]}
    if rank in variant.entering_ranks[ENTERING_RANKS_KEPT:]:
        kinds.remove(Enter)
    return max(KEEP_EFFECT.get(kind, 0) for kind in kinds)


@lru_cache(maxsize=4096)
def reach(variant: Variant, ranks: frozenset[Rank]) -> tuple[set[int], set[int]]:
    """Return the numbers of steps that these ranks can move one pawn: forward, and backward."""
    ahead = {effect.steps for rank, effect in variant.ranks_with(Forward) if rank in ranks}
    for rank, split in variant.ranks_with(Split):
        ahead.update(range(1, split.steps + 1) if rank in ranks else ())
    return ahead, {effect.steps for rank, effect in variant.ranks_with(Backward) if rank in ranks}


def _hand_value(referee: Referee, position: Position, seat: int, ranks: Collection[Rank]) -> float:
    """Return what these cards could do for the seat at a later turn, in steps."""
    board, colour = referee.board, referee.plays_for(position, seat)
    if colour is None or not ranks:
        return 0
    held = ALL_RANKS if Rank.JOKER in ranks else frozenset(ranks)
    places = [position[pawn] for pawn in pawns_of(colour)]
    on_track = [pawn for pawn in pawns_of(colour) if board.is_on_track(position[pawn])]
    can_enter = NEST in places and not held.isdisjoint(referee.variant.entering_ranks)
    ahead, back = reach(referee.variant, held)
    forward = referee.walking.forward
    paths = (path for pawn in on_track for by in ahead for path in forward(position, pawn, by))
    to_gate = (board.to_gate(pawn, position[pawn]) for pawn in on_track)
    return (
        WAY_HOME_IN_HAND * any(board.is_home(path[-1]) for path in paths)
        + SHORTCUT_IN_HAND * any(far + steps >= board.track for far in to_gate for steps in back)
        + WAY_OUT_IN_HAND * can_enter
        - STRANDED * (not on_track and not can_enter)
        - LAP_IN_HAND * any(_forces_a_lap(referee, position, on_track, rank) for rank in ranks)
    )


def _forces_a_lap(referee: Referee, position: Position, pawns: list[Pawn], rank: Rank) -> bool:
    """Return whether all that a card can do with these pawns is to take one past its gate."""
    variant, board = referee.variant, referee.board
    if not variant.laps or rank is Rank.JOKER:
        return False
    match variant.effects[rank]:
        case (Forward(steps, moves_any=False),):
            laps = [
                board.is_on_track(path[-1]) and board.to_gate(pawn, position[pawn]) < steps
                for pawn in pawns
                for path in referee.walking.forward(position, pawn, steps)
            ]
            return bool(laps) and all(laps)
    return False


def _risk(view: View, position: Position, pawn: Pawn) -> float:
    """Return a rough chance that a rival captures this pawn on the track, or costs it a lap."""
    variant = view.variant
    board, (ahead, back) = variant.board, reach(variant, ALL_RANKS)
    square, longest = board.square_of(position[pawn]), max(ahead)
    if view.referee.walking.is_safe(position, pawn):
        return 0
    by_a_push = RISK_OF_A_PUSH * _can_be_harmed_by_a_push(view.referee, position, pawn)
    chance = 0.0
    for colour in range(variant.seats):
        if variant.team_of(colour) == variant.team_of(colour_of(pawn)):
            continue
        urgency = 1 if view.hand_sizes[colour] else RISK_NEXT_HAND
        chance += urgency * by_a_push
        rivals = {rival: position[rival] for rival in pawns_of(colour)}
        if square == board.start(colour) and NEST in rivals.values():
            chance += urgency * RISK_ON_A_START
        for rival, place in rivals.items():
            if not board.is_on_track(place):
                continue
            behind = (square - board.square_of(place)) % board.track
            if behind <= longest and (variant.laps or behind <= board.to_gate(rival, place)):
                sweeps = sum(behind < steps for steps in variant.sweeps.values())
                chance += urgency * (RISK_FROM_BEHIND + RISK_OF_A_SWEEP * sweeps)
            elif board.track - behind in back:
                chance += urgency * RISK_FROM_BEHIND
    return min(chance, 1)


def _can_be_harmed_by_a_push(referee: Referee, position: Position, pawn: Pawn) -> bool:
    """Return whether a card that moves any pawn can push this one past its gate, or one onto it."""
    board, place = referee.board, position[pawn]
    for steps in referee.variant.pushes.values():
        behind = board.pawn_on(position, board.path_back(place, steps)[-1])
        if behind is not None and not referee.walking.is_safe(position, behind):
            return True
        if board.to_gate(pawn, place) < steps:
            return True
    return False
