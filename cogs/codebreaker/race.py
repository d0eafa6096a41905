"""Say how a race looks on Discord: how far everyone has got, beside each racer's own board."""

from discord import ButtonStyle

from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import View
from bot.engine.errors import excerpt
from bot.i18n import Text
from bot.render import codebreaker as pictures
from bot.render.codebreaker.content import Lane
from bot.tables.seat_context import SeatContext
from cogs.codebreaker.board_presenter import BoardPresenter
from cogs.ui.pages.page import Block, Button, Picture, button_id, lines, sentences
from cogs.ui.pages.presenter import Length
from cogs.ui.pages.words import seat_name

MINUTES_A_ROUND = 3
NAME_IN_ALT = 24
"""So that twelve racers fit an alt text."""


class RacePresenter(BoardPresenter):
    def explanation(self, rules: Rules, text: Text) -> str:
        return sentences(
            super().explanation(rules, text),
            text("explain-race", count=rules.rounds),
            text("explain-unbroken-breaker", points=rules.unbroken_points),
        )

    def length(self, rules: Rules) -> Length:
        return Length(rules.rounds * MINUTES_A_ROUND, 1)

    def board(self, context: SeatContext[View]) -> Picture:
        return _standings(context) if context.seat is None else super().board(context)

    def last_move(self, context: SeatContext[View]) -> str:
        if (seat := context.seat) is None:
            return ""
        if context.view.racers[seat].has_left:
            return context.text("resigned", name=seat_name(context, seat))
        if context.view.is_over and seat in context.timed_out:
            return context.text("lost-on-time", name=seat_name(context, seat))
        return super().last_move(context)

    def table(self, context: SeatContext[View]) -> list[Block]:
        return [_standings(context), _progress(context)]

    def panel(self, context: SeatContext[View], selection: str = "") -> list[Block]:
        seat = context.seat
        assert seat is not None
        if seat in context.decisions:
            return self._turn(context, seat, _to_beat(context))
        rows = context.view.racers[seat].rows
        if seat in context.timed_out:
            said = context.text("race-out-of-time", count=rows)
        else:
            said = lines(self.last_move(context), context.text("race-finished", count=rows))
        return [said, *self.table(context)]

    def panel_button(self, context: SeatContext[View]) -> Button:
        opens = button_id("panel", context.id)
        return Button(context.text("button-my-board"), opens, ButtonStyle.primary)

    def wanted(self, context: SeatContext[View]) -> str:
        return context.text("wanted-guess")

    def secrets(self, view: View) -> tuple[object, ...] | None:
        return None if view.seat is None else (len(view.rounds), view.round.code)

    def buttons(self, context: SeatContext[View]) -> list[Button]:
        return self._buttons(context, context.seat)

    def verdict(self, context: SeatContext[View]) -> str:
        assert context.result is not None
        racers, text = context.view.racers, context.text
        first = sorted(context.result.winners | context.result.tied)
        names, rows = (
            text.listing(seat_name(context, seat) for seat in first),
            racers[first[0]].rows,
        )
        stayed = [each.rows for each in racers if not each.has_left]
        if len(stayed) == 1:
            return text("race-verdict-last", name=names)
        if context.result.drawn:
            return text("race-verdict-draw", names=names, count=rows)
        key = "race-verdict-time" if stayed.count(rows) > 1 else "race-verdict-rows"
        return text(key, name=names, count=rows)

    def result_picture(self, context: SeatContext[View]) -> Picture:
        return _standings(context, is_result=True)


def _standings(context: SeatContext[View], is_result: bool = False) -> Picture:
    """Return the picture of all racers, which shows pins but no guess and no code."""
    order = sorted(range(len(context.names)), key=lambda seat: _rank(context, seat))
    ranks = [_rank(context, seat) for seat in order]
    lanes = tuple(
        Lane(
            context.names[seat],
            context.view.racers[seat],
            _note(context, seat),
            ranks.index(rank) + 1 if context.result else 0,
            seat,
        )
        for seat, rank in zip(order, ranks, strict=True)
    )
    alt = sentences(*(_lane_in_words(context, seat) for seat in order))
    draw = pictures.race_result if is_result else pictures.race
    return Picture("race", alt, draw, (lanes, context.view.rules, context.text))


def _progress(context: SeatContext[View]) -> str:
    """Say what there is to beat, and who is still racing."""
    racing = [seat_name(context, seat) for seat in sorted(context.decisions)]
    names = context.text.listing(racing)
    return lines(_to_beat(context), context.text("race-racing", names=names, count=len(racing)))


def _to_beat(context: SeatContext[View]) -> str | None:
    racers = context.view.racers
    finished = [seat for seat in range(len(racers)) if not _has_dropped_out(context, seat)]
    finished = [seat for seat in finished if not racers[seat].is_racing]
    if not finished:
        return None
    best = min(finished, key=lambda seat: _rank(context, seat))
    return context.text("race-to-beat", name=seat_name(context, best), count=racers[best].rows)


def _rank(context: SeatContext[View], seat: int) -> tuple[int, ...]:
    """Order the seats as the result does and, until then, by who is furthest."""
    racer, result = context.view.racers[seat], context.result
    if result and seat in result.winners | result.tied:
        return ()
    is_out = racer.has_left if result else _has_dropped_out(context, seat)
    seconds = 0 if racer.is_racing else context.times.get(seat, 0)
    return is_out, -len(racer.costs), sum(racer.costs), seconds


def _has_dropped_out(context: SeatContext[View], seat: int) -> bool:
    racer = context.view.racers[seat]
    return racer.has_left or (seat in context.timed_out and not racer.is_racing)


def _note(context: SeatContext[View], seat: int) -> str:
    racer = context.view.racers[seat]
    if racer.is_racing:
        return ""
    if _has_dropped_out(context, seat):
        return context.text("race-note-left" if racer.has_left else "race-note-late")
    if seat not in context.times:
        return context.text("race-note-finished")
    return "{}:{:02}".format(*divmod(context.times[seat], 60))


def _lane_in_words(context: SeatContext[View], seat: int) -> str:
    racer, text = context.view.racers[seat], context.text
    said = [] if racer.has_left else [text("race-alt-rows", count=racer.rows)]
    if racer.is_racing:
        said.append(text("race-alt-round", round=len(racer.costs) + 1))
    if racer.pins:
        said.append(text("pins", black=racer.pins[-1].black, white=racer.pins[-1].white))
    parts = ", ".join(filter(None, [*said, _note(context, seat)]))
    return text.labelled(excerpt(context.names[seat], NAME_IN_ALT), parts) + "."
