"""Play as the two baselines that the computer levels are measured against."""

from functools import lru_cache
from operator import getitem
from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import NEST, PAWNS, Board, Place, Position
from bot.engine.tokken.cards import PLAIN_RANKS, Card, Rank
from bot.engine.tokken.moves import Move
from bot.engine.tokken.variant import Variant
from bot.engine.tokken.view import View

OUT_BONUS = 16
HOME_BONUS = 28


def legal_moves(view: View) -> list[tuple[Card, Move]]:
    """Return each move of the seat's hand, with its card. Cards of one rank count once."""
    assert view.seat is not None
    referee, cards = view.referee, {card.rank: card for card in view.hand}
    # A joker has every other rank's moves, so each rank is listed only once.
    ranks = PLAIN_RANKS if Rank.JOKER in cards else cards
    moves = {rank: referee.moves(view.position, view.seat, rank) for rank in ranks}
    moves[Rank.JOKER] = [move for each in moves.values() for move in each]
    return [(card, move) for rank, card in cards.items() for move in moves[rank]]


def choose_random(view: View, rng: Random) -> Give | Play:
    if view.choosing:
        return Give(rng.choice(view.hand))
    return Play.of(*rng.choice(legal_moves(view)))


def choose_greedy(view: View, rng: Random) -> Give | Play:
    """Choose the move that leaves the team furthest ahead of the other teams' mean."""
    if view.choosing:
        return Give(rng.choice(view.hand))
    moves = legal_moves(view)
    leads = [lead(view, move.position) for _, move in moves]
    best = max(leads)
    card, move = rng.choice([each for each, by in zip(moves, leads, strict=True) if by == best])
    return Play.of(card, move)


def lead(view: View, position: Position) -> int:
    """Return how far the seat's team is ahead of the other teams' mean, times their number."""
    assert view.seat is not None
    return sum(map(getitem, _shares(view.variant, view.seat), position))


@lru_cache(maxsize=256)
def _shares(variant: Variant, seat: int) -> list[dict[Place, int]]:
    """Return what each pawn adds to the seat's lead, by place."""
    board = variant.board
    shares = []
    for colour in range(variant.seats):
        weight = variant.team_count - 1 if variant.team_of(colour) == variant.team_of(seat) else -1
        places = (NEST, *board.places(colour))
        shares += [{place: weight * worth(board, colour, place) for place in places}] * PAWNS
    return shares


def worth(board: Board, colour: int, place: Place) -> int:
    """Return what a pawn on this place is worth to the greedy player, in steps."""
    if place == NEST:
        return 0
    if board.is_home(place):
        return board.track + HOME_BONUS + board.home_number(place)
    number = board.number(colour, place)
    return OUT_BONUS + number - (board.track if number > board.gate_number else 0)
