"""Say how the same cards fared in a match and in its swap."""

from bot.i18n import Text
from bot.tables import series
from bot.tables.table import Table
from bot.tables.table_names import seat_names
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import lines, small
from cogs.ui.pages.presenter import AnyPresenter, ComparesDeals


def comparison(table: Table, presenter: AnyPresenter, text: Text) -> str:
    """Return the part of a swap's result that compares it. Any other match gets no text.

    It names nobody from the first match, who may have deleted their data since.
    """
    if table.first is None or not isinstance(presenter, ComparesDeals):
        return ""
    first, teams = table.first.table, table.format.teams
    said = ["### " + text("swap-title")]
    for team in sorted(set(teams)):
        seats = (seat for seat, each in enumerate(teams) if each == team)
        labels = filter(None, (presenter.seat_label(table.rules, seat, text) for seat in seats))
        said += [
            text.listing(f"{label.emoji} **{label.name}**" for label in labels),
            text.labelled(text("swap-first"), _fared(first, team, presenter, text)),
            text.labelled(text("swap-second"), _fared(table, team, presenter, text)),
        ]
    count = len(table.first.deals)
    key = "swap-some-repeated" if table.deals_made > count else "swap-all-repeated"
    repeated = text(key, count=count, number=str(first.id))
    return lines(*said) + "\n\n" + lines(_conclusion(first, table, text), small(repeated))


def _fared(table: Table, team: int, presenter: ComparesDeals, text: Text) -> str:
    ending = "lost" if table.match.conceded_by is None else "conceded"
    key = f"swap-{'won' if team == _winning_team(table) else ending}"
    return text(key, progress=presenter.progress(table.view(None), team, text))


def _conclusion(first: Table, second: Table, text: Text) -> str:
    then, now = _winning_team(first), _winning_team(second)
    if then == now:
        return text("swap-same-cards-won")
    winners = sorted(each.user_id for each in second.players_in(now))
    if not series.sides(first)[then] == series.sides(second)[now] == tuple(winners):
        return text("swap-each-won-once")
    teams = second.format.teams
    names = [name for seat, name in enumerate(seat_names(second, text)) if teams[seat] == now]
    listed = text.listing(f"**{escaped(name)}**" for name in names)
    return text("swap-same-side-won", names=listed, count=len(names))


def _winning_team(table: Table) -> int:
    assert table.result is not None
    return table.format.teams[min(table.result.winners)]
