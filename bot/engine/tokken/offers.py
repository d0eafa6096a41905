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
from bot.engine.tokken.taps import Choice, Prompt, Question, Subject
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


class MoveMenu(NamedTuple):
    """The question that a player is shown, with its buttons."""

    selection: str
    """The keys that lead to its prompt, with those that needed no tap."""
    prompt: Prompt
    offers: tuple[Offer, ...]

    @property
    def is_whole(self) -> bool:
        """Whether every button completes the action."""
        return all(offer.action for offer in self.offers)


def menu(view: View, selection: str = "") -> MoveMenu:
    """Return what to offer after a selection that is not yet a whole move.

    A question with only one answer is skipped, and a choice that leaves one move plays it.
    """
    prompt = taps.follow(view, selection)
    assert isinstance(prompt, Prompt)
    if whole := _whole_moves(prompt, selection, _choices(prompt), MOST_WHOLE_MOVES):
        return MoveMenu(selection, prompt, whole)
    offers: dict[object, Offer] = {}
    for key, choice in _choices(prompt).items():
        if only := _whole_moves(prompt, selection, {key: choice}, most=1):
            offers.setdefault(_outcome(prompt, only[0]), only[0])
        else:
            offers[key] = Offer(taps.onward(selection, key), choice.subject, choice.legs)
    found = MoveMenu(selection, prompt, tuple(offers.values()))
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


def _choices(prompt: Prompt) -> Mapping[str, Choice]:
    """Return a prompt's choices. Of the cards that can be played, one stands for its whole rank."""
    if prompt.question is not Question.CARD:
        return prompt.choices
    by_rank = {
        choice.subject.rank: key
        for key, choice in prompt.choices.items()
        if isinstance(choice.subject, Card)
    }
    return {key: prompt.choices[key] for key in by_rank.values()}


def _whole_moves(
    prompt: Prompt, selection: str, choices: Mapping[str, Choice], most: int
) -> tuple[Offer, ...]:
    """Return one offer for each outcome of these choices, or none if there are more than `most`."""
    found: dict[object, Offer] = {}
    for key, choice in choices.items():
        for offer in _completions(Offer(taps.onward(selection, key), choice.subject, ()), choice):
            found.setdefault(_outcome(prompt, offer), offer)
            if len(found) > most:
                return ()
    return tuple(found.values())


def _completions(begun: Offer, choice: Choice) -> Iterator[Offer]:
    """Yield each way to finish the action, from a choice that ends the selection `begun`."""
    legs = (*begun.legs, *(leg for leg in choice.legs if leg.path))
    reached = choice.then()
    if not isinstance(reached, Prompt):
        yield Offer(begun.selection, begun.subject, legs, reached)
        return
    for key, following in reached.choices.items():
        longer = Offer(taps.onward(begun.selection, key), begun.subject, legs)
        yield from _completions(longer, following)


def _outcome(prompt: Prompt, offer: Offer) -> str | tuple[Rank, Position]:
    """Return what tells a whole move from the others: the card's rank, and where the pawns end."""
    if not isinstance(offer.action, Play):
        return offer.selection
    return offer.action.card.rank, position_after(prompt.position, offer.legs)
