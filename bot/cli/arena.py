"""Define `spelkast arena`, which measures one computer player against another."""

import json
import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any, TypeVar

import click

from bot.cli.signals import interrupt_on_stop_signal
from bot.devtools.arena.engine import Engine, EngineError
from bot.devtools.arena.figures import ThinkingTime, WinRecord
from bot.devtools.arena.parallel import run_trials, usable_cores
from bot.devtools.arena.players import GAMES, PLAYERS
from bot.devtools.arena.trials import CodeTrial, GameTrial
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.errors import RefusalError
from bot.engine.game import AnyGame, Json, Level
from bot.i18n import Text

T = TypeVar("T")

MOST_GAMES = 1_000_000
MOST_JOBS = 256
LONGEST_TIMEOUT = 86_400


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(list(GAMES)), metavar="GAME")
@click.argument("player", type=click.Choice(PLAYERS), default="expert", metavar="[PLAYER]")
@click.argument("rival", type=click.Choice(PLAYERS), required=False, metavar="[RIVAL]")
@click.option(
    "--games", type=click.IntRange(1, MOST_GAMES), default=1000, help="How many against the rival."
)
@click.option("--seed", type=int, default=0, help="The same seed repeats the same games.")
@click.option(
    "--rule",
    "written_rules",
    multiple=True,
    metavar="NAME[=VALUE]",
    help="Such as preset=dog, seats=3, alone, colours=7, repeats=false or race. May be repeated.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    default=usable_cores,
    show_default="all cores",
    help="How many processes play.",
)
@click.option(
    "--engine",
    "command",
    metavar="COMMAND",
    help="A program that speaks the engine protocol, to play for the rival.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, LONGEST_TIMEOUT),
    default=30,
    metavar="SECONDS",
    help="How long that program may take over one answer.",
)
def arena(
    game: str,
    player: str,
    rival: str | None,
    games: int,
    seed: int,
    written_rules: Sequence[str],
    jobs: int,
    command: str | None,
    timeout: int,
) -> None:
    """Measure one computer player against another.

    GAME is tokken or codebreaker. PLAYER and RIVAL are easy, normal, expert, greedy or random;
    the player is expert unless named.

    In Tokken the player takes each side in turn on the same deals, against greedy unless a rival
    is named. The rival takes all the other sides. In Codebreaker each of them breaks every code,
    and then, if there are two, they duel.

    With --engine, RIVAL is the level that is asked of that program, expert unless named. If it
    crashes, hangs or plays an illegal move, the arena stops and shows the request.

    \b
    For example:
      spelkast arena tokken expert normal --rule seats=6
      spelkast arena tokken normal easy --rule preset=keezen --rule seats=3
      spelkast arena codebreaker expert --rule colours=7
      spelkast arena codebreaker expert normal --rule race --rule people=2
      spelkast arena tokken expert --engine "python my_bot.py"
    """
    rules = _read_rules(GAMES[game], written_rules)
    engine = None
    if command is not None:
        rival = rival or Level.EXPERT.value
        if rival not in list(Level):
            levels = ", ".join(Level)
            raise click.BadParameter(f"an engine plays at a level: {levels}", param_hint="RIVAL")
        engine = Engine(_read_command(command), timeout)
        context = click.get_current_context()
        context.with_resource(interrupt_on_stop_signal())
        context.call_on_close(engine.close)
    if game == CODEBREAKER.name:
        if rival and rules.solo:
            raise click.BadParameter("a solo game has no rival", param_hint="--rule")
        sweeps = [CodeTrial(rules, player, seed), CodeTrial(rules, rival or player, seed, engine)]
        for sweep in dict.fromkeys(sweeps):
            _report_sweep(sweep, jobs)
    if rival or game != CODEBREAKER.name:
        contest = GameTrial(game, rules, player, rival or "greedy", seed, engine)
        _report_contest(contest, games, jobs)


def _read_command(command: str) -> list[str]:
    """Split a command into words as a shell would. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise click.BadParameter(str(error).lower(), param_hint="--engine") from None
    if not words:
        raise click.BadParameter("name a program to run", param_hint="--engine")
    return words


def _read_rules(game: AnyGame, written_rules: Sequence[str]) -> Any:
    options: dict[str, Json] = {}
    for written in written_rules:
        name, has_value, value = written.partition("=")
        options[name] = value if has_value else True
        # What isn't JSON stays text, and the game says which kind of value it wanted.
        with suppress(ValueError, RecursionError):
            options[name] = json.loads(value)
    try:
        return game.read_rules(options)
    except RefusalError as error:
        refusal = Text()(error.message_key, **error.details)
        raise click.BadParameter(refusal, param_hint="--rule") from None


def _report_contest(contest: GameTrial, games: int, jobs: int) -> None:
    rival = _name(contest.rival, contest.engine)
    pairing = f"{contest.player} against {rival}"
    outcomes = _run(contest, games, jobs, pairing, contest.engine)
    won, drawn = sum(each.won for each in outcomes), sum(each.drawn for each in outcomes)
    record = WinRecord(won, drawn, games - won - drawn)
    low, high = record.interval
    click.echo(f"{pairing}: {won} won, {drawn} drawn and {record.lost} lost of {games}")
    halves = ", a draw counting half" if drawn else ""
    click.echo(f"  win rate {record.rate:.1%} (95% interval {low:.1%} to {high:.1%}){halves}")
    if (sides := contest.sides) > 2:
        even = f"equal players would win {1 / sides:.1%}"
        click.echo(f"  {rival} has {sides - 1} of the {sides} sides, so {even}")
    _report_effort(contest.player, [each.player for each in outcomes])
    _report_effort(rival, [each.rival for each in outcomes], contest.engine)


def _report_sweep(sweep: CodeTrial, jobs: int) -> None:
    name = _name(sweep.player, sweep.engine)
    attempts = _run(sweep, len(sweep), jobs, f"{name} on every code", sweep.engine)
    rows = [attempt.rows for attempt in attempts]
    click.echo(f"{name} on all {len(rows)} codes")
    click.echo(f"  total {sum(rows)}, mean {sum(rows) / len(rows):.3f}, worst case {max(rows)}")
    if unbroken := sum(not attempt.is_broken for attempt in attempts):
        click.echo(f"  {unbroken} unbroken, counted as {sweep.rules.unbroken_points} each")
    _report_effort(name, [attempt.effort for attempt in attempts], sweep.engine)


def _report_effort(name: str, efforts: list[ThinkingTime], engine: Engine | None = None) -> None:
    effort = ThinkingTime.total(efforts)
    mean, longest = 1000 * effort.mean, 1000 * effort.longest
    kind = "wall-clock" if engine else "CPU"
    click.echo(f"  {name} thinks {mean:.2f} ms of {kind} time a move, {longest:.0f} ms at most")


def _name(player: str, engine: Engine | None) -> str:
    return f"the engine's {player}" if engine else player


def _run(
    trial: Callable[[int], T], count: int, jobs: int, label: str, engine: Engine | None
) -> list[T]:
    try:
        with (
            closing(run_trials(trial, count, jobs, engine.close if engine else None)) as results,
            click.progressbar(results, count, label, show_pos=True, file=sys.stderr) as progress,
        ):
            return list(progress)
    except EngineError as error:
        raise click.ClickException(str(error)) from None
