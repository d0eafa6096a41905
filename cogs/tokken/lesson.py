"""Teach Tokken by having a few positions played. The buttons carry all that it needs to know."""

from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Play
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant
from bot.i18n import Text
from cogs.services import Cog, on_tap
from cogs.tokken import words
from cogs.tokken.chapters import overview_picture
from cogs.tokken.exercises import EXERCISES, RED
from cogs.tokken.guide import GUIDES
from cogs.tokken.practice import PracticePanel
from cogs.tokken.rule_code import read_rule_code, write_rule_code
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.guide import paragraphs
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import Page, button_id, lines

VERB = "lesson"


class TokkenLessonCog(Cog):
    @on_tap(VERB)
    async def tap(self, reply: Reply, code: str, number: int, selection: str = "") -> None:
        await reply.update_or_private(
            lesson_page(read_rule_code(code), number, selection, reply.text)
        )


def tokken_lesson(rules: Rules, text: Text) -> Lesson:
    """Return the lesson that is true of these rules."""
    code, count = write_rule_code(rules), len(EXERCISES)
    return Lesson(
        TOKKEN.name,
        GUIDES.name(rules, text),
        code,
        text,
        exercise_ids=tuple(button_id(VERB, code, number) for number in range(1, count + 2)),
        introduction=lines(text("guide-tokken-route"), text("lesson-tokken-offer", count=count)),
        picture=overview_picture(rules, text),
    )


def lesson_page(rules: Rules, number: int, selection: str, text: Text) -> Page:
    """Return an exercise after these taps, or the ending that follows the last, or else refuse."""
    lesson, variant = tokken_lesson(rules, text), rules.variant
    if number == lesson.count + 1:
        return lesson.ending(_what_else(variant, text), button_id("new-tokken-now", lesson.code))
    if not 1 <= number <= lesson.count:
        raise IllegalError("unknown-button")
    exercise = EXERCISES[number - 1](rules, text)
    panel = PracticePanel(exercise.view, _names(variant, text), text, VERB, (lesson.code, number))
    heading = lesson.heading(number, exercise.title)
    reached = panel.after(selection, heading, exercise.task(), [lesson.footer(number)])
    if isinstance(reached, Page):
        return reached
    assert isinstance(reached, Play)
    move = exercise.view.move_of(reached)
    did = text(
        "lesson-played",
        card=words.card_name(reached.card, text),
        move=words.move_words(exercise.view, move.legs, text, RED),
    )
    board = panel.board_after(reached)
    return lesson.result(number, exercise.title, board, did, exercise.judge(move))


def _names(variant: Variant, text: Text) -> tuple[str, ...]:
    ours = variant.members(variant.team_of(RED))
    others = ("partner" if seat in ours else "rival" for seat in range(1, variant.seats))
    return tuple(text(f"lesson-seat-{role}") for role in ("you", *others))


def _what_else(variant: Variant, text: Text) -> str:
    """Say what a match has that the exercises don't."""
    facts = [
        *([text("lesson-tokken-pass")] if variant.has_exchange else []),
        text("lesson-tokken-must-move"),
        text("guide-tokken-step-discard"),
        *([] if variant.is_alone else [text("guide-tokken-helping")]),
        text("guide-tokken-one-wins" if variant.is_alone else "guide-tokken-team-wins"),
    ]
    listed = lines(text("lesson-end-what-else"), *(f"- {fact}" for fact in facts))
    return paragraphs(listed, text("lesson-tokken-play"))
