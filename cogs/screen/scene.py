"""All that a message may be built from, and what a game has to build from it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from bot.engine.game import Result
from bot.i18n import Text
from bot.store.preferences import Preferences
from bot.store.records import Player, Setup
from bot.tables import timing
from bot.tables.table import Table
from cogs.widgets.names import escaped, plain
from cogs.widgets.page import Block, Button, Picture, countdown, small

ViewT = TypeVar("ViewT")
RulesT_contra = TypeVar("RulesT_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Scene(Generic[ViewT]):
    """A started match as one seat, or a spectator, may know it."""

    id: int
    setup: Setup
    text: Text
    seat: int | None
    view: ViewT
    names: tuple[str, ...]
    users: tuple[int | None, ...]
    """Who holds each seat."""
    decisions: Mapping[int, int]
    """Of the seats that may move right now: none while the match is paused."""
    deadlines: Mapping[int, float]
    result: Result | None
    is_over: bool

    @property
    def decision(self) -> int | None:
        """What this seat has to decide."""
        return None if self.seat is None else self.decisions.get(self.seat)

    def name(self, seat: int) -> str:
        """For message text."""
        return f"**{escaped(self.names[seat])}**"

    def time_left(self, *seats: int) -> str | None:
        deadlines = [self.deadlines[seat] for seat in seats if seat in self.deadlines]
        return small(self.text("time-ends", when=countdown(min(deadlines)))) if deadlines else None


class SeatLabel(NamedTuple):
    emoji: str
    name: str
    team: str


class Face(Protocol[RulesT_contra, ViewT]):
    """How one game looks on Discord. The screen adds what all games share."""

    def summary(self, rules: RulesT_contra, text: Text) -> str:
        """The rules in force, in a few words."""

    def explanation(self, rules: RulesT_contra, text: Text) -> str:
        """The same in sentences, with how long a match takes."""

    def seat_label(self, rules: RulesT_contra, seat: int, text: Text) -> SeatLabel | None:
        """`None` if one seat is as good as another."""

    def board(self, scene: Scene[ViewT]) -> Picture: ...

    def last_move(self, scene: Scene[ViewT]) -> str: ...

    def chapter(self, view: ViewT) -> int:
        """The number of the round or the hand."""

    def table(self, scene: Scene[ViewT]) -> list[Block]: ...

    def panel(self, scene: Scene[ViewT], selection: str = "") -> list[Block]:
        """`selection` is how far the player has tapped through a move of several steps."""

    def panel_button(self, scene: Scene[ViewT]) -> Button | None:
        """The table's button with the verb `panel`, if that is of any use now."""

    def secrets(self, view: ViewT) -> Hashable | None:
        """What the seat knows and the table doesn't show, or has to choose unseen."""

    def buttons(self, scene: Scene[ViewT]) -> list[Button]:
        """The game's own, beside Rules and Pause."""

    def verdict(self, scene: Scene[ViewT]) -> str:
        """The result in a line."""

    def result_picture(self, scene: Scene[ViewT]) -> Picture: ...


AnyFace: TypeAlias = Face[Any, Any]


class Scenes:
    def __init__(self, preferences: Preferences) -> None:
        self.faces: dict[str, AnyFace] = {}
        """By game. Each game's cog adds its own."""
        self._preferences = preferences

    def face(self, table: Table) -> AnyFace:
        return self.faces[table.match.setup.game]

    async def public_text(self, guild_id: int) -> Text:
        return (await self._preferences.guild(guild_id)).text


def scene_of(table: Table, text: Text, player: Player | None = None) -> Scene[Any]:
    """Someone who has left is a spectator: their seat's cards are no longer theirs to see."""
    seat = player.seat if player is not None and player.holds_seat else None
    seats = range(table.format.seats)
    return Scene(
        id=table.id,
        setup=table.match.setup,
        text=text,
        seat=seat,
        view=table.view(seat),
        names=seat_names(table, text),
        users=tuple(holder.user_id if holder else None for holder in map(table.holder, seats)),
        decisions={} if table.match.paused else table.to_move,
        deadlines={each: due for each in seats if (due := timing.turn_deadline(table, each))},
        result=table.result,
        is_over=table.is_over,
    )


def seat_names(table: Table, text: Text) -> tuple[str, ...]:
    seats = table.format.seats
    # Where no computer stands in, a seat keeps the name of whoever left it.
    named = table.people if table.game.resignation is None else table.match.players
    people = {player.seat: name_of(player.name, text) for player in named}
    return tuple(
        people.get(seat) or text("computer-numbered" if seats > 2 else "computer", number=seat + 1)
        for seat in range(seats)
    )


def name_of(stored: str, text: Text) -> str:
    return plain(stored) if stored else text("deleted-player")
