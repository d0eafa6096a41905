"""Read from a message what a player would: the match, the buttons and whose turn it is."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bot.devtools.loopback import Control, Message

MOVE_VERBS = ("card", "peg", "undo", "submit")
"""The verbs whose ids name a decision."""
MATCH_VERBS = (*MOVE_VERBS, "join", "start", "panel", "rules", "replay")
NAME = re.compile(r"\*\*(\w+)\*\*")
DRAFT = re.compile(r"^### (?:\W+\d ?)*(?:＿ ?)*$", re.MULTILINE)


class Offer(NamedTuple):
    """An offer is an enabled button, with the decision and the choice that its id names."""

    button: Control
    decision: int | None
    choice: str


@dataclass(frozen=True, slots=True)
class ParsedMessage:
    """A parsed message is what a player can read from one of a match's messages."""

    message: Message
    match_id: int
    offers: dict[str, list[Offer]]
    """The enabled buttons, by verb."""
    decision: int | None
    """The decision that its buttons make, if any."""
    draft: str
    """The pegs that have been tapped in."""
    names: list[str]
    named_to_move: list[str]
    """The names on the line that says who is to move."""

    @property
    def is_result(self) -> bool:
        return "replay" in self.offers


def parse_message(message: Message) -> ParsedMessage | None:
    """Parse a match's message, or return None if its buttons name no match."""
    match_id, decision = 0, None
    offers: dict[str, list[Offer]] = {}
    for button in message.buttons:
        _, verb, *words = button.custom_id.split(":")
        if verb not in MATCH_VERBS or button.disabled:
            continue
        match_id = int(words[0])
        offer = Offer(button, int(words[1]) if verb in MOVE_VERBS else None, "".join(words[2:]))
        offers.setdefault(verb, []).append(offer)
        decision = decision if offer.decision is None else offer.decision
    if not match_id:
        return None
    text = message.text
    draft = DRAFT.search(text) if "peg" in offers else None
    above_the_keys = text[: draft.start()] if draft else text
    naming = [names for line in above_the_keys.splitlines() if (names := NAME.findall(line))]
    pegs = "".join(re.findall(r"\d", draft[0])) if draft else ""
    everyone = [name for names in naming for name in names]
    return ParsedMessage(
        message, match_id, offers, decision, pegs, everyone, naming[-1] if naming else []
    )


def sign_up_of(message: Message) -> int | None:
    """Return the id of the tournament whose sign-up this is, if it is one."""
    return _named_by(message, "tournament-join")


def podium_of(message: Message) -> int | None:
    """Return the id of the tournament whose podium this is, if it is one."""
    return _named_by(message, "standings") if len(message.buttons) == 1 else None


def _named_by(message: Message, verb: str) -> int | None:
    ids = (button.custom_id.split(":") for button in message.buttons)
    return next((int(words[2]) for words in ids if words[1] == verb), None)
