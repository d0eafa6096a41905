"""The two players that computer levels are measured against."""

from functools import cache
from operator import getitem
from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import NEST, PAWNS, PIECE_SQUARES, Board, Place, Position, board_for
from bot.engine.tokken.cards import Card
from bot.engine.tokken.moves import Move
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View

HOME_BONUS = 28


def legal_plays(view: View) -> list[tuple[Play, Position]]:
    """Each play of the seat's hand with its result. Cards of one rank count once."""
    return [(Play(card, move.rank, move.parts), move.position) for card, move in legal_moves(view)]


def legal_moves(view: View) -> list[tuple[Card, Move]]:
    """The same as the referee lists them, for players that go on to make only one `Play`."""
    assert view.seat is not None
    cards = {card.rank: card for card in view.hand}
    listed = view.referee.moves_of_each(view.position, view.seat, cards)
    return [
        (card, move) for card, moves in zip(cards.values(), listed, strict=True) for move in moves
    ]


def choose_random(view: View, rng: Random) -> Give | Play:
    if view.choosing:
        return Give(rng.choice(view.hand))
    card, move = rng.choice(legal_moves(view))
    return Play(card, move.rank, move.parts)


def choose_greedy(view: View, rng: Random) -> Give | Play:
    """The move that leaves the team furthest ahead of the other teams' mean."""
    if view.choosing:
        return Give(rng.choice(view.hand))
    moves = legal_moves(view)
    leads = [lead(view, move.position) for _, move in moves]
    best = max(leads)
    card, move = rng.choice([each for each, by in zip(moves, leads, strict=True) if by == best])
    return Play(card, move.rank, move.parts)


def lead(view: View, position: Position) -> int:
    """How far the seat's team is ahead of the other teams' mean, times their number."""
    assert view.seat is not None
    return sum(map(getitem, _shares(view.rules, view.seat), position))


@cache
def _shares(rules: Rules, seat: int) -> list[dict[Place, int]]:
    """What each pawn adds to the seat's lead, by place."""
    board = board_for(rules.seats)
    shares = []
    for colour in range(rules.seats):
        weight = rules.team_count - 1 if rules.team_of(colour) == rules.team_of(seat) else -1
        places = (NEST, *board.ways[colour])
        shares += [{place: weight * worth(board, colour, place) for place in places}] * PAWNS
    return shares


def worth(board: Board, colour: int, place: Place) -> int:
    if place == NEST:
        return 0
    if board.is_home(place):
        return board.track + HOME_BONUS + board.home_number(place)
    count = board.own_count(colour, place)
    is_past_gate = count > board.own_count(colour, board.gate(colour))
    return PIECE_SQUARES + count - (board.track if is_past_gate else 0)
