"""A plan holds only while it does exactly what it did when it was chosen."""

from random import Random

import pytest

from bot.devtools.bench.playing import decisions
from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Play
from bot.engine.tokken.baselines import choose_random, legal_moves
from bot.engine.tokken.board import label
from bot.engine.tokken.cards import read_cards
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.planning import why_broken, write_plan
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import read_rules
from bot.engine.tokken.view import View

HOME = "h1,h2,h3,h4"


def view_of(position, hand, **options):
    rules = read_rules(options)
    seats = [",".join([*seat.split(","), *"nnnn"][:4]) for seat in position.split("/")]
    position = read_position("/".join([*seats, *["n,n,n,n"] * 3][:4]), rules.board)
    return View(rules, position, (5,) * 4, seat=0, turn=1, hand=read_cards(hand))


@pytest.mark.parametrize(
    ("card", "then", "now", "options", "why"),
    [
        ("5♠", "10/30", "10/40", {}, None),
        ("5♠", "10/30", "n/30", {}, "captured R1"),
        ("5♠", "10/30", "46/58", {}, "moved R1"),
        ("5♠", "10/50", "10/63", {}, "new-victim B1"),
        ("5♠", "10/63", "10/3", {}, "escaped B1"),
        ("5♠", "10/63", "10/n", {}, "captured B1"),
        ("5♠", "10/63,50", "10/n,63", {}, "new-victim B2"),
        ("5♠", "14/n", "14/0", {"safe_start": True}, "in-the-way B1"),
        ("K♠", "10/n", "n/n", {"preset": "keezen"}, "captured R1"),
        ("J♠", "10/30", "10/31", {}, "moved B1"),
        ("J♠", "10/30", "10/30/5", {}, None),
        ("7♠", "10/40", "10/60", {}, None),
        ("7♠", "10/40", "10/60", {"seven_sweeps": True}, "new-victim B1"),
        ("joker", "n/30", "n/48", {}, "new-victim B1"),
        ("5♠", f"{HOME}/n/10", f"{HOME}/n/n", {}, "captured Y1"),
    ],
)
def test_a_broken_plan_names_the_pawn_that_broke_it(card, then, now, options, why):
    view = view_of(then, card, **options)
    plan = write_plan(view, Play.of(*legal_moves(view)[0]))
    fault = why_broken(view_of(now, card, **options), plan)
    assert why == (fault and f"{fault.split()[0]} {label(int(fault.split()[1]))}")


def test_only_a_legal_move_of_a_held_card_can_be_planned():
    play = Play.of(*legal_moves(view_of("10", "5♠"))[0])
    for view in (view_of("10", "5♥"), view_of("11", "5♠")):
        with pytest.raises(IllegalError):
            write_plan(view, play)


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_plan_holds_exactly_if_the_same_move_is_still_legal(preset):
    def effect(view, play):
        move = view.referee.find_move(view.position, view.seat, play.rank, play.parts)
        return move and ([(leg.origin, leg.part) for leg in move.legs], captured_by(move.legs))

    played = decisions(TOKKEN, read_rules({"preset": preset}), choose_random, Random(1), games=1)
    turns = [(view, action) for view, action in played if isinstance(action, Play)]
    outcomes = set()
    for (view, play), (other, _) in zip(turns[3:], turns, strict=False):
        now = view._replace(position=other.position)
        holds = why_broken(now, write_plan(view, play)) is None
        assert holds == (effect(view, play) == effect(now, play))
        outcomes.add(holds)
    assert outcomes == {True, False}
