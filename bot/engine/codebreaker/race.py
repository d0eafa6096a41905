"""Hold a race, in which every seat breaks codes of its own and waits for nobody."""

from dataclasses import dataclass, replace

from bot.engine.codebreaker.actions import Action, DrawCode, GiveUp, Guess, Resign, Stop
from bot.engine.codebreaker.code import check_secret
from bot.engine.codebreaker.rules import RaceRules
from bot.engine.codebreaker.state import Round, State, guessed
from bot.engine.errors import IllegalError
from bot.engine.game import Result


@dataclass(frozen=True, slots=True)
class Race(State):
    """Its `rounds` are those of all seats, with the one that was played in last at the end."""

    left: frozenset[int] = frozenset()
    """The seats that have resigned, and so can't win."""

    @property
    def is_over(self) -> bool:
        is_last_one = len(self.left) == self.rules.seats - 1
        return is_last_one or all(played.is_over for played in self.rounds)

    @property
    def open_rounds(self) -> dict[int, Round]:
        """Return the round of each seat that is still racing."""
        return {} if self.is_over else {p.breaker: p for p in self.rounds if not p.is_over}

    def rounds_of(self, seat: int) -> tuple[Round, ...]:
        return tuple(played for played in self.rounds if played.breaker == seat)


def start(rules: RaceRules) -> Race:
    return Race(rules, tuple(Round(None, racer=seat) for seat in range(rules.seats)))


def apply(race: Race, seat: int | None, action: Action) -> Race:
    if race.is_over:
        raise IllegalError("match-over")
    if isinstance(action, Resign) and seat is not None and seat not in race.left:
        stopped = _stopped(race, seat) if seat in race.open_rounds else race
        return replace(stopped, left=race.left | {seat})
    if isinstance(action, DrawCode) and seat is None and action.seat in race.open_rounds:
        check_secret(action.code, race.rules)
        current = race.open_rounds[action.seat]
        drawn = replace(current, code=action.code)
        return replace(race, rounds=tuple(drawn if p is current else p for p in race.rounds))
    if seat is None or seat not in race.open_rounds:
        raise IllegalError("not-your-turn")
    match action, race.open_rounds[seat]:
        case Guess(code), Round(code=tuple()) as current:
            return _with_round(race, guessed(current, code, race.rules))
        case GiveUp(), Round(code=tuple()) as current:
            return _with_round(race, replace(current, is_over=True))
        case Stop(), _:
            return _stopped(race, seat)
    raise IllegalError("not-now")


def result(race: Race) -> Result:
    """Return who has the fewest rows. The table may still break a tie by time."""
    rows = {seat: race.points(seat) for seat in range(race.rules.seats) if seat not in race.left}
    return Result.first(seat for seat in rows if rows[seat] == min(rows.values()))


def _stopped(race: Race, seat: int) -> Race:
    """Leave unbroken all the codes that a seat has yet to break."""
    while not (current := race.rounds_of(seat)[-1]).is_over:
        race = _with_round(race, replace(current, is_over=True))
    return race


def _with_round(race: Race, current: Round) -> Race:
    seat = current.breaker
    rounds = (*(p for p in race.rounds if p.is_over or p.breaker != seat), current)
    if current.is_over and len(race.rounds_of(seat)) < race.rules.rounds:
        rounds = (*rounds, Round(None, racer=seat))
    return replace(race, rounds=rounds)
