"""Put together the guide to any set of Tokken's rules."""

from collections.abc import Mapping

from bot.community.server_rules import server_options
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.presets import PRESETS, SHEET
from bot.engine.tokken.rules import HOUSE_RULES, SWITCHES, Rules, read_rules
from bot.i18n import Text
from bot.store.preferences import GuildPreferences
from cogs.tokken.brief import whole_game
from cogs.tokken.card_rules import either
from cogs.tokken.chapters import chapters_of_play
from cogs.tokken.house_rules import changes
from cogs.tokken.rule_code import read_rule_code, write_rule_code
from cogs.tokken.rule_names import PRESET, SWITCH
from cogs.tokken.server_rules import server_summary
from cogs.ui.pages.guide import OURS, Chapter, Guide, paragraphs, unmarked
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
    explanation = staticmethod(whole_game)

    def name(self, rules: Rules, text: Text) -> str:
        game = PRESET.name(rules.preset, text)
        return text("guide-tokken-name-changed", game=game) if changes(rules, text) else game

    def guide(self, code: str, text: Text) -> Guide:
        rules = read_rule_code(code)
        is_printed = rules.preset == SHEET and not (rules.variant.is_alone or changes(rules, text))
        chapters = [
            *([] if is_printed else [_in_brief(rules, text)]),
            *chapters_of_play(rules, text),
            _other_ways(text, lists_house_rules=is_printed),
            _clock(text),
        ]
        chapters[0] = chapters[0]._replace(offers_others=True)
        if rules.preset != SHEET:
            chapters = [each._replace(body=unmarked(each.body)) for each in chapters]
        legend = text("guide-ours" if is_printed else "guide-tokken-not-printed")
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


def _in_brief(rules: Rules, text: Text) -> Chapter:
    body = paragraphs(whole_game(rules, text), text("brief-rest"))
    return Chapter(text("brief-title", game=PRESET.name(rules.preset, text)), body)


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
