import json
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli.protocol import server
from bot.cli.protocol.lines import DEEPEST_NESTING, LONGEST_LINE
from bot.engine.game import Level
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.rules import SWITCHES

ROOT = Path(__file__).parents[2]
POSITION = "n,n,0,60/n,n,n,n/n,17,h3,h4/n,n,n,5"
HOME = "h1,h2,h3,h4"
SCORE = {"op": "codebreaker.score", "secret": "1123", "guess": "1211"}
GUESS = {"op": "codebreaker.guess", "rows": [["1123", 1, 0]]}
MOVES = {"op": "tokken.moves", "position": POSITION, "seat": 0, "card": "7"}
PLAY = {"op": "tokken.play", "position": POSITION, "seat": 0, "hand": ["7", "joker", "J", "4"]}
GIVE = PLAY | {"op": "tokken.give"}
JUDGE = PLAY | {"op": "tokken.judge"}
TWO_SEATS = {"position": "n,n,0,60/n,n,n,5"}
DOG = {"rules": {"preset": "dog"}}
KEEZEN = {"rules": {"preset": "keezen"}}
SCORE_LINE = json.dumps(SCORE).encode()
PINS = {"black": 1, "white": 2}


def ask(request):
    return server.answer(json.dumps(request).encode())


def serve(data):
    answers = BytesIO()
    server.serve(BytesIO(data), answers)
    return [json.loads(line) for line in answers.getvalue().splitlines()]


def test_the_command_answers_each_line_before_the_next_and_never_loads_discord():
    program = "import sys; sys.modules['discord'] = None; from bot.cli import main; main()"
    command = [sys.executable, "-c", program, "engine"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT
    ) as engine:
        for line, field in [(b"nonsense", "error"), (SCORE_LINE, "black")]:
            engine.stdin.write(line + b"\n")
            engine.stdin.flush()
            assert field in json.loads(engine.stdout.readline())
    assert engine.returncode == 0


def test_the_examples_in_the_manual_get_the_answers_shown():
    manual = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    examples = re.findall(r"^→ (.*)\n← (.*)$", manual, re.MULTILINE)
    assert {json.loads(request)["op"] for request, _ in examples} == set(server.OPS)
    for request, shown in examples:
        assert server.answer(request.encode()) == json.loads(shown)


@pytest.mark.parametrize("field", [{"board": {"id": 3}}, {"deal": 17}, {"preset": "Dog"}])
def test_a_field_with_the_name_of_a_rule_is_refused_whatever_it_holds(field):
    assert "rules" in ask(MOVES | field)["error"]


def test_a_byte_order_mark_crlf_and_a_last_line_without_its_end_are_read():
    assert serve(b"\xef\xbb\xbf" + SCORE_LINE + b"\r\n" + SCORE_LINE) == [PINS, PINS]


@pytest.mark.parametrize("end", [b"", b"\n", b"\r\n"])
def test_a_line_may_be_as_long_as_the_limit_and_no_longer(end):
    assert serve(SCORE_LINE.ljust(LONGEST_LINE) + end) == [PINS]
    (refusal,) = serve(SCORE_LINE.ljust(LONGEST_LINE + 1) + end)
    assert "longer than" in refusal["error"]


def test_nesting_counts_up_to_the_limit_and_not_inside_strings():
    note = json.loads("[" * (DEEPEST_NESTING - 1) + "]" * (DEEPEST_NESTING - 1))
    assert ask(SCORE | {"note": note, "other": '"' + "[" * 100}) == PINS
    assert "deep" in ask(SCORE | {"note": [note]})["error"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "empty"),
        (b"{'op': 1}", "not JSON"),
        (b"[1]", "JSON object"),
        (b'{"op": "\xff"}', "not UTF-8, from byte 9"),
        (b'{"op": "\\ud800"}', "no op"),
        (b'{"op": "a", "op": "b"}', "more than once"),
        pytest.param(b'{"seat": ' + b"9" * 5000 + b"}", "digits", id="huge number"),
        pytest.param(b"[" * 50_000, "deep", id="deep"),
        pytest.param(b"x" * 5 * LONGEST_LINE, "longer than", id="long"),
    ],
)
def test_after_a_bad_line_the_next_is_served(line, cause):
    refusal, pins = serve(line + b"\n" + SCORE_LINE + b"\n")
    assert cause in refusal["error"]
    assert pins == PINS


def test_after_a_fault_in_the_engine_the_next_line_is_served(monkeypatch, caplog):
    monkeypatch.setitem(server.OPS, "tokken.moves", lambda request: 1 / 0)
    fault, pins = serve(json.dumps(MOVES).encode() + b"\n" + SCORE_LINE)
    assert "fault of its own" in fault["error"]
    assert "ZeroDivisionError" in caplog.text
    assert pins == PINS


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({}, "op is missing"),
        ({"op": "chess.move"}, "no op “chess.move”"),
        (SCORE | {"guess": None}, "guess is missing"),
        (SCORE | {"secret": 1123}, "secret must be a string, not 1123"),
        (SCORE | {"secret": "112"}, "has 3"),
        (SCORE | {"guess": "1127"}, "Colour 7"),
        (SCORE | {"guess": "1120"}, "no empty holes"),
        (SCORE | {"guess": "red"}, "not a code"),
        (SCORE | {"rules": {"repeats": False}}, "may not repeat"),
        (SCORE | {"secret": "1200", "rules": {"repeats": False, "empty": True}}, "one empty hole"),
        (SCORE | {"rules": []}, "rules must be an object"),
        (SCORE | {"rules": {"colours": 9}}, "from 6 to 8"),
        (SCORE | {"rules": {"empty": 1}}, "true or false"),
        (SCORE | {"rules": {"colors": 7}}, "no rule “colors”"),
        (SCORE | {"Rule": {"colours": 7}}, "Did you mean rules?"),
        (SCORE | {"repeats": False}, "inside the field rules"),
        (GUESS | {"rows": ["1123", 1, 0]}, "rows[0] must be a list"),
        (GUESS | {"rows": [["1123", 1]]}, "rows[0] must be a guess"),
        (GUESS | {"rows": [["1123", True, 0]]}, "rows[0][1] must be a whole number, not true"),
        (GUESS | {"rows": [["1123", 3, 1]]}, "impossible"),
        (GUESS | {"rows": [["1123", -1, 0]]}, "impossible"),
        (GUESS | {"rows": [["1123", 2, 3]]}, "impossible"),
        (GUESS | {"rows": [["1111", 0, 1]]}, "No code fits"),
        (GUESS | {"rows": [["1123", 4, 0]]}, "already broken"),
        (GUESS | {"rows": [["1111", 0, 0]] * 10}, "round is over"),
        (MOVES | {"seat": True}, "seat must be a whole number, not true"),
        (MOVES | {"seat": 4}, "no seat 4"),
        (MOVES | {"seat": -1}, "no seat -1"),
        (MOVES | {"card": "1"}, "not a card"),
        (MOVES | {"card": "joker", "rules": {"no_jokers": True}}, "no joker"),
        (MOVES | {"position": POSITION.replace("60", "64")}, "off the board"),
        (MOVES | {"position": POSITION.replace("60", "49")}, "one square"),
        (MOVES | {"position": f"n,n,n,n/{HOME}/n,n,n,n/{HOME}"}, "seats 1, 3 has every pawn home"),
        (MOVES | {"rules": {"teams_of_three": True}}, "need 6 seats"),
        (MOVES | {"rules": {"seats": 6}}, "position has 4"),
        (PLAY | {"level": "hard"}, "no level “hard”"),
        (PLAY | {"hand": "7"}, "hand must be a list"),
        (PLAY | {"hand": ["A", 7]}, "hand[1] must be a string"),
        (PLAY | {"hand": ["A"] * 6}, "has 6"),
        (PLAY | {"seat": 1, "hand": ["2", "Q"]}, "no legal move"),
        (PLAY | {"played": ["7"] * 8}, "8 copies of the card 7"),
        (PLAY | {"played": ["joker"] * 4}, "4 copies of the card joker"),
        (PLAY | {"played": list(Rank)[:-1] * 7 + ["A", "2"]}, "add up to 109"),
        (PLAY | {"hand_sizes": [4, 4, 4]}, "must hold 4 numbers"),
        (PLAY | {"hand_sizes": [4, 4, 4, -1]}, "from 0 to 5"),
        (GIVE | {"hand": []}, "has 0"),
        (MOVES | {"rules": {"preset": "ludo"}}, "no preset “ludo”. Choose from: tokken, keezen"),
        (MOVES | {"rules": {"board": "Dog"}}, "no board “Dog”"),
        (MOVES | {"rules": {"deal": "dog"}}, "no deal “dog”"),
        (MOVES | {"rules": {"preset": ["dog"]}}, "preset must be a name"),
        (MOVES | {"rules": {"laps": "yes"}}, "laps must be true or false"),
        (MOVES | {"preset": "dog"}, "preset belongs inside the field rules"),
        (MOVES | {"rules": {"alone": True, "teams_of_three": True}}, "Choose one of the two"),
        (MOVES | {"position": "n,n,n,n"}, "2 to 6 seats, not 1"),
        (MOVES | {"position": "/".join(["n,n,n,n"] * 7)}, "2 to 6 seats, not 7"),
        (MOVES | TWO_SEATS | {"seat": 2}, "seats are 0 to 1"),
        (MOVES | {"position": "n,n,n,48/n,n,n,n/n,n,n,n"}, "0 to 47"),
        (MOVES | KEEZEN | {"position": "n,n,n,64/n,n,n,n"}, "0 to 63"),
        (MOVES | DOG | {"position": "n,n,n,65/n,n,n,n"}, "0 to 64"),
        (MOVES | DOG | {"position": "n,n,0,64/n,n,n,n"}, "one square: 64 of seat 0"),
        (MOVES | DOG | {"position": "n,n,n,32/n,n,n,0"}, "one square: 0 of seat 1"),
        (MOVES | {"position": f"n,n,n,n/{HOME}"}, "over: seat 1 has every pawn home"),
        (PLAY | KEEZEN | {"hand": ["joker"]}, "no joker under the deal suit_each"),
        (PLAY | KEEZEN | TWO_SEATS | {"hand": ["A"] * 3}, "2 copies of the card A"),
        (PLAY | DOG | {"hand": ["A"] * 7}, "1 to 6 cards"),
        (PLAY | DOG | {"played": ["joker"] * 6}, "6 copies of the card joker"),
        (GIVE | KEEZEN | {"hand": ["A"]}, "No card is passed under the rule no_exchange"),
        (GIVE | TWO_SEATS, "No card is passed when every seat plays alone"),
        (GIVE | {"rules": {"alone": True}}, "No card is passed when every seat plays alone"),
        (JUDGE | {"level": "hard"}, "no level “hard”"),
        (JUDGE | {"hand": []}, "has 0"),
        (JUDGE | {"gave": 7}, "gave must be a string, not 7"),
        (JUDGE | {"gave": ""}, "not a card"),
        (JUDGE | {"Gave": "K"}, "Did you mean gave?"),
        (JUDGE | TWO_SEATS | {"gave": "K"}, "plays alone, so leave out the field gave"),
        (PLAY | KEEZEN | {"hand": ["A"], "gave": "K"}, "no_exchange, so leave out the field gave"),
        (PLAY | {"gave": "K", "hand_sizes": [4, 4, 0, 4]}, "seat 2, has no cards"),
        (PLAY | {"gave": "7", "played": ["7"] * 7}, "all 8 copies are in hand and played"),
        (PLAY | {"hand": ["A"], "gave": "joker", "rules": {"no_jokers": True}}, "no joker"),
    ],
)
def test_what_cannot_exist_is_refused_with_its_cause(request_, cause):
    assert cause in ask(request_)["error"]


@pytest.mark.parametrize("name", ["tokken-named", "variants-named", "variants-played"])
def test_every_case_gets_its_results_even_with_fields_to_spare(name):
    cases = (ROOT / f"tests/engine/tokken/cases/{name}.jsonl").read_text(encoding="utf-8")
    for case in map(json.loads, cases.splitlines()):
        assert ask(case | {"op": "tokken.moves"}) == {"positions": sorted(case["positions"])}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("position", [POSITION, POSITION + "/n,n,3,90/n,n,n,h4"])
@pytest.mark.parametrize("sizes", [None, [0] * 6, [5, 0, 1, 5, 2, 3]])
def test_every_level_plays_a_legal_move_and_gives_a_card_that_it_holds(level, position, sizes):
    table = {"position": position, "level": level, "played": ["A", "7"]}
    table["hand_sizes"] = sizes and sizes[: position.count("/") + 1]
    played = ask(PLAY | table)
    assert played["card"] in PLAY["hand"]
    assert played["position"] in ask(MOVES | table | {"card": played["card"]})["positions"]
    assert ask(GIVE | table)["card"] in GIVE["hand"]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("others", ["n,n,n,0", "n,n,n,0/n,n,n,3/n,n,n,n/n,n,7,h4"])
def test_every_level_plays_a_hand_of_six_with_a_pawn_back_on_its_start_square(level, others):
    back_on_start = 64 if "/" not in others else 80
    table = DOG | {"position": f"n,n,9,{back_on_start}/{others}", "level": level}
    played = ask(PLAY | table | {"hand": ["2", "4", "7", "J", "Q", "joker"]})
    assert played["position"] in ask(MOVES | table | {"card": played["card"]})["positions"]


@pytest.mark.parametrize("table", [{}, DOG | TWO_SEATS, {"position": "n,n,1,3/" * 3 + "n,n,1,3"}])
def test_judge_lists_each_card_and_result_once_with_the_best_first(table):
    choices = ask(JUDGE | table)["choices"]
    assert sorted((choice["card"], choice["position"]) for choice in choices) == [
        (card, position)
        for card in sorted(JUDGE["hand"])
        for position in ask(MOVES | table | {"card": card})["positions"]
    ]
    chances = [choice["chance"] for choice in choices]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] < chances[0] <= 1


def test_judge_lists_nothing_for_a_hand_that_cannot_move():
    assert ask(JUDGE | {"seat": 1, "hand": ["2", "Q"]}) == {"choices": []}


@pytest.mark.parametrize("played", [[], ["K"] * 7])
def test_a_passed_card_counts_as_held_whatever_was_played(played):
    partner_in_the_nest = "n,n,0,60/n,n,n,9/n,n,n,n/n,n,n,5"
    request = JUDGE | {"position": partner_in_the_nest, "hand": ["2", "3"], "played": played}
    with_king, with_eight = (ask(request | {"gave": card})["choices"][0] for card in "K8")
    assert with_king["chance"] > with_eight["chance"]


def test_two_seats_play_alone_whatever_the_rule_says():
    request = MOVES | {"position": f"60,h2,h3,h4/{HOME}", "rules": {"alone": False}}
    assert "seat 1 has every pawn home" in ask(request)["error"]
    request |= {"position": "60,h2,h3,h4/n,n,n,5", "card": "A"}
    assert ask(request) == {"positions": [f"{HOME}/n,n,n,5"]}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("request_", [GUESS, PLAY, GIVE, JUDGE])
def test_the_same_request_gets_the_same_answer_however_it_is_ordered(request_, level):
    reordered = {"position": "60,n,0,n/n,n,n,n/h4,h3,17,n/5,n,n,n", "hand": PLAY["hand"][::-1]}
    first = ask(request_ | {"level": level})
    assert "error" not in first
    assert [ask(request_ | reordered | {"level": level}) for _ in range(3)] == [first] * 3


def test_the_level_is_expert_unless_it_is_given():
    for request in (GUESS, PLAY, GIVE):
        assert ask(request) == ask(request | {"level": "expert"})


FIELDS = [*(SCORE | GUESS | MOVES | PLAY), "level", "rules", "hand_sizes", "played", "gave"]
RULES = [*SWITCHES, "preset", "board", "deal", "alone", "seats", "teams_of_three"]
RULES += ["repeats", "empty", "colours", "rows"]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 9)
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=5)
    | st.sampled_from([*Rank, *Level, *server.OPS, "dog", "tock", "countdown", "1234", "0008"]),
    lambda values: st.lists(values, max_size=4) | st.dictionaries(st.sampled_from(RULES), values),
    max_leaves=6,
)


@pytest.mark.slow
@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.sampled_from([SCORE, GUESS, MOVES, PLAY, GIVE, JUDGE]),
    st.dictionaries(st.sampled_from(FIELDS), VALUES, min_size=1, max_size=2),
)
def test_any_value_in_any_field_gets_a_result_or_a_refusal_in_words(request_, changes):
    reply = ask(request_ | changes)
    if "error" in reply:
        assert reply["error"].endswith((".", "?"))
    else:
        assert reply.keys() <= {
            "black",
            "white",
            "guess",
            "positions",
            "card",
            "position",
            "choices",
        }


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from([SCORE, GUESS, MOVES]), st.integers(0, 90), st.binary(max_size=4))
def test_any_damage_to_a_line_gets_one_answer_for_each_line(request_, at, damage):
    line = json.dumps(request_).encode()
    data = line[:at] + damage + line[at + 1 :] + b"\n"
    replies = serve(data)
    assert len(replies) == data.count(b"\n")
    assert "fault of its own" not in json.dumps(replies)


@pytest.mark.parametrize(
    ("played", "sizes", "dealer", "hand"),
    [
        (0, [5, 5, 5, 5], 1, 1),
        (2, [4, 4, 5, 5], 3, 1),
        (21, [4, 3, 4, 4], 0, 2),
        (48, [0, 0, 1, 0], 2, 3),
    ],
)
def test_the_dealer_and_the_hand_are_guessed_from_the_cards(
    played, sizes, dealer, hand, monkeypatch
):
    views = []
    monkeypatch.setattr("bot.engine.tokken.computer.expert.judge", lambda v: views.append(v) or [])
    cards = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] * 4
    request = {"position": "/".join(["n,n,n,n"] * 4), "seat": 2, "hand": ["A"] * sizes[2]}
    ask(JUDGE | request | {"hand_sizes": sizes, "played": cards[:played]})
    assert [(view.dealer, view.deals) for view in views] == [(dealer, hand)]
