"""Choose and build the page that shows a tournament as it stands."""

from bot.i18n import Text
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Repeat, Stage, Tournament
from cogs.services import Services
from cogs.tournament import terms
from cogs.tournament.naming import Names
from cogs.tournament.sign_up_page import sign_up_page
from cogs.tournament.standings_page import Standings, status
from cogs.ui.pages.page import Block, Button, Page, button_id, rows


async def tournament_page(services: Services, tournament: Tournament, text: Text) -> Page:
    names = Names(tournament, text)
    heading = terms.heading(services, tournament, names, text)
    if tournament.stage is Stage.SIGN_UP:
        return sign_up_page(
            tournament, heading, terms.length_of(services, tournament, text), names, text
        )
    page = Page([heading, status(tournament, text)])
    if tournament.entrants:
        page = (await standings_of(services, tournament, text)).page(heading)
    return Page([*page.blocks, *_series(tournament, text)])


async def standings_of(services: Services, tournament: Tournament, text: Text) -> Standings:
    threads = await tournaments.threads_of(services.app.database.reader, tournament)
    return Standings(tournament, threads, text)


def _series(tournament: Tournament, text: Text) -> list[Block]:
    """Say that a weekly tournament doesn't come back by itself."""
    if tournament.repeat is not Repeat.RESTING:
        return [text("weekly-last")] if tournament.repeat is Repeat.STOPPED else []
    wake = Button(text("button-wake"), button_id("tournament-wake", tournament.id))
    said = text("weekly-rests-lapsed" if tournament.stage is Stage.LAPSED else "weekly-rests")
    return [said, *rows([wake])]
