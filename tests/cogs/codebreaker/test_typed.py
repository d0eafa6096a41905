import re

import pytest

from bot.clock import HOUR, MINUTE
from bot.i18n import Text
from bot.store.play.match import Ending
from tests.players import start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

COUNTED, AS_DIGITS = "Guess 🔴🔴🔵🔵 1122", "Guess 🔵🔴🔵🔵 2122"


async def duel(server, **options):
    """The maker, the breaker and the table."""
    people = server.people("Ada", "Bob")
    table = await start_table(people[0], "codebreaker duel", people[1], **options)
    ((maker, _),) = with_turn(people, "peg")
    return maker, people[people[0] is maker], table


async def solo(person, *channel, **options):
    return (await person.command("codebreaker solo", *channel, **options)).message


async def guess(person, code="2 red 2 blue"):
    answer = await person.command("codebreaker guess", code=code)
    assert answer.message.is_private
    return answer.message


async def secret(person, code="1234"):
    return (await person.command("codebreaker secret", code=code)).refusal


def played(table):
    return re.findall(r"(\d{4}):", table.fresh().alts[0])


@pytest.mark.parametrize("label", [COUNTED, AS_DIGITS])
async def test_two_readings_are_offered_and_the_tapped_one_is_played_once(server, label):
    ada = server.person("Ada")
    table = await solo(ada)
    question = await guess(ada)
    assert (question.labels, played(table)) == ([COUNTED, AS_DIGITS], [])
    assert f"{label[-4:]}: " in (await ada.tap(question, label)).text
    assert question.fresh().labels == []
    for again in question.labels:
        assert "moved on" in (await ada.tap_late(question, again)).refusal
    assert played(table) == [label[-4:]]


async def test_a_doubtful_reading_is_confirmed_first(server):
    ada = server.person("Ada")
    table = await solo(ada)
    question = await guess(ada, "l234")
    assert ("not sure" in question.text, played(table)) == (True, [])
    await ada.tap(question, "Guess 🔴🔵🟡🟢 1234")
    assert played(table) == ["1234"]


async def test_a_secret_is_asked_about_in_a_dm_and_no_id_holds_it(server, world):
    maker, breaker, table = await duel(server)
    question = (await maker.command_in_dm("codebreaker secret", code="3 red 1 blue")).message
    assert question.labels == ["Hide 🔴🔴🔴🔵 1112", "Hide 🟡🔴🔴🔵 3112"]
    first, second = (each["custom_id"].rpartition(":") for each in question.buttons)
    assert (first[0], first[2], second[2]) == (second[0], "1", "2")
    assert "isn't your turn" in (await breaker.tap_late(table, "".join(first))).refusal

    assert "Your code is 🔴🔴🔴🔵 1112" in (await maker.tap(question, question.labels[0])).text
    assert f"**{breaker.name}** is on row 1" in table.fresh().text
    assert not any("1112" in each.text for each in breaker.sees() + breaker.dms)


async def test_a_reading_is_played_in_a_private_game(server):
    ada = server.person("Ada")
    await solo(ada, private=True)
    await ada.tap(await guess(ada), COUNTED)
    assert played((await ada.command("table show")).message) == ["1122"]


async def test_the_table_is_asked_first_and_its_rules_give_the_readings(server):
    ada = server.person("Ada")
    classic, expert = await solo(ada), await solo(ada, mode="expert")
    which = await guess(ada, "12O4")
    question = (await ada.tap(which, which.labels[0])).message
    assert question.labels == ["Guess 🔴🔵⬜🟢 1204", "Guess 🔴🔵🟠🟢 1264"]
    await ada.tap(question, question.labels[0])
    assert "already been played" in (await ada.tap_late(which, which.labels[1])).refusal
    assert (played(classic), played(expert)) == ([], ["1204"])


@pytest.mark.parametrize(("tables", "code"), [(1, "2 red 2 blue"), (2, "1122")])
async def test_hasty_taps_on_every_button_play_one_row(server, tables, code):
    ada = server.person("Ada")
    boards = [await solo(ada) for _ in range(tables)]
    question = await guess(ada, code)
    for label in question.labels * 2:
        ada.send_tap(question, label)
    await server.env.settle()
    assert [row for each in boards for row in played(each)] == ["1122"]


async def test_a_question_that_the_game_has_passed_plays_nothing(server):
    ada = server.person("Ada")
    table = await solo(ada)
    question = await guess(ada)
    await guess(ada, "3344")
    assert "moved on" in (await ada.tap(question, COUNTED)).refusal
    assert played(table) == ["3344"]


async def test_a_forgotten_or_altered_reading_plays_nothing(server, world):
    ada = server.person("Ada")
    table = await solo(ada, mode="expert")
    question = await guess(ada)
    altered = question.buttons[0]["custom_id"][:-1] + "3"
    assert "doesn't work" in (await ada.tap_late(question, altered)).refusal
    await world.restart()
    assert "type it again" in (await ada.tap(question, COUNTED)).refusal
    assert played(table) == []


async def test_after_a_refused_reading_the_other_can_be_played(server):
    ada = server.person("Ada")
    table = await solo(ada)
    await guess(ada, "1122")
    question = await guess(ada)
    assert "already tried" in (await ada.tap(question, COUNTED)).refusal
    await ada.tap(question, AS_DIGITS)
    assert played(table) == ["1122", "2122"]


@pytest.mark.parametrize(
    ("language", "typed"), [("fr", "deux rouge deux bleu"), ("nl", "twee rode en twee blauwe")]
)
async def test_the_question_is_in_the_players_language(server, language, typed):
    ada = server.person("Ada", language)
    await solo(ada)
    assert (await guess(ada, typed)).text == Text(language)("which-reading", count=2)


async def test_each_refusal_in_a_duel_says_whose_turn_it_is(server):
    maker, breaker, _ = await duel(server)
    assert "still choosing the code at table 1" in (await guess(breaker)).text
    assert "opponent is choosing one" in await secret(breaker)
    assert "`/codebreaker secret`" in (await guess(maker)).text
    await secret(maker)
    assert "already set" in await secret(maker, "5555")
    assert "opponent does the guessing" in (await guess(maker)).text
    assert "`/codebreaker guess`" in await secret(breaker)


async def test_a_paused_duel_says_so_to_both(server):
    maker, breaker, table = await duel(server)
    await maker.tap(table, "Pause")
    assert "**Resume**" in (await guess(breaker)).text
    assert "**Resume**" in await secret(maker)


async def test_a_lobby_says_what_to_tap_and_only_no_table_suggests_a_new_one(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await ada.command("codebreaker duel", opponent=bob)
    assert "host taps **Start**" in (await guess(ada)).text
    assert "Tap **Join**" in await secret(bob)
    assert "`/codebreaker solo`" in (await guess(cy)).text
    assert "`/codebreaker duel`" in await secret(cy)


async def test_a_guess_that_is_early_here_goes_to_another_table_only_if_asked(server):
    _, breaker, _ = await duel(server)
    far = await solo(breaker, server.guild.create_text_channel("elsewhere"))
    question = await guess(breaker, "1122")
    assert ("still choosing" in question.text, played(far)) == (True, [])
    await breaker.tap(question, "#2 · Codebreaker")
    assert played(far) == ["1122"]


async def test_a_daily_attempt_that_has_just_closed_says_so(server, world):
    ada = server.person("Ada")
    await ada.command("codebreaker daily")
    now = world.env.backend.clock.now().timestamp()
    await world.app.tables.change(1, lambda table, _: table.ended(Ending.TIME_UP, now))
    await world.wait(MINUTE)
    assert "its day is over" in (await guess(ada)).text
    await world.wait(HOUR)
    assert "`/codebreaker solo`" in (await guess(ada)).text
