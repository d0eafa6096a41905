"""The array games that the expert practises are the engine's games."""

from random import Random

import numpy as np
import pytest

from bot.devtools.training.confirmation import Mistake, gains, normal_match
from bot.devtools.training.games import Games
from bot.devtools.training.selfplay import best_of_each
from bot.engine.tokken.actions import Deal, Give, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.board import PAWNS
from bot.engine.tokken.cards import Rank, read_cards
from bot.engine.tokken.computer.afterstates import afterstates_of
from bot.engine.tokken.computer.hands import NO_RANK, RANK_NUMBER, RANKS
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.review import decision_anew
from bot.engine.tokken.rules import read_rules
from tests.engine.tokken.mixes import random_mixes

DECISIONS = 250


class WatchedGames(Games):
    def _deal(self, game):
        super()._deal(game)
        self.dealt.append((self._dealer[game], self._hands[game].copy()))


def deal_from(state, dealer, hands):
    stock = list(state.variant.deck if state.awaits_shuffle else state.stock)

    def draw(rank):
        return stock.pop([card.rank for card in stock].index(RANKS[rank]))

    ranks = [np.repeat(range(NO_RANK), hand) for hand in hands]
    return Deal(int(dealer), tuple(tuple(map(draw, hand)) for hand in ranks))


def actions_of(view):
    if view.choosing:
        return [(Give(card), view.position) for card in view.hand]
    held = {card.rank for card in view.hand}
    return [
        (Play.of(card, move), move.position)
        for card, move in legal_moves(view)
        if card.rank is not Rank.JOKER or move.rank not in held
    ]


def outcomes(afterstates):
    """Each row's cards and unlabelled pawns."""
    pawns = np.sort(afterstates.position.reshape(len(afterstates.seat), -1, PAWNS))
    rows = zip(afterstates.kept.tolist(), pawns.tolist(), strict=True)
    return [str(row) for row in rows]


@pytest.mark.parametrize(
    "options", [*({"preset": name} for name in PRESETS), *random_mixes(16, seed=3)]
)
def test_each_seat_has_the_choices_and_the_knowledge_that_the_engine_gives_it(options):
    rules, rng = read_rules(options), np.random.default_rng(1)
    games, state = WatchedGames(rules.variant, 1, rng), TOKKEN.start(rules)
    games.dealt = []
    for _ in range(DECISIONS):
        game_of, choices = games.choices()
        while games.dealt:
            state = TOKKEN.apply(state, None, deal_from(state, *games.dealt.pop()))
        if not len(game_of):
            continue
        view = TOKKEN.view(state, int(choices.seat[0]))
        actions = actions_of(view)
        expected = afterstates_of(view, [(action.card, after) for action, after in actions])
        assert sorted(outcomes(choices)) == sorted(set(outcomes(expected)))

        at_home = (choices.position >= rules.variant.board.track).sum(axis=1)
        chosen = choices.take(best_of_each(game_of, at_home + rng.random(len(game_of))))
        index = outcomes(expected).index(outcomes(chosen)[0])
        for name in ("hand_sizes", "played", "got", "is_exchange", "shuffles_next", "dealer"):
            assert np.array_equal(getattr(chosen, name)[0], getattr(expected, name)[index]), name
        if view.held_gift:
            assert chosen.gave == RANK_NUMBER[view.held_gift.rank]
        games.play(game_of[:1], chosen)
        state = TOKKEN.apply(state, view.seat, actions[index][0])
        assert games.winner == (-1 if state.winning_team is None else state.winning_team)
        if state.winning_team is not None:
            break
    assert state.deals > 2


@pytest.mark.parametrize("preset", PRESETS)
def test_a_resumed_game_offers_the_choices_of_the_state(preset):
    rules, rng = read_rules({"preset": preset}), np.random.default_rng(1)
    log, states = normal_match(rules, Random(1))
    for (seat, _), state in zip(log[:80], states, strict=False):
        if seat is not None:
            games, view = Games(rules.variant, 1, rng), TOKKEN.view(state, seat)
            games.resume(0, state, rng)
            _, choices = games.choices()
            expected = afterstates_of(
                view, [(each.card, after) for each, after in actions_of(view)]
            )
            assert sorted(outcomes(choices)) == sorted(set(outcomes(expected)))
            for name in ("seat", "played", "got", "is_exchange", "shuffles_next", "dealer"):
                assert np.array_equal(getattr(choices, name)[0], getattr(expected, name)[0]), name


def test_paired_play_outs_find_the_gain_of_a_move_that_wins_at_once():
    rules = read_rules({"seats": 2, "short": True})
    position = read_position("59,h2,h3,h4/59,h2,h3,h4")
    state = TOKKEN.start(rules)._replace(
        position=position, hands=(read_cards("2♠ 4♠"), read_cards("2♥ 3♥")), turn=0, deals=1
    )
    view = TOKKEN.view(state, 0)
    back = next(Play.of(*each) for each in legal_moves(view) if each[0].rank is Rank.FOUR)
    blunder = Mistake(decision_anew(view, back), state)
    assert gains([blunder], pairs=4, seed=1).tolist() == [1]
