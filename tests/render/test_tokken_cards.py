"""What the hand and the guide's pictures say of a table's cards."""

import numpy as np
import pytest

from bot.engine.tokken.board import DESIGNS, NEST
from bot.engine.tokken.cards import Rank, read_cards
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules, read_rules
from bot.i18n import LANGUAGES, Text
from bot.render import tokken
from bot.render.palette import COLOURS, WHITE
from bot.render.tokken.captions import caption_lines, card_rows, explanation
from bot.render.tokken.rule_pictures import four_caption, home_example

TWISTS = [
    ("ace_eleven", "A", ("out / +1", "or +11")),
    ("king_only_enters", "K", ("out",)),
    ("king_sweeps", "K", ("out / +13", "sweeps")),
    ("queen_enters", "Q", ("out / +12",)),
    ("jack_needs_own", "J", ("swap", "your own")),
    ("four_both_ways", "4", ("back 4", "or +4")),
    ("five_moves_any", "5", ("+5", "any pawn")),
    ("seven_sweeps", "7", ("split 7", "sweeps")),
    ("seven_two_pawns", "7", ("split 7", "≤ 2 pawns")),
]


def test_a_hand_shows_what_is_playable_and_what_is_selected():
    cards = read_cards("Q♠ 7♥")
    pictures = [
        tokken.hand(Rules(), cards, Text(), (True, True)),
        tokken.hand(Rules(), cards, Text(), (True, False)),
        tokken.hand(Rules(), cards, Text(), (False, True)),
        tokken.hand(Rules(), cards, Text(), (True, True), selected=0),
        tokken.hand(Rules(queen_enters=True), cards, Text(), (True, True)),
        tokken.hand(Rules(), (), Text(), ()),
    ]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("count", range(1, 7))
def test_the_cards_of_a_hand_lie_apart_and_within_the_picture(pixels, count):
    picture = pixels(tokken.hand(Rules(), read_cards("2♠ " * count), Text(), (True,) * count))
    is_card = picture[268] == COLOURS.index(WHITE)
    assert np.diff(is_card).sum() == 2 * count
    assert not is_card[[0, -1]].any()


@pytest.mark.parametrize(("switch", "rank", "lines"), TWISTS)
def test_a_card_says_what_a_switch_makes_of_it(switch, rank, lines):
    assert caption_lines(Rules(**{switch: True}).variant, Rank(rank), Text()) == lines


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("say", [caption_lines, explanation])
def test_a_switch_changes_the_words_of_its_own_card_and_no_other(say, language):
    text, sheet = Text(language), Rules().variant
    for switch, rank, _ in TWISTS:
        variant = Rules(**{switch: True}).variant
        assert [r for r in Rank if say(variant, r, text) != say(sheet, r, text)] == [Rank(rank)]


@pytest.mark.parametrize(
    ("options", "last_names"),
    [
        ({}, ["4", "7", "2 3 5 6 8 9 10", "Joker"]),
        ({"no_jokers": True}, ["4", "7", "2 3 5 6 8 9 10"]),
        ({"preset": "tock"}, ["4", "5", "7", "2 3 6 8 9 10"]),
    ],
)
def test_the_table_of_cards_lists_this_deck(options, last_names):
    names = [name.title() for _, name, _ in card_rows(read_rules(options).variant, Text())]
    assert names == ["Ace", "King", "Queen", "Jack", *last_names]


@pytest.mark.parametrize(
    ("board", "distance"),
    [("tokken", "one step"), ("keezen", "4 steps"), ("tock", "3 steps"), ("dog", "5 steps")],
)
def test_the_guide_says_how_far_from_home_a_four_lands_on_this_board(board, distance):
    assert f"{distance} from home" in four_caption(Rules(board=board).variant, Text())


@pytest.mark.parametrize("board", DESIGNS)
@pytest.mark.parametrize("fill_home", [False, True])
@pytest.mark.parametrize("laps", [False, True])
def test_the_referee_agrees_with_the_lesson_in_going_home(board, fill_home, laps):
    variant = Rules(board=board, fill_home=fill_home, laps=laps).variant
    queue, board = home_example(variant), variant.board
    position = (board.home(0)[queue.depth - 1], (board.gate(0) - queue.before_gate) % board.track)

    def targets(card):
        moves = Referee(variant).moves((*position, *[NEST] * 14), 0, card.rank)
        return [move.position[1] for move in moves]

    assert position[0] - 1 in targets(queue.fits[0])
    assert [board.is_home(place) for place in targets(queue.fails[0])] == [False] * laps
    assert ("round again" in Text()(queue.fails[1])) == laps
