"""Read the options that a table chose, and build the variant that they describe."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json
from bot.engine.options import check_choice, check_options
from bot.engine.tokken.board import DESIGNS, board_for
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.dealing import DEALS, dealing_for
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.presets import PRESETS, SHEET
from bot.engine.tokken.variant import Variant

SEAT_COUNTS = range(2, 7)
TEAM_SEAT_COUNTS = (4, 6)
CHOICES = {"preset": tuple(PRESETS), "board": tuple(DESIGNS), "deal": DEALS}
"""The rules whose value is a name, with the names that each can have."""

HOUSE_RULES = ("queen_enters", "safe_start", "jack_needs_own", "fill_home", "no_jokers", "short")
"""The switches that `/tokken play` has as options."""
SWITCHES = (
    *HOUSE_RULES,
    *("ace_eleven", "king_only_enters", "king_sweeps", "seven_sweeps", "seven_two_pawns"),
    *("four_both_ways", "five_moves_any", "jack_frees_own", "laps", "no_exchange"),
    *("open_discards", "lead_rotates"),
)


@dataclass(frozen=True)
class Rules:
    """The options of a match. Field names are stored with it, so they can't change.

    Get them from `read_rules`, which applies a preset. Ask `variant` for what they mean in play.

    >>> read_rules({"preset": "dog"}).variant.effects[Rank.FOUR]
    (Backward(steps=4), Forward(steps=4, sweeps=False, moves_any=False))
    """

    seats: int = 4
    teams_of_three: bool = False
    queen_enters: bool = False
    safe_start: bool = False
    jack_needs_own: bool = False
    fill_home: bool = False
    no_jokers: bool = False
    short: bool = False
    alone: bool = False
    """Two, three and five seats play alone whatever this says."""
    preset: str = SHEET
    """What the table started from. It names the game, and has no effect on play."""
    board: str = PRESETS[SHEET].board
    deal: str = PRESETS[SHEET].deal
    ace_eleven: bool = False
    king_only_enters: bool = False
    king_sweeps: bool = False
    seven_sweeps: bool = False
    seven_two_pawns: bool = False
    four_both_ways: bool = False
    five_moves_any: bool = False
    jack_frees_own: bool = False
    laps: bool = False
    no_exchange: bool = False
    open_discards: bool = False
    lead_rotates: bool = False

    def __post_init__(self) -> None:
        if self.seats not in SEAT_COUNTS:
            raise MalformedError("seat-count", count=excerpt(self.seats))
        if self.teams_of_three and self.alone:
            raise MalformedError("teams-of-three-alone")
        if self.teams_of_three and self.seats != 6:
            raise MalformedError("teams-of-three-need-six")
        for name, allowed in CHOICES.items():
            check_choice(name, getattr(self, name), allowed)

    def __reduce__(self) -> tuple[type["Rules"], tuple[Json, ...]]:
        """Leave the variant out of what is sent to a worker."""
        return Rules, tuple(getattr(self, name) for name in Rules.__annotations__)

    @cached_property
    def variant(self) -> Variant:
        return _variant(self)

    @property
    def house_rules(self) -> tuple[str, ...]:
        """Return the names of the switches that are on."""
        return tuple(name for name in SWITCHES if getattr(self, name))

    def matters(self, switch: str) -> bool:
        """Return whether play would differ with this switch the other way.

        >>> Rules(seats=4).matters("no_exchange"), Rules(seats=3).matters("no_exchange")
        (True, False)
        """
        flipped: dict[str, Json] = {switch: not getattr(self, switch)}
        ours, other = self.variant, replace(self, **flipped).variant
        names = (each.name for each in fields(Variant))
        return any(getattr(ours, name) != getattr(other, name) for name in names)

    @property
    def changed_switches(self) -> tuple[str, ...]:
        """Return the switches that differ from the preset's, and that matter at this table."""
        usual = preset_options(self.preset)
        changed = (name for name in SWITCHES if getattr(self, name) != usual[name])
        return tuple(filter(self.matters, changed))


def read_rules(options: Mapping[str, Json]) -> Rules:
    """Return the rules of the preset that the options name, with the other options on top."""
    check_options(Rules, options)
    return Rules(**{**preset_options(options.get("preset", SHEET)), **options})


def preset_options(name: str) -> dict[str, Json]:
    """Return a preset in full: its name, its board, its deal and every switch."""
    check_choice("preset", name, PRESETS)
    board, deal, switches_on = PRESETS[name]
    switches = {switch: switch in switches_on for switch in SWITCHES}
    return {"preset": name, "board": board, "deal": deal, **switches}


@lru_cache(maxsize=1024)
def _variant(rules: Rules) -> Variant:
    is_alone = rules.alone or rules.seats not in TEAM_SEAT_COUNTS
    team_size = 1 if is_alone else 3 if rules.teams_of_three else 2
    return Variant(
        board=board_for(rules.seats, rules.board),
        dealing=dealing_for(rules.deal, rules.seats, has_jokers=not rules.no_jokers),
        team_count=rules.seats // team_size,
        effects=_card_effects(rules),
        pawns_home_at_start=2 if rules.short else 0,
        safe_start=rules.safe_start,
        fill_home=rules.fill_home,
        laps=rules.laps,
        has_exchange=not (is_alone or rules.no_exchange),
        open_discards=rules.open_discards,
        lead_rotates=rules.lead_rotates,
    )


def _card_effects(rules: Rules) -> dict[Rank, tuple[Effect, ...]]:
    """Return what each rank can do.

    A change here needs a switch in `Rules`, or it changes stored matches and their replays too.
    """
    frees_own = rules.jack_frees_own and rules.safe_start
    return {
        Rank.ACE: (Enter(), Forward(1), *_when(rules.ace_eleven, Forward(11))),
        Rank.KING: (Enter(), *_when(not rules.king_only_enters, Forward(13, rules.king_sweeps))),
        Rank.QUEEN: (*_when(rules.queen_enters, Enter()), Forward(12)),
        Rank.JACK: (Swap(rules.jack_needs_own, frees_own),),
        Rank.FOUR: (Backward(4), *_when(rules.four_both_ways, Forward(4))),
        Rank.SEVEN: (Split(7, rules.seven_sweeps, 2 if rules.seven_two_pawns else None),),
        **{Rank(str(steps)): (Forward(steps),) for steps in (2, 3, 5, 6, 8, 9, 10)},
        Rank.FIVE: (Forward(5, moves_any=rules.five_moves_any),),
    }


def _when(is_on: bool, effect: Effect) -> tuple[Effect, ...]:
    return (effect,) if is_on else ()
