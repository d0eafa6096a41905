"""Why something was refused, as a code that any language can put into words."""


class RefusalError(Exception):
    """Nothing was changed. The catalogue's `refusal-<reason>` explains it with `details`."""

    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    @property
    def message_key(self) -> str:
        return f"refusal-{self.reason}"


class MalformedError(RefusalError):
    """It cannot exist in this game: a code of five pegs, a square off the board."""


class IllegalError(RefusalError):
    """It could exist, but the rules forbid it here and now."""


def excerpt(value: object, limit: int = 40) -> str:
    """Enough of somebody's input to recognise it in a refusal."""
    text = str(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
