"""Name a tournament and its entrants, and fit long lists of them into a message."""

from collections.abc import Iterable, Sequence

from bot.community.tournaments import sign_up
from bot.i18n import Text
from bot.names import distinct_names, plain
from bot.render.tournament.rows import Side
from bot.store.tournaments.tournament import NOBODY, Member, Tournament
from bot.tables.table_names import computer_name
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.tournament_words import tournament_name

LONGEST_NAME, LONGEST_IN_A_CROWD = 24, 12
CROWD = 32


class Names:
    """Give the people of one tournament names that tell them apart, in one language."""

    def __init__(self, tournament: Tournament, text: Text, in_full: bool = False) -> None:
        self._tournament = tournament
        self._text = text
        self._computer = computer_name(0, 2, text)
        people = [] if tournament.organiser == NOBODY else [tournament.organiser]
        people += (each.person for each in tournament.members)
        people += filter(None, [tournament.ended_by])
        longest = LONGEST_NAME if len(tournament.members) <= CROWD else LONGEST_IN_A_CROWD
        stored = {each.id: each.name if in_full else _cut(each.name, longest) for each in people}
        self._people = distinct_names(stored, text, reserved=[self._computer])

    @property
    def plain_title(self) -> str:
        terms = self._tournament.terms
        return plain(tournament_name(terms.name, terms.game, terms.options, self._text))

    @property
    def title(self) -> str:
        return escaped(self.plain_title)

    def person(self, user_id: int) -> str:
        return f"**{escaped(self._people[user_id])}**"

    def unmarked_person(self, user_id: int) -> str:
        return self._people[user_id]

    def group(self, members: Iterable[Member]) -> str:
        return " & ".join(self.person(each.user_id) for each in members)

    def entrant(self, number: int) -> str:
        return in_bold(self.side(number))

    def unmarked(self, number: int) -> str:
        """Return an entrant's names for alt text, which knows no markup."""
        return " & ".join(self.side(number).names)

    def side(self, number: int, only: Sequence[Member] = ()) -> Side:
        """Return an entrant's names, or `only` those of some of its members."""
        members = self._tournament.entrants[number]
        names = [self._people[each.user_id] for each in only or members]
        names += [self._computer] * (sign_up.team_size(self._tournament) - len(members))
        return Side(tuple(names), self._text("tournament-entrant", number=number + 1))


def in_bold(side: Side) -> str:
    return "**" + " & ".join(map(escaped, side.names)) + "**"


def length(said: str) -> int:
    """Return the most that Discord may count for a text, in which an emoji can be two."""
    return len(said.encode("utf-16-le", errors="replace")) // 2


def fitting(items: Sequence[str], room: int) -> int:
    """Return how many of the first items fit in that many characters, with what separates them.

    >>> fitting(["Ada", "Bob", "Cas"], 10)
    2
    """
    for count, item in enumerate(items):
        if (room := room - length(item) - 2) < 0:
            return count
    return len(items)


def as_many_as_fit(items: Sequence[str], room: int, text: Text) -> list[str]:
    """Return the items that fit, followed by how many more there are, if any."""
    count = fitting(items, room)
    more = [text("tournament-more", count=len(items) - count)] if count < len(items) else []
    return [*items[:count], *more]


def _cut(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"
