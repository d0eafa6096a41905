from datetime import UTC, datetime

import pytest

from bot.clock import DAY, HOUR
from bot.engine.codebreaker.code import read_code
from cogs.codebreaker.pegs import coloured
from tests.community.regulars import board, code_for, daily, give_up, ranked, solve, wrong_guesses
from tests.players import break_code

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def attempt(person):
    return (await person.command("codebreaker daily")).message


async def test_a_server_shares_a_code_and_another_server_has_its_own(server, world):
    people = [*server.people("Ada", "Bob"), world.server().person("Cas")]
    for person in people:
        assert (await attempt(person)).is_private
    ada, bob, cas = map(code_for, people)
    assert ada == bob != cas
    assert server.messages == []


async def test_an_attempt_is_resumed_after_a_restart_and_never_given_twice(server, world):
    ada = server.person("Ada")
    await attempt(ada)
    guess = wrong_guesses(code_for(ada))[0]
    await ada.command("codebreaker guess", code=guess)
    await world.restart()
    resumed = await attempt(ada)
    assert f"Rows so far: {guess}" in resumed.alts[0]
    assert resumed.offers("peg")
    await solve(ada)
    again = await attempt(ada)
    assert "broke the code in 2 rows" in again.text
    assert not again.offers("peg")


async def test_nothing_public_holds_the_code(server):
    ada, bob = server.people("Ada", "Bob")
    result = await daily(ada, 2)
    shared = (await ada.tap(result, "Share")).message
    assert "**Ada** broke the code in 2 rows" in shared.text
    assert "⚫⚫⚫⚫ 4 black, 0 white\n-# Streak: 1 day" in shared.text
    await give_up(bob, (await bob.tap(shared, "Play today's code")).message)
    assert ranked(await board(bob, "daily")) == [
        "1. Ada · 2 rows",
        "👉 2. Bob · unbroken",
        "1. Ada · 1 day · 1/1 broken",
        "👉 2. Bob · 0 days · 0/1 broken",
    ]
    code = code_for(ada)
    assert len(server.messages) == 2
    for message in server.messages:
        assert message.pictures == []
        assert code not in message.text
        assert not any(coloured((peg,)) in message.text for peg in read_code(code))


async def test_nobody_else_can_share_or_review_an_attempt(server):
    ada, bob = server.people("Ada", "Bob")
    result = await daily(ada)
    shared = (await ada.tap(result, "Share")).message
    for button in result.buttons:
        answer = await bob.tap_late(shared, button["custom_id"])
        assert coloured(read_code(code_for(ada))) not in answer.refusal
        assert answer.message.pictures == []
    assert len(server.messages) == 1


async def test_a_missed_day_breaks_the_streak_and_the_longest_stays(server, world):
    ada = server.person("Ada")
    for days, streak in (0, "1 day"), (1, "2 days"), (2, "1 day"):
        await world.restart(down_for=days * DAY)
        assert (await ada.tap(await daily(ada), "Share")).text.endswith(f"Streak: {streak}")
    assert ranked(await board(ada, "daily"))[-1] == "👉 1. Ada · 2 days · 3/3 broken"


@pytest.mark.parametrize(
    ("midnight", "hours"),
    [(datetime(2040, 3, 24, 23, tzinfo=UTC), 23), (datetime(2040, 10, 27, 22, tzinfo=UTC), 25)],
)
async def test_the_day_turns_at_midnight_on_a_daylight_saving_night(server, world, midnight, hours):
    ada = server.person("Ada", manage_guild=True)
    await ada.command("settings", time_zone="Brussels")
    await world.restart(
        down_for=midnight.timestamp() - world.env.backend.clock.now().timestamp() + 1
    )
    await daily(ada)
    assert f"<t:{int(midnight.timestamp() + hours * HOUR)}:R>" in (await board(ada, "daily")).text
    await world.restart(down_for=hours * HOUR - 2)
    assert not (await attempt(ada)).offers("peg")
    await world.wait(2)
    assert "Nobody has played today's code" in (await board(ada, "daily")).text
    assert (await attempt(ada)).offers("peg")


async def test_the_daily_code_is_not_lost_to_table_leave(server):
    ada = server.person("Ada")
    await ada.command("codebreaker daily")
    assert "can't be left" in (await ada.command("table leave")).refusal
    assert (await ada.command("codebreaker daily")).message.offers("peg")


async def test_an_attempt_from_an_earlier_day_says_that_it_is_late_or_is_closed(server):
    ada, bob = server.people("Ada", "Bob")
    panel = (await ada.command("codebreaker daily")).message
    await bob.command("codebreaker daily")
    await server.world.wait(86400)
    await break_code(ada, panel)
    assert "this attempt doesn't count" in panel.fresh().text
    assert "Share" not in panel.fresh().labels

    await bob.command("codebreaker daily")
    assert "1123: " in (await bob.command("codebreaker guess", code="1123")).text
