"""Read one person's record in one server."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.community.records import tallies
from bot.store.database import Database
from bot.store.records import pairs, rating_changes, results, seasons, standings, titles
from bot.store.records.pairs import Partner, Record
from bot.store.records.rating_changes import RatingChange
from bot.store.records.standings import Board, BoardKind, Tally
from bot.store.records.titles import TournamentTitle
from bot.tables.table import Table

HISTORY_LENGTH = 100


@dataclass(frozen=True, slots=True)
class GameStats:
    """One person's record in one game, over all seasons unless a field says otherwise."""

    record: Record
    """Against people or computers. A win that others carried is in `matches` alone."""
    season: Record | None
    """The running season's part of that. `None` if the server has never closed one."""
    streak: int
    """Wins in a row, which start again with each season."""
    best_streak: int
    rating: int | None
    """`None` before the first rated match."""
    few_matches: bool
    history: tuple[RatingChange, ...]
    """The latest rated matches, oldest first."""
    best_partner: Partner | None
    titles: tuple[TournamentTitle, ...]
    """Places on tournaments' podiums, the best first."""
    solo_matches: int
    """Daily puzzles included."""
    counters: Counter[str]
    """Summed over every form of the game: `captures`, `captured`, `codes`, `unbroken`, `rows`."""

    @property
    def rows_to_solve(self) -> Mapping[int, int]:
        """How many codes were broken in each number of rows, in rising order."""
        return tallies.rows_to_solve(self.counters)

    @property
    def mean_rows(self) -> float | None:
        """The mean number of rows of the codes that were broken."""
        counts = self.rows_to_solve
        return fmean(list(counts), list(counts.values())) if counts else None

    @property
    def is_empty(self) -> bool:
        return not (self.record.matches or self.solo_matches or self.counters or self.titles)


class Stats:
    """Read people's records from the stored totals."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int, game: str, user_id: int) -> GameStats:
        reader = self._database.reader
        season = await seasons.running(reader, guild_id)
        latest = await standings.tally(reader, Board(guild_id, game, BoardKind.OVERALL), user_id)
        overall = tallies.carried_to(latest, season)
        alone = [
            tally
            for kind in (BoardKind.SOLO, BoardKind.DAILY_STREAK)
            for tally in await standings.tallies(reader, guild_id, game, kind, user_id)
        ]
        contests = await standings.tallies(reader, guild_id, game, BoardKind.SEASON_WINS, user_id)
        history = await rating_changes.latest(reader, guild_id, game, user_id, HISTORY_LENGTH)
        return GameStats(
            record=_record(contests),
            season=_record([overall]) if season > 1 else None,
            streak=overall.streak,
            best_streak=max((each.best_streak for each in contests), default=0),
            rating=overall.skill.rating if overall.skill else None,
            few_matches=tallies.has_few_matches(BoardKind.OVERALL, overall),
            history=tuple(history),
            best_partner=await pairs.best_partner(reader, guild_id, game, user_id),
            titles=tuple(await titles.of_user(reader, guild_id, game, user_id)),
            solo_matches=sum(tally.matches for tally in alone),
            counters=sum((Counter(tally.counters) for tally in contests + alone), Counter()),
        )

    async def against(self, guild_id: int, game: str, user_id: int, other_id: int) -> Record:
        return await pairs.against(self._database.reader, guild_id, game, user_id, other_id)

    async def rating_changes(self, table: Table) -> dict[int, RatingChange]:
        """Return what a match did to each player's rating, by user id. An unrated one has none."""
        guild_id = table.match.setup.guild_id
        return await rating_changes.of_match(self._database.reader, guild_id, table.id)

    async def was_cut_off(self, table: Table) -> bool:
        """Return whether a solo counts as lost, because it was open when its season closed."""
        return await results.was_cut_off(self._database.reader, table.id)


def _record(totals: Sequence[Tally]) -> Record:
    counts = ((each.matches, each.wins, each.draws, each.losses) for each in totals)
    return Record(*map(sum, zip(*counts, strict=True)))
