"""Put together the guide to any set of Tokken's rules."""

from collections.abc import Mapping

from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import HOUSE_RULES, SWITCHES, Rules, read_rules
from bot.i18n import Text
from bot.store.preferences import GuildPreferences
from cogs.tokken.card_rules import either
from cogs.tokken.chapters import chapters_of_play
from cogs.tokken.differences import difference_list, full_explanation
from cogs.tokken.rule_code import read_rule_code, write_rule_code
from cogs.tokken.rule_names import PRESET, SWITCH
from cogs.tokken.server_rules import server_options, server_summary
from cogs.ui.pages.guide import OURS, Chapter, Guide, paragraphs
from cogs.ui.pages.page import Option, lines

PRINTED_HOUSE_RULE = "queen_enters"


class TokkenGuides:
    """Write a guide from a table's variant. `GuidesByRules` says what each method is for.

    Posted buttons turn to a page by its number, so the sheet's game keeps its pages in order.
    """

    presets: Mapping[str, str] = {
        name: write_rule_code(read_rules({"preset": name})) for name in PRESETS
    }
    code = staticmethod(write_rule_code)
    explanation = staticmethod(full_explanation)

    def name(self, rules: Rules, text: Text) -> str:
        game, usual = PRESET.name(rules.preset, text), PRESETS[rules.preset]
        is_usual = (rules.board, rules.deal) == (usual.board, usual.deal)
        is_changed = rules.changed_switches or not is_usual
        return text("guide-tokken-name-changed", game=game) if is_changed else game

    def guide(self, code: str, text: Text) -> Guide:
        rules = read_rule_code(code)
        different = difference_list(rules, text)
        chapters = [
            *([_differences(different, text)] if different else []),
            *chapters_of_play(rules, text),
            _other_ways(text, lists_house_rules=not different),
            _clock(text),
        ]
        chapters[0] = chapters[0]._replace(offers_others=True)
        legend = text("guide-tokken-not-printed" if different else "guide-ours")
        return Guide(TOKKEN.name, self.name(rules, text), chapters, legend, code)

    def on_offer(self, guild: GuildPreferences, text: Text) -> list[Option]:
        options = [
            Option(PRESET.name(name, text), code, description=PRESET.about(name, text))
            for name, code in self.presets.items()
        ]
        own = write_rule_code(read_rules(server_options(guild)))
        if own not in self.presets.values():
            about = server_summary(guild, text)
            options.insert(0, Option(text("guide-tokken-of-server"), own, description=about))
        return options


GUIDES = TokkenGuides()


def _differences(listed: str, text: Text) -> Chapter:
    body = paragraphs(listed, text("guide-tokken-differences-rest"))
    return Chapter(text("guide-tokken-differences-title"), body)


def _other_ways(text: Text, lists_house_rules: bool) -> Chapter:
    """Say what else a table can choose.

    Only the sheet's guide lists house rules, as in another they would seem to be that table's.
    """
    games = either((PRESET.name(name, text) for name in PRESETS), text)
    body = text("guide-tokken-house", games=games)
    if lists_house_rules:
        body = lines(
            body,
            text("guide-tokken-house-printed"),
            _house_rule(PRINTED_HOUSE_RULE, text),
            *(
                f"{OURS} {_house_rule(name, text)}"
                for name in HOUSE_RULES
                if name != PRINTED_HOUSE_RULE
            ),
            text("guide-tokken-house-more", count=len(SWITCHES) - len(HOUSE_RULES)),
        )
    return Chapter(text("guide-tokken-house-title"), body, offers_others=True)


def _house_rule(name: str, text: Text) -> str:
    label = f"**{SWITCH.name(name, text)}**"
    return text.labelled(label, SWITCH.about(name, text))


def _clock(text: Text) -> Chapter:
    body = text("guide-tokken-time", minutes=TOKKEN.turn_seconds // 60)
    return Chapter(text("guide-tokken-time-title"), body)
