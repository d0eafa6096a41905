import json

import pytest

from bot.cli.protocol import server
from bot.devtools.arena.engine import Engine, EngineError
from bot.devtools.arena.players import GAMES
from bot.devtools.arena.trials import CodeTrial, GameTrial


class OwnEngine(Engine):
    """Answers as `spelkast engine` does, without a process, unless `spoil` changes the answer."""

    def __init__(self, spoil=lambda request, answer: answer):
        super().__init__([], timeout=1)
        self.requests, self.spoil = [], spoil

    def _exchange(self, request):
        self.requests.append(json.loads(request))
        answer = self.spoil(self.requests[-1], server.answer(request))
        return answer if isinstance(answer, bytes) else json.dumps(answer).encode()


def play(game, options, engine, rival="easy"):
    return GameTrial(game, GAMES[game].read_rules(options), "normal", rival, 0, engine)(1)


@pytest.mark.parametrize(
    ("game", "options", "sent"),
    [
        ("tokken", {"short": True, "laps": False}, {"short": True}),
        ("tokken", {"short": True, "seats": 3, "board": "dog"}, {"short": True, "board": "dog"}),
        ("tokken", {"short": True, "preset": "keezen", "safe_start": False}, None),
        ("codebreaker", {"rounds": 4, "colours": 7}, {"colours": 7}),
    ],
)
def test_an_engine_plays_a_whole_game_and_is_sent_only_the_rules_that_differ(game, options, sent):
    engine = OwnEngine()
    assert play(game, options, engine).rival.moves >= len(engine.requests) > 4
    for request in engine.requests:
        assert (request["level"], request["rules"]) == ("easy", sent or options)


def test_an_engine_is_told_the_card_that_it_passed_while_its_partner_holds_it():
    passed, told = {}, []

    def watch(request, answer):
        if request["op"] == "tokken.give":
            passed[request["seat"]] = answer["card"]
            assert "gave" not in request
        else:
            told.append("gave" in request)
            assert request.get("gave") in (passed[request["seat"]], None)
        return answer

    play("tokken", {"short": True}, OwnEngine(watch))
    assert set(told) == {True, False}


def test_a_position_may_come_back_with_its_pawns_in_any_order():
    def reverse(request, answer):
        seats = answer.get("position", "").split("/")
        return answer | {"position": "/".join(",".join(seat.split(",")[::-1]) for seat in seats)}

    in_order, reversed_ = (
        play("tokken", {"short": True}, engine) for engine in (OwnEngine(), OwnEngine(reverse))
    )
    assert (in_order.won, in_order.rival.moves) == (reversed_.won, reversed_.rival.moves)


@pytest.mark.parametrize(
    ("op", "answer", "fault", "detail"),
    [
        ("tokken.give", b"hello \x1b[2J\xff", "answered nonsense", "answer: hello ?[2J"),
        ("tokken.give", b"[" * 50_000, "answered nonsense", "[…\n"),
        ("tokken.give", b'["K"]', "answered nonsense", "one JSON object"),
        ("tokken.give", {"card": 7}, "answered nonsense", "field card, as a string"),
        ("tokken.give", {"error": "Not today."}, "refused a request", "Not today."),
        ("tokken.give", {"card": "joker"}, "played an illegal move", "The hand has no joker."),
        ("tokken.play", {"card": "X"}, "played an illegal move", "not a card"),
        ("tokken.play", {"position": None}, "answered nonsense", "field position"),
        ("tokken.play", {"position": "n,n,n,1/n,n,n,1"}, "played an illegal move", "No move with"),
        ("codebreaker.guess", {"guess": "1239"}, "played an illegal move", "1239"),
        ("codebreaker.guess", {"guess": "1111"}, "played an illegal move", "already played"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_answer_is_reported_with_its_game_and_request(op, answer, fault, detail):
    def spoil(request, good):
        if request["op"] != op:
            return good
        return answer if isinstance(answer, bytes) else good | answer

    game = op.partition(".")[0]
    engine = OwnEngine(spoil)
    with pytest.raises(EngineError) as caught:
        play(game, {"no_jokers": True} if game == "tokken" else {}, engine)
    report = str(caught.value)
    assert report.startswith(f"The engine {fault} in game 2 of seed 0.\n")
    assert f"request: {json.dumps(engine.requests[-1])}\n" in report
    assert detail in report


def test_a_fault_while_breaking_every_code_names_the_code():
    sweep = CodeTrial(GAMES["codebreaker"].read_rules({}), "easy", 0, OwnEngine(lambda *_: {}))
    with pytest.raises(EngineError, match="nonsense in the game with the code 1112"):
        sweep(1)
