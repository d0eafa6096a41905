import pytest

from bot.devtools.arena.figures import ThinkingTime, WinRecord
from bot.devtools.arena.parallel import run_trials
from bot.devtools.arena.trials import GameTrial
from bot.engine.tokken.game import Tokken
from bot.engine.tokken.rules import Rules, read_rules

SHORT = Rules(short=True)


def course_of(outcome):
    return outcome.won, outcome.player.moves, outcome.rival.moves


@pytest.mark.parametrize(
    ("record", "interval"),
    [
        (WinRecord(81, 0, 182), (0.2553, 0.3662)),
        (WinRecord(0, 0, 20), (0, 0.1611)),
        (WinRecord(20, 0, 0), (0.8389, 1)),
        (WinRecord(40, 20, 40), (0.4038, 0.5962)),
    ],
)
def test_the_interval_is_wilsons(record, interval):
    assert record.interval == pytest.approx(interval, abs=1e-4)


def test_efforts_add_up_and_keep_the_longest():
    total = ThinkingTime.total([ThinkingTime(1, 2, 2), ThinkingTime(3, 4, 3)])
    assert (total.mean, total.longest) == (1.5, 3)
    assert ThinkingTime.total([]).mean == 0


@pytest.mark.parametrize("rules", [SHORT, Rules(seats=6, short=True)])
def test_the_player_takes_every_side_on_the_same_deals(rules, monkeypatch):
    first_views = []
    choose = Tokken.choose

    def watch(game, view, level, rng):
        if view.deals == 1 and view.choosing and view.seat < rules.variant.team_count:
            first_views.append((view.seat, level, view.hand))
        return choose(game, view, level, rng)

    monkeypatch.setattr(Tokken, "choose", watch)
    contest, sides = GameTrial("tokken", rules, "normal", "easy", seed=1), rules.variant.team_count
    for number in range(sides + 1):
        contest(number)
    assert [seat for seat, level, _ in first_views if level == "normal"] == [*range(sides), 0]
    hands = [hand for *_, hand in first_views]
    assert hands[:-sides] == hands[:sides] * sides
    assert hands[-sides:] != hands[:sides]


@pytest.mark.parametrize(("player", "rival"), [("expert", "easy"), ("normal", "random")])
def test_a_seed_repeats_its_games_in_any_number_of_processes(player, rival):
    def games(seed, jobs):
        contest = GameTrial("tokken", SHORT, player, rival, seed)
        return list(map(course_of, run_trials(contest, 6, jobs)))

    assert games(seed=1, jobs=1) == games(seed=1, jobs=2) != games(seed=2, jobs=1)


@pytest.mark.parametrize(
    ("player", "rival", "games", "least"),
    [
        ("expert", "greedy", 30, 0.8),
        ("expert", "normal", 30, 0.6),
        ("normal", "easy", 30, 0.7),
        ("greedy", "easy", 100, 0.55),
        ("easy", "random", 10, 0.8),
    ],
)
def test_each_tokken_player_beats_the_one_below(player, rival, games, least):
    contest = GameTrial("tokken", Rules(), player, rival, seed=5)
    assert sum(contest(number).won for number in range(games)) >= least * games


@pytest.mark.parametrize(("player", "rival"), [("expert", "normal"), ("normal", "easy")])
def test_the_levels_keep_their_order_alone_and_with_laps(player, rival):
    contest = GameTrial("tokken", read_rules({"preset": "dog", "seats": 2}), player, rival, seed=5)
    assert sum(contest(number).won for number in range(20)) >= 10
