"""Say what the board shows, for its messages too, and so without Pillow."""

from string import ascii_uppercase

from bot.engine.tokken.events import Played
from bot.engine.tokken.view import View
from bot.i18n import Text

ROUND_AGAIN = "↻"


def as_drawn(view: View) -> View:
    """Return only what `board` reads, which is far quicker to compare and to send to a worker."""
    return View(
        view.rules,
        view.position,
        view.hand_sizes,
        view.seat,
        dealer=view.dealer,
        turn=view.turn,
        choosing=view.choosing,
        events=tuple(reversed(last_round(view))),
        winning_team=view.winning_team,
    )


def last_round(view: View) -> list[Played]:
    """Return each seat's latest move and all since the viewer's own, the newest first."""
    moves: list[Played] = []
    seats: set[int] = set()
    for event in reversed(view.events):
        if isinstance(event, Played):
            is_since_own = view.seat is not None and view.seat not in seats
            if is_since_own or event.seat not in seats:
                moves.append(event)
            seats.add(event.seat)
    return moves


def team_name(team: int, text: Text) -> str:
    return text("team", letter=ascii_uppercase[team])
