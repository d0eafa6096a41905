"""Handle `/codebreaker`, and the keys under the board."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.engine.codebreaker.actions import GiveUp
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.codebreaker.rules import HOLES, Mode, Rules
from bot.engine.errors import IllegalError, RefusalError
from bot.engine.game import Level
from bot.store.occasion import ORDINARY, PRACTICE
from bot.tables import turns
from bot.tables.table import Table
from bot.tasks import KeyedLocks
from cogs.codebreaker.keypad import DraftKey
from cogs.codebreaker.moves import play_code
from cogs.codebreaker.pegs import coloured
from cogs.codebreaker.presenter import CodebreakerPresenter
from cogs.codebreaker.typed import TypedCodes
from cogs.services import Services, on_tap
from cogs.table.game_cog import GameCog
from cogs.table.leaving import confirmation
from cogs.ui.interactions.options import IN_SERVERS_AND_DMS, LEVELS, PACES, choices, describe, say
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.page import button_id

DEFAULT = Rules()

MODES = choices("choice-mode", Mode)


class CodebreakerCog(GameCog):
    """Open Codebreaker's tables, and play the codes that people tap or type."""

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
        self._typed = TypedCodes(services)

    @codebreaker.command(description=say("about-codebreaker-solo"))
    @describe("codebreaker", "mode", "colours", "rows", "private", "practice")
    @app_commands.choices(mode=MODES)
    async def solo(
        self,
        interaction: discord.Interaction,
        mode: str = Mode.CLASSIC.value,
        colours: Range[int, 6, 8] = DEFAULT.colours,
        rows: Range[int, 8, 12] = DEFAULT.rows,
        private: bool = False,
        practice: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            options = _options(mode, colours, rows, solo=True)
            await self.open_table(
                reply,
                options,
                occasion=PRACTICE if practice else ORDINARY,
                private=private,
                start=True,
            )

    @codebreaker.command(description=say("about-codebreaker-duel"))
    @describe("codebreaker", "opponent", "mode", "colours", "rows", "rounds", "unbroken_to_maker")
    @describe("codebreaker", "pace", "level", "practice")
    @app_commands.choices(mode=MODES, pace=PACES, level=LEVELS)
    async def duel(
        self,
        interaction: discord.Interaction,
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
        async with self.answering(interaction) as reply:
            is_computer = opponent is not None and opponent == interaction.client.user
            await self.open_table(
                reply,
                _options(mode, colours, rows, rounds=rounds, unbroken_to_maker=unbroken_to_maker),
                invited={} if opponent is None or is_computer else {1: opponent},
                pace=pace,
                level=level,
                occasion=PRACTICE if practice else ORDINARY,
                start=is_computer,
            )

    @codebreaker.command(description=say("about-codebreaker-daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.new_daily(reply)

    @codebreaker.command(description=say("about-codebreaker-guess"))
    @describe("guess", "code")
    async def guess(self, interaction: discord.Interaction, code: Range[str, 1, 100]) -> None:
        async with self.answering(interaction) as reply:
            await self._typed.route(reply, code, is_guess=True)

    @codebreaker.command(description=say("about-codebreaker-secret"))
    @describe("secret", "code")
    async def secret(self, interaction: discord.Interaction, code: Range[str, 1, 100]) -> None:
        async with self.answering(interaction) as reply:
            await self._typed.route(reply, code, is_guess=False)

    @on_tap("new-solo")
    async def new_solo(self, reply: Reply) -> None:
        await self.open_table(reply, {"solo": True}, start=True)

    @on_tap("new-duel")
    async def new_duel(self, reply: Reply) -> None:
        await self.open_table(reply, {})

    @on_tap("new-daily")
    async def new_daily(self, reply: Reply) -> None:
        daily = self.app.community.daily
        table = await daily.open(
            reply.guild_id, reply.channel_id, reply.person, reply.interaction.id
        )
        await self.responder.present(reply, table)

    @on_tap("peg")
    async def peg(self, reply: Reply, match_id: int, decision: int, peg: int) -> None:
        key = await self._draft_key(reply, match_id, decision)
        had_room = self._drafts.add(key, peg)
        async with self.responder.tap(reply, match_id) as tap:
            self._check_keypad(reply, tap.table, key)
            if not had_room:
                raise IllegalError("row-full")

    @on_tap("undo")
    async def undo(self, reply: Reply, match_id: int, decision: int) -> None:
        key = await self._draft_key(reply, match_id, decision)
        self._drafts.undo(key)
        async with self.responder.tap(reply, match_id) as tap:
            self._check_keypad(reply, tap.table, key)

    @on_tap("submit")
    async def submit(self, reply: Reply, match_id: int, decision: int) -> None:
        key = await self._draft_key(reply, match_id, decision)
        code = self._drafts.get(key)
        async with self.responder.tap(reply, match_id) as tap:
            self._check_keypad(reply, tap.table, key)
            if len(code) < HOLES:
                raise IllegalError("row-not-full", count=HOLES - len(code))
            await play_code(self.tables, reply.person, tap.table, decision, code)

    @on_tap("typed")
    async def typed(
        self, reply: Reply, match_id: int, decision: int, command_id: int, reading: int = 0
    ) -> None:
        table = self.ours(await self.responder.visible(reply, match_id))
        await self._typed.play_kept(reply, table, decision, command_id, reading)

    @on_tap("ask-give-up")
    async def ask_give_up(self, reply: Reply, match_id: int) -> None:
        table = await self._own_solo(reply, match_id)
        question = reply.text("give-up-question", points=table.rules.unbroken_points)
        confirm = button_id("give-up", match_id)
        await reply.private(confirmation(reply, question, "button-give-up", confirm))

    @on_tap("give-up")
    async def give_up(self, reply: Reply, match_id: int) -> None:
        table = await self._own_solo(reply, match_id)
        table = await self.tables.act(
            match_id, reply.person, turns.play, table.to_move[0], GiveUp()
        )
        await reply.update_or_private(
            reply.text("the-code-was", code=coloured(table.view(0).round.code))
        )

    async def _own_solo(self, reply: Reply, match_id: int) -> Table:
        table = self.ours(await self.responder.visible(reply, match_id))
        table.seated(reply.person.id)
        table.require_running()
        if not table.rules.solo:
            raise IllegalError("unknown-button")
        return table

    async def _draft_key(self, reply: Reply, match_id: int, decision: int) -> DraftKey:
        """Return which draft a key belongs to, with one user's keys in the order of their taps."""
        async with self._tap_order[reply.person.id]:
            await self.responder.tappable(reply, match_id)
        return DraftKey(match_id, decision, reply.person.id)

    def _check_keypad(self, reply: Reply, table: Table, key: DraftKey) -> None:
        try:
            turns.mover(self.ours(table), reply.person.id, key.decision)
            if not set(self._drafts.get(key)) <= set(table.rules.pegs):
                raise IllegalError("unknown-button")
        except RefusalError:
            self._drafts.clear(key)
            raise


def _options(mode: str, colours: int, rows: int, **others: Any) -> dict[str, Any]:
    return {**Mode(mode).options, "colours": colours, "rows": rows, **others}
