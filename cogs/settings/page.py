"""Show the settings as they stand, each with the control that changes it."""

from datetime import datetime

from babel.dates import format_datetime
from discord import ButtonStyle

from bot.community.time_zones import calendar, offsets, zones
from bot.community.time_zones.place_names import COMMON
from bot.i18n import LANGUAGES, Text
from bot.store.play.match import Pace
from bot.store.preferences import GuildPreferences, UserPreferences
from cogs.tokken.server_rules import server_summary
from cogs.ui.pages.page import (
    Block,
    Button,
    ChannelMenu,
    Menu,
    Option,
    Page,
    Row,
    button_id,
    lines,
    small,
)

FOLLOW_DISCORD = "discord"
ON, OFF = "on", "off"
WHEN_RELAXED = "relaxed"
AUTO_PLAY = {True: ON, False: OFF, None: WHEN_RELAXED}


def personal_blocks(user: UserPreferences) -> list[Block]:
    text = user.text
    is_blocked = user.turns_by_dm and user.dm_closed
    dms = [_switch("dms", user.turns_by_dm, text)]
    if is_blocked:
        dms.insert(
            0, Button(text("button-dms-again"), button_id("set-dms", ON), ButtonStyle.primary)
        )
    switches = {"invitations": user.takes_invitations, "reactions": user.shows_reactions}
    return [
        lines("## " + text("settings-yours"), _heading("language", text)),
        _languages("set-language", user.language, text),
        lines(
            _state("dms", user.turns_by_dm, text),
            text("settings-dms-closed") if is_blocked else None,
            text(f"settings-auto-{AUTO_PLAY[user.auto_play]}"),
            small(text("settings-auto-about")),
            *(_state(name, is_on, text) for name, is_on in switches.items()),
        ),
        Row((*dms, *_auto_play_buttons(user))),
        Row(tuple(_switch(name, is_on, text) for name, is_on in switches.items())),
    ]


def server_blocks(
    guild: GuildPreferences, existing: set[int], lacks_threads: bool, text: Text
) -> list[Block]:
    """Return a server's settings. Of its game channels, the menu has those in `existing`."""
    paces = tuple(
        Option(text(f"choice-pace-{pace}"), pace, selected=pace is guild.pace) for pace in Pace
    )
    reset = Button(text("button-reset"), button_id("ask-reset"), ButtonStyle.danger)
    post = Button(text("button-daily-post"), button_id("post-settings"))
    season = Button(text("button-close-season"), button_id("ask-season"))
    switches = {
        "threads": guild.uses_threads,
        "private-solos": guild.private_solos,
        "server-reactions": guild.allows_reactions,
    }
    warning = text("no-threads-here") if guild.uses_threads and lacks_threads else None
    return [
        lines("## " + text("settings-server"), _heading("server-language", text)),
        _languages("set-server-language", guild.language, text),
        _heading("zone", text),
        _zones(guild.time_zone, text),
        *_channels(guild.channel_ids, existing, text),
        _heading("pace", text),
        Menu(text("settings-pace"), button_id("set-pace"), paces),
        lines(f"**{text('settings-tokken')}**", small(server_summary(guild, text))),
        Row((Button(text("button-server-rules"), button_id("server-rules")),)),
        lines(*(_state(name, is_on, text) for name, is_on in switches.items()), warning),
        Row(tuple(_switch(name, is_on, text) for name, is_on in switches.items())),
        # With these, the fullest page has all the 40 components that Discord allows.
        Row((post, season, reset)),
    ]


def zone_confirmation(zone: str, now: float, text: Text) -> str:
    """Return the words that name a new time zone and its time, by which a mistake shows."""
    local = datetime.fromtimestamp(now, calendar.zone_named(zone))
    time = format_datetime(local, "EEEE HH:mm", locale=text.language)
    is_offset = offsets.of_stored(zone) is not None
    return lines(
        text("settings-zone-set", zone=zones.label(zone), time=time),
        text("settings-zone-is-offset") if is_offset else None,
    )


def reset_question(text: Text) -> Page:
    reset = Button(text("button-reset"), button_id("reset"), ButtonStyle.danger)
    keep = Button(text("button-keep-scores"), button_id("settings"))
    return Page([text("reset-question"), Row((reset, keep))])


def _heading(setting: str, text: Text) -> str:
    """Return the words above a menu, which shows its choice in place of its placeholder."""
    return lines(f"**{text(f'settings-{setting}')}**", small(text(f"settings-{setting}-about")))


def _state(setting: str, is_on: bool, text: Text) -> str:
    state = text(f"settings-{setting}-{ON if is_on else OFF}")
    return lines(state, small(text(f"settings-{setting}-about")))


def _switch(setting: str, is_on: bool, text: Text) -> Button:
    """Return an on-off button. It names the state it leads to, so a double tap does no harm."""
    wanted = OFF if is_on else ON
    return Button(text(f"button-{setting}-{wanted}"), button_id(f"set-{setting}", wanted))


def _auto_play_buttons(user: UserPreferences) -> list[Button]:
    others = (state for value, state in AUTO_PLAY.items() if value is not user.auto_play)
    return [
        Button(user.text(f"button-auto-{each}"), button_id("set-auto", each)) for each in others
    ]


def _languages(verb: str, chosen: str | None, text: Text) -> Menu:
    options = (
        Option(text("settings-follow-discord"), FOLLOW_DISCORD, selected=chosen is None),
        *(Option(text(f"language-{each}"), each, selected=each == chosen) for each in LANGUAGES),
    )
    return Menu(text("settings-language"), button_id(verb), options)


def _zones(chosen: str, text: Text) -> Menu:
    names = COMMON if chosen in COMMON else (chosen, *COMMON)
    options = tuple(Option(zones.label(name), name, selected=name == chosen) for name in names)
    return Menu(text("settings-zone"), button_id("set-zone"), options)


def _channels(chosen: tuple[int, ...], existing: set[int], text: Text) -> list[Block]:
    heading = f"**{text('settings-channels')}**"
    selected = tuple(each for each in chosen if each in existing)
    menu = ChannelMenu(text("settings-every-channel"), button_id("set-channels"), selected)
    if not chosen:
        return [lines(heading, small(text("settings-channels-anywhere"))), menu]
    only = text("settings-channels-only", channels=text.listing(f"<#{each}>" for each in chosen))
    clear = Button(text("button-every-channel"), button_id("clear-channels"))
    return [lines(heading, small(only)), menu, Row((clear,))]
