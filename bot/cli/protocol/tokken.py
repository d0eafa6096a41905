"""Answer the `tokken.*` ops."""

from collections import Counter
from dataclasses import fields
from itertools import accumulate
from random import Random

from bot.cli.protocol.request import Request, quote
from bot.engine.errors import IllegalError, MalformedError
from bot.engine.game import Json
from bot.engine.tokken import computer
from bot.engine.tokken.actions import Play
from bot.engine.tokken.board import Position
from bot.engine.tokken.cards import Card, Rank, in_order, read_rank, write_cards
from bot.engine.tokken.computer import expert
from bot.engine.tokken.notation import count_seats, read_position, write_position
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import Rules, read_rules
from bot.engine.tokken.view import View

CHANCE_DECIMALS = 4


def moves(request: Request) -> Json:
    rules, position, seat = _read_table(request)
    # A question about a card is not a hand, so a deal without jokers may still ask about one.
    rank = read_rank(request.get("card", str))
    if rank is Rank.JOKER and rules.no_jokers:
        raise MalformedError("no-jokers")
    results = Referee(rules.variant).moves(position, seat, rank)
    return {"positions": sorted({write_position(move.position, rules.board) for move in results})}


def play(request: Request) -> Json:
    seat, view = _read_turn(request)
    if not _can_move(view, seat):
        raise IllegalError("no-legal-move")
    chosen = computer.choose(view, request.level(), _rng_for(view))
    assert isinstance(chosen, Play)
    move = view.referee.find_move(view.position, seat, chosen.rank, chosen.parts)
    assert move is not None
    position = write_position(move.position, view.rules.board)
    return {"card": chosen.card.rank.value, "position": position}


def give(request: Request) -> Json:
    seat, view = _read_view(request)
    if not view.variant.has_exchange:
        raise IllegalError("no-exchange-alone" if view.variant.is_alone else "no-exchange")
    chosen = computer.choose(view._replace(choosing=(seat,)), request.level(), _rng_for(view))
    return {"card": chosen.card.rank.value}


def judge(request: Request) -> Json:
    seat, view = _read_turn(request)
    # The expert judges whatever the level, but one that doesn't exist is still a mistake.
    request.level()
    choices: dict[tuple[str, str], Json] = {}
    for action, after, chance in expert.judge(view) if _can_move(view, seat) else ():
        card, position = action.card.rank.value, write_position(after, view.rules.board)
        choice = {"card": card, "position": position, "chance": round(chance, CHANCE_DECIMALS)}
        # Moves that differ only in which pawn went where are written alike.
        choices.setdefault((card, position), choice)
    return {"choices": list(choices.values())}


def _can_move(view: View, seat: int) -> bool:
    return any(view.referee.can_play(view.position, seat, card.rank) for card in view.hand)


def _read_table(request: Request) -> tuple[Rules, Position, int]:
    written = request.get("position", str)
    seats = count_seats(written)
    options = request.rules({field.name for field in fields(Rules)})
    rules = read_rules({"seats": seats} | options)
    if rules.seats != seats:
        raise MalformedError("seats-differ", rules=rules.seats, position=seats)
    # Writing it out again labels the pawns alike, in whatever order they came.
    in_order_of_place = write_position(read_position(written, rules.board), rules.board)
    position = read_position(in_order_of_place, rules.board)
    seat = request.get("seat", int)
    if seat not in range(seats):
        raise MalformedError("no-such-seat", seat=quote(seat), last=seats - 1)
    winners = Referee(rules.variant).winning_team(position)
    if winners is not None and rules.variant.is_alone:
        raise IllegalError("seat-has-won", seat=winners)
    if winners is not None:
        raise IllegalError(
            "team-has-won", seats=", ".join(map(str, rules.variant.members(winners)))
        )
    return rules, position, seat


def _read_view(request: Request) -> tuple[int, View]:
    rules, position, seat = _read_table(request)
    deck, largest_hand = rules.variant.deck, max(rules.variant.dealing.hand_sizes)
    held = request.get_list("hand", str)
    if not 1 <= len(held) <= largest_hand:
        raise MalformedError("hand-size", count=len(held), most=largest_hand)
    cards = _cards_of([*sorted(held), *request.get_list("played", str, default=[])], rules)
    hand, played = in_order(cards[: len(held)]), tuple(cards[len(held) :])

    sizes = request.get_list("hand_sizes", int, default=[len(hand)] * rules.seats)
    if len(sizes) != rules.seats or not all(0 <= size <= largest_hand for size in sizes):
        raise MalformedError("hand-sizes", seats=rules.seats, most=largest_hand)
    sizes[seat] = len(hand)
    if sum(sizes) + len(played) > len(deck):
        raise MalformedError("deck-exceeded", count=sum(sizes) + len(played), deck=len(deck))
    view = View(rules, position, tuple(sizes), seat=seat, played=played, hand=hand)
    return seat, view._replace(deals=_likely_hand(view), dealer=_likely_dealer(sizes, seat))


def _likely_hand(view: View) -> int:
    """Return the first hand of a shuffle by which this many cards have been dealt."""
    dealing, known = view.variant.dealing, len(view.played) + sum(view.hand_sizes)
    hands = dealing.hands_of_shuffle(1)
    dealt = accumulate(dealing.hand_size(hand) * dealing.seats for hand in hands)
    return next((h for h, cards in zip(hands, dealt, strict=True) if cards >= known), hands[-1])


def _likely_dealer(sizes: list[int], seat: int) -> int:
    """Return the seat before the first one that seems to have played in this round of turns."""
    earlier = [(seat - back) % len(sizes) for back in range(1, len(sizes))]
    have_played = [each for each in earlier if sizes[each] == sizes[seat] - 1]
    return ([seat, *have_played][-1] - 1) % len(sizes)


def _read_turn(request: Request) -> tuple[int, View]:
    """Return the seat and its view as it is about to play, with the card that it passed."""
    seat, view = _read_view(request)
    gave = request.get_optional("gave", str)
    return seat, view._replace(turn=seat, gave=None if gave is None else _gift(gave, view, seat))


def _gift(name: str, view: View, seat: int) -> Card:
    """Draw the passed card from those that the seat can't see, if its partner can hold it."""
    variant, partner = view.variant, view.variant.partner_of(seat)
    if not variant.has_exchange:
        raise IllegalError("gave-alone" if variant.is_alone else "gave-no-exchange")
    (card,) = _cards_of([name], view.rules)
    if not view.hand_sizes[partner]:
        raise MalformedError("gave-to-empty-hand", partner=partner)
    copies = Counter(each for each in variant.deck if each.rank is card.rank)
    unseen = copies - Counter(view.hand + view.played)
    if not unseen:
        raise MalformedError("gave-no-copy-left", card=card.rank, most=copies.total())
    return next(iter(unseen))


def _cards_of(names: list[str], rules: Rules) -> list[Card]:
    """Draw a card of each named rank from one deck, since the protocol has no suits."""
    ranks = list(map(read_rank, names))
    piles = {
        rank: [card for card in rules.variant.deck if card.rank is rank] for rank in set(ranks)
    }
    for rank, count in Counter(ranks).items():
        if not piles[rank]:
            if rules.no_jokers:
                raise MalformedError("no-jokers")
            raise MalformedError("deal-has-no-jokers", deal=rules.deal)
        if count > len(piles[rank]):
            raise MalformedError("too-many-copies", card=rank, count=count, most=len(piles[rank]))
    return [piles[rank].pop() for rank in ranks]


def _rng_for(view: View) -> Random:
    """Seed a generator from the view, so that the same request always gets the same answer."""
    return Random(f"{view.position} {view.seat} {write_cards(view.hand)}")
