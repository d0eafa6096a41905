"""Draw playing cards."""

from collections.abc import Sequence

from PIL import Image

from bot.engine.tokken.cards import Card, Rank
from bot.i18n import Text
from bot.render.canvas import Point, Size
from bot.render.lettering import letters, squeezed
from bot.render.palette import BLACK, BLUE, INK, PURPLE, RED, WHITE, YELLOW, Colour, mix
from bot.render.shapes import SmoothMask, bezier, disc, lay, paint, pile, rounded

FIGURES = {Rank.JACK: "♞", Rank.QUEEN: "♛", Rank.KING: "♚"}

_FOUR = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, *((x, y / 3) for x, y in _FOUR)]
PIPS: dict[int, Sequence[Point]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _FOUR,
    5: [*_FOUR, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: _EIGHT,
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def suit_colour(card: Card) -> Colour:
    if card.rank is Rank.JOKER:
        return PURPLE
    return RED if card.suit in "♥♦" else INK


def blank(size: Size) -> Image.Image:
    radius = size[0] / 12
    return pile(paint(rounded(size, radius), WHITE), paint(rounded(size, radius, 1), BLACK, 0.3))


def face(card: Card, size: Size, text: Text, foot: int = 0) -> Image.Image:
    """Return a card's face, with an index large enough for a phone.

    The bottom `foot` pixels are kept clear for a caption.
    """
    width, height = size[0], size[1] - foot
    image, colour = blank(size), suit_colour(card)
    letter = text("card-letter", rank=card.rank.value)
    if card.rank is Rank.JOKER:
        word = squeezed(letter, round(width * 0.26), round(width * 0.86))
        lay(image, paint(word, colour), (width / 2, width * 0.18))
        lay(image, _jester(round(width * 0.66)), (width / 2, (height + width * 0.36) / 2))
        return image
    index = squeezed(letter, round(width * 0.42), round(width * 0.4))
    lay(image, paint(index, colour), (width * 0.23, width * 0.25))
    lay(image, _pip(card, width * 0.27), (width * 0.23, width * 0.6))
    field = (round(width * 0.5), round(height - width * 0.16))
    lay(image, _field(card, field), (width * 0.695, height / 2))
    return image


def _field(card: Card, size: Size) -> Image.Image:
    """Return the pips, or a court card's figure in its frame."""
    width, height = size
    field = Image.new("RGBA", size)
    if card.rank in FIGURES:
        field = pile(
            paint(rounded(size, 5), mix(YELLOW, WHITE, 0.72)),
            paint(rounded(size, 5, 2), mix(YELLOW, BLACK, 0.2)),
            paint(letters(FIGURES[card.rank], width), suit_colour(card)),
        )
    elif card.rank is Rank.ACE:
        lay(field, _pip(card, width * 1.2), (width / 2, height * 0.58))
    else:
        pip = _pip(card, width * 0.47)
        for x, y in PIPS[int(card.rank)]:
            turned = pip.transpose(Image.Transpose.ROTATE_180) if y > 0 else pip
            lay(field, turned, (width * (0.5 + 0.3 * x), height * (0.5 + 0.38 * y)))
    return field


def _pip(card: Card, size: float) -> Image.Image:
    return paint(letters(card.suit, round(size)), suit_colour(card))


def _jester(side: int) -> Image.Image:
    """Return a jester's cap with its bells."""
    cap = Image.new("RGBA", (side, side))
    left = [
        *bezier((0.24, 0.8), (0.26, 0.55), (0.18, 0.45), (0.08, 0.52)),
        *bezier((0.08, 0.52), (0.14, 0.22), (0.46, 0.35), (0.52, 0.8)),
    ]
    top = [
        *bezier((0.34, 0.8), (0.34, 0.45), (0.42, 0.3), (0.5, 0.12)),
        *bezier((0.5, 0.12), (0.58, 0.3), (0.66, 0.45), (0.66, 0.8)),
    ]
    for horn, colour in ((top, PURPLE), (left, RED), ([(1 - x, y) for x, y in left], BLUE)):
        shape = SmoothMask(cap.size).polygon([(x * side, y * side) for x, y in horn])
        cap.alpha_composite(paint(shape.mask(), colour))
    gold = mix(YELLOW, BLACK, 0.1)
    lay(cap, paint(rounded((side * 3 // 5, side // 8), side / 20), gold), (side / 2, side * 0.83))
    for x, y in ((0.08, 0.57), (0.5, 0.1), (0.92, 0.57)):
        lay(cap, paint(disc(side // 7), gold), (x * side, y * side))
    return cap
