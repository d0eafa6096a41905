"""Looks one move ahead, by rules of thumb: progress, danger, and the cards that it keeps."""

from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_plays, worth
from bot.engine.tokken.board import NEST, Board, Pawn, Position, colour_of
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.referee import BACKWARD
from bot.engine.tokken.view import View

KEEPING = {Rank.JOKER: 30, Rank.JACK: 14, Rank.FOUR: 8, Rank.SEVEN: 8, Rank.ACE: 6, Rank.KING: 6}
"""What a card is worth in the hand, in steps."""
HOME_SAFETY = 20
HOME_DEPTH = 6
FOUR_IN_HAND = 40
RISK_FROM_BEHIND = 0.15
RISK_ON_A_START = 0.35


def choose_normal(view: View, rng: Random) -> Give | Play:
    if view.choosing:
        return Give(_gift(view))
    scored = [(_score(view, play.card, position), play) for play, position in legal_plays(view)]
    best = max(score for score, _ in scored)
    return rng.choice([play for score, play in scored if score == best])


def _gift(view: View) -> Card:
    """A card that brings a pawn out, if it can spare one that the partner needs; else its worst."""
    assert view.seat is not None
    referee, board = view.referee, view.referee.board
    own = referee.plays_for(view.position, view.seat)
    partner = referee.plays_for(view.position, view.rules.partner_of(view.seat))
    entering = [card for card in view.hand if card.rank in referee.entering_ranks]
    if entering and own is not None and partner is not None:
        own_places, places = ([view.position[p] for p in board.pawns[c]] for c in (own, partner))
        is_stranded = not any(map(board.is_on_track, places))
        can_spare = len(entering) > 1 or any(map(board.is_on_track, own_places))
        if NEST in places and (NEST not in own_places or (is_stranded and can_spare)):
            return entering[-1]
    return min(view.hand, key=lambda card: KEEPING.get(card.rank, 0))


def _score(view: View, card: Card, position: Position) -> float:
    assert view.seat is not None
    rules, referee = view.rules, view.referee
    board, team = referee.board, rules.team_of(view.seat)
    colour = referee.plays_for(position, view.seat)
    if colour is None:
        return float("inf")
    score = -float(KEEPING.get(card.rank, 0))
    for pawn, place in enumerate(position):
        value: float = worth(board, colour_of(pawn), place)
        if board.is_home(place):
            value += HOME_SAFETY + HOME_DEPTH * board.home_number(place)
        if rules.team_of(colour_of(pawn)) != team:
            score -= value / (rules.team_count - 1)
        elif board.is_on_track(place):
            score += value * (1 - risk(view, position, pawn))
        else:
            score += value
    fours = sum(held.rank is Rank.FOUR for held in view.hand) - (card.rank is Rank.FOUR)
    return score + FOUR_IN_HAND * (fours > 0 and _is_on_start(board, position, colour))


def _is_on_start(board: Board, position: Position, colour: int) -> bool:
    return any(position[pawn] == board.start(colour) for pawn in board.pawns[colour])


def risk(view: View, position: Position, pawn: Pawn) -> float:
    """A rough chance that a rival captures this pawn on the track."""
    rules, board, square = view.rules, view.referee.board, position[pawn]
    if rules.safe_start and square == board.start(colour_of(pawn)):
        return 0
    chance = 0.0
    for colour in range(rules.seats):
        if (colour - colour_of(pawn)) % rules.team_count == 0:
            continue
        places = [position[rival] for rival in board.pawns[colour]]
        if square == board.start(colour) and NEST in places:
            chance += RISK_ON_A_START
        for place in filter(board.is_on_track, places):
            if square in board.ways[colour][place] or (place - square) % board.track == BACKWARD:
                chance += RISK_FROM_BEHIND
    return min(chance, 1)
