"""Log an unexpected error without the secrets that its message might quote."""

import logging
import traceback

MOST_CAUSES = 20

log = logging.getLogger("spelkast")


class RedactedError(Exception):
    """Stand in for an error in the log, with its traceback and its type but not its words."""


def log_fault(error: BaseException, doing: str, match_id: int | None = None) -> None:
    """Log where an unexpected error and its causes arose, and leave out their messages.

    `KeyError: '7♠'` would give a hand away, and a network error can hold a token in its URL.
    """
    where = "" if match_id is None else f" in match {match_id}"
    log.error("Unexpected error%s while %s", where, doing, exc_info=_redact(error))


def redacted_traceback(error: BaseException) -> str:
    """Return the traceback that `log_fault` would log, as text that can leave a worker process.

    >>> redacted_traceback(KeyError("7♠"))
    'bot.faults.RedactedError: builtins.KeyError'
    """
    return "".join(traceback.format_exception(_redact(error))).rstrip()


def _redact(error: BaseException, causes_left: int = MOST_CAUSES) -> RedactedError:
    if isinstance(error, RedactedError):
        return error
    description = f"{type(error).__module__}.{type(error).__qualname__}"
    # By name, which spares the workers the import of SQLite.
    if type(error).__module__ == "sqlite3" or isinstance(error, AttributeError | ImportError):
        description += f": {error}"
    for number in ("status", "code", "errno"):
        if isinstance(value := getattr(error, number, None), int):
            description += f" ({number} {value})"
    redacted = RedactedError(description).with_traceback(error.__traceback__)
    # Counted, because a chain of causes can be a loop.
    if causes_left and error.__cause__:
        redacted.__cause__ = _redact(error.__cause__, causes_left - 1)
    elif causes_left and error.__context__ and not error.__suppress_context__:
        redacted.__context__ = _redact(error.__context__, causes_left - 1)
    return redacted
