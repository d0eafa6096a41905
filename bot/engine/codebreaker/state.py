"""Hold a whole match, codes included, and apply actions to it."""

from dataclasses import dataclass, replace

from bot.engine.codebreaker.actions import Action, DrawMaker, GiveUp, Guess, Hide, Resign
from bot.engine.codebreaker.code import Code, check_guess, check_secret, write_code
from bot.engine.codebreaker.rules import Rules
from bot.engine.errors import IllegalError


@dataclass(frozen=True, slots=True)
class Round:
    """One code and the guesses at it. In a solo game or a race it has no maker."""

    maker: int | None
    code: Code | None = None
    guesses: tuple[Code, ...] = ()
    is_over: bool = False
    racer: int = 0
    """Whose it is, if it has no maker."""

    @property
    def breaker(self) -> int:
        return self.racer if self.maker is None else 1 - self.maker

    @property
    def is_broken(self) -> bool:
        return self.code in self.guesses


@dataclass(frozen=True, slots=True)
class State:
    """The whole match so far, secrets included. Players only ever get a `View` of it."""

    rules: Rules
    rounds: tuple[Round, ...] = ()
    resigned: int | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].is_over

    @property
    def turn(self) -> int | None:
        """Return the seat to act, or `None` while chance has to act and at the end."""
        if not self.rounds or self.is_over:
            return None
        current = self.rounds[-1]
        return current.maker if current.code is None else current.breaker

    @property
    def scored_rounds(self) -> tuple[Round, ...]:
        """Return the rounds that count: those that are over, unless a resignation ended them."""
        over = tuple(played for played in self.rounds if played.is_over)
        return over if self.resigned is None else over[:-1]

    def cost(self, played: Round) -> int:
        """Return the penalty points of a round that is over."""
        return len(played.guesses) if played.is_broken else self.rules.unbroken_points

    def points(self, seat: int) -> int:
        return sum(self.cost(played) for played in self.scored_rounds if self._pays(played) == seat)

    def _pays(self, played: Round) -> int:
        if self.rules.unbroken_to_maker and not played.is_broken and played.maker is not None:
            return played.maker
        return played.breaker


def start(rules: Rules) -> State:
    return State(rules, (Round(maker=None),) if rules.solo else ())


def apply(state: State, seat: int | None, action: Action) -> State:
    if state.is_over:
        raise IllegalError("match-over")
    if isinstance(action, Resign) and seat is not None and state.rounds:
        return _resign(state, seat)
    if seat != state.turn:
        raise IllegalError("not-your-turn")
    match action, state.rounds:
        case DrawMaker(maker), ():
            return replace(state, rounds=(Round(maker),))
        case Hide(code), (*_, Round(code=None) as current):
            check_secret(code, state.rules)
            return _with_round(state, replace(current, code=code))
        case Guess(code), (*_, Round(code=tuple()) as current):
            return _with_round(state, guessed(current, code, state.rules))
        case GiveUp(), (*_, Round(code=tuple()) as current):
            return _with_round(state, replace(current, is_over=True))
    raise IllegalError("not-now")


def guessed(current: Round, code: Code, rules: Rules) -> Round:
    """Return the round with one more guess, or refuse that."""
    check_guess(code, rules)
    if code in current.guesses:
        row = current.guesses.index(code) + 1
        raise IllegalError("guess-repeated", code=write_code(code), row=row)
    guesses = (*current.guesses, code)
    is_over = code == current.code or len(guesses) == rules.rows
    return replace(current, guesses=guesses, is_over=is_over)


def _resign(state: State, seat: int) -> State:
    rounds = (*state.rounds[:-1], replace(state.rounds[-1], is_over=True))
    # Alone, there is nobody to hand the match to: the code just stays unbroken.
    return replace(state, rounds=rounds, resigned=None if state.rules.solo else seat)


def _with_round(state: State, current: Round) -> State:
    rounds = (*state.rounds[:-1], current)
    if current.is_over and len(rounds) < state.rules.round_count:
        rounds = (*rounds, Round(maker=current.breaker))
    return replace(state, rounds=rounds)
