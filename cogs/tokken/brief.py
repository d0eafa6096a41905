"""Tell a table's whole game on one page, for someone who knows no other game of the family."""

from bot.engine.tokken.cards import Rank
from bot.engine.tokken.effects import Forward, Split, Swap
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant
from bot.i18n import Text
from cogs.tokken import card_rules
from cogs.tokken.forms import form_name
from cogs.tokken.house_rules import house_rule_list
from cogs.ui.pages.guide import paragraphs, unmarked
from cogs.ui.pages.page import lines, sentences


def explanation(rules: Rules, text: Text) -> str:
    """Say who races whom, and what the table has changed."""
    return paragraphs(_who(rules, text), house_rule_list(rules, text))


def whole_game(rules: Rules, text: Text) -> str:
    """Give the house rules, and then the game as it is played with them."""
    variant = rules.variant
    parts = {
        "goal": _goal(rules, text),
        "hand": _hand(variant, text),
        "cards": _cards(variant, text),
        "captures": _captures(variant, text),
        "home": _home(variant, text),
    }
    told = (text.labelled(f"**{text(f'brief-{name}')}**", said) for name, said in parts.items())
    return paragraphs(house_rule_list(rules, text), *map(unmarked, told))


def _who(rules: Rules, text: Text) -> str:
    return text("explain-alone" if rules.variant.is_alone else f"explain-{form_name(rules)}")


def _goal(rules: Rules, text: Text) -> str:
    pawns = rules.variant.pawns_home_at_start
    return sentences(
        _who(rules, text),
        text("brief-route"),
        text("guide-tokken-head-start", pawns=pawns) if pawns else None,
        None if rules.variant.is_alone else text("brief-helping"),
    )


def _hand(variant: Variant, text: Text) -> str:
    sizes = variant.dealing.hand_sizes
    return sentences(
        text("guide-tokken-hand-sizes", sizes=text.listing(map(str, sizes)), first=sizes[0]),
        text("brief-pass") if variant.has_exchange else None,
        text("brief-turns"),
    )


def _cards(variant: Variant, text: Text) -> str:
    ((_, split),) = variant.ranks_with(Split)
    limit = text("guide-tokken-seven-limit", most=split.most_pawns) if split.most_pawns else None
    is_both_ways = any(isinstance(effect, Forward) for effect in variant.effects[Rank.FOUR])
    entering, *others = card_rules.card_notes(variant, text)
    others += [
        text("guide-tokken-four-both-ways" if is_both_ways else "guide-tokken-four-backward"),
        sentences(text("guide-tokken-seven"), limit),
        text("brief-numbers"),
    ]
    return lines(entering, *(f"- {note}" for note in others))


def _captures(variant: Variant, text: Text) -> str:
    sweeping = card_rules.any_card(variant.sweeps, text)
    return sentences(
        text("brief-landing"),
        text("guide-tokken-sweeping", cards=sweeping) if sweeping else None,
        _safe_pawns(variant, text) if variant.safe_start else None,
    )


def _safe_pawns(variant: Variant, text: Text) -> str:
    only_fresh = variant.board.design.tells_fresh
    frees_own = any(swap.frees_own for _, swap in variant.ranks_with(Swap))
    return sentences(
        text("guide-tokken-safe-while-fresh" if only_fresh else "guide-tokken-safe-on-start"),
        text("brief-safe"),
        text("guide-tokken-safe-freed" if frees_own else "guide-tokken-safe-from-jack"),
    )


def _home(variant: Variant, text: Text) -> str:
    return sentences(
        text("guide-tokken-gate", before=variant.board.design.gate_before_start),
        text("brief-no-jumping"),
        text("guide-tokken-fill-home") if variant.fill_home else None,
        text("about-laps") if variant.laps else text("brief-no-laps"),
    )
