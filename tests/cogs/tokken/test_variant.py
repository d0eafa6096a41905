"""With the effects given to other ranks, everything follows the effect and nothing the rank."""

import json
from dataclasses import replace
from math import dist
from random import Random

import pytest

from bot.engine.game import Level
from bot.engine.tokken import taps
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.computer.hint import hint
from bot.engine.tokken.effects import Backward, Enter, Forward, Split, Swap
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import write_position
from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from bot.render.canvas import Canvas
from bot.render.tokken import trail
from bot.render.tokken.captions import caption
from bot.render.tokken.geometry import SIDE
from bot.render.tokken.layout import Layout
from cogs.tokken import words
from cogs.tokken.panel import panel
from tests.cogs.tokken.test_taps import labels, reached, scene_for

SHEET = Rules(short=True).variant
REMIXED = replace(
    SHEET,
    effects={
        **SHEET.effects,
        Rank.ACE: (Enter(), Forward(1), Forward(11)),
        Rank.TWO: (Enter(), Forward(2)),
        Rank.THREE: (Backward(3),),
        Rank.FOUR: (Forward(4),),
        Rank.FIVE: (Forward(5), Backward(5)),
        Rank.SEVEN: (Forward(7),),
        Rank.NINE: (Split(9),),
        Rank.JACK: (Forward(11),),
        Rank.QUEEN: (Swap(),),
        Rank.KING: (Forward(15),),
    },
)
BLUE_OUT = "/n,n,n,24/n,n,n,n/n,n,n,n"
ONE_OUT, TWO_OUT = f"n,n,n,20{BLUE_OUT}", f"n,n,5,20{BLUE_OUT}"


class RemixedRules(Rules):
    variant = REMIXED


def context_for(position, rank):
    context = scene_for(position, rank)
    return replace(context, view=context.view._replace(rules=RemixedRules()))


def moves_of(view):
    return view.referee.moves(view.position, 0, view.hand[0].rank)


@pytest.mark.parametrize(
    ("rank", "red_after", "offers", "on_card"),
    [
        ("3", ["n,n,n,17"], ["R4 back 3"], "back 3"),
        ("4", ["n,n,n,24"], ["R4 forward 4"], "+4"),
        ("7", ["n,n,n,27"], ["R4 forward 7"], "+7"),
        ("9", ["n,n,n,29"], ["R4 forward 9"], "split 9"),
        ("J", ["n,n,n,31"], ["R4 forward 11"], "+11"),
        ("Q", ["n,n,n,40"], ["Swap R4 (+20) with B4"], "swap"),
        ("K", ["n,n,n,35"], ["R4 forward 15"], "+15"),
        ("5", ["n,n,n,25", "n,n,n,15"], ["R4 forward 5", "R4 back 5"], "+5 / back 5"),
        (
            "A",
            ["n,n,0,20", "n,n,n,21", "n,n,n,31"],
            ["R1 comes out", "R4 forward 1", "R4 forward 11"],
            "out / +1 / +11",
        ),
    ],
)
def test_a_card_moves_and_reads_as_its_effects_say(rank, red_after, offers, on_card):
    context = context_for(ONE_OUT, rank)
    results = [write_position(move.position) for move in moves_of(context.view)]
    assert [result.partition("/")[0] for result in results] == red_after
    assert labels(context) == [f"{rank}♠: {each}" for each in offers]
    assert caption(REMIXED, Rank(rank), Text()) == on_card


@pytest.mark.parametrize("rank", Rank)
def test_the_taps_reach_exactly_the_referees_results(rank):
    context = context_for(TWO_OUT, rank)
    assert reached(context) == {write_position(move.position) for move in moves_of(context.view)}


def test_a_nine_that_splits_is_offered_as_a_split():
    context = context_for(TWO_OUT, "9")
    assert labels(context) == ["R3…", "R4…"]
    assert "R3 forward 8; R4 forward 1" in labels(context, "R3")
    play = taps.follow(context.view, "0.2.2+8.3+1")
    assert words.play_words(context.view, play, Text()) == "R3 forward 8; R4 forward 1"


def test_a_queen_that_swaps_is_offered_as_a_swap():
    context = context_for(TWO_OUT, "Q")
    assert labels(context) == ["Q♠: Swap R3 (+35) with B4", "Q♠: Swap R4 (+20) with B4"]
    play = taps.follow(context.view, "0.2.7")
    assert words.play_words(context.view, play, Text()) == "R3 swaps with B4"


def test_a_discard_names_the_cards_that_bring_a_pawn_out():
    context = context_for(f"n,n,n,n{BLUE_OUT}", "K")
    view = context.view._replace(hand=(), discarded=context.view.hand, turn=1)
    assert "it takes an Ace, 2 or Joker" in panel(replace(context, view=view, decisions={}), "")[-1]


@pytest.mark.parametrize(
    ("rank", "target", "is_walk"),
    [("3", 17, True), ("4", 24, True), ("9", 29, True), ("J", 31, True), ("Q", 40, False)],
)
def test_the_trail_follows_the_path(monkeypatch, rank, target, is_walk):
    (move,) = moves_of(context_for(ONE_OUT, rank).view)
    layout, lines = Layout(REMIXED.board, 0), []
    monkeypatch.setattr(trail, "draw_line", lambda _, points, *style: lines.append(points))
    leg = move.legs[0]
    trail.draw_trails(Canvas.cloth((SIDE, SIDE)), layout, [[leg]])
    assert dist(lines[-1][-1], layout.square(target)) < 60
    assert (lines[-1][:-1] == [*map(layout.square, (leg.origin, *leg.path[:-1]))]) == is_walk


def test_a_hint_knows_which_card_takes_the_shortcut():
    view = context_for(f"n,n,n,63{BLUE_OUT}", "3").view
    view = view._replace(hand=(*view.hand, Card(Rank.FOUR, "♠")))
    advice = hint(view)
    assert (advice.action.rank, advice.reason) == (Rank.THREE, "shortcut")


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("level", Level)
def test_computers_finish_a_match_whose_every_state_reloads(level):
    rules, rng = RemixedRules(), Random(1)
    state = TOKKEN.start(rules)
    while TOKKEN.result(state) is None:
        if deal := TOKKEN.chance(state, rng):
            state = TOKKEN.apply(state, None, deal)
        seat = min(TOKKEN.to_move(state))
        action = TOKKEN.choose(TOKKEN.view(state, seat), level, rng)
        state = TOKKEN.apply(state, seat, TOKKEN.load_action(TOKKEN.dump_action(action)))
        assert TOKKEN.load_state(rules, json.loads(json.dumps(TOKKEN.dump_state(state)))) == state
