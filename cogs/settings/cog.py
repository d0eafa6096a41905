"""Handle `/settings`, and the taps that change one."""

from typing import Any

import discord
from discord.app_commands import Choice, Range

from bot.community.records.seasons import LONGEST_NAME
from bot.community.time_zones import zones
from bot.engine.errors import IllegalError
from bot.i18n import LANGUAGES
from bot.store.play.match import Pace
from cogs.services import Cog, on_tap, slash
from cogs.settings.page import (
    FOLLOW_DISCORD,
    OFF,
    ON,
    WHEN_RELAXED,
    personal_blocks,
    reset_question,
    server_blocks,
    zone_confirmation,
)
from cogs.settings.seasons import ask_to_close
from cogs.table.venue import lacks_threads_here
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import read_number
from cogs.ui.pages.page import OPTIONS_PER_MENU, Block, Page


class SettingsCog(Cog):
    """Let people change their own settings, and managers those of their server."""

    @slash()
    async def settings(
        self,
        reply: Reply,
        time_zone: Range[str, 1, 60] | None = None,
        close_season: Range[str, 1, LONGEST_NAME] | None = None,
    ) -> None:
        if time_zone is not None and close_season is not None:
            raise IllegalError("one-setting")
        if close_season is not None:
            await ask_to_close(self.community.seasons, reply, close_season)
        elif time_zone is None:
            await self.show(reply)
        else:
            reply.require_manager()
            await self._change_zone(reply, await zones.read(time_zone))

    @settings.autocomplete("time_zone")
    async def suggest_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        async def search() -> list[Choice[str]]:
            found = await zones.matching(typed, OPTIONS_PER_MENU)
            return [Choice(name=each.label, value=each.zone) for each in found]

        await self.services.router.suggest(interaction, search)
        return []  # discord.py sends nothing more.

    @on_tap("settings")
    async def show(self, reply: Reply) -> None:
        await reply.update_or_private(Page(await self._blocks(reply)))

    @on_tap("set-language")
    async def set_language(self, reply: Reply) -> None:
        await self._change_own(reply, language=_language(reply))

    @on_tap("set-dms")
    async def set_dms(self, reply: Reply, state: str) -> None:
        if _is_on(state):
            await self._change_own(reply, turns_by_dm=True, dm_closed=False)
        else:
            await self._change_own(reply, turns_by_dm=False)

    @on_tap("set-auto")
    async def set_auto_play(self, reply: Reply, state: str) -> None:
        await self._change_own(reply, auto_play=None if state == WHEN_RELAXED else _is_on(state))

    @on_tap("set-invitations")
    async def set_invitations(self, reply: Reply, state: str) -> None:
        await self._change_own(reply, takes_invitations=_is_on(state))

    @on_tap("set-reactions")
    async def set_reactions(self, reply: Reply, state: str) -> None:
        await self._change_own(reply, shows_reactions=_is_on(state))

    @on_tap("set-server-language")
    async def set_server_language(self, reply: Reply) -> None:
        await self._change_server(reply, language=_language(reply))

    @on_tap("set-zone")
    async def set_zone(self, reply: Reply) -> None:
        reply.require_manager()
        await self._change_zone(reply, await zones.read_stored(reply.value))

    @on_tap("set-channels")
    async def set_channels(self, reply: Reply) -> None:
        chosen = tuple(dict.fromkeys(map(read_number, reply.values)))[:OPTIONS_PER_MENU]
        if not _channel_ids(reply).issuperset(chosen):
            raise IllegalError("unknown-channel")
        await self._change_server(reply, channel_ids=chosen)

    @on_tap("clear-channels")
    async def clear_channels(self, reply: Reply) -> None:
        await self._change_server(reply, channel_ids=())

    @on_tap("set-pace")
    async def set_pace(self, reply: Reply) -> None:
        await self._change_server(reply, pace=reply.picked(Pace))

    @on_tap("set-threads")
    async def set_threads(self, reply: Reply, state: str) -> None:
        await self._change_server(reply, uses_threads=_is_on(state))

    @on_tap("set-private-solos")
    async def set_private_solos(self, reply: Reply, state: str) -> None:
        await self._change_server(reply, private_solos=_is_on(state))

    @on_tap("set-server-reactions")
    async def set_server_reactions(self, reply: Reply, state: str) -> None:
        await self._change_server(reply, allows_reactions=_is_on(state))

    @on_tap("ask-reset")
    async def ask_reset(self, reply: Reply) -> None:
        reply.require_manager()
        await reply.update_or_private(reset_question(reply.text))

    @on_tap("reset")
    async def reset(self, reply: Reply) -> None:
        reply.require_manager()
        await self.community.scorekeeper.reset(reply.guild_id)
        await reply.update_or_private(reply.text("reset-done"))

    async def _blocks(self, reply: Reply) -> list[Block]:
        user = await self.app.preferences.user(reply.person.id)
        blocks = personal_blocks(user)
        if reply.is_manager:
            guild = await self.app.preferences.guild(reply.guild_id)
            blocks += server_blocks(
                guild, _channel_ids(reply), lacks_threads_here(reply), user.text
            )
        return blocks

    async def _change_zone(self, reply: Reply, zone: str) -> None:
        await self.app.preferences.change_guild(reply.guild_id, time_zone=zone)
        await self.community.daily_posts.follow_time_zone(reply.guild_id)
        confirmation = zone_confirmation(zone, self.app.clock.now(), reply.text)
        await reply.update_or_private(Page([*await self._blocks(reply), confirmation]))

    async def _change_own(self, reply: Reply, **changes: Any) -> None:
        await self.app.preferences.change_user(reply.person.id, **changes)
        await self.show(reply)

    async def _change_server(self, reply: Reply, **changes: Any) -> None:
        reply.require_manager()
        await self.app.preferences.change_guild(reply.guild_id, **changes)
        await self.show(reply)


def _channel_ids(reply: Reply) -> set[int]:
    guild = reply.interaction.guild
    return {channel.id for channel in guild.channels} if guild else set()


def _is_on(state: str) -> bool:
    if state not in (ON, OFF):
        raise IllegalError("unknown-button")
    return state == ON


def _language(reply: Reply) -> str | None:
    chosen = reply.picked([FOLLOW_DISCORD, *LANGUAGES])
    return None if chosen == FOLLOW_DISCORD else chosen
