"""Write an entrant's names as the pictures show them."""

from bot.render.banner import LEFT_TO_RIGHT
from bot.render.lettering import NARROWEST_SHARE, SMALLEST_SHARE, shortened
from bot.render.names import drawable
from bot.render.tournament.rows import Side

OUT_MARK = "✕ "


def drawn_names(side: Side) -> list[str]:
    return [
        LEFT_TO_RIGHT + OUT_MARK * (at in side.marked) + drawable(name, side.fallback)
        for at, name in enumerate(side.names)
    ]


def on_one_line(side: Side, size: int, room: int) -> str:
    """Return the names side by side, cut so that a long first one can't hide the second."""
    names = drawn_names(side)
    whole, most = " & ".join(names), int(room / SMALLEST_SHARE / NARROWEST_SHARE)
    if shortened(whole, size, most) == whole:
        return whole
    share = most // len(names) - size
    return " & ".join(shortened(name, size, share) for name in names)
