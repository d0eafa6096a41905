"""Tell a player what became of their own cards: what they passed and got, and why they sat out."""

from bot.engine.tokken.board import colour_of, pawns_of
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.events import Discarded, Played
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.store.play.match import MadeBy
from bot.tables.seat_context import SeatContext
from cogs.tokken import words
from cogs.tokken.card_rules import either
from cogs.ui.pages.page import sentences


def exchange(context: SeatContext[View], view: View, age: int = 0) -> str | None:
    """Return what the seat passed and got, in the hand of a view that is `age` entries old."""
    text = context.text
    if view.seat is None or view.gave is None:
        return None
    gave, by = words.card_name(view.gave, text), _passed_by(context, view.seat, age)
    if view.got is None:
        partner = words.player(context, view.variant.partner_of(view.seat))
        return text(f"exchange-giving{by}", card=gave, name=partner)
    got = words.card_name(view.got, text)
    return text(f"exchange-done{by}", gave=gave, got=got)


def discard(context: SeatContext[View]) -> str | None:
    """Return why the seat is sitting out this hand, if it is."""
    view, text = context.view, context.text
    if not view.discarded:
        return None
    if _may_have_inherited_discard(context):
        return text("discarded-inherited")
    needed = _needed_to_come_out(view, text)
    why = text("discarded-none-out", cards=needed) if needed else text("discarded-stuck")
    return sentences(why, text("discarded-next"))


def last_hand(context: SeatContext[View]) -> str | None:
    """Return why the seat sat out the last hand, unless its player has decided anything since."""
    view = context.view
    if not view.discarded_before:
        return None
    for age, then in enumerate(reversed(context.recap.views())):
        if then.deals == view.deals - 1:
            return earlier_discard(context, then, age, "discarded-before")
    return None


def earlier_discard(context: SeatContext[View], view: View, age: int, key: str) -> str:
    """Return the cards with which the seat sat out an earlier hand, why, and what it passed."""
    text = context.text
    needed = _needed_to_come_out(view, text)
    return sentences(
        text(key, cards=words.cards_names(view.discarded, text)),
        text("discarded-needed", cards=needed) if needed else None,
        exchange(context, view, age),
    )


def _needed_to_come_out(view: View, text: Text) -> str | None:
    """Name the cards that bring a pawn out, if the seat is known to have had none on the track."""
    assert view.seat is not None
    colour = view.referee.plays_for(view.position, view.seat)
    if colour is None or _has_lost_a_pawn_since(view, colour):
        return None
    if any(view.variant.board.is_on_track(view.position[pawn]) for pawn in pawns_of(colour)):
        return None
    ranks = [*view.variant.entering_ranks, *([Rank.JOKER] if view.variant.dealing.jokers else [])]
    return either((text("entering-card", rank=rank.value) for rank in ranks), text)


def _has_lost_a_pawn_since(view: View, colour: int) -> bool:
    """Return whether a pawn of the colour has been captured since the seat discarded."""
    for event in reversed(view.events):
        if isinstance(event, Discarded) and event.seat == view.seat:
            break
        legs = event.legs if isinstance(event, Played) else ()
        if colour in map(colour_of, captured_by(legs)):
            return True
    return False


def _passed_by(context: SeatContext[View], seat: int, age: int) -> str:
    """Return how a text's key ends for whoever chose the passed card, a hand's first move."""
    by = ""
    for ago, entry in list(enumerate(reversed(context.recap.entries)))[age:]:
        if entry.seat is None:
            break
        if entry.seat == seat and not context.was_seated(ago):
            by = "-inherited"
        elif entry.seat == seat:
            by = "-for" if entry.made_by is MadeBy.STAND_IN else ""
    return by


def _may_have_inherited_discard(context: SeatContext[View]) -> bool:
    """Return whether the reader may have sat down after their seat threw in this hand."""
    view, entries = context.view, reversed(context.recap.entries)
    ages = [
        age
        for event, age in zip(view.events, view.ages, strict=True)
        if isinstance(event, Discarded) and event.seat == view.seat
    ]
    # If the view has forgotten the discard, only the deal is known to have come before it.
    dealt = next((ago for ago, entry in enumerate(entries) if entry.seat is None), 0)
    return not context.was_seated(min(ages, default=dealt))
