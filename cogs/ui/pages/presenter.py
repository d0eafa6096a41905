"""Define what a game has to supply for its messages."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar, cast, runtime_checkable

from bot.engine.game import Json
from bot.i18n import Text
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from cogs.ui.pages.guide import GuidesByRules, Topic
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import Block, Button, Picture

ViewT = TypeVar("ViewT")
RulesT_contra = TypeVar("RulesT_contra", contravariant=True)


class SeatLabel(NamedTuple):
    emoji: str
    name: str
    team: str | None
    """`None` where everyone plays alone."""


class Starter(NamedTuple):
    """A button of `/help`, with the text `help-button-<name>` and the verb `new-<name>`."""

    name: str
    needs_server: bool = False


class Length(NamedTuple):
    """How long a match takes people, at the live pace and at the relaxed one."""

    minutes: float
    days: float


class GamePresenter(Protocol[RulesT_contra, ViewT]):
    """Say how one game looks on Discord. The pages add what all games share."""

    @property
    def guide(self) -> Sequence[Topic] | GuidesByRules:
        """The pages of the game's guide, or all its guides if they depend on a table's rules."""

    @property
    def starters(self) -> Sequence[Starter]:
        """The game's buttons in `/help`."""

    def summary(self, rules: RulesT_contra, text: Text) -> str:
        """Name the rules in force, in a few words."""

    def explanation(self, rules: RulesT_contra, text: Text) -> str:
        """Explain the rules in force in sentences."""

    def seat_label(self, rules: RulesT_contra, seat: int, text: Text) -> SeatLabel | None:
        """Return what tells a seat from the others, or `None` if they are all alike."""

    def board(self, context: SeatContext[ViewT]) -> Picture: ...

    def last_move(self, context: SeatContext[ViewT]) -> str: ...

    def last_moves(self, context: SeatContext[ViewT]) -> str:
        """Tell the moves that ended a match, for its result."""

    def chapter(self, view: ViewT) -> int:
        """Return the number of the round or the hand."""

    def table(self, context: SeatContext[ViewT]) -> list[Block]:
        """Return the game's part of the table message. The context is a spectator's."""

    def panel(self, context: SeatContext[ViewT], selection: str = "") -> list[Block]:
        """Return the game's part of a panel. `selection` is how far a move has been tapped."""

    def panel_button(self, context: SeatContext[ViewT]) -> Button | None:
        """Return the table's button that opens a panel, if that is of any use now."""

    def wanted(self, context: SeatContext[ViewT]) -> str:
        """Say in a few words what whoever is to move has to do. The context is a spectator's."""

    def secrets(self, view: ViewT) -> Hashable | None:
        """Return what the seat knows that the table doesn't show, or has to choose unseen."""

    def buttons(self, context: SeatContext[ViewT]) -> list[Button]:
        """Return the game's own buttons, which stand beside Rules and Pause."""

    def verdict(self, context: SeatContext[ViewT]) -> str:
        """Give the result in one line."""

    def result_picture(self, context: SeatContext[ViewT]) -> Picture: ...


@runtime_checkable
class ReadsLog(Protocol):
    """For a game whose views forget moves. Its contexts then have a `Recap`."""

    def view_suffices(self, view: Any, entries: int) -> bool:
        """Return whether a seat's view can tell this many of the move log's latest entries."""


@runtime_checkable
class FitsCompany(Protocol):
    """For a game whose lobby can offer a table of just those who have joined."""

    def options_for_company(self, people: int) -> Mapping[str, Json] | None:
        """Return the options by which this many each play alone, if that is worth offering."""


@runtime_checkable
class HasLength(Protocol):
    """For a game that can tell how long its matches take."""

    def length(self, rules: Any) -> Length | None:
        """Return the estimate, unless these rules are for someone who plays alone."""


@runtime_checkable
class HasShortGame(Protocol):
    """For a game whose relaxed lobby offers a shorter match."""

    short_game: Mapping[str, Json]
    """The options that make it so."""


@runtime_checkable
class HasServerRules(Protocol):
    """For a game in which a server can save a lobby's rules as its default."""

    def save_button(self, match_id: int, text: Text) -> Button:
        """Return the button that does so, which a manager gets under Change rules."""


@runtime_checkable
class HasLesson(Protocol):
    """For a game in which `/rules` offers a lesson before the guide's pages."""

    def lesson(self, code: str, text: Text) -> Lesson:
        """Return the lesson for the rules with this code, which is empty if there is one guide."""


@runtime_checkable
class HasReview(Protocol):
    """For a game whose matches can be reviewed, which a replay then offers."""

    def review_button(self, context: SeatContext[Any]) -> Button | None:
        """Return the button that opens the review, if there is anything to review."""


@runtime_checkable
class ComparesDeals(Protocol):
    """For a game that `HasDeals`, whose result after Swap cards says how the same cards fared."""

    def progress(self, view: Any, team: int, text: Text) -> str:
        """Say in a few words how far a team got."""


AnyPresenter: TypeAlias = GamePresenter[Any, Any]


class PresentsRaces(Protocol):
    """For a game that `HasRaces`, which have a presenter of their own."""

    race: AnyPresenter


class Presenters(dict[str, AnyPresenter]):
    """Each game's presenter, by the game's name."""

    def of(self, table: Table) -> AnyPresenter:
        """Return the presenter of a table's messages."""
        presenter = self[table.game.name]
        return cast(PresentsRaces, presenter).race if table.format.is_race else presenter
