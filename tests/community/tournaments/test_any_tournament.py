"""Tournaments of every size, amid withdrawals, no-shows, slow tables and crashes.

`ALL_ROUNDS=1` has large fields play their usual number of rounds too, which takes minutes.
"""

import os
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.community.tournaments import ranking, rounds, sign_up, swiss
from bot.community.tournaments.podium import podium_of
from bot.engine.errors import IllegalError
from bot.store.tournaments.tournament import Stage, Verdict
from bot.tables import presence
from tests.community.tournaments import evening
from tests.community.tournaments.evening import ORGANISER, latest, team

SMALL = 10
PAWNS = set(range(0, 17, 2))
ALLOWED_POINTS = {
    "codebreaker": {
        Verdict.PLAYED: {(2, 0), (1, 1)},
        Verdict.STOPPED: {(2, 0), (1, 1)},
        Verdict.STALLED: {(2, 0)},
        Verdict.BYE: {(2, 0)},
        Verdict.NO_SHOW: {(2, 0), (0, 0)},
    },
    "tokken": {
        Verdict.PLAYED: {(26, lost) for lost in PAWNS - {16}},
        Verdict.STOPPED: {(more, less) for more in PAWNS for less in PAWNS},
        Verdict.STALLED: {(26, lost) for lost in PAWNS - {16}},
        Verdict.BYE: {(26, 0)},
        Verdict.NO_SHOW: {(26, 0), (0, 0)},
    },
}


class Story:
    def __init__(self, club, game, size):
        self.club, self.game, self.size, self.rng = club, game, size, Random(f"{game} {size}")
        self.fields = []
        """The entrants who were to be paired, for each try at pairing a round."""
        club.think = self.think

    async def think(self, function, *arguments):
        if function is swiss.pair_round:
            self.fields.append((self.round + 1, arguments[0]))
        return function(*arguments)

    async def run(self):
        club, rng, size = self.club, self.rng, self.size
        await club.restart()
        people = evening.field(size if self.game == "codebreaker" else 2 * size - rng.randrange(2))
        count = rng.randint(1, size) if size <= SMALL else None if os.getenv("ALL_ROUNDS") else 2
        self.round, tournament = 0, await evening.create(club, self.game, count)
        await club.community.tournaments.change(
            tournament.id, lambda t, now: joined(t, people, now)
        )
        await club.community.tournaments.act(tournament.id, ORGANISER, sign_up.start)
        for _ in range(size + 2):
            await self.maybe_crash()
            if (tournament := await latest(club, tournament)).is_over:
                return tournament
            assert tournament.stage is Stage.ROUND
            self.round = tournament.round
            await self.play_round(tournament, people)
            if not (tournament := await latest(club, tournament)).is_over:
                # Not `advance`, which would wait until the next round's tables are all open.
                club.clock.time = max(club.clock.time, tournament.due_at)
                club.app.outages.expect_look_within(0)
                club.app.scheduler.wake()
        pytest.fail("the tournament did not end")

    async def maybe_crash(self):
        """Stop the bot somewhere in the pairing of a round, or in the opening of its tables."""
        if self.rng.random() < 0.6:
            for _ in range(self.rng.randrange(8 * self.size)):
                await self.club.database.reader.value("SELECT 1")
            await self.club.restart(down_for=self.rng.choice([0, 900]), crash=True)
            await self.club.clock.advance(0)
            while (await self.club.community.tournaments.get(1)).stage is Stage.BREAK:
                await self.club.clock.advance(10)

    async def play_round(self, tournament, people):
        club, rng = self.club, self.rng
        for table in await evening.open_tables(club, tournament):
            fate = rng.random() * max(1, self.size / SMALL)
            if fate < 0.08:
                await club.community.director.withdraw(
                    tournament.id, team(table, rng.randrange(2))[0]
                )
            elif fate < 0.16 and self.game == "codebreaker":
                await club.play_out(table)
            elif fate < 0.22:
                continue  # Nobody comes.
            elif fate < 0.3:
                await self.first_move_only(table)
                continue
            for person in team(await club.latest(table), rng.randrange(2)):
                with suppress(IllegalError):
                    await club.tables.act(table.id, person, presence.leave)
        while (now := await latest(club, tournament)).stage is Stage.ROUND:
            await club.clock.advance(100)
        for person in rng.sample(people, 2):
            with suppress(IllegalError):
                step = rounds.come_back if rng.random() < 0.7 else rounds.withdraw
                await club.community.tournaments.act(now.id, person, step)

    async def first_move_only(self, table):
        await self.club.move(await self.club.latest(table))


def joined(tournament, people, moment):
    for person in people:
        tournament = sign_up.join(tournament, person, moment)
    return tournament


def fewest_repeats(entries):
    """By trying every pairing that gives nobody a second bye."""
    met = {each.number: each.met for each in entries}

    @cache
    def best(left):
        if not left:
            return 0
        first, *others = left
        return min(
            (first in met[rival]) * (100 if first == swiss.BYE else 1)
            + best(tuple(each for each in others if each != rival))
            for rival in others
        )

    return best((swiss.BYE,) * (len(met) % 2) + tuple(met))


def check_bye(tournament, number, entries, repeats):
    """If it went to someone with an unplayed round, any other's bye would have cost a repeat."""
    earlier = (p for p in tournament.pairings if p.round < number)
    played = Counter(
        at for p in earlier if p.verdict not in (Verdict.BYE, Verdict.NO_SHOW) for at in p.points
    )
    for bye in (p for p in tournament.pairings if p.round == number and p.second is None):
        for other in entries if played[bye.first] < number - 1 else ():
            if played[other.number] == number - 1:
                assert fewest_repeats([each for each in entries if each != other]) > repeats


def check_pairings(tournament, fields):
    met, byes = set(), Counter()
    for number in range(1, tournament.round + 1):
        pairings = [each for each in tournament.pairings if each.round == number]
        paired = sorted(entrant for each in pairings for entrant in each.points)
        entries = dict(fields)[number]
        assert paired == [each.number for each in entries]
        pairs = {frozenset(each.points) for each in pairings if each.second is not None}
        assert len(pairs & met) == (fewest_repeats(entries) if pairs & met else 0)
        assert pairs - met
        earlier, met = met, met | pairs
        check_bye(tournament, number, entries, len(pairs & earlier))
        byes.update(each.first for each in pairings if each.second is None)
    assert set(byes.values()) <= {1}
    if tournament.round < tournament.rounds:
        left = [at for at in tournament.entrants if tournament.playing_for(at)]
        for pair in set(map(frozenset, combinations(left, 2))) - met:
            assert len(left) % 2
            assert set(left) - pair <= set(byes)


def check_points(club, tournament):
    totals = Counter()
    for each in tournament.pairings:
        points = sorted((each.first_points, each.second_points), reverse=True)
        assert tuple(points) in ALLOWED_POINTS[tournament.terms.game][each.verdict]
        totals.update(each.points)
    ranks = ranking.ranking(tournament)
    assert {each.entrant: each.points for each in ranks} == dict.fromkeys(
        tournament.entrants, 0
    ) | dict(totals)
    last = {at: each.round for each in tournament.pairings for at in each.points}
    draw = {"codebreaker": 1, "tokken": 13}[tournament.terms.game]
    for each in ranks:
        meetings = (p for p in tournament.pairings if each.entrant in p.points)
        played = (p for p in meetings if p.verdict not in (Verdict.BYE, Verdict.NO_SHOW))
        rivals = [rival for p in played for rival in p.points if rival != each.entrant]
        met = sum(totals[rival] + draw * (tournament.round - last[rival]) for rival in rivals)
        assert each.rivals_points == met + each.points * (tournament.round - len(rivals))
    merits = [(each.points, each.rivals_points) for each in ranks]
    assert merits == sorted(merits, reverse=True)
    assert dict(club.sql("SELECT user_id, place FROM titles")) == podium_of(tournament).titles


@pytest.mark.sweep(every=35)
@pytest.mark.parametrize(
    ("game", "size"),
    [("codebreaker", size) for size in range(3, 65)]
    + [("tokken", size) for size in (3, 4, 5, 6, 9, 17, 64)],
)
async def test_a_tournament_ends_with_fair_pairings_and_points_that_add_up(club, game, size):
    story = Story(club, game, size)
    tournament = await story.run()

    assert tournament.stage is Stage.FINISHED
    assert len(tournament.entrants) == size
    check_pairings(tournament, story.fields)
    check_points(club, tournament)
    tables = club.sql("SELECT id FROM matches WHERE ending IS NOT NULL ORDER BY id")
    assert tables == club.sql("SELECT id FROM matches ORDER BY id")
    assert tables == sorted((each.match_id,) for each in tournament.pairings if each.match_id)
    assert club.sql("SELECT * FROM jobs") == []
