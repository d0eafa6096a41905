"""Offer Tokken through the protocol of `bot.engine.game`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from random import Random

from bot.engine.game import Format, Game, Json, Level, Result
from bot.engine.tokken import actions, computer, planning, state, storage
from bot.engine.tokken.actions import Action, Deal, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.rules import Rules, read_rules
from bot.engine.tokken.state import State, draw_deal
from bot.engine.tokken.view import View

DECISIONS_PER_HAND = 10
EARLY_HANDS = 3


class Tokken:
    """See `Game`, `HasPlans` and `HasDeals` for what each method does."""

    name = "tokken"
    turn_seconds = 120
    resignation = None

    read_rules = staticmethod(read_rules)
    start = staticmethod(state.start)
    apply = staticmethod(state.apply)
    dump_state = staticmethod(storage.dump_state)
    load_state = staticmethod(storage.load_state)
    dump_action = staticmethod(actions.write_action)
    load_action = staticmethod(actions.read_action)
    write_plan = staticmethod(planning.write_plan)
    why_broken = staticmethod(planning.why_broken)

    def write_rules(self, rules: Rules) -> Mapping[str, Json]:
        return asdict(rules)

    def format(self, rules: Rules) -> Format:
        return Format(teams=tuple(map(rules.variant.team_of, range(rules.seats))))

    def chance(self, state: State, rng: Random) -> Action | None:
        return self.next_deal(state, state.arranged, rng)

    def next_deal(self, state: State, fixed: Sequence[Deal], rng: Random) -> Deal | None:
        if not state.awaits_deal:
            return None
        return fixed[state.deals] if state.deals < len(fixed) else draw_deal(state, rng)

    def deals_made(self, state: State) -> int:
        return state.deals

    def to_move(self, state: State) -> Mapping[int, int]:
        exchange = state.deals * DECISIONS_PER_HAND
        if state.turn is None:
            return dict.fromkeys(state.choosing, exchange)
        return {state.turn: exchange + len(state.hands[state.turn])}

    def next_decision(self, view: View) -> int | None:
        if view.turn is None or not view.hand:
            return None
        return view.deals * DECISIONS_PER_HAND + len(view.hand)

    def planned_action(self, plan: str) -> Action:
        return planning.PlannedMove.read(plan).play

    def view(self, state: State, seat: int | None) -> View:
        choosing = state.choosing
        return View(
            rules=state.rules,
            position=state.position,
            hand_sizes=tuple(map(len, state.hands)),
            seat=seat,
            deals=state.deals,
            dealer=state.dealer,
            turn=state.turn,
            choosing=choosing,
            played=state.played,
            events=state.events,
            captures=state.captures,
            winning_team=state.winning_team,
            last_hand=len(state.arranged) or None,
            hand=() if seat is None else state.hands[seat],
            gave=None if seat is None else state.gifts[seat],
            got=None if seat is None or choosing else state.gifts[state.variant.giver_to(seat)],
            discarded=() if seat is None else state.discarded[seat],
            discarded_before=() if seat is None else state.discarded_before[seat],
        )

    def result(self, state: State) -> Result | None:
        if state.arranged and state.is_over:
            return Result(frozenset(range(state.rules.seats)))  # The task was only to play it out.
        if state.winning_team is None:
            return None
        return Result(frozenset(state.variant.members(state.winning_team)))

    def is_early(self, state: State) -> bool:
        return state.deals <= EARLY_HANDS

    def has_played(self, state: State, seat: int) -> bool:
        return not self.is_early(state) or state.winning_team is not None

    def counters(self, state: State, seat: int) -> Mapping[str, int]:
        if state.arranged:
            return {}
        return {"captures": state.captures[seat], "captured": state.captured[seat]}

    def choose(self, view: View, level: Level, rng: Random) -> Action:
        return computer.choose(view, level, rng)

    def out_of_time(self, view: View, rng: Random) -> Action:
        return self.choose(view, Level.NORMAL, rng)

    def only_move(self, view: View) -> Action | None:
        if view.choosing:
            return None
        moves = legal_moves(view)
        if len({(card.rank, move.position) for card, move in moves}) != 1:
            return None
        return Play.of(*moves[0])


TOKKEN: Game[Rules, State, Action, View] = Tokken()
