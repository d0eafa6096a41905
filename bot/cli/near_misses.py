"""Find a token or a setting that the admin has put almost in the right place.

What is found is described by its place, and never by its value.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot.settings import (
    ENV_FILE,
    PREFIX,
    TOKEN_PLACEHOLDER,
    TOKEN_SHAPE,
    TOKEN_VARIABLE,
    fields_by_variable,
    lines_of,
    meant_variable,
)

PROJECT = Path(__file__).resolve().parents[2]
# Such as .env.txt, env, spelkast.env, ".env (1)", .evn and token.txt.
LIKE_ENV_FILE = re.compile(r"(?i)(?<![a-z])(?:(?:dot)?env|evn|token)(?![a-z])")
LARGEST_FILE = 100_000
ASSIGNMENT = re.compile(r"\s*(?:export\s+)?(?P<name>\w+)\s*=[\s\"']*(?P<value>[\w.-]*)")
TOKEN_NAMES = ("TOKEN", "BOT_TOKEN", TOKEN_VARIABLE)
"""In a settings file these mean the bot's token. In the environment two could be anybody's."""


def misplaced_token() -> str | None:
    """Say where a token lies unread and how to mend that. Ask only when none is set."""
    env_file = ENV_FILE.absolute()
    for path in _files_like_env():
        for number, line in enumerate(_lines_if_readable(path), 1):
            if _holds_token(line):
                if env_file.is_file() and path.samefile(env_file):
                    return _mend_line(number, line)
                return _mend_file(path, env_file)
    for name, value in sorted(os.environ.items()):
        is_misspelt = meant_variable(name) == TOKEN_VARIABLE and name.upper() != TOKEN_VARIABLE
        if TOKEN_SHAPE.search(value) or (is_misspelt and _is_filled_in(value)):
            return f"{name} in the environment seems to hold one: name it {TOKEN_VARIABLE}"
    return None


def misspelt_settings() -> list[str]:
    """Return a warning for each variable of the environment that is nearly a setting.

    Unlike a line of `.env` it is no error, because other programs share the environment.
    """
    return [
        f"{name} in the environment is not a setting, and is ignored: write {meant} instead."
        for name in sorted(os.environ)
        if name.upper() not in fields_by_variable()
        and (meant := meant_variable(name))
        and meant.startswith(PREFIX)
    ]


def _files_like_env() -> Iterator[Path]:
    """Yield the files that may be meant as `.env`, those in the working folder first."""
    # Installed as a package, the project has no folder that an admin would put files in.
    is_clone = (PROJECT / "pyproject.toml").is_file()
    for folder in (Path.cwd(), *((PROJECT, PROJECT / "bot") if is_clone else ())):
        with suppress(OSError):
            yield from sorted(each for each in folder.iterdir() if LIKE_ENV_FILE.search(each.name))


def _lines_if_readable(path: Path) -> list[str]:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            return lines_of(path)
    return []


def _holds_token(line: str) -> bool:
    if TOKEN_SHAPE.search(line):
        return True
    found = ASSIGNMENT.match(line)
    if found is None or not _is_filled_in(found["value"]):
        return False
    return found["name"].upper() in TOKEN_NAMES or meant_variable(found["name"]) == TOKEN_VARIABLE


def _is_filled_in(value: str) -> bool:
    return value.lower() not in ("", TOKEN_PLACEHOLDER)


def _mend_line(number: int, line: str) -> str:
    found = ASSIGNMENT.match(line)
    if line.startswith("#"):
        cure = f"take the # away, so that the line starts with {TOKEN_VARIABLE}="
    elif found and found["name"].upper() != TOKEN_VARIABLE:
        cure = f"write {TOKEN_VARIABLE} instead of {found['name']}"
    elif found and os.environ.get(TOKEN_VARIABLE):
        cure = f"take {TOKEN_VARIABLE} out of the environment, where it wins over the file"
    else:
        cure = f"write that line as {TOKEN_VARIABLE}= and the token, with nothing else"
    return f"line {number} of .env seems to hold one: {cure}"


def _mend_file(path: Path, env_file: Path) -> str:
    if path.name == ENV_FILE.name:
        cure = f"start Spelkast in {path.parent}, or move the file"
    else:
        cure = f"put the token there, as {TOKEN_VARIABLE}=..., and take it out of {path.name}"
    return f"{path} seems to hold one, and only {env_file} is read: {cure}"
