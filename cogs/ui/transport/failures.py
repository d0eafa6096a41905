"""Sort Discord's errors by what they mean for a message."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from http import HTTPStatus

import aiohttp
import discord

from bot.faults import log_fault

REQUEST_SECONDS = 30
ALREADY_ANSWERED = 40060
MALFORMED = (50006, 50035)


class Failure(Enum):
    TRANSIENT = auto()
    """A rate limit, a server error, a time-out or a lost connection: try again later."""
    INTERACTION_GONE = auto()
    TOKEN_EXPIRED = auto()
    MESSAGE_GONE = auto()
    TOO_OLD_TO_EDIT = auto()
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()
    NO_PERMISSION = auto()
    THREAD_ARCHIVED = auto()
    """A new message reopens the thread. If it gets this answer too, the thread is also locked."""
    THREAD_LOCKED = auto()
    UPLOADS_LIMITED = auto()
    SENDING_DISABLED = auto()
    AUTOMOD = auto()
    DMS_CLOSED = auto()
    DMS_TOO_FAST = auto()
    NO_SHARED_SERVER = auto()
    NOT_TRIED = auto()
    """The bot made no request, as it knew that Discord or the player would refuse."""
    OTHER = auto()
    """Any other refusal. Discord adds new ones without notice, so each caller has a fallback."""


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    10015: Failure.TOKEN_EXPIRED,
    10062: Failure.INTERACTION_GONE,
    30046: Failure.TOO_OLD_TO_EDIT,
    40003: Failure.DMS_TOO_FAST,
    40004: Failure.SENDING_DISABLED,
    ALREADY_ANSWERED: Failure.INTERACTION_GONE,
    50001: Failure.NO_ACCESS,
    50007: Failure.DMS_CLOSED,
    50013: Failure.NO_PERMISSION,
    50027: Failure.TOKEN_EXPIRED,
    50083: Failure.THREAD_ARCHIVED,
    50278: Failure.NO_SHARED_SERVER,
    160005: Failure.THREAD_LOCKED,
    200000: Failure.AUTOMOD,
    400001: Failure.UPLOADS_LIMITED,
}


class DeliveryError(Exception):
    """Discord did not take a request."""

    def __init__(self, failure: Failure, code: int = 0, retry_after: float = 0.0) -> None:
        super().__init__(f"{failure.name} (code {code})" if code else failure.name)
        self.failure = failure
        self.code = code
        """Discord's error code, or else the HTTP status."""
        self.retry_after = retry_after
        """The seconds of a rate limit that is too long to sleep through."""

    @property
    def is_transient(self) -> bool:
        return self.failure is Failure.TRANSIENT


def failure_of(error: discord.HTTPException) -> Failure:
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    is_server_error = error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    is_transient = is_server_error or error.status == HTTPStatus.TOO_MANY_REQUESTS
    return Failure.TRANSIENT if is_transient else Failure.OTHER


@asynccontextmanager
async def delivering(seconds: float = REQUEST_SECONDS) -> AsyncIterator[None]:
    """Limit a request's time, and turn every error of Discord's into a `DeliveryError`."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except discord.HTTPException as error:
        # Discord is known to refuse sound edits of pictures in this way.
        if error.code in MALFORMED and "attachment" not in error.text.lower():
            log_fault(error, "making a request that Discord calls malformed")
        raise DeliveryError(failure_of(error), error.code or error.status) from None
    except discord.RateLimited as error:
        raise DeliveryError(Failure.TRANSIENT, retry_after=error.retry_after) from None
    except (aiohttp.ClientError, OSError):
        raise DeliveryError(Failure.TRANSIENT) from None


@contextmanager
def unless_refused() -> Iterator[None]:
    """Skip the rest of the block if Discord refuses for good. A transient failure is raised."""
    try:
        yield
    except DeliveryError as error:
        if error.is_transient:
            raise
