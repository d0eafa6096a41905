"""Looks one move ahead, by rules of thumb: progress, danger, and the cards that it keeps."""

from collections.abc import Collection
from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_plays, worth
from bot.engine.tokken.board import NEST, Pawn, Position, colour_of
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.moves import SEVEN
from bot.engine.tokken.referee import BACKWARD, FORWARD, Referee
from bot.engine.tokken.view import View

# All in steps.
KEEPING = {Rank.JOKER: 30, Rank.JACK: 14, Rank.FOUR: 8, Rank.SEVEN: 8, Rank.ACE: 6, Rank.KING: 6}
HOME_SAFETY = 10
HOME_DEPTH = 12
WAY_HOME_IN_HAND = 30
SHORTCUT_IN_HAND = 40
WAY_OUT_IN_HAND = 10
STRANDED = 15

RISK_FROM_BEHIND = 0.1
RISK_ON_A_START = 0.25
RISK_NEXT_HAND = 0.5
"""The share of a risk that remains when the rival has no cards left."""


def choose_normal(view: View, rng: Random) -> Give | Play:
    if view.choosing:
        return Give(max(view.hand, key=lambda card: score_gift(view, card)))
    scored = [(_score(view, play.card, position), play) for play, position in legal_plays(view)]
    best = max(score for score, _ in scored)
    return rng.choice([play for score, play in scored if score == best])


def score_gift(view: View, card: Card) -> float:
    """In steps: what the partner can do with the card, and the seat with the rest."""
    assert view.seat is not None
    referee, position = view.referee, view.position
    own = _promise(referee, position, view.seat, _ranks_without(view, card))
    partner = _promise(referee, position, view.rules.partner_of(view.seat), [card.rank])
    return own + partner - KEEPING.get(card.rank, 0) / KEEPING[Rank.JOKER]


def _score(view: View, card: Card, position: Position) -> float:
    assert view.seat is not None
    rules, referee = view.rules, view.referee
    board, team = referee.board, rules.team_of(view.seat)
    if referee.plays_for(position, view.seat) is None:
        return float("inf")
    score = _promise(referee, position, view.seat, _ranks_without(view, card))
    score -= KEEPING.get(card.rank, 0)
    for pawn, place in enumerate(position):
        value: float = worth(board, colour_of(pawn), place)
        if board.is_home(place):
            value += HOME_SAFETY + HOME_DEPTH * board.home_number(place)
        if rules.team_of(colour_of(pawn)) != team:
            score -= value / (rules.team_count - 1)
        elif board.is_on_track(place):
            score += value * (1 - _risk(view, position, pawn))
        else:
            score += value
    return score


def _ranks_without(view: View, card: Card) -> list[Rank]:
    ranks = [held.rank for held in view.hand]
    ranks.remove(card.rank)
    return ranks


def _promise(referee: Referee, position: Position, seat: int, ranks: Collection[Rank]) -> float:
    """What these cards could do for the seat at a later turn."""
    board, colour = referee.board, referee.plays_for(position, seat)
    if colour is None or not ranks:
        return 0
    held = set(Rank) if Rank.JOKER in ranks else set(ranks)
    places = [position[pawn] for pawn in board.pawns[colour]]
    running = [pawn for pawn in board.pawns[colour] if board.is_on_track(position[pawn])]
    can_enter = NEST in places and not held.isdisjoint(referee.entering_ranks)
    steps = [FORWARD[rank] for rank in held if rank in FORWARD]
    steps += range(1, SEVEN + 1) if Rank.SEVEN in held else ()
    targets = (referee.forward(position, pawn, count) for pawn in running for count in steps)
    past_gate = ((position[pawn] - board.gate(colour)) % board.track for pawn in running)
    return (
        WAY_HOME_IN_HAND * any(target is not None and board.is_home(target) for target in targets)
        + SHORTCUT_IN_HAND * (Rank.FOUR in held and any(0 < by <= BACKWARD for by in past_gate))
        + WAY_OUT_IN_HAND * can_enter
        - STRANDED * (not running and not can_enter)
    )


def _risk(view: View, position: Position, pawn: Pawn) -> float:
    """A rough chance that a rival captures this pawn on the track."""
    rules, board, square = view.rules, view.referee.board, position[pawn]
    if rules.safe_start and square == board.start(colour_of(pawn)):
        return 0
    chance = 0.0
    for colour in range(rules.seats):
        if rules.team_of(colour) == rules.team_of(colour_of(pawn)):
            continue
        urgency = 1 if view.hand_sizes[colour] else RISK_NEXT_HAND
        places = [position[rival] for rival in board.pawns[colour]]
        if square == board.start(colour) and NEST in places:
            chance += urgency * RISK_ON_A_START
        for place in filter(board.is_on_track, places):
            if square in board.ways[colour][place] or (place - square) % board.track == BACKWARD:
                chance += urgency * RISK_FROM_BEHIND
    return min(chance, 1)
