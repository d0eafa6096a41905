"""Logs an unexpected error without the secrets that its message might quote."""

import logging
import sqlite3

log = logging.getLogger("spelkast")


class RedactedError(Exception):
    """Stands in for an error in the log, with its traceback and its type but not its words."""


def log_fault(error: BaseException, doing: str, match_id: int | None = None) -> None:
    """`KeyError: '7♠'` would give a hand away, and a network error can hold a token in its URL."""
    where = "" if match_id is None else f" in match {match_id}"
    log.error("Unexpected error%s while %s", where, doing, exc_info=_redact(error))


def _redact(error: BaseException) -> RedactedError:
    description = f"{type(error).__module__}.{type(error).__qualname__}"
    if isinstance(error, sqlite3.Error | AttributeError | ImportError):
        description += f": {error}"
    for number in ("status", "code", "errno"):
        if isinstance(value := getattr(error, number, None), int):
            description += f" ({number} {value})"
    redacted = RedactedError(description).with_traceback(error.__traceback__)
    redacted.__cause__ = _redact(error.__cause__) if error.__cause__ else None
    return redacted
