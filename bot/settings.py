"""Read and check what an admin can set, from the environment and from `.env`."""

import io
import logging
import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import webencodings
from dotenv import dotenv_values
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

ENV_FILE = Path(".env")
PREFIX = "SPELKAST_"
TOKEN_VARIABLE = "DISCORD_TOKEN"
TOKEN_PLACEHOLDER = "paste-your-token-here"
TOKEN_SHAPE = re.compile(r"[MNO][\w-]{22,27}\.[\w-]{6,7}\.[\w-]{27,}", re.ASCII)
"""How Discord's tokens look today. It finds a misplaced one, and never refuses any."""
LEAST_LIKENESS = 0.85
QUOTES = "\"'“”‘’"
UNDECODED = "\N{REPLACEMENT CHARACTER}"

# It warns of a line that it can't parse, by the wrong number. `_assignments` refuses that line.
logging.getLogger("dotenv").setLevel(logging.ERROR)


class SettingsError(Exception):
    """Tell the admin in one sentence which setting is wrong, and how to mend it."""


class Settings(BaseSettings):
    """Hold the admin's settings, checked and frozen.

    It takes only what it is given: `load_settings` is what reads the environment. Each description
    ends the sentence "Set it to ...", shown when a value is refused.
    """

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_ignore_empty=True,
        populate_by_name=True,
        frozen=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(
        default=None,
        validation_alias=TOKEN_VARIABLE,
        description="the token from the Bot page of Discord's Developer Portal, and nothing else",
    )
    database: Path = Field(
        default=Path("data/spelkast.db"),
        description="a path such as data/spelkast.db, in plain letters with / between folders",
    )
    backups: int = Field(
        default=7, ge=0, description="how many daily backups to keep, such as 7, or 0 for none"
    )
    contact: str | None = Field(
        default=None,
        max_length=200,
        description="one line of up to 200 characters, such as an email address",
    )
    privacy_url: HttpUrl | None = Field(
        default=None,
        description="a web address of up to 500 characters, such as https://example.org/privacy",
    )
    computer_delay: float = Field(
        default=1.5,
        ge=0,
        allow_inf_nan=False,
        description="a number of seconds, 0 or more, such as 1.5",
    )
    requests_per_second: int = Field(
        default=50, ge=1, description="a whole number, 1 or more, such as 50"
    )
    shards: int | None = Field(
        default=None,
        ge=1,
        description="a whole number, 1 or more, or leave it out to follow Discord's advice",
    )
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field(
        default="INFO", description="DEBUG, INFO, WARNING or ERROR"
    )
    loopback: str | None = Field(
        default=None,
        description="an address on this machine, such as http://127.0.0.1:8080, or leave it out",
    )

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,) if cls is Settings else (env_settings, init_settings)

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = _trim(re.sub(r"(?i)^bot\s+", "", _trim(value)))
        if token.lower() in ("", TOKEN_PLACEHOLDER):
            return None
        if not re.fullmatch(r"[A-Za-z0-9._-]+", token):
            raise ValueError("holds characters that no token has")
        return token

    @field_validator("database", mode="before")
    @classmethod
    def _file_path(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        # Between double quotes, the \n of "C:\new" has become a line break.
        if re.search(r"[\x00-\x1f]", value) or not _trim(value):
            raise ValueError("is not a path")
        try:
            # Raises a ValueError if this system's file names can't hold its letters.
            os.fsencode(value)
            return Path(_trim(value)).expanduser()
        except RuntimeError as error:
            raise ValueError("names an unknown home folder") from error

    @field_validator("contact", mode="before")
    @classmethod
    def _one_line(cls, value: object) -> object:
        return " ".join(_trim(value).split()) or None if isinstance(value, str) else value

    @field_validator("privacy_url", mode="before")
    @classmethod
    def _web_address(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        url = _trim(value).strip("<>")
        parts = urlsplit(url if "://" in url else f"https://{url}")
        if "." not in parts.netloc or "@" in parts.netloc or len(url) > 500:
            raise ValueError("is no public web address")
        return parts.geturl()

    @field_validator("computer_delay", mode="before")
    @classmethod
    def _decimal_comma(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        # 1,500 could be either of two numbers, so it is left to be refused.
        return re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", _trim(value))

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return _trim(value).upper() if isinstance(value, str) else value

    @field_validator("loopback")
    @classmethod
    def _on_this_machine(cls, value: str | None) -> str | None:
        """Refuse an address that is not on this machine, because the token is sent to it."""
        if value is None:
            return None
        url = urlsplit(value if "://" in value else f"http://{value}")
        host = url.hostname or ""
        if url.scheme != "http" or not url.port or url.username or url.path.strip("/"):
            raise ValueError("is not a host and port")
        if host != "localhost" and not ip_address(host).is_loopback:
            raise ValueError("is not on this machine")
        return f"http://[{host}]:{url.port}" if ":" in host else f"http://{host}:{url.port}"


class _EnvironmentSettings(Settings):
    """Take settings from the environment first, and then from the arguments."""


def variable_name(field: str) -> str:
    """Return the environment variable that sets a field of `Settings`."""
    return TOKEN_VARIABLE if field in ("token", TOKEN_VARIABLE) else PREFIX + field.upper()


def load_settings() -> Settings:
    """Read the environment, over `.env` in the working folder."""
    try:
        return _EnvironmentSettings(**_read_env_file())
    except ValidationError as error:
        name = variable_name(str(error.errors()[0]["loc"][0]))
        wanted = Settings.model_fields[fields_by_variable()[name]].description
        # Neither the value nor the cause is passed on: either may hold a token.
        raise SettingsError(f"{name} has a value that can't be used: set it to {wanted}.") from None


def fields_by_variable() -> dict[str, str]:
    return {variable_name(field): field for field in Settings.model_fields}


def meant_variable(name: str) -> str | None:
    """Return the setting that a name is most likely meant to be, if it is like any.

    >>> meant_variable("spelkast_shard"), meant_variable("SPELKAST_BOT_TOKEN")
    ('SPELKAST_SHARDS', 'DISCORD_TOKEN')
    """
    name = name.upper()
    if name.startswith(PREFIX) and name.endswith("TOKEN"):
        return TOKEN_VARIABLE
    return next(iter(get_close_matches(name, fields_by_variable(), cutoff=LEAST_LIKENESS)), None)


def _trim(value: str) -> str:
    """Drop the spaces and quotes that Docker's env files and word processors leave in."""
    return value.strip().strip(QUOTES + "\u200b").strip()


def _read_env_file() -> dict[str, Any]:
    """Return the settings in `.env` by field, passing over other programs' variables."""
    fields, values = fields_by_variable(), {}
    for name, value in _assignments():
        if name in fields:
            if UNDECODED in value:
                raise SettingsError(f"{name} in .env is not in UTF-8: save the file as UTF-8.")
            # The example's own line must not undo a token that was pasted above it.
            if value and value != TOKEN_PLACEHOLDER:
                values[fields[name]] = value
        elif meant := meant_variable(name):
            raise SettingsError(f"{name} in .env is not a setting: write {meant} instead.")
        elif name.startswith(PREFIX):
            raise SettingsError(f"{name} in .env is not a setting: use one from .env.example.")
    return values


def _assignments() -> Iterator[tuple[str, str]]:
    """Yield the name and value on each line of `.env`, as dotenv would skip a bad one unseen."""
    try:
        # A folder of this name is somebody's virtual environment.
        lines = lines_of(ENV_FILE) if ENV_FILE.is_file() else []
    except OSError as error:
        raise SettingsError(
            f".env can't be opened ({error.strerror}): let this user read it."
        ) from None
    for number, line in enumerate(lines, 1):
        # Zeros are UTF-16 without its mark, which PowerShell's >> appends to a UTF-8 file.
        if "\0" in line:
            raise SettingsError(f"Line {number} of .env is not in UTF-8: save the file as UTF-8.")
        if line and not line.startswith("#"):
            parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
            name, value = next(iter(parsed.items()), ("", None))
            if value is None:
                form = f"{TOKEN_VARIABLE}=token" if TOKEN_SHAPE.search(line) else "NAME=value"
                raise SettingsError(f"Line {number} of .env can't be read: write it as {form}.")
            yield name.upper(), value


def lines_of(path: Path) -> list[str]:
    """Read a settings file in UTF-8 or UTF-16. A byte that fits neither becomes `UNDECODED`."""
    text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    return [line.strip() for line in io.StringIO(text, newline=None)]
