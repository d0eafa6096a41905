import pickle
from itertools import islice

import pytest

from bot.engine.tokken.actions import Give
from bot.engine.tokken.board import NEST, colour_of, label
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.expert import choose_expert
from bot.engine.tokken.computer.hint import hint
from bot.engine.tokken.computer.merits import best_merit
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import write_position
from bot.engine.tokken.rules import SWITCHES, Rules, read_rules
from bot.i18n import Text

TWO_IN = "n,n,n,n/n,n,n,n"
THREE_IN = f"n,n,n,n/{TWO_IN}"


def in_words(reason, details):
    return Text("en")(f"hint-{reason}", **details)


@pytest.mark.parametrize(
    ("position", "hand", "red_after", "words"),
    [
        (f"n,n,n,58/{THREE_IN}", "5", "n,n,n,h3", "R4 is safe at home"),
        (f"n,n,n,20/n,n,n,9/{TWO_IN}", "5", "n,n,n,25", "R4 captures B4"),
        (f"n,n,n,1/{THREE_IN}", "4", "n,n,n,61", None),
        (f"n,n,n,0/{THREE_IN}", "4", "n,n,n,60", "R4 backs up to its home, and saves a lap"),
        (f"n,n,n,5/n,n,n,9/{TWO_IN}", "J", "n,n,n,25", "The swap puts R4 20 squares nearer home"),
        (f"n,n,n,17/n,n,n,50/{TWO_IN}", "J", "n,n,n,2", "The swap sets B4 back 49 squares"),
        (f"n,n,n,50/{THREE_IN}", "8 5", "n,n,n,58", "Your 5 can then take R4 home"),
        (f"n,n,n,n/{THREE_IN}", "K 4", "n,n,n,0", "Your 4 can then back R1 up to its home"),
        (f"n,n,n,n/{THREE_IN}", "K 5", "n,n,n,0", "R1 comes out of the nest"),
        (f"n,n,n,16/{THREE_IN}", "3", "n,n,n,19", "R4 leaves Blue's start square"),
        (f"n,n,n,30/n,n,n,4/{TWO_IN}", "6", "n,n,n,36", "R4 gets out of B4's reach"),
        (f"n,n,n,30/n,n,n,4/{TWO_IN}", "3", "n,n,n,33", "R4 gets 3 squares nearer home"),
        (f"n,n,n,5/n,n,n,4/{TWO_IN}", "3 Q", "n,n,n,8", "R4 can then capture B4 with your Queen"),
        (f"n,n,n,h1/{THREE_IN}", "3", "n,n,n,h4", "R4 moves deeper into its home"),
        (f"n,n,n,5/{THREE_IN}", "A", "n,n,n,6", "R4 gets a square nearer home"),
        ("n,n,n,30/n,n,n,n/n,n,n,3/n,n,n,n", "5", "n,n,n,35", None),
    ],
)
def test_a_move_gets_its_weightiest_true_merit_or_none(position, hand, red_after, words, view_of):
    view = view_of(position, hand)
    played, *kept = map(Rank, hand.split())
    (move,) = [
        move
        for move in view.referee.moves(view.position, 0, played)
        if write_position(move.position).startswith(f"{red_after}/")
    ]
    merit = best_merit(view, 0, move, kept)
    assert (merit and in_words(*merit)) == words


@pytest.mark.parametrize(
    ("position", "hand", "exchange", "words"),
    [
        ("58,h2,h3,h4/n,n,n,n/h1,h2,h3,h4/n,n,n,5", "3 9", False, "It wins the match"),
        (f"n,n,n,5/{THREE_IN}", "3 J", False, "You have no other move"),
        (f"n,n,10,25/{THREE_IN}", "4", False, "Your other moves look worse"),
        ("20,h2,h3,h4/n,n,n,20/n,n,n,n/n,n,n,20", "K", True, "Yellow can bring Y1 out with it"),
        ("n,n,n,20/n,n,n,n/n,n,n,55/n,n,n,n", "9", True, "Yellow can take Y4 home with it"),
        ("n,n,n,n/n,n,n,n/n,n,n,0/n,n,n,n", "4", True, "Yellow can back Y4 up to its home with it"),
        ("n,n,n,n/n,n,n,25/n,n,n,4/n,n,n,n", "5", True, "Yellow can capture B4 with it"),
        ("n,n,n,n/n,n,n,n/n,n,n,4/n,n,n,n", "5", True, "Yellow can play it now, and you can't"),
        (f"n,n,n,n/{THREE_IN}", "5", True, "You will miss it least"),
    ],
)
def test_a_hint_says_why(position, hand, exchange, words, view_of):
    _, reason, details = hint(view_of(position, hand, exchange=exchange))
    assert in_words(reason, details) == words


@pytest.mark.parametrize(
    ("preset", "position", "hand", "after", "words"),
    [
        (
            "dog",
            "n,n,n,40/n,n,12,15",
            "7",
            "47/n,n,n,n",
            "R4 captures 2 opposing pawns in one sweep",
        ),
        ("dog", "n,n,40,42/n,n,n,12", "7", "n,47/n,n,n,n", "R3 captures B4"),
        ("dog", "n,n,n,0/n,n,n,9", "4", "60/n,n,n,9", "R4 backs up to its home, and saves a lap"),
        ("dog", "n,n,n,n/n,n,n,9", "K 4", "0/n,n,n,9", "Your 4 can then back R1 up to its home"),
        ("dog", "n,n,n,60/n,n,n,9", "4", "64/n,n,n,9", "R4 gets 4 squares nearer home"),
        ("dog", "n,n,n,62/n,n,n,20", "Q", "10/n,n,n,20", None),
        ("tock", "n,n,n,9/n,n,n,69", "5", "9/n,n,n,2", "You push B4 past its home"),
        ("tock", "n,n,n,9/n,n,9,14", "5", "n,n,n,14", "You push B3 onto B4, which is captured"),
        ("tock", "n,n,n,9/n,n,n,20", "5", "9/n,n,n,25", None),
        ("tock", "n,n,9,14/n,n,n,20", "2", "9,16/n,n,n,20", "R4 gets 2 squares nearer home"),
    ],
)
def test_the_merits_of_sweeps_pushes_and_laps(preset, position, hand, after, words, view_of):
    view = view_of(position, hand, preset=preset)
    played, *kept = map(Rank, hand.split())
    (move,) = [
        move
        for move in view.referee.moves(view.position, 0, played)
        if write_position(move.position, view.rules.board).endswith(after)
    ]
    merit = best_merit(view, 0, move, kept)
    assert (merit and in_words(*merit)) == words


@pytest.mark.parametrize(
    ("position", "hand", "words"),
    [
        ("n,n,n,n/n,n,30,33/n,n,n,10/n,n,n,n", "7", "Yellow can capture 2 opposing pawns with it"),
        ("n,n,n,n/n,n,30,35/n,n,n,n/n,n,n,n", "5", "Yellow can push B3 onto B4 with it"),
        ("n,n,n,n/n,n,n,68/n,n,n,n/n,n,n,n", "5", "Yellow can push B4 past its home with it"),
    ],
)
def test_a_sweep_or_a_push_is_a_reason_to_pass_a_card(position, hand, words, view_of):
    _, reason, details = hint(view_of(position, hand, exchange=True, preset="tock"))
    assert in_words(reason, details) == words


def bears_out(view, after, reason, details):
    """Checks a claim against the two positions alone."""
    board, variant = view.referee.board, view.variant
    pawns = {label(pawn): pawn for pawn in range(len(after))}
    pawn, other = pawns.get(details.get("pawn")), pawns.get(details.get("other"))
    if pawn is None:
        return reason != "wins" or view.referee.winning_team(after) == variant.team_of(view.seat)

    def is_ours(pawn):
        return variant.team_of(colour_of(pawn)) == variant.team_of(view.seat)

    def to_go(place):
        steps = board.gate_number - board.number(colour_of(pawn), place)
        return steps + board.track * (steps < 0)

    was, now = view.position[pawn], after[pawn]
    gain = to_go(was) - to_go(now)
    taken = [each for each in pawns.values() if view.position[each] != NEST == after[each]]
    claims = {
        "home": lambda: board.is_on_track(was) and board.is_home(now),
        "captures": lambda: other in taken,
        "sweeps": lambda: sum(not is_ours(each) for each in taken) >= details["count"] > 1,
        "pushes-onto": lambda: taken == [other] and board.square_of(view.position[other]) == now,
        "pushes-past": lambda: gain == 5 - board.track,
        "shortcut": lambda: gain == board.track - 4,
        "swap-gains": lambda: gain == details["steps"] > 0,
        "swap-delays": lambda: -gain == details["steps"] > 0,
        "advances": lambda: gain == details["steps"] > 0,
        "enters": lambda: was == NEST and now == board.entry(colour_of(pawn)),
        "leaves-start": lambda: was == board.start(details["seat"]),
        "deeper": lambda: board.is_home(was) and now > was,
        "lines-up": lambda: to_go(now) < 13,
        "lines-up-shortcut": lambda: to_go(now) >= board.track - 4,
        "escapes": lambda: view.position[other] != NEST,
        "threatens": lambda: board.is_on_track(after[other]),
    }
    moves_a_rival = reason in ("swap-delays", "pushes-onto", "pushes-past")
    names_our_other = other is not None and is_ours(other)
    return (
        was != now and is_ours(pawn) != moves_a_rival and not names_our_other and claims[reason]()
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(seats=6, short=True),
        read_rules({"preset": "keezen", "seats": 3}),
        read_rules({"preset": "tock"}),
        read_rules({"preset": "dog", "seats": 2}),
        Rules(seats=5, board="dog", deal="countdown", **dict.fromkeys(SWITCHES, True)),
    ],
)
def test_every_hint_of_a_game_is_the_experts_choice_worded_and_true(rules, decisions):
    reasons = set()
    for state, seat in islice(decisions(rules, seed=3), 200):
        view = TOKKEN.view(state, seat)
        action, reason, details = pickle.loads(pickle.dumps(hint(view)))
        assert action == choose_expert(view)
        assert reason.startswith("give-") == isinstance(action, Give)
        assert in_words(reason, details)
        if isinstance(action, Give):
            partner = view._replace(seat=rules.variant.partner_of(seat))
            assert details.get("seat", partner.seat) == partner.seat
            moves = view.referee.moves(view.position, partner.seat, action.card.rank)
            claim = reason.removeprefix("give-")
            assert claim in ("spare", "helps") or any(
                bears_out(partner, move.position, claim, details) for move in moves
            )
        else:
            assert bears_out(view, TOKKEN.apply(state, seat, action).position, reason, details)
        reasons.add(reason)
    assert len(reasons) >= 9
