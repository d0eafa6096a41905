"""Turn a state into the JSON that the store keeps, and back. A new shape needs a migration."""

from typing import assert_never

from bot.engine.game import Json
from bot.engine.tokken.actions import read_deal, write_action
from bot.engine.tokken.board import NEST, Board, Path, Pawn, Place
from bot.engine.tokken.cards import Rank, read_card, read_cards, write_cards
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.events import Dealt, Discarded, Event, Played
from bot.engine.tokken.moves import Capture, Leg
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.state import State
from bot.engine.tokken.variant import Variant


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
        **({"arranged": list(map(write_action, state.arranged))} if state.arranged else {}),
    }


def load_state(rules: Rules, stored: Json) -> State:
    return State(
        rules=rules,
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
        events=tuple(_load_event(rules.variant, event) for event in stored["events"]),
        winning_team=stored["winning_team"],
        arranged=tuple(map(read_deal, stored.get("arranged", ()))),
    )


def _dump_event(event: Event) -> Json:
    match event:
        case Dealt(seat, size):
            return ["dealt", seat, size]
        case Played(seat, card, rank, legs):
            ends = [[leg.pawn, leg.origin, leg.target, [*map(list, leg.captures)]] for leg in legs]
            return ["played", seat, str(card), str(rank), ends]
        case Discarded(seat, cards):
            return ["discarded", seat, *map(str, cards)]


def _load_event(variant: Variant, stored: Json) -> Event:
    match stored:
        case ["dealt", seat, size]:
            return Dealt(seat, size)
        case ["played", seat, card, rank, ends]:
            legs = tuple(_load_leg(variant, Rank(rank), leg) for leg in ends)
            return Played(seat, read_card(card), Rank(rank), legs)
        case ["discarded", seat, *cards]:
            return Discarded(seat, tuple(map(read_card, cards)))
    raise ValueError("unknown kind of stored event")


def _load_leg(variant: Variant, rank: Rank, stored: Json) -> Leg:
    """Rebuild a leg from its two ends, with the first of the rank's effects that joins them."""
    pawn, origin, target, captured = stored
    captures = tuple(Capture(*each) for each in captured)
    for effect in variant.effects[rank]:
        for path in _paths(variant.board, effect, pawn, origin, target):
            if path and path[-1] == target:
                return Leg(effect, pawn, origin, path, captures)
    raise ValueError("no effect of the card explains a stored move")


def _paths(board: Board, effect: Effect, pawn: Pawn, origin: Place, target: Place) -> list[Path]:
    """Return the paths that the effect could take. Some may end elsewhere than on `target`."""
    match effect:
        case Enter():
            return [(target,)] if origin == NEST else []
        case Forward(steps):
            return [board.path_ahead(pawn, origin, steps), board.path_round(origin, steps)]
        case Backward(steps):
            return [board.path_back(origin, steps)]
        case Split(steps):
            paths = board.path_ahead(pawn, origin, steps), board.path_round(origin, steps)
            return [path[: path.index(target) + 1] for path in paths if target in path]
        case Swap():
            return [(target,)]
    assert_never(effect)
