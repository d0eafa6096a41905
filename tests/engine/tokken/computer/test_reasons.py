from itertools import islice
from random import Random

import pytest

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import choose_random, legal_moves
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import write_position
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.reasons import reasons
from bot.engine.tokken.rules import read_rules
from bot.i18n import LANGUAGES, Text

NOBODY = "n,n,n,n"


def in_words(found, language="en"):
    return " / ".join(Text(language)(each.key, **each.details) for each in found if each)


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
    ("tokken", f"59,h2,h3,h4/{NOBODY}", "2 4", "4", "2", "It wins the game"),
    ("tokken", f"n,n,10,15/{NOBODY}", "5", "5 n,n,n,15", "5 10,20",
     "That sends R4, of your own side, back to its nest"),
    ("tokken", f"n,n,10,58/{NOBODY}", "5", "5 15,58", "5 h3", "R4 is safe at home"),
    ("tokken", "n,n,10,20/n,n,n,57", "5", "5 15,20", "5 10,25",
     "The rival B4 has to start all over again"),
    ("tokken", "n,n,10,40/n,n,13,47", "5", "5 10,45", "5 15,40",
     "B4 had come further than B3, so it is the better catch"),
    ("dog", "n,n,10,40/n,n,12,14", "7", "7 17,40", "7 10,47",
     "That sends 2 rival pawns back to their nest"),
    ("tokken", f"n,n,0,20/{NOBODY}", "4", "4 0,16", "4 20,60",
     "R3 backs up to its home, and saves a lap"),
    ("tokken", f"n,n,10,50/{NOBODY}", "8 5", "8 18,50", "8 10,58", "Your 5 can then take R4 home"),
    ("tokken", f"n,n,n,10/{NOBODY}", "K 4", "K 23", "K 0,10",
     "Your 4 can then back R1 up to its home"),
    ("tokken", f"n,n,n,10/{NOBODY}", "K", "K 23", "K 0,10", "R1 comes out of the nest"),
    ("tokken", f"n,n,10,29/{NOBODY}", "3", "3 10,32", "3 13,29",
     "That leaves R4 on Blue's start square, where a new pawn would capture it"),
    ("tokken", "n,n,10,35/n,n,n,8", "9", "9 10,44", "9 19,35", ""),
    ("tokken", "n,n,10,34/n,n,n,8", "9", "9 10,43", "9 19,34", "That leaves R4 within B4's reach"),
    ("tokken", "n,n,n,40/n,n,n,50", "J 3", "J", "3",
     "R4 ends 22 squares further from home / You keep your Jack for later"),
    ("tokken", "n,n,n,5/n,n,n,10", "J 3", "3", "J", "The swap puts R4 37 squares nearer home"),
    ("tokken", f"n,n,10,h1/{NOBODY}", "3", "3 13", "3 h4",
     "R4 goes deeper into its home, which makes room behind it"),
    ("tokken", f"n,n,n,57/{NOBODY}", "A 9", "A 58", "A 0,57",
     "As the pawns then stand, you can't play your last card / R1 comes out of the nest"),
    ("tokken", "n,n,n,27/n,n,n,3", "J 3", "J", "3",
     "That brings the rival B4 56 squares nearer home"),
    ("tokken", "n,n,5,50/n,n,n,40", "J 3", "J 5,8", "J 8,50",
     "R4 ends 42 squares further from home"),
    ("dog", f"n,n,10,60/{NOBODY}", "Q", "Q 8,10", "Q 22,60",
     "R4 misses its home, and has to go round again"),
    ("keezen", f"n,n,0,10/{NOBODY}", "3", "3 3,10", "3 0,13",
     "R3 gives up its start square, where it is safe and blocks the way"),
    ("tokken", f"n,n,5,15/{NOBODY}", "2 3", "2 7,15", "3 5,18",
     "There was no hurry: you still have that move after the better one"),
    ("tokken", f"n,n,5,15/{NOBODY}", "3", "3 8,15", "3 5,18", ""),
]
GIFTS = [
    (f"n,n,5,9/{NOBODY}/{NOBODY}", "K 5", "5", "K", "Yellow can bring Y1 out with it"),
    (f"{NOBODY}/{NOBODY}/5,9,20,h4", "K 5", "K", "5",
     "You gave away the King that could bring a pawn out"),
    (f"{NOBODY}/{NOBODY}/5,9,20,h4", "K A 5", "K", "A", ""),
    (f"n,n,n,58/{NOBODY}/n,n,n,20", "5 2", "5", "2", "You gave away the 5 that could take R4 home"),
    (f"n,n,n,20/{NOBODY}/n,n,n,59", "9 2", "9", "2", "Yellow can take Y4 home with it"),
    (f"n,n,n,20/{NOBODY}/n,n,n,55", "Q 2", "Q", "2",
     "As the pawns stand, Yellow can play this card, and not the other"),
    (f"n,n,n,20/{NOBODY}/n,n,n,20", "4 2", "2", "4",
     "As the pawns stand, this card gains you nothing, and the other does"),
]
# fmt: on


@pytest.mark.parametrize(("preset", "position", "hand", "worse", "better", "words"), MOVES)
def test_a_reason_is_what_sets_two_moves_apart(
    preset, position, hand, worse, better, words, view_of
):
    view = view_of(position, hand, preset=preset)
    assert in_words(reasons(view, play(view, worse), play(view, better))) == words


@pytest.mark.parametrize(("position", "hand", "worse", "better", "words"), GIFTS)
def test_a_reason_is_what_sets_two_passed_cards_apart(
    position, hand, worse, better, words, view_of
):
    view = view_of(f"{position}/{NOBODY}", hand, exchange=True)
    gifts = {card.rank: Give(card) for card in view.hand}
    assert in_words(reasons(view, gifts[worse], gifts[better])) == words


@pytest.mark.parametrize("preset", PRESETS)
def test_any_reason_can_be_worded_and_none_sets_a_choice_apart_from_itself(preset, decisions):
    rng, worded = Random(1), set()
    for state, seat in islice(decisions(read_rules({"preset": preset}), 1), 20, 120, 7):
        view = TOKKEN.view(state, seat)
        one, other = choose_random(view, rng), choose_random(view, rng)
        assert reasons(view, one, one) == (None, None)
        found = reasons(view, one, other)
        worded |= {in_words(found, language) for language in LANGUAGES}
    assert len(worded) > 2 * len(LANGUAGES)
