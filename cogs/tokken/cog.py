"""Handle `/tokken`, and the taps of a turn or a plan."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.community.server_rules import server_options
from bot.engine.errors import IllegalError
from bot.engine.game import Json, Level
from bot.engine.tokken import taps
from bot.engine.tokken.actions import Give
from bot.engine.tokken.computer.hint import Hint, hint
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SEAT_COUNTS, TEAM_SEAT_COUNTS, read_rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.tables import plans, turns
from bot.tables.seat_context import Draft, context_of
from bot.tables.table import Table
from cogs.daily.opening import open_daily
from cogs.services import on_tap, slash
from cogs.table.game_cog import GameCog
from cogs.tokken import looking_back, plan_panel, story, words
from cogs.tokken.rule_code import read_rule_code
from cogs.ui.interactions.options import IN_SERVERS_AND_DMS, LEVELS, PACES, choices, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import Page, lines, small
from cogs.ui.sync.player_messages import HalfMove

FRIENDS = ("partner", "friend", "friend2", "friend3", "friend4")
SEATS = [Choice(name=say(f"choice-seats-{count}"), value=count) for count in SEAT_COUNTS]
TEAMS = choices("choice-teams", ("pairs", "threes", "alone"))
GAMES = choices("choice-tokken", PRESETS)


class TokkenCog(GameCog):
    game = TOKKEN
    tokken = app_commands.Group(
        name="tokken", description=say("about-tokken"), allowed_contexts=IN_SERVERS_AND_DMS
    )

    @slash(tokken)
    @app_commands.choices(seats=SEATS)
    @app_commands.choices(preset=GAMES, teams=TEAMS, pace=PACES, level=LEVELS)
    async def play(
        self,
        reply: Reply,
        preset: str | None = None,
        seats: int | None = None,
        teams: str | None = None,
        partner: discord.User | None = None,
        friend: discord.User | None = None,
        friend2: discord.User | None = None,
        friend3: discord.User | None = None,
        friend4: discord.User | None = None,
        short: bool | None = None,
        queen_enters: bool | None = None,
        safe_start: bool | None = None,
        jack_needs_own: bool | None = None,
        fill_home: bool | None = None,
        no_jokers: bool | None = None,
        pace: str | None = None,
        level: str = Level.NORMAL.value,
        practice: bool = False,
    ) -> None:
        friends = [each for each in (friend, friend2, friend3, friend4) if each is not None]
        chosen = {
            **_form(seats, teams, len(friends), has_partner=partner is not None),
            "preset": preset,
            "short": short,
            "queen_enters": queen_enters,
            "safe_start": safe_start,
            "jack_needs_own": jack_needs_own,
            "fill_home": fill_home,
            "no_jokers": no_jokers,
        }
        options = await self._with_defaults(reply, chosen)
        invited = {read_rules(options).variant.partner_of(0): partner} if partner else {}
        free = (seat for seat in range(1, len(FRIENDS) + 1) if seat not in invited)
        invited |= dict(zip(free, friends, strict=False))
        await self.open_table(
            reply, options, invited=invited, pace=pace, level=level, practice=practice
        )

    @slash(tokken)
    async def daily(self, reply: Reply) -> None:
        await open_daily(self.services, reply, self.game.name)

    @on_tap("new-tokken")
    async def new_table(self, reply: Reply) -> None:
        await self.open_table(reply, await self._with_defaults(reply, {}))

    @on_tap("new-tokken-now")
    async def new_match_with_computers(self, reply: Reply, code: str = "") -> None:
        """Start a match by the rules in a guide's code, or else by the server's."""
        options = asdict(read_rule_code(code)) if code else await self._with_defaults(reply, {})
        await self.open_table(reply, options, start=True)

    @on_tap("card")
    async def tap(self, reply: Reply, match_id: int, decision: int, selection: str) -> None:
        async with self.responder.tap(reply, match_id) as tap:
            seat = turns.mover(self.ours(tap.table), reply.person.id, decision).seat
            # A button names a card by its place, in a hand that a restore may have undone.
            if self.app.database.was_restored_within(reply.message_age):
                raise turns.StaleError
            reached = taps.follow(tap.table.view(seat), selection)
            if isinstance(reached, taps.Prompt):
                tap.half_move = HalfMove(decision, selection)
            else:
                await self.tables.act(match_id, reply.person, turns.play, decision, reached)

    @on_tap("plan")
    async def begin_plan(self, reply: Reply, match_id: int) -> None:
        async with self.responder.tap(reply, match_id) as tap:
            player = self.ours(tap.table).seated(reply.person.id)
            decision = tap.table.to_move.get(player.seat, plans.plannable(tap.table, player))
            tap.half_move = HalfMove(decision, draft=Draft())

    @on_tap("plan-card")
    async def tap_for_plan(
        self, reply: Reply, match_id: int, decision: int, seal: str, selection: str
    ) -> None:
        """Take one tap of a plan. It never plays, even if the turn has come meanwhile."""
        async with self.responder.tap(reply, match_id) as tap:
            table, user_id = self.ours(tap.table), reply.person.id
            seat = table.seated(user_id).seat
            # What the panel shows if the tap turns out to be stale.
            outdated = Draft(is_outdated=True)
            tap.half_move = HalfMove(table.to_move.get(seat, decision), draft=outdated)
            plans.planner(table, user_id, decision)
            view = table.view(seat)
            reached = plan_panel.reached(view, selection)
            is_restored = self.app.database.was_restored_within(reply.message_age)
            if reached is None or plan_panel.seal(view, reached) != seal or is_restored:
                raise turns.StaleError
            if isinstance(reached, taps.Prompt):
                tap.half_move = HalfMove(decision, draft=Draft(selection))
                return
            step = partial(
                plans.make, seen=table, user_id=user_id, decision=decision, action=reached
            )
            await self.tables.change(match_id, step)
            tap.half_move = HalfMove()

    @on_tap("close-plan")
    async def stop_planning(self, reply: Reply, match_id: int) -> None:
        async with self.responder.tap(reply, match_id) as tap:
            self.ours(tap.table).seated(reply.person.id)
            tap.half_move = HalfMove()

    @on_tap("drop-plan")
    async def drop_plan(self, reply: Reply, match_id: int) -> None:
        async with self.responder.tap(reply, match_id) as tap:
            self.ours(tap.table)
            await self.tables.change(match_id, partial(plans.drop, user_id=reply.person.id))

    @on_tap("auto-play")
    async def play_and_turn_on_auto_play(self, reply: Reply, match_id: int, decision: int) -> None:
        async with self.responder.tap(reply, match_id) as tap:
            move = turns.forced_move(self.ours(tap.table), reply.person.id, decision)
            await self.app.preferences.change_user(reply.person.id, auto_play=True)
            await self.tables.act(match_id, reply.person, turns.play, decision, move)

    @on_tap("played")
    async def list_cards_played(self, reply: Reply, table: Table) -> None:
        await reply.private(looking_back.cards_played(table.view(None), reply.text))

    @on_tap("moves")
    async def open_earlier_moves(self, reply: Reply, table: Table) -> None:
        """Open the earlier moves in a new message, as the button is on a panel that has to stay."""
        await reply.private(await self._earlier_moves(reply, table, part=1))

    @on_tap("moves-part")
    async def turn_to_part(self, reply: Reply, table: Table, part: int) -> None:
        await reply.update_or_private(await self._earlier_moves(reply, table, part))

    @on_tap("move-hint", slow=True)
    async def give_hint(self, reply: Reply, table: Table, decision: int) -> None:
        view = turns.view_for_hint(table, reply.person.id, decision)
        self.responder.note_watching(reply, table)
        await reply.private(_hint_words(view, await self.app.think(hint, view), reply.text))

    async def _earlier_moves(self, reply: Reply, table: Table, part: int) -> Page:
        recap = await self.app.recaps.of(table, table.seated(reply.person.id), story.view_suffices)
        context = replace(context_of(table, reply.text), recap=recap)
        return looking_back.earlier_moves(context, part)

    async def _with_defaults(self, reply: Reply, chosen: Mapping[str, Json]) -> dict[str, Json]:
        """Return the host's choices on top of the preset that they named, or the server's rules."""
        guild = await self.app.preferences.guild(reply.scope_id)
        given = {name: value for name, value in chosen.items() if value is not None}
        return given if "preset" in given else server_options(guild) | given


def _form(seats: int | None, teams: str | None, friends: int, has_partner: bool) -> dict[str, Json]:
    """Return the options for the seats and teams that a command asks for, or refuse."""
    people = 1 + friends + has_partner
    if seats is None and teams == "alone" and friends:
        seats = people
    seats = seats or (6 if teams == "threes" or people > 4 else 4)
    if teams == "pairs" and seats not in TEAM_SEAT_COUNTS:
        raise IllegalError("pairs-need-four-or-six", seats=seats)
    is_alone = teams == "alone" or (teams is None and seats not in TEAM_SEAT_COUNTS)
    if is_alone and has_partner:
        raise IllegalError("no-partner-alone")
    return {"seats": seats, "teams_of_three": teams == "threes", "alone": is_alone}


def _hint_words(view: View, advice: Hint, text: Text) -> str:
    action = advice.action
    if isinstance(action, Give):
        said = text("advice-give", card=words.card_name(action.card, text))
    else:
        card = words.played_name(action.card, action.rank, text)
        said = text("advice-play", card=card, move=words.play_words(view, action, text))
    return lines(said, small(text(f"hint-{advice.reason}", **advice.details)))
