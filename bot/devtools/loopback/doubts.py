"""List what no document of Discord's settles, so that the bot can be tested either way."""

from dataclasses import dataclass


@dataclass(slots=True)
class Doubts:
    """Switches, which start at the behaviour that is kinder to a bot."""

    finds_kept_files: bool = True
    """Whether `attachment://` in an edit finds a file that is kept and not uploaded again."""
    takes_gallery_after_deferral: bool = True
    """Whether pictures can be edited into an answer that was deferred."""
    reports_dismissal: bool = True
    """Whether an edit of an ephemeral message fails once its user has dismissed it."""
    allows_answer_after_refusal: bool = True
    """Whether an interaction whose first answer was refused can still be given another."""
