"""List the rules that the host of a duel or a race can change in its lobby."""

from bot.engine.codebreaker.rules import COLOURS, RACE_ROUNDS, ROUNDS, ROWS, Mode
from bot.i18n import Text
from cogs.ui.pages.rule_menus import RuleChoice, RuleMenu


def rule_menus(text: Text) -> list[RuleMenu]:
    modes = [RuleChoice(mode, text(f"choice-mode-{mode}"), mode.options) for mode in Mode]
    rounds = [
        choice._replace(description=text("host-unrated") if count % 2 else None)
        for count, choice in zip(ROUNDS, _counts("rounds", ROUNDS, text), strict=True)
    ]
    payers = [
        RuleChoice(payer, text(f"host-unbroken-{payer}"), {"unbroken_to_maker": payer == "maker"})
        for payer in ("breaker", "maker")
    ]
    return [
        RuleMenu("mode", modes),
        RuleMenu("colours", _counts("colours", COLOURS, text)),
        RuleMenu("rows", _counts("rows", ROWS, text)),
        RuleMenu("rounds", rounds, in_race=False),
        RuleMenu("race-rounds", _counts("rounds", RACE_ROUNDS, text), in_race=True),
        RuleMenu("unbroken", payers, in_race=False),
    ]


def _counts(option: str, allowed: range, text: Text) -> list[RuleChoice]:
    return [
        RuleChoice(str(count), text(f"summary-{option}", count=count), {option: count})
        for count in allowed
    ]
