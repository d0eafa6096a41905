"""Define the class that the tournament's cogs extend."""

from collections.abc import Mapping
from functools import partial

from discord import ButtonStyle

from bot.engine.errors import IllegalError
from bot.store.messages import SubjectKind
from bot.store.tournaments.tournament import Tournament
from cogs.services import Cog, Services
from cogs.tournament import access
from cogs.tournament.messages import TournamentMessages
from cogs.tournament.naming import Names
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Button, Page, button_id, lines, rows


class TournamentCog(Cog):
    """Give a cog the tournaments and their messages, and its taps the tournament in their id."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tournaments = self.community.tournaments
        self.director = self.community.director
        build = partial(TournamentMessages, services)
        self.messages_of = services.sync.register(SubjectKind.TOURNAMENT, build)

    async def find(self, reply: Reply, tournament_id: int) -> Tournament:
        """Return a tournament, or refuse unless the user has a part in it or sees its channel."""
        tournament = await self.tournaments.get(tournament_id)
        message, request_id = reply.tapped_message, tournament.terms.request_id or 0
        # After a restore from a backup ids are issued again, so an older message means another one.
        is_older = message is not None and not message.flags.ephemeral and message.id < request_id
        if is_older or not access.may_see(reply, tournament):
            raise IllegalError("no-such-tournament")
        return tournament


def question(reply: Reply, tournament: Tournament, said: str, labels: Mapping[str, str]) -> Page:
    """Return a question that names its tournament. `labels` has, by verb, what can't be undone."""
    text = reply.text
    name = text("tournament-named", name=Names(tournament, text).title, number=str(tournament.id))
    answers = [
        Button(label, button_id(verb, tournament.id), ButtonStyle.danger)
        for verb, label in labels.items()
    ]
    answers.append(Button(text("button-never-mind"), button_id("stay")))
    return Page([lines(name, said), *rows(answers)])
