"""Review a match from its log: what each decision cost, and how each team's chance moved.

A chance is a number from 0 to 1. A decision is judged only from the view that its seat had.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple, TypeAlias

from bot.engine.tokken.actions import Action, Arrange, Deal, Give, Play
from bot.engine.tokken.computer.judged import SMALLEST_MISTAKE, Judged
from bot.engine.tokken.events import Dealt, Discarded, Played
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.state import State
from bot.engine.tokken.view import View

LogEntry: TypeAlias = tuple[int | None, Action]
"""One entry of the move log: the seat, or `None` for a deal, and what it did."""

MISTAKES_SHOWN, MISTAKES_TRIED = 3, 4
"""A player is shown up to so many that have a reason, from among so many of the costliest."""
WORTHLESS = 0.05
"""A decision that costs this much has an accuracy of 0."""
SMALLEST_SWING = 0.10
"""A smaller change in a team's chance is no turning point."""
SMALLEST_LAST_SWING = 0.25
"""The same for the end of a match, which mostly just confirms what was likely."""
SMALLEST_STEP = 0.03
"""A move belongs to a turning point if it adds this much to it."""
MOST_TURNING_POINTS = 3
SMALLEST_GAP = 0.09
"""Turning points are this share of the match apart, which also gives each room on the chart."""


class Decision(NamedTuple):
    """A card passed or a move made where there was a choice, beside the expert's pick."""

    entry: int
    """Its index in the move log, from 0."""
    seat: int
    view: View
    """What the seat knew when it chose."""
    chosen: Judged
    best: Judged

    @property
    def cost(self) -> float:
        """Return the chance that a mistake gave away, or 0 if the decision was no mistake."""
        shortfall = self.best.chance - self.chosen.chance
        return shortfall if shortfall >= SMALLEST_MISTAKE else 0.0

    @property
    def accuracy(self) -> float:
        """Return 100 for no mistake, and less in step with the cost, down to 0."""
        return 100 * max(0.0, 1 - self.cost / WORTHLESS)


class Moment(NamedTuple):
    """The match right after a move, as a spectator saw it."""

    entry: int
    hand: int
    """The number of the hand, from 1."""
    events: tuple[Played | Discarded, ...]
    """The move, with the hands that were thrown in since the move before."""
    chances: tuple[float, ...]
    """Each team's chance to win."""


class TurningPoint(NamedTuple):
    """A move, or a few within one round, that changed a team's chance sharply."""

    first: int
    last: int
    """These two are indexes of the team's curve."""
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    @property
    def is_notable(self) -> bool:
        return self.size >= (SMALLEST_LAST_SWING if self.after in (0, 1) else SMALLEST_SWING)

    @property
    def sharpness(self) -> float:
        return self.size - SMALLEST_STEP * (self.last - self.first)

    def touches(self, other: "TurningPoint", gap: float) -> bool:
        overlaps = self.first <= other.last and other.first <= self.last
        return overlaps or abs(self.last - other.last) < gap


class Causes(NamedTuple):
    """What moved a team's chance. They add up to its change over the match."""

    own_mistakes: float
    rivals_mistakes: float
    cards: float


class Entries(NamedTuple):
    """How many cards that bring a pawn out a seat was dealt, and how many are dealt on average."""

    dealt: int
    expected: float


class Review(NamedTuple):
    """The expert's opinion of a match so far. Forced moves are not judged."""

    rules: Rules
    entries: int = 0
    """How much of the log it covers."""
    decisions: tuple[Decision, ...] = ()
    moments: tuple[Moment, ...] = ()
    first_chances: tuple[float, ...] = ()
    """Each team's chance at the start, if the match began from a position."""
    deals: tuple[Deal, ...] = ()

    def first_chance(self, team: int) -> float:
        return self.first_chances[team] if self.first_chances else 1 / self.rules.variant.team_count

    def accuracy(self, seat: int) -> float | None:
        """Return the mean accuracy of a seat's decisions, whoever made them."""
        return accuracy_of(each for each in self.decisions if each.seat == seat)

    def curve(self, team: int) -> list[float]:
        """Return a team's chance at the start, and after each move."""
        return [self.first_chance(team), *(moment.chances[team] for moment in self.moments)]

    def turning_points(self, team: int) -> list[TurningPoint]:
        """Return the few largest changes in a team's chance, in the order of play."""
        curve = self.curve(team)
        spans = (
            TurningPoint(first, last, curve[first], curve[last])
            for last in range(len(curve))
            for first in range(max(last - self.rules.seats, 0), last)
        )
        turns: list[TurningPoint] = []
        gap = SMALLEST_GAP * len(curve)
        for span in sorted(spans, key=lambda span: -span.sharpness):
            if span.is_notable and not any(span.touches(each, gap) for each in turns):
                turns.append(span)
        return sorted(turns[:MOST_TURNING_POINTS])

    def key_moments(self, team: int, turn: TurningPoint) -> list[Moment]:
        """Return the move that did most for a turning point, and a second if it did much too."""
        curve, sign = self.curve(team), 1 if turn.after > turn.before else -1
        steps = {at: sign * (curve[at + 1] - curve[at]) for at in range(turn.first, turn.last)}
        largest, *others = sorted(steps, key=lambda at: -steps[at])[:2]
        told = [largest, *(at for at in others if steps[at] >= SMALLEST_STEP)]
        return [self.moments[at] for at in sorted(told)]

    def causes(self, team: int) -> Causes:
        """Split the change in a team's chance into what mistakes did, and the rest.

        What a rival gives away is shared evenly by the other teams.
        """
        variant = self.rules.variant
        own = sum(each.cost for each in self.decisions if variant.team_of(each.seat) == team)
        rivals = (sum(each.cost for each in self.decisions) - own) / (variant.team_count - 1)
        curve = self.curve(team)
        return Causes(-own, rivals, cards=curve[-1] - curve[0] + own - rivals)

    def entry_cards(self, seat: int) -> Entries:
        """Count a seat's cards that bring a pawn out, jokers included, before any was passed."""
        variant = self.rules.variant
        ranks = variant.entering_cards
        dealt = [card.rank in ranks for deal in self.deals for card in deal.hands[seat]]
        return Entries(sum(dealt), len(dealt) * fmean(card.rank in ranks for card in variant.deck))

    def with_stretch(self, stretch: "Review") -> "Review":
        """Return this review, continued by what `review_stretch` found in the next entries."""
        return stretch._replace(
            decisions=self.decisions + stretch.decisions,
            moments=self.moments + stretch.moments,
            first_chances=self.first_chances or stretch.first_chances,
            deals=self.deals + stretch.deals,
        )


def review(rules: Rules, log: Sequence[LogEntry]) -> Review:
    """Review a whole log at once."""
    return review_stretch(TOKKEN.start(rules), 0, log)[0]


def review_stretch(state: State, first: int, entries: Sequence[LogEntry]) -> tuple[Review, State]:
    """Review the entries of a log from index `first`, and return the state after them too."""
    from bot.engine.tokken.computer.expert import judge_unforced, public_chances

    acts, moves, first_chances = [], [], tuple[float, ...]()
    for entry, (seat, action) in enumerate(entries, first):
        before, state = state, TOKKEN.apply(state, seat, action)
        if isinstance(action, Arrange):
            (first_chances,) = public_chances([(TOKKEN.view(state, None), state.dealer)])
        if seat is not None and isinstance(action, Give | Play):
            acts.append((TOKKEN.view(before, seat), action, entry))
            if isinstance(action, Play):
                moves.append((entry, TOKKEN.view(state, None), seat))
    judged = judge_unforced([view for view, _, _ in acts])
    decisions = tuple(decision_among(choices, *acts[at]) for at, choices in judged.items())
    chances = public_chances([(view, seat) for _, view, seat in moves])
    moments = tuple(
        Moment(entry, view.deals, _latest_events(view), each)
        for (entry, view, _), each in zip(moves, chances, strict=True)
    )
    actions = (each.deals[0] if isinstance(each, Arrange) else each for _, each in entries)
    deals = tuple(each for each in actions if isinstance(each, Deal))
    covered = first + len(entries)
    return Review(state.rules, covered, decisions, moments, first_chances, deals), state


def decision_anew(view: View, action: Give | Play) -> Decision:
    """Set a seat's legal choice beside the expert's."""
    from bot.engine.tokken.computer.expert import judge

    return decision_among(judge(view), view, action)


def decision_among(
    choices: Sequence[Judged], view: View, action: Give | Play, entry: int = 0
) -> Decision:
    """Find a seat's legal action among its judged choices, and set it beside the best."""
    assert view.seat is not None
    position = view.move_of(action).position if isinstance(action, Play) else view.position
    alike = next(
        each
        for each in choices
        if each.action.card.rank is action.card.rank and each.position == position
    )
    return Decision(entry, view.seat, view, alike._replace(action=action), choices[0])


def accuracy_of(decisions: Iterable[Decision]) -> float | None:
    """Return the mean accuracy of some decisions, from 0 to 100, or `None` if there are none."""
    figures = [decision.accuracy for decision in decisions]
    return fmean(figures) if figures else None


def costliest(decisions: Iterable[Decision], count: int) -> list[Decision]:
    """Return the mistakes that cost most, costliest first."""
    mistakes = (decision for decision in decisions if decision.cost)
    return sorted(mistakes, key=lambda decision: -decision.cost)[:count]


def _latest_events(view: View) -> tuple[Played | Discarded, ...]:
    """Return the last move and the discards after it, and those before it if it opened a hand."""
    events = view.events
    move = max(index for index, event in enumerate(events) if isinstance(event, Played))
    first = move
    while first and isinstance(events[first - 1], Discarded):
        first -= 1
    opens_hand = first > 0 and isinstance(events[first - 1], Dealt)
    return tuple(
        event for event in events[first if opens_hand else move :] if not isinstance(event, Dealt)
    )
