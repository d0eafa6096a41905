"""Show the settings as they stand, each with the control that changes it."""

from datetime import datetime

from babel.dates import format_datetime
from discord import ButtonStyle

from bot.community.time_zones import hours, zones
from bot.community.time_zones.place_names import COMMON
from bot.i18n import LANGUAGES, Text
from bot.store.play.match import Pace
from bot.store.preferences import GuildPreferences, UserPreferences
from bot.store.stored_zones import offset_of, zone_named
from cogs.tokken.server_rules import server_summary
from cogs.ui.pages.page import (
    OPTIONS_PER_MENU,
    Block,
    Button,
    ChannelMenu,
    Menu,
    Option,
    Page,
    Row,
    button_id,
    lines,
    rows,
    small,
)

FOLLOW_DISCORD, FOLLOW_SERVER = "discord", "server"
ON, OFF = "on", "off"
WHEN_RELAXED = "relaxed"
AUTO_PLAY = {True: ON, False: OFF, None: WHEN_RELAXED}


def own_page(user: UserPreferences, guild: GuildPreferences | None, is_manager: bool) -> Page:
    """Return a user's settings. `guild` is the server in which they ask, if any."""
    text = user.text
    is_blocked = user.turns_by_dm and user.dm_closed
    dms = [_switch("dms", user.turns_by_dm, text)]
    if is_blocked:
        dms.insert(
            0, Button(text("button-dms-again"), button_id("set-dms", ON), ButtonStyle.primary)
        )
    switches = {"invitations": user.takes_invitations, "reactions": user.shows_reactions}
    follow = Option(text("settings-follow-server"), FOLLOW_SERVER, selected=not user.time_zone)
    zone_options = (follow, *_zones(user.time_zone))[:OPTIONS_PER_MENU]
    to_server = Button(text("settings-server"), button_id("server-settings"), ButtonStyle.primary)
    return Page(
        [
            lines("## " + text("settings-yours"), _heading("language", text)),
            _languages("set-language", user.language, text),
            _quiet_hours(user, guild),
            Menu(text("settings-zone"), button_id("set-own-zone"), zone_options),
            lines(
                _state("dms", user.turns_by_dm, text),
                text("settings-dms-closed") if is_blocked else small(text("settings-dms-about")),
                text(f"settings-auto-{AUTO_PLAY[user.auto_play]}"),
                small(text("settings-auto-about")),
                *(
                    lines(_state(name, is_on, text), small(text(f"settings-{name}-about")))
                    for name, is_on in switches.items()
                ),
            ),
            Row((*dms, *_auto_play_buttons(user))),
            Row(tuple(_switch(name, is_on, text) for name, is_on in switches.items())),
            *rows([to_server] if is_manager else []),
        ]
    )


def server_page(guild: GuildPreferences, showing: int, lacks_threads: bool, text: Text) -> Page:
    """Return a server's settings. `showing` is new each time, so a client clears its last pick."""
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
    zone_options = _zones(guild.chosen_time_zone)
    return Page(
        [
            lines("## " + text("settings-server"), _heading("language", text)),
            _languages("set-server-language", guild.language, text),
            lines(_heading("zone", text), small(text("settings-zone-about"))),
            Menu(text("settings-no-zone"), button_id("set-zone"), zone_options),
            *_channels(guild.channel_ids, showing, text),
            _heading("pace", text),
            Menu(text("settings-pace"), button_id("set-pace"), paces),
            lines(_heading("tokken", text), small(server_summary(guild, text))),
            Row((Button(text("button-server-rules"), button_id("server-rules")),)),
            lines(*(_state(name, is_on, text) for name, is_on in switches.items()), warning),
            Row(tuple(_switch(name, is_on, text) for name, is_on in switches.items())),
            Row((post, season, reset, Button(text("settings-yours"), button_id("settings")))),
        ]
    )


def zone_confirmation(zone: str, now: float, text: Text) -> str:
    """Return the words that name a new time zone and its time, by which a mistake shows."""
    local = datetime.fromtimestamp(now, zone_named(zone))
    time = format_datetime(local, "EEEE HH:mm", locale=text.language)
    is_offset = offset_of(zone) is not None
    return lines(
        text("settings-zone-set", zone=zones.label(zone), time=time),
        text("settings-zone-is-offset") if is_offset else None,
    )


def reset_question(text: Text) -> Page:
    reset = Button(text("button-reset"), button_id("reset"), ButtonStyle.danger)
    keep = Button(text("button-keep-scores"), button_id("server-settings"))
    return Page([text("reset-question"), Row((reset, keep))])


def _heading(setting: str, text: Text) -> str:
    """Return the words above a menu, which shows its choice in place of its placeholder."""
    return f"**{text(f'settings-{setting}')}**"


def _state(setting: str, is_on: bool, text: Text) -> str:
    return text(f"settings-{setting}-{ON if is_on else OFF}")


def _quiet_hours(user: UserPreferences, guild: GuildPreferences | None) -> str:
    """Say a user's quiet hours, and whose clock they follow if it is not their own."""
    text, about = user.text, user.text("settings-quiet-about")
    if not user.has_quiet_hours:
        return lines(text("settings-quiet-off"), small(about))
    begin, end = hours.label(user.quiet_from), hours.label(user.quiet_until)
    zone = user.time_zone or (guild and guild.chosen_time_zone)
    where = (
        zones.label(zone)
        if zone
        else text("settings-quiet-no-zone" if guild else "settings-quiet-by-server")
    )
    return lines(f"{text('settings-quiet', begin=begin, end=end)} ({where})", small(about))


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


def _zones(chosen: str | None) -> tuple[Option, ...]:
    names = COMMON if chosen is None or chosen in COMMON else (chosen, *COMMON)
    return tuple(Option(zones.label(name), name, selected=name == chosen) for name in names)


def _channels(chosen: tuple[int, ...], showing: int, text: Text) -> list[Block]:
    heading = _heading("channels", text)
    menu = ChannelMenu(text("settings-toggle-channel"), button_id("set-channels", showing))
    if not chosen:
        return [lines(heading, small(text("settings-channels-anywhere"))), menu]
    only = text("settings-channels-only", channels=text.listing(f"<#{each}>" for each in chosen))
    clear = Button(text("button-every-channel"), button_id("clear-channels"))
    return [lines(heading, small(only)), menu, Row((clear,))]
