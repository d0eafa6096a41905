"""Present what a solo, a duel and a race share: a breaker's board, its keys and its buttons."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render import codebreaker as pictures
from bot.tables.seat_context import SeatContext
from cogs.codebreaker.board_alt import board_alt
from cogs.codebreaker.guide import TOPICS
from cogs.codebreaker.keypad import Drafts, keypad
from cogs.codebreaker.pegs import coloured, row_line
from cogs.codebreaker.review_page import finished_codes
from cogs.ui.pages.page import Block, Button, Picture, button_id, dotted, lines, small
from cogs.ui.pages.presenter import SeatLabel, Starter
from cogs.ui.pages.words import seat_name, time_left


class BoardPresenter:
    """The base of Codebreaker's presenters. `GamePresenter` says what each method is for."""

    guide = TOPICS
    starters = (
        Starter("solo"),
        Starter("duel", needs_server=True),
        Starter("daily"),
        Starter("duel-now"),
        Starter("race", needs_server=True),
    )

    def __init__(self, drafts: Drafts) -> None:
        self.drafts = drafts

    def summary(self, rules: Rules, text: Text) -> str:
        return dotted(
            text(f"mode-{rules.mode}"),
            text("summary-colours", count=rules.colours),
            text("summary-rows", count=rules.rows),
            None if rules.solo else text("summary-rounds", count=rules.rounds),
            text("summary-unbroken-to-maker") if rules.unbroken_to_maker else None,
        )

    def explanation(self, rules: Rules, text: Text) -> str:
        return text(
            "explain-board",
            mode=text(f"mode-{rules.mode}"),
            holds=text(f"mode-{rules.mode}-holds"),
            colours=rules.colours,
            rows=rules.rows,
        )

    def seat_label(self, rules: Rules, seat: int, text: Text) -> SeatLabel | None:
        return None

    def board(self, context: SeatContext[View]) -> Picture:
        """Return the board. Until the next code is set, it shows the round that has just ended."""
        # Without the other racers, whose moves would have it drawn and sent again.
        view = replace(context.view, racers=())
        while len(view.rounds) > 1 and not view.round.is_set:
            view = replace(view, rounds=view.rounds[:-1])
        arguments = (view, context.names, context.text)
        return Picture("board", board_alt(*arguments), pictures.board, arguments)

    def last_move(self, context: SeatContext[View]) -> str:
        view, current = context.view, context.view.round
        if view.resigned is not None:
            key = "lost-on-time" if view.resigned in context.timed_out else "resigned"
            return context.text(key, name=seat_name(context, view.resigned))
        if current.rows and not current.is_over:
            return row_line(current.rows[-1], context.text)
        over = [played for played in view.rounds if played.is_over]
        return _round_line(context, len(over), over[-1]) if over else ""

    def last_moves(self, context: SeatContext[View]) -> str:
        return self.last_move(context)

    def chapter(self, view: View) -> int:
        return len(view.rounds)

    def review_button(self, context: SeatContext[View]) -> Button | None:
        if not finished_codes(context.view):
            return None
        return Button(context.text("button-review"), button_id("review", context.id))

    def _turn(self, context: SeatContext[View], seat: int, news: str | None = None) -> list[Block]:
        """Return the panel of a seat that has to guess a code, or to hide one."""
        view, text = context.view, context.text
        if view.round.is_set:
            prompt = text("prompt-guess", row=len(view.round.rows) + 1, rows=view.rules.rows)
        else:
            holds = text(f"mode-{view.rules.mode}-holds")
            prompt = text("prompt-code", name=seat_name(context, view.round.breaker), holds=holds)
        said = lines(news, self.last_move(context), prompt, time_left(context, seat))
        # An empty board would only push the keys off a phone's screen.
        board = [self.board(context)] if view.rounds[0].is_set else []
        return [_rows_out_of_sight(context), *board, said, *keypad(context, seat, self.drafts)]

    def _buttons(self, context: SeatContext[View], seat: int | None) -> list[Button]:
        """Return Review and, while a person in this seat is guessing, Hint and Give up."""
        view, text, review = context.view, context.text, self.review_button(context)
        buttons = [review] if review else []
        if seat is None or seat not in context.decisions:
            return buttons
        if context.users[seat] is None or not view.round.is_set:
            return buttons
        if context.policy.allows_hints:
            hint = button_id("code-hint", context.id, context.decisions[seat])
            buttons.insert(0, Button(text("button-hint"), hint))
        label = text("button-give-up" if view.rules.solo else "button-give-up-round")
        return [*buttons, Button(label, button_id("ask-give-up", context.id), ButtonStyle.danger)]


def _rows_out_of_sight(context: SeatContext[View]) -> str:
    """Tell the guesses at the seat's own code, once the next round has cleared the board."""
    *earlier, current = context.view.rounds
    if not earlier or earlier[-1].maker != context.seat or current.rows or not current.is_set:
        return ""
    last, text = earlier[-1], context.text
    name = seat_name(context, last.breaker)
    return small(lines(*(f"{name} · {row_line(row, text)}" for row in last.rows)))


def _round_line(context: SeatContext[View], number: int, played: RoundView) -> str:
    code = coloured(played.code or ())
    if context.view.rules.solo:
        return context.text("the-code-was", code=code)
    key = "round-broken" if played.is_broken else "round-unbroken"
    name = seat_name(context, played.breaker)
    return context.text(key, round=number, name=name, code=code, count=len(played.rows))
