"""The panel's buttons against the referee: every legal result, and no other."""

import json
from pathlib import Path

import pytest

from bot.engine.tokken import taps
from bot.engine.tokken.actions import Play
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.notation import read_position, write_position
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import LANGUAGES, Text
from bot.store.occasion import Policy
from bot.tables.seat_context import SeatContext
from cogs.tokken.panel import panel
from cogs.ui.pages.page import Picture, Row

CASES = Path(__file__).parents[2] / "engine/tokken/cases"
NAMED = [json.loads(line) for line in (CASES / "tokken-named.jsonl").read_text().splitlines()]
PLAYED = [json.loads(line) for line in (CASES / "tokken-played.jsonl").read_text().splitlines()]
FOUR_OUT = "3,5,30,58/1,2,21,45/4,9,33,51/6,11,23,44"
ALL_OUT = "/".join(
    f"{1 + seat},{8 + seat % 3},{27 + seat % 2},{45 + seat % 2}" for seat in range(6)
)
HEADING = 1


def scene_for(position, rank, seat=0, language="en", **rules):
    places = read_position(position)
    seats = len(places) // 4
    hand = (Card(Rank(rank), "" if rank == "joker" else "♠"),)
    view = View(Rules(seats, **rules), places, (1,) * seats, seat, turn=seat, hand=hand)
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
    assert all(len(button.id) <= 100 and len(button.label) <= 80 for button in buttons)
    assert all(len(block.alt) <= 1024 for block in blocks if isinstance(block, Picture))
    return buttons


def reached(context, path=""):
    """Every position that tapping on from here can give."""
    node = taps.follow(context.view, path)
    if isinstance(node, Play):
        view = context.view
        move = view.referee.find_move(view.position, view.seat, node.rank, node.parts)
        return {write_position(move.position)}
    paths = [each.id.rpartition(":")[2] for each in buttons_of(context, path) if not each.disabled]
    if path:
        assert paths.pop() == path.rpartition(".")[0]
        assert paths, "a dead end"
    return set().union(*(reached(context, each) for each in paths))


def labels(context, *taps_by_label):
    path = ""
    for label in taps_by_label:
        (button,) = [each for each in buttons_of(context, path) if each.label.startswith(label)]
        path = button.id.rpartition(":")[2]
    return [each.label for each in buttons_of(context, path)]


def test_the_taps_reach_exactly_the_results_of_the_cases():
    for case in NAMED + PLAYED[::4]:
        context = scene_for(case["position"], case["card"], case["seat"], **case.get("rules", {}))
        assert reached(context) == set(case["positions"]), case


@pytest.mark.parametrize(("position", "rank"), [(FOUR_OUT, "joker"), (ALL_OUT, "J")])
def test_the_widest_choices_reach_every_result_within_the_limits(position, rank):
    context = scene_for(position, rank)
    moves = context.view.referee.moves(context.view.position, 0, Rank(rank))
    assert len(moves) > 100
    assert reached(context) == {write_position(move.position) for move in moves}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_moves_fit_a_phone(language):
    for position in ("n,n,n,20/n,n,n,n/n,n,n,1/n,n,n,n", "n,n,20,33/n,n,n,n/n,n,n,n/n,n,n,n"):
        assert max(map(len, labels(scene_for(position, "K", language=language), ""))) <= 36


def test_a_move_is_offered_with_its_consequences():
    context = scene_for("n,4,23,54/n,n,n,61/n,n,n,0/n,n,n,n", "9")
    assert labels(context, "9") == [
        "R2 forward 9, captures B4",
        "R3 +9, captures your partner's Y4",
        "R4 home in 9",
        "Back",
    ]


def test_a_seven_offers_only_parts_that_can_be_completed():
    context = scene_for("n,n,10,h2/n,n,n,n/n,n,n,n/n,n,n,n", "7")
    assert labels(context, "7") == ["R3", "R4", "Back"]
    assert labels(context, "7", "R3") == ["R3 forward 5", "R3 forward 6", "R3 forward 7", "Back"]
    assert labels(context, "7", "R3", "R3 forward 5") == ["R4 forward 2", "Back"]


def test_a_joker_asks_which_card_and_offers_only_those_that_can_move():
    assert labels(scene_for("n,n,n,n/n,n,n,n/n,n,n,n/n,n,n,n", "joker"), "Joker") == [
        "A",
        "K",
        "Back",
    ]


def test_a_swap_says_what_it_gains():
    context = scene_for("n,n,n,2/n,n,n,34/n,n,n,30/n,n,n,n", "J")
    assert labels(context, "J", "R4") == ["Swap with B4 (R4 +48)", "Swap with Y4 (R4 −4)", "Back"]


def test_a_finished_player_is_told_whom_they_play_for():
    context = scene_for("h1,h2,h3,h4/n,n,n,n/n,n,n,5/n,n,n,n", "3")
    assert any("you play for 🟡" in block for block in panel(context, "") if isinstance(block, str))
    assert labels(context, "3") == ["Y4 forward 3", "Back"]
