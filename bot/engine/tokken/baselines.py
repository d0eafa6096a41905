"""The two players that computer levels are measured against."""

from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import NEST, PIECE_SQUARES, Board, Place, Position, colour_of
from bot.engine.tokken.view import View

HOME_BONUS = 28


def legal_plays(view: View) -> list[tuple[Play, Position]]:
    """Each play of the seat's hand with its result. Cards of one rank count once."""
    assert view.seat is not None
    return [
        (Play(card, move.rank, move.parts), move.position)
        for rank, card in {card.rank: card for card in view.hand}.items()
        for move in view.referee.moves(view.position, view.seat, rank)
    ]


def choose_random(view: View, rng: Random) -> Give | Play:
    if view.choosing:
        return Give(rng.choice(view.hand))
    return rng.choice(legal_plays(view))[0]


def choose_greedy(view: View, rng: Random) -> Give | Play:
    """The move that leaves the team furthest ahead of the other teams' mean."""
    if view.choosing:
        return Give(rng.choice(view.hand))
    leads = [(_lead(view, position), play) for play, position in legal_plays(view)]
    best = max(lead for lead, _ in leads)
    return rng.choice([play for lead, play in leads if lead == best])


def _lead(view: View, position: Position) -> float:
    assert view.seat is not None
    rules, board = view.rules, view.referee.board
    sums = [0] * rules.team_count
    for pawn, place in enumerate(position):
        sums[rules.team_of(colour_of(pawn))] += _worth(board, colour_of(pawn), place)
    own = sums.pop(rules.team_of(view.seat))
    return own - sum(sums) / len(sums)


def _worth(board: Board, colour: int, place: Place) -> int:
    if place == NEST:
        return 0
    if board.is_home(place):
        return board.track + HOME_BONUS + board.home_number(place)
    count = board.own_count(colour, place)
    is_past_gate = count > board.own_count(colour, board.gate(colour))
    return PIECE_SQUARES + count - (board.track if is_past_gate else 0)
