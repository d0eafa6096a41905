"""Describe a match as one seat, or a spectator, may know it."""

from itertools import takewhile
from typing import NamedTuple

from bot.engine.tokken.actions import Play
from bot.engine.tokken.board import Position
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.events import Dealt, Discarded, Event, Played
from bot.engine.tokken.moves import Move
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant


class View(NamedTuple):
    """All that one seat may know. Messages and computer players get nothing else."""

    rules: Rules
    position: Position
    hand_sizes: tuple[int, ...]
    seat: int | None = None
    deals: int = 1
    """How many hands have been dealt, this one included."""
    dealer: int = 0
    turn: int | None = None
    """`None` during the exchange, and at the end."""
    choosing: tuple[int, ...] = ()
    """The seats that have yet to pass a card."""
    played: tuple[Card, ...] = ()
    """Face up since the shuffle."""
    events: tuple[Event, ...] = ()
    """The latest ones, oldest first."""
    captures: tuple[int, ...] = ()
    """How many rival pawns each seat has captured."""
    winning_team: int | None = None
    last_hand: int | None = None
    """The hand after which play stops, in a match that began from a position."""

    hand: tuple[Card, ...] = ()
    gave: Card | None = None
    """It stays in `hand` until everyone has chosen."""
    got: Card | None = None
    discarded: tuple[Card, ...] = ()
    """This seat's hand, if it had to be thrown in."""
    discarded_before: tuple[Card, ...] = ()
    """The same for the previous hand."""

    @property
    def variant(self) -> Variant:
        return self.rules.variant

    @property
    def referee(self) -> Referee:
        return Referee(self.variant)

    @property
    def ages(self) -> list[int]:
        """Return, for each event, how many entries the move log has gained since."""
        ages, later = [], 0
        exchange = self.rules.seats if self.variant.has_exchange else 0
        passed = exchange - len(self.choosing)
        for event in reversed(self.events):
            if isinstance(event, Dealt):
                later, passed = later + passed, exchange
            ages.append(later)
            # A discard is no entry of its own, but follows from the one before it.
            later += not isinstance(event, Discarded)
        return ages[::-1]

    @property
    def held_gift(self) -> Card | None:
        """Return the card that the seat passed, until its partner plays that rank or throws in.

        A view without events, such as the protocol's, takes `gave` at its word.
        """
        if self.gave is None or self.seat is None or self.choosing:
            return None
        partner = self.variant.partner_of(self.seat)
        if not self.hand_sizes[partner]:
            return None
        spent = self._may_have_played(partner) if self.events else ()
        return None if any(card.rank is self.gave.rank for card in spent) else self.gave

    def move_of(self, play: Play) -> Move:
        """Return the move that one of this seat's legal plays makes."""
        assert self.seat is not None
        move = self.referee.find_move(self.position, self.seat, play.rank, play.parts)
        assert move is not None
        return move

    def ranks_without(self, spent: Rank) -> list[Rank]:
        """Return the ranks in the hand, in its order, once one card of this rank has gone."""
        ranks = [card.rank for card in self.hand]
        ranks.remove(spent)
        return ranks

    def _may_have_played(self, seat: int) -> list[Card]:
        """Return what a seat that still holds cards has played in this hand.

        Plays older than `events` are found in `played`, by the order of turns. If someone threw
        in that long ago the order is lost, and every card that could be this seat's is returned.
        """
        seats, size = self.variant.seats, self.variant.dealing.hand_size(self.deals)
        turns = list(takewhile(lambda event: not isinstance(event, Dealt), reversed(self.events)))
        cards = [turn.card for turn in turns if isinstance(turn, Played) and turn.seat == seat]
        forgotten = size - self.hand_sizes[seat] - len(cards)
        if forgotten <= 0 or len(turns) < len(self.events):
            return cards
        shown = sum(len(turn.cards) if isinstance(turn, Discarded) else 1 for turn in turns)
        older = self.played[::-1][shown:]
        still_in = {turn.seat for turn in turns} | {s for s in range(seats) if self.hand_sizes[s]}
        if len(still_in) == seats:
            latest = (turns[-1].seat - 1 - seat) % seats
            return [*cards, *older[latest::seats][:forgotten]]
        face_up = (seats - len(still_in)) * size if self.variant.open_discards else 0
        return [*cards, *older[: forgotten * seats + face_up]]
