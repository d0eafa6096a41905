"""Say what leaving costs, as a question beforehand and as a fact afterwards."""

from discord import ButtonStyle

from bot.tables.presence import leaving_loses
from bot.tables.table import Table
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.page import Button, Page, button_id, rows, sentences


def leave_question(table: Table, reply: Reply) -> Page:
    text = reply.text
    question = text("leave-question", game=words.title(table, text), number=str(table.id))
    cost = text(f"leave-will-{cost_of_leaving(table, reply.person.id)}")
    return confirmation(
        reply, sentences(question, cost), "button-leave", button_id("leave", table.id)
    )


def confirmation(reply: Reply, question: str, label_key: str, confirm_id: str) -> Page:
    buttons = [
        Button(reply.text(label_key), confirm_id, ButtonStyle.danger),
        Button(reply.text("button-keep-playing"), button_id("stay")),
    ]
    return Page([question, *rows(buttons)])


def cost_of_leaving(table: Table, user_id: int) -> str:
    return "lose" if leaving_loses(table, table.seated(user_id)) else "cost-nothing"
