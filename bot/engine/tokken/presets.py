"""Name the common ways to play. A preset is only a name for some values of `Rules`."""

from typing import NamedTuple


class Preset(NamedTuple):
    board: str
    deal: str
    switches_on: tuple[str, ...] = ()


SHEET = "tokken"
"""The game of the rule sheet, which is the default."""

PRESETS = {
    SHEET: Preset("tokken", "two_decks"),
    "keezen": Preset(
        "keezen",
        "suit_each",
        (
            *("safe_start", "jack_needs_own", "jack_frees_own", "king_only_enters"),
            *("seven_two_pawns", "no_exchange", "open_discards", "lead_rotates"),
        ),
    ),
    "tock": Preset(
        "tock",
        "suit_each",
        (
            *("safe_start", "jack_needs_own", "jack_frees_own", "ace_eleven"),
            *("five_moves_any", "seven_sweeps", "laps"),
        ),
    ),
    "dog": Preset(
        "dog",
        "countdown",
        (
            *("safe_start", "jack_needs_own", "ace_eleven", "four_both_ways"),
            *("seven_sweeps", "laps", "lead_rotates"),
        ),
    ),
}
