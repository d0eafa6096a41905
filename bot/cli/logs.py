"""Write the bot's log to standard error, without any token."""

import logging
import re

import aiohttp

from bot.cli.certificates import explain_tls_failure
from bot.settings import Settings

OWN_PACKAGES = ("bot", "cogs")
# A network error quotes its URL, and an interaction's URL holds that interaction's token.
TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class RedactingFormatter(logging.Formatter):
    """Format a log record with the bot's token and interactions' tokens blanked out."""

    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", "{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return TOKEN_IN_URL.sub(r"\1[token]", text)


def _explain_tls_failure(record: logging.LogRecord) -> bool:
    """Put the cure in place of the traceback, as discord.py only logs the gateway's failures."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, aiohttp.ClientSSLError):
        record.msg = f"{record.getMessage()} {explain_tls_failure(error)}"
        record.args = record.exc_info = record.exc_text = None
    return True


def start_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    handler.addFilter(_explain_tls_failure)
    level = logging.getLevelNamesMapping()[settings.log_level]
    # At DEBUG, discord.py and aiosqlite log whole messages and rows, with codes and hands.
    libraries = logging.INFO if level == logging.DEBUG else max(level, logging.WARNING)
    logging.basicConfig(handlers=[handler], level=libraries, force=True)
    for package in OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)
