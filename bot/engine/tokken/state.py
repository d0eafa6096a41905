"""Hold a whole match, hands included, and apply actions to it."""

from collections import Counter
from random import Random
from typing import NamedTuple, TypeVar

from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Action, Arrange, Deal, Give, Play
from bot.engine.tokken.board import Position, colour_of
from bot.engine.tokken.cards import Card, Rank, in_order
from bot.engine.tokken.events import Dealt, Discarded, Event, Played
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant

REMEMBERED_EVENTS = 14

T = TypeVar("T")


class State(NamedTuple):
    """A match at one moment, secrets included. Players only ever get a `View` of it."""

    rules: Rules
    position: Position
    stock: tuple[Card, ...]
    """Undealt, in no meaningful order: each deal draws from it at random."""
    hands: tuple[tuple[Card, ...], ...]
    gifts: tuple[Card | None, ...]
    """The card that each seat chose to pass in this hand."""
    discarded: tuple[tuple[Card, ...], ...]
    """The cards that each seat had to throw in during this hand."""
    discarded_before: tuple[tuple[Card, ...], ...]
    """The same for the previous hand, which may have ended before its owner could look."""
    captures: tuple[int, ...]
    captured: tuple[int, ...]
    buried: tuple[Card, ...] = ()
    """Thrown in face down during the earlier hands since the shuffle."""
    played: tuple[Card, ...] = ()
    """Face up since the shuffle."""
    deals: int = 0
    dealer: int = 0
    turn: int | None = None
    events: tuple[Event, ...] = ()
    winning_team: int | None = None
    arranged: tuple[Deal, ...] = ()
    """All the deals of a match that began from a position, and stops after the last of them."""

    @property
    def variant(self) -> Variant:
        return self.rules.variant

    @property
    def choosing(self) -> tuple[int, ...]:
        """Return the seats that have yet to pass a card."""
        if None not in self.gifts or not self.deals or not self.variant.has_exchange:
            return ()
        return tuple(seat for seat, gift in enumerate(self.gifts) if gift is None)

    @property
    def awaits_deal(self) -> bool:
        return not self.is_over and not any(self.hands)

    @property
    def is_over(self) -> bool:
        has_run_out = self.deals == len(self.arranged) > 0 and not any(self.hands)
        return has_run_out or self.winning_team is not None

    @property
    def awaits_shuffle(self) -> bool:
        return self.variant.dealing.hands_of_shuffle(self.deals + 1).start > self.deals


def start(rules: Rules) -> State:
    return State(
        rules=rules,
        position=Referee(rules.variant).opening(),
        stock=rules.variant.deck,
        hands=((),) * rules.seats,
        gifts=(None,) * rules.seats,
        discarded=((),) * rules.seats,
        discarded_before=((),) * rules.seats,
        captures=(0,) * rules.seats,
        captured=(0,) * rules.seats,
    )


def draw_deal(state: State, rng: Random) -> Deal:
    """Draw the next hands at random, after a shuffle if one is due."""
    variant, seats, dealer = state.variant, state.variant.seats, state.dealer
    if state.awaits_shuffle or variant.lead_rotates:
        dealer = (dealer + 1) % seats if state.deals else rng.randrange(seats)
    stock = variant.deck if state.awaits_shuffle else state.stock
    drawn = rng.sample(stock, variant.dealing.hand_size(state.deals + 1) * seats)
    return Deal(dealer, tuple(in_order(drawn[seat::seats]) for seat in range(seats)))


def apply(state: State, seat: int | None, action: Action) -> State:
    """Return the state after an action, or raise `IllegalError`. Seat `None` is chance."""
    if state.is_over:
        raise IllegalError("match-over")
    match action:
        case Play() if seat is not None and seat == state.turn:
            return _play(state, seat, action)
        case Give(card) if seat is not None and seat in state.choosing:
            return _give(state, seat, card)
        case Deal() if seat is None and state.awaits_deal:
            return _deal(state, action)
        case Arrange(position, deals) if seat is None and not state.deals:
            return _deal(state._replace(position=position, arranged=deals), deals[0])
    is_to_move = seat == state.turn or seat in state.choosing
    raise IllegalError("not-now" if is_to_move else "not-your-turn")


def _deal(state: State, deal: Deal) -> State:
    rules = state.rules
    state = state._replace(discarded_before=state.discarded)
    if state.awaits_shuffle:
        state = state._replace(stock=rules.variant.deck, played=(), buried=(), discarded=())
    stock = Counter(state.stock)
    stock.subtract(card for hand in deal.hands for card in hand)
    face_down = () if rules.variant.open_discards else sum(state.discarded, ())
    state = state._replace(
        stock=tuple(stock.elements()),
        hands=deal.hands,
        gifts=(None,) * rules.seats,
        buried=state.buried + face_down,
        discarded=((),) * rules.seats,
        deals=state.deals + 1,
        dealer=deal.dealer,
        events=_remember(state, Dealt(deal.dealer, len(deal.hands[0]))),
    )
    return state if rules.variant.has_exchange else _open_play(state)


def _give(state: State, seat: int, card: Card) -> State:
    if card not in state.hands[seat]:
        raise IllegalError("card-not-held")
    state = state._replace(gifts=_put(state.gifts, seat, card))
    gifts = [gift for gift in state.gifts if gift is not None]
    if len(gifts) < state.rules.seats:
        return state
    hands = tuple(
        in_order([*_without(hand, gifts[holder]), gifts[state.variant.giver_to(holder)]])
        for holder, hand in enumerate(state.hands)
    )
    return _open_play(state._replace(hands=hands))


def _open_play(state: State) -> State:
    """Give the hand's first turn to the first seat on the dealer's left that can move."""
    turn = _next_to_play(Referee(state.variant), state.position, state.hands, after=state.dealer)
    return _discard_skipped(state._replace(turn=turn), after=state.dealer)


def _play(state: State, seat: int, play: Play) -> State:
    if play.card not in state.hands[seat]:
        raise IllegalError("card-not-held")
    variant = state.variant
    referee = Referee(variant)
    move = referee.find_move(state.position, seat, play.rank, play.parts)
    if move is None or play.card.rank not in (play.rank, Rank.JOKER):
        raise IllegalError("illegal-move")
    captures, captured = state.captures, state.captured
    for victim in map(colour_of, captured_by(move.legs)):
        if variant.team_of(victim) != variant.team_of(seat):
            captures = _put(captures, seat, captures[seat] + 1)
            captured = _put(captured, victim, captured[victim] + 1)
    has_won = referee.plays_for(move.position, seat) is None
    hands = _put(state.hands, seat, _without(state.hands[seat], play.card))
    state = state._replace(
        position=move.position,
        hands=hands,
        captures=captures,
        captured=captured,
        played=(*state.played, play.card),
        turn=None if has_won else _next_to_play(referee, move.position, hands, after=seat),
        events=_remember(state, Played(seat, play.card, play.rank, move.legs)),
        winning_team=variant.team_of(seat) if has_won else None,
    )
    return state if has_won else _discard_skipped(state, after=seat)


def _next_to_play(
    referee: Referee, position: Position, hands: tuple[tuple[Card, ...], ...], after: int
) -> int | None:
    """Return the next seat that can move, or `None` if the hand is played out."""
    for seat in _clockwise(len(hands), after):
        for card in hands[seat]:
            if referee.can_play(position, seat, card.rank):
                return seat
    return None


def _discard_skipped(state: State, after: int) -> State:
    """Discard the hand of each seat that the turn passed over, since it could not move."""
    for seat in _clockwise(len(state.hands), after):
        if seat == state.turn:
            break
        if hand := state.hands[seat]:
            shown = hand if state.variant.open_discards else ()
            state = state._replace(
                hands=_put(state.hands, seat, ()),
                played=state.played + shown,
                discarded=_put(state.discarded, seat, hand),
                events=_remember(state, Discarded(seat, shown)),
            )
    return state


def _clockwise(seats: int, after: int) -> list[int]:
    """Return every seat, from the next one round to `after` itself."""
    return [*range(after + 1, seats), *range(after + 1)]


def _remember(state: State, event: Event) -> tuple[Event, ...]:
    return (*state.events[1 - REMEMBERED_EVENTS :], event)


def _put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def _without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
