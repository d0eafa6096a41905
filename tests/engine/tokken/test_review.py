import pickle
from functools import cache
from random import Random

import pytest

from bot.engine.game import Level
from bot.engine.tokken.actions import Give, Play, read_action
from bot.engine.tokken.baselines import choose_greedy, legal_moves
from bot.engine.tokken.cards import in_order, read_cards
from bot.engine.tokken.computer.judged import SMALLEST_MISTAKE, Judged
from bot.engine.tokken.events import Discarded, Played
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.review import Decision, Moment, Review, costliest, review, review_stretch
from bot.engine.tokken.rules import Rules, read_rules

SHORT = Rules(short=True)


def as_expert(view, rng):
    return TOKKEN.choose(view, Level.EXPERT, rng)


@cache
def played(rules, choose=choose_greedy, most=10_000):
    """The log of a seeded match, with the state before each entry."""
    rng, state, log, states = Random(1), TOKKEN.start(rules), [], []
    while TOKKEN.result(state) is None and len(log) < most:
        seat, action = None, TOKKEN.chance(state, rng)
        if action is None:
            seat = min(TOKKEN.to_move(state))
            action = choose(TOKKEN.view(state, seat), rng)
        log.append((seat, action))
        states.append(state)
        state = TOKKEN.apply(state, seat, action)
    return log, states


@cache
def whole_review():
    return review(SHORT, played(SHORT)[0])


def red_to_play(position, hand):
    others = read_cards("A♥ K♥")
    return TOKKEN.start(Rules())._replace(
        position=read_position(position),
        hands=(read_cards(hand), others, others, others),
        gifts=read_cards("2♦ 2♦ 2♦ 2♦"),
        deals=1,
        turn=0,
    )


def decision(seat, cost):
    return Decision(0, seat, None, Judged(None, (), 0.0), Judged(None, (), cost))


def moments(*chances):
    return tuple(Moment(n, 1, (), (each, 1 - each)) for n, each in enumerate(chances))


def test_a_planted_blunder_is_found_with_the_move_that_would_have_won():
    state = red_to_play("59,h2,h3,h4/58,h2,h3,h4/h1,h2,h3,h4/h1,h2,h3,h4", "2♠ 4♠")
    back = next(each for each in legal_moves(TOKKEN.view(state, 0)) if each[0].rank == "4")
    found, _ = review_stretch(state, 70, [(0, Play.of(*back))])
    (blunder,) = costliest(found.decisions, 3)
    assert (blunder.entry, blunder.seat, blunder.chosen.action) == (70, 0, Play.of(*back))
    assert (blunder.best.action.card.rank, blunder.best.chance) == ("2", 1)
    assert blunder.cost > 0.1
    assert (found.accuracy(0), found.accuracy(1)) == (0, None)
    assert found.causes(0).own_mistakes == -found.causes(1).rivals_mistakes == -blunder.cost


def test_a_forced_move_counts_for_nothing():
    state = red_to_play("10,n,n,n/n,n,n,n/n,n,n,n/n,n,n,n", "2♠ 2♥ J♠")
    found, _ = review_stretch(state, 0, [(0, TOKKEN.only_move(TOKKEN.view(state, 0)))])
    assert (found.decisions, found.accuracy(0), len(found.moments)) == ((), None, 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_experts_own_play_has_no_mistake(preset):
    rules = read_rules({"preset": preset})
    found = review(rules, played(rules, as_expert, most=60)[0])
    assert len(found.decisions) > 10
    assert costliest(found.decisions, 3) == []
    assert {found.accuracy(seat) for seat in range(4)} <= {100, None}


def test_redrawing_what_a_seat_could_not_see_leaves_its_judgement_the_same():
    (log, states), rng = played(SHORT), Random(2)
    for real in whole_review().decisions[::3]:
        state, seat = states[real.entry], real.seat
        gifts = list(state.gifts)
        hands = [in_order(rng.sample(SHORT.variant.deck, len(hand))) for hand in state.hands]
        for other in set(range(4)) - {seat}:
            if gifts[other] and (state.choosing or other != (seat + 2) % 4):
                gifts[other] = hands[other][0] if hands[other] else rng.choice(state.stock)
        hands[seat] = state.hands[seat]
        stock = tuple(rng.sample(SHORT.variant.deck, len(state.stock)))
        redrawn = state._replace(hands=tuple(hands), gifts=tuple(gifts), stock=stock)
        assert redrawn.hands != state.hands or not any(hands[:seat] + hands[seat + 1 :])
        assert review_stretch(redrawn, real.entry, [log[real.entry]])[0].decisions == (real,)


def test_passed_cards_are_judged_too_and_each_decision_names_its_entry():
    log, decisions = played(SHORT)[0], whole_review().decisions
    assert {type(each.chosen.action) for each in decisions} == {Give, Play}
    assert all(log[each.entry] == (each.seat, each.chosen.action) for each in decisions)


def test_a_review_in_stretches_is_the_same_and_pickles():
    log, whole = played(SHORT)[0], whole_review()
    found, state = Review(SHORT), TOKKEN.start(SHORT)
    for first in range(0, len(log), 7):
        answer = review_stretch(state, first, log[first : first + 7])
        stretch, state = pickle.loads(pickle.dumps(answer))
        found = found.with_stretch(stretch)
    assert (found.entries, found.decisions, found.deals) == (len(log), whole.decisions, whole.deals)
    assert found.curve(0) == pytest.approx(whole.curve(0), abs=1e-4)


def test_the_curve_runs_from_an_even_chance_to_the_result_and_the_causes_add_up_to_that():
    found = whole_review()
    winners = played(SHORT)[0][-1][0] % 2
    assert (found.curve(winners)[0], found.curve(winners)[-1]) == (0.5, 1)
    assert sum(found.causes(winners)) == pytest.approx(0.5)
    assert sum(found.causes(1 - winners)) == pytest.approx(-0.5)


def test_each_moment_has_one_move_and_no_discard_is_told_twice():
    log, states = played(SHORT)
    events = [event for moment in whole_review().moments for event in moment.events]
    assert [e.card for e in events if isinstance(e, Played)] == [
        action.card for _, action in log if isinstance(action, Play)
    ]
    thrown = {(s.deals, seat) for s in states for seat in range(4) if s.discarded[seat]}
    assert 0 < sum(isinstance(event, Discarded) for event in events) <= len(thrown)


def test_a_difference_that_the_expert_cannot_tell_is_no_mistake():
    slight, real = decision(0, SMALLEST_MISTAKE * 0.99), decision(0, SMALLEST_MISTAKE)
    assert (slight.cost, slight.accuracy) == (0, 100)
    assert costliest([slight, real], 3) == [real]
    assert real.accuracy < 100


def test_what_a_rival_gives_away_is_shared_by_the_other_teams():
    found = Review(Rules(seats=3), decisions=(decision(0, 0.2),))
    assert [found.causes(team)[:2] for team in range(3)] == [(-0.2, 0), (0, 0.1), (0, 0.1)]


@pytest.mark.parametrize(
    ("options", "dealt", "share"),
    [({}, 3, 20 / 108), ({"queen_enters": True}, 4, 28 / 108), ({"no_jokers": True}, 2, 16 / 104)],
)
def test_the_cards_that_bring_a_pawn_out_are_counted_beside_their_share(options, dealt, share):
    deals = ("deal 0 A♠ Q♠ 2♠/3♠ 4♠ 5♠", "deal 0 K♥ joker/6♥ 7♥")
    found = Review(Rules(seats=2, **options), deals=tuple(map(read_action, deals)))
    assert found.entry_cards(0) == (dealt, pytest.approx(5 * share))
    assert found.entry_cards(1) == (0, pytest.approx(5 * share))


def test_turning_points_leave_each_other_room_on_the_chart():
    ending = [0.2] * 5 + [0.9] * 5 + [0.5]
    turns = Review(Rules(), moments=moments(*[0.5] * 50, *[0.62] * 100, *ending)).turning_points(0)
    assert [(turn.before, turn.after) for turn in turns] == [(0.5, 0.62), (0.2, 0.9)]


def test_the_turning_points_are_the_three_largest_swings_in_the_order_of_play():
    steady = [0.61] * 5 + [0.3] * 5 + [0.5] * 5 + [0.9] * 5
    turns = Review(Rules(), moments=moments(*steady, 1)).turning_points(0)
    assert turns == [(5, 6, 0.61, 0.3), (10, 11, 0.3, 0.5), (15, 16, 0.5, 0.9)]
    assert Review(Rules(), moments=moments(0.52, 0.55)).turning_points(0) == []


def test_blows_within_one_round_are_one_turning_point_told_by_its_two_largest():
    found = Review(Rules(), moments=moments(0.5, 0.42, 0.38, 0.25, 0.24))
    (turn,) = found.turning_points(0)
    assert turn == (1, 4, 0.5, 0.25)
    assert [moment.entry for moment in found.key_moments(0, turn)] == [1, 3]


@pytest.mark.parametrize(("likely", "turns"), [(0.85, 1), (0.7, 2)])
def test_the_winning_move_is_a_turning_point_only_if_it_was_in_doubt(likely, turns):
    assert len(Review(Rules(), moments=moments(*[likely] * 6, 1)).turning_points(0)) == turns
