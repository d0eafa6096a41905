"""Offer Codebreaker through the protocol of `bot.engine.game`."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from random import Random

from bot.engine.codebreaker import actions, race, state
from bot.engine.codebreaker.actions import (
    Action,
    DrawCode,
    DrawMaker,
    GiveUp,
    Guess,
    Hide,
    Resign,
    Stop,
)
from bot.engine.codebreaker.code import Row, read_code, score, secrets, write_code
from bot.engine.codebreaker.computer import choose_unforeseeable_guess
from bot.engine.codebreaker.race import Race
from bot.engine.codebreaker.rules import RaceRules, Rules, read_rules
from bot.engine.codebreaker.state import Round, State
from bot.engine.codebreaker.view import Racer, RoundView, View
from bot.engine.game import Format, Game, Json, Level, Result

DECISIONS_PER_ROUND = 100
ENOUGH_GUESSES = 3


class Codebreaker:
    """See `Game` for what each method does."""

    name = "codebreaker"
    turn_seconds = 300
    resignation = Resign()

    read_rules = staticmethod(read_rules)
    dump_action = staticmethod(actions.write_action)
    load_action = staticmethod(actions.read_action)

    def write_rules(self, rules: Rules) -> Mapping[str, Json]:
        return asdict(rules)

    def format(self, rules: Rules) -> Format:
        if isinstance(rules, RaceRules):
            teams = tuple(range(rules.seats))
            return Format(teams, race_rounds=rules.rounds, computers=rules.computers)
        if rules.solo:
            return Format(teams=(0,), solo_leaderboard=f"{rules.mode}-{rules.colours}", fair=False)
        return Format(
            teams=(0, 1), fair=rules.rounds % 2 == 0, pays_for_failing=rules.unbroken_to_maker
        )

    def start(self, rules: Rules) -> State:
        return race.start(rules) if isinstance(rules, RaceRules) else state.start(rules)

    def apply(self, before: State, seat: int | None, action: Action) -> State:
        if isinstance(before, Race):
            return race.apply(before, seat, action)
        return state.apply(before, seat, action)

    def chance(self, state: State, rng: Random) -> Action | None:
        if isinstance(state, Race):
            waiting = [seat for seat, played in state.open_rounds.items() if not played.code]
            return DrawCode(waiting[0], rng.choice(secrets(state.rules))) if waiting else None
        if state.is_over or state.turn is not None:
            return None
        if state.rounds:
            return Hide(rng.choice(secrets(state.rules)))
        return DrawMaker(rng.randrange(state.rules.seats))

    def drawn_for(self, action: DrawCode) -> int:
        return action.seat

    def to_move(self, state: State) -> Mapping[int, int]:
        if isinstance(state, Race):
            racing = (seat for seat, played in state.open_rounds.items() if played.code)
            return {seat: _decision(state.rounds_of(seat)) for seat in racing}
        return {} if state.turn is None else {state.turn: _decision(state.rounds)}

    def view(self, state: State, seat: int | None) -> View:
        if isinstance(state, Race):
            return _view_race(state, seat)
        return View(
            rules=state.rules,
            seat=seat,
            rounds=tuple(_view_round(played, seat) for played in state.rounds),
            points=tuple(map(state.points, range(state.rules.seats))),
            resigned=state.resigned,
        )

    def result(self, state: State) -> Result | None:
        if not state.is_over:
            return None
        if isinstance(state, Race):
            return race.result(state)
        if state.rules.solo:
            return Result(frozenset({0} if state.rounds[0].is_broken else ()))
        if state.resigned is not None:
            return Result(frozenset({1 - state.resigned}))
        if state.points(0) == state.points(1):
            return Result(frozenset(), drawn=True)
        return Result(frozenset({min((0, 1), key=state.points)}))

    def is_early(self, state: State) -> bool:
        if isinstance(state, Race):
            return not any(played.is_over and played.guesses for played in state.rounds)
        return len(state.rounds) <= 1

    def has_played(self, state: State, seat: int) -> bool:
        own = [played for played in state.rounds if played.breaker == seat]
        guesses = sum(len(played.guesses) for played in own)
        return guesses >= ENOUGH_GUESSES or any(played.is_broken for played in own)

    def counters(self, state: State, seat: int) -> Mapping[str, int]:
        attempts = [played for played in state.scored_rounds if played.breaker == seat]
        counters = {
            "points": state.points(seat),
            "codes": len(attempts),
            "rows": sum(map(state.cost, attempts)),
        }
        for played in attempts:
            key = f"broken_in_{len(played.guesses)}" if played.is_broken else "unbroken"
            counters[key] = counters.get(key, 0) + 1
        return counters

    def choose(self, view: View, level: Level, rng: Random) -> Action:
        if view.round.is_set:
            return Guess(choose_unforeseeable_guess(view.rules, view.round.rows, level, rng))
        return Hide(rng.choice(secrets(view.rules)))

    def out_of_time(self, view: View, rng: Random) -> Action:
        if view.rules.is_race:
            return Stop()
        return GiveUp() if view.round.is_set else self.choose(view, Level.NORMAL, rng)

    def only_move(self, view: View) -> Action | None:
        return None

    def dump_state(self, state: State) -> Json:
        rounds = [
            {
                "maker": played.maker,
                "code": None if played.code is None else write_code(played.code),
                "guesses": [write_code(guess) for guess in played.guesses],
                "over": played.is_over,
                **({"racer": played.racer} if state.rules.is_race else {}),
            }
            for played in state.rounds
        ]
        if isinstance(state, Race):
            return {"rounds": rounds, "left": sorted(state.left)}
        return {"rounds": rounds, "resigned": state.resigned}

    def load_state(self, rules: Rules, stored: Json) -> State:
        rounds = tuple(
            Round(
                maker=played["maker"],
                code=None if played["code"] is None else read_code(played["code"]),
                guesses=tuple(map(read_code, played["guesses"])),
                is_over=played["over"],
                racer=played["racer"] if rules.is_race else 0,
            )
            for played in stored["rounds"]
        )
        if rules.is_race:
            return Race(rules, rounds, left=frozenset(stored["left"]))
        return State(rules, rounds, stored["resigned"])


def _decision(rounds: tuple[Round, ...]) -> int:
    row = 0 if rounds[-1].code is None else len(rounds[-1].guesses) + 1
    return len(rounds) * DECISIONS_PER_ROUND + row


def _view_race(state: Race, seat: int | None) -> View:
    racers = tuple(_view_racer(state, each) for each in range(state.rules.seats))
    shown = state.scored_rounds if seat is None else state.rounds_of(seat)
    if seat is not None and state.is_over:  # It may have ended as all the others left.
        shown = tuple(replace(played, is_over=True) for played in shown)
    rounds = tuple(_view_round(played, seat) for played in shown)
    return View(state.rules, seat, rounds, points=(), racers=racers)


def _view_racer(state: Race, seat: int) -> Racer:
    own = state.rounds_of(seat)
    rows = () if own[-1].is_over else _view_round(own[-1], None).rows
    return Racer(
        costs=tuple(state.cost(played) for played in own if played.is_over),
        pins=tuple(row.pins for row in rows),
        is_racing=not own[-1].is_over,
        has_left=seat in state.left,
    )


def _view_round(played: Round, seat: int | None) -> RoundView:
    code = played.code
    may_know_code = played.is_over or (seat is not None and seat == played.maker)
    return RoundView(
        maker=played.maker,
        breaker=played.breaker,
        is_set=code is not None,
        code=code if may_know_code else None,
        rows=tuple(Row(guess, score(code, guess)) for guess in played.guesses) if code else (),
        is_over=played.is_over,
    )


CODEBREAKER: Game[Rules, State, Action, View] = Codebreaker()
