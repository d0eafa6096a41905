"""Describe the board in words that are enough to play from."""

from bot.engine.tokken.board import NEST, Pawn, colour_of, label, pawns_of
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render.tokken.content import team_name
from cogs.tokken.rule_names import PRESET
from cogs.ui.pages.page import sentences


def board_alt(view: View, text: Text) -> str:
    """Return the board's alt text. Squares have the numbers of the viewer's own count."""
    board = view.variant.board
    return sentences(
        text(
            "alt-track",
            game=PRESET.name(view.rules.preset, text),
            last=board.track - 1,
            dealer=text(f"seat-{view.dealer}"),
        ),
        text("alt-gate-is-start") if board.gate_is_start else None,
        *(_seat(view, seat, text) for seat in range(board.seats)),
    )


def _seat(view: View, seat: int, text: Text) -> str:
    variant, board, viewer = view.variant, view.variant.board, view.seat or 0
    return text(
        "alt-seat-alone" if variant.is_alone else "alt-seat",
        colour=text(f"seat-{seat}"),
        team=team_name(variant.team_of(seat), text),
        start=board.own_count(viewer, board.start(seat)),
        gate=board.own_count(viewer, board.gate(seat)),
        pawns=", ".join(f"{label(pawn)} {_place(view, pawn, text)}" for pawn in pawns_of(seat)),
    )


def _place(view: View, pawn: Pawn, text: Text) -> str:
    board, place = view.variant.board, view.position[pawn]
    if place == NEST:
        return text("alt-nest")
    if board.is_home(place):
        return text("alt-home", number=board.home_number(place))
    square = board.own_count(view.seat or 0, place)
    if view.referee.walking.is_safe(view.position, pawn):
        return text("alt-safe", square=square)
    if board.design.tells_fresh and place == board.entry(colour_of(pawn)):
        return text("alt-fresh", square=square)
    return str(square)
