"""Write a leaderboard as text. The asker's line bears their name, since others read it too."""

from collections.abc import Mapping, Sequence
from datetime import date

from discord import ButtonStyle

from bot.community.leaderboards import IDLE_DAYS, Absence, Line, Listing
from bot.community.tallies import FEW_MATCHES, UNBROKEN_ROWS
from bot.i18n import Text
from bot.names import distinct_names
from bot.store.records import Person
from bot.store.standings import Board, BoardKind
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import (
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


def game_page(listing: Listing, solo_labels: Sequence[str], asker: Person, text: Text) -> Page:
    shown, game = listing.board, listing.board.game
    boards = [
        *(shown._replace(kind=kind) for kind in (BoardKind.OVERALL, BoardKind.MONTH)),
        *(shown._replace(kind=BoardKind.SOLO, label=label) for label in solo_labels),
    ]
    options = tuple(
        Option(_title(each, text), _name(each), selected=_name(each) == _name(shown))
        for each in boards
    )
    buttons = _turners(game, _name(shown), listing.number, listing.pages, text)
    if buttons:
        buttons.append(Button(text("button-page-own"), button_id("board-own", game, _name(shown))))
    return Page(
        [
            "## " + text("board-title", game=text(f"game-{game}")),
            _section(listing, listing.lines, asker.id, _names([listing], asker, text), text),
            small(
                lines(_explanation(listing, text), _few_note(listing, text), _extent(listing, text))
            ),
            *rows(buttons),
            Menu(text("board-choose"), button_id("board", game), options),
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
    return Page(
        [
            "## " + text("board-title-daily"),
            *sections,
            small(lines(text("board-next-code", when=countdown(ends_at)), _extent(longer, text))),
            *rows(_turners(DAILY, DAILY, longer.number, longer.pages, text)),
            *rows([play]),
        ]
    )


def _name(board: Board) -> str:
    return board.label if board.kind is BoardKind.SOLO else board.kind


def _title(board: Board, text: Text) -> str:
    if board.kind is BoardKind.SOLO:
        mode, _, colours = board.label.partition("-")
        return text("board-solo", mode=text(f"mode-{mode}"), colours=colours)
    if board.kind is BoardKind.DAILY_PUZZLE:
        return text("board-day", day=text.day(date.fromisoformat(board.label)))
    return text(f"board-{board.kind}")


def _names(listings: Sequence[Listing], asker: Person, text: Text) -> dict[int, str]:
    """Return the name of everyone on a page by user id, escaped and unlike any other there."""
    shown = (line for each in listings for line in (*each.lines, each.own) if line)
    stored = dict([*(line.person for line in shown), asker])
    return {user_id: escaped(name) for user_id, name in distinct_names(stored, text).items()}


def _section(
    listing: Listing, listed: Sequence[Line], asker_id: int, names: Mapping[int, str], text: Text
) -> str:
    heading, kind = f"### {_title(listing.board, text)}", listing.board.kind
    said = [
        _line(each, kind, names[each.person.id], each.person.id == asker_id, text)
        for each in listed
    ]
    if not listing.players:
        said.append(text(f"board-empty-{kind}", game=listing.board.game))
    if listing.own and listing.own not in listed:
        is_above = listed and listing.own.rank < listed[0].rank
        own = _line(listing.own, kind, names[asker_id], True, text)
        said.insert(0 if is_above else len(said), own)
    elif listing.absence and (listing.players or listing.absence in HIDDEN):
        why = text(f"board-absent-{listing.absence}", days=IDLE_DAYS)
        said.append(dotted(f"{OWN_MARK} **{names[asker_id]}**", why))
    return lines(heading, *said)


def _line(line: Line, kind: BoardKind, name: str, is_own: bool, text: Text) -> str:
    # The rank is bold, or Discord would take it for a list and number it afresh.
    who = f"{OWN_MARK} **{line.rank}. {name}**" if is_own else f"**{line.rank}.** {name}"
    won = text("board-won", wins=line.wins, matches=line.matches)
    broken = text("board-broken", wins=line.wins, matches=line.matches)
    few, whole = FEW_MARK if line.few_matches else "", int(line.figure)
    tally: str | None
    match kind:
        case BoardKind.OVERALL | BoardKind.PAST_RATING:
            figure, tally = str(whole), won
        case BoardKind.MONTH | BoardKind.PAST_WINS:
            figure, tally = won, None
        case BoardKind.SOLO | BoardKind.PAST_SOLO:
            figure, tally = text.decimal(line.figure), broken
        case BoardKind.DAILY_PUZZLE:
            figure, tally = text("board-rows" if line.wins else "board-unbroken", count=whole), None
        case BoardKind.DAILY_STREAK:
            figure, tally = text("board-days", count=whole), broken
    return dotted(who, f"**{figure}**{few}", tally)


def _explanation(listing: Listing, text: Text) -> str | None:
    if listing.board.kind is BoardKind.SOLO:
        return text("board-about-solo", rows=UNBROKEN_ROWS)
    return None


def _few_note(listing: Listing, text: Text) -> str | None:
    if any(line and line.few_matches for line in (*listing.lines, listing.own)):
        return text(f"board-few-{listing.board.kind}", count=FEW_MATCHES)
    return None


def _extent(listing: Listing, text: Text) -> str | None:
    if listing.pages == 1:
        return None
    page = text("board-page", page=listing.number, pages=listing.pages)
    return dotted(text("board-players", count=listing.players), page)


def _turners(game: str, board: str, number: int, pages: int, text: Text) -> list[Button]:
    targets = {"button-page-before": number - 1, "button-page-after": number + 1}
    return [
        Button(text(key), button_id("board-page", game, board, to), disabled=not 1 <= to <= pages)
        for key, to in targets.items()
        if pages > 1
    ]
