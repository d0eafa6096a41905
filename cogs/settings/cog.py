"""Handle `/settings`, and the taps that change one."""

from typing import Any

import discord
from discord.app_commands import Choice, Range

from bot.community.records.seasons import LONGEST_NAME
from bot.community.time_zones import hours, zones
from bot.engine.errors import IllegalError
from bot.i18n import LANGUAGES
from bot.store.play.match import Pace
from bot.store.preferences import USUAL_QUIET_HOURS
from cogs.services import Cog, on_tap, slash
from cogs.settings.page import (
    FOLLOW_DISCORD,
    FOLLOW_SERVER,
    OFF,
    ON,
    WHEN_RELAXED,
    own_page,
    reset_question,
    server_page,
    zone_confirmation,
)
from cogs.settings.seasons import ask_to_close
from cogs.table.venue import lacks_threads_here
from cogs.ui.interactions.reply import Reply
from cogs.ui.interactions.router import read_number
from cogs.ui.pages.page import OPTIONS_PER_MENU, Page

MOST_CHANNELS = 25


class SettingsCog(Cog):
    """Let people change their own settings, and managers those of their server."""

    @slash()
    async def settings(
        self,
        reply: Reply,
        time_zone: Range[str, 1, 60] | None = None,
        close_season: Range[str, 1, LONGEST_NAME] | None = None,
        quiet_hours: Range[str, 1, 60] | None = None,
        my_time_zone: Range[str, 1, 60] | None = None,
    ) -> None:
        is_own = quiet_hours is not None or my_time_zone is not None
        if is_own + (time_zone is not None) + (close_season is not None) > 1:
            raise IllegalError("one-setting")
        if close_season is not None:
            await ask_to_close(self.community.seasons, reply, close_season)
        elif time_zone is not None:
            reply.require_manager()
            await self._change_zone(reply, await zones.read(time_zone))
        elif is_own:
            changes: dict[str, Any] = {}
            if quiet_hours is not None:
                begin, end = hours.read(quiet_hours, USUAL_QUIET_HOURS)
                changes |= {"quiet_from": begin, "quiet_until": end}
            if my_time_zone is not None:
                changes["time_zone"] = await zones.read(my_time_zone)
            await self._change_quiet_hours(reply, **changes)
        else:
            await self.show(reply)

    @settings.autocomplete("my_time_zone")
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
        await reply.update_or_private(await self._own_page(reply))

    @on_tap("server-settings")
    async def show_server(self, reply: Reply) -> None:
        reply.require_manager()
        await reply.update_or_private(await self._server_page(reply))

    @on_tap("set-own-zone")
    async def set_own_zone(self, reply: Reply) -> None:
        zone = None if reply.value == FOLLOW_SERVER else await zones.read_stored(reply.value)
        await self._change_quiet_hours(reply, time_zone=zone)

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
    async def toggle_channel(self, reply: Reply, showing: int = 0) -> None:
        """Add the picked channel to the game channels, or take it out. Deleted ones go too."""
        reply.require_manager()
        if not showing:
            raise IllegalError("unknown-button")  # An earlier release's menu sent a whole list.
        picked, existing = read_number(reply.value), _channel_ids(reply)
        if picked not in existing:
            raise IllegalError("unknown-channel")
        now = (await self.app.preferences.guild(reply.guild_id)).channel_ids
        chosen = sorted(existing.intersection(now) ^ {picked})
        if len(chosen) > MOST_CHANNELS:
            raise IllegalError("too-many-channels", most=MOST_CHANNELS)
        await self._change_server(reply, channel_ids=tuple(chosen))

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

    async def _own_page(self, reply: Reply) -> Page:
        preferences, guild_id = self.app.preferences, reply.interaction.guild_id
        guild = None if guild_id is None else await preferences.guild(guild_id)
        return own_page(await preferences.user(reply.person.id), guild, reply.is_manager)

    async def _server_page(self, reply: Reply) -> Page:
        guild = await self.app.preferences.guild(reply.guild_id)
        return server_page(guild, reply.interaction.id, lacks_threads_here(reply), reply.text)

    async def _change_zone(self, reply: Reply, zone: str) -> None:
        guild_id = reply.guild_id
        await self.app.preferences.change_guild(guild_id, time_zone=zone, chose_utc=zone == "UTC")
        await self.community.daily_posts.follow_time_zone(guild_id)
        await self.tables.follow_quiet_hours(await self.tables.open_matches_in(guild_id))
        await self._confirm(reply, await self._server_page(reply), zone)

    async def _change_quiet_hours(self, reply: Reply, **changes: Any) -> None:
        await self.app.preferences.change_user(reply.person.id, **changes)
        await self.tables.follow_quiet_hours(await self.tables.open_matches_of(reply.person.id))
        await self._confirm(reply, await self._own_page(reply), changes.get("time_zone"))

    async def _confirm(self, reply: Reply, page: Page, new_zone: str | None) -> None:
        said = [zone_confirmation(new_zone, self.app.clock.now(), reply.text)] if new_zone else []
        await reply.update_or_private(Page([*page.blocks, *said]))

    async def _change_own(self, reply: Reply, **changes: Any) -> None:
        await self.app.preferences.change_user(reply.person.id, **changes)
        await self.show(reply)

    async def _change_server(self, reply: Reply, **changes: Any) -> None:
        reply.require_manager()
        await self.app.preferences.change_guild(reply.guild_id, **changes)
        await self.show_server(reply)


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
