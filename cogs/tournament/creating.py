"""Open a sign-up on the terms that were typed, and ask first if its start is in doubt."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from cachetools import TTLCache

from bot.clock import MINUTE
from bot.community.server_rules import server_options
from bot.community.time_zones import moments
from bot.community.tournaments.scoring import SCORINGS
from bot.engine.errors import IllegalError
from bot.engine.game import Json
from bot.engine.tokken.game import TOKKEN
from bot.names import is_blank
from bot.store.play.match import Pace
from bot.store.play.venue import Venue, VenueKind
from bot.store.preferences import GuildPreferences
from bot.store.stored_zones import zone_named
from bot.store.tournaments.tournament import Terms
from cogs.services import Services, on_tap
from cogs.table.venue import check_venue, lacks_threads_here, venue_here
from cogs.tournament.base import TournamentCog
from cogs.tournament.length import round_limit
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, Page, button_id, date_and_time, lines, rows

MOST_QUESTIONS, QUESTION_SECONDS = 1000, 15 * MINUTE
MOST_READINGS = 8


class Request(NamedTuple):
    """The options of `/tournament create`, apart from its start."""

    game: str
    name: str | None
    rounds: int | None
    pace: str | None
    preset: str | None
    minutes: int | None
    short: bool | None
    repeat: bool


class Creating(TournamentCog):
    """Serve `/tournament create`, and the answers to its question."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._asked: TTLCache[tuple[int, int], Request]
        self._asked = TTLCache(MOST_QUESTIONS, QUESTION_SECONDS, self.app.clock.steady)
        """What waits for a start, by user and command. It would not fit a button's id."""

    async def create(self, reply: Reply, request: Request, starts: str | None) -> None:
        terms, start = await self._terms(reply, request), None
        if starts is not None:
            found = moments.read(starts, await self.now_in(reply.guild_id), reply.text.language)
            if found.doubt:
                await self._ask(reply, request, starts, found)
                return
            (start,) = found.moments
        elif request.repeat:
            raise IllegalError("repeat-needs-start")
        tournament = await self.tournaments.create(terms, reply.person, start, request.repeat)
        await self.messages_of(tournament.id).present(reply)
        if advice := await self._advice(reply, start):
            await reply.private(advice)

    @on_tap("tournament-at")
    async def create_at(self, reply: Reply, question: int, moment: int) -> None:
        key, now = (reply.person.id, question), await self.now_in(reply.guild_id)
        request = self._asked.pop(key, None)
        if (
            request is None
            or not 0 < moment - now.timestamp() < 2 * moments.FURTHEST.total_seconds()
        ):
            raise IllegalError("start-question-gone")
        terms, start = await self._terms(reply, request), datetime.fromtimestamp(moment, now.tzinfo)
        await self.tournaments.create(terms, reply.person, start, request.repeat)
        said = reply.text("sign-up-opened", date=date_and_time(moment))
        await reply.update_or_private(lines(said, await self._advice(reply, start)))

    async def now_in(self, guild_id: int) -> datetime:
        guild = await self.app.preferences.guild(guild_id)
        return datetime.fromtimestamp(self.app.clock.now(), zone_named(guild.time_zone))

    async def _ask(
        self, reply: Reply, request: Request, typed: str, found: moments.Readings
    ) -> None:
        text, question = reply.text, reply.interaction.id
        self._asked[reply.person.id, question] = request
        buttons = [
            Button(
                moments.label(at, text), button_id("tournament-at", question, int(at.timestamp()))
            )
            for at in found.moments[:MOST_READINGS]
        ]
        buttons.append(Button(text("button-never-mind"), button_id("stay")))
        said = text(f"start-is-{found.doubt}", typed=escaped(typed))
        await reply.private(Page([said, *rows(buttons, 1)]))

    async def _advice(self, reply: Reply, start: datetime | None) -> str:
        """Say what the server lacks for this tournament to go as its organiser expects."""
        guild = await self.app.preferences.guild(reply.guild_id)
        return lines(
            reply.text("start-in-utc") if start and not guild.chosen_time_zone else None,
            reply.text("no-threads-here") if lacks_threads_here(reply) else None,
        )

    async def _terms(self, reply: Reply, request: Request) -> Terms:
        guild, minutes = await self.app.preferences.guild(reply.guild_id), request.minutes
        if request.repeat and not reply.is_manager:
            raise IllegalError("weekly-needs-manager")
        usual_pace = Pace.LIVE if minutes and not guild.pace.is_live else guild.pace
        pace = Pace(request.pace or usual_pace)
        options = self._options(request, guild, pace)
        if minutes and not pace.is_live:
            raise IllegalError("minutes-when-relaxed")
        venue = venue_here(reply, guild, private=False)
        await check_venue(reply, self.services.access, guild, venue)
        rules = self.tables.games[request.game].read_rules(options)
        usual_limit = round_limit(self.services.presenters[request.game], rules, pace)
        return Terms(
            guild_id=guild.id,
            name="" if request.name is None or is_blank(request.name) else request.name.strip(),
            game=request.game,
            options=options,
            pace=pace,
            round_seconds=minutes * MINUTE if minutes else usual_limit,
            venue=venue if venue.parent_id else Venue(VenueKind.CHANNEL, venue.channel_id),
            request_id=reply.interaction.id,
            chosen_rounds=request.rounds,
        )

    def _options(self, request: Request, guild: GuildPreferences, pace: Pace) -> Mapping[str, Json]:
        """Return the rules in full. Tokken's are the preset's, or else the server's own."""
        if request.game not in SCORINGS:
            raise IllegalError("unknown-command")
        game = self.tables.games[request.game]
        chosen: dict[str, Json] = {}
        if game is TOKKEN:
            chosen = {"preset": request.preset} if request.preset else server_options(guild)
            if request.short is not None:
                chosen["short"] = request.short
            elif pace.is_live:
                # Rounds of the full game fit no evening, unless the organiser has made room.
                presenter = self.services.presenters[game.name]
                if (request.minutes or 0) * MINUTE < round_limit(
                    presenter, game.read_rules(chosen), pace
                ):
                    chosen["short"] = True
        elif request.preset:
            raise IllegalError("preset-is-for-tokken")
        elif request.short:
            raise IllegalError("short-is-for-tokken")
        return game.write_rules(game.read_rules(chosen))
