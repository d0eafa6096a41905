"""Play the arena's games, one a call. Each depends on its seed and number, not on the process."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter, thread_time
from typing import Any, NamedTuple

from bot.devtools.arena.engine import Engine, EngineError
from bot.devtools.arena.engine_players import engine_player
from bot.devtools.arena.figures import ThinkingTime
from bot.devtools.arena.players import GAMES, player_named
from bot.engine.codebreaker.actions import Hide
from bot.engine.codebreaker.code import secrets, write_code
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import Rules
from bot.engine.game import AnyGame, Level, Result


class GameReport(NamedTuple):
    won: bool
    drawn: bool
    player: ThinkingTime
    rival: ThinkingTime


@dataclass(frozen=True, slots=True)
class GameTrial:
    """Plays the player's team against the rival's teams, one numbered game a call."""

    game: str
    rules: Any
    player: str
    rival: str
    seed: int
    engine: Engine | None = None
    """If there is one, it plays for the rival, whose name is then the level asked of it."""

    @property
    def sides(self) -> int:
        """Return the number of teams. Someone who plays alone counts as one."""
        return len(set(GAMES[self.game].format(self.rules).teams))

    def __call__(self, number: int) -> GameReport:
        """Play one game. The deals repeat until the player has had each side."""
        game = GAMES[self.game]
        teams = game.format(self.rules).teams
        deals, side = divmod(number, self.sides)
        player = _TimedPlayer(game, self.player, Random(f"0 {self.seed} {number}"))
        rival = _TimedPlayer(game, self.rival, Random(f"1 {self.seed} {number}"), self.engine)
        seats = [player if team == side else rival for team in teams]
        chance = Random(f"deals {self.seed} {deals}")
        try:
            _, result = _play_out(game, game.start(self.rules), seats, chance)
        except EngineError as error:
            raise error.at(f"in game {number + 1} of seed {self.seed}") from None
        seat = teams.index(side)
        return GameReport(
            seat in result.winners, result.is_draw_for(seat), player.spent, rival.spent
        )


class CodeReport(NamedTuple):
    rows: int
    """An unbroken code counts one more than the board has."""
    is_broken: bool
    effort: ThinkingTime


@dataclass(frozen=True, slots=True)
class CodeTrial:
    """Has a Codebreaker player break every possible code, one numbered code a call."""

    rules: Rules
    player: str
    seed: int
    engine: Engine | None = None
    """If there is one, it plays, and `player` is the level asked of it."""

    def __len__(self) -> int:
        return len(secrets(self.rules))

    def __call__(self, number: int) -> CodeReport:
        # The expert's total is the least possible only if it shuffles alike for every code.
        rng = Random(f"sweep {self.seed} {0 if self.player == Level.EXPERT else number}")
        player = _TimedPlayer(CODEBREAKER, self.player, rng, self.engine)
        rules, code = self.rules, secrets(self.rules)[number]
        state = CODEBREAKER.start(
            Rules(rules.repeats, rules.empty, rules.colours, rules.rows, solo=True)
        )
        state = CODEBREAKER.apply(state, None, Hide(code))
        try:
            state, result = _play_out(CODEBREAKER, state, [player], rng)
        except EngineError as error:
            raise error.at(f"in the game with the code {write_code(code)}") from None
        return CodeReport(
            CODEBREAKER.counters(state, 0)["rows"], bool(result.winners), player.spent
        )


class _TimedPlayer:
    """Times each decision: in CPU time for our own players, by the wall clock for an engine."""

    def __init__(self, game: AnyGame, name: str, rng: Random, engine: Engine | None = None) -> None:
        self._player = engine_player(game, engine, name) if engine else player_named(game, name)
        self._clock = perf_counter if engine else thread_time
        self._rng = rng
        self._efforts: list[ThinkingTime] = []

    def act(self, view: Any) -> Any:
        began = self._clock()
        action = self._player(view, self._rng)
        seconds = self._clock() - began
        self._efforts.append(ThinkingTime(1, seconds, seconds))
        return action

    @property
    def spent(self) -> ThinkingTime:
        return ThinkingTime.total(self._efforts)


def _play_out(
    game: AnyGame, state: Any, seats: Sequence[_TimedPlayer], chance: Random
) -> tuple[Any, Result]:
    while (result := game.result(state)) is None:
        if (drawn := game.chance(state, chance)) is not None:
            state = game.apply(state, None, drawn)
            continue
        for seat in game.to_move(state):
            state = game.apply(state, seat, seats[seat].act(game.view(state, seat)))
    return state, result
