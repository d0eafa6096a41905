"""Word slash commands in every language, and define the options that games share."""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation, locale_str

from bot.engine.game import Level
from bot.i18n import DEFAULT_LANGUAGE, Text, catalogue, language_of
from bot.store.play.match import Pace

IN_SERVERS = app_commands.AppCommandContext(guild=True)
IN_SERVERS_AND_DMS = app_commands.AppCommandContext(guild=True, dm_channel=True)


def say(key: str) -> locale_str:
    """Return a description or a choice's name from the catalogue, ready to be translated."""
    return locale_str(Text()(key), key=key)


def about_option(option: str, *commands: str) -> locale_str:
    """Describe an option by the first `about-<command>-<option>`, or else by `about-<option>`."""
    name = option.replace("_", "-")
    own = (f"about-{command}-{name}" for command in commands)
    return say(next(filter(catalogue(DEFAULT_LANGUAGE).has_message, own), f"about-{name}"))


def choices(prefix: str, values: Iterable[str]) -> list[Choice[str]]:
    """Return an option's choices, each named by the message `<prefix>-<value>`."""
    return [Choice(name=say(f"{prefix}-{value}"), value=str(value)) for value in values]


PACES = choices("choice-pace", Pace)
LEVELS = choices("choice-level", Level)


class Translator(app_commands.Translator):
    """Translate commands from the catalogue. They keep their names; options use `option-<name>`."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        if context.location is TranslationContextLocation.parameter_name:
            key = f"option-{string.message}".replace("_", "-")
        if language == DEFAULT_LANGUAGE or key is None:
            return None
        # Discord drops a translation that equals the original, so its copy would always differ.
        translation = Text(language)(key)
        return None if translation == string.message else translation
