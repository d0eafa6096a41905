"""All that a message may be built from, and what a game has to build from it."""

from collections.abc import Hashable
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from bot.i18n import Text
from bot.store.preferences import Preferences
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages.page import Block, Button, Picture

ViewT = TypeVar("ViewT")
RulesT_contra = TypeVar("RulesT_contra", contravariant=True)


class SeatLabel(NamedTuple):
    emoji: str
    name: str
    team: str


class GamePresenter(Protocol[RulesT_contra, ViewT]):
    """How one game looks on Discord. The screen adds what all games share."""

    def summary(self, rules: RulesT_contra, text: Text) -> str:
        """The rules in force, in a few words."""

    def explanation(self, rules: RulesT_contra, text: Text) -> str:
        """The same in sentences, with how long a match takes."""

    def seat_label(self, rules: RulesT_contra, seat: int, text: Text) -> SeatLabel | None:
        """`None` if one seat is as good as another."""

    def board(self, context: SeatContext[ViewT]) -> Picture: ...

    def last_move(self, context: SeatContext[ViewT]) -> str: ...

    def chapter(self, view: ViewT) -> int:
        """The number of the round or the hand."""

    def table(self, context: SeatContext[ViewT]) -> list[Block]: ...

    def panel(self, context: SeatContext[ViewT], selection: str = "") -> list[Block]:
        """`selection` is how far the player has tapped through a move of several steps."""

    def panel_button(self, context: SeatContext[ViewT]) -> Button | None:
        """The table's button with the verb `panel`, if that is of any use now."""

    def secrets(self, view: ViewT) -> Hashable | None:
        """What the seat knows and the table doesn't show, or has to choose unseen."""

    def buttons(self, context: SeatContext[ViewT]) -> list[Button]:
        """The game's own, beside Rules and Pause."""

    def verdict(self, context: SeatContext[ViewT]) -> str:
        """The result in a line."""

    def result_picture(self, context: SeatContext[ViewT]) -> Picture: ...


AnyPresenter: TypeAlias = GamePresenter[Any, Any]


class Presenters:
    def __init__(self, preferences: Preferences) -> None:
        self.faces: dict[str, AnyPresenter] = {}
        """By game. Each game's cog adds its own."""
        self._preferences = preferences

    def presenter(self, table: Table) -> AnyPresenter:
        return self.faces[table.match.setup.game]

    async def public_text(self, guild_id: int) -> Text:
        return (await self._preferences.guild(guild_id)).text
