"""What a story can observe: what people did, what the bot wrote, and what it stored."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.devtools.reader import EPHEMERAL
from tests.harness import Message, Person


@dataclass
class Deed:
    """A tap or a command. With no person, it is time passing or something that Discord did."""

    person: Person | None = None
    verb: str = ""
    arguments: tuple[str, ...] = ()
    """The rest of a button's id, which begins with the number of its table."""
    message: Message | None = None
    """The tapped message, as its reader saw it."""
    answer: str | None = None
    has_moved: bool = False
    writings: list["Writing"] = field(default_factory=list)

    def is_tap(self, number, *verbs):
        return self.verb in verbs and self.arguments[:1] == (str(number),)

    def confirms(self, number, *verbs):
        """Whether it is one of these answers to a private question that names the table."""
        if not (self.is_tap(number, *verbs) and self.message.is_private):
            return False
        return bool(re.match(rf"\w+, table {number}: .+\n\*\*.+\?\*\*", self.message.text))


class Writing(NamedTuple):
    """What one request would put on a screen, if only for a moment."""

    text: str
    """With labels and alt text."""
    button_ids: tuple[str, ...]
    is_private: bool

    @classmethod
    def of(cls, request):
        body = request.json if isinstance(request.json, dict) else {}
        text = "\n".join(_values(body, "content", "label", "description"))
        flags = (body.get("data") or body).get("flags") or 0
        return cls(text, tuple(_values(body, "custom_id")), bool(flags & EPHEMERAL))

    def is_about(self, number):
        has_button = any(each.split(":")[2:3] == [str(number)] for each in self.button_ids)
        return has_button or bool(re.search(rf"table {number}\b", self.text))

    def offers(self, *start):
        prefix = ":".join(map(str, ("sk", *start, "")))
        return [each for each in self.button_ids if each.startswith(prefix)]


def _values(node, *keys):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict | list):
            yield from _values(value, *keys)
        elif key in keys and value:
            yield value


class Facts(NamedTuple):
    """What has happened at a table, read from the store, as in an outage no message shows it.

    It holds no time, no pause, no wish and no cost. Those are the model's to work out.
    """

    has_started: bool = False
    ending: str | None = None
    invited: frozenset[int] = frozenset()
    seated: frozenset[int] = frozenset()
    """Those who hold a seat by their own choice."""
    away: frozenset[int] = frozenset()
    named: frozenset[int] = frozenset()
    """Everyone whom the table may mention, those who left included."""
    decisions: dict[int, int] = {}  # noqa: RUF012
    """By the id of each person who has to move."""
    computer_decisions: frozenset[int] = frozenset()
    misses: dict[int, int] = {}  # noqa: RUF012
    chapter: int = 0
    """The number of the round or the hand."""
    have_played: frozenset[int] = frozenset()
    """Those who have done enough for their loss to earn someone rating."""

    @classmethod
    def of(cls, table):
        people = [each for each in table.match.players if each.user_id > 0]

        def who(*statuses):
            return frozenset(each.user_id for each in people if each.status.name in statuses)

        to_move, playing, chapter = table.to_move, who("PLAYING"), 0
        decisions = {
            each.user_id: to_move[each.seat]
            for each in people
            if each.user_id in playing and each.seat in to_move
        }
        if table.has_started:
            view = table.view(None)
            chapter = view.deals if table.game.name == "tokken" else len(view.rounds)
        return cls(
            has_started=table.has_started,
            ending=table.match.ending and table.match.ending.name,
            invited=who("INVITED"),
            seated=who("PLAYING", "AWAY"),
            away=who("AWAY"),
            named=frozenset(each.user_id for each in people),
            decisions=decisions,
            computer_decisions=frozenset(to_move.values()) - set(decisions.values()),
            misses={each.user_id: each.misses for each in people},
            chapter=chapter,
            have_played=frozenset(p.user_id for p in people if chapter and _has_played(table, p)),
        )


def _has_played(table, player):
    view = table.view(None)
    if table.game.name == "tokken":
        return view.deals > 3 and player.moves >= 6
    rows = [row for each in view.rounds if each.breaker == player.seat for row in each.rows]
    return len(rows) >= 3 or any(
        each.is_broken for each in view.rounds if each.breaker == player.seat
    )
