"""Build a tournament's messages that notify: of its start, of a round off, and of its podium."""

import math
from collections.abc import Iterable, Iterator

from bot.clock import MINUTE
from bot.community.tournaments import ranking
from bot.community.tournaments.podium import PLACES, Podium, podium_of
from bot.i18n import Text
from bot.render import tournament as pictures
from bot.render.tournament.rows import StandingsRow
from bot.store.privacy.personal import is_erased
from bot.store.tournaments.tournament import Attendance, Member, Tournament
from cogs.tournament.naming import Names, as_many_as_fit, in_bold
from cogs.tournament.standings_page import ROOM_IN_ALT_TEXT
from cogs.ui.pages.page import (
    Block,
    Button,
    Page,
    Picture,
    button_id,
    date_and_time,
    dotted,
    lines,
    rows,
    small,
)
from cogs.ui.pages.words import MEDALS

MOST_MENTIONS = 60
"""More would not fit a plain message."""
ROOM_FOR_WINNERS, ROOM_IN_A_FOOTNOTE = 2500, 300


def start_notices(tournament: Tournament, now: float, text: Text) -> list[Page]:
    """Return the reminder of a planned start, or the word that it is put off, for all entrants."""
    has_news = tournament.is_reminded or tournament.is_put_off
    if not (tournament.awaits_its_date and has_news and now < tournament.due_at):
        return []
    said = text(
        "notice-put-off" if tournament.is_put_off else "notice-start",
        tournament=Names(tournament, text).title,
        date=date_and_time(tournament.due_at),
        count=math.ceil((tournament.due_at - now) / MINUTE),
    )
    buttons = [
        Button(text("button-join"), button_id("tournament-join", tournament.id)),
        Button(text("button-leave"), button_id("tournament-step-out", tournament.id)),
    ]
    members, pages = tournament.members, []
    for first in range(0, len(members) or 1, MOST_MENTIONS):
        called = _user_ids(members[first:])
        blocks: list[Block] = [lines(said, _mentions(called, text)), *rows(buttons)]
        pages.append(Page(blocks, mentions=called, is_plain=True))
    return pages


def round_notice(tournament: Tournament, text: Text) -> Page | None:
    """Return what a new round says to those who get no table: a bye, and the newly absent."""
    about = {"round": tournament.round, "tournament": Names(tournament, text).title}
    said, buttons = [], []
    byes = [each for each in tournament.latest_pairings if each.second is None]
    if resting := _user_ids(m for each in byes for m in tournament.playing_for(each.first)):
        points = byes[0].first_points
        said.append(text("notice-bye", mentions=_mentions(resting, text), count=points, **about))
    absent = _newly_absent(tournament) if tournament.has_rounds_left else ()
    if absent:
        said.append(text("notice-left-out", mentions=_mentions(absent, text), **about))
        buttons.append(Button(text("button-back-in"), button_id("tournament-back", tournament.id)))
    if not said:
        return None
    return Page([lines(*said), *rows(buttons)], mentions=(*resting, *absent), is_plain=True)


def podium_alert(tournament: Tournament, text: Text) -> Page:
    """Return what the podium's message says until it is edited into its page."""
    winners = _user_ids(member for step in podium_of(tournament).steps for member in step.members)
    name = Names(tournament, text).title
    said = text("alert-podium", tournament=name, mentions=_mentions(winners, text))
    return Page([said], mentions=winners, is_plain=True)


def podium_page(tournament: Tournament, text: Text) -> Page:
    names, podium = Names(tournament, text), podium_of(tournament)
    title = "## 🏆 " + text("podium-title", tournament=names.title)
    button = Button(text("button-standings"), button_id("standings", tournament.id))
    if not podium.steps:
        return Page([title, text("podium-empty"), *rows([button])])
    detail = text("podium-field", count=len(tournament.entrants), rounds=tournament.round)
    steps = tuple(
        StandingsRow(place, names.side(at.entrant, members), at.points, at.rivals_points)
        for place, at, members in podium.steps
    )
    told = [
        dotted(
            f"{MEDALS[each.place]} {in_bold(each.side)}",
            text("tournament-points", count=each.points),
        )
        for each in steps
    ]
    unmarked = [f"{each.place}. {' & '.join(each.side.names)}, {each.points}" for each in steps]
    alt = text("alt-podium", lines=text.clauses(as_many_as_fit(unmarked, ROOM_IN_ALT_TEXT, text)))
    picture = Picture("podium", alt, pictures.podium, (steps, names.plain_title, detail, text))
    footnotes = map(small, _podium_footnotes(tournament, podium, names, text))
    said = lines(*as_many_as_fit(told, ROOM_FOR_WINNERS, text), *footnotes)
    return Page([title, picture, said, *rows([button])])


def _podium_footnotes(
    tournament: Tournament, podium: Podium, names: Names, text: Text
) -> Iterator[str]:
    """Explain whatever would otherwise look like a mistake."""
    ranks = ranking.ranking(tournament)
    winners = (step.placing for step in podium.steps)
    if any(a.points == b.points and a.place != b.place for a in winners for b in ranks):
        yield text("podium-tie-break")
    places = [step.place for step in podium.steps]
    if any(places.count(place) > 1 for place in range(1, PLACES)):
        yield text("podium-shared")
    for key, is_good in ("podium-no-record", True), ("podium-no-standing", False):
        people = [
            names.person(m.user_id) for m in podium.passed_over if m.in_good_standing == is_good
        ]
        if people:
            yield text(key, names=", ".join(as_many_as_fit(people, ROOM_IN_A_FOOTNOTE, text)))


def _newly_absent(tournament: Tournament) -> tuple[int, ...]:
    """Return the users who were paired in the round before, and sit out this one as absent."""
    earlier = (each for each in tournament.pairings if each.round == tournament.round - 1)
    were_paired = {entrant for each in earlier for entrant in each.points}
    are_paired = {entrant for each in tournament.latest_pairings for entrant in each.points}
    return _user_ids(
        each
        for each in tournament.members
        if each.attendance is Attendance.ABSENT and each.entrant in were_paired - are_paired
    )


def _user_ids(members: Iterable[Member]) -> tuple[int, ...]:
    return tuple(each.user_id for each in members if not is_erased(each.user_id))[:MOST_MENTIONS]


def _mentions(user_ids: Iterable[int], text: Text) -> str:
    return text.listing(f"<@{user_id}>" for user_id in user_ids)
