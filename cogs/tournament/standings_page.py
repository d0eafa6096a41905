"""Build a tournament's message once it has started: the standings and the round's tables."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.community.tournaments import ranking, sign_up
from bot.i18n import Text
from bot.render import tournament as pictures
from bot.render.tournament.rows import StandingsRow, TableRow
from bot.store.tournaments.tournament import Attendance, Pairing, Stage, Tournament, Verdict
from cogs.tournament.naming import Names, as_many_as_fit, fitting, length
from cogs.tournament.sign_up_page import newcomers, partner_menu
from cogs.ui.pages.page import (
    Block,
    Button,
    Page,
    Picture,
    button_id,
    countdown,
    dotted,
    lines,
    rows,
    small,
)

ROOM_FOR_LISTS, LEAST_FOR_STANDINGS = 3000, 1000
ROOM_FOR_NEWCOMERS, ROOM_IN_ALT_TEXT = 300, 900
LINES_PER_PAGE = 20
REMARKED = (Verdict.STOPPED, Verdict.STALLED, Verdict.NO_SHOW, Verdict.UNPLAYED, Verdict.VOID)


class Standings:
    """Word and picture one version of a tournament that has started.

    `threads` has, by match id, the round's tables that can be named, each with its thread if any.
    """

    def __init__(
        self, tournament: Tournament, threads: Mapping[int, int | None], text: Text
    ) -> None:
        self._tournament = tournament
        self._threads = threads
        self._text = text
        self._names = Names(tournament, text)
        self._ranks = ranking.ranking(tournament)

    def page(self, heading: str) -> Page:
        """Return the whole message. The pictures hold everyone, and the text all who fit."""
        text, ranks, tables = self._text, self._rank_lines(), self._table_lines()
        room = ROOM_FOR_LISTS - LEAST_FOR_STANDINGS
        told_tables = lines(*as_many_as_fit(tables, room, text))
        late = self._late_entry()
        room_left = ROOM_FOR_LISTS - length(told_tables) - length(late)
        is_cut = fitting(tables, room) < len(tables) or fitting(ranks, room_left) < len(ranks)
        blocks: list[Block] = [
            heading,
            self._standings_picture(),
            lines(*as_many_as_fit(ranks, room_left, text), small(text("standings-legend"))),
        ]
        if tables:
            blocks += [self._tables_picture(), lines(f"**{self._round_name()}**", told_tables)]
        if self._tournament.stage is Stage.UNSHOWN:
            # It may be pictures that Discord refuses.
            blocks = [each for each in blocks if not isinstance(each, Picture)]
        blocks += [lines(status(self._tournament, text), late), *rows(self._buttons(is_cut), 3)]
        if sign_up.takes_entries(self._tournament):
            blocks += partner_menu(self._tournament, text)
        return Page(blocks)

    def list_page(self, number: int) -> Page:
        """Return one page of all the lines, for a field that is too large for one message."""
        text, every = self._text, [*self._rank_lines(), *self._table_lines()]
        every.insert(len(self._ranks), f"**{self._round_name()}**")
        last = (len(every) - 1) // LINES_PER_PAGE
        number = min(number, last)
        turns = (
            ("button-earlier-lines", max(number - 1, 0), number == 0),
            ("button-later-lines", number + 1, number == last),
        )
        buttons = [
            Button(text(key), button_id("standings-list", self._tournament.id, to), disabled=is_off)
            for key, to, is_off in turns
        ]
        shown = every[number * LINES_PER_PAGE :][:LINES_PER_PAGE]
        return Page([lines(f"### 🏆 {self._names.title}", *shown), *rows(buttons)])

    def pairing_line(self, pairing: Pairing) -> str:
        text, first = self._text, self._names.entrant(pairing.first)
        if pairing.second is None:
            return text("pairing-bye", name=first, count=pairing.first_points)
        met = f"{first} {self._score(pairing)} {self._names.entrant(pairing.second)}"
        if pairing.verdict in REMARKED:
            return dotted(met, text(f"pairing-{pairing.verdict}"))
        if pairing.verdict or pairing.match_id is None or pairing.match_id not in self._threads:
            return met
        thread = self._threads[pairing.match_id]
        table = text("table-number", number=str(pairing.match_id))
        return dotted(met, f"<#{thread}>" if thread else table)

    def _late_entry(self) -> str:
        """Name those who join the next round, and say whether others still can."""
        tournament, text = self._tournament, self._text
        names = newcomers(tournament, self._names, ROOM_FOR_NEWCOMERS, text)
        is_named = names and not tournament.is_over
        return lines(
            text("late-entrants", round=tournament.round + 1, names=names) if is_named else None,
            small(text("late-entry")) if sign_up.takes_entries(tournament) else None,
        )

    def _row_of(self, rank: ranking.Placing) -> StandingsRow:
        members = self._tournament.entrants[rank.entrant]
        is_out = not self._tournament.playing_for(rank.entrant)
        gone = (at for at, m in enumerate(members) if m.attendance is Attendance.WITHDREW)
        side = self._names.side(rank.entrant)._replace(marked=() if is_out else tuple(gone))
        return StandingsRow(rank.place, side, rank.points, rank.rivals_points, is_out)

    def _rank_lines(self) -> list[str]:
        # Discord would renumber a list, in which no two lines could then share a place.
        return [
            dotted(
                f"`{each.place:>2}` {self._names.entrant(each.entrant)}",
                f"{each.points} ({each.rivals_points})",
                self._absence(each.entrant),
            )
            for each in self._ranks
        ]

    def _table_lines(self) -> list[str]:
        return [self.pairing_line(each) for each in self._tournament.latest_pairings]

    def _absence(self, entrant: int) -> str:
        text, members = self._text, self._tournament.entrants[entrant]
        gone = [each for each in members if each.attendance is Attendance.WITHDREW]
        if len(gone) == len(members):
            return text("standings-withdrew")
        is_away = not self._tournament.playing_for(entrant)
        return dotted(
            text("standings-absent") if is_away else None,
            text("standings-partner-withdrew", name=self._names.group(gone)) if gone else None,
        )

    def _score(self, pairing: Pairing) -> str:
        if pairing.verdict is None:
            return self._text("pairing-versus")
        return "–".join(map(str, pairing.points.values()))

    def _round_name(self) -> str:
        tournament = self._tournament
        return self._text("round-of", round=max(1, tournament.round), rounds=tournament.rounds)

    def _standings_picture(self) -> Picture:
        text, names, is_final = self._text, self._names, self._tournament.stage is Stage.FINISHED
        detail = text("standings-final") if is_final else self._round_name()
        told = [f"{r.place}. {names.unmarked(r.entrant)}, {r.points}" for r in self._ranks]
        alt = text("alt-standings", lines=self._for_alt(told))
        arguments = tuple(map(self._row_of, self._ranks)), names.plain_title, detail, text
        return Picture("standings", alt, pictures.standings, arguments)

    def _tables_picture(self) -> Picture:
        names, pairings = self._names, self._tournament.latest_pairings
        bye = self._text("pairing-bye-word")
        drawn = tuple(
            TableRow(
                names.side(each.first),
                bye if each.second is None else names.side(each.second),
                self._score(each),
                None if each.winner is None else int(each.winner != each.first),
            )
            for each in pairings
        )
        told = [
            f"{names.unmarked(each.first)} {self._score(each)} "
            + (bye if each.second is None else names.unmarked(each.second))
            for each in pairings
        ]
        alt = self._text.labelled(self._round_name(), self._for_alt(told))
        return Picture("tables", alt, pictures.tables, (drawn, self._round_name()))

    def _for_alt(self, told: list[str]) -> str:
        return self._text.clauses(as_many_as_fit(told, ROOM_IN_ALT_TEXT - len(told), self._text))

    def _buttons(self, is_cut: bool) -> list[Button]:
        tournament, text = self._tournament, self._text
        is_open, is_final = not tournament.is_over, tournament.stage is Stage.FINISHED
        has_absent = any(each.attendance is Attendance.ABSENT for each in tournament.members)
        may_return = is_open and has_absent and tournament.has_rounds_left
        may_enter = sign_up.takes_entries(tournament)
        offers = (
            (is_open, "button-my-table", "tournament-table", ButtonStyle.primary),
            (may_enter, "button-join", "tournament-join", ButtonStyle.success),
            (may_return, "button-back-in", "tournament-back", ButtonStyle.success),
            (is_cut, "button-full-list", "standings-all", ButtonStyle.secondary),
            (is_final, "button-download", "standings-download", ButtonStyle.secondary),
            (True, "button-rules", "tournament-terms", ButtonStyle.secondary),
            (is_open, "button-withdraw", "tournament-ask-leave", ButtonStyle.danger),
        )
        return [
            Button(text(label), button_id(verb, tournament.id), style)
            for is_offered, label, verb, style in offers
            if is_offered
        ]


def status(tournament: Tournament, text: Text) -> str:
    """Say what a tournament that is past its sign-up is waiting for, or how it ended."""
    when, played = countdown(tournament.due_at), tournament.round
    match tournament.stage:
        case Stage.ROUND:
            return text("tournament-playing", count=len(tournament.open_pairings), when=when)
        case Stage.BREAK if played:
            return text("tournament-break", round=played + 1, when=when)
        case Stage.BREAK:
            return text("tournament-drawing")
        case Stage.FINISHED if tournament.has_rounds_left:
            return text("tournament-finished-early", count=played)
        case Stage.CANCELLED if tournament.ended_by:
            name = Names(tournament, text).person(tournament.ended_by.id)
            return text("tournament-cancelled-by", name=name)
    return text(f"tournament-stage-{tournament.stage}")
