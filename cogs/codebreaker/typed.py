"""Bring a typed code to the match that waits for it, and ask whatever is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.clock import MINUTE
from bot.community.daily.attempts import day_of
from bot.engine.codebreaker.code import Code, check_guess, check_secret
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.spelling import meanings_of
from bot.engine.codebreaker.view import View
from bot.engine.errors import IllegalError
from bot.store.play.match import Ending, PlayerStatus
from bot.tables import turns
from bot.tables.table import Table
from cogs.codebreaker.moves import decision_of, play_code, view_of
from cogs.codebreaker.pegs import coloured, row_line
from cogs.services import Services, on_tap
from cogs.table.choosing import here, nearest, own_tables, which_page
from cogs.table.game_cog import GameCog
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import refusal_words
from cogs.ui.pages.page import Button, Page, button_id, rows

KEPT_CODES, KEPT_SECONDS = 10_000, 15 * MINUTE
JUST_CLOSED_SECONDS = 60 * MINUTE


@dataclass(slots=True)
class _Command:
    id: int
    typed: str = field(repr=False)
    offered: dict[int, tuple[Code, ...]] = field(default_factory=dict, repr=False)
    """The readings that were offered as buttons, by match."""
    is_played: bool = False


class TypedCodesCog(GameCog):
    """Play the codes of `/codebreaker guess` and `secret`."""

    game = CODEBREAKER

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # Kept here while the player says what they meant: an id may hold no secret.
        self._kept: TTLCache[tuple[int, int], _Command] = TTLCache(
            KEPT_CODES, KEPT_SECONDS, self.app.clock.steady
        )

    async def route(self, reply: Reply, typed: str, is_guess: bool) -> None:
        """Play a code at the match that waits for it, or ask which if that is in doubt."""
        user_id, command = reply.person.id, _Command(reply.interaction.id, typed)
        tables = [
            table
            for table in await own_tables(self.tables, user_id)
            if table.game is CODEBREAKER and not table.is_broken
        ]
        waiting: Sequence[Table] = [each for each in tables if _waits(each, user_id, is_guess)]
        # A DM holds the panels of all tables, so it says nothing about which one is meant.
        waiting = waiting if reply.is_in_dm else nearest(reply, waiting)
        if is_guess and not here(reply, waiting):
            tables = await self._just_closed(reply) + tables
        if not waiting:
            if not tables:
                raise IllegalError("no-guess-due" if is_guess else "no-code-due")
            raise _why_not(nearest(reply, tables)[0], user_id, is_guess)
        # A code that is typed beside one table must not go to another unasked.
        passed_over = [] if here(reply, waiting) else here(reply, tables)
        if len(waiting) == 1 and not passed_over:
            await self._read(reply, waiting[0], decision_of(waiting[0], user_id), command)
            return
        self._kept[user_id, command.id] = command
        question = which_page(
            reply,
            waiting,
            lambda each: button_id("typed", each.id, decision_of(each, user_id), command.id),
        )
        reasons = [
            refusal_words(_why_not(each, user_id, is_guess), reply.text) for each in passed_over[:1]
        ]
        await reply.private(Page([*reasons, *question.blocks]))

    @on_tap("typed")
    async def play_kept(
        self, reply: Reply, table: Table, decision: int, command_id: int, reading: int = 0
    ) -> None:
        """Go on with an earlier command, now that its match or its reading has been chosen.

        Readings count from 1, and 0 means that only the match has been chosen.
        """
        turns.mover(table, reply.person.id, decision)
        command = self._kept.get((reply.person.id, command_id))
        if command is None:
            raise IllegalError("typed-code-forgotten")
        if command.is_played:
            raise IllegalError("typed-code-played")
        offered = command.offered.get(table.id, ())
        if not reading:
            await self._read(reply, table, decision, command)
        elif reading <= len(offered):
            await self._play(reply, table, decision, command, offered[reading - 1])
        else:
            raise IllegalError("unknown-button")

    async def _read(self, reply: Reply, table: Table, decision: int, command: _Command) -> None:
        """Play what was typed if it is clear under this table's rules, or offer its readings."""
        reply.match_id = table.id
        turns.mover(table, reply.person.id, decision)
        check = check_guess if view_of(table, reply.person.id).round.is_set else check_secret
        codes, is_clear = meanings_of(command.typed, table.rules, reply.text.language, check)
        if is_clear:
            await self._play(reply, table, decision, command, codes[0])
            return
        # The first offer stands, so that a button always plays what its label says.
        codes = command.offered.setdefault(table.id, codes)
        self._kept[reply.person.id, command.id] = command
        await reply.update_or_private(_readings_page(reply, table, command.id, codes))

    async def _play(
        self, reply: Reply, table: Table, decision: int, command: _Command, code: Code
    ) -> None:
        text, seat = reply.text, table.seated(reply.person.id).seat
        round_index = len(table.view(seat).rounds) - 1
        # Set before the wait, in which a second tap could play it at another table.
        command.is_played = True
        try:
            table = await play_code(self.app, reply.person, table, decision, code)
        except Exception:
            command.is_played = False
            raise
        view: View = table.view(seat)
        # A race's table doesn't show the board, but in a DM its panel does.
        lacks_board = not table.venue.is_shared or (view.rules.is_race and not reply.is_in_dm)
        if lacks_board or (view.turn == seat and not view.round.is_set):
            await self.responder.present_panel(reply, table)
            return
        played = view.rounds[round_index].rows
        said = row_line(played[-1], text) if played else text("your-code", code=coloured(code))
        await reply.update_or_private(said)

    async def _just_closed(self, reply: Reply) -> list[Table]:
        """Return the user's last finished match here, if it is a daily that has just closed."""
        user_id = reply.person.id
        # The archive keeps half of the list for the user's own matches, so two include their last.
        archive = self.community.archive
        recent = await archive.recent(reply.scope_id, reply.channel_id, user_id, limit=2)
        since = self.app.clock.now() - JUST_CLOSED_SECONDS
        return [
            table
            for table in [each for each in recent if each.player(user_id)][:1]
            if table.game is CODEBREAKER
            if day_of(table.occasion) and table.match.ending is Ending.TIME_UP
            if (table.match.ended_at or 0) > since
        ]


def _waits(table: Table, user_id: int, is_guess: bool) -> bool:
    is_to_move = table.seated(user_id).seat in table.to_move
    return is_to_move and view_of(table, user_id).round.is_set == is_guess


def _why_not(table: Table, user_id: int, is_guess: bool) -> IllegalError:
    """Return the refusal that says why a table takes no such code from this user now."""
    number = f"{table.id}"
    if table.is_over:
        return IllegalError("time-up", game=CODEBREAKER.name)
    player = table.seated(user_id)
    if table.is_lobby:
        is_invited = player.status is PlayerStatus.INVITED
        return IllegalError("typed-invited" if is_invited else "typed-in-lobby", number=number)
    if table.format.is_race:
        return IllegalError("race-finished" if is_guess else "secret-in-race", number=number)
    view: View = table.view(None)
    is_maker, is_set = view.round.maker == player.seat, view.round.is_set
    if is_maker and is_set:
        return IllegalError("guess-by-maker" if is_guess else "code-already-set", number=number)
    if table.match.paused:
        return IllegalError("typed-while-paused", number=number)
    if is_guess:
        return IllegalError("code-comes-first" if is_maker else "guess-too-early", number=number)
    return IllegalError("secret-by-breaker" if is_set else "secret-out-of-turn", number=number)


def _readings_page(reply: Reply, table: Table, command_id: int, codes: Sequence[Code]) -> Page:
    text, is_guess = reply.text, view_of(table, reply.person.id).round.is_set
    decision = decision_of(table, reply.person.id)
    buttons = (
        Button(
            text("reading-as-guess" if is_guess else "reading-as-secret", code=coloured(code)),
            button_id("typed", table.id, decision, command_id, number),
        )
        for number, code in enumerate(codes, 1)
    )
    return Page([text("which-reading", count=len(codes)), *rows(buttons, per_row=1)])
