import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from bot.devtools.training import schedule
from bot.devtools.training.__main__ import main
from bot.devtools.training.calibration import Band, bands
from bot.devtools.training.games import RUNNING
from bot.devtools.training.learner import gradient, untrained
from bot.devtools.training.selfplay import Decisions, practise, returns
from bot.engine.tokken.computer.afterstates import Afterstates
from bot.engine.tokken.computer.features import FEATURES
from bot.engine.tokken.computer.network import Network, softmax
from bot.engine.tokken.computer.valuation import trained_network
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SEAT_COUNTS, SWITCHES, Rules


@pytest.mark.parametrize(("seats", "teams"), [(4, 2), (6, 2), (6, 3), (3, 3)])
def test_the_gradient_is_the_slope_of_the_loss(seats, teams):
    rng = np.random.default_rng(1)
    network = Network(*(weights.astype(float) for weights in untrained(rng)))
    table, targets = rng.random((FEATURES, seats, 5)), rng.dirichlet(np.ones(teams), 5).T

    def loss(network):
        return -(targets * np.log(softmax(network.layers(table, teams).strengths))).sum() / 5

    for name, slope in gradient(network, table, targets)._asdict().items():
        nudge = rng.normal(0, 1e-8, slope.shape)
        nudged = network._replace(**{name: getattr(network, name) + nudge})
        assert loss(nudged) - loss(network) == pytest.approx((slope * nudge).sum(), rel=1e-3)


@pytest.mark.parametrize(
    ("winner", "targets"),
    [(0, [[0.8, 0.2], [0, 1], [1, 0]]), (RUNNING, [[0.2, 0.8], [0.6, 0.4], [0.2, 0.8]])],
)
def test_a_target_blends_the_seats_next_estimate_with_the_end(winner, targets):
    def step(seat, chance):
        chosen = Afterstates(np.array([seat]), *[None] * (len(Afterstates._fields) - 1))
        return Decisions(np.array([0]), chosen, np.array([[chance, 1 - chance]]))

    steps = [step(0, 0.5), step(1, 0.6), step(0, 0.2)]
    assert np.allclose(returns(steps, np.array([winner]), seats=2, trace=0.75), targets)


def test_self_play_credits_a_result_to_the_team_that_came_home():
    rules = Rules(short=True)
    _, chosen, targets = practise(trained_network(), rules, count=1, trace=1, seed=1)
    winners = chosen.seat % 2 == chosen.seat[-1] % 2
    assert (chosen.position[-1] >= rules.variant.board.track).sum() >= 8
    assert np.array_equal(targets[:, 0], winners)


def test_every_preset_number_of_seats_and_switch_is_practised():
    rng = Random(1)
    tables = [schedule.rules_of_round(number, rng) for number in range(schedule.PHASES[-1].rounds)]
    assert {(rules.preset, rules.seats) for rules in tables} == {
        (preset, seats) for preset in PRESETS for seats in SEAT_COUNTS
    }
    assert {name for rules in tables for name in rules.house_rules} == set(SWITCHES)


def test_the_same_seed_trains_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "GAMES", {4: 1})
    monkeypatch.setattr(schedule, "PHASES", [each._replace(rounds=1) for each in schedule.PHASES])
    # A new process would compile the moves again.
    monkeypatch.setattr(schedule, "ProcessPoolExecutor", lambda count, _: ThreadPoolExecutor(count))
    monkeypatch.setattr("bot.devtools.training.selfplay.MOST_STEPS", 40)

    def trained(seed):
        path = tmp_path / "weights.npz"
        arguments = ["--seed", str(seed), "--output", str(path)]
        assert CliRunner().invoke(main, arguments).exit_code == 0
        return np.concatenate([weights.ravel() for weights in Network.load(path)])

    first = trained(1)
    assert np.array_equal(first, trained(1))
    assert not np.array_equal(first, trained(2))
    assert len(first) == sum(weights.size for weights in trained_network())


def test_a_missing_folder_is_refused_before_any_training(tmp_path):
    result = CliRunner().invoke(main, ["--output", str(tmp_path / "nowhere" / "weights.npz")])
    assert result.exit_code == 2
    assert "there is no folder" in result.output


def test_stated_chances_are_compared_with_results_in_each_fifth():
    said, won = np.array([0.125, 0.875, 1.0]), np.array([False, False, True])
    assert bands(said, won) == [Band(0, 1, 0.125, 0), Band(0.8, 2, 0.9375, 0.5)]


def test_the_check_reports_the_bands_of_the_games_that_it_plays():
    output = CliRunner().invoke(main, ["check", "--games", "2"]).output
    assert " 0% to  20%: said" in output
    assert "80% to 100%: said" in output


def test_the_advice_is_counted_and_played_out():
    output = CliRunner().invoke(main, ["advice", "--matches", "3", "--pairs", "1"]).output
    explained, mistakes = map(int, re.match(r"(\d+) of the (\d+) costliest", output).groups())
    assert 0.8 * mistakes <= explained <= mistakes <= 3 * 4 * 3
    assert re.search(r"claimed \d+\.\d%, and the better choice gained -?\d+\.\d% ± ", output)
