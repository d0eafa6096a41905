from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from bot.devtools.training import schedule
from bot.devtools.training.__main__ import main
from bot.devtools.training.learner import gradient, returns, untrained
from bot.devtools.training.selfplay import LAST, Experience, play_games
from bot.engine.tokken.computer.expert import trained_network
from bot.engine.tokken.computer.features import FEATURES
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.rules import Rules


@pytest.mark.parametrize(("seats", "teams"), [(4, 2), (6, 2), (6, 3), (3, 3)])
def test_the_gradient_is_the_slope_of_the_loss(seats, teams):
    rng = np.random.default_rng(1)
    network = Network(*(weights.astype(float) for weights in untrained(rng)))
    table, targets = rng.random((5, seats, FEATURES)), rng.dirichlet(np.ones(teams), 5)

    def loss(network):
        strengths = network.layers(table, teams).strengths
        logs = strengths - np.logaddexp.reduce(strengths, axis=1, keepdims=True)
        return -(targets * logs).sum() / len(table)

    for name, slope in gradient(network, table, targets)._asdict().items():
        nudge = rng.normal(0, 1e-8, slope.shape)
        nudged = network._replace(**{name: getattr(network, name) + nudge})
        assert loss(nudged) - loss(network) == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_a_target_blends_the_seats_next_estimate_with_the_result():
    lesson = Experience(Rules(), None, np.array([2, LAST, LAST]), winner=np.array([0, 1, 0]))
    chances = np.array([[0.5, 0.5], [0.5, 0.5], [0.2, 0.8]])
    assert np.allclose(returns(lesson, chances, trace=0.75), [[0.8, 0.2], [0, 1], [1, 0]])


def test_self_play_credits_a_seats_decisions_with_one_result():
    lesson = play_games(trained_network(), Rules(short=True), 2, Random(1))
    goes_on = lesson.following != LAST
    assert (lesson.winner[goes_on] == lesson.winner[lesson.following[goes_on]]).all()
    assert sorted(lesson.winner[~goes_on]) == [0] * 4 + [1] * 4


def test_the_same_seed_trains_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(schedule, "GAMES", {4: 1})

    def trained(seed):
        path = tmp_path / "weights.npz"
        arguments = ["--rounds", "2", "--seed", str(seed), "--output", str(path)]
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
