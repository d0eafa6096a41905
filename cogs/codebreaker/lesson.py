"""Teach Codebreaker by having three rows tapped in on the usual keypad."""

from functools import partial

from bot.engine.codebreaker.code import Code, Row, read_code, score
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import HOLES
from bot.engine.errors import IllegalError
from bot.i18n import Text
from bot.tasks import KeyedLocks
from cogs.codebreaker.exercises import EXERCISES, RULES, example_picture
from cogs.codebreaker.keypad import DraftKey, Drafts, keys
from cogs.codebreaker.pegs import row_line
from cogs.services import Cog, Services, on_tap
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.guide import paragraphs
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import Divider, Page, button_id, lines

NUMBERS = range(1, len(EXERCISES) + 1)


class CodebreakerLessonCog(Cog):
    """Answer the taps of Codebreaker's lesson.

    As in a match, a half-tapped row is held in memory, because quick taps run ahead of the message.
    Each attempt has a row of its own, under the id of the interaction that began it.
    """

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._drafts = Drafts()
        self._tap_order = KeyedLocks()

    @on_tap("code-lesson")
    async def open_exercise(self, reply: Reply, number: int) -> None:
        if number == NUMBERS.stop:
            await reply.update_or_private(_ending(reply.text))
        elif number in NUMBERS:
            await reply.update_or_private(_asking(number, reply.interaction.id, (), reply.text))
        else:
            raise IllegalError("unknown-button")

    @on_tap("code-lesson-key")
    async def press(self, reply: Reply, number: int, attempt: int, key: str, peg: int = 0) -> None:
        if number not in NUMBERS:
            raise IllegalError("unknown-button")
        # The answer is inside the lock, so that the last tap's row is the one that stays in view.
        async with self._tap_order[reply.person.id]:
            draft = DraftKey(attempt, number, reply.person.id)
            await reply.update_or_private(self._after(draft, key, peg, reply.text))

    def _after(self, draft: DraftKey, key: str, peg: int, text: Text) -> Page:
        """Apply a key and return the page. A submitted row stays, so a second tap is harmless."""
        attempt, number, _ = draft
        note = ""
        if key == "peg" and peg in RULES.pegs:
            note = "" if self._drafts.add(draft, peg) else text("refusal-row-full")
        elif key == "undo":
            self._drafts.undo(draft)
        elif key != "submit":
            raise IllegalError("unknown-button")
        elif lacking := HOLES - len(self._drafts.get(draft)):
            note = text("refusal-row-not-full", count=lacking)
        else:
            return result_page(number, self._drafts.get(draft), text)
        return _asking(number, attempt, self._drafts.get(draft), text, note)


def codebreaker_lesson(text: Text) -> Lesson:
    """Return the lesson, which is played by the default rules."""
    return Lesson(
        CODEBREAKER.name,
        text("game-codebreaker"),
        code="",
        text=text,
        exercise_ids=tuple(button_id("code-lesson", each) for each in (*NUMBERS, NUMBERS.stop)),
        introduction=text("lesson-codebreaker-offer", count=len(EXERCISES)),
        picture=example_picture(read_code("1234"), read_code("1356"), text),
    )


def result_page(number: int, guess: Code, text: Text) -> Page:
    exercise = EXERCISES[number - 1]
    did = row_line(Row(guess, score(exercise.code, guess)), text)
    picture, judgement = exercise.picture(guess, text), exercise.judge(guess, text)
    return codebreaker_lesson(text).result(number, _title(number, text), picture, did, judgement)


def _asking(number: int, attempt: int, draft: Code, text: Text, note: str = "") -> Page:
    lesson, key_id = (
        codebreaker_lesson(text),
        partial(button_id, "code-lesson-key", number, attempt),
    )
    return Page(
        [
            lesson.heading(number, _title(number, text)),
            *EXERCISES[number - 1].task(text),
            # Below the keys, a note would push them from under the thumb.
            note or text("lesson-tap-pegs"),
            *keys(draft, RULES, text, key_id),
            Divider(),
            lesson.footer(number),
        ]
    )


def _title(number: int, text: Text) -> str:
    return text(f"lesson-title-{EXERCISES[number - 1].name}")


def _ending(text: Text) -> Page:
    listed = lines(text("lesson-end-what-else"), text("lesson-codebreaker-facts", rows=RULES.rows))
    body = paragraphs(listed, text("lesson-codebreaker-play"))
    return codebreaker_lesson(text).ending(body, button_id("new-solo"))
