"""Read the options that a table chose, and build the variant that they describe."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.engine.errors import MalformedError, excerpt
from bot.engine.game import Json
from bot.engine.options import check_options
from bot.engine.tokken.board import board_for
from bot.engine.tokken.cards import Rank, two_decks
from bot.engine.tokken.effects import Backward, Effect, Enter, Forward, Split, Swap
from bot.engine.tokken.variant import Variant

HOUSE_RULES = ("queen_enters", "safe_start", "jack_needs_own", "fill_home", "no_jokers", "short")


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules are the options of a match, under the names that it is stored with.

    Ask `variant` for what they mean in play.

    >>> Rules(queen_enters=True).variant.effects[Rank.QUEEN]
    (Enter(), Forward(steps=12))
    """

    seats: int = 4
    teams_of_three: bool = False
    queen_enters: bool = False
    safe_start: bool = False
    jack_needs_own: bool = False
    fill_home: bool = False
    no_jokers: bool = False
    short: bool = False

    def __post_init__(self) -> None:
        if self.seats not in (4, 6):
            raise MalformedError("seat-count", count=excerpt(self.seats))
        if self.teams_of_three and self.seats != 6:
            raise MalformedError("teams-of-three-need-six")

    @property
    def variant(self) -> Variant:
        return _variant(self)

    @property
    def house_rules(self) -> tuple[str, ...]:
        """Return the names of the house rules that are switched on."""
        return tuple(name for name in HOUSE_RULES if getattr(self, name))


def read_rules(options: Mapping[str, Json]) -> Rules:
    check_options(Rules, options)
    return Rules(**options)


@cache
def _variant(rules: Rules) -> Variant:
    return Variant(
        board=board_for(rules.seats),
        deck=two_decks(jokers=0 if rules.no_jokers else 4),
        hand_sizes=(5, 4, 4),
        team_count=2 if rules.teams_of_three else rules.seats // 2,
        effects=_card_effects(rules),
        pawns_home_at_start=2 if rules.short else 0,
        safe_start=rules.safe_start,
        fill_home=rules.fill_home,
    )


def _card_effects(rules: Rules) -> dict[Rank, tuple[Effect, ...]]:
    """Return what each rank can do.

    A change here needs a switch in `Rules`, or it changes stored matches and their replays too.
    """
    return {
        Rank.ACE: (Enter(), Forward(1)),
        Rank.KING: (Enter(), Forward(13)),
        Rank.QUEEN: (Enter(), Forward(12)) if rules.queen_enters else (Forward(12),),
        Rank.JACK: (Swap(needs_own=rules.jack_needs_own),),
        Rank.FOUR: (Backward(4),),
        Rank.SEVEN: (Split(7),),
        **{Rank(str(steps)): (Forward(steps),) for steps in (2, 3, 5, 6, 8, 9, 10)},
    }
