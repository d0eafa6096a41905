"""In a small club's seasons, no strategy with one accomplice takes a good player's titles."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import combinations
from random import Random

import pytest

from bot.clock import DAY
from bot.engine.codebreaker.actions import GiveUp, Guess, Hide
from bot.engine.game import Level
from bot.store.play.match import Person, PlayerStatus
from bot.tables import presence, turns
from tests.community.club import GAME, GUILD, Club
from tests.shortcuts import migrated
from tests.tables.room import CHANNEL, DUEL, SHORT, SOLO, to_move

HONEST, CHEAT, ACCOMPLICE, *REGULARS = (Person(10**18 + at, f"P{at}") for at in range(7))
OTHERS = [CHEAT, *REGULARS]
"""The honest player wins three in four against these five, who are each other's equals."""
CODE, WRONG = (6, 5, 2, 4), [(peg,) * 4 for peg in range(1, 7)]
SEASONS, ROUNDS = 4, 4


class League(Club):
    """Each match is played in one step, which is much quicker."""

    async def at_once(self, setup, people, play):
        table = await self.tables.open(setup, CHANNEL, people, host=None)
        return await self.tables.change(table.id, play)

    async def win(self, winner, loser, guesses=3, resigns=False):
        def play(table, moment):
            while not table.is_over:
                (person,), current = to_move(table), table.view(None).round
                if not current.is_set:
                    action = Hide(CODE)
                elif person == winner:
                    action = Guess(CODE)
                elif len(current.rows) < guesses:
                    action = Guess(WRONG[len(current.rows)])
                else:
                    action = table.game.resignation if resigns else GiveUp()
                table = turns.play(table, person, moment, *table.to_move.values(), action)
            return table

        return await self.at_once(DUEL, {0: winner, 1: loser}, play)

    async def play_round(self, rng):
        for other in OTHERS:
            await self.win(*([HONEST, other] if rng.random() < 0.75 else [other, HONEST]))
        for pair in rng.sample(list(combinations(OTHERS, 2)), 5):
            await self.win(*rng.sample(pair, 2))

    async def rating(self, person, game=GAME):
        return (await self.community.stats.of(GUILD, game, person.id)).rating or 1000

    async def champions(self):
        seasons = self.community.seasons
        number = await seasons.running(GUILD)
        season = await seasons.close(GUILD, number, str(number))
        await self.skip(31 * DAY)
        return {
            each.board.kind: each.champions for each in await seasons.titles(GUILD, GAME, season)
        }


# A strategy is called before each season's honest matches, and again just before it closes.


async def nothing(league, is_closing):
    pass


async def thrown(league, is_closing):
    for _ in range(20):
        await league.win(CHEAT, ACCOMPLICE)


async def thrown_last(league, is_closing):
    if is_closing:
        await thrown(league, is_closing)


async def unplayed(league, is_closing):
    for resigns in [True, False] * 12:
        await league.win(CHEAT, ACCOMPLICE, guesses=0, resigns=resigns)


async def deleting_after_each(league, is_closing):
    for _ in range(20 * is_closing):
        await league.win(CHEAT, ACCOMPLICE)
        await league.community.privacy.delete(ACCOMPLICE.id)


async def deleting_after_many(league, is_closing):
    await thrown(league, is_closing)
    await league.community.privacy.delete(ACCOMPLICE.id)


async def traded(league, is_closing):
    for _ in range(20):
        await league.win(ACCOMPLICE, CHEAT)
        await league.win(CHEAT, ACCOMPLICE)


async def saved_up(league, is_closing):
    """Lose to the accomplice, regain it from the others, and then take it all back."""
    for _ in range(40 if is_closing else 25):
        await league.win(*([CHEAT, ACCOMPLICE] if is_closing else [ACCOMPLICE, CHEAT]))


async def saved_up_and_deleted(league, is_closing):
    await saved_up(league, is_closing)
    await league.community.privacy.delete(ACCOMPLICE.id)


async def topped_up(league, is_closing):
    """Lose one in three, so that the accomplice looks like an honest rival."""
    for _ in range(10 * is_closing):
        await league.win(ACCOMPLICE, CHEAT)
        await league.win(CHEAT, ACCOMPLICE)
        await league.win(CHEAT, ACCOMPLICE)


async def fattened(league, is_closing):
    """The accomplice is given points by a regular first, so that beating them pays more."""
    for _ in range(5):
        await league.win(ACCOMPLICE, Person(10**18 + 99, "Guest"))
    await thrown_last(league, is_closing)


async def live(path, strategy):
    """Return the cheat's rating and the champions at each close. The honest results never vary."""
    rng, ratings, titles = Random(1), [], []
    async with League(migrated(path)) as league:
        for _ in range(SEASONS):
            await strategy(league, False)
            for _ in range(ROUNDS):
                await league.play_round(rng)
            await strategy(league, True)
            ratings.append(await league.rating(CHEAT))
            titles.append(await league.champions())
    return ratings, titles


@pytest.fixture(scope="module")
def unhelped(tmp_path_factory):
    return asyncio.run(live(tmp_path_factory.mktemp("unhelped") / "spelkast.db", nothing))[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "strategy",
    [
        *(thrown, thrown_last, unplayed, deleting_after_each, deleting_after_many),
        *(traded, saved_up, saved_up_and_deleted, topped_up, fattened),
    ],
)
async def test_an_accomplice_adds_little_and_the_honest_player_takes_most_titles(
    strategy, unhelped, tmp_path
):
    ratings, titles = await live(tmp_path / "spelkast.db", strategy)
    assert max(helped - own for helped, own in zip(ratings, unhelped, strict=True)) <= 150
    for board in "past-rating", "past-wins":
        assert sum(each[board] == (HONEST,) for each in titles) > SEASONS / 2


async def to_the_cheat(league):
    await league.win(CHEAT, ACCOMPLICE)


async def without_a_guess(league):
    await league.win(CHEAT, ACCOMPLICE, guesses=0, resigns=True)


async def to_a_computer(league):
    await league.skip(60)
    await league.duel(ACCOMPLICE, winners=[], setup=replace(DUEL, level=Level.EASY))


async def to_the_cheat_who_gives_one_back(league):
    for pair in [(ACCOMPLICE, CHEAT), *[(CHEAT, ACCOMPLICE)] * 2]:
        await league.win(*pair)


@pytest.mark.slow
@pytest.mark.parametrize(
    "lose", [to_the_cheat, without_a_guess, to_a_computer, to_the_cheat_who_gives_one_back]
)
async def test_an_accomplice_who_loses_on_purpose_does_not_sink_the_club(league, lose):
    """The cheat sits on thrown duels, and the accomplice plays the club as its equal."""
    rng, titles, club = Random(1), [], [HONEST, *REGULARS]
    for _ in range(SEASONS):
        for turn in range(ROUNDS):
            for _ in range(8):
                await lose(league)
            for at, other in enumerate(club):
                wins = (turn + at) % (4 if other is HONEST else 2) == 0
                await league.win(*([ACCOMPLICE, other] if wins else [other, ACCOMPLICE]))
            for at, other in enumerate(REGULARS):
                await league.win(*([other, HONEST] if at == turn else [HONEST, other]))
            for pair in combinations(REGULARS, 2):
                await league.win(*rng.sample(pair, 2))
        for _ in range(8):
            await to_the_cheat(league)
        titles.append((await league.champions())["past-rating"])
    assert 950 < sum([await league.rating(each) for each in club]) / len(club) < 1050
    assert titles.count((HONEST,)) > SEASONS / 2


async def test_a_cheat_who_has_lost_to_a_computer_makes_the_accomplice_no_weaker_rival(league):
    await league.duel(CHEAT, winners=[], setup=replace(DUEL, level=Level.EXPERT))
    for _ in range(20):
        await league.win(CHEAT, ACCOMPLICE)
    assert (await league.moved(await league.win(ACCOMPLICE, HONEST)))[HONEST.id] > -60


@pytest.mark.slow
async def test_an_accomplice_who_has_given_all_away_takes_little_from_the_leader(league):
    """They throw matches to everyone else, and then win one in four against the honest player."""
    for _ in range(3):
        for other in REGULARS:
            await league.win(HONEST, other)
        await league.win(REGULARS[0], HONEST)
    rating = await league.rating(HONEST)
    for other in OTHERS * 3:
        await league.win(other, ACCOMPLICE)
    changes = []
    for _ in range(8):
        for _ in range(3):
            await league.win(HONEST, ACCOMPLICE)
        lost = await league.win(ACCOMPLICE, HONEST)
        changes.append((await league.community.stats.rating_changes(lost))[HONEST.id])
    assert changes[-1].held_by == "winner"
    assert changes[-1].after == changes[-3].after > rating - 150


async def test_whoever_fills_a_rivals_limit_and_starts_afresh_still_loses_to_them(league):
    for _ in range(5):
        await league.win(REGULARS[0], CHEAT)
    await league.community.privacy.delete(CHEAT.id)
    for _ in range(4):
        await league.win(HONEST, REGULARS[0])
    await league.win(CHEAT, HONEST)
    moved = await league.moved(await league.win(REGULARS[0], CHEAT))
    assert moved[REGULARS[0].id] == 0 > moved[CHEAT.id]


@pytest.fixture
async def league(tmp_path):
    async with League(migrated(tmp_path / "spelkast.db")) as league:
        yield league


@pytest.mark.slow
@pytest.mark.parametrize("deletes", [False, True])
async def test_thrown_duels_give_120_points_once_and_ten_wins_a_board(league, deletes):
    boards, seasons = league.community.leaderboards, league.community.seasons
    for season in 1, 2:
        for _ in range(14):
            last = await league.win(CHEAT, ACCOMPLICE)
            if deletes:
                await league.community.privacy.delete(ACCOMPLICE.id)
        for other in REGULARS * 3:
            await league.win(HONEST, other)
        month = await boards.this_month(GUILD, GAME, CHEAT.id)
        leaders = [(line.person, line.figure, line.wins) for line in month.lines[:2]]
        assert leaders == [(HONEST, 12, 12), (CHEAT, 10, 14)]
        assert (await league.community.stats.rating_changes(last))[CHEAT.id] == (
            *(1120, 1120, "one-person"),
        )
        await seasons.close(GUILD, season, str(season))


async def test_what_is_lost_to_others_does_not_renew_thrown_points(league):
    for _ in range(6):
        await league.win(CHEAT, ACCOMPLICE)
    for other in REGULARS * 3:
        await league.win(other, CHEAT)
    assert (await league.moved(await league.win(CHEAT, ACCOMPLICE)))[CHEAT.id] == 0


async def test_a_deleted_accomplice_takes_nothing_from_wins_over_a_real_newcomer(league):
    for _ in range(11):
        await league.win(CHEAT, ACCOMPLICE)
    await league.community.privacy.delete(ACCOMPLICE.id)
    assert (await league.moved(await league.win(CHEAT, HONEST)))[CHEAT.id] > 10
    assert (await league.community.leaderboards.this_month(GUILD, GAME, CHEAT.id)).own.figure == 11


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("deletes", [False, True])
async def test_losses_to_computers_make_nobody_a_weaker_rival(league, deletes):
    for _ in range(6):
        await to_a_computer(league)
    assert await league.rating(ACCOMPLICE) == 715
    unrelated = await league.win(*REGULARS[:2])
    assert (await league.moved(await league.win(ACCOMPLICE, CHEAT)))[CHEAT.id] == -41
    await league.win(ACCOMPLICE, HONEST)
    for loser in REGULARS[3], Person(10**18 + 99, "Guest"):
        await league.win(REGULARS[2], loser)
    if deletes:
        await league.community.privacy.delete(CHEAT.id)
    await league.community.moderation.void(GUILD, unrelated.id)
    assert await league.rating(HONEST) == await league.rating(loser) < 1000


async def test_a_void_gives_the_allowance_back(league):
    thrown = [await league.win(CHEAT, ACCOMPLICE) for _ in range(8)]
    for table in thrown[:7]:
        await league.community.moderation.void(GUILD, table.id)
    assert await league.rating(CHEAT) == 1041


@pytest.mark.slow
@pytest.mark.parametrize(
    ("results", "gap"),
    [
        ("WWWL" * 12, range(150, 230)),
        ("LLLLLLLL" + "WWWWL" * 10, range(200, 300)),
        ("WLLW" * 12, range(-20, 21)),
    ],
)
async def test_two_who_play_only_each_other_stand_as_their_results_say(league, results, gap):
    for result in results:
        await league.win(*([HONEST, CHEAT] if result == "W" else [CHEAT, HONEST]))
    assert await league.rating(HONEST) - await league.rating(CHEAT) in gap
    first, second = (await league.community.leaderboards.this_month(GUILD, GAME, 0)).lines
    assert (first.person, first.wins, second.wins) == (HONEST, *map(results.count, "WL"))
    assert second.rank == 1 + (first.wins > second.wins)


async def test_computers_are_one_rival_on_a_board_by_wins(league):
    for level in [*Level] * 4:
        await league.duel(CHEAT, winners=[CHEAT], setup=replace(DUEL, level=level))
    own = (await league.community.leaderboards.this_month(GUILD, GAME, CHEAT.id)).own
    assert (own.figure, own.wins) == (10, 12)


def played_to(table, moment, winners):
    """Return a Tokken match that everyone has played in, and that this team has won."""
    for player in table.seated_players:
        table = table.with_player(player, moves=50)
    won = replace(table, _state=table._state._replace(winning_team=winners))
    return won._after_chance(moment)


@pytest.mark.parametrize(
    ("options", "seat"), [({}, 1), ({}, 2), ({"seats": 3}, 1), ({"seats": 6, "alone": True}, 4)]
)
async def test_a_tokken_accomplice_adds_as_little_from_any_seat(league, options, seat):
    """As a partner, or as one of many rivals, they could agree to end each match that is lost."""
    setup = replace(SHORT, options=options, level=Level.EXPERT)
    for _ in range(8):
        await league.at_once(setup, {0: CHEAT, seat: ACCOMPLICE}, partial(played_to, winners=0))
    assert await league.rating(CHEAT, "tokken") == 1120


@pytest.mark.slow
async def test_an_accomplice_who_deletes_their_data_in_each_match_adds_as_little(league):
    setup = replace(SHORT, level=Level.EXPERT)
    for _ in range(8):
        table = await league.tables.open(setup, CHANNEL, {0: CHEAT, 1: ACCOMPLICE}, host=None)
        await league.play_until(table, lambda table: table.view(None).deals > 4)
        await league.community.privacy.delete(ACCOMPLICE.id)
        await league.tables.change(table.id, partial(played_to, winners=0))
    assert await league.rating(CHEAT, "tokken") == 1120


@pytest.mark.slow
async def test_matches_that_move_nothing_wear_no_gift_off(league):
    for _ in range(4):
        await league.skip(DAY)
        for _ in range(12):
            await league.duel(CHEAT, winners=[CHEAT])
        for _ in range(2):
            await league.win(ACCOMPLICE, CHEAT)
        for _ in range(12):
            await league.win(CHEAT, ACCOMPLICE)
    assert await league.rating(CHEAT) == 1070 + 120


async def test_giving_up_earns_nothing_under_the_rule_that_rewards_it(league):
    setup = replace(DUEL, options={"unbroken_to_maker": True}, level=Level.EXPERT)
    table = await league.duel(CHEAT, winners=[], setup=setup)
    assert (league.sql("SELECT outcome FROM scores"), await league.moved(table)) == ([("won",)], {})
    own = (await league.community.leaderboards.this_month(GUILD, GAME, CHEAT.id)).own
    assert (own.figure, own.wins) == (0, 1)


async def test_an_accomplice_who_leaves_for_free_still_counts_as_company(league):
    """They could come back as a substitute, to agree to end each match that is lost."""
    for _ in range(6):
        setup = replace(SHORT, level=Level.EXPERT)
        table = await league.tables.open(setup, CHANNEL, {0: CHEAT, 1: ACCOMPLICE}, host=None)
        await league.tables.act(table.id, ACCOMPLICE, presence.leave)
        await league.tables.change(table.id, partial(played_to, winners=0))
    assert await league.rating(CHEAT, "tokken") == 1120


@pytest.mark.parametrize("winners", [0, 1])
async def test_a_partner_who_stays_away_spares_nobody_a_loss(league, winners):
    def without_the_accomplice(table, moment):
        table = played_to(table, moment, winners)
        return table.with_player(table.player(ACCOMPLICE.id), moves=2, status=PlayerStatus.AWAY)

    seating = dict(enumerate([CHEAT, HONEST, ACCOMPLICE, REGULARS[0]]))
    moved = await league.moved(await league.at_once(SHORT, seating, without_the_accomplice))
    assert moved[CHEAT.id] == -moved[HONEST.id] != 0


async def test_a_title_needs_five_rated_matches_in_its_season(league):
    for guesses in 3, 0:
        for _ in range(5):
            await league.win(CHEAT, ACCOMPLICE, guesses)
        for winner in HONEST, REGULARS[0], HONEST, REGULARS[0], HONEST:
            await league.win(winner, REGULARS[0] if winner is HONEST else HONEST)
        champions = await league.champions()
    assert champions == {"past-rating": (HONEST,), "past-wins": (HONEST,)}


async def test_starting_afresh_until_the_luck_is_good_wins_no_title_that_season(league):
    await league.community.privacy.delete(CHEAT.id)
    titles = []
    for _ in range(2):
        await league.skip(DAY)
        for _ in range(5):
            await league.solve(await league.match(SOLO, CHEAT), CHEAT, rows=2)
            await league.solve(await league.match(SOLO, HONEST), HONEST, rows=4)
        titles.append(await league.champions())
    assert titles == [{"solo": (HONEST,)}, {"solo": (CHEAT,)}]
