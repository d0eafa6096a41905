"""Handle the buttons of a sign-up: joining, finding a partner, and starting."""

from bot.clock import HOUR
from bot.community.tournaments import rounds, sign_up
from bot.engine.errors import IllegalError
from bot.recent_counts import RecentCounts
from bot.store.play.match import Person
from bot.store.tournaments.tournament import Tournament
from bot.tables.limits import INVITATIONS_PER_GUEST, INVITATIONS_PER_HOUR
from cogs.services import Services, on_tap
from cogs.table.venue import check_venue
from cogs.tournament import access
from cogs.tournament.base import TournamentCog, question
from cogs.tournament.naming import Names
from cogs.tournament.sign_up_page import partner_choice, partner_request
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import date_and_time, lines


class SigningUp(TournamentCog):
    """Serve the buttons that a tournament has until it starts, some of which latecomers use too."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._asked = RecentCounts(HOUR, self.app.clock)
        """The requests for a partner: by who asks, and by who asks whom."""

    @on_tap("tournament-join")
    async def join(self, reply: Reply, tournament: Tournament) -> None:
        access.require_its_server(reply, tournament)
        if askers := sign_up.askers(tournament, reply.person.id):
            sign_up.require_open(tournament)
            await reply.update_or_private(partner_choice(tournament, askers, reply.text))
        else:
            await self.join_alone(reply, tournament)

    @on_tap("join-alone")
    async def join_alone(self, reply: Reply, tournament: Tournament) -> None:
        access.require_its_server(reply, tournament)
        async with self.messages_of(tournament.id).tap(reply, reply.text("you-have-entered")):
            await self.tournaments.act(tournament.id, reply.person, sign_up.join)

    @on_tap("tournament-step-out")
    async def step_out(self, reply: Reply, tournament: Tournament) -> None:
        rounds.entered(tournament, reply.person.id)
        async with self.messages_of(tournament.id).tap(reply, reply.text("you-stepped-out")):
            await self.tournaments.act(tournament.id, reply.person, sign_up.step_out)

    @on_tap("partner-ask")
    async def ask_partner(self, reply: Reply, tournament: Tournament) -> None:
        access.require_its_server(reply, tournament)
        other, person = await self._picked_partner(reply, tournament), reply.person
        async with self.messages_of(tournament.id).tap(reply, reply.text("you-have-entered")):
            tournament = await self.tournaments.act(
                tournament.id, person, sign_up.ask_partner, other
            )
        member = rounds.entered(tournament, person.id)
        if sign_up.partner_of(tournament, member) is None:
            self._asked.add(person.id)
            self._asked.add((person.id, other.id))
            text = await self.public_text(reply.guild_id)
            sleepers = await self.messages_of(tournament.id).sleepers(tournament, [other.id])
            await reply.public(partner_request(tournament, member, other, text).sparing(sleepers))

    @on_tap("partner-accept")
    async def accept(self, reply: Reply, tournament: Tournament, asker: int) -> None:
        access.require_its_server(reply, tournament)
        tournament = await self.tournaments.act(tournament.id, reply.person, sign_up.accept, asker)
        text = await self.public_text(reply.guild_id)
        text = reply.text if reply.is_on_ephemeral_message else text
        pair = next(
            each for each in sign_up.groups(tournament) if asker in (m.number for m in each)
        )
        names = Names(tournament, text)
        await reply.update(text("partner-found", names=names.group(pair), tournament=names.title))

    @on_tap("partner-decline")
    async def decline(self, reply: Reply, tournament: Tournament, asker: int) -> None:
        access.require_its_server(reply, tournament)
        tournament = await self.tournaments.act(tournament.id, reply.person, sign_up.decline, asker)
        text = await self.public_text(reply.guild_id)
        (member,) = (each for each in tournament.members if each.number == asker)
        names = Names(tournament, text)
        said = text("partner-declined", name=names.person(member.user_id), tournament=names.title)
        await reply.update(said)

    @on_tap("tournament-wait")
    async def wait_longer(self, reply: Reply, tournament: Tournament) -> None:
        access.require_may_run(reply, tournament)
        async with self.messages_of(tournament.id).tap(reply, reply.text("done")):
            await self.tournaments.act(tournament.id, reply.person, sign_up.wait_longer)

    @on_tap("tournament-start")
    async def start(self, reply: Reply, tournament: Tournament) -> None:
        """Start the tournament, but ask first if it is planned for later or a request is open."""
        text = reply.text
        access.require_may_run(reply, tournament)
        sign_up.require_sign_up(tournament)
        count = len(sign_up.waiting(tournament))
        is_early = tournament.awaits_its_date
        said = lines(
            text("start-early", date=date_and_time(tournament.due_at)) if is_early else None,
            text("start-unanswered", count=count) if count else None,
        )
        if said and sign_up.can_start(tournament):
            answer = {"tournament-start-now": text("button-start-anyway")}
            await reply.private(question(reply, tournament, said, answer))
        else:
            await self.start_now(reply, tournament)

    @on_tap("tournament-start-now")
    async def start_now(self, reply: Reply, tournament: Tournament) -> None:
        access.require_may_run(reply, tournament)
        async with self.messages_of(tournament.id).tap(reply, reply.text("tournament-begun")):
            await self.tournaments.act(tournament.id, reply.person, sign_up.start)

    @on_tap("tournament-wake")
    async def wake(self, reply: Reply, tournament: Tournament) -> None:
        if not access.manages(reply, tournament):
            raise IllegalError("weekly-needs-manager")
        guild = await self.app.preferences.guild(reply.guild_id)
        await check_venue(reply, self.services.access, guild, tournament.terms.venue)
        woken = await self.tournaments.wake(tournament.id, reply.person)
        await reply.private(reply.text("sign-up-opened", date=date_and_time(woken.due_at)))

    async def _picked_partner(self, reply: Reply, tournament: Tournament) -> Person:
        """Return who was picked from the menu, or refuse if they must not be notified."""
        user = reply.picked_user()
        if user.is_bot:
            raise IllegalError("bot-as-partner", name=user.name)
        if any(each.user_id == user.id for each in sign_up.askers(tournament, reply.person.id)):
            return Person(user.id, user.name)
        if await self.community.moderation.is_barred(reply.guild_id, user.id):
            raise IllegalError("partner-barred", name=user.name)
        if not (await self.app.preferences.user(user.id)).takes_invitations:
            raise IllegalError("partner-not-asked", name=user.name)
        anyone, them = self._asked[reply.person.id], self._asked[reply.person.id, user.id]
        if anyone >= INVITATIONS_PER_HOUR or them >= INVITATIONS_PER_GUEST:
            raise IllegalError(
                "partner-limit", limit=INVITATIONS_PER_HOUR, each=INVITATIONS_PER_GUEST
            )
        return Person(user.id, user.name)
