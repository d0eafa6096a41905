"""Let an engine play: turn a view into a request, and its answer into a legal action.

A request names only the rules that differ from the default, so that a program that knows fewer
rules can play the games that it does know.
"""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from random import Random

from bot.devtools.arena.engine import Engine, EngineError
from bot.devtools.arena.players import Player
from bot.engine.codebreaker import rules as codebreaker_rules
from bot.engine.codebreaker import view as codebreaker
from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import check_guess, read_code, secrets, write_code
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import AnyGame, Json
from bot.engine.tokken import rules as tokken_rules
from bot.engine.tokken import view as tokken
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.cards import Card, read_rank
from bot.engine.tokken.notation import read_position, write_position

RULES_OF_A_ROUND = ("repeats", "empty", "colours", "rows")


def engine_player(game: AnyGame, engine: Engine, level: str) -> Player:
    """Return a player that asks the engine for this level's choices."""
    if game is CODEBREAKER:
        return partial(_play_codebreaker, engine, level)
    return lambda view, _: _play_tokken(engine, level, view)


def _play_codebreaker(
    engine: Engine, level: str, view: codebreaker.View, rng: Random
) -> Guess | Hide:
    if not view.round.is_set:
        # The protocol has no op for this, and every level hides a random code.
        return Hide(rng.choice(secrets(view.rules)))
    rules = {name: getattr(view.rules, name) for name in RULES_OF_A_ROUND}
    request = {
        "op": "codebreaker.guess",
        "level": level,
        "rows": [[write_code(row.guess), *row.pins] for row in view.round.rows],
        "rules": _changed(rules, asdict(codebreaker_rules.Rules())),
    }
    return engine.ask(request, partial(_read_guess, view))


def _read_guess(view: codebreaker.View, answer: dict[str, Json]) -> Guess:
    code = read_code(_text(answer, "guess"))
    check_guess(code, view.rules)
    if any(row.guess == code for row in view.round.rows):
        raise _illegal("That guess was already played in this round.")
    return Guess(code)


def _play_tokken(engine: Engine, level: str, view: tokken.View) -> Give | Play:
    request = {
        "op": "tokken.give" if view.choosing else "tokken.play",
        "level": level,
        "position": write_position(view.position, view.rules.board),
        "seat": view.seat,
        "hand": [card.rank for card in view.hand],
        "hand_sizes": view.hand_sizes,
        "played": [card.rank for card in view.played],
        "rules": _tokken_options(view.rules),
    }
    if (gift := view.held_gift) is not None:
        request["gave"] = gift.rank
    if view.choosing:
        return Give(engine.ask(request, partial(_read_card, view)))
    return engine.ask(request, partial(_read_play, view))


def _tokken_options(rules: tokken_rules.Rules) -> dict[str, Json]:
    """Return the preset and what differs from it. The position gives the number of seats."""
    implied = tokken_rules.read_rules({"preset": rules.preset, "seats": rules.seats})
    return _changed(asdict(rules), asdict(implied) | {"preset": tokken_rules.Rules().preset})


def _read_card(view: tokken.View, answer: dict[str, Json]) -> Card:
    cards = {card.rank: card for card in view.hand}
    rank = read_rank(_text(answer, "card"))
    if rank not in cards:
        raise _illegal(f"The hand has no {rank}.")
    return cards[rank]


def _read_play(view: tokken.View, answer: dict[str, Json]) -> Play:
    card, board = _read_card(view, answer), view.rules.board
    result = write_position(read_position(_text(answer, "position"), board), board)
    for _, move in legal_moves(view._replace(hand=(card,))):
        if write_position(move.position, board) == result:
            return Play.of(card, move)
    raise _illegal(f"No move with the card {card.rank} leads to that position.")


def _changed(options: Mapping[str, Json], usual: Mapping[str, Json]) -> dict[str, Json]:
    return {name: value for name, value in options.items() if value != usual[name]}


def _text(answer: dict[str, Json], name: str) -> str:
    value = answer.get(name)
    if not isinstance(value, str):
        raise EngineError("answered nonsense", [f"The answer needs the field {name}, as a string."])
    return value


def _illegal(reason: str) -> EngineError:
    return EngineError("played an illegal move", [reason])
