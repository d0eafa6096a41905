"""The terms of a plan: what can be wanted of a slot, and how each kind of slot behaves."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.store.messages import MessageKind, Posted, Slot
from cogs.ui.pages.page import Page

IN_DM = -1
"""As a channel's id, it stands for the DM of the slot's user."""


class SlotPolicy(NamedTuple):
    is_edited: bool = False
    """Its message follows the page, and is posted again if it is gone. Others are sent once."""
    notifies: bool = True
    """Whether a first message or a new edition does. One that is posted again never does."""
    keeps_earlier: bool = False
    """Whether a new edition leaves the one before it standing."""
    is_never_twice: bool = False
    """Whether no message is better than a spare one, if nobody can tell whether it arrived."""
    is_essential: bool = False
    """Whether its refusal ends the plan's other tries in that channel."""


POLICIES = {
    MessageKind.TABLE: SlotPolicy(is_edited=True, is_essential=True),
    MessageKind.RESULT: SlotPolicy(),
    MessageKind.SIGNPOST: SlotPolicy(is_edited=True, notifies=False),
    MessageKind.RESULT_LINE: SlotPolicy(notifies=False),
    MessageKind.PANEL: SlotPolicy(is_edited=True),
    MessageKind.MENTION: SlotPolicy(),
    MessageKind.IDLE_NOTICE: SlotPolicy(),
    MessageKind.NOTE: SlotPolicy(),
    MessageKind.STANDINGS: SlotPolicy(is_edited=True, notifies=False),
    MessageKind.START_NOTICE: SlotPolicy(is_never_twice=True),
    MessageKind.ROUND_NOTICE: SlotPolicy(keeps_earlier=True),
    MessageKind.PODIUM: SlotPolicy(is_edited=True),
    MessageKind.DAILY_POST: SlotPolicy(keeps_earlier=True, is_never_twice=True),
}


@dataclass(frozen=True, slots=True)
class Wanted:
    """The slot should hold a message that shows this page."""

    slot: Slot
    channel_id: int
    page: Page
    edition: int = 0
    """Another edition than the slot has had is a new message."""
    gist: str = ""
    alert: Page | None = None
    """What a new message says at first, as a notification can show only plain text."""
    is_silent: bool = False
    is_live: bool = False
    """Whether edits come so often that an old message is better posted again."""
    maybe_sent_since: float | None = None
    """Since when the bot may have sent it, in a time that a restore has made it forget."""
    otherwise: "Wanted | None" = None
    """What is wanted instead, if Discord refuses this."""

    @property
    def policy(self) -> SlotPolicy:
        return POLICIES[self.slot.kind]

    def needs_new_message(self, posted: Posted) -> bool:
        if self.edition != posted.edition or posted.sending_since is not None:
            return True
        is_there = posted.message_id and self.channel_id in (posted.channel_id, IN_DM)
        return self.policy.is_edited and not is_there


@dataclass(frozen=True, slots=True)
class Unwanted:
    """The slot should hold no message, unless it is of this edition."""

    slot: Slot
    unless_edition: int | None = None
    gets_one_try: bool = False
    """Whether a message that stays does too little harm to be worth a retry."""


@dataclass(frozen=True, slots=True)
class Settled:
    """The edition needs no further try, whether or not a message got through."""

    slot: Slot
    edition: int
    gist: str | None = None
    """What counts as offered, if the slot is left without a message."""


@dataclass(frozen=True, slots=True)
class Handover:
    """One slot's message should become another's."""

    slot: Slot
    heir: Slot


Goal: TypeAlias = Wanted | Unwanted | Settled | Handover
