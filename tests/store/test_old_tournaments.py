"""The rules of format 11 bind the tournaments that go on, and rewrite none that had ended."""

from bot.community.tournaments.podium import podium_of
from bot.community.tournaments.ranking import ranking
from bot.i18n import Text
from cogs.tournament.terms import scoring_words
from cogs.ui.pages.tournament_words import points_lines
from tests.community.tournaments.evening import field
from tests.store.test_formats import sample

FINISHED, IN_A_BREAK = 1, 2
RESTED, LOSER, WINNER = field(3)


def titles(room, tournament_id):
    return dict(
        room.sql("SELECT user_id, place FROM titles WHERE tournament_id = ?", tournament_id)
    )


async def test_a_finished_one_keeps_its_places_and_titles_until_a_later_bar(tmp_path):
    room = sample(10, tmp_path)
    room.sql("INSERT INTO unranked (guild_id, user_id) VALUES (1, ?)", WINNER.id)
    async with room:
        tournament = await room.community.tournaments.get(FINISHED)
        assert ranking(tournament) == [(1, 0, 2, 0, 0), (1, 1, 2, 0, 0), (3, 2, 0, 2, 0)]
        assert podium_of(tournament).titles == {WINNER.id: 1, LOSER.id: 3}
        assert titles(room, FINISHED) == {WINNER.id: 1, LOSER.id: 3}
        await room.community.moderation.bar(1, WINNER, RESTED)
        assert titles(room, FINISHED) == {LOSER.id: 2}


async def test_only_one_that_goes_on_is_said_to_have_the_new_rules(tmp_path):
    async with sample(10, tmp_path) as room:
        over, going_on = [await room.community.tournaments.get(at) for at in (FINISHED, IN_A_BREAK)]
        (said,) = scoring_words(over, Text())
        assert "ended under earlier rules" in said
        assert "two thirds" in scoring_words(going_on, Text())[0]


async def test_titles_that_a_reset_had_taken_do_not_come_back(tmp_path):
    room = sample(10, tmp_path)
    room.sql("DELETE FROM titles")
    async with room:
        await room.community.moderation.unrank(1, LOSER)
        assert titles(room, FINISHED) == {}


async def test_one_that_goes_on_keeps_its_points_and_knows_who_played_and_who_is_unranked(tmp_path):
    room = sample(10, tmp_path)
    room.sql("INSERT INTO unranked (guild_id, user_id) VALUES (1, ?)", RESTED.id)
    room.sql("UPDATE pairings SET verdict = 'no-show', first_points = 8 WHERE match_id = 30")
    async with room:
        tournament = await room.community.tournaments.get(IN_A_BREAK)
        assert sorted(tournament.pairings[0].movers) == [1, 2]
        assert [each.in_good_standing for each in tournament.members] == [False, True, True]
        assert [each.points for each in ranking(tournament)] == [8, 2, 2]
        assert "**: 8" in points_lines(await room.tables.get(30), tournament, Text())


async def test_the_time_that_a_running_match_has_taken_so_far_is_shared_out_evenly(tmp_path):
    room = sample(10, tmp_path)
    room.sql("UPDATE matches SET opened_at = touched_at - 1000 WHERE ending IS NULL")
    async with room:
        timed = room.sql("SELECT match_id, thinking_time FROM seats WHERE thinking_time")
        assert timed == [(31, 250)] * 4
