"""Define the errors with which Discord refuses a request."""

import math

from bot.devtools.reader import Json

EMPTY_MESSAGE = 50006
INVALID_BODY = 50035

STATUS_AND_TEXT = {
    10003: (404, "Unknown Channel"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20026: (403, "Your bot has been flagged by our anti-spam system for abusive behavior"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    40003: (400, "You are opening direct messages too fast"),
    40004: (403, "Send messages has been temporarily disabled"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged"),
    50001: (403, "Missing Access"),
    EMPTY_MESSAGE: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    INVALID_BODY: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class ApiError(Exception):
    def __init__(self, status: int, text: str, code: int = 0) -> None:
        super().__init__(text)
        self.status = status
        self.code = code
        self.body: Json = {"message": text, "code": code}
        self.headers: dict[str, str] = {}


class RateLimitError(ApiError):
    """A 429, whose scope is `user`, `shared` or `global`."""

    def __init__(self, retry_after: float, scope: str, code: int = 0) -> None:
        super().__init__(429, "You are being rate limited.", code)
        self.scope = scope
        self.body |= {"retry_after": whole_milliseconds(retry_after), "global": scope == "global"}
        self.headers = {"Retry-After": str(math.ceil(retry_after)), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


class DoubtfulError(ApiError):
    """Refuses a request that the documents allow, so it is no fault of the bot."""

    def __init__(self, detail: str) -> None:
        super().__init__(400, f"Invalid Form Body: {detail}", INVALID_BODY)


def whole_milliseconds(seconds: float) -> float:
    """Round up to a millisecond, so that a client that waits this long is never early."""
    return math.ceil(seconds * 1000) / 1000


def refusal(code: int, detail: str = "") -> ApiError:
    status, text = STATUS_AND_TEXT.get(code, (403, "A refusal that no document lists"))
    return ApiError(status, f"{text}: {detail}" if detail else text, code)


def require(condition: object, detail: str) -> None:
    """Refuse a request whose body breaks one of Discord's rules."""
    if not condition:
        raise refusal(INVALID_BODY, detail)
