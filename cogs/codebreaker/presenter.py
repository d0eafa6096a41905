"""Say how a solo and a duel of Codebreaker look on Discord."""

from discord import ButtonStyle

from bot.engine.codebreaker.code import write_code
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import View
from bot.i18n import Text
from bot.render import codebreaker as pictures
from bot.tables.seat_context import SeatContext
from cogs.codebreaker.board_presenter import BoardPresenter
from cogs.codebreaker.keypad import Drafts, keypad
from cogs.codebreaker.lesson import codebreaker_lesson
from cogs.codebreaker.pegs import coloured
from cogs.codebreaker.race import RacePresenter
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import Block, Button, Picture, button_id, lines, sentences
from cogs.ui.pages.presenter import AnyPresenter, Length
from cogs.ui.pages.words import seat_name, time_left

MINUTES_A_ROUND = 5
LOOKS_A_DAY = 5


class CodebreakerPresenter(BoardPresenter):
    def __init__(self) -> None:
        super().__init__(Drafts())
        self.race: AnyPresenter = RacePresenter(self.drafts)

    def lesson(self, code: str, text: Text) -> Lesson:
        return codebreaker_lesson(text)

    def explanation(self, rules: Rules, text: Text) -> str:
        board = super().explanation(rules, text)
        if rules.solo:
            return board
        payer = "maker" if rules.unbroken_to_maker else "breaker"
        unbroken = text(f"explain-unbroken-{payer}", points=rules.unbroken_points)
        duel = text("explain-duel", rounds=rules.rounds)
        return sentences(board, duel, unbroken, text("explain-odd") if rules.rounds % 2 else None)

    def length(self, rules: Rules) -> Length | None:
        """Count a look for each round, as whoever has broken a code hides the next at once."""
        length = Length(rules.rounds * MINUTES_A_ROUND, (rules.rounds + 1) / LOOKS_A_DAY)
        return None if rules.solo else length

    def table(self, context: SeatContext[View]) -> list[Block]:
        turn, is_set = context.view.turn, context.view.round.is_set
        assert turn is not None
        blocks: list[Block] = [
            self.board(context),
            lines(self.last_move(context), _waiting(context)),
        ]
        if is_set and turn in context.decisions and context.users[turn] is not None:
            blocks += keypad(context, turn, self.drafts)
        return blocks

    def panel(self, context: SeatContext[View], selection: str = "") -> list[Block]:
        if context.seat is not None and context.decision is not None:
            return self._turn(context, context.seat)
        code = context.view.round.code
        own = context.text("your-code", code=coloured(code)) if code else None
        return [self.board(context), lines(self.last_move(context), own, _waiting(context))]

    def panel_button(self, context: SeatContext[View]) -> Button | None:
        current, opens = context.view.round, button_id("panel", context.id)
        if current.maker is None or context.users[current.maker] is None:
            return None
        if current.is_set:
            return Button(context.text("button-my-code"), opens)
        return Button(context.text("button-set-code"), opens, ButtonStyle.primary)

    def wanted(self, context: SeatContext[View]) -> str:
        return context.text("wanted-guess" if context.view.round.is_set else "wanted-code")

    def secrets(self, view: View) -> tuple[object, ...] | None:
        is_maker = view.seat is not None and view.seat == view.round.maker
        return (len(view.rounds), view.round.code) if is_maker else None

    def buttons(self, context: SeatContext[View]) -> list[Button]:
        turn = context.view.turn
        return self._buttons(context, turn if context.seat in (None, turn) else None)

    def verdict(self, context: SeatContext[View]) -> str:
        view, text = context.view, context.text
        assert context.result is not None
        if view.rules.solo:
            key = "verdict-broken" if view.round.is_broken else "verdict-unbroken"
            return text(key, name=seat_name(context, 0), count=len(view.round.rows))
        if context.result.drawn:
            return text("verdict-draw", points=view.points[0])
        (winner,) = context.result.winners
        if view.resigned is not None:
            return text(
                "verdict-on-time" if view.resigned in context.timed_out else "verdict-resigned",
                name=seat_name(context, winner),
                other=seat_name(context, 1 - winner),
            )
        points, against = view.points[winner], view.points[1 - winner]
        return text(
            "verdict-points", name=seat_name(context, winner), points=points, against=against
        )

    def result_picture(self, context: SeatContext[View]) -> Picture:
        assert context.result is not None
        view, text = context.view, context.text
        alt = sentences(
            *(
                text(
                    "alt-round-broken" if played.is_broken else "alt-round-unbroken",
                    round=number,
                    name=context.names[played.breaker],
                    code=write_code(played.code),
                    count=len(played.rows),
                )
                for number, played in enumerate(view.rounds, start=1)
                if played.code
            )
        )
        arguments = (view, context.names, text, context.result.winners)
        return Picture("result", alt or text("picture-unfinished"), pictures.result, arguments)


def _waiting(context: SeatContext[View]) -> str | None:
    view, turn = context.view, context.view.turn
    if turn is None:
        return None
    if view.round.is_set:
        row = len(view.round.rows) + 1
        said = context.text(
            "waiting-guess", name=seat_name(context, turn), row=row, rows=view.rules.rows
        )
    else:
        said = context.text("waiting-code", name=seat_name(context, turn), round=len(view.rounds))
    return lines(said, time_left(context, turn))
