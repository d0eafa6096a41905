"""Bring a typed code to the match that waits for it."""

from cachetools import TTLCache

from bot.clock import MINUTE
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.spelling import read_typed
from bot.engine.codebreaker.view import View
from bot.engine.errors import IllegalError
from bot.tables import turns
from bot.tables.table import Table
from cogs.codebreaker.moves import play_code
from cogs.codebreaker.pegs import coloured, row_line
from cogs.services import Services
from cogs.table.choosing import nearest, own_tables, which_page
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import button_id

KEPT_CODES, KEPT_SECONDS = 10_000, 15 * MINUTE


class TypedCodes:
    """Play the codes of `/codebreaker guess` and `secret`."""

    def __init__(self, services: Services) -> None:
        self._tables = services.app.tables
        self._responder = services.responder
        # Kept here while the player says which match they meant: an id may hold no secret.
        self._kept: TTLCache[tuple[int, int], str] = TTLCache(
            KEPT_CODES, KEPT_SECONDS, services.app.clock.steady
        )

    async def route(self, reply: Reply, typed: str, is_guess: bool) -> None:
        """Play a code at the match that waits for it, or ask which if there are several."""
        user_id = reply.person.id
        candidates = nearest(
            reply,
            [
                table
                for table in await own_tables(self._tables, user_id)
                if table.game is CODEBREAKER
                and table.seated(user_id).seat in table.to_move
                and table.view(None).round.is_set == is_guess
            ],
        )
        if not candidates:
            raise IllegalError("no-guess-due" if is_guess else "no-code-due")
        if len(candidates) == 1:
            await self._play_typed(reply, candidates[0], _decision(candidates[0]), typed)
            return
        command_id = reply.interaction.id
        self._kept[user_id, command_id] = typed
        await reply.private(
            which_page(
                reply,
                candidates,
                lambda each: button_id("typed", each.id, _decision(each), command_id),
            )
        )

    async def play_kept(self, reply: Reply, table: Table, decision: int, command_id: int) -> None:
        """Play what was typed in an earlier command, at the match that has now been chosen."""
        typed = self._kept.get((reply.person.id, command_id))
        if typed is None:
            raise IllegalError("typed-code-forgotten")
        await self._play_typed(reply, table, decision, typed)

    async def _play_typed(self, reply: Reply, table: Table, decision: int, typed: str) -> None:
        reply.match_id, text = table.id, reply.text
        seat = turns.mover(table, reply.person.id, decision).seat
        code = read_typed(typed, table.rules, text.language)
        round_index = len(table.view(seat).rounds) - 1
        table = await play_code(self._tables, reply.person, table, decision, code)
        view: View = table.view(seat)
        if not table.venue.is_shared or (view.turn == seat and not view.round.is_set):
            await self._responder.present_panel(reply, table)
            return
        rows = view.rounds[round_index].rows
        said = row_line(rows[-1], text) if rows else text("your-code", code=coloured(code))
        await reply.update_or_private(said)


def _decision(table: Table) -> int:
    (decision,) = table.to_move.values()
    return decision
