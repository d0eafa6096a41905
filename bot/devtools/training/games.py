"""Deal and play many games side by side, as arrays."""

import numpy as np

from bot.devtools.training.compiled_moves import list_moves
from bot.devtools.training.compiled_rules import compile_rules
from bot.engine.tokken.computer.afterstates import Afterstates, known_in
from bot.engine.tokken.computer.hands import NO_RANK, ONE_CARD, RANK_NUMBER, Array, count_ranks
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.state import State
from bot.engine.tokken.variant import Variant

RUNNING = -1


class Games:
    """Play many games of one variant at once. Arrays run by game, and cards are counts by rank.

    Call `choices`, choose one for each game, and `play` those, until no game is running.
    """

    def __init__(self, variant: Variant, count: int, rng: np.random.Generator) -> None:
        self.variant, self._rngs, self._rules = variant, [rng] * count, compile_rules(variant)
        self._deck = count_ranks(variant.deck)
        self.winner = np.full(count, RUNNING)
        self._position = np.tile(np.array(Referee(variant).opening(), np.int16), (count, 1))
        self._hands = np.zeros((count, variant.seats, NO_RANK), np.int8)
        self._stock, self._played = np.zeros((2, count, NO_RANK), np.int8)
        self._gave, self._got = np.full((2, count, variant.seats), NO_RANK, np.int8)
        self._deals, self._turn, self._passes_left = np.zeros((3, count), np.intp)
        self._dealer = rng.integers(variant.seats, size=count)
        self._shuffles_next = np.ones(count, bool)

    def resume(self, game: int, state: State, rng: np.random.Generator) -> None:
        """Let a game go on from a state of the engine, with the later deals drawn by `rng`.

        If some seats have passed a card, they must be those that follow the dealer.
        """
        seats = self.variant.seats
        known = known_in([(TOKKEN.view(state, seat), seat) for seat in range(seats)])
        self._rngs[game], self._position[game] = rng, state.position
        self._hands[game], self._played[game] = known.kept, known.played[0]
        self._stock[game], self._got[game] = count_ranks(state.stock), known.got
        passed = [RANK_NUMBER[gift.rank] if gift else NO_RANK for gift in state.gifts]
        self._gave[game] = passed if state.choosing else known.gave
        self._deals[game], self._dealer[game] = state.deals, state.dealer
        self._passes_left[game], self._shuffles_next[game] = (
            len(state.choosing),
            state.awaits_shuffle,
        )
        next_to_pass = (state.dealer + 1 - len(state.choosing)) % seats
        self._turn[game] = next_to_pass if state.turn is None else state.turn
        self.winner[game] = RUNNING if state.winning_team is None else state.winning_team

    @property
    def running(self) -> Array:
        return np.flatnonzero(self.winner == RUNNING)

    def choices(self) -> tuple[Array, Afterstates]:
        """Return the choices of each game's next seat, with their games in ascending order.

        A game whose seat has to throw in its hand has none this time.
        """
        running = self.running
        for game in running[~self._hands[running].any(axis=(1, 2))]:
            self._deal(game)
        passing = running[self._passes_left[running] > 0]
        rows, gifts = self._hands[passing, self._turn[passing]].nonzero()
        games, ranks, positions = self._moves(np.setdiff1d(running, passing))
        games, ranks = np.concatenate([passing[rows], games]), np.concatenate([gifts, ranks])
        positions = np.concatenate([self._position[passing[rows]], positions])
        order = np.argsort(games, kind="stable")
        return games[order], self._known(games[order]).spending(ranks[order], positions[order])

    def play(self, games: Array, chosen: Afterstates) -> None:
        """Take one of the latest choices in each of these games."""
        variant, is_exchange = self.variant, chosen.is_exchange
        # A passed card stays in its hand until all have chosen.
        gift = ONE_CARD[np.where(is_exchange, chosen.gave, NO_RANK)]
        spent = (chosen.played - self._played[games]).argmax(axis=1)
        self._hands[games, chosen.seat] = chosen.kept + gift
        self._position[games], self._played[games] = chosen.position, chosen.played
        self._gave[games, chosen.seat] = chosen.gave
        giver = (chosen.seat - variant.team_count) % variant.seats
        is_gone = ~is_exchange & (self._gave[games, giver] == spent)
        self._gave[games[is_gone], giver[is_gone]] = NO_RANK
        self._passes_left[games] -= is_exchange
        self._exchange(games[is_exchange & (self._passes_left[games] == 0)])
        self._pass_turn(games)
        self.winner[games] = np.where(
            chosen.has_won(variant), chosen.seat % variant.team_count, RUNNING
        )

    def _moves(self, games: Array) -> tuple[Array, Array, Array]:
        seats = self._turn[games]
        hands = self._hands[games, seats]
        rows, ranks, positions = list_moves(self._rules, self._position[games], seats, hands)
        is_stuck = np.bincount(rows, minlength=len(games)) == 0
        self._hands[games[is_stuck], seats[is_stuck]] = 0
        if self.variant.open_discards:
            self._played[games[is_stuck]] += hands[is_stuck]
        self._pass_turn(games[is_stuck])
        return games[rows], ranks, positions

    def _known(self, games: Array) -> Afterstates:
        seats = self._turn[games]
        return Afterstates(
            seat=seats,
            position=self._position[games],
            hand_sizes=self._hands.sum(axis=2, dtype=np.int8)[games],
            kept=self._hands[games, seats],
            played=self._played[games],
            gave=self._gave[games, seats],
            got=self._got[games, seats],
            is_exchange=self._passes_left[games] > 0,
            shuffles_next=self._shuffles_next[games],
            dealer=self._dealer[games],
        )

    def _pass_turn(self, games: Array) -> None:
        """Give the turn to the next seat that has cards."""
        seats = (self._turn[games, None] + 1 + np.arange(self.variant.seats)) % self.variant.seats
        has_cards = self._hands[games[:, None], seats].any(axis=2)
        self._turn[games] = seats[np.arange(len(games)), has_cards.argmax(axis=1)]

    def _exchange(self, games: Array) -> None:
        self._got[games] = np.roll(self._gave[games], self.variant.team_count, axis=1)
        self._hands[games] += ONE_CARD[self._got[games]] - ONE_CARD[self._gave[games]]

    def _deal(self, game: int) -> None:
        variant, seats = self.variant, self.variant.seats
        if self._shuffles_next[game] or variant.lead_rotates:
            self._dealer[game] = (self._dealer[game] + 1) % seats
        if self._shuffles_next[game]:
            self._stock[game], self._played[game] = self._deck, 0
        self._deals[game] += 1
        hand = int(self._deals[game])
        stock = self._rngs[game].permutation(np.repeat(np.arange(NO_RANK), self._stock[game]))
        drawn = stock[: seats * variant.dealing.hand_size(hand)].reshape(seats, -1)
        self._hands[game] = ONE_CARD[drawn].sum(axis=1)
        self._stock[game] -= self._hands[game].sum(axis=0)
        self._gave[game] = self._got[game] = NO_RANK
        self._turn[game] = (self._dealer[game] + 1) % seats
        self._passes_left[game] = seats * variant.has_exchange
        self._shuffles_next[game] = variant.dealing.is_last_of_shuffle(hand)
