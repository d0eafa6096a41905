"""Draw a player's cards, side by side in a wooden rack."""

from functools import cache, lru_cache

from bot.engine.tokken.cards import Card
from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from bot.render.canvas import Canvas, Sprite
from bot.render.lettering import fitted
from bot.render.palette import BLACK, INK, YELLOW
from bot.render.shapes import lay, paint, rounded, with_shadow
from bot.render.tokken.captions import caption_lines
from bot.render.tokken.cards import face
from bot.render.tokken.two_moves_picture import sign
from bot.render.wood import BEECH, WALNUT, plank, slab

SIZE = (960, 320)
CARD_WIDTH, CARD_HEIGHT = 168, 244
GAP = 14
RACK = 936
"""The width that the cards share. Six are narrower than five."""
CARD_Y = 168
PLAYABLE_LIFT, SELECTED_LIFT = 14, 34
FOOT = 64
"""The room under a card's face for one line of caption."""
LINE = 29
MARK = 68


def hand(
    rules: Rules,
    cards: tuple[Card, ...],
    text: Text,
    playable: tuple[bool, ...],
    selected: int | None = None,
    compared: tuple[int, ...] = (),
) -> bytes:
    """Draw the cards with what each does. Those that can't be played are lower and dimmed.

    `compared` has the places of a card that was chosen and of a better one, marked if they differ.
    """
    canvas = _table().copy()
    pitch = min(CARD_WIDTH + GAP, RACK // max(len(cards), 1))
    width = CARD_WIDTH if pitch == CARD_WIDTH + GAP else pitch - GAP // 2 - 1
    for index, (card, is_playable) in enumerate(zip(cards, playable, strict=True)):
        x = SIZE[0] / 2 + (index - (len(cards) - 1) / 2) * pitch
        at = (x, CARD_Y - (SELECTED_LIFT if index == selected else PLAYABLE_LIFT * is_playable))
        if index == selected:
            canvas.stamp(_halo(width), at)
        canvas.stamp(_card(card, width, caption_lines(rules.variant, card.rank, text), text), at)
        if not is_playable:
            canvas.stamp(_dimming(width), at)
        if compared.count(index) == 1:
            canvas.stamp(sign(index == compared[-1], MARK), (x + width / 2 - 30, 42))
    canvas.stamp(_rail(), (SIZE[0] / 2, 299))
    return canvas.png()


@lru_cache(maxsize=96)
def _card(card: Card, width: int, lines: tuple[str, ...], text: Text) -> Sprite:
    foot = FOOT + LINE * (len(lines) - 1) - 8 * (len(lines) > 2)
    image, rule = face(card, (width, CARD_HEIGHT), text, foot), CARD_HEIGHT - foot
    lay(image, paint(rounded((width - 24, 2), 1), BLACK, 0.2), (width / 2, rule))
    for row, line in enumerate(reversed(lines)):
        y = CARD_HEIGHT - FOOT + 29 + 6 * (len(lines) > 1) - LINE * row
        size = 30 if row == len(lines) - 1 else 27
        # On a narrow card the letters keep their height, which is what a phone needs.
        mask = fitted(line, size, CARD_WIDTH - 14)
        narrowed = mask.resize((min(mask.width, width - 12), mask.height))
        lay(image, paint(narrowed, INK), (width / 2, y))
    return Sprite(with_shadow(image, 3))


@cache
def _table() -> Canvas:
    canvas = Canvas.cloth(SIZE)
    canvas.stamp(plank((944, 200), WALNUT, 80), (SIZE[0] / 2, 208))
    return canvas


@cache
def _rail() -> Sprite:
    return Sprite(with_shadow(slab(rounded((944, 30), 10), BEECH, 81), 2))


@cache
def _halo(width: int) -> Sprite:
    return Sprite(paint(rounded((width + 18, CARD_HEIGHT + 18), 22), YELLOW))


@cache
def _dimming(width: int) -> Sprite:
    return Sprite(paint(rounded((width, CARD_HEIGHT), width / 12), BLACK, 0.3))
