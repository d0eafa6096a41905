from collections import Counter
from itertools import islice
from random import Random

import pytest

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_random, legal_moves
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.notation import write_position
from bot.engine.tokken.reasons import MOST_WORK, Contrast, reasons
from bot.engine.tokken.rules import read_rules
from bot.engine.tokken.tryouts import guess, try_out
from bot.i18n import LANGUAGES, Text
from cogs.tokken.review.mistakes import in_words

NOBODY = "n,n,n,n"


def first_in_english(found):
    """Also checks that all of them can be worded in each language."""
    worded = {each: [in_words(reason, Text(each)) for reason in found] for each in LANGUAGES}
    assert len({*map(tuple, worded.values())}) == (len(LANGUAGES) if found else 1)
    return worded["en"][0] if found else "none"


def play(view, named):
    """`named` is a rank, and a part of the position after it if the rank has several moves."""
    rank, _, after = named.partition(" ")
    (found,) = [
        Play.of(card, move)
        for card, move in legal_moves(view)
        if card.rank == rank and after in write_position(move.position, view.rules.board)
    ]
    return found


# fmt: off
MOVES = [
    ("tokken", f"59,h2,h3,h4/{NOBODY}", "2 4", "4", "2",
     "You then win the match in this very hand with your 2. With your choice, that doesn't happen"),
    ("tokken", f"n,n,10,15/{NOBODY}", "5", "5 n,n,n,15", "5 10,20",
     "R4 is then captured with your 5, and has to start again. With the better choice, that"),
    ("tokken", f"n,n,10,58/{NOBODY}", "5", "5 15,58", "5 h3",
     "R4 then doesn't get home in this hand. The better choice makes it safe at once."),
    ("tokken", "n,n,10,40/n,n,13,47", "5", "5 10,45", "5 15,40",
     "The opposing B4, 14 squares from home, then escapes capture"),
    ("tokken", f"n,n,0,20/{NOBODY}", "4", "4 0,16", "4 20,60", "R3 then saves a lap"),
    ("tokken", f"n,n,10,50/{NOBODY}", "8 5", "8 18,50", "8 10,58",
     "R4 then gets home in this hand with your 5."),
    ("tokken", f"n,n,n,10/{NOBODY}", "K 4", "K 23", "K 0,10",
     "R1 then saves a lap by backing up to its home with your 4."),
    ("tokken", f"n,n,n,10/{NOBODY}", "K", "K 23", "K 0,10",
     "R1 then stays in the nest for the rest of this hand: you have no card left that brings"),
    ("tokken", f"n,n,10,29/{NOBODY}", "3", "3 10,32", "3 13,29",
     "R4 then ends the hand on another colour's start square"),
    ("tokken", f"n,n,10,h1/{NOBODY}", "3", "3 13", "3 h4", "R4 then stops short in its home"),
    ("tokken", "n,n,n,27/n,n,n,3", "J 3", "J", "3",
     "The opposing B4 is then swapped about 56 squares nearer home with your Jack."),
    ("tokken", "n,n,5,50/n,n,n,40", "J 3", "J 5,8", "J 8,50",
     "R4 is then swapped about 42 squares further from home with your Jack."),
    ("dog", f"n,n,10,60/{NOBODY}", "Q", "Q 8,10", "Q 22,60",
     "R4 then misses its home with your Queen"),
    ("keezen", f"n,n,0,10/{NOBODY}", "3", "3 3,10", "3 0,13",
     "R3 then ends the hand on its start square, where it is safe"),
    # The order of a hand: after the 5, the Queen is too long for R4.
    ("tokken", f"n,n,n,50/{NOBODY}", "5 Q", "5", "Q", "R4 then doesn't get home"),
    ("tokken", f"n,n,5,15/{NOBODY}", "3", "3 8,15", "3 5,18", "none"),
]
GIFTS = [
    (f"n,n,5,9/{NOBODY}/{NOBODY}", "K 5", "5", "K",
     "Yellow then gets stuck with the 5 that you pass"),
    (f"{NOBODY}/{NOBODY}/5,9,20,h4", "K 5", "K", "5",
     "R1 then comes out in this hand, mostly with your King."),
    (f"{NOBODY}/{NOBODY}/5,9,20,h4", "K A 5", "K", "A", "none"),
    (f"n,n,n,58/{NOBODY}/n,n,n,20", "5 2", "5", "2",
     "R4 then gets home in this hand, mostly with your 5."),
    (f"n,n,n,20/{NOBODY}/n,n,n,59", "9 2", "9", "2",
     "Y4 then gets home in this hand, mostly with the 2 that you pass."),
]
# fmt: on
TABLES = [
    {"preset": "tokken"},
    {"preset": "keezen"},
    {"preset": "tock", "seats": 6, "teams_of_three": True},
    {"preset": "dog", "seats": 6},
    {"preset": "dog", "seats": 2},
    {"preset": "tock", "seats": 3},
    {"preset": "keezen", "seats": 5},
]


@pytest.mark.parametrize(("preset", "position", "hand", "worse", "better", "words"), MOVES)
def test_a_reason_is_what_sets_two_moves_apart(
    preset, position, hand, worse, better, words, view_of
):
    view = view_of(position, hand, preset=preset)
    found = reasons(view, play(view, worse), play(view, better))
    assert first_in_english(found).startswith(words)


@pytest.mark.sweep(every=5)
@pytest.mark.parametrize(("position", "hand", "worse", "better", "words"), GIFTS)
def test_a_reason_is_what_sets_two_passed_cards_apart(
    position, hand, worse, better, words, view_of
):
    view = view_of(f"{position}/{NOBODY}", hand, exchange=True)
    gifts = {card.rank: Give(card) for card in view.hand}
    assert first_in_english(reasons(view, gifts[worse], gifts[better])).startswith(words)


def test_a_reasons_figures_are_what_happened_in_the_tries(view_of):
    view = view_of("n,n,10,35/n,n,n,8", "9 2")
    worse, better = play(view, "9 10,44"), play(view, "9 19,35")
    view = view._replace(hand_sizes=(2, 4))
    (reason, *_) = reasons(view, worse, better)
    assert (reason.kind, reason.details["pawn"], reason.is_drawback) == ("captured", "R4", True)
    assert reason.figures == tuple(
        sum(3 in captured_by(leg for move in each.moves for leg in move.legs) for each in tries)
        for tries in (try_out(view, choice, range(reason.tries)) for choice in (worse, better))
    )


@pytest.mark.parametrize("options", TABLES)
def test_a_guess_fits_what_the_seat_knows_and_holds_no_card_too_often(options, decisions):
    rules, rng = read_rules(options), Random(1)
    for state, seat in islice(decisions(rules, 1), 0, 120, 3):
        view = TOKKEN.view(state, seat)
        guessed = guess(view, rng)
        seen = TOKKEN.view(guessed, seat)
        for name in ("hand", "hand_sizes", "turn", "gave", "got", "held_gift", "played"):
            assert getattr(seen, name) == getattr(view, name), name
        assert Counter(sum(guessed.hands, guessed.played)) <= Counter(rules.variant.deck)
        assert view.held_gift in (None, *guessed.hands[rules.variant.partner_of(seat)])


@pytest.mark.slow
@pytest.mark.parametrize("options", TABLES)
def test_any_reason_can_be_worded_and_none_sets_a_choice_apart_from_itself(options, decisions):
    rng, worded = Random(1), set()
    for state, seat in islice(decisions(read_rules(options), 1), 10, 70, 12):
        view = TOKKEN.view(state, seat)
        one, other = choose_random(view, rng), choose_random(view, rng)
        contrast = Contrast(view, one, other)
        while contrast.reasons is None:
            assert contrast.work < MOST_WORK
            contrast.step()
        assert not (one == other and contrast.reasons)
        worded.add(first_in_english(contrast.reasons))
    assert worded - {"none"}
