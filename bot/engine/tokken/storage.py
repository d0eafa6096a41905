"""A state as the JSON that the store keeps. Released shapes must go on loading."""

from bot.engine.game import Json
from bot.engine.tokken.cards import Rank, read_card, read_cards, write_cards
from bot.engine.tokken.events import Dealt, Discarded, Event, Leg, Played
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.state import State


def dump_state(state: State) -> Json:
    return {
        "position": list(state.position),
        "stock": write_cards(state.stock),
        "hands": [write_cards(hand) for hand in state.hands],
        "gifts": [None if gift is None else str(gift) for gift in state.gifts],
        "discarded": [write_cards(hand) for hand in state.discarded],
        "discarded_before": [write_cards(hand) for hand in state.discarded_before],
        "captures": list(state.captures),
        "captured": list(state.captured),
        "buried": write_cards(state.buried),
        "played": write_cards(state.played),
        "deals": state.deals,
        "dealer": state.dealer,
        "turn": state.turn,
        "events": [_dump_event(event) for event in state.events],
        "winning_team": state.winning_team,
    }


def load_state(rules: Rules, stored: Json) -> State:
    return State(
        rules,
        position=tuple(stored["position"]),
        stock=read_cards(stored["stock"]),
        hands=tuple(map(read_cards, stored["hands"])),
        gifts=tuple(None if gift is None else read_card(gift) for gift in stored["gifts"]),
        discarded=tuple(map(read_cards, stored["discarded"])),
        discarded_before=tuple(map(read_cards, stored["discarded_before"])),
        captures=tuple(stored["captures"]),
        captured=tuple(stored["captured"]),
        buried=read_cards(stored["buried"]),
        played=read_cards(stored["played"]),
        deals=stored["deals"],
        dealer=stored["dealer"],
        turn=stored["turn"],
        events=tuple(map(_load_event, stored["events"])),
        winning_team=stored["winning_team"],
    )


def _dump_event(event: Event) -> Json:
    match event:
        case Dealt(seat, size):
            return ["dealt", seat, size]
        case Played(seat, card, rank, legs):
            return ["played", seat, str(card), str(rank), [list(leg) for leg in legs]]
        case Discarded(seat):
            return ["discarded", seat]


def _load_event(stored: Json) -> Event:
    match stored:
        case ["dealt", seat, size]:
            return Dealt(seat, size)
        case ["played", seat, card, rank, legs]:
            return Played(seat, read_card(card), Rank(rank), tuple(Leg(*leg) for leg in legs))
        case ["discarded", seat]:
            return Discarded(seat)
    raise ValueError("unknown kind of stored event")
