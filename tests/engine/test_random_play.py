"""What every game must pass, played at random through `bot.engine.game.Game`."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.engine.codebreaker.actions import GiveUp, Resign
from bot.engine.codebreaker.code import Row, check_secret, score
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import Mode
from bot.engine.codebreaker.solver.strategy import FittingCodes
from bot.engine.errors import IllegalError
from bot.engine.game import Level
from bot.engine.tokken.baselines import choose_greedy, choose_random
from bot.engine.tokken.board import NEST, PAWNS, colour_of
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import HOUSE_RULES
from tests.engine.tokken.mixes import every_preset, random_mixes

MOST_ACTIONS = 5000


class CodebreakerDriver:
    game = CODEBREAKER
    matches = 4

    def act(self, view, rng):
        if rng.random() < 0.04:
            return rng.choice([GiveUp(), GiveUp(), Resign()]) if view.round.is_set else Resign()
        return self.game.choose(view, Level.EASY, rng)

    def check_nothing_is_lost(self, state):
        assert len(state.rounds) <= state.rules.round_count
        for played in state.rounds:
            assert len(set(played.guesses)) == len(played.guesses) <= state.rules.rows
            if played.code is not None:
                check_secret(played.code, state.rules)
        points = sum(map(state.points, range(state.rules.seats)))
        assert points == sum(map(state.cost, state.scored_rounds))

    def redraw(self, state, seat, rng):
        *earlier, current = state.rounds
        is_maker = seat is not None and seat == current.maker
        if current.code is None or current.is_over or is_maker:
            return state
        rows = [Row(guess, score(current.code, guess)) for guess in current.guesses]
        code = rng.choice(FittingCodes(state.rules, rows))
        return replace(state, rounds=(*earlier, replace(current, code=code)))


class TokkenDriver:
    game = TOKKEN
    matches = 1

    def act(self, view, rng):
        # Random moves alone take thousands of cards to bring a team home.
        return rng.choice([choose_random, choose_greedy, choose_greedy])(view, rng)

    def check_nothing_is_lost(self, state):
        face_down = () if state.variant.open_discards else state.discarded
        piles = (state.stock, state.played, state.buried, *state.hands, *face_down)
        assert Counter(card for pile in piles for card in pile) == Counter(state.variant.deck)
        board = state.variant.board
        out = {pawn: place for pawn, place in enumerate(state.position) if place != NEST}
        assert len(state.position) == PAWNS * state.rules.seats
        assert len(set(map(board.square_of, out.values()))) == len(out)
        for pawn, place in out.items():
            assert place in board.places(colour_of(pawn))

    def redraw(self, state, seat, rng):
        others = [other for other in range(state.rules.seats) if other != seat]
        unseen = [*state.stock, *state.buried]
        is_open = state.variant.open_discards
        for other in others:
            unseen += state.hands[other] + (() if is_open else state.discarded[other])
        rng.shuffle(unseen)

        def draw_like(pile):
            return tuple(unseen.pop() for _ in pile)

        hands, discarded, gifts = list(state.hands), list(state.discarded), list(state.gifts)
        for other in others:
            hands[other] = draw_like(hands[other])
            discarded[other] = discarded[other] if is_open else draw_like(discarded[other])
            has_arrived = not state.choosing and state.variant.partner_of(other) == seat
            if gifts[other] is not None and not has_arrived:
                gifts[other] = rng.choice(hands[other] or state.variant.deck)
        return state._replace(
            stock=draw_like(state.stock),
            buried=draw_like(state.buried),
            hands=tuple(hands),
            discarded=tuple(discarded),
            discarded_before=tuple(
                pile if other == seat else tuple(rng.sample(state.variant.deck, len(pile)))
                for other, pile in enumerate(state.discarded_before)
            ),
            gifts=tuple(gifts),
        )


def every_form():
    duels = [{}, {"unbroken_to_maker": True, "rows": 8}, {"colours": 8, "rounds": 3}]
    for mode, form in product(Mode, [*duels, {"solo": True, "colours": 7}]):
        yield CodebreakerDriver(), mode.options | form
    seatings = [{"seats": 4}, {"seats": 6}, {"seats": 6, "teams_of_three": True}]
    for seating, names in product(seatings, [(), *zip(HOUSE_RULES), HOUSE_RULES]):
        yield TokkenDriver(), seating | dict.fromkeys(names, True)
    for options in [*every_preset(), *random_mixes(24, seed=1)]:
        yield TokkenDriver(), options | {"short": options["seats"] > 4}


def name_of(value):
    return value.game.name if hasattr(value, "game") else json.dumps(value)


def next_action(driver, state, rng):
    game = driver.game
    chance, to_move = game.chance(state, rng), game.to_move(state)
    assert (chance is None) == bool(to_move), "either chance or a seat acts"
    if chance is not None:
        return None, chance
    seat = rng.choice(sorted(to_move))
    return seat, driver.act(game.view(state, seat), rng)


def play_match(driver, rules, rng):
    """Yields each seat and action with the states before and after."""
    state = driver.game.start(rules)
    for _ in range(MOST_ACTIONS):
        seat, action = next_action(driver, state, rng)
        before, state = state, driver.game.apply(state, seat, action)
        yield before, seat, action, state
        if driver.game.result(state) is not None:
            return
    pytest.fail("the match did not end")


@pytest.mark.sweep(every=17)
@pytest.mark.parametrize(("driver", "options"), list(every_form()), ids=name_of)
def test_a_random_match_ends_and_loses_leaks_and_forgets_nothing(driver, options):
    game, rng = driver.game, Random(json.dumps(options))
    rules = game.read_rules(options)
    teams = game.format(rules).teams
    redraws = 0
    for _ in range(driver.matches):
        log, decided = [], set()
        for before, seat, action, state in play_match(driver, rules, rng):
            log.append((seat, game.dump_action(action)))
            driver.check_nothing_is_lost(state)
            assert game.load_state(rules, json.loads(json.dumps(game.dump_state(state)))) == state

            if seat is not None:
                decided.add((seat, game.to_move(before)[seat]))
            open_decisions = game.to_move(state).items()
            assert decided.isdisjoint(open_decisions)
            waiting = {pair for pair in game.to_move(before).items() if pair[0] != seat}
            assert waiting <= set(open_decisions), "one seat's move makes no other's button stale"

            for onlooker in (rng.randrange(len(teams)), None):
                redrawn = driver.redraw(state, onlooker, rng)
                redraws += redrawn != state
                assert game.view(redrawn, onlooker) == game.view(state, onlooker)

        replayed = game.start(rules)
        for logged_seat, written in log:
            replayed = game.apply(replayed, logged_seat, game.load_action(written))
        assert replayed == state

        assert not game.to_move(state)
        assert game.chance(state, rng) is None
        assert len({teams[winner] for winner in game.result(state).winners}) <= 1
        with pytest.raises(IllegalError, match="match-over"):
            game.apply(state, seat, action)
    assert redraws
