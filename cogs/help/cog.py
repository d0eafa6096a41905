"""Handle `/help`: one phone screen, from which a game is a tap away."""

from discord import ButtonStyle

from bot.i18n import Text
from cogs.services import Cog, slash
from cogs.ui.interactions import authority
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Block, Button, Divider, Page, Row, button_id, lines, rows
from cogs.ui.pages.presenter import AnyPresenter, Presenters


class HelpCog(Cog):
    @slash(name="help")
    async def help_command(self, reply: Reply) -> None:
        in_server = reply.interaction.guild_id is not None
        moderates = authority.moderates_server(reply.interaction)
        await reply.private(_page(self.services.presenters, reply.text, in_server, moderates))


def learn_buttons(presenters: Presenters, text: Text) -> list[Button]:
    return [
        Button(
            text("help-button-learn", game=text(f"game-{game}")),
            button_id("open-guide", game),
            ButtonStyle.primary,
        )
        for game in presenters
    ]


def _page(presenters: Presenters, text: Text, in_server: bool, moderates: bool) -> Page:
    blocks: list[Block] = [
        lines("### " + text("help-title"), text("help-first")),
        *rows(learn_buttons(presenters, text)),
        Divider(),
    ]
    for game, presenter in presenters.items():
        blocks += [text(f"help-game-{game}"), *_starters(presenter, text, in_server)]
    commands = text("help-commands", games=" ".join(f"`/{game}`" for game in presenters))
    commands = lines(commands, text("help-moderate") if moderates else None)
    return Page([*blocks, Divider(), "" if in_server else text("help-in-dm"), commands])


def _starters(presenter: AnyPresenter, text: Text, in_server: bool) -> list[Row]:
    buttons = (
        Button(text(f"help-button-{name}"), button_id(f"new-{name}"))
        for name, needs_server in presenter.starters
        if in_server or not needs_server
    )
    return rows(buttons, per_row=2)
