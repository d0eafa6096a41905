"""Build the questions that come before something that can't be undone. Each names its table."""

from discord import ButtonStyle

from bot.i18n import Text
from bot.tables.table import Table
from cogs.ui.pages import words
from cogs.ui.pages.page import Button, Page, button_id, lines, rows, sentences


def question(table: Table, said: str, text: Text, *answers: Button) -> Page:
    """Return a question about a table, with these answers and one that changes nothing."""
    stay = text("button-keep-playing" if table.is_running else "button-keep-table")
    buttons = rows([*answers, Button(stay, button_id("stay"))])
    return Page([lines(words.table_name(table, text), said), *buttons])


def final(label: str, verb: str, *arguments: object) -> Button:
    """Return the answer that can't be undone."""
    return Button(label, button_id(verb, *arguments), ButtonStyle.danger)


def cancel_question(table: Table, text: Text) -> Page:
    confirm = final(text("button-cancel-table"), "cancel-now", table.id)
    return question(table, text("cancel-question"), text, confirm)


def start_question(table: Table, text: Text) -> Page:
    guests = table.invited_players
    key = "start-race-question" if table.format.drops_free_seats else "start-question"
    said = text(key, names=words.who_all(table, guests, text), count=len(guests))
    return question(table, said, text, final(text("button-start-anyway"), "start-now", table.id))


def end_question(table: Table, text: Text, may_ask_others: bool) -> Page:
    """Ask a moderator whether to end a table, or to ask the others as any player would."""
    answers = [final(text("button-end-now"), "end-now", table.id)]
    if may_ask_others:
        ask = button_id("end-ask", table.id)
        answers.insert(0, Button(text("button-ask-others"), ask, ButtonStyle.primary))
    said = text("cancel-question" if table.is_lobby else "end-question")
    if table.policy.is_binding:
        said = sentences(said, text("end-question-tournament"), text("tournament-terms-stalling"))
    return question(table, said, text, *answers)


def last_wish_question(table: Table, text: Text) -> Page:
    """Ask a player whose wish to end the match is the only one that is still needed."""
    confirm = final(text("button-end-now"), "end-ask", table.id)
    return question(table, text("end-last-wish-question"), text, confirm)
