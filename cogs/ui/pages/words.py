"""Word what every game's messages say in the same way."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.clock import DAY, MINUTE
from bot.community.daily.attempts import day_of, is_deal
from bot.engine.game import Json
from bot.i18n import Text
from bot.names import name_of
from bot.store.play.match import Ending, Player, PlayerStatus
from bot.store.play.occasion import SWAP, OccasionKind
from bot.store.tournaments.tournament import PairingKey
from bot.tables import concession, presence, series, timing
from bot.tables.clocks import PAUSES_EACH
from bot.tables.seat_context import SeatContext
from bot.tables.table import Table
from bot.tables.table_names import people_names
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Button, button_id, countdown, dotted, lines, sentences, small
from cogs.ui.pages.presenter import AnyPresenter

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def bold(stored_name: str, text: Text) -> str:
    return f"**{escaped(name_of(stored_name, text))}**"


def who(table: Table, user_id: int, text: Text) -> str:
    """Return the name of someone at the table in bold, told apart from the others there."""
    return f"**{escaped(people_names(table, text)[user_id])}**"


def who_all(table: Table, players: Iterable[Player], text: Text) -> str:
    return text.listing(who(table, player.user_id, text) for player in players)


def unmarked_names(table: Table, players: Iterable[Player], text: Text) -> str:
    """List players for a label or a thread's name, which know no markup."""
    names = people_names(table, text)
    return ", ".join(names[player.user_id] for player in players)


def seat_name(context: SeatContext[Any], seat: int) -> str:
    """Return the name of a seat in bold, escaped for message text."""
    return f"**{escaped(context.names[seat])}**"


def time_left(context: SeatContext[Any], *seats: int) -> str | None:
    """Return a countdown to the first of these seats' deadlines, if any of them has one."""
    deadlines = [context.deadlines[seat] for seat in seats if seat in context.deadlines]
    return small(context.text("time-ends", when=countdown(min(deadlines)))) if deadlines else None


def game_name(game: str, options: Mapping[str, Json], text: Text) -> str:
    """Return what players call a game under these options: its preset's name, if it has one."""
    return text(f"preset-{options['preset']}" if "preset" in options else f"game-{game}")


def title(table: Table, text: Text) -> str:
    game = game_name(table.game.name, table.match.setup.options, text)
    game = text("race-of", game=game) if table.format.is_race else game
    occasion = "deal" if is_deal(table) else table.occasion.kind.value
    return text("title", game=game, occasion=occasion)


def table_name(table: Table, text: Text) -> str:
    """Name a table in a question about it: its game and number, and who sits there."""
    players = who_all(table, table.joined_players, text)
    return text("table-name", game=title(table, text), number=str(table.id), names=players)


def heading(table: Table, presenter: AnyPresenter, text: Text) -> str:
    under = lines(details(table, presenter, text), series_score(table, text))
    return lines(f"## {title(table, text)}", small(under), round_line(table, text))


def date_line(table: Table, text: Text) -> str:
    """Return an attempt's date and, while it runs, its deadline. Other matches get no text."""
    day, closes_at = day_of(table.occasion), table.match.setup.closes_at
    if day is None:
        return ""
    if table.is_over or closes_at is None:
        return small(text.day(day))
    return small(dotted(text.day(day), text("daily-deadline", when=countdown(closes_at))))


def round_line(table: Table, text: Text) -> str:
    """Name the round of a tournament's match and, while that runs, say when it stops."""
    key, closes_at = PairingKey.of(table.occasion), table.match.setup.closes_at
    if key is None or closes_at is None:
        return ""
    stops = None if table.is_over else text("table-round-stops", when=countdown(closes_at))
    return small(dotted(text("table-round", round=key.round), stops))


def series_score(table: Table, text: Text) -> str | None:
    """Return the score of a rematch's series. All teams with no person count as one side."""
    if table.occasion == SWAP:
        return None
    if table.match.series is None:
        is_rematch = table.match.setup.rematch_of is not None and table.format.seats > 1
        return text("series-new") if is_rematch and not table.is_over else None
    score, sides = series.score(table), series.sides(table)
    if not any(score.wins) and not score.draws:
        return None
    names = people_names(table, text)
    wins, computers = Counter[str](), len(table.computer_seats)
    for people, count in zip(sides, score.wins, strict=True):
        side = text.listing(escaped(names[user_id]) for user_id in people)
        wins[side or text("series-computers", count=computers)] += count
    parts = [text("series-side", names=side, wins=count) for side, count in wins.items()]
    draws = text("series-draws", count=score.draws) if score.draws else None
    return text("series-score", score=dotted(*parts, draws))


def details(table: Table, presenter: AnyPresenter, text: Text) -> str:
    """Return the line under the title: rules, pace, level and the table's number."""
    setup = table.match.setup
    has_pace = table.format.seats > 1 and (not table.has_started or len(table.seated_players) > 1)
    levels = list({*map(table.level_of, table.computer_seats)}) if table.has_started else []
    return dotted(
        presenter.summary(table.rules, text),
        text(f"pace-{setup.pace}") if has_pace else None,
        text("computers-level", level=text(f"level-{levels[0]}")) if len(levels) == 1 else None,
        practice_mark(table, text),
        text("table-number", number=str(table.id)),
    )


def practice_mark(table: Table, text: Text) -> str | None:
    return text("practice") if _is_practice(table) else None


def terms_of_play(table: Table, text: Text) -> str:
    """Say what holds at a table of any game: its clock, its computers, and if it is practice."""
    setup = table.match.setup
    pace = computers = None
    if table.format.seats > 1:
        minutes = timing.turn_seconds(table, setup.pace) // MINUTE
        pace = text("explain-live" if setup.pace.is_live else "explain-relaxed", count=minutes)
        if table.format.is_race:
            pace = sentences(pace, race_time(table, text), text("explain-race-time"))
        if table.allows_pause:
            pace = sentences(pace, text("explain-pauses", count=PAUSES_EACH))
        if table.has_started and len(table.seated_players) < 2:
            pace = text("explain-no-clock")
        if table.computer_seats:
            computers = _levels_in_force(table, text)
    practice = text("explain-practice") if _is_practice(table) else None
    return sentences(pace, computers, practice, swap_terms(table, text))


def swap_terms(table: Table, text: Text) -> str | None:
    return text("explain-swap", number=str(table.first.table.id)) if table.first else None


def race_time(table: Table, text: Text) -> str:
    """Say how long each racer has in all, and what breaks a tie."""
    pace = table.match.setup.pace
    seconds = table.format.race_rounds * timing.turn_seconds(table, pace)
    if pace.is_live:
        return text("race-minutes", count=seconds // MINUTE)
    return text("race-days", count=seconds // DAY)


def verdict(table: Table, presenter: AnyPresenter, context: SeatContext[Any]) -> str:
    """Give the result in one line. A game's presenter knows nothing of a concession."""
    if table.match.conceded_by is None:
        return presenter.verdict(context)
    assert table.result is not None
    text, winners = context.text, sorted(table.result.winners)
    losers = table.players_in(table.match.conceded_by)
    conceded = text("conceded", names=who_all(table, losers, text), count=len(losers))
    if len({table.format.teams[seat] for seat in winners}) > 1:
        return conceded  # Only computers are left, and none of them has beaten the others.
    return text(
        "verdict-conceded",
        names=text.listing(seat_name(context, seat) for seat in winners),
        count=len(winners),
        conceded=conceded,
    )


def ending(table: Table, text: Text) -> str:
    """Say why a table closed with no result."""
    match = table.match
    assert match.ending is not None
    if match.ending is Ending.EXPIRED and not table.has_started:
        return text("lobby-expired")
    if match.ending is Ending.TIME_UP and table.policy.is_binding:
        return text("ended-round-over")
    if match.ending is Ending.WALKOVER and not table.policy.is_binding:
        return text("ended-all-away")
    if match.ending is Ending.WALKOVER:
        return text("ended-walkover", names=who_all(table, presence.missing_players(table), text))
    agreed = [player for player in table.seated_players if player.wants_end]
    if match.ending is Ending.AGREED and len(agreed) < len(table.seated_players):
        return text("ended-by-some", names=who_all(table, agreed, text), count=len(agreed))
    name = who(table, match.ended_by.id, text) if match.ended_by else ""
    return text(f"ended-{match.ending}", name=name, game=table.game.name)


def notices(table: Table, text: Text, in_panel: bool = False) -> str:
    """Say who is missing, and why nothing moves."""
    said = [_standstill(table, text, in_panel)]
    for player in table.seated_players:
        name = who(table, player.user_id, text)
        if player.away_until or player.status is PlayerStatus.AWAY:
            said.append(text(_absence(table, player), name=name))
        elif player.misses and not table.format.moves_at_once:
            cost = "seat" if table.computer_stands_in else "match"
            said.append(text(f"notice-missed-{cost}", name=name))
    for seat in table.given_up_seats:
        leavers = [each for each in table.match.players if each.seat == seat][:2]
        key = "notice-left-for-good" if table.match.setup.invited_only else "notice-left"
        said.append(text(key, went=_went(table, leavers, text)))
    return lines(*said, wish_to_end(table, text))


def wish_to_end(table: Table, text: Text) -> str | None:
    asking = [each for each in table.seated_players if each.wants_end]
    if not asking or len(table.seated_players) < 2:
        return None
    return text("notice-wants-end", names=who_all(table, asking, text), count=len(asking))


def wish_to_concede(table: Table, player: Player, text: Text) -> str | None:
    """Say who in this player's team would like to concede. Other teams are not told."""
    if not (asking := concession.proposers(table, player)):
        return None
    return text("notice-concedes", names=who_all(table, asking, text), count=len(asking))


def next_table_buttons(table: Table, text: Text) -> list[Button]:
    """Return Next table for a relaxed match, whose players tend to have several going."""
    is_relaxed = not table.match.setup.pace.is_live and table.format.seats > 1
    return [Button(text("button-next-table"), button_id("next-table"))] if is_relaxed else []


def rules_button(table: Table, text: Text) -> Button:
    return Button(text("button-rules"), button_id("rules", table.id))


def _went(table: Table, leavers: Sequence[Player], text: Text) -> str:
    """Say who left and who conceded."""
    ways = {
        "left": [each for each in leavers if not each.concedes],
        "conceded": [each for each in leavers if each.concedes],
    }
    return text.clauses(
        text(way, names=who_all(table, people, text), count=len(people))
        for way, people in ways.items()
        if people
    )


def _levels_in_force(table: Table, text: Text) -> str:
    setup = table.match.setup
    level = text(f"level-{setup.level}")
    if setup.partner_level in (None, setup.level) or not table.has_partners:
        return text("explain-level", level=level)
    return text("explain-levels", partner=text(f"level-{setup.partner_level}"), level=level)


def _absence(table: Table, player: Player) -> str:
    if table.match.waits_for_holiday:
        return "notice-gone"
    if not table.is_computer(player.seat):
        return "notice-holiday-runs-on"
    return "notice-holiday" if player.away_until else "notice-away"


def _standstill(table: Table, text: Text, in_panel: bool) -> str | None:
    # A panel in the channel can't be edited after a while, so its words have to stay true.
    if table.match.paused and in_panel:
        return text("notice-paused-then", when=countdown(table.match.paused_at))
    if table.match.paused:
        return text("notice-paused")
    if table.match.waits_for_holiday:
        return text("notice-waits")
    return text("notice-blocked") if table.is_blocked and timing.has_clock(table) else None


def _is_practice(table: Table) -> bool:
    return table.occasion.kind is OccasionKind.PRACTICE
