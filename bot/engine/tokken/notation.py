"""Read and write positions as text, such as `n,n,0,60/n,n,n,n/n,17,h3,h4/n,n,n,5`."""

import re

from bot.engine.errors import MalformedError, excerpt
from bot.engine.tokken.board import NEST, PAWNS, Board, Place, Position, board_for, pawns_of

_PLACE = re.compile(r"n|h(?P<home>[1-4])|(?P<square>[0-9]{1,3})")


def write_position(position: Position) -> str:
    """Write each seat's pawns in order: nest, track rising, home rising. Their labels are lost.

    >>> write_position(read_position("h4,9,n,3/n,n,n,n/n,n,n,n/n,n,n,n"))
    'n,3,9,h4/n,n,n,n/n,n,n,n/n,n,n,n'
    """
    board = board_for(len(position) // PAWNS)

    def write_seat(colour: int) -> str:
        def rising(place: Place) -> int:
            return board.own_count(colour, place) if board.is_on_track(place) else place

        places = sorted((position[pawn] for pawn in pawns_of(colour)), key=rising)
        return ",".join(_write_place(board, colour, place) for place in places)

    return "/".join(map(write_seat, range(board.seats)))


def read_position(notation: str) -> Position:
    """Read a position, labelling the pawns in the order in which they are written."""
    seats = notation.split("/")
    if len(seats) not in (4, 6):
        raise MalformedError("seat-count", count=len(seats))
    board = board_for(len(seats))
    position: list[Place] = []
    for colour, seat in enumerate(seats):
        pawns = [pawn.strip() for pawn in seat.split(",")]
        if len(pawns) != PAWNS:
            raise MalformedError("pawn-count", seat=colour, count=len(pawns))
        for pawn in pawns:
            place = _read_place(board, colour, pawn)
            if place != NEST and place in position:
                raise MalformedError("square-shared", seat=colour, place=pawn)
            position.append(place)
    return tuple(position)


def _write_place(board: Board, colour: int, place: Place) -> str:
    if place == NEST:
        return "n"
    if board.is_home(place):
        return f"h{board.home_number(place)}"
    return str(board.own_count(colour, place))


def _read_place(board: Board, colour: int, notation: str) -> Place:
    written = _PLACE.fullmatch(notation)
    if written is None or int(written["square"] or 0) >= board.track:
        raise MalformedError(
            "off-the-board", seat=colour, place=excerpt(notation), last=board.track - 1
        )
    if written["home"]:
        return board.home(colour)[int(written["home"]) - 1]
    return board.square(colour, int(written["square"])) if written["square"] else NEST
