from random import Random

import numpy as np
import pytest

from bot.engine.codebreaker.actions import DrawMaker, Guess, Hide
from bot.engine.codebreaker.code import POSSIBLE_PINS, Pins, Row, score
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import ROWS, RaceRules, Rules
from bot.engine.codebreaker.view import Racer, RoundView, View
from bot.i18n import Text
from bot.render import codebreaker
from bot.render.codebreaker.board_picture import PIN, PINS_X, RowLayout
from bot.render.codebreaker.content import Lane, pairings

NAMES = ("Annelies", "Bastien")
MAKER, BREAKER = 0, 1


def draw(view):
    return codebreaker.board(view, NAMES, Text())


def seen_by(seat, secret, guess):
    state = CODEBREAKER.start(Rules())
    for actor, action in ((None, DrawMaker(MAKER)), (MAKER, Hide(secret)), (BREAKER, Guess(guess))):
        state = CODEBREAKER.apply(state, actor, action)
    return draw(CODEBREAKER.view(state, seat))


def with_rows(rules, rows, code=None):
    played = RoundView(MAKER, BREAKER, True, code, tuple(rows), is_over=code is not None)
    return View(rules, None, (played,), (0, 0))


@pytest.mark.parametrize("seat", [None, BREAKER])
def test_a_hidden_code_changes_no_byte(seat):
    guess = (1, 1, 2, 2)
    assert seen_by(seat, (1, 3, 4, 5), guess) == seen_by(seat, (6, 6, 6, 2), guess)


@pytest.mark.parametrize("draw", [codebreaker.race, codebreaker.race_result])
def test_a_racer_whose_name_the_font_lacks_is_numbered_by_seat(draw):
    def named(name):
        racer = Racer((4,), (), is_racing=False, has_left=False)
        lanes = (Lane(name, racer, place=1, seat=1), Lane("Ada", racer, place=2))
        return draw(lanes, RaceRules(), Text())

    assert named("山田") == named("Player 2") != named("Player 1")


def test_the_maker_sees_the_code():
    guess = (1, 1, 2, 2)
    assert seen_by(MAKER, (1, 3, 4, 5), guess) != seen_by(MAKER, (6, 6, 6, 2), guess)


def test_the_pins_depend_on_the_counts_alone(pixels):
    secret, guesses = (1, 2, 3, 4), [(1, 3, 5, 5), (5, 5, 2, 4), (4, 6, 3, 6), (3, 2, 2, 2)]
    assert {score(secret, guess) for guess in guesses} == {Pins(1, 1)}
    columns = {
        pixels(seen_by(None, secret, guess))[:, PINS_X - 92 : PINS_X + 92].tobytes()
        for guess in guesses
    }
    assert len(columns) == 1


def test_every_feedback_draws_differently():
    pictures = {draw(with_rows(Rules(), [Row((1, 2, 3, 4), pins)])) for pins in POSSIBLE_PINS}
    assert len(pictures) == len(POSSIBLE_PINS)


def test_every_peg_draws_differently():
    rules = Rules(colours=8, empty=True)
    pictures = {draw(with_rows(rules, [Row((peg, 1, 1, 1), Pins(0, 0))])) for peg in rules.pegs}
    assert len(pictures) == 9


@pytest.mark.parametrize("count", ROWS)
def test_rows_rise_from_the_bottom_and_their_pieces_do_not_overlap(count):
    rows = RowLayout(count)
    assert (-np.diff(rows.ys) > max(rows.peg, PIN)).all()


@pytest.mark.parametrize("count", ROWS)
def test_a_full_board_keeps_to_the_byte_limit(count):
    rules, rng = Rules(colours=8, empty=True, rows=count), Random(count)
    rows = [
        Row(tuple(rng.sample(rules.pegs, 4)), Pins(row % 3, 4 - row % 3)) for row in range(count)
    ]
    assert len(draw(with_rows(rules, rows, code=(1, 2, 3, 4)))) <= 120_000


def test_the_examples_cords_agree_with_the_pins():
    rng = Random(4)
    for _ in range(300):
        secret, guess = (tuple(rng.choices(range(1, 5), k=4)) for _ in range(2))
        pairs = pairings(secret, guess)
        black = sum(guessed == hidden for guessed, hidden in pairs.items())
        assert (black, len(set(pairs.values())) - black) == score(secret, guess)
        assert all(guess[guessed] == secret[hidden] for guessed, hidden in pairs.items())
