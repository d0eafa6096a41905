"""Make the checks of `spelkast doctor`.

Each returns what it found, or raises an error that says how to mend it.
"""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import click
from fluent.syntax import ast, parse
from PIL import ImageFont

from bot.cli.connection import logged_in
from bot.cli.host.report import State
from bot.cli.host.verdict import verdict
from bot.client import create_bot
from bot.engine.codebreaker.solver.book import SOLVED_GAMES, book_for, book_path
from bot.engine.tokken.computer.network import Network
from bot.engine.tokken.computer.valuation import WEIGHTS
from bot.i18n import DEFAULT_LANGUAGE, Text
from bot.render.lettering import BOLD, REGULAR
from bot.render.names import COVERAGE, covered_points
from bot.resources import asset
from bot.settings import Settings, variable_name
from bot.store.disk import maintenance
from bot.store.disk.damage import emptiness_warning, require_not_lost, require_own_log
from bot.store.disk.sqlite_version import require_usable_sqlite
from bot.store.privacy import deletions
from cogs.registration import commands_differ
from cogs.ui.transport.permissions import NAMES, permission_names

ON_THE_PAGE = "on the Developer Portal's Installation page"


class Caution(str):
    """A finding that the admin should read, though the bot can run with it."""


async def database(path: Path) -> str:
    require_usable_sqlite()
    path = await asyncio.to_thread(_writable, path)
    with maintenance.explained(path):
        for check in (require_not_lost, require_own_log, deletions.listed):
            await asyncio.to_thread(check, path)
    if not await asyncio.to_thread(path.exists):
        return f"{path} will be made on the first start"
    if warning := await asyncio.to_thread(emptiness_warning, path):
        return Caution(warning)
    return f"{path}, {await maintenance.inspect(path)}"


def running_bot(path: Path) -> str:
    report = verdict(path)
    if report.state in (State.DISCONNECTED, State.CANNOT_SAVE, State.FROZEN):
        raise click.ClickException(report.summary)
    if report.state is State.OK and not report.warnings:
        return report.summary
    return Caution(" ".join([report.summary, *report.warnings]))


def privacy(settings: Settings) -> str:
    wanted = {"contact": "a way to reach you", "privacy_url": "a link to your privacy policy"}
    if unset := [field for field in wanted if getattr(settings, field) is None]:
        return Caution(
            f"Discord requires {' and '.join(wanted[field] for field in unset)}, for /privacy "
            f"to show: set {' and '.join(map(variable_name, unset))}."
        )
    return f"/privacy gives {settings.contact} and {settings.privacy_url}"


def assets() -> str:
    readers: dict[Path, Callable[[], object]] = {
        font: partial(ImageFont.FreeTypeFont, font) for font in (BOLD, REGULAR)
    }
    readers[COVERAGE] = covered_points
    readers[WEIGHTS] = partial(Network.load, WEIGHTS)
    readers |= {book_path(*game): partial(book_for, *game) for game in SOLVED_GAMES}
    readers |= {each: partial(_read_catalogue, each) for each in asset("locales").glob("*/*.ftl")}
    for path, read in readers.items():
        try:
            usable = read()
        except (OSError, ValueError, EOFError, BadZipFile):
            usable = False
        if not usable:
            raise _reinstall(path)
    if not any(asset("locales", DEFAULT_LANGUAGE).glob("*.ftl")):
        raise _reinstall(asset("locales", DEFAULT_LANGUAGE))
    return f"{len(readers)} fonts, tables and texts can be read"


async def token(settings: Settings) -> str:
    async with logged_in(settings) as client:
        if client.application and client.application.interactions_endpoint_url:
            raise click.ClickException(
                "Discord sends this bot's commands elsewhere: clear Interactions Endpoint URL "
                "on the Developer Portal's General Information page."
            )
        return f"Discord knows it as {client.user}"


async def installation(settings: Settings) -> str:
    """Check that the portal's Add App button and the invite link both add the bot itself."""
    async with logged_in(settings) as client:
        application = client.application
    assert application is not None
    if application.bot_require_code_grant:
        raise click.ClickException(
            "The invite link can't add the bot: turn off Requires OAuth2 Code Grant "
            "on the Developer Portal's Bot page."
        )
    in_servers = application.guild_integration_config
    if in_servers is None and application.user_integration_config is not None:
        raise click.ClickException(f"No server can add the bot: tick Guild Install {ON_THE_PAGE}.")
    asked = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if application.custom_install_url or asked is None:
        return "Add App doesn't use the portal's default settings"
    lacking = [
        name for name in (*NAMES, "create_public_threads") if not getattr(asked.permissions, name)
    ]
    wanted = ["the scope bot"] * ("bot" not in asked.scopes)
    noun = "permission" if len(lacking) == 1 else "permissions"
    wanted += [f"the {noun} {permission_names(lacking, Text())}"] * bool(lacking)
    cure = (
        f"add {', and '.join(wanted)} under Default Install Settings, Guild Install, {ON_THE_PAGE}."
    )
    if "bot" not in asked.scopes or set(lacking) & set(NAMES):
        raise click.ClickException(f"Add App leaves out what the bot needs: {cure}")
    if lacking:
        return Caution(f"A server that uses Add App may get no threads for its tables: {cure}")
    return "Add App adds the bot with its permissions"


async def commands(settings: Settings) -> str:
    # The bot itself doesn't log in, which would open the database and register the commands.
    async with logged_in(settings) as client, create_bot(settings) as bot:
        await bot.load_cogs()
        if await commands_differ(bot.tree, client):
            raise click.ClickException(
                "Discord doesn't have this release's commands yet: "
                "start `spelkast run`, which registers them."
            )
    return "Discord has this release's commands"


def _writable(path: Path) -> Path:
    """Return the absolute path, or refuse it unless this user may write there.

    SQLite writes files beside the database too, so its folder counts as well.
    """
    path = path.absolute()
    # Unlike Path.exists, this doesn't raise inside a folder that may not be entered.
    folder = next(each for each in path.parents if os.access(each, os.F_OK))
    for needed in (folder, path) if os.access(path, os.F_OK) else (folder,):
        if not os.access(needed, os.W_OK) or not folder.is_dir():
            raise click.ClickException(
                f"{needed} is not a place where this user may write: "
                "change its permissions, or set SPELKAST_DATABASE to another path."
            )
    return path


def _read_catalogue(path: Path) -> bool:
    entries = parse(path.read_text(encoding="utf-8")).body
    return bool(entries) and not any(isinstance(each, ast.Junk) for each in entries)


def _reinstall(path: Path) -> click.ClickException:
    return click.ClickException(f"{path} is missing or damaged: install Spelkast again.")
