"""Say why something was refused, as a code that any language can put into words."""


class RefusalError(Exception):
    """The request was turned down, and changed nothing.

    The catalogue's `refusal-<reason>` explains it with `details`.
    """

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    @property
    def message_key(self) -> str:
        return f"refusal-{self.reason}"


class MalformedError(RefusalError):
    """The input can't exist in this game, such as a code of five pegs or a square off the board."""


class IllegalError(RefusalError):
    """The input could exist, but the rules forbid it here and now."""


def excerpt(value: object, limit: int = 40) -> str:
    """Return enough of somebody's input to recognise it in a refusal.

    >>> excerpt("abcdefgh", limit=5)
    'abcd…'
    """
    text = str(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
