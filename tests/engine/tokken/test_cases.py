"""Positions with every legal result, computed by a separate referee."""

import json
from pathlib import Path

import pytest

from bot.engine.tokken.cards import Rank
from bot.engine.tokken.notation import count_seats, read_position, write_position
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import read_rules


def load(name):
    lines = (Path(__file__).parent / "cases" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def check(case):
    rules = read_rules({"seats": count_seats(case["position"]), **case["rules"]})
    position = read_position(case["position"], rules.board)
    referee, rank = Referee(rules.variant), Rank(case["card"])
    moves = referee.moves(position, case["seat"], rank)
    found = {write_position(move.position, rules.board) for move in moves}
    assert found == set(case["positions"]), case
    assert referee.can_play(position, case["seat"], rank) == bool(found), case


NAMED = load("tokken-named.jsonl") + load("variants-named.jsonl")


@pytest.mark.parametrize("case", NAMED, ids=lambda case: case["name"])
def test_a_tricky_position(case):
    check(case)


@pytest.mark.parametrize("name", ["tokken-played.jsonl", "variants-played.jsonl"])
def test_positions_from_whole_games(name):
    cases = load(name)
    assert cases
    for case in cases:
        check(case)
