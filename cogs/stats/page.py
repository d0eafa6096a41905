"""Show someone's record in words and charts, a game at a time."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.community.coach.accuracy import Trend
from bot.community.daily.attempts import Streak
from bot.community.records.stats import GameStats
from bot.i18n import Text
from bot.names import distinct_names
from bot.render import rating_chart, rows_chart
from bot.store.play.match import Person
from bot.store.records.pairs import Record
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import Block, Page, Picture, dotted, lines, small
from cogs.ui.pages.tournament_words import tournament_name
from cogs.ui.pages.words import MEDALS

NAMED_TITLES = 3


class GameSection(NamedTuple):
    game: str
    stats: GameStats
    against: Record | None
    """The asker's record against the person. `None` if they looked themselves up."""
    trend: Trend
    daily: Streak


def stats_page(
    person: Person,
    asker: Person,
    sections: Sequence[GameSection],
    text: Text,
    in_server: bool,
) -> Page:
    partners = (each.stats.best_partner.person for each in sections if each.stats.best_partner)
    distinct = distinct_names(dict([*partners, asker, person]), text)
    names = {user_id: escaped(name) for user_id, name in distinct.items()}
    blocks: list[Block] = [
        "## " + text("stats-title" if in_server else "stats-title-dm", name=names[person.id])
    ]
    for game, stats, against, trend, daily in sections:
        heading = "### " + text(f"game-{game}")
        if stats.is_empty:
            blocks.append(lines(heading, text("stats-none")))
            continue
        met = None if against is None else _meetings(against, names[person.id], text)
        contests = _contests(stats, names, text)
        alone = _alone(game, stats, daily, text)
        blocks.append(
            lines(heading, *contests, *_titles(stats, text), met, *alone, *_accuracy(trend, text))
        )
        if stats.history:
            blocks.append(_rating_picture(game, stats, text))
        if stats.counters["codes"]:
            blocks.append(_rows_picture(game, stats, text))
    if all(section.stats.is_empty for section in sections):
        blocks.append(small(text("stats-how-to-start")))
    elif any(section.stats.season is not None for section in sections):
        blocks.append(small(text("stats-seasons-explained")))
    if any(section.trend.recent for section in sections):
        blocks.append(small(text("stats-accuracy-explained")))
    return Page(blocks)


def _contests(stats: GameStats, names: Mapping[int, str], text: Text) -> Iterator[str]:
    if not stats.record.matches:
        return
    if stats.rating is not None:
        few = text("stats-few-matches") if stats.few_matches else None
        yield dotted(text("stats-rating", rating=str(stats.rating)), few)
    if stats.season is None:
        yield _record(stats.record, text)
    else:
        season = _record(stats.season, text) if stats.season.matches else text("stats-no-match")
        yield dotted(f"**{text('season-running')}**", season)
        yield dotted(f"**{text('stats-all-seasons')}**", _record(stats.record, text))
    if stats.record.others:
        yield small(text("stats-carried"))
    yield text("stats-streak", current=stats.streak, best=stats.best_streak)
    if partner := stats.best_partner:
        other = f"**{names[partner.person.id]}**"
        yield text("stats-partner", other=other, **partner.record._asdict())
    made, suffered = stats.counters["captures"], stats.counters["captured"]
    if made or suffered:
        yield text("stats-captures", made=made, suffered=suffered)


def _titles(stats: GameStats, text: Text) -> Iterator[str]:
    """Count someone's places on a podium, and name the best few."""
    if not stats.titles:
        return
    places = Counter(each.place for each in stats.titles)
    yield text("stats-titles", counts=" ".join(f"{MEDALS[at]}×{n}" for at, n in places.items()))
    for each in stats.titles[:NAMED_TITLES]:
        name = escaped(tournament_name(each.name, each.game, each.options, text))
        won = text("stats-title-won", tournament=name, entrants=each.entrants)
        yield small(f"{MEDALS[each.place]} {won}")


def _record(record: Record, text: Text) -> str:
    return text("stats-record", **record._asdict(), carried=record.others)


def _meetings(record: Record, name: str, text: Text) -> str:
    key = "stats-against" if record.matches else "stats-never-met"
    return text(key, other=f"**{name}**", **record._asdict(), undecided=record.others)


def _alone(game: str, stats: GameStats, daily: Streak, text: Text) -> Iterator[str]:
    if stats.solo_matches:
        yield text("stats-solo", game=game, count=stats.solo_matches)
    if codes := stats.counters["codes"]:
        yield text("stats-codes", broken=codes - stats.counters["unbroken"], codes=codes)
    if stats.mean_rows is not None:
        yield text("stats-mean-rows", mean=text.decimal(stats.mean_rows))
    if daily.best:
        yield text("stats-daily-streak", current=daily.current, best=daily.best)


def _accuracy(trend: Trend, text: Text) -> Iterator[str]:
    recent, earlier, unreviewed = trend
    if recent and earlier:
        change = recent.accuracy - earlier.accuracy
        yield text(
            "stats-accuracy-moved",
            **recent._asdict(),
            direction="up" if change > 0 else "down" if change else "same",
            before=earlier.accuracy,
            earlier=earlier.matches,
        )
    elif recent:
        yield text("stats-accuracy", **recent._asdict())
    if unreviewed:
        yield small(text("stats-accuracy-pending", count=unreviewed))


def _rating_picture(game: str, stats: GameStats, text: Text) -> Picture:
    ratings = (stats.history[0].before, *(change.after for change in stats.history))
    alt = text(
        "alt-rating-chart",
        game=text(f"game-{game}"),
        count=len(stats.history),
        first=str(ratings[0]),
        last=str(ratings[-1]),
        lowest=str(min(ratings)),
        highest=str(max(ratings)),
    )
    return Picture(f"{game}-rating", alt, rating_chart, (ratings, text))


def _rows_picture(game: str, stats: GameStats, text: Text) -> Picture:
    counts, unbroken = stats.rows_to_solve, stats.counters["unbroken"]
    broken_in = tuple(counts.get(rows, 0) for rows in range(1, max(counts, default=1) + 1))
    bars = (text("alt-rows-bar", rows=rows, count=n) for rows, n in enumerate(broken_in, 1))
    alt = text("alt-rows-chart", bars=text.clauses(bars), unbroken=unbroken)
    return Picture(f"{game}-rows", alt, rows_chart, (broken_in, unbroken, text))
