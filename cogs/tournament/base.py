"""Define the class that the tournament's cogs extend."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.store.tournaments.tournament import Tournament
from cogs.services import Cog, Services
from cogs.tournament import access
from cogs.tournament.messages import TournamentMessages
from cogs.tournament.naming import Names
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Page, button_id, lines, rows


class TournamentCog(Cog):
    """A tournament's cog shares the tournaments and their messages with the others."""

    def __init__(
        self, services: Services, messages_of: Callable[[int], TournamentMessages]
    ) -> None:
        super().__init__(services)
        self.tournaments = services.app.community.tournaments
        self.director = services.app.community.director
        self.messages_of = messages_of

    async def visible(self, reply: Reply, tournament_id: int) -> Tournament:
        return await access.visible(self.tournaments, reply, tournament_id)


def question(reply: Reply, tournament: Tournament, said: str, label: str, verb: str) -> Page:
    """Return a question that names its tournament, with the answer that can't be undone."""
    text = reply.text
    name = text("tournament-named", name=Names(tournament, text).title, number=str(tournament.id))
    answers = [
        Button(label, button_id(verb, tournament.id), ButtonStyle.danger),
        Button(text("button-never-mind"), button_id("stay")),
    ]
    return Page([lines(name, said), *rows(answers)])
