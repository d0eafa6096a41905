"""Measure how often a daily deal's score, and its result, put `normal` above `easy`.

python -m bot.devtools.arena.daily_deals --deals 80
"""

from collections import Counter
from random import Random
from statistics import fmean

import click

from bot.community.daily.daily_deal import DealScore
from bot.engine.game import Level
from bot.engine.tokken import problems
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.problems import Problem
from bot.engine.tokken.review import LogEntry, review
from bot.engine.tokken.rules import Rules


def played(rules: Rules, problem: Problem, level: Level, rng: Random) -> list[LogEntry]:
    """Return the log of an attempt by a computer of this level."""
    log: list[LogEntry] = [(None, problem.opening)]
    state = TOKKEN.start(rules)
    while not (state := TOKKEN.apply(state, *log[-1])).is_over:
        if deal := TOKKEN.chance(state, rng):
            log.append((None, deal))
        else:
            seat = min(TOKKEN.to_move(state))
            strength = level if seat == problem.seat else problems.COMPANY
            log.append((seat, TOKKEN.choose(TOKKEN.view(state, seat), strength, rng)))
    return log


@click.command(help=__doc__.partition("\n")[0])
@click.option("--deals", type=click.IntRange(1), default=80, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(deals: int, seed: int) -> None:
    rules, rng, outcomes = Rules(), Random(seed), Counter[str]()
    scores: dict[Level, list[DealScore]] = {Level.NORMAL: [], Level.EASY: []}
    for _ in range(deals):
        while not (problem := problems.draw(rules, rng)).is_good:
            pass
        merits: dict[str, list[float]] = {"score": [], "result": []}
        for level, own in scores.items():
            reviewed = review(rules, played(rules, problem, level, rng))
            own.append(DealScore(problems.given_away(reviewed, problem.seat)))
            merits["score"].append(-own[-1].percent)
            merits["result"].append(reviewed.curve(rules.variant.team_of(problem.seat))[-1])
        for name, (normal, easy) in merits.items():
            order = "level with" if normal == easy else "above" if normal > easy else "below"
            outcomes[f"The {name} puts normal {order} easy"] += 1
    for outcome, count in sorted(outcomes.items()):
        click.echo(f"{outcome} in {count} of {deals} deals.")
    for level, own in scores.items():
        percent, choices = fmean(s.percent for s in own), fmean(len(s.choices) for s in own)
        click.echo(f"On average, {level} gives away {percent:.1f}% in {choices:.1f} choices.")


if __name__ == "__main__":
    main()
