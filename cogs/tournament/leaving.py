"""Handle withdrawing from a tournament, cancelling one and stopping a series. All ask first."""

from bot.community.tournaments import planning, rounds, sign_up
from bot.store.tournaments.tournament import Repeat, Tournament
from cogs.services import on_tap
from cogs.tournament import access
from cogs.tournament.base import TournamentCog, question
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import lines, sentences


class Leaving(TournamentCog):
    """Serve the questions that follow `/tournament leave` and `cancel`, and their answers."""

    @on_tap("tournament-ask-leave")
    async def ask_to_withdraw(self, reply: Reply, tournament: Tournament) -> None:
        """Ask before a withdrawal. Before one is drawn there is no need, as one can join again."""
        text = reply.text
        member = rounds.entered(tournament, reply.person.id)
        if member.entrant is None:
            await self.tournaments.act(tournament.id, reply.person, sign_up.step_out)
            await reply.private(text("you-stepped-out"))
            return
        team = (each for each in tournament.members if each.entrant == member.entrant)
        has_partner = sum(rounds.has_entered(tournament, each.user_id) for each in team) > 1
        said = sentences(
            text("withdraw-question"), text("withdraw-partner") if has_partner else None
        )
        answer = {"tournament-leave": text("button-withdraw")}
        await reply.private(question(reply, tournament, said, answer))

    @on_tap("tournament-leave")
    async def withdraw(self, reply: Reply, tournament: Tournament) -> None:
        await self.director.withdraw(tournament.id, reply.person)
        await reply.update_or_private(reply.text("you-withdrew"))

    @on_tap("tournament-ask-cancel")
    async def ask_to_cancel(self, reply: Reply, tournament: Tournament) -> None:
        text = reply.text
        sign_up.require_open(tournament)
        access.require_may_run(reply, tournament)
        await self.tournaments.require_unbarred(tournament, reply.person.id)
        tables = text("call-off-tables") if tournament.entrants else None
        if tournament.repeat is not Repeat.WEEKLY:
            rounds.require_cancellable(tournament, reply.person.id)
            said = sentences(text("call-off-question"), tables)
            answers = {"tournament-cancel": text("button-cancel-tournament")}
        else:
            said, answers = (
                text("weekly-stop-about"),
                {"tournament-stop": text("button-stop-weekly")},
            )
            if not sign_up.is_drawn(tournament, reply.person.id):
                said = lines(sentences(text("weekly-cancel-about"), tables), said)
                answers = {"tournament-cancel": text("button-cancel-this-one"), **answers}
        await reply.private(question(reply, tournament, said, answers))

    @on_tap("tournament-stop")
    async def stop_repeating(self, reply: Reply, tournament: Tournament) -> None:
        access.require_may_run(reply, tournament)
        await self.tournaments.require_unbarred(tournament, reply.person.id)
        await self.tournaments.act(tournament.id, reply.person, planning.stop)
        await reply.update_or_private(reply.text("weekly-stopped"))

    @on_tap("tournament-cancel")
    async def cancel(self, reply: Reply, tournament: Tournament) -> None:
        access.require_may_run(reply, tournament)
        person = reply.person if reply.person.name else tournament.organiser
        await self.director.cancel(tournament.id, person)
        await reply.update_or_private(reply.text("call-off-done"))
