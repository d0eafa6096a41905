"""The ways in which the store can fail."""


class StoreError(Exception):
    """The database can't be used. The message is one sentence for whoever hosts the bot."""


class BusyError(StoreError):
    """Another program holds the database. Nothing was changed; trying again may work."""


class InUseError(StoreError):
    """A bot is running on the database."""


class DiskError(StoreError):
    """The disk is full or can't be written. Nothing was changed."""


class DamagedError(StoreError):
    """The file is damaged. Trying again won't help: it has to be restored from a backup."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class OutdatedError(Exception):
    """The match has changed since it was read."""
