"""Say how a table's rules differ from the printed ones."""

from dataclasses import replace

from bot.engine.tokken.board import Board
from bot.engine.tokken.cards import PLAIN_RANKS
from bot.engine.tokken.dealing import Dealing
from bot.engine.tokken.rules import Rules
from bot.i18n import Text
from cogs.tokken.forms import FORMS, form_name
from cogs.tokken.rule_names import BOARD, DEAL, PRESET, SWITCH
from cogs.ui.pages.guide import paragraphs
from cogs.ui.pages.page import lines, sentences

PRINTED = Rules().variant
MOST_IN_A_LOBBY = 4


def explanation(rules: Rules, text: Text) -> str:
    """Explain a table in its lobby, where a long list would push the seats off a phone."""
    different = differences(rules, text)
    if len(different) > MOST_IN_A_LOBBY:
        different = [text("guide-tokken-differences-counted", count=len(different))]
    return lines(_who_and_how_long(rules, text), *different)


def full_explanation(rules: Rules, text: Text) -> str:
    """Explain a table, starting with all that differs from the sheet."""
    return paragraphs(difference_list(rules, text), _who_and_how_long(rules, text))


def difference_list(rules: Rules, text: Text) -> str:
    """List what differs from the sheet, and then from the preset. It may be empty."""
    items = [f"- {line}" for line in differences(rules, text)]
    listed = lines(text("guide-tokken-differences"), *items) if items else None
    return paragraphs(listed, _dropped_from_preset(rules, text))


def differences(rules: Rules, text: Text) -> list[str]:
    """Return a line for each rule that plays differently from the sheet's."""
    variant, named = rules.variant, []
    if variant.is_alone:
        named.append((text("guide-tokken-alone-name"), text("guide-tokken-alone")))
    if variant.board.design != PRINTED.board.design:
        is_as_long = variant.board.design.piece_squares == PRINTED.board.design.piece_squares
        say = _gate_words if is_as_long else board_words
        named.append((BOARD.name(rules.board, text), say(variant.board, text)))
    if variant.dealing != replace(rules, deal=Rules().deal).variant.dealing:
        named.append((DEAL.name(rules.deal, text), deal_words(variant.dealing, text)))
    for name in filter(rules.matters, rules.house_rules):
        named.append((SWITCH.name(name, text), _switch_words(rules, name, text)))
    return [text.labelled(f"**{name}**", about) for name, about in named]


def board_words(board: Board, text: Text) -> str:
    track = text("guide-tokken-track", track=board.track, each=board.spacing)
    return sentences(track, _gate_words(board, text))


def deal_words(dealing: Dealing, text: Text) -> str:
    count, jokers, sizes = len(dealing.deck), dealing.jokers, dealing.hand_sizes
    copies = (count - jokers) // len(PLAIN_RANKS)
    return sentences(
        text("guide-tokken-deck", count=count, copies=copies, jokers=jokers),
        text("guide-tokken-hand-sizes", sizes=text.listing(map(str, sizes)), first=sizes[0]),
    )


def _who_and_how_long(rules: Rules, text: Text) -> str:
    form = form_name(rules)
    minutes = FORMS[form].minutes // (2 if rules.variant.pawns_home_at_start else 1)
    who = text("explain-alone") if rules.variant.is_alone else text(f"explain-{form}")
    return sentences(who, text("explain-length", minutes=minutes))


def _dropped_from_preset(rules: Rules, text: Text) -> str | None:
    """Name the switches that someone who knows the table's preset would wrongly expect."""
    dropped = [name for name in rules.changed_switches if not getattr(rules, name)]
    if not dropped:
        return None
    return text(
        "guide-tokken-differences-from-preset",
        game=PRESET.name(rules.preset, text),
        rules=", ".join(SWITCH.name(name, text) for name in dropped),
    )


def _gate_words(board: Board, text: Text) -> str:
    return text("guide-tokken-gate", before=board.design.gate_before_start)


def _switch_words(rules: Rules, switch: str, text: Text) -> str:
    """Say what a switch does at this table, where that is more than what it does at any."""
    if switch == "safe_start" and not rules.variant.board.design.tells_fresh:
        return text("guide-tokken-safe-always")
    return SWITCH.about(switch, text)
