"""Show one of the reader's mistakes, let them choose anew, and say how that compares."""

from discord import ButtonStyle

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.computer.expert import SMALLEST_MISTAKE, Judged
from bot.engine.tokken.events import Played
from bot.engine.tokken.reasons import Comparison, Reason
from bot.engine.tokken.review import Decision
from bot.engine.tokken.view import View
from bot.i18n import Text
from cogs.tokken import words
from cogs.tokken.move_picker import board_picture, hand_to_choose_from
from cogs.tokken.practice import PracticePanel
from cogs.tokken.review.personal import PersonalReview, percent, points_lost
from cogs.ui.pages.page import Block, Button, Page, Row, button_id, dotted, lines, rows, small


def mistake_page(personal: PersonalReview, decision: Decision, comparison: Comparison) -> Page:
    """Return the board and the hand as the reader saw them, with their choice and a better one."""
    text, view, better = personal.text, decision.view, decision.best.action
    names = personal.names_at(decision.entry)
    marks = view.move_of(better).legs if isinstance(better, Play) else ()
    # The trails of a whole round would hide the marks.
    last_move = [event for event in view.events if isinstance(event, Played)][-1:]
    cost = text(
        "analysis-cost",
        whose=personal.whose,
        points=points_lost(decision),
        chosen=percent(decision.chosen.chance),
        best=percent(decision.best.chance),
    )
    notes = small(text("analysis-marked" if marks else "analysis-knew"))
    return Page(
        [
            _heading(personal, decision, text("analysis-mistake-title", hand=view.deals)),
            board_picture(view._replace(events=(*last_move,)), names, text, marks),
            hand_to_choose_from(view, text),
            _both_choices(comparison, "chose", text),
            lines(cost, notes),
            *_buttons(personal, decision),
        ]
    )


def choosing_anew(
    personal: PersonalReview, decision: Decision, selection: str
) -> Page | Give | Play:
    """Return the page that follows these taps, or the new choice that they complete."""
    text = personal.text
    heading = _heading(personal, decision, text("analysis-retry-title", hand=decision.view.deals))
    back = Button(text("button-back"), button_id("mistake", personal.context.id, decision.entry))
    return _panel(personal, decision).after(selection, heading, footer=rows([back]))


def retry_page(personal: PersonalReview, decision: Decision, comparison: Comparison) -> Page:
    """Return how a new choice compares with the one in the match, and with the expert's."""
    text, view, anew = personal.text, decision.view, comparison.decision
    action = anew.chosen.action
    if anew.cost:
        choices = _both_choices(comparison, "now", text)
    else:
        choices = _choice("now", view, action, text)
    chances = text(
        "analysis-three-chances",
        now=percent(anew.chosen.chance),
        then=percent(decision.chosen.chance),
        best=percent(anew.best.chance),
    )
    board = [_panel(personal, decision).board_after(action)] if isinstance(action, Play) else []
    blocks: list[Block] = [
        _heading(personal, decision, text("analysis-retry-title", hand=view.deals)),
        *board,
        choices,
        lines(text(f"analysis-verdict-{verdict(decision, anew)}"), chances),
        *_buttons(personal, decision),
    ]
    return Page(blocks)


def verdict(first: Decision, anew: Decision) -> str:
    """Name how a new choice compares, as the catalogue's `analysis-verdict-<name>` words it."""
    if _is_alike(anew.chosen, anew.best):
        return "best"
    if _is_alike(anew.chosen, first.chosen):
        return "same"
    if not anew.cost:
        return "good"
    gain = anew.chosen.chance - first.chosen.chance
    return "equal" if abs(gain) < SMALLEST_MISTAKE else "better" if gain > 0 else "worse"


def _is_alike(one: Judged, other: Judged) -> bool:
    return (one.action.card.rank, one.position) == (other.action.card.rank, other.position)


def _both_choices(comparison: Comparison, which: str, text: Text) -> str:
    decision, drawback, advantage = comparison
    view = decision.view
    return lines(
        _choice(which, view, decision.chosen.action, text),
        _why(drawback, text),
        _choice("better", view, decision.best.action, text),
        _why(advantage, text) if drawback or advantage else f"> {text('why-unclear')}.",
    )


def _choice(which: str, view: View, action: Give | Play, text: Text) -> str:
    if isinstance(action, Give):
        return text(f"analysis-{which}-give", card=words.card_name(action.card, text))
    card = words.played_name(action.card, action.rank, text)
    return text(f"analysis-{which}-play", card=card, move=words.play_words(view, action, text))


def _why(reason: Reason | None, text: Text) -> str | None:
    return f"> {text(reason.key, **reason.details)}." if reason else None


def _heading(personal: PersonalReview, decision: Decision, title: str) -> str:
    text, shown = personal.text, personal.mistakes
    place = None
    if decision in shown and len(shown) > 1:
        place = text("analysis-place", number=shown.index(decision) + 1, count=len(shown))
    number = text("table-number", number=str(personal.context.id))
    return lines(f"### {title}", small(dotted(place, number)))


def _buttons(personal: PersonalReview, decision: Decision) -> list[Row]:
    text, match_id, shown = personal.text, personal.context.id, personal.mistakes
    retry = button_id("retry", match_id, decision.entry, "")
    later = shown[shown.index(decision) + 1 :] if decision in shown else []
    return rows(
        [
            Button(text("analysis-button-retry"), retry, ButtonStyle.primary),
            *(
                Button(text("analysis-button-next"), button_id("mistake", match_id, each.entry))
                for each in later[:1]
            ),
            Button(text("analysis-button-overview"), button_id("review-overview", match_id)),
        ]
    )


def _panel(personal: PersonalReview, decision: Decision) -> PracticePanel:
    names, arguments = personal.names_at(decision.entry), (personal.context.id, decision.entry)
    return PracticePanel(decision.view, names, personal.text, "retry", arguments)
