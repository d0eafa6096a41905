"""Each computer has its own level, which shows in its name and counts in ratings."""

from dataclasses import replace

import pytest

from bot.community.records import counting, ratings
from bot.engine.game import Level
from bot.i18n import LANGUAGES, Text
from bot.store.play.match import Person
from bot.store.records.scores import Outcome, Score
from bot.store.records.standings import Skill, Tally
from bot.tables import presence
from bot.tables.table_names import seat_names
from tests.tables.room import ANN, BOB, DUEL, SHORT

EASY, NORMAL, EXPERT = Level
HELPED = replace(SHORT, partner_level=EXPERT)


async def test_every_team_with_a_person_has_the_same_partners_for_the_whole_match(room):
    table = await room.match(replace(HELPED, options={"seats": 6}), ANN, BOB)
    table = await room.act(table, BOB, presence.leave)
    assert seat_names(table, Text()) == (
        *("Ann", "Normal bot 2", "Easy bot 3"),
        *("Expert bot 4", "Expert bot 5", "Easy bot 6"),
    )


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nobody_can_pass_for_a_computer_of_any_level(room, language):
    text = Text(language)
    for setup in (DUEL, SHORT):
        _, computer, *_ = seat_names(await room.match(replace(setup, level=EXPERT), ANN), text)
        table = await room.match(setup, Person(4242, computer.upper()))
        assert seat_names(table, text)[0] == f"{computer.upper()} #42"


async def gain(room, setup, rating, outcome=Outcome.WON):
    table = await room.match(setup, ANN)
    score = Score(table.id, ANN.id, 1, "tokken", "", 0, outcome, {}, 0)
    result = counting.result_of(table, [score], counting.board_of(table, 1, ""), {}, set())
    return (
        ratings.skills_after(result, {ANN.id: Tally(skill=Skill(rating, 100))}, {})[ANN.id].skill.mu
        - rating
    )


async def test_a_stronger_partner_earns_less_and_cannot_be_farmed_against_easy_rivals(room):
    against_experts = [replace(SHORT, level=EXPERT, partner_level=each) for each in Level]
    easy, normal, expert = [await gain(room, each, 1000) for each in against_experts]
    assert easy > normal > expert > 0
    assert await gain(room, SHORT, 1000) > 0
    assert await gain(room, HELPED, 1000) == await gain(room, HELPED, 800) == 0
    assert await gain(room, HELPED, 1000, Outcome.LOST) < 0
