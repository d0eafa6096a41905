"""Read and write positions as text, such as `n,n,0,60/n,n,n,n/n,17,h3,h4/n,n,n,5`.

The text gives the number of seats. The board is named beside it, as in `board.DESIGNS`.
"""

import re

from bot.engine.errors import MalformedError, excerpt
from bot.engine.tokken.board import NEST, PAWNS, Board, Place, Position, board_for, pawns_of
from bot.engine.tokken.rules import SEAT_COUNTS

_PLACE = re.compile(r"n|h(?P<home>[1-4])|(?P<square>[0-9]{1,3})")


def write_position(position: Position, board_name: str = "tokken") -> str:
    """Write each seat's pawns in order: nest, track rising, home rising. Their labels are lost.

    >>> write_position(read_position("h4,9,n,3/n,n,n,n/n,n,n,n/n,n,n,n"))
    'n,3,9,h4/n,n,n,n/n,n,n,n/n,n,n,n'
    """
    board = board_for(len(position) // PAWNS, board_name)

    def write_seat(colour: int) -> str:
        def rising(place: Place) -> tuple[bool, int]:
            number = board.number(colour, place) if board.is_on_track(place) else place
            return board.is_home(place), number

        places = sorted((position[pawn] for pawn in pawns_of(colour)), key=rising)
        return ",".join(_write_place(board, colour, place) for place in places)

    return "/".join(map(write_seat, range(board.seats)))


def count_seats(notation: str) -> int:
    """Return how many seats a written position has, or refuse a number that no board has."""
    seats = notation.count("/") + 1
    if seats not in SEAT_COUNTS:
        raise MalformedError("seat-count", count=seats)
    return seats


def read_position(notation: str, board_name: str = "tokken") -> Position:
    """Read a position, labelling the pawns in the order in which they are written."""
    board = board_for(count_seats(notation), board_name)
    position: Position = ()
    for colour, seat in enumerate(notation.split("/")):
        pawns = [pawn.strip() for pawn in seat.split(",")]
        if len(pawns) != PAWNS:
            raise MalformedError("pawn-count", seat=colour, count=len(pawns))
        for pawn in pawns:
            place = _read_place(board, colour, pawn)
            if place != NEST and board.pawn_on(position, board.square_of(place)) is not None:
                raise MalformedError("square-shared", seat=colour, place=pawn)
            position += (place,)
    return position


def _write_place(board: Board, colour: int, place: Place) -> str:
    if place == NEST:
        return "n"
    if board.is_home(place):
        return f"h{board.home_number(place)}"
    return str(board.number(colour, place))


def _read_place(board: Board, colour: int, notation: str) -> Place:
    written = _PLACE.fullmatch(notation)
    last = board.track if board.design.tells_fresh else board.track - 1
    if written is None or int(written["square"] or 0) > last:
        raise MalformedError("off-the-board", seat=colour, place=excerpt(notation), last=last)
    if written["home"]:
        return board.home(colour)[int(written["home"]) - 1]
    if not written["square"]:
        return NEST
    number = int(written["square"])
    return board.square(colour, number) if number else board.entry(colour)
