"""Draw a player's cards, side by side in a wooden rack."""

from functools import cache, lru_cache
from typing import assert_never

from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant
from bot.i18n import Text
from bot.render.canvas import Canvas, Sprite
from bot.render.lettering import fitted
from bot.render.palette import BLACK, INK, YELLOW
from bot.render.shapes import lay, paint, rounded, with_shadow
from bot.render.tokken.cards import face
from bot.render.wood import BEECH, WALNUT, plank, slab

SIZE = (960, 320)
CARD = (168, 244)
PITCH = 182
CARD_Y = 168
PLAYABLE_LIFT, SELECTED_LIFT = 14, 34
FOOT = 64


def hand(
    rules: Rules,
    cards: tuple[Card, ...],
    text: Text,
    playable: tuple[bool, ...],
    selected: int | None = None,
) -> bytes:
    """Draw the cards with what each does. Those that can't be played are lower and dimmed."""
    canvas = _table().copy()
    for index, (card, is_playable) in enumerate(zip(cards, playable, strict=True)):
        x = SIZE[0] / 2 + (index - (len(cards) - 1) / 2) * PITCH
        at = (x, CARD_Y - (SELECTED_LIFT if index == selected else PLAYABLE_LIFT * is_playable))
        if index == selected:
            canvas.stamp(_halo(), at)
        canvas.stamp(_card(card, caption(rules.variant, card.rank, text), text), at)
        if not is_playable:
            canvas.stamp(_dimming(), at)
    canvas.stamp(_rail(), (SIZE[0] / 2, 299))
    return canvas.png()


def caption(variant: Variant, rank: Rank, text: Text) -> str:
    """Return the few words on a card that say what it does in this variant.

    >>> caption(Rules().variant, Rank.ACE, Text("en"))
    'out / +1'
    """
    if rank is Rank.JOKER:
        return text("picture-card-joker")
    return " / ".join(_effect_caption(effect, text) for effect in variant.effects[rank])


def _effect_caption(effect: Effect, text: Text) -> str:
    match effect:
        case Enter():
            return text("picture-card-enter")
        case Forward(steps):
            return text("picture-card-forward", steps=steps)
        case Backward(steps):
            return text("picture-card-backward", steps=steps)
        case Split(steps):
            return text("picture-card-split", steps=steps)
        case Swap():
            return text("picture-card-swap")
    assert_never(effect)


@lru_cache(maxsize=96)
def _card(card: Card, does: str, text: Text) -> Sprite:
    width, height = CARD
    image = face(card, CARD, text, FOOT)
    lay(image, paint(rounded((width - 24, 2), 1), BLACK, 0.2), (width / 2, height - FOOT))
    lay(image, paint(fitted(does, 30, width - 14), INK), (width / 2, height - FOOT + 29))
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
def _halo() -> Sprite:
    return Sprite(paint(rounded((CARD[0] + 18, CARD[1] + 18), 22), YELLOW))


@cache
def _dimming() -> Sprite:
    return Sprite(paint(rounded(CARD, CARD[0] / 12), BLACK, 0.3))
