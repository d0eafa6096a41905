"""Write a leaderboard as text. The asker's line bears their name, since others read it too."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo
from typing import NamedTuple

from discord import ButtonStyle

from bot.community.records.board_lines import Absence, Line
from bot.community.records.counting import FEW_MATCHES, WINS_OVER_ONE
from bot.community.records.leaderboards import IDLE_DAYS, Listing
from bot.community.records.league import BEST_TOURNAMENTS
from bot.community.records.seasons import SeasonTitle
from bot.community.records.tallies import BY_WINS, UNBROKEN_ROWS
from bot.community.tournaments.sign_up import FEWEST_ENTRANTS
from bot.i18n import Text
from bot.names import distinct_names, plain
from bot.store.play.match import Person
from bot.store.records.seasons import Season
from bot.store.records.standings import Board, BoardKind
from cogs.leaderboard.words import board_title, champion_lines, closing_day
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import (
    OPTIONS_PER_MENU,
    Button,
    Menu,
    Option,
    Page,
    button_id,
    countdown,
    dotted,
    lines,
    rows,
    small,
)

DAILY = "daily"
OWN_MARK, FEW_MARK = "👉", "?"
HIDDEN = (Absence.IDLE, Absence.UNRANKED)


class BoardChoices(NamedTuple):
    """One game's boards of one season, and the other seasons to choose from."""

    boards: Sequence[Board]
    closed: Sequence[Season]
    zone: tzinfo
    season: Season | None = None
    """`None` for the running one."""
    titles: Sequence[SeasonTitle] = ()

    @property
    def by_name(self) -> dict[str, Board]:
        return {board_name(each, self.season): each for each in self.boards}


def board_name(board: Board, closed: Season | None) -> str:
    """Return a board's name in a button. That of a closed season starts with its number."""
    name = board.label if board.kind is BoardKind.SOLO else board.kind
    return f"{closed.number}/{name}" if closed else name


def game_page(listing: Listing, offered: BoardChoices, asker: Person, text: Text) -> Page:
    shown, game = board_name(listing.board, offered.season), listing.board.game
    options = tuple(
        Option(board_title(each, text), name, selected=name == shown)
        for name, each in offered.by_name.items()
    )
    buttons = _turners(game, shown, listing.number, listing.pages, text)
    if buttons:
        buttons.append(Button(text("button-page-own"), button_id("board-own", game, shown)))
    if offered.season:
        # Nobody can still earn a place there, so no line says how.
        listing = replace(listing, absence=None)
    notes = _explanation(listing, text), _few_note(listing, text), _extent(listing, text)
    return Page(
        [
            lines("## " + text("board-title", game=text(f"game-{game}")), _season(offered, text)),
            _section(listing, listing.lines, asker.id, _names([listing], asker, text), text),
            small(lines(*notes)),
            *rows(buttons),
            Menu(text("board-choose"), button_id("board", game), options),
            *([_season_menu(game, offered, text)] if offered.closed else []),
            *rows(_download(listing, game, shown, text)),
        ]
    )


def daily_page(today: Listing, streaks: Listing, ends_at: float, asker: Person, text: Text) -> Page:
    """Show the daily's two boards, which turn together. The shorter ends on the asker's line."""
    longer = max(today, streaks, key=lambda each: each.players)
    names = _names([today, streaks], asker, text)
    sections = [
        _section(each, each.lines if each.number == longer.number else (), asker.id, names, text)
        for each in (today, streaks)
    ]
    play = Button(text("button-play-daily"), button_id("new-daily"), ButtonStyle.primary)
    figures = [line.figure for line in today.lines if line.wins]
    ties = text("board-by-skill") if len(set(figures)) < len(figures) else None
    coming = text("board-next-code", when=countdown(ends_at))
    return Page(
        [
            "## " + text("board-title-daily"),
            *sections,
            small(lines(ties, coming, _extent(longer, text))),
            *rows(_turners(DAILY, DAILY, longer.number, longer.pages, text)),
            *rows([play, *_download(longer, DAILY, DAILY, text)]),
        ]
    )


def _season(offered: BoardChoices, text: Text) -> str | None:
    if season := offered.season:
        closed = text("season-closed-on", day=closing_day(season, offered.zone, text))
        heading = dotted(f"**{escaped(season.name)}**", closed)
        return lines(heading, champion_lines(offered.titles, text))
    if offered.closed:
        return small(text("season-since", day=closing_day(offered.closed[-1], offered.zone, text)))
    return None


def _season_menu(game: str, offered: BoardChoices, text: Text) -> Menu:
    """Offer the seasons around the one that is shown, so that even the oldest can be reached."""
    newest_first, room = offered.closed[::-1], OPTIONS_PER_MENU - 1
    at = newest_first.index(offered.season) if offered.season else 0
    first = max(0, min(at - room // 2, len(newest_first) - room))
    options = (
        Option(
            plain(each.name),
            str(each.number),
            description=text("season-closed-on", day=closing_day(each, offered.zone, text)),
            selected=each == offered.season,
        )
        for each in newest_first[first : first + room]
    )
    running = Option(text("season-running"), BoardKind.OVERALL, selected=offered.season is None)
    return Menu(text("season-choose"), button_id("board-season", game), (running, *options))


def _names(listings: Sequence[Listing], asker: Person, text: Text) -> dict[int, str]:
    """Return the name of everyone on a page by user id, escaped and unlike any other there."""
    shown = (line for each in listings for line in (*each.lines, each.own) if line)
    stored = dict([*(line.person for line in shown), asker])
    return {user_id: escaped(name) for user_id, name in distinct_names(stored, text).items()}


def _section(
    listing: Listing, listed: Sequence[Line], asker_id: int, names: Mapping[int, str], text: Text
) -> str:
    heading, kind = f"### {board_title(listing.board, text)}", listing.board.kind
    shown = list(listed)
    if listing.own and listing.own not in listed:
        is_above = listed and _order(listing.own) < _order(listed[0])
        shown.insert(0 if is_above else len(shown), listing.own)
    said = [
        _line(each, kind, names[each.person.id], each.person.id == asker_id, text) for each in shown
    ]
    if apart := sum(each.is_apart for each in shown):
        said.insert(-apart, f"**{text('board-provisional')}**")
    if not listing.players:
        said.append(text(f"board-empty-{kind}", game=listing.board.game))
    if listing.absence and (listing.players or listing.absence in HIDDEN):
        why = text(f"board-absent-{listing.absence}", days=IDLE_DAYS)
        said.append(dotted(f"{OWN_MARK} **{names[asker_id]}**", why))
    return lines(heading, *said)


def _order(line: Line) -> tuple[bool, int]:
    return line.is_apart, line.rank


def _line(line: Line, kind: BoardKind, name: str, is_own: bool, text: Text) -> str:
    # The rank is bold, or Discord would take it for a list and number it afresh.
    who = f"{OWN_MARK} **{line.rank}. {name}**" if is_own else f"**{line.rank}.** {name}"
    if line.is_apart:
        who = f"{OWN_MARK} **{name}**" if is_own else name
    won = text("board-won", wins=line.wins, matches=line.matches)
    broken = text("board-broken", wins=line.wins, matches=line.matches)
    few, whole = FEW_MARK if line.few_matches else "", int(line.figure)
    tally: str | None
    match kind:
        case BoardKind.OVERALL | BoardKind.SEASON_RATING:
            figure, tally = str(whole), won if line.matches else None
        case BoardKind.MONTH | BoardKind.SEASON_WINS:
            figure, tally = won, text("board-counted", count=whole) if whole < line.wins else None
        case BoardKind.LEAGUE:
            figure = text("board-points", count=whole)
            tally = text("board-tournaments", count=line.matches)
        case BoardKind.SOLO:
            figure, tally = text.decimal(line.figure), broken
        case BoardKind.DAILY_PUZZLE:
            figure, tally = text("board-rows" if line.wins else "board-unbroken", count=whole), None
        case BoardKind.DAILY_STREAK:
            figure, tally = text("board-days", count=whole), broken
    return dotted(who, f"**{figure}**{few}", tally)


def _explanation(listing: Listing, text: Text) -> str | None:
    if listing.board.kind is BoardKind.SOLO:
        return text("board-about-solo", rows=UNBROKEN_ROWS)
    if listing.board.kind is BoardKind.LEAGUE:
        return text("board-about-league", least=FEWEST_ENTRANTS, best=BEST_TOURNAMENTS)
    shown = (line for line in (*listing.lines, listing.own) if line)
    if listing.board.kind in BY_WINS and any(line.figure < line.wins for line in shown):
        return text("board-about-spare", count=WINS_OVER_ONE)
    return None


def _few_note(listing: Listing, text: Text) -> str | None:
    if any(line and line.few_matches for line in (*listing.lines, listing.own)):
        kind = listing.board.kind
        if kind is BoardKind.SEASON_RATING and not listing.listed.least_matches:
            kind = BoardKind.OVERALL  # That season asked for no matches of its own.
        return text(f"board-few-{kind}", count=FEW_MATCHES)
    return None


def _extent(listing: Listing, text: Text) -> str | None:
    if listing.pages == 1:
        return None
    page = text("board-page", page=listing.number, pages=listing.pages)
    return dotted(text("board-players", count=listing.players), page)


def _download(listing: Listing, game: str, board: str, text: Text) -> list[Button]:
    button = Button(text("button-download"), button_id("board-download", game, board))
    return [button] if listing.players else []


def _turners(game: str, board: str, number: int, pages: int, text: Text) -> list[Button]:
    targets = {"button-page-before": number - 1, "button-page-after": number + 1}
    return [
        Button(text(key), button_id("board-page", game, board, to), disabled=not 1 <= to <= pages)
        for key, to in targets.items()
        if pages > 1
    ]
