"""Check the names of Tokken's presets, boards, deals and switches."""

import pytest

from bot.engine.tokken.board import DESIGNS
from bot.engine.tokken.dealing import DEALS
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SWITCHES
from bot.i18n import LANGUAGES, Text
from cogs.tokken import rule_names

KINDS = {
    "presets": (PRESETS, rule_names.PRESET.name, rule_names.PRESET.about),
    "boards": (DESIGNS, rule_names.BOARD.name, rule_names.BOARD.about),
    "deals": (DEALS, rule_names.DEAL.name, rule_names.DEAL.about),
    "switches": (SWITCHES, rule_names.SWITCH.name, rule_names.SWITCH.about),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_each_rule_has_its_own_name_and_line_that_fit_a_menu(kind, language):
    names, name_of, about = KINDS[kind]
    for say, longest in (name_of, 25), (about, 100):
        said = {say(name, Text(language)) for name in names}
        assert len(said) == len(names)
        assert [each for each in said if len(each) > longest] == []
