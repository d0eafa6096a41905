"""Try a choice out: play the rest of its hand many times, against guesses of the hidden cards."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_greedy
from bot.engine.tokken.cards import Card, in_order
from bot.engine.tokken.events import Played
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.state import State
from bot.engine.tokken.view import View

WORK_A_MOVE = 4
"""Making a move takes as long as judging this many choices."""


class Tryout:
    """One way in which a hand could have gone on after a seat's choice."""

    def __init__(self, view: View, action: Give | Play, seed: int) -> None:
        assert view.seat is not None
        self._rng, self._team = Random(seed), view.variant.team_of(view.seat)
        self.state = guess(view, self._rng)
        self.moves: list[Played] = []
        self.work = 0
        """The time that it took, counted in choices judged, so alike on every machine."""
        self.act(view.seat, action)

    def act(self, seat: int | None, action: Give | Play, judged: int = 0) -> None:
        self.work += WORK_A_MOVE + judged
        self.state = TOKKEN.apply(self.state, seat, action)
        if isinstance(action, Play):
            self.moves.append(next(e for e in self.state.events[::-1] if isinstance(e, Played)))

    def let_rivals_play(self) -> View | None:
        """Return the view of the team's next seat to choose, or `None` once the hand is over."""
        while seats := TOKKEN.to_move(self.state):
            seat = min(seats)
            view = TOKKEN.view(self.state, seat)
            if view.variant.team_of(seat) == self._team:
                return view
            self.act(seat, choose_greedy(view, self._rng))
        return None


def try_out(view: View, action: Give | Play, seeds: Iterable[int]) -> list[Tryout]:
    """Play a seat's choice and the rest of the hand, once for each seed's guess of the cards.

    The expert plays for the seat's team. The rivals take what they can get, which is quicker.
    """
    from bot.engine.tokken.computer.expert import choose_for_each

    tryouts = [Tryout(view, action, seed) for seed in seeds]
    while waiting := {each: seen for each in tryouts if (seen := each.let_rivals_play())}:
        for tryout, chosen in zip(waiting, choose_for_each([*waiting.values()]), strict=True):
            tryout.act(waiting[tryout].seat, *chosen)
    return tryouts


def guess(view: View, rng: Random) -> State:
    """Return a hand in progress that fits what a seat knows, with the other cards drawn by lot."""
    assert view.seat is not None
    variant, seats = view.variant, range(view.variant.seats)
    hands: list[list[Card]] = [[*view.hand] if seat == view.seat else [] for seat in seats]
    if view.held_gift:
        hands[variant.partner_of(view.seat)].append(view.held_gift)
    unseen = Counter(variant.deck)
    unseen.subtract([*view.played, *(card for hand in hands for card in hand)])
    stock = [*unseen.elements()]
    rng.shuffle(stock)
    for hand, size in zip(hands, view.hand_sizes, strict=True):
        hand += [stock.pop() for _ in range(size - len(hand))]
    known = {view.seat: view.gave, variant.giver_to(view.seat): view.got}
    gifts = (known.get(seat) or rng.choice(variant.deck) for seat in seats)
    have_passed = variant.has_exchange and not view.choosing
    return TOKKEN.start(view.rules)._replace(
        position=view.position,
        hands=tuple(map(in_order, hands)),
        gifts=tuple(gift if have_passed else None for gift in gifts),
        played=view.played,
        deals=view.deals,
        dealer=view.dealer,
        turn=view.turn,
        events=view.events,
    )
