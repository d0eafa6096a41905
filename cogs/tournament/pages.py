"""Choose and build the page that shows a tournament as it stands."""

from bot.i18n import Text
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Stage, Tournament
from cogs.services import Services
from cogs.tournament import terms
from cogs.tournament.naming import Names
from cogs.tournament.sign_up_page import sign_up_page
from cogs.tournament.standings_page import Standings, status
from cogs.ui.pages.page import Page


async def tournament_page(services: Services, tournament: Tournament, text: Text) -> Page:
    names = Names(tournament, text)
    heading = terms.heading(services, tournament, names, text)
    if tournament.stage is Stage.SIGN_UP:
        return sign_up_page(tournament, heading, names, text)
    if not tournament.entrants:
        return Page([heading, status(tournament, text)])
    return (await standings_of(services, tournament, text)).page(heading)


async def standings_of(services: Services, tournament: Tournament, text: Text) -> Standings:
    threads = await tournaments.threads_of(services.app.database.reader, tournament)
    return Standings(tournament, threads, text)
