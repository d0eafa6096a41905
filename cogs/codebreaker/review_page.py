"""Show how one code was attacked: the marked board, and why its poor rows were poor."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.engine.codebreaker.coach import Review, RowReview
from bot.engine.codebreaker.code import Pins, score, write_code
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render import codebreaker as pictures
from bot.render.codebreaker.content import labels
from bot.tables.seat_context import SeatContext
from cogs.codebreaker.pegs import coloured, numbered, pins_of
from cogs.ui.pages.page import (
    Block,
    Button,
    Menu,
    Option,
    Page,
    Picture,
    button_id,
    lines,
    rows,
    sentences,
    small,
)
from cogs.ui.pages.words import seat_name

MOST_EXPLAINED = 3


class CodeKey(NamedTuple):
    """Tells one code of a match from the others."""

    round: int
    seat: int
    """The breaker's."""


def finished_codes(view: View) -> dict[CodeKey, RoundView]:
    """Return the codes that can be reviewed: those that are over, and had at least one row."""
    breakers = [played.breaker for played in view.rounds]
    return {
        # Each racer has rounds of their own.
        CodeKey(breakers[:at].count(seat) if view.rules.is_race else at, seat): played
        for at, (seat, played) in enumerate(zip(breakers, view.rounds, strict=True), start=1)
        if played.is_over and played.rows
    }


def review_page(context: SeatContext[View], shown: CodeKey, review: Review, is_daily: bool) -> Page:
    text, codes = context.text, finished_codes(context.view)
    played = codes[shown]
    heading = lines(
        "### " + text("review-title", name=seat_name(context, shown.seat)),
        text("review-code-broken", count=len(played.rows))
        if review.is_broken
        else text("review-code-unbroken", code=coloured(played.code or ())),
    )
    arguments = (played, review, context.view.rules.rows, text)
    picture = Picture("review", _alt(played, review, text), pictures.review, arguments)
    tie_break = text("review-tie-break", cost=text.decimal(review.cost))
    summary = lines(
        _accuracy_and_luck(review, text),
        small(tie_break) if is_daily and review.is_broken else None,
    )
    remarks = lines(*_remarks(review, text))
    return Page([heading, picture, remarks, summary, *_others(context, shown, codes)])


def _alt(played: RoundView, review: Review, text: Text) -> str:
    marked = (
        text(
            "review-alt-row",
            row=number,
            guess=write_code(each.row.guess),
            pins=pins_of(each.row, text),
            mark=", ".join(labels(each, played, text)),
        )
        for number, each in enumerate(review.rows, start=1)
    )
    return sentences(text("alt-code", code=write_code(played.code or ())), *marked)


def _remarks(review: Review, text: Text) -> Iterator[str]:
    """Explain the poorest rows, and the good ones that could not be the code."""
    reviewed = dict(enumerate(review.rows, start=1))
    poor = [number for number, each in reviewed.items() if each.is_poor]
    poor.sort(key=lambda number: _harm(reviewed[number]), reverse=True)
    reasons: dict[int, str] = {}
    for number in poor:
        each = reviewed[number]
        only_a_test = text("review-better-is-a-test", guess=write_code(each.best_guess))
        reason = sentences(
            _why_no_code(each, review, text),
            _against_better(each, text),
            None if each.best_could_be_code else only_a_test,
        )
        if len(reasons) < MOST_EXPLAINED and reason not in reasons.values():
            reasons[number] = reason
    if not poor:
        yield text("review-no-poor-row")
    for number, each in reviewed.items():
        if number in reasons:
            yield f"✗ **{text('review-row', row=number)}** {coloured(each.row.guess)}"
            yield reasons[number]
        elif each.ruled_out_by is not None and not each.is_poor:
            yield small(text("review-useful-test", row=number, earlier=each.ruled_out_by))


def _harm(reviewed: RowReview) -> tuple[float, float]:
    """Return the chance to break the code that a guess gave away, and then the rows."""
    return (reviewed.missed - reviewed.best_missed) / reviewed.fitting_before, reviewed.cost


def _why_no_code(reviewed: RowReview, review: Review, text: Text) -> str | None:
    if reviewed.ruled_out_by is None:
        return None if reviewed.could_be_code else text("review-not-a-code")
    earlier = review.rows[reviewed.ruled_out_by - 1].row
    if not any(earlier.pins):
        peg = next(peg for peg in reviewed.row.guess if peg in earlier.guess)
        return text("review-ruled-out", row=reviewed.ruled_out_by, peg=numbered(peg))
    would, did = _pins(score(reviewed.row.guess, earlier.guess), text), _pins(earlier.pins, text)
    return text("review-contradicts", row=reviewed.ruled_out_by, would=would, did=did)


def _pins(pins: Pins, text: Text) -> str:
    """Word pins for use inside a sentence, where a count of none would only be in the way."""
    counts = {"review-black": pins.black, "review-white": pins.white}
    said = text.listing(text(key, count=count) for key, count in counts.items() if count)
    return said or text("review-no-pins")


def _against_better(reviewed: RowReview, text: Text) -> str:
    """Set a poor guess against the better one, in the plainest terms that tell them apart."""
    guess, codes = coloured(reviewed.best_guess), reviewed.fitting_before
    if codes == 1:
        return text("review-one-left", guess=guess)
    if reviewed.missed > reviewed.best_missed:
        key = "review-best-chance" if reviewed.is_proven else "review-good-chance"
        own, best = codes - reviewed.missed, codes - reviewed.best_missed
        return text(key, guess=guess, own=own, best=best, codes=codes)
    if reviewed.most_left > reviewed.best_most_left:
        own, best = reviewed.most_left, reviewed.best_most_left
        return text("review-leaves", guess=guess, own=own, best=best)
    if reviewed.best_could_be_code and not reviewed.could_be_code:
        return text("review-better", guess=guess)
    return text("review-slower", guess=guess, cost=text.decimal(reviewed.cost, places=1))


def _accuracy_and_luck(review: Review, text: Text) -> str:
    accuracy, luck = review.accuracy, round(review.luck)
    luck_key = "review-good-luck" if luck > 0 else "review-bad-luck"
    return lines(
        None if accuracy is None else text("review-code-accuracy", accuracy=round(accuracy)),
        text(luck_key, count=abs(luck)) if luck and review.is_broken else None,
    )


def _others(context: SeatContext[View], shown: CodeKey, codes: Collection[CodeKey]) -> list[Block]:
    """Offer the other rounds, and the other seats if several broke a code in the same round."""
    text = context.text
    blocks: list[Block] = []
    if len({each.round for each in codes}) < len(codes):
        options = tuple(
            Option(context.names[seat], str(seat), selected=seat == shown.seat)
            for seat in sorted({each.seat for each in codes})
        )
        menu_id = button_id("review-breaker", context.id, shown.round)
        blocks.append(Menu(context.names[shown.seat], menu_id, options))
        codes = [each for each in codes if each.seat == shown.seat]
    buttons = [
        Button(
            text("button-round", number=each.round),
            button_id("review-round", context.id, *each),
            disabled=each == shown,
        )
        for each in sorted(codes)
    ]
    return [*blocks, *rows(buttons if len(buttons) > 1 else ())]
