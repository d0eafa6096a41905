"""Say why the expert prefers one choice to another, from what the seat knew.

The network itself gives no reasons. So both choices are tried out against the same guesses of the
hidden cards, and a reason is something weighty that happens clearly more often after one of them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import lead
from bot.engine.tokken.board import Pawn, colour_of, label
from bot.engine.tokken.computer.merits import Details
from bot.engine.tokken.deeds import Deed, deeds_of
from bot.engine.tokken.facts import Fact, Held, facts_of
from bot.engine.tokken.tryouts import Tryout, try_out
from bot.engine.tokken.view import View

TRIES_A_STEP, FEWEST_TRIES, MOST_TRIES = 10, 30, 100
MOST_WORK = 15_000
"""No more tries are begun after this much of `Tryout.work`."""
CLEAR, BEYOND_DOUBT = 2.5, 3
"""In standard errors: a difference that may be told, and one that needs no more tries."""
LIGHTEST = 0.5
"""A reason weighs at least this many steps of a pawn."""
SECOND_SHARE = 0.4
"""A second reason is given only if it weighs this share of the first."""
DISTANCE_SHARE, DISTANCE_SEEN = 0.3, 2 / 3
"""Where a pawn ends says less than how it got there, and needs it on the track this often."""
FAMILIES = {
    **dict.fromkeys(("swap-gains", "swap-delays", "shortcut", "backs", "round-again"), "leaps"),
    "near-shortcut": "leaps",
    "near-home": "home",
    "on-start": "captured",
    "in-reach": "captured",
}
"""Kinds of fact that make up for each other."""
PLAIN_TO_SEE = ("home", "enters", "captured")
"""A move's own words tell these, so a reason says what becomes of the pawn without that move."""
OF_A_SEAT = ("wins", "stuck")
WORSE, BETTER = 0, 1

_Topic: TypeAlias = tuple[str, Pawn]


class Reason(NamedTuple):
    """One difference between two choices, which the catalogue's `why-<kind>` words."""

    kind: str
    details: Details
    is_drawback: bool
    """Whether it is said of the worse choice, or else of the better."""
    figures: tuple[int, int]
    """After that choice and after the other: in how many tries, or for `distance` how far."""
    tries: int


@dataclass(slots=True)
class _Tally:
    """The sum of one topic's facts after one choice."""

    count: int = 0
    worth: float = 0
    steps: int = 0
    cards: Counter[Held] = field(default_factory=Counter)
    others: Counter[Pawn] = field(default_factory=Counter)

    def add(self, fact: Fact) -> None:
        self.count += 1
        self.worth += fact.worth
        self.steps += fact.deed.steps
        self.cards.update(fact.cards)
        if fact.deed.other is not None:
            self.others[fact.deed.other] += 1


class Contrast:
    """Tries two legal choices of a seat, a few times at each `step`, until it knows enough."""

    def __init__(self, view: View, worse: Give | Play, better: Give | Play) -> None:
        assert view.seat is not None
        self.view, self.seat, self.choices = view, view.seat, (worse, better)
        self.tries, self.work, self.lead_gained = 0, 0, 0.0
        self.tallies: dict[_Topic, tuple[_Tally, _Tally]] = {}
        self.squares: Counter[_Topic] = Counter()
        """The sum of each topic's squared differences, which gives its standard error."""
        self.reasons: list[Reason] | None = None
        """Once it is done, up to two, the weightier first."""

    def step(self) -> "Contrast":
        """Try some more, and return itself, so that a worker can send it back."""
        seeds = range(self.tries, self.tries + TRIES_A_STEP)
        for pair in zip(*(try_out(self.view, each, seeds) for each in self.choices), strict=True):
            self._add(*pair)
        weights = self._weights(self._for_the_team)
        first = next(iter(weights), None)
        is_settled = self.tries >= FEWEST_TRIES and first and self._is_by(BEYOND_DOUBT, first)
        if is_settled or self.tries >= MOST_TRIES or self.work >= MOST_WORK:
            # If nothing is a gain on balance, the expert must prefer one side of a trade.
            topics = self._worth_telling(weights)
            topics = topics or self._worth_telling(self._weights(self._for_the_colour))[:1]
            self.reasons = [*map(self._reason, topics)]
        return self

    def _add(self, worse: Tryout, better: Tryout) -> None:
        view, board = self.view, self.view.variant.board
        ends = worse.state.position, better.state.position
        self.tries += 1
        self.work += worse.work + better.work
        self.lead_gained += (lead(view, ends[BETTER]) - lead(view, ends[WORSE])) / self._rivals
        found: dict[_Topic, dict[int, Fact]] = defaultdict(dict)
        for choice, tryout in enumerate((worse, better)):
            for fact in facts_of(view, tryout):
                found[fact.deed.kind, fact.deed.pawn].setdefault(choice, fact)
        for topic, facts in found.items():
            self.squares[topic] += len(facts) == 1
        for pawn, places in enumerate(zip(*ends, strict=True)):
            if all(map(board.is_on_track, places)):
                far = [board.to_gate(pawn, place) + 1 for place in places]
                self.squares["distance", pawn] += (far[BETTER] - far[WORSE]) ** 2
                for choice, steps in enumerate(far):
                    found["distance", pawn][choice] = Fact(Deed("distance", pawn, steps), -steps)
        for topic, facts in found.items():
            for choice, fact in facts.items():
                self.tallies.setdefault(topic, (_Tally(), _Tally()))[choice].add(fact)

    def _weights(self, group_of: Callable[[_Topic], object]) -> dict[_Topic, float]:
        """Return what each topic gains the team by the better choice, the weightiest first.

        It gains no more than its whole group does, or than its family does for its pawn.
        """
        gains = {
            topic: self._share(topic[1]) * (better.worth - worse.worth) / self.tries
            for topic, (worse, better) in self.tallies.items()
        }
        groups = {each: (group_of(each), (_family(each), "pawn", each[1])) for each in gains}
        net: dict[object, float] = defaultdict(float)
        for topic, gain in gains.items():
            for group in groups[topic]:
                net[group] += gain
        weights = {}
        for topic, gain in gains.items():
            if topic[0] == "distance":
                if self.tallies[topic][WORSE].count >= DISTANCE_SEEN * self.tries:
                    weights[topic] = DISTANCE_SHARE * min(gain, self.lead_gained / self.tries)
            elif self._excess(topic) > 0:
                # What is rare is seldom the cause, and more often a late effect of it.
                share = (self._excess(topic) / self.tries) ** 0.5
                weights[topic] = share * min(gain, *(net[each] for each in groups[topic]))
        ranked = sorted(weights.items(), key=lambda each: -each[1])
        return {topic: weight for topic, weight in ranked if weight >= LIGHTEST}

    def _for_the_team(self, topic: _Topic) -> object:
        # A swap moves both sides at once.
        return _family(topic), _family(topic) == "leaps" or self._share(topic[1]) > 0

    def _for_the_colour(self, topic: _Topic) -> object:
        return topic[0], colour_of(topic[1])

    def _is_bad(self, topic: _Topic) -> bool:
        return self._share(topic[1]) * sum(each.worth for each in self.tallies[topic]) < 0

    def _excess(self, topic: _Topic) -> int:
        """Return by how many tries, or squares, a topic speaks for the better choice."""
        worse, better = self.tallies[topic]
        more = better.steps - worse.steps if topic[0] == "distance" else better.count - worse.count
        return -more if self._is_bad(topic) else more

    def _is_by(self, errors: float, topic: _Topic) -> bool:
        return self._excess(topic) ** 2 >= errors**2 * self.squares[topic]

    def _worth_telling(self, weights: dict[_Topic, float]) -> list[_Topic]:
        """Return the first clear topic, and the next of another pawn if that is weighty too."""
        topics = [*filter(self._can_tell, weights)]
        seconds = (
            (kind, pawn)
            for kind, pawn in topics
            if kind != "distance"
            and pawn != topics[0][1]
            and weights[kind, pawn] >= SECOND_SHARE * weights[topics[0]]
        )
        return [*topics[:1], *seconds][:2]

    def _can_tell(self, topic: _Topic) -> bool:
        """Return whether a topic is clear, and its reason names a card or a pawn."""
        is_named = topic[0] not in OF_A_SEAT or "by" in self._reason(topic).details
        return is_named and self._is_by(CLEAR, topic)

    def _reason(self, topic: _Topic) -> Reason:
        (kind, pawn), tries = topic, self.tries
        choice = WORSE if kind != "distance" and self._is_bad(topic) else BETTER
        told, other = self.tallies[topic][choice], self.tallies[topic][1 - choice]
        details: Details = {"pawn": label(pawn), "seat": colour_of(pawn), "kind": kind}
        details["side"] = "ours" if self._share(pawn) > 0 else "theirs"
        details["who"] = "you" if colour_of(pawn) == self.seat else "other"
        if kind == "distance":
            far = round(told.steps / told.count), round(other.steps / other.count)
            return Reason(kind, details, False, far, tries)
        if choice == BETTER and kind in PLAIN_TO_SEE and topic in self._done_at_once():
            kept = self.view.ranks_without(self.choices[WORSE].card.rank)
            details["spare"] = sum(rank in self.view.variant.entering_cards for rank in kept)
            if kind == "captured":
                details["steps"] = (
                    self.view.variant.board.to_gate(pawn, self.view.position[pawn]) + 1
                )
            return Reason(f"not-{kind}", details, True, (tries - other.count, 0), tries)
        details |= {"steps": round(told.steps / told.count), **self._means(told, choice)}
        return Reason(kind, details, choice == WORSE, (told.count, other.count), tries)

    def _done_at_once(self) -> list[_Topic]:
        better = self.choices[BETTER]
        legs = self.view.move_of(better).legs if isinstance(better, Play) else ()
        return [(deed.kind, deed.pawn) for deed in deeds_of(self.view.variant.board, legs)]

    def _means(self, tally: _Tally, choice: int) -> Details:
        """Name the card, or else the other pawn, that has a part in most of a tally's facts."""
        action = self.choices[choice]
        gift, tense = (
            (action.card, "gift") if isinstance(action, Give) else (self.view.held_gift, "passed")
        )
        passed = (self.view.variant.partner_of(self.seat), gift and gift.rank)
        for (seat, rank), count in tally.cards.most_common(1):
            if 2 * count > tally.count:
                by = "own" if seat == self.seat else tense if (seat, rank) == passed else "card"
                often = "always" if count == tally.count else "mostly"
                return {"by": by, "often": often, "rank": rank.value, "holder": seat}
        for pawn, count in tally.others.most_common(1):
            if 2 * count > tally.count:
                often = "always" if count == tally.count else "mostly"
                return {"by": "pawn", "often": often, "other": label(pawn)}
        return {}

    @property
    def _rivals(self) -> int:
        return self.view.variant.team_count - 1

    def _share(self, pawn: Pawn) -> float:
        """Return how much of a pawn's gain is the team's."""
        team_of = self.view.variant.team_of
        return 1 if team_of(colour_of(pawn)) == team_of(self.seat) else -1 / self._rivals


def _family(topic: _Topic) -> str:
    return FAMILIES.get(topic[0], topic[0])


def reasons(view: View, worse: Give | Play, better: Give | Play) -> list[Reason]:
    """Return the reasons at once. There are none if no difference is clear."""
    contrast = Contrast(view, worse, better)
    while contrast.reasons is None:
        contrast.step()
    return contrast.reasons
