import json
from functools import partial

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.devtools.bench import history, suite, usage
from bot.devtools.bench.runs import Load


@pytest.fixture
def without_psutil(monkeypatch):
    monkeypatch.setattr(usage, "HAS_PSUTIL", False)
    monkeypatch.delattr(usage, "psutil")


def test_a_load_without_psutil_says_what_to_install(without_psutil):
    result = CliRunner().invoke(main, ["bench", "--load"])
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert "pip install '.[bench]'" in line


def test_the_json_holds_each_figure_beside_its_baseline(monkeypatch, without_psutil):
    play = Load(10, 10, 0.5, limits=False, warm_up=0, computer_delay=0, between_taps=0)
    little = {"frames": 2, "games": 1, "rounds": 1, "reviews": 1, "commands": 1, "starts": 1}
    little |= {"members": 200, "duels": 10, "relaxed_matches": 1}
    effort = partial(suite.SuiteSize, matches=100, sized_matches=20, play=play, **little)
    monkeypatch.setattr(suite, "SuiteSize", effort)
    monkeypatch.setattr(history, "DISTINCT_MATCHES", 1)
    result = CliRunner().invoke(main, ["bench", "--json"], catch_exceptions=False)
    figures = json.loads(result.stdout)
    pictures = "tokken_frame_ms", "codebreaker_frame_ms"
    for key in (*pictures, "leaderboard_ms", "start_up_ms", "season_board_ms", "season_close_ms"):
        assert min(figures[key], figures[f"{key}_baseline"]) > 0
    assert 25_000 < figures["tokken_frame_bytes"] <= 120_000
    assert figures["tokken_cards_per_s"] > 0
    assert figures["relaxed_keezen_share"] > 0
    assert "tokken_worst_hand_ms" in figures
    assert figures["tokken_review_ms"] > figures["tokken_review_delay_ms"] > 0
    for work in "season_close", "reset", "void":
        assert figures[f"{work}_done_s"] > 0
        assert f"{work}_wait_ms" in figures
    assert 0 < figures["table_edits_per_move"] <= 1
    assert figures["tokken_match_bytes"] > 5 * figures["duel_match_bytes"] > 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--tables 50", "--tables works only with --load"),
        ("--load --limits", "--limits works only with --rate"),
        ("--load --network", "--network works only with --rate"),
        ("--load --rate nan", "'--rate': nan is not a number"),
        ("--load --rate 0", "1<=x<=500"),
        ("--load --seconds inf", "'--seconds'"),
    ],
)
def test_a_bad_option_is_named(arguments, complaint):
    result = CliRunner().invoke(main, ["bench", *arguments.split()])
    assert result.exit_code == 2
    assert complaint in result.stderr
