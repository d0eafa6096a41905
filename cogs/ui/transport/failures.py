"""Sort Discord's errors by what they mean for a message."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from http import HTTPStatus

import aiohttp
import discord

REQUEST_SECONDS = 30


class Failure(Enum):
    TRANSIENT = auto()
    """A rate limit, a server error, a time-out or a lost connection: try again later."""
    INTERACTION_GONE = auto()
    TOKEN_EXPIRED = auto()
    MESSAGE_GONE = auto()
    NOT_EDITABLE = auto()
    """Too old, or in an archived thread. A new message gets through."""
    CHANNEL_GONE = auto()
    NO_PERMISSION = auto()
    THREAD_LOCKED = auto()
    DMS_CLOSED = auto()
    DMS_TOO_FAST = auto()


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    10015: Failure.TOKEN_EXPIRED,
    10062: Failure.INTERACTION_GONE,
    30046: Failure.NOT_EDITABLE,
    40003: Failure.DMS_TOO_FAST,
    40060: Failure.INTERACTION_GONE,
    50001: Failure.NO_PERMISSION,
    50007: Failure.DMS_CLOSED,
    50013: Failure.NO_PERMISSION,
    50027: Failure.TOKEN_EXPIRED,
    50083: Failure.NOT_EDITABLE,
    50278: Failure.DMS_CLOSED,
    160005: Failure.THREAD_LOCKED,
}


class DeliveryError(Exception):
    """Discord did not take a request, for a reason that can be expected."""

    def __init__(self, failure: Failure, retry_after: float = 0.0) -> None:
        super().__init__(failure.name)
        self.failure = failure
        self.retry_after = retry_after
        """The seconds of a rate limit that is too long to sleep through."""


@asynccontextmanager
async def delivering() -> AsyncIterator[None]:
    """Limit a request's time, and turn its expected errors into `DeliveryError`."""
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            yield
    except discord.HTTPException as error:
        if error.code in _BY_CODE:
            raise DeliveryError(_BY_CODE[error.code]) from None
        is_server_error = error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        if is_server_error or error.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise DeliveryError(Failure.TRANSIENT) from None
        raise
    except discord.RateLimited as error:
        raise DeliveryError(Failure.TRANSIENT, error.retry_after) from None
    except (aiohttp.ClientError, OSError):
        raise DeliveryError(Failure.TRANSIENT) from None


@contextmanager
def unless_refused() -> Iterator[None]:
    """Give up in silence on what Discord refuses for good. A transient failure is raised."""
    try:
        yield
    except DeliveryError as error:
        if error.failure is Failure.TRANSIENT:
            raise
