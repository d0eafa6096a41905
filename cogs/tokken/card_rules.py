"""Say what each card does in a variant, from its effects."""

from collections.abc import Iterable, Iterator

from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Enter, Forward, Swap
from bot.engine.tokken.variant import Variant
from bot.i18n import Text
from bot.render.tokken.captions import card_rows
from cogs.ui.pages.page import sentences


def card_notes(variant: Variant, text: Text) -> Iterator[str]:
    """Yield a line for all that a card's face doesn't tell. The 4 and the 7 have their pages."""
    yield text("guide-tokken-entering", cards=any_card(variant.entering_ranks, text))
    for rank, effects in variant.effects.items():
        card = any_card([rank], text)
        steps = [str(each.steps) for each in effects if isinstance(each, Forward)]
        if effects == (Enter(),):
            yield text("guide-tokken-card-only-enters", card=card)
        elif steps and steps != [rank.value]:
            yield text("guide-tokken-card-goes", card=card, steps=either(steps, text))
    for _, swap in variant.ranks_with(Swap):
        yield text("guide-tokken-swap-own" if swap.needs_own else "guide-tokken-swap-any")
    if pushing := any_card(variant.pushes, text):
        partner = None if variant.is_alone else text("guide-tokken-moves-partner")
        yield sentences(text("guide-tokken-moves-any", card=pushing), partner)
    if variant.dealing.jokers:
        yield text("guide-tokken-joker")


def card_table_alt(variant: Variant, text: Text) -> str:
    """Read out the picture that says what every card does."""
    rows = card_rows(variant, text)
    return sentences(*(text.labelled(name, does) + "." for _, name, does in rows))


def any_card(ranks: Iterable[Rank], text: Text) -> str:
    """Name cards as a choice, or return nothing if there are none.

    >>> any_card([Rank.ACE, Rank.KING, Rank.SEVEN], Text())
    'an Ace, a King or a 7'
    """
    return either((text("guide-tokken-a-card", rank=rank.value) for rank in ranks), text)


def either(items: Iterable[str], text: Text) -> str:
    """Join items as `a, b or c`."""
    *others, last = list(items) or [""]
    return text("guide-tokken-either", others=", ".join(others), last=last) if others else last
