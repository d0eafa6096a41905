"""Show a round, row by row, beside best play."""

from collections.abc import Iterator, Sequence

from bot.engine.codebreaker.coach import Review, RowReview
from bot.engine.codebreaker.rules import HOLES
from bot.engine.codebreaker.view import View
from bot.i18n import Text
from bot.tables.seat_context import SeatContext
from cogs.codebreaker.pegs import coloured, pins_of
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, sentences, small
from cogs.ui.pages.words import seat_name

NEGLIGIBLE = 0.005


def review_page(
    context: SeatContext[View], number: int, review: Review, rounds: Sequence[int]
) -> Page:
    text, played = context.text, context.view.rounds[number - 1]
    kind = "exact" if review.is_proven else "estimate"
    heading = lines(
        "### " + text("review-title", name=seat_name(context, played.breaker)),
        text("the-code-was", code=coloured(played.code or ())),
    )
    summary = lines(
        *_accuracy(review, text),
        text(
            "review-skill-and-luck",
            cost=text.decimal(review.cost),
            luck=text.decimal(abs(review.luck)),
            direction="saved" if review.luck >= 0 else "cost",
        ),
        text(f"review-{kind}", count=review.expert_rows, mean=text.decimal(review.expected_rows)),
        small(text("review-figures", quarter=text.decimal(0.25))),
        small(text("review-near-the-top", count=context.view.rules.unbroken_points))
        if any(row.missed for row in review.rows)
        else None,
    )
    others = [
        Button(
            text("button-round", number=each),
            button_id("review-round", context.id, each),
            disabled=each == number,
        )
        for each in rounds
        if len(rounds) > 1
    ]
    reviewed = (_row(index, row, text) for index, row in enumerate(review.rows, start=1))
    return Page([heading, lines(*reviewed), summary, *rows(others)])


def _accuracy(review: Review, text: Text) -> Iterator[str]:
    if review.accuracy is not None:
        yield text("review-code-accuracy", accuracy=round(review.accuracy))
        yield small(text("review-code-accuracy-means"))


def _row(number: int, reviewed: RowReview, text: Text) -> str:
    row, kind = reviewed.row, "best" if reviewed.is_proven else "good"
    fit = None if reviewed.could_be_code else text("review-not-a-code")
    if reviewed.ruled_out_by is not None:
        fit = text("review-ruled-out", row=reviewed.ruled_out_by)
    if row.pins.black == HOLES:
        advice = text("review-broke-it")
    elif reviewed.best_guess == row.guess:
        advice = text(f"review-was-{kind}")
    elif reviewed.missed > reviewed.best_missed:
        advice = text(
            f"review-{kind}-chance",
            guess=coloured(reviewed.best_guess),
            best=reviewed.fitting_before - reviewed.best_missed,
            own=reviewed.fitting_before - reviewed.missed,
            codes=reviewed.fitting_before,
        )
    else:
        cost = (
            text.decimal(reviewed.cost)
            if reviewed.cost >= NEGLIGIBLE
            else f"< {text.decimal(0.01)}"
        )
        advice = text(f"review-{kind}-was", guess=coloured(reviewed.best_guess), cost=cost)
    narrowed = text("review-fitting", before=reviewed.fitting_before, after=reviewed.fitting_after)
    return lines(
        f"**{number}** {coloured(row.guess)} · {pins_of(row, text)}",
        small(sentences(narrowed, fit, advice)),
    )
