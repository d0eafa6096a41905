"""Say what each card does in a variant: in a few words on the card, and in full in the guide."""

from typing import assert_never

from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.variant import Variant
from bot.i18n import Text

OR = " / "
LONGEST_LINE = 10
"""In letters. A longer caption would have to shrink."""
FOUR = Card(Rank.FOUR, "♠")
NAMED_CARDS = (
    *(Card(Rank.ACE, "♠"), Card(Rank.KING, "♥"), Card(Rank.QUEEN, "♣"), Card(Rank.JACK, "♦")),
    *(FOUR, Card(Rank.FIVE, "♦"), Card(Rank.SEVEN, "♥")),
)
"""Each has a row of its own in the table of cards, unless it is a plain number at this table."""


def caption(variant: Variant, rank: Rank, text: Text) -> str:
    """Return the few words on a card that list the ways to play it.

    >>> from bot.engine.tokken.rules import Rules
    >>> caption(Rules().variant, Rank.ACE, Text("en"))
    'out / +1'
    """
    if rank is Rank.JOKER:
        return text("picture-card-joker")
    return OR.join(_effect_caption(effect, text) for effect in variant.effects[rank])


def caption_lines(variant: Variant, rank: Rank, text: Text) -> tuple[str, ...]:
    """Return all the lines on a card: its caption, and then a note for each twist that it has."""
    whole = caption(variant, rank, text)
    first, _, last = whole.rpartition(OR)
    is_split = first and len(whole) > LONGEST_LINE
    lines = (first, text("picture-card-or", other=last)) if is_split else (whole,)
    effects = variant.effects.get(rank, ())
    return (*lines, *(note for effect in effects for note in _notes(effect, text)))


def card_rows(variant: Variant, text: Text) -> list[tuple[Card, str, str]]:
    """Return the rows of the table of cards: a sample card, its name, and what it does."""

    def row(card: Card) -> tuple[Card, str, str]:
        return card, text("card-name", rank=card.rank.value), explanation(variant, card.rank, text)

    plain = variant.plain_numbers
    return [
        *(row(card) for card in NAMED_CARDS if card.rank not in plain),
        (Card(Rank.NINE, "♣"), " ".join(plain), text("picture-effect-number")),
        *([row(Card(Rank.JOKER))] if variant.dealing.jokers else []),
    ]


def explanation(variant: Variant, rank: Rank, text: Text) -> str:
    """Return what the guide's table of cards says of a rank."""
    if rank is Rank.JOKER:
        return text("picture-effect-joker")
    effects = variant.effects[rank]
    sentences = [_main_sentence(effects, text)]
    for effect in effects:
        if isinstance(effect, Forward | Split) and effect.sweeps:
            sentences.append(text("picture-effect-sweeps"))
        if isinstance(effect, Swap) and variant.safe_start:
            sentences.append(text(f"picture-effect-safe-{'freed' if effect.frees_own else 'stay'}"))
        if isinstance(effect, Forward) and effect.moves_any and variant.safe_start:
            sentences.append(text("picture-effect-safe-freed"))
    return ". ".join(sentences)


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


def _notes(effect: Effect, text: Text) -> list[str]:
    notes = []
    if isinstance(effect, Split) and effect.most_pawns:
        notes.append(text("picture-card-most-pawns", most=effect.most_pawns))
    if isinstance(effect, Forward) and effect.moves_any:
        notes.append(text("picture-card-any-pawn"))
    if isinstance(effect, Forward | Split) and effect.sweeps:
        notes.append(text("picture-card-sweeps"))
    if isinstance(effect, Swap) and effect.needs_own:
        notes.append(text("picture-card-own-pawn"))
    return notes


def _main_sentence(effects: tuple[Effect, ...], text: Text) -> str:
    match effects:
        case (Enter(),):
            return text("picture-effect-enter")
        case (Enter(), Forward(steps)):
            return text("picture-effect-enter-or-go", steps=steps)
        case (Enter(), Forward(steps), Forward(other)):
            return text("picture-effect-enter-or-either", steps=steps, other=other)
        case (Forward(steps, moves_any=moves_any),):
            return text(f"picture-effect-{'any-pawn' if moves_any else 'forward'}", steps=steps)
        case (Backward(steps),):
            return text("picture-effect-backward", steps=steps)
        case (Backward(steps), Forward(other)) if steps == other:
            return text("picture-effect-both-ways", steps=steps)
        case (Split(steps, most_pawns=int(most)),):
            return text("picture-effect-split-few", steps=steps, most=most)
        case (Split(steps),):
            return text("picture-effect-split", steps=steps)
        case (Swap(needs_own),):
            return text("picture-effect-swap-own" if needs_own else "picture-effect-swap")
    return OR.join(_effect_caption(effect, text) for effect in effects)
