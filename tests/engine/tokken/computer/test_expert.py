"""What the expert knows of the cards, and the chances that it states."""

from itertools import combinations, islice

import numpy as np
import pytest

from bot.engine.tokken.actions import Play
from bot.engine.tokken.cards import Card, Rank, read_cards
from bot.engine.tokken.computer.afterstates import afterstates_of, known_in
from bot.engine.tokken.computer.colours import Colours
from bot.engine.tokken.computer.counting import Pool
from bot.engine.tokken.computer.expert import choose_expert, judge, public_chances
from bot.engine.tokken.computer.hands import BIT, RANK_COUNTS, RANK_NUMBER, count_ranks
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules, read_rules


def colours_of(view):
    return Colours(view.variant, known_in([(view, view.seat)]))


@pytest.mark.parametrize("drawn", range(7))
def test_a_chance_is_the_share_of_all_hands_that_hold_such_a_card(drawn):
    cards, wanted = read_cards("A♠ A♥ 2♠ 7♦ 9♣ 9♦ K♠ Q♥ joker"), {Rank.ACE, Rank.KING}
    hands = list(combinations(cards, drawn))
    share = sum(any(card.rank in wanted for card in hand) for hand in hands) / len(hands)
    chance = Pool(count_ranks(cards)[None]).chance(drawn, sum(map(BIT.get, wanted)))
    assert chance == pytest.approx([share])


def test_cards_that_have_been_seen_are_in_no_hidden_hand_until_the_shuffle(view_of):
    view = view_of("n,n,n,20/n,n,n,9/n,n,n,n/n,n,n,n", "J 2", preset="tock")
    view = view._replace(played=read_cards("J♥ J♦"), gave=Card(Rank.JACK, "♣"))
    jack = BIT[Rank.JACK]
    assert colours_of(view._replace(gave=None)).pool.chance(4, jack) > 0
    assert colours_of(view).pool.chance(4, jack) == 0
    assert colours_of(view).next_pool.chance(4, jack) == 0
    assert colours_of(view._replace(deals=3)).next_pool.chance(4, jack) > 0.25


def test_a_pawn_is_thought_safer_once_the_cards_that_capture_it_are_gone(view_of):
    # Blue stands nine squares behind Red's pawn, which Red can't move.
    view = view_of("n,n,50,h3/n,n,n,25/n,n,n,20/n,n,n,n", "K 2", preset="keezen")

    def chance(played):
        return judge(view._replace(played=read_cards(played)))[0].chance

    view = view._replace(hand=read_cards("K♠"), hand_sizes=(1, 4, 4, 4))
    assert chance("9♠ 9♥ 9♦ 9♣") > chance("6♠ 6♥ 6♦ 6♣") + 0.005


def test_the_best_cards_of_a_hand_of_six_are_planned_with(view_of):
    view = view_of("n,n,n,20/n,n,n,9", "2 3 6 8 K joker", preset="dog")
    colours = Colours(view.variant, afterstates_of(view, [(c, view.position) for c in view.hand]))
    jokers = RANK_COUNTS[colours.known[0], RANK_NUMBER[Rank.JOKER]]
    assert jokers.tolist() == [card.rank is not Rank.JOKER for card in view.hand]
    assert colours.unseen[0].tolist() == [1] * 6


@pytest.mark.parametrize(("options", "leader"), [({}, 2), ({"lead_rotates": True}, 3)])
def test_the_next_hand_starts_with_its_leader(options, leader, view_of):
    view = view_of("n,n,n,20/n,n,n,9/n,n,n,n/n,n,n,n", "2", **options)._replace(dealer=1)
    assert colours_of(view).next_turn.argmin() == leader


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("rules", [Rules(), read_rules({"preset": "dog", "seats": 3})])
def test_the_expert_takes_the_choice_that_it_judges_best(rules, decisions):
    for state, seat in islice(decisions(rules, seed=4), 80):
        view = TOKKEN.view(state, seat)
        choices = judge(view)
        assert choose_expert(view) == choices[0].action
        chances = [choice.chance for choice in choices]
        assert chances == sorted(chances, reverse=True)


def test_only_a_win_is_certain(view_of):
    best = judge(view_of("n,n,n,n/n,n,n,n/n,n,n,n", "A"))[0]
    assert 0.2 < best.chance < 0.6
    best = judge(view_of("42,h2,h3,h4/n,n,n,23/n,n,n,5", "A 3"))[0]
    assert isinstance(best.action, Play)
    assert best.chance == 1


@pytest.mark.parametrize("mover", range(3))
def test_a_spectator_favours_the_leader_whoever_moved_last(mover, view_of):
    view = view_of("n,n,n,5/30,h2,h3,h4/n,n,n,n", "2 3")._replace(seat=None, hand=())
    (chances,) = public_chances([(view, mover)])
    assert sum(chances) == pytest.approx(1)
    assert np.argmax(chances) == 1


def test_the_losers_end_with_no_chance_at_all(view_of):
    view = view_of("n,n,n,5/h1,h2,h3,h4/n,n,n,n", "2 3")._replace(seat=None, hand=())
    assert public_chances([(view, 1)]) == [(0, 1, 0)]
