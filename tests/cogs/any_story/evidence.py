"""What a story can observe: what people did, what the bot wrote, and what it stored."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.devtools.reader import EPHEMERAL
from tests.harness import UPDATE_MESSAGE, Message, Person

SILENT = 1 << 12


@dataclass
class Deed:
    """A tap or a command. With no person, it is time passing or something that Discord did."""

    person: Person | None = None
    verb: str = ""
    arguments: tuple[str, ...] = ()
    """The rest of a button's id, which begins with the number of its table."""
    message: Message | None = None
    """The tapped message, as its reader saw it."""
    options: dict = field(default_factory=dict)
    """A command's."""
    answer: str | None = None
    move: tuple[int, int] | None = None
    """Who made a move by it, and the how-manieth of theirs that was."""
    writings: list["Writing"] = field(default_factory=list)

    @property
    def has_moved(self):
        return self.move is not None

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
    reader: int | None
    """Whose DM it goes to, or whose tap or command it answers."""
    notified: frozenset[int]

    @classmethod
    def of(cls, request, reader, is_dm):
        body = request.json if isinstance(request.json, dict) else {}
        text = "\n".join(_values(body, "content", "label", "description"))
        message = body.get("data") or body
        flags = message.get("flags") or 0
        is_new = request.method == "POST" and body.get("type") != UPDATE_MESSAGE
        mentioned = map(int, (message.get("allowed_mentions") or {}).get("users", ()))
        notified = ([reader] if is_dm else mentioned) if is_new and not flags & SILENT else ()
        button_ids = tuple(_values(body, "custom_id"))
        return cls(text, button_ids, bool(flags & EPHEMERAL), reader, frozenset(notified))

    def is_only_for(self, user):
        """The table can be written in answer to anybody's tap."""
        return self.reader == user and not self.text.startswith("## ")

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
    sides: int = 0
    """How many teams have a person in them."""
    erased: frozenset[int] = frozenset()
    """The numbers that stand for those who have deleted their data."""
    on_holiday: frozenset[int] = frozenset()
    waits: bool = False
    """For a holiday. In an outage the bot is late to end one, so these are read and checked."""
    waited_for: frozenset[int] = frozenset()
    """By a duel."""
    moves: dict[int, int] = {}  # noqa: RUF012
    """How many count as each person's own."""
    turns: dict[int, int] = {}  # noqa: RUF012
    """How many each person's seat has had, whoever played them."""
    views: dict = {}  # noqa: RUF012
    """What each person may know of a Tokken match. What is legal there is the game's affair."""
    have_one_move: frozenset[int] = frozenset()
    plans: dict = {}  # noqa: RUF012
    """Only to tell that a tap has made one. What it is and whether it holds, the model says."""

    @property
    def have_a_say(self):
        """In whether the match ends."""
        return self.seated - (self.away - self.on_holiday - self.have_played)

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
        seated = [each for each in people if each.holds_seat]
        has_hands = table.has_started and table.game.name == "tokken"
        views = {each.user_id: table.view(each.seat) for each in seated if has_hands}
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
            have_played=frozenset(
                each.user_id for each in table.match.players if chapter and _has_played(table, each)
            ),
            sides=len({table.format.teams[each.seat] for each in seated}),
            erased=frozenset(each.user_id for each in table.match.players if each.user_id < 0),
            on_holiday=frozenset(each.user_id for each in people if each.away_until),
            waited_for=frozenset(each.user_id for each in people if each.waits_until),
            waits=table.match.waits_for_holiday,
            moves={each.user_id: each.moves for each in people},
            turns={each.user_id: table.match.seats[each.seat].turns for each in seated},
            views=views,
            have_one_move=frozenset(
                user for user in views if user in decisions and table.game.only_move(views[user])
            ),
            plans={each.user_id: each.open_plan for each in people if each.open_plan},
        )


def _has_played(table, player):
    view = table.view(None)
    if table.game.name == "tokken":
        return view.deals > 3 and player.moves >= 6
    rows = [row for each in view.rounds if each.breaker == player.seat for row in each.rows]
    return len(rows) >= 3 or any(
        each.is_broken for each in view.rounds if each.breaker == player.seat
    )
