"""Play the arena's games, one a call. Each depends on its seed and number, not on the process."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from time import thread_time
from typing import Any, NamedTuple

from bot.devtools.arena.figures import ThinkingTime
from bot.devtools.arena.players import GAMES, Player, player_named
from bot.engine.codebreaker.actions import Hide
from bot.engine.codebreaker.code import secrets
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import Rules
from bot.engine.game import AnyGame, Result


class Outcome(NamedTuple):
    """An outcome is how one game went for the player, and how long each side thought."""

    won: bool
    drawn: bool
    player: ThinkingTime
    rival: ThinkingTime


@dataclass(frozen=True, slots=True)
class GameTrial:
    """A game trial plays numbered games of the player's team against the rival's teams."""

    game: str
    rules: Any
    player: str
    rival: str
    seed: int

    @property
    def sides(self) -> int:
        """Return the number of teams. Someone who plays alone counts as one."""
        return len(set(GAMES[self.game].format(self.rules).teams))

    def __call__(self, number: int) -> Outcome:
        """Play one game. The deals repeat until the player has had each side."""
        game = GAMES[self.game]
        teams = game.format(self.rules).teams
        deals, side = divmod(number, self.sides)
        player, rival = (
            _TimedPlayer(player_named(game, name), Random(f"{role} {self.seed} {number}"))
            for role, name in enumerate((self.player, self.rival))
        )
        seats = [player if team == side else rival for team in teams]
        chance = Random(f"deals {self.seed} {deals}")
        _, result = _play_out(game, game.start(self.rules), seats, chance)
        return Outcome(teams.index(side) in result.winners, result.drawn, player.spent, rival.spent)


class Attempt(NamedTuple):
    rows: int
    """An unbroken code counts one more than the board has."""
    is_broken: bool
    effort: ThinkingTime


@dataclass(frozen=True, slots=True)
class CodeTrial:
    """A code trial sets a Codebreaker player against every code in turn, by its number."""

    rules: Rules
    player: str
    seed: int

    def __len__(self) -> int:
        return len(secrets(self.rules))

    def __call__(self, number: int) -> Attempt:
        rng = Random(f"sweep {self.seed} {number}")
        player = _TimedPlayer(player_named(CODEBREAKER, self.player), rng)
        state = CODEBREAKER.start(replace(self.rules, solo=True))
        state = CODEBREAKER.apply(state, None, Hide(secrets(self.rules)[number]))
        state, result = _play_out(CODEBREAKER, state, [player], rng)
        return Attempt(CODEBREAKER.counters(state, 0)["rows"], bool(result.winners), player.spent)


class _TimedPlayer:
    """A timed player notes the CPU time of each of its decisions."""

    def __init__(self, player: Player, rng: Random) -> None:
        self._player, self._rng = player, rng
        self._efforts: list[ThinkingTime] = []

    def act(self, view: Any) -> Any:
        began = thread_time()
        action = self._player(view, self._rng)
        seconds = thread_time() - began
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
        for seat in game.to_move(state):
            state = game.apply(state, seat, seats[seat].act(game.view(state, seat)))
    return state, result
