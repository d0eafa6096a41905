"""The panel's buttons against the referee: every legal result, and no other."""

import pytest

from bot.devtools.bench.rules import taps_per_decision
from bot.engine.tokken import taps
from bot.engine.tokken.actions import Play
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.notation import count_seats, read_position, write_position
from bot.engine.tokken.rules import read_rules
from bot.engine.tokken.view import View
from bot.i18n import LANGUAGES, Text
from bot.store.play.occasion import Policy
from bot.tables.seat_context import SeatContext
from cogs.tokken.panel import panel
from cogs.tokken.words import AS_TEXT
from cogs.ui.pages.page import Picture, Row
from tests.engine.tokken.test_cases import load

NAMED = load("tokken-named.jsonl") + load("variants-named.jsonl")
PLAYED = load("tokken-played.jsonl") + load("variants-played.jsonl")
FOUR_OUT = "3,5,30,58/1,2,21,45/4,9,33,51/6,11,23,44"
ALL_OUT = "/".join(
    f"{1 + seat},{8 + seat % 3},{27 + seat % 2},{45 + seat % 2}" for seat in range(6)
)
HEADING = 1


def scene_for(position, ranks, seat=0, language="en", **rules):
    seats = count_seats(position)
    rules = read_rules({"seats": seats, **rules})
    places = read_position(position, rules.board)
    hand = tuple(Card(Rank(each), "" if each == "joker" else "♠") for each in ranks.split())
    view = View(rules, places, (1,) * seats, seat, turn=seat, hand=hand)
    names, users = ("Ada",) * seats, (1,) * seats
    return SeatContext(
        10**9,
        Policy(),
        Text(language),
        seat,
        view,
        names,
        users,
        {seat: 9999},
        {},
        None,
        False,
        holdings=(),
        log_length=0,
        timed_out=frozenset(),
    )


def buttons_of(context, path):
    """Checked against Discord's limits on the way."""
    blocks = panel(context, path)
    rows = [block for block in blocks if isinstance(block, Row)]
    buttons = [button for row in rows for button in row.buttons]
    assert HEADING + len(blocks) + len(buttons) <= 40
    assert all(len(row.buttons) <= 5 for row in rows)
    assert len({button.id for button in buttons}) == len(buttons)
    assert len({button.label for button in buttons}) == len(buttons)
    assert all(len(button.id) <= 100 for button in buttons)
    assert [said(button) for button in buttons if len(said(button)) > 34] == []
    assert all(len(block.alt) <= 1024 for block in blocks if isinstance(block, Picture))
    return buttons


def said(button):
    return button.label.replace(AS_TEXT, "")


def path_of(button):
    return button.id.rpartition(":")[2]


def plays(context, path="", before=None):
    """The card's rank and the position of every play that tapping on from here can give."""
    view = context.view
    buttons = buttons_of(context, path)
    if path:
        assert path_of(buttons.pop()) == before, "Back undoes one tap"
        assert len(buttons) > 1, "a tap without a choice"
    found = set()
    for button in buttons:
        node = taps.follow(view, path_of(button))
        assert button.label.endswith("…") != isinstance(node, Play)
        if isinstance(node, Play):
            move = view.referee.find_move(view.position, view.seat, node.rank, node.parts)
            found.add((node.card.rank, move.position))
        else:
            found |= plays(context, path_of(button), path)
    return found


def reached(context):
    return {write_position(position, context.view.rules.board) for _, position in plays(context)}


def labels(context, *taps_by_label):
    path = ""
    for label in taps_by_label:
        (button,) = [each for each in buttons_of(context, path) if each.label.startswith(label)]
        path = path_of(button)
    return [said(each) for each in buttons_of(context, path)]


@pytest.mark.slow
def test_the_taps_reach_exactly_the_results_of_the_cases():
    for case in filter(lambda case: case["positions"], NAMED + PLAYED[::4]):
        context = scene_for(case["position"], case["card"], case["seat"], **case.get("rules", {}))
        assert reached(context) == set(case["positions"]), case


@pytest.mark.slow
@pytest.mark.parametrize(("position", "rank"), [(FOUR_OUT, "joker"), (ALL_OUT, "J")])
def test_the_widest_choices_reach_every_result_within_the_limits(position, rank):
    context = scene_for(position, rank)
    moves = context.view.referee.moves(context.view.position, 0, Rank(rank))
    assert len(moves) > 100
    assert reached(context) == {write_position(move.position) for move in moves}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("position", "ranks"),
    [
        ("n,n,n,20/n,n,n,n/n,n,n,1/n,n,n,n", "K"),
        ("n,n,20,33/n,n,n,n/n,n,n,n/n,n,n,n", "K"),
        ("n,n,n,n/n,n,n,n/n,n,n,32/n,n,n,n", "K joker"),
    ],
)
def test_a_capture_of_ones_own_side_is_named_and_marked_within_a_phones_width(
    language, position, ranks
):
    warnings = [b for b in buttons_of(scene_for(position, ranks, 0, language), "") if b.emoji]
    assert {each.emoji for each in warnings} == {"⚠️"}
    assert all(each.label.endswith(("Y4", "R4")) for each in warnings)


def test_a_move_is_offered_with_its_card_and_its_consequences():
    context = scene_for("n,4,23,54/n,n,n,61/n,n,n,0/n,n,n,n", "9")
    assert labels(context) == [
        "9♠: R2 forward 9, captures B4",
        "9♠: R3 +9, captures partner's Y4",
        "9♠: R4 home in 9",
    ]


def test_six_moves_are_offered_at_once_and_more_by_their_cards():
    position = "n,n,10,30/n,n,n,n/n,n,n,n/n,n,n,n"
    assert len(labels(scene_for(position, "2 3 3 5"))) == 6
    assert labels(scene_for(position, "2 3 5 6")) == ["2♠…", "3♠…", "5♠…", "6♠…"]
    assert labels(scene_for(position, "2 3 5 6"), "5") == ["R3 forward 5", "R4 forward 5", "Back"]


def test_a_card_with_one_move_plays_it_beside_those_that_ask():
    context = scene_for("n,n,10,h1/n,n,n,n/n,n,n,n/n,n,n,n", "A 2 3 9")
    assert labels(context) == ["9♠: R3 forward 9", "A♠…", "2♠…", "3♠…"]


def test_the_board_marks_each_move_that_a_button_plays():
    blocks = panel(scene_for("n,n,n,10/n,n,n,n/n,n,n,n/n,n,n,n", "4 9 K"), "")
    *_, marks = next(each for each in blocks if isinstance(each, Picture)).arguments
    assert [leg.target for leg in marks] == [6, 19, 0, 23]


def test_a_seven_is_offered_whole_once_few_ways_remain():
    context = scene_for("n,n,10,h2/n,n,n,n/n,n,n,n/n,n,n,n", "7")
    assert labels(context) == [
        "7♠: R3 forward 5; R4 forward 2",
        "7♠: R3 forward 6; R4 forward 1",
        "7♠: R3 forward 7",
    ]
    context = scene_for("n,10,30,h2/n,n,n,n/n,n,n,n/n,n,n,n", "7")
    assert labels(context) == ["R2…", "R3…", "R4…"]
    assert labels(context, "R4") == ["R4 forward 1…", "R4 forward 2…", "Back"]


def test_a_joker_that_can_only_bring_a_pawn_out_asks_nothing():
    assert labels(scene_for("n,n,n,n/n,n,n,n/n,n,n,n/n,n,n,n", "joker")) == ["Joker: R1 comes out"]


def test_a_swap_says_what_it_gains():
    context = scene_for("n,n,n,2/n,n,n,34/n,n,n,30/n,n,n,n", "J")
    assert labels(context)[:2] == ["J♠: Swap R4 (+48) with B4", "J♠: Swap R4 (−4) with Y4"]


def test_a_finished_player_is_told_whom_they_play_for():
    context = scene_for("h1,h2,h3,h4/n,n,n,n/n,n,n,5/n,n,n,n", "3")
    assert any("you play for 🟡" in block for block in panel(context, "") if isinstance(block, str))
    assert labels(context) == ["3♠: Y4 forward 3"]


@pytest.mark.parametrize(
    ("released", "offered"),
    [
        ("0", ["R4 forward 9", "Back"]),
        ("1.K", ["R1 comes out", "R4 forward 13", "Back"]),
        ("2", ["R4 forward 7", "Back"]),
    ],
)
def test_a_released_button_that_asked_still_only_asks(released, offered):
    context = scene_for("n,n,n,10/n,n,n,n/n,n,n,n/n,n,n,n", "9 joker 7")
    assert [said(each) for each in buttons_of(context, released)] == offered


def test_a_released_button_that_played_still_makes_the_same_move():
    view = scene_for("n,n,n,10/n,n,n,n/n,n,n,n/n,n,n,n", "9 joker 7").view
    made = [taps.follow(view, released) for released in ("0.3", "1.K.0", "2.3+7")]
    assert [(play.rank, *play.parts) for play in made] == [
        ("9", (3, 19)),
        ("K", (0, 0)),
        ("7", (3, 17)),
    ]


def test_random_play_takes_little_more_than_a_tap_for_a_decision():
    assert 1 < taps_per_decision(games=2, seed=0) <= 1.3
