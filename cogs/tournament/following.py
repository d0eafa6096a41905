"""Handle the buttons with which people follow a tournament, and find their own place in it."""

from bot.community.tournaments import rounds
from bot.engine.errors import IllegalError
from bot.store.tournaments.tournament import Attendance, Stage, Tournament
from cogs.services import on_tap
from cogs.tournament import terms
from cogs.tournament.base import TournamentCog
from cogs.tournament.pages import standings_of, tournament_page
from cogs.tournament.sheet import standings_sheet
from cogs.tournament.standings_page import status
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, lines, small
from cogs.ui.pages.spreadsheet import sheets_page


class Following(TournamentCog):
    """Show the standings, the rules and a player's own table, each in private."""

    @on_tap("standings")
    async def show(self, reply: Reply, tournament: Tournament) -> None:
        page = await tournament_page(self.services, tournament, reply.text)
        link = await self.messages_of(tournament.id).link(tournament)
        copy = small(reply.text("standings-copy", link=link))
        await reply.private(Page([page.blocks[0], copy, *page.blocks[1:]]))

    @on_tap("standings-all")
    async def open_list(self, reply: Reply, tournament: Tournament) -> None:
        await reply.private(await self._list_page(reply, tournament, 0))

    @on_tap("standings-list")
    async def turn_list(self, reply: Reply, tournament: Tournament, number: int) -> None:
        await reply.update_or_private(await self._list_page(reply, tournament, number))

    @on_tap("standings-download")
    async def download(self, reply: Reply, tournament: Tournament) -> None:
        if tournament.stage is not Stage.FINISHED:
            raise IllegalError("unknown-button")
        await reply.private(sheets_page([standings_sheet(tournament, reply.text)], reply.text))

    @on_tap("tournament-terms")
    async def explain(self, reply: Reply, tournament: Tournament) -> None:
        await reply.private(terms.terms_page(self.services, tournament, reply.text))

    @on_tap("tournament-table")
    async def find_table(self, reply: Reply, tournament: Tournament) -> None:
        await reply.private(await self._whereabouts(reply, tournament))

    @on_tap("tournament-back")
    async def come_back(self, reply: Reply, tournament: Tournament) -> None:
        tournament = await self.tournaments.act(tournament.id, reply.person, rounds.come_back)
        await reply.private(reply.text("you-are-back", round=tournament.round + 1))

    async def _whereabouts(self, reply: Reply, tournament: Tournament) -> str:
        """Say whom the user meets in this round and where, or else what they are waiting for."""
        text, user_id = reply.text, reply.person.id
        member = rounds.entered(tournament, user_id)
        pairing = rounds.pairing_of(tournament, user_id)
        standings = await standings_of(self.services, tournament, text)
        met = standings.pairing_line(pairing) if pairing else None
        if table := await self.director.table_of(tournament, user_id):
            return lines(met, text("your-table", link=await self.responder.link(table)))
        is_absent = member.attendance is Attendance.ABSENT
        sits_out = text("you-sit-out") if is_absent and tournament.has_rounds_left else None
        if member.entrant is None and tournament.entrants:
            met = text("you-enter-late", round=tournament.round + 1)
        return lines(met, sits_out, status(tournament, text))

    async def _list_page(self, reply: Reply, tournament: Tournament, number: int) -> Page:
        return (await standings_of(self.services, tournament, reply.text)).list_page(number)
