"""A season's league table, from tournaments whose results are given."""

from dataclasses import replace
from random import Random

import pytest

from bot.community.records.board_lines import Absence
from bot.community.records.league import points_from
from bot.store.play.match import Person
from bot.store.records import seasons
from bot.store.records.seasons import Season
from bot.store.records.standings import BoardKind
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Member, Stage
from tests.community.club import GAME, GUILD
from tests.community.tournaments import evening
from tests.community.tournaments.test_ranking import NAMES, held

A, B, C, D = (Person(at + 1, name) for at, name in enumerate("ABCD"))
IN_ORDER = "A>B C>D", "A>C B>D", "A>D B>C"


def points(tournament):
    return {person.name: count for person, count in points_from(tournament).items()}


def finishing(*people):
    """A round robin in which each beats all who are named later."""
    letters = NAMES[: len(people)]
    results = (f"{a}>{b}" for at, a in enumerate(letters) for b in letters[at + 1 :])
    members = (Member(at, *person, entrant=at) for at, person in enumerate(people))
    return held(*results, members=tuple(members))


async def store(club, *finished):
    for each in finished:
        await club.clock.advance(1)
        async with club.database.transaction() as transaction:
            each = replace(each, ended_at=club.clock.now())
            empty = await tournaments.insert(transaction, replace(each, members=(), pairings=()))
            await tournaments.update(transaction, empty, replace(each, id=empty.id))


async def table(club, game=GAME):
    listing = await club.community.leaderboards.league(GUILD, game, A.id)
    return [(line.rank, line.person.name, line.figure) for line in listing.lines]


async def close(club, **changes):
    number = await club.community.seasons.running(GUILD)
    season = Season(number, f"Season {number}", club.clock.now(), **changes)
    async with club.database.transaction() as transaction:
        await seasons.close(transaction, GUILD, season)
    return season


async def champions(club, season):
    titles = await club.community.seasons.titles(GUILD, GAME, season)
    return [
        p.name for each in titles if each.board.kind is BoardKind.LEAGUE for p in each.champions
    ]


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        (IN_ORDER, {"A": 3, "B": 2, "C": 1, "D": 0}),
        (("A>B C>D",), {"A": 2, "C": 2, "B": 0, "D": 0}),
        (("A>B C!D", "A>C B!D", "A!D B>C"), {"A": 2, "B": 1, "C": 0}),
        (("A>B C>D E", "E!D A>C B"), {"A": 3, "B": 2, "C": 1, "D": 0}),
        (("A>B C", "A>C B>D", "A>D B>C"), {"A": 3, "B": 2, "C": 1, "D": 0}),
        (("A>B C", "A!C B", "B!C A"), {}),
        (("A>B C", "A?C B", "B?C A"), {}),
    ],
    ids=["clear", "tied", "no-show", "never met anyone", "late", "one accomplice", "voided"],
)
def test_a_point_for_each_entrant_who_played_and_finished_below(results, expected):
    assert points(held(*results)) == expected


def test_each_partner_who_played_gets_the_pairs_points():
    pairs = held(*IN_ORDER, game="tokken")
    pairs = pairs.with_member(Member(4, 5, "Partner", entrant=0))
    pairs = pairs.with_member(Member(5, 6, "Idler", entrant=1))
    pairs = pairs.with_pairing(replace(pairs.pairings[0], movers=(0, 1, 4)))
    assert points(pairs) == {"A": 3, "Partner": 3, "B": 2, "C": 1, "D": 0}


async def test_finished_tournaments_of_one_game_add_up_and_ties_share_the_title(club):
    await store(club, finishing(A, B, C, D), finishing(B, A, D, C))
    await store(club, held(*IN_ORDER, stage=Stage.CANCELLED), held("D>C B>A", game="tokken"))
    assert await table(club) == [(1, "A", 5), (1, "B", 5), (3, "C", 1), (3, "D", 1)]
    assert (await table(club, "tokken"))[0] == (1, "B", 2)
    assert await champions(club, await close(club)) == ["A", "B"]


async def test_the_best_ten_count_and_many_small_wins_break_no_tie(club):
    await store(club, *[finishing(A, B, C, D)] * 11, *[finishing(B, A, C, D)] * 10)
    await store(club, *[finishing(B, C, D)] * 20)
    assert (await table(club))[:2] == [(1, "A", 30), (2, "B", 30)]


async def test_a_regular_beats_someone_who_holds_tiny_tournaments_with_accomplices(club):
    rng, (honest, cheat, *others) = Random(1), evening.field(6)
    for _ in range(8):
        order = rng.sample([cheat, *others], 5)
        order.insert(rng.choice([0, 0, 0, 1]), honest)
        await store(club, finishing(*order), *[finishing(cheat, A, B)] * 5)
    assert await champions(club, await close(club)) == [honest.name]


async def test_a_bar_passes_the_title_on_and_nobody_elses_points_ever_change(club):
    await store(club, finishing(A, B, C, D))
    assert len(await table(club)) == 4
    await club.community.moderation.bar(GUILD, A, evening.ORGANISER)
    await club.community.moderation.unrank(GUILD, B)
    await club.community.privacy.delete(D.id)
    assert await table(club) == [(1, "A", 3), (2, "C", 1)]
    assert (await club.community.leaderboards.league(GUILD, GAME, B.id)).absence is Absence.UNRANKED
    season = await close(club)
    assert await champions(club, season) == ["C"]
    await club.community.moderation.unrank(GUILD, C)
    assert await champions(club, season) == []
    await club.community.moderation.unbar(GUILD, A)
    assert await champions(club, season) == ["A"]


async def test_a_reset_empties_the_league_and_an_early_season_gains_no_title(club):
    await store(club, finishing(A, B, C))
    assert await champions(club, await close(club, needs_record=False)) == []
    await club.community.scorekeeper.reset(GUILD)
    assert await table(club) == []


async def test_a_played_tournament_counts_in_the_season_of_its_end_until_it_is_voided(club):
    people = evening.field(4)
    tournament = await evening.started(club, GAME, people)
    for number in range(3):
        for each in await evening.open_tables(club, tournament):
            await club.decide(each, [min(evening.team(each, 0) + evening.team(each, 1))])
        if number == 0:
            first = await club.community.seasons.close(GUILD, 1, "Spring")
        await evening.after_the_break(club, tournament)
    assert await champions(club, first) == []
    assert await table(club) == [(at + 1, f"Player{at}", 3 - at) for at in range(4)]
    second = await club.community.seasons.close(GUILD, 2, "Summer")
    assert (await champions(club, second), await table(club)) == (["Player0"], [])
    for each in await club.community.moderation.counted_matches(GUILD, people[0].id, 0, 9):
        await club.community.moderation.void(GUILD, each.id)
    assert await champions(club, second) == ["Player1"]


async def test_a_long_league_has_pages_and_finds_the_asker(club):
    people = evening.field(12)
    await store(club, finishing(*people[:6]), finishing(*people[6:]))
    boards = club.community.leaderboards
    listing = await boards.league(GUILD, GAME, people[-1].id)
    assert (listing.pages, listing.own.rank, await boards.page_of(listing)) == (2, 11, 2)
    assert len((await boards.league(GUILD, GAME, A.id, 9)).lines) == 2
