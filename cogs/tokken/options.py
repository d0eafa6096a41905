"""List the rules of Tokken that a host can change in a lobby, and a server in its settings."""

from collections.abc import Iterable, Mapping

from bot.engine.game import Json
from bot.engine.tokken.board import DESIGNS
from bot.engine.tokken.dealing import DEALS
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import preset_options
from bot.i18n import Text
from cogs.tokken.forms import FORMS
from cogs.tokken.rule_names import BOARD, DEAL, PRESET, SWITCH, RuleKind
from cogs.ui.pages.page import dotted
from cogs.ui.pages.rule_menus import RuleChoice, RuleMenu

CARD_SWITCHES = (
    *("ace_eleven", "king_only_enters", "king_sweeps", "queen_enters", "jack_needs_own"),
    *("jack_frees_own", "seven_sweeps", "seven_two_pawns", "five_moves_any", "four_both_ways"),
)
BOARD_SWITCHES = ("safe_start", "laps", "fill_home")
DEAL_SWITCHES = ("no_exchange", "open_discards", "lead_rotates", "no_jokers")


def rule_menus(text: Text) -> list[RuleMenu]:
    """Return a lobby's menus. Seats and teams share one, so that no pick is impossible."""
    preset, *others = server_menus(text)
    return [preset, RuleMenu("form", [_form(name, text) for name in FORMS]), *others]


def server_menus(text: Text) -> list[RuleMenu]:
    """Return the menus for what a server can save as its default, which is all but the seats."""
    presets = [_preset(name, text) for name in PRESETS]
    boards = [_choice(BOARD, name, {"board": name}, text) for name in DESIGNS]
    deals = [_choice(DEAL, name, {"deal": name}, text) for name in DEALS]
    full = RuleChoice("full", text("host-full-game"), {"short": False})
    house_rules = [
        _switches("cards", CARD_SWITCHES, text),
        _switches("pawns", BOARD_SWITCHES, text),
        RuleMenu("board", boards),
        _switches("hands", DEAL_SWITCHES, text),
        RuleMenu("deal", deals),
    ]
    return [
        RuleMenu("preset", presets, placeholder=text("host-preset-changed")),
        # Posted menus send "short" under this name.
        RuleMenu("pawns", [full, _choice(SWITCH, "short", {"short": True}, text)]),
        *(menu._replace(is_house_rule=True) for menu in house_rules),
    ]


def _preset(name: str, text: Text) -> RuleChoice:
    """Return the choice that sets all of a preset's rules. The game's length stays as it is."""
    options = {rule: value for rule, value in preset_options(name).items() if rule != "short"}
    return _choice(PRESET, name, options, text)


def _form(name: str, text: Text) -> RuleChoice:
    form = FORMS[name]
    is_each_alone = form.team_size == 1 and form.seats > 2
    sides = text("host-each-alone" if is_each_alone else f"form-{name}")
    return RuleChoice(name, dotted(text(f"choice-seats-{form.seats}"), sides), form.options)


def _switches(menu: str, names: Iterable[str], text: Text) -> RuleMenu:
    choices = []
    for name in names:
        said, about = SWITCH.name(name, text), SWITCH.about(name, text)
        choices += [
            RuleChoice(name, text("host-turn-on", name=said), {name: True}, about),
            RuleChoice(f"{name}-off", text("host-turn-off", name=said), {name: False}, about, said),
        ]
    return RuleMenu(menu, choices, text("host-switch"), heading=text(f"host-{menu}"))


def _choice(kind: RuleKind, name: str, options: Mapping[str, Json], text: Text) -> RuleChoice:
    return RuleChoice(name, kind.name(name, text), options, kind.about(name, text))
