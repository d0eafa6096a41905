"""Handle `/codebreaker`, and the keys under the board."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import HOLES, Mode, RaceRules, Rules
from bot.engine.errors import IllegalError
from bot.engine.game import Level
from bot.tables import turns
from bot.tasks import KeyedLocks
from cogs.codebreaker.keypad import DraftKey
from cogs.codebreaker.moves import play_code
from cogs.codebreaker.presenter import CodebreakerPresenter
from cogs.codebreaker.typed import TypedCodesCog
from cogs.daily.opening import open_daily
from cogs.services import Services, on_tap, slash
from cogs.table.game_cog import GameCog
from cogs.ui.interactions.options import IN_SERVERS_AND_DMS, LEVELS, PACES, choices, say
from cogs.ui.interactions.reply import Reply

DEFAULT, DEFAULT_RACE = Rules(), RaceRules()

MODES = choices("choice-mode", Mode)


class CodebreakerCog(GameCog):
    game = CODEBREAKER
    codebreaker = app_commands.Group(
        name="codebreaker",
        description=say("about-codebreaker"),
        allowed_contexts=IN_SERVERS_AND_DMS,
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        presenter = services.presenters[self.game.name]
        assert isinstance(presenter, CodebreakerPresenter)
        self._drafts = presenter.drafts
        self._tap_order = KeyedLocks()
        self._typed = TypedCodesCog(services)

    @slash(codebreaker)
    @app_commands.choices(mode=MODES)
    async def solo(
        self,
        reply: Reply,
        mode: str = Mode.CLASSIC.value,
        colours: Range[int, 6, 8] = DEFAULT.colours,
        rows: Range[int, 8, 12] = DEFAULT.rows,
        private: bool | None = None,
        practice: bool = False,
    ) -> None:
        options = _options(mode, colours, rows, solo=True)
        private = await self._solos_are_private(reply) if private is None else private
        await self.open_table(reply, options, practice=practice, private=private, start=True)

    @slash(codebreaker)
    @app_commands.choices(mode=MODES, pace=PACES, level=LEVELS)
    async def duel(
        self,
        reply: Reply,
        opponent: discord.User | None = None,
        mode: str = Mode.CLASSIC.value,
        colours: Range[int, 6, 8] = DEFAULT.colours,
        rows: Range[int, 8, 12] = DEFAULT.rows,
        rounds: Range[int, 2, 10] = DEFAULT.rounds,
        unbroken_to_maker: bool = False,
        pace: str | None = None,
        level: str = Level.NORMAL.value,
        practice: bool = False,
    ) -> None:
        is_computer = opponent is not None and opponent == reply.interaction.client.user
        await self.open_table(
            reply,
            _options(mode, colours, rows, rounds=rounds, unbroken_to_maker=unbroken_to_maker),
            invited={} if opponent is None or is_computer else {1: opponent},
            pace=pace,
            level=level,
            practice=practice,
            start=is_computer,
        )

    @slash(codebreaker)
    @app_commands.choices(mode=MODES, pace=PACES, level=LEVELS)
    async def race(
        self,
        reply: Reply,
        mode: str = Mode.CLASSIC.value,
        colours: Range[int, 6, 8] = DEFAULT.colours,
        rows: Range[int, 8, 12] = DEFAULT.rows,
        rounds: Range[int, 1, 10] = DEFAULT_RACE.rounds,
        pace: str | None = None,
        level: str = Level.NORMAL.value,
        practice: bool = False,
    ) -> None:
        if reply.is_in_dm:
            raise IllegalError("no-race-in-dm")
        options = _options(mode, colours, rows, rounds=rounds, race=True)
        await self.open_table(reply, options, pace=pace, level=level, practice=practice)

    @slash(codebreaker)
    async def daily(self, reply: Reply) -> None:
        await open_daily(self.services, reply, self.game.name)

    @slash(codebreaker)
    async def guess(self, reply: Reply, code: Range[str, 1, 100]) -> None:
        await self._typed.route(reply, code, is_guess=True)

    @slash(codebreaker)
    async def secret(self, reply: Reply, code: Range[str, 1, 100]) -> None:
        await self._typed.route(reply, code, is_guess=False)

    @on_tap("new-solo")
    async def new_solo(self, reply: Reply) -> None:
        await self.open_table(
            reply, {"solo": True}, private=await self._solos_are_private(reply), start=True
        )

    @on_tap("new-duel")
    async def new_duel(self, reply: Reply) -> None:
        await self.open_table(reply, {})

    @on_tap("new-duel-now")
    async def new_duel_with_computer(self, reply: Reply) -> None:
        await self.open_table(reply, {}, start=True)

    @on_tap("new-race")
    async def new_race(self, reply: Reply) -> None:
        await self.open_table(reply, {"race": True})

    @on_tap("peg")
    async def peg(self, reply: Reply, match_id: int, decision: int, peg: int) -> None:
        key = await self._open_draft(reply, match_id, decision, peg)
        is_full = key is not None and not self._drafts.add(key, peg)
        async with self.responder.tap(reply, match_id):
            if is_full:
                raise IllegalError("row-full")

    @on_tap("undo")
    async def undo(self, reply: Reply, match_id: int, decision: int) -> None:
        if key := await self._open_draft(reply, match_id, decision):
            self._drafts.undo(key)
        async with self.responder.tap(reply, match_id):
            pass  # A tap ends by showing the draft.

    @on_tap("submit")
    async def submit(self, reply: Reply, match_id: int, decision: int) -> None:
        key = await self._open_draft(reply, match_id, decision)
        code = self._drafts.get(key) if key else ()
        async with self.responder.tap(reply, match_id) as tap:
            if key is None:
                return
            if len(code) < HOLES:
                raise IllegalError("row-not-full", count=HOLES - len(code))
            await play_code(self.app, reply.person, tap.table, decision, code)
            self._drafts.clear(key)

    async def _solos_are_private(self, reply: Reply) -> bool:
        return (await self.app.preferences.guild(reply.scope_id)).private_solos

    async def _open_draft(
        self, reply: Reply, match_id: int, decision: int, peg: int | None = None
    ) -> DraftKey | None:
        """Return the draft that a key may change, or `None` if the key is stale, or else refuse.

        One user's keys get their answer here in the order of their taps.
        """
        async with self._tap_order[reply.person.id]:
            table = self.ours(await self.responder.tappable(reply, match_id))
        try:
            turns.mover(table, reply.person.id, decision)
        except turns.StaleError:
            return None
        if peg is not None and peg not in table.rules.pegs:
            raise IllegalError("unknown-button")
        return DraftKey(match_id, decision, reply.person.id)


def _options(mode: str, colours: int, rows: int, **others: Any) -> dict[str, Any]:
    return {**Mode(mode).options, "colours": colours, "rows": rows, **others}
