"""Positions with every legal result, computed by a separate referee."""

import json
from pathlib import Path

import pytest

from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.notation import read_position, write_position
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules


def load(name):
    lines = (Path(__file__).parent / "cases" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def check(case):
    position = read_position(case["position"])
    referee = Referee(Rules(seats=len(position) // PAWNS, **case["rules"]).variant)
    rank = Rank(case["card"])
    found = {write_position(move.position) for move in referee.moves(position, case["seat"], rank)}
    assert found == set(case["positions"]), case
    assert referee.can_play(position, case["seat"], rank) == bool(found), case


@pytest.mark.parametrize("case", load("tokken-named.jsonl"), ids=lambda case: case["name"])
def test_a_tricky_position(case):
    check(case)


def test_positions_from_whole_games():
    cases = load("tokken-played.jsonl")
    assert cases
    for case in cases:
        check(case)
