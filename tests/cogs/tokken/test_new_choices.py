"""The buttons and words for the choices that the sheet's game doesn't have."""

from dataclasses import replace
from random import Random

import pytest

from bot.devtools.bench.rules import WORST_POSITION, WORST_RULES
from bot.engine.tokken.baselines import choose_greedy, choose_random, legal_moves
from bot.engine.tokken.cards import read_cards
from bot.engine.tokken.events import Discarded, Played
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import write_position
from bot.i18n import LANGUAGES, Text
from cogs.tokken import looking_back, story
from cogs.tokken.board_alt import board_alt
from cogs.tokken.panel import panel
from cogs.tokken.words import AS_TEXT
from tests.cogs.tokken.test_taps import buttons_of, labels, plays, scene_for
from tests.engine.tokken.mixes import every_preset, random_mixes

NESTS = "/n,n,n,n" * 3


def said(context, selection=""):
    blocks = (block for block in panel(context, selection) if isinstance(block, str))
    return "\n".join(blocks).replace(AS_TEXT, "")


@pytest.mark.parametrize(
    ("preset", "own", "rank", "offers"),
    [
        ("tock", "n,n,n,3", "A", ["R1 comes out", "R4 forward 1", "R4 forward 11"]),
        ("dog", "n,n,n,9", "4", ["R4 back 4", "R4 forward 4"]),
        ("dog", "n,n,n,64", "2", ["R4 home in 2", "R4 forward 2, round again"]),
        ("dog", "n,n,n,0", "2", ["R4 forward 2"]),
        ("tock", "n,n,n,70", "6", ["R4 forward 6, round again"]),
        ("tock", "n,n,n,65", "7", ["R4 home in 7", "R4 forward 7, round again"]),
    ],
)
def test_each_way_to_play_a_card_has_its_own_words(preset, own, rank, offers):
    context = scene_for(own + NESTS, rank, preset=preset)
    assert labels(context) == [f"{rank}♠: {each}" for each in offers]


def test_a_five_asks_whose_pawn_when_there_are_many():
    context = scene_for("n,n,1,10/n,1,3,9/n,n,n,68/n,n,n,2", "5", preset="tock")
    assert "**Whose pawn** does your 5 move?" in said(context)
    assert [(each.emoji, each.label) for each in buttons_of(context, "")] == [
        ("🟢", "G4 forward 5"),
        ("🔴", "Red…"),
        ("🔵", "Blue…"),
        ("🟡", "Yellow…"),
    ]
    assert labels(context, "Yellow") == ["Y4 home in 5", "Y4 forward 5, round again", "Back"]


def test_a_five_that_puts_a_rival_on_your_pawn_warns():
    context = scene_for("n,n,n,25/n,n,n,2/n,n,n,n/n,n,n,n", "5", preset="tock")
    assert [(each.emoji, each.label.replace(AS_TEXT, "")) for each in buttons_of(context, "")] == [
        ("🔴", "5♠: R4 forward 5"),
        ("⚠️", "5♠: B4 forward 5, captures your R4"),
    ]


def test_a_sweep_names_all_that_it_captures():
    context = scene_for("n,n,n,15/n,n,1,3/n,n,n,n/n,n,n,n", "7", preset="dog")
    assert labels(context) == ["7♠: R4 +7, captures B3 and B4"]


def test_a_sweep_too_long_for_its_button_is_told_above_it_and_warns_of_ones_own_side():
    position = "n,n,15,h4/1,2,3,4/n,n,53,54/n,n,39,40"
    context = scene_for(position, "K", king_sweeps=True)
    warning = buttons_of(context, "")[-1]
    assert (warning.emoji, warning.label.replace(AS_TEXT, "")) == ("⚠️", "K♠: R3 +13 💥×8")
    everyone = "B1, B2, B3, B4, partner's Y3, partner's Y4, G3 and G4"
    assert f"R3 +13, captures {everyone}" in said(context)


def test_a_rival_who_moves_your_pawn_stands_out_in_the_story():
    context = scene_for("n,n,n,68/n,n,n,n", "5", seat=1, preset="tock")
    ((card, move),) = legal_moves(context.view)
    view = context.view._replace(seat=0, events=(Played(1, card, move.rank, move.legs),))
    context = replace(context, view=view, recap=replace(context.recap, seat=0))
    told = story.tell(context, story.remembered(view))
    assert told.startswith("💥")
    assert "**R4 forward 5, round again**" in told


def test_an_open_discard_is_told_with_its_cards_and_counts_as_played():
    context, cards = scene_for("n,n,n,1/n,n,n,n", "2", preset="keezen"), read_cards("3♠ 9♥")
    view = context.view._replace(events=(Discarded(1, cards),), played=cards)
    told = story.tell(replace(context, view=view), story.remembered(view))
    assert "throws in 3♠ 9♥" in told.replace(AS_TEXT, "")
    counted = looking_back.cards_played(view, Text())
    assert "**9**: 1 of 2" in counted
    assert "counted too" in counted


def test_a_discard_names_no_joker_where_the_deck_has_none():
    context = scene_for("n,n,n,n/n,n,n,1", "2", preset="keezen")
    view = context.view._replace(hand=(), discarded=context.view.hand, turn=1)
    assert "it takes an Ace or King to" in said(replace(context, view=view, decisions={}))


@pytest.mark.parametrize(("is_safe", "fresh"), [(True, "safe"), (False, "just out")])
def test_the_alt_text_tells_a_fresh_pawn_from_one_that_came_back(is_safe, fresh):
    view = scene_for("n,n,n,0/n,n,n,48/n,n,n,n", "2", preset="dog", safe_start=is_safe).view
    alt = board_alt(view, Text())
    assert f"Red (start 0, gate 0): R1 nest, R2 nest, R3 nest, R4 0 {fresh}." in alt
    assert "B4 16." in alt


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rank", ["A", "5", "7"])
def test_the_worst_position_is_offered_whole_within_the_limits(language, rank):
    options = TOKKEN.write_rules(WORST_RULES) | {"seven_two_pawns": True}
    context = scene_for(WORST_POSITION, rank, 0, language, **options)
    assert plays(context) == {(card.rank, m.position) for card, m in legal_moves(context.view)}


@pytest.mark.sweep(every=5)
@pytest.mark.parametrize("options", [*every_preset(), *random_mixes(24, seed=2)], ids=str)
def test_in_random_play_the_taps_reach_exactly_the_legal_results(options):
    rules, rng = TOKKEN.read_rules(options), Random(str(options))
    state, checked = TOKKEN.start(rules), 0
    scene = scene_for(write_position(state.position, rules.board), "", **options)
    while checked < 10 and TOKKEN.result(state) is None:
        if deal := TOKKEN.chance(state, rng):
            state = TOKKEN.apply(state, None, deal)
            continue
        seat = min(TOKKEN.to_move(state))
        view = TOKKEN.view(state, seat)
        if view.turn is not None and rng.random() < 0.1:
            text = Text(rng.choice(LANGUAGES))
            context = replace(scene, view=view, seat=seat, decisions={seat: 9999}, text=text)
            assert plays(context) == {(card.rank, m.position) for card, m in legal_moves(view)}
            checked += 1
        state = TOKKEN.apply(state, seat, rng.choice([choose_random, choose_greedy])(view, rng))
    assert checked
