"""Say how Codebreaker looks on Discord."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.codebreaker.code import write_code
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render import codebreaker as pictures
from bot.tables.seat_context import SeatContext
from cogs.codebreaker import race
from cogs.codebreaker.board_alt import board_alt
from cogs.codebreaker.guide import TOPICS
from cogs.codebreaker.keypad import Drafts, keypad
from cogs.codebreaker.lesson import codebreaker_lesson
from cogs.codebreaker.pegs import coloured, row_line
from cogs.codebreaker.review_page import finished_codes
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import Block, Button, Picture, button_id, dotted, lines, sentences, small
from cogs.ui.pages.presenter import Length, SeatLabel, Starter
from cogs.ui.pages.words import seat_name, time_left

MINUTES_A_ROUND = 5
MINUTES_A_RACE_ROUND = 3
LOOKS_A_DAY = 5


class CodebreakerPresenter:
    """Build Codebreaker's part of each message. `GamePresenter` says what each method is for."""

    guide = TOPICS
    starters = (
        Starter("solo"),
        Starter("duel", needs_server=True),
        Starter("daily"),
        Starter("duel-now"),
        Starter("race", needs_server=True),
    )

    def __init__(self) -> None:
        self.drafts = Drafts()

    def lesson(self, code: str, text: Text) -> Lesson:
        return codebreaker_lesson(text)

    def summary(self, rules: Rules, text: Text) -> str:
        return dotted(
            text(f"mode-{rules.mode}"),
            text("summary-colours", count=rules.colours),
            text("summary-rows", count=rules.rows),
            None if rules.solo else text("summary-rounds", count=rules.rounds),
            text("summary-unbroken-to-maker") if rules.unbroken_to_maker else None,
        )

    def explanation(self, rules: Rules, text: Text) -> str:
        board = text(
            "explain-board",
            mode=text(f"mode-{rules.mode}"),
            holds=text(f"mode-{rules.mode}-holds"),
            colours=rules.colours,
            rows=rules.rows,
        )
        if rules.solo:
            return board
        payer = "maker" if rules.unbroken_to_maker else "breaker"
        unbroken = text(f"explain-unbroken-{payer}", points=rules.unbroken_points)
        if rules.is_race:
            return sentences(board, text("explain-race", count=rules.rounds), unbroken)
        duel = text("explain-duel", rounds=rules.rounds)
        return sentences(board, duel, unbroken, text("explain-odd") if rules.rounds % 2 else None)

    def length(self, rules: Rules) -> Length | None:
        """Count a look for each round, as whoever has broken a code hides the next at once."""
        if rules.is_race:
            return Length(rules.rounds * MINUTES_A_RACE_ROUND, 1)
        length = Length(rules.rounds * MINUTES_A_ROUND, (rules.rounds + 1) / LOOKS_A_DAY)
        return None if rules.solo else length

    def seat_label(self, rules: Rules, seat: int, text: Text) -> SeatLabel | None:
        return None

    def board(self, context: SeatContext[View]) -> Picture:
        """Return the board. Until the next code is set, it shows the round that has just ended."""
        if context.view.rules.is_race and context.seat is None:
            return race.standings(context)
        # Without the other racers, whose moves would have it drawn and sent again.
        view = replace(context.view, racers=())
        while len(view.rounds) > 1 and not view.round.is_set:
            view = replace(view, rounds=view.rounds[:-1])
        arguments = (view, context.names, context.text)
        return Picture("board", board_alt(*arguments), pictures.board, arguments)

    def last_move(self, context: SeatContext[View]) -> str:
        view, seat = context.view, context.seat
        if view.rules.is_race:
            if seat is None:
                return ""
            if view.racers[seat].has_left:
                return context.text("resigned", name=seat_name(context, seat))
            if view.is_over and seat in context.timed_out:
                return context.text("lost-on-time", name=seat_name(context, seat))
        current = view.round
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

    def table(self, context: SeatContext[View]) -> list[Block]:
        if context.view.rules.is_race:
            return [self.board(context), race.progress(context)]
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
        view, text = context.view, context.text
        if view.rules.is_race and context.seat is not None and context.decision is None:
            last = None if context.seat in context.timed_out else self.last_move(context)
            said = lines(last, race.own_finish(context, context.seat))
            return [said, race.standings(context), race.progress(context)]
        if context.seat is None or context.decision is None:
            code = view.round.code
            own = text("your-code", code=coloured(code)) if code else None
            return [self.board(context), lines(self.last_move(context), own, _waiting(context))]
        if view.round.is_set:
            prompt = text("prompt-guess", row=len(view.round.rows) + 1, rows=view.rules.rows)
        else:
            holds = text(f"mode-{view.rules.mode}-holds")
            prompt = text("prompt-code", name=seat_name(context, view.round.breaker), holds=holds)
        said = lines(
            race.to_beat(context), self.last_move(context), prompt, time_left(context, context.seat)
        )
        # An empty board would only push the keys off a phone's screen.
        board = [self.board(context)] if view.rounds[0].is_set else []
        return [
            _rows_out_of_sight(context),
            *board,
            said,
            *keypad(context, context.seat, self.drafts),
        ]

    def panel_button(self, context: SeatContext[View]) -> Button | None:
        opens = button_id("panel", context.id)
        if context.view.rules.is_race:
            return Button(context.text("button-my-board"), opens, ButtonStyle.primary)
        current = context.view.round
        if current.maker is None or context.users[current.maker] is None:
            return None
        if current.is_set:
            return Button(context.text("button-my-code"), opens)
        return Button(context.text("button-set-code"), opens, ButtonStyle.primary)

    def wanted(self, context: SeatContext[View]) -> str:
        is_guess = context.view.rules.is_race or context.view.round.is_set
        return context.text("wanted-guess" if is_guess else "wanted-code")

    def secrets(self, view: View) -> tuple[object, ...] | None:
        has_secret = view.seat is not None and (view.rules.is_race or view.seat == view.round.maker)
        return (len(view.rounds), view.round.code) if has_secret else None

    def buttons(self, context: SeatContext[View]) -> list[Button]:
        view, text, buttons = context.view, context.text, []
        turn = context.seat if view.rules.is_race else view.turn
        is_guessing = (
            turn is not None
            and turn in context.decisions
            and view.round.is_set
            and context.seat in (None, turn)
            and context.users[turn] is not None
        )
        if context.policy.allows_hints and is_guessing and turn is not None:
            hint = button_id("code-hint", context.id, context.decisions[turn])
            buttons.append(Button(text("button-hint"), hint))
        if review := self.review_button(context):
            buttons.append(review)
        if is_guessing:
            label = text("button-give-up" if view.rules.solo else "button-give-up-round")
            buttons.append(Button(label, button_id("ask-give-up", context.id), ButtonStyle.danger))
        return buttons

    def review_button(self, context: SeatContext[View]) -> Button | None:
        if not finished_codes(context.view):
            return None
        return Button(context.text("button-review"), button_id("review", context.id))

    def verdict(self, context: SeatContext[View]) -> str:
        view, text = context.view, context.text
        assert context.result is not None
        if view.rules.is_race:
            return race.verdict(context)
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
        if view.rules.is_race:
            return race.standings(context, is_result=True)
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


def _rows_out_of_sight(context: SeatContext[View]) -> str:
    """Tell the guesses at the seat's own code, once the next round has cleared the board."""
    *earlier, current = context.view.rounds
    if not earlier or earlier[-1].maker != context.seat or current.rows or not current.is_set:
        return ""
    last, text = earlier[-1], context.text
    name = seat_name(context, last.breaker)
    return small(lines(*(f"{name} · {row_line(row, text)}" for row in last.rows)))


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


def _round_line(context: SeatContext[View], number: int, played: RoundView) -> str:
    code = coloured(played.code or ())
    if context.view.rules.solo:
        return context.text("the-code-was", code=code)
    key = "round-broken" if played.is_broken else "round-unbroken"
    name = seat_name(context, played.breaker)
    return context.text(key, round=number, name=name, code=code, count=len(played.rows))
