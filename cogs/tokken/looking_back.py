"""Build the private answers that look back: the cards played, and the earlier moves."""

from bot.engine.tokken.cards import Rank, in_order
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.tables.seat_context import SeatContext
from cogs.tokken import story, words
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, small


def cards_played(view: View, text: Text) -> str:
    """List the cards that have been face up since the shuffle, rank by rank."""
    variant, played = view.variant, in_order(list(view.played))
    hands = variant.dealing.hands_of_shuffle(view.deals)
    heading = lines(
        f"### {text('played-title')}",
        small(text("played-hand", number=hands.index(view.deals) + 1, count=len(hands))),
    )
    if not played:
        return lines(heading, text("played-none"))
    ranks = []
    for rank in Rank:
        if total := sum(card.rank is rank for card in variant.deck):
            cards = [card for card in played if card.rank is rank]
            name = words.rank_name(rank, text)
            said = text("played-rank", rank=name, count=len(cards), total=total)
            suits = " ".join(card.suit + words.AS_TEXT for card in cards if card.suit)
            ranks.append(f"{said} · {suits}" if suits else said)
    discards = text("played-face-up" if variant.open_discards else "played-face-down")
    return lines(heading, *ranks, small(discards))


def earlier_moves(context: SeatContext[View], part: int) -> Page:
    """Return one part of the moves since the reader's last decision. Their panel has part 0."""
    text, parts = context.text, list(story.parts(context))
    if not parts:
        return Page([text("story-none")])
    part = min(part, len(parts) - 1)
    heading = lines(
        f"### {text('story-title')}",
        small(text("story-part", number=len(parts) - part, count=len(parts))),
    )
    turns = {text("button-earlier"): part + 1, text("button-later"): part - 1}
    buttons = [
        Button(label, button_id("moves-part", context.id, to))
        for label, to in turns.items()
        if 0 <= to < len(parts)
    ]
    return Page([heading, lines(*parts[part].lines), *rows(buttons)])
