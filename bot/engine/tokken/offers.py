"""Choose the buttons that lead through the tree of taps in as few taps as possible.

A button may carry a selection several keys deeper than the one before it. What a selection means
is up to `taps` alone, so buttons that were posted earlier lead where they always did.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.engine.tokken import taps
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.board import Position
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.moves import Leg, position_after
from bot.engine.tokken.taps import Choice, Question, Step, Subject
from bot.engine.tokken.view import View

MOST_WHOLE_MOVES = 6
"""Where no more moves than this remain, each is offered as one button."""
MOST_FIRST_OFFERS = 13
"""A turn's first buttons share their message with much else, which leaves room for this many."""


class Offer(NamedTuple):
    """One button. It completes its `action` or, without one, leads to another question."""

    selection: str
    subject: Subject | None
    """What its first key picks, if that is not a leg."""
    legs: tuple[Leg, ...]
    """What it adds to the move."""
    action: Give | Play | None = None


class Menu(NamedTuple):
    """The question that a player is shown, with its buttons."""

    selection: str
    """The keys that lead to its step, with those that needed no tap."""
    step: Step
    offers: tuple[Offer, ...]

    @property
    def is_whole(self) -> bool:
        """Whether every button completes the action."""
        return all(offer.action for offer in self.offers)


def menu(view: View, selection: str = "") -> Menu:
    """Return what to offer after a selection that is not yet a whole move.

    A question with only one answer is skipped, and a choice that leaves one move plays it.
    """
    step = taps.follow(view, selection)
    assert isinstance(step, Step)
    if whole := _whole_moves(step, selection, _choices(step), MOST_WHOLE_MOVES):
        return Menu(selection, step, whole)
    offers: dict[object, Offer] = {}
    for key, choice in _choices(step).items():
        if only := _whole_moves(step, selection, {key: choice}, most=1):
            offers.setdefault(_outcome(step, only[0]), only[0])
        else:
            offers[key] = Offer(taps.onward(selection, key), choice.subject, choice.legs)
    found = Menu(selection, step, tuple(offers.values()))
    if len(offers) > 1:
        return found
    following = menu(view, found.offers[0].selection)
    return following if selection or len(following.offers) <= MOST_FIRST_OFFERS else found


def back(view: View, selection: str) -> str:
    """Return the selection whose menu had the button that led to this one."""
    before = ""
    while True:
        leading = (
            offer.selection
            for offer in menu(view, before).offers
            if selection.startswith(offer.selection + taps.SEPARATOR)
        )
        if (nearer := next(leading, None)) is None:
            return before
        before = nearer


def _choices(step: Step) -> Mapping[str, Choice]:
    """Return a step's choices. Of the cards that can be played, one stands for its whole rank."""
    if step.question is not Question.CARD:
        return step.choices
    by_rank = {
        choice.subject.rank: key
        for key, choice in step.choices.items()
        if isinstance(choice.subject, Card)
    }
    return {key: step.choices[key] for key in by_rank.values()}


def _whole_moves(
    step: Step, selection: str, choices: Mapping[str, Choice], most: int
) -> tuple[Offer, ...]:
    """Return one offer for each outcome of these choices, or none if there are more than `most`."""
    found: dict[object, Offer] = {}
    for key, choice in choices.items():
        for offer in _completions(Offer(taps.onward(selection, key), choice.subject, ()), choice):
            found.setdefault(_outcome(step, offer), offer)
            if len(found) > most:
                return ()
    return tuple(found.values())


def _completions(begun: Offer, choice: Choice) -> Iterator[Offer]:
    """Yield each way to finish the action, from a choice that ends the selection `begun`."""
    legs = (*begun.legs, *(leg for leg in choice.legs if leg.path))
    reached = choice.then()
    if not isinstance(reached, Step):
        yield Offer(begun.selection, begun.subject, legs, reached)
        return
    for key, following in reached.choices.items():
        longer = Offer(taps.onward(begun.selection, key), begun.subject, legs)
        yield from _completions(longer, following)


def _outcome(step: Step, offer: Offer) -> str | tuple[Rank, Position]:
    """Return what tells a whole move from the others: the card's rank, and where the pawns end."""
    if not isinstance(offer.action, Play):
        return offer.selection
    return offer.action.card.rank, position_after(step.position, offer.legs)
