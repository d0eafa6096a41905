"""Show one of the reader's mistakes, let them choose anew, and say how that compares."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.computer.judged import SMALLEST_MISTAKE, Judged
from bot.engine.tokken.reasons import Reason
from bot.engine.tokken.review import Decision
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from cogs.tokken import words
from cogs.tokken.board_alt import board_alt
from cogs.tokken.move_picker import hand_to_choose_from
from cogs.tokken.practice import PracticePanel
from cogs.tokken.review.personal import PersonalReview, percent
from cogs.ui.pages.page import (
    Block,
    Button,
    Page,
    Picture,
    Row,
    button_id,
    dotted,
    lines,
    rows,
    sentences,
    small,
)


def mistake_page(personal: PersonalReview, decision: Decision, reasons: Sequence[Reason]) -> Page:
    """Return the board and the hand as the reader saw them, with their choice and a better one."""
    text, view = personal.text, decision.view
    cost = text(
        "analysis-cost",
        whose=personal.whose,
        chosen=percent(decision.chosen.chance),
        best=percent(decision.best.chance),
    )
    return Page(
        [
            _heading(personal, decision, text("analysis-mistake-title", hand=view.deals)),
            *_pictures(personal, decision, decision.entry),
            *_both_choices(decision, reasons, "chose", text),
            lines(cost, small(sentences(_method(reasons, text), text("analysis-knew")))),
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


def retry_page(
    personal: PersonalReview, decision: Decision, anew: Decision, reasons: Sequence[Reason]
) -> Page:
    """Return how a new choice compares with the one in the match, and with the expert's."""
    text, view, action = personal.text, decision.view, anew.chosen.action
    shown: list[Block]
    if reasons:
        said = _both_choices(anew, reasons, "now", text)
        shown = [*_pictures(personal, anew, decision.entry), *said, small(_method(reasons, text))]
    else:
        board = [_panel(personal, decision).board_after(action)] if isinstance(action, Play) else []
        shown = [*board, _choice("now", view, action, text)]
    chances = text(
        "analysis-three-chances",
        now=percent(anew.chosen.chance),
        then=percent(decision.chosen.chance),
        best=percent(anew.best.chance),
    )
    blocks: list[Block] = [
        _heading(personal, decision, text("analysis-retry-title", hand=view.deals)),
        *shown,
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


def _pictures(personal: PersonalReview, decision: Decision, entry: int) -> list[Picture]:
    """Return the board and the hand, with both choices marked on them."""
    text, view = personal.text, decision.view
    actions = decision.chosen.action, decision.best.action
    moves = (view.move_of(each).legs if isinstance(each, Play) else () for each in actions)
    drawn = (view, personal.names_at(entry), text, *moves)
    hand = hand_to_choose_from(view, text)
    cards = tuple(view.hand.index(each.card) for each in actions)
    return [
        Picture("board", board_alt(view, text), pictures.two_moves, drawn),
        replace(hand, arguments=(*hand.arguments, cards)),
    ]


def _both_choices(
    decision: Decision, reasons: Sequence[Reason], which: str, text: Text
) -> list[str]:
    """Return each choice behind the sign that the pictures give it, and above what follows it."""
    worse = f"❌ {_choice(which, decision.view, decision.chosen.action, text)}"
    better = f"✅ {_choice('better', decision.view, decision.best.action, text)}"
    return [
        lines(worse, *(f"- {in_words(each, text)}" for each in reasons if each.is_drawback)),
        lines(better, *(f"- {in_words(each, text)}" for each in reasons if not each.is_drawback)),
    ]


def _choice(which: str, view: View, action: Give | Play, text: Text) -> str:
    if isinstance(action, Give):
        return text(f"analysis-{which}-give", card=words.card_name(action.card, text))
    card = words.played_name(action.card, action.rank, text)
    return text(f"analysis-{which}-play", card=card, move=words.play_words(view, action, text))


def in_words(reason: Reason, text: Text) -> str:
    """Return what follows one choice, and then how that compares with the other."""
    (here, there), tries = reason.figures, reason.tries
    details = {**reason.details, "here": here, "there": there, "tries": tries}
    details["instead"] = text("why-other", choice="better" if reason.is_drawback else "yours")
    details["count"] = "less" if there else "certain" if here == tries else "never"
    details["means"] = ""
    if "by" in details:
        holder = text(f"seat-{details.get('holder', 0)}")
        details["means"] = text("why-means", colour=holder, **details)
    return text(f"why-{reason.kind}", **details)


def _method(reasons: Sequence[Reason], text: Text) -> str:
    return text("analysis-tried", tries=reasons[0].tries)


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
