import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.devtools.arena.players import PLAYERS


def arena(line):
    return CliRunner().invoke(main, ["arena", "--jobs", "1", *line.split()])


def test_tokken_is_the_expert_against_greedy_unless_others_are_named():
    report = arena("tokken --games 2 --rule short --rule seats=6 --rule teams_of_three").stdout
    assert re.fullmatch(
        r"expert against greedy: \d won, 0 drawn and \d lost of 2\n"
        r"  win rate [\d.]+% \(95% interval [\d.]+% to [\d.]+%\)\n"
        r"  expert thinks [\d.]+ ms of CPU time a move, \d+ ms at most\n"
        r"  greedy thinks [\d.]+ ms of CPU time a move, \d+ ms at most\n",
        report,
    )


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("preset=keezen seats=3", "easy has 2 of the 3 sides, so equal players would win 33.3%"),
        (
            "board=dog deal=countdown alone laps",
            "4 sides, so equal players would win 25.0%",
        ),
        ("preset=tock seats=6 laps=false", "2 of the 3 sides"),
    ],
)
def test_among_more_than_two_sides_the_report_says_what_is_even(rules, line):
    flags = " ".join(f"--rule {rule}" for rule in rules.split())
    assert line in arena(f"tokken normal easy --games 1 --rule short {flags}").stdout


def test_a_codebreaker_player_alone_breaks_every_code():
    report = arena("codebreaker expert --rule repeats=false").stdout
    assert report.startswith("expert on all 360 codes\n  total 1435, mean 3.986, worst case 5\n")
    assert "against" not in report


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("player", [name for name in PLAYERS if name != "random"])
def test_every_codebreaker_player_beats_random_in_duels(player):
    report = arena(f"codebreaker {player} random --games 20 --rule repeats=false").stdout
    assert "unbroken, counted as 11 each" in report
    assert int(re.search(rf"{player} against random: (\d+) won", report)[1]) >= 17


def test_a_drawn_duel_counts_half():
    report = arena("codebreaker normal normal --games 50 --rule repeats=false").stdout
    won, drawn = map(int, re.search(r"(\d+) won, (\d+) drawn", report).groups())
    assert drawn
    assert f"win rate {(won + drawn / 2) / 50:.1%}" in report


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "'chess' is not one of 'codebreaker', 'tokken'"),
        ("tokken hard", "'hard' is not one of 'easy', 'normal', 'expert', 'greedy', 'random'"),
        ("tokken --games 0", "--games"),
        ("tokken --jobs 0", "--jobs"),
        ("tokken --rule seats=7", "2 to 6 seats, not 7"),
        ("tokken --rule seats", "must be a whole number"),
        ("tokken --rule short=perhaps", "must be true or false"),
        ("tokken --rule teams_of_three", "need 6 seats"),
        ("tokken --rule preset=ludo", "no preset “ludo”"),
        ("tokken --rule alone --rule teams_of_three", "Choose one of the two"),
        ("codebreaker --rule short", "There is no rule “short”"),
        ("codebreaker expert easy --rule solo", "a solo game has no rival"),
        ("tokken expert greedy --engine bot", "an engine plays at a level: easy, normal, expert"),
        ("tokken --engine=", "name a program"),
        ("tokken --engine 'bot", "no closing quotation"),
    ],
)
def test_a_bad_argument_is_named(line, cause):
    result = arena(line)
    assert result.exit_code == 2
    assert cause in result.stderr
