"""Let a player choose a move with the usual taps, in a position that belongs to no table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.engine.tokken import taps
from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.events import Played
from bot.engine.tokken.view import View
from bot.i18n import Text
from cogs.tokken.move_picker import MovePicker, board_picture
from cogs.ui.pages.page import Block, Page, Picture, button_id, lines


@dataclass(frozen=True, slots=True)
class PracticePanel:
    """Show the board, the hand and the taps of a real panel, and store nothing.

    Each of its buttons has the id `button_id(verb, *arguments, selection)`. So the verb's handler
    takes the arguments and then a `str`, builds the same panel again from those arguments, and
    calls `after`. A button with the empty selection opens the panel, or starts it afresh.

    >>> from bot.engine.tokken.cards import read_cards
    >>> from bot.engine.tokken.notation import read_position
    >>> from bot.engine.tokken.rules import Rules
    >>> position = read_position("n,n,n,10/n,n,n,n")
    >>> view = View(Rules(seats=2), position, (2, 0), seat=0, turn=0, hand=read_cards("3♠ 9♠"))
    >>> panel = PracticePanel(view, ("Ada", "Ben"), Text(), "retry", (7, 42))
    >>> button = panel.after("").blocks[-1].buttons[0]
    >>> button.id
    'sk:retry:7:42:1.3'
    >>> panel.after("1.3").parts
    (Part(pawn=3, target=19),)

    A selection names cards by their place in the hand, so an id holds no secret. The page shows
    the hand, so the handler must check who taps, and answer with `Reply.update_or_private`.
    """

    view: View
    """Its seat must have a card to pass, or be on turn with a legal move."""
    names: tuple[str, ...]
    """By seat, and not escaped."""
    text: Text
    verb: str
    arguments: tuple[int | str, ...] = ()
    """With the verb they may take 45 characters, which leaves room for any selection."""

    def after(
        self, selection: str, heading: str = "", task: str = "", footer: Sequence[Block] = ()
    ) -> Page | Give | Play:
        """Return the page that follows these taps, or the legal action that they complete.

        The heading stands above the board, and the task just above the question. The footer, of
        at most one row, ends the first page only: later ones have Back there.
        A selection that the panel doesn't have raises `IllegalError`, which the router words.
        """
        reached = taps.follow(self.view, selection)
        if not isinstance(reached, taps.Prompt):
            return reached
        tap_id = partial(button_id, self.verb, *self.arguments)
        picker = MovePicker(self.view, self.names, self.text, selection, tap_id)
        return Page(
            [
                *([heading] if heading else []),
                *picker.pictures(),
                lines(task, picker.prompt_words()),
                *picker.buttons(),
                *(() if selection else footer),
            ]
        )

    def board_after(self, play: Play) -> Picture:
        """Return the board as a play from `after` leaves it, with that move's trail alone."""
        assert self.view.seat is not None
        move, seat = self.view.move_of(play), self.view.seat
        sizes = tuple(size - (at == seat) for at, size in enumerate(self.view.hand_sizes))
        played = Played(seat, play.card, play.rank, move.legs)
        view = self.view._replace(
            position=move.position, hand_sizes=sizes, turn=None, events=(played,)
        )
        return board_picture(view, self.names, self.text)
