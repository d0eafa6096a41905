"""Whatever befalls the first tries at an answer, it is given, and its message is shown once."""

import asyncio
from types import SimpleNamespace

import pytest
from discord.webhook import async_

from bot.devtools.loopback import Fault
from cogs.ui.interactions.router import DEFER_AFTER_SECONDS
from cogs.ui.transport import first_answer
from tests.loopback.host import offers, shows_row
from tests.waiting import PATIENCE, until

FOR_GOOD = 10 * PATIENCE
FAULTS = {
    "stall": (Fault(hang=FOR_GOOD), 3),
    "stall after effect": (Fault(hang=FOR_GOOD, after_effect=True), 1),
    "cut": (Fault(disconnect=True), 7),
    "cut after effect": (Fault(disconnect=True, after_effect=True), 1),
    "502": (Fault(status=502), 4),
    "503 after effect": (Fault(status=503, after_effect=True), 1),
    "429": (Fault(status=429, retry_after=FOR_GOOD), 2),
}


@pytest.fixture
def no_help_from_the_library(monkeypatch):
    """Its own retries come too late, so here they never come."""

    async def sleep(seconds):
        await asyncio.sleep(FOR_GOOD)

    monkeypatch.setattr(async_, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))


@pytest.fixture(params=FAULTS)
def trouble(request, host, monkeypatch, no_help_from_the_library):
    """Return a function that has the next answer meet a fault, several times in a row."""

    def begin():
        fault, times = FAULTS[request.param]
        # More tries than the faults that are to be met, within the three seconds.
        monkeypatch.setattr(first_answer, "FURTHER_TRIES", 20)
        monkeypatch.setattr(first_answer, "SECONDS_BETWEEN_TRIES", 0.05)
        host.discord.faults.inject("answer", fault, times=times)

    return begin


async def answered(host, action):
    interaction = await action
    await host.settle()
    assert interaction.answered
    assert not any(each.loading for each in host.channel.messages.values())
    assert "didn't take" not in host.told(host.ada)
    return interaction


async def test_a_command_with_no_upload(host, trouble):
    trouble()
    await answered(host, host.ada.command(host.channel, "help"))
    (page,) = host.channel.messages.values()
    assert (page.only_for, "Codebreaker" in page.text) == (host.ada.id, True)


async def test_a_command_that_posts_a_table(host, trouble):
    trouble()
    await answered(host, host.ada.command(host.channel, "codebreaker solo"))
    (table,) = host.bob.messages(host.channel)
    await host.command(host.ada, "codebreaker guess", code="1122")
    assert shows_row(host.fresh(table), "1122")


async def test_a_tap_with_no_upload(host, trouble):
    panel = await host.solo(private=True)
    for peg in "112":
        await host.press(host.ada, panel, peg)
    trouble()
    await answered(host, host.ada.press(host.fresh(panel), "2"))
    (panel,) = host.channel.messages.values()
    await host.press(host.ada, panel, "Submit")
    assert shows_row(host.fresh(panel), "1122")


async def test_a_tap_with_an_upload(host, trouble):
    panel = await host.solo(private=True)
    for peg in "1122":
        await host.press(host.ada, panel, peg)
    trouble()
    await answered(host, host.ada.press(host.fresh(panel), "Submit"))
    (panel,) = host.channel.messages.values()
    assert shows_row(panel, "1122")


async def test_a_tap_that_is_answered_with_a_new_message(host, trouble):
    table = await host.solo()
    trouble()
    await answered(host, host.ada.press(table, "Give up"))
    shown, question = host.channel.messages.values()
    assert offers(shown, "peg")
    assert (question.only_for, "Give up" in question.text) == (host.ada.id, True)


async def test_a_deferral_for_a_slow_handler(host, trouble):
    host.ada.locale = "nl"
    trouble()
    async with host.bot.app.database.transaction():
        # The player's new language has to be stored, so the handler waits for this transaction.
        interaction = await host.ada.command(host.channel, "help")
        assert interaction.message.loading
    assert "Codebreaker" in (await interaction.shown(PATIENCE)).text
    await host.settle()
    assert len(host.channel.messages) == 1


async def test_suggestions(host, trouble):
    trouble()
    typing = host.ada.type_in(host.channel, "settings", time_zone="Bruss")
    assert "Brussels" in (await answered(host, typing)).suggestions[0]


@pytest.mark.parametrize(("fault", "times"), [(Fault(hang=4), 1), (Fault(status=502), 2)])
async def test_the_three_seconds_are_kept(host, fault, times):
    host.discord.faults.inject("answer", fault, times=times)
    await answered(host, host.ada.command(host.channel, "help"))


def test_the_last_try_leaves_time_to_reach_discord():
    last = (first_answer.FURTHER_TRIES - 1) * first_answer.SECONDS_BETWEEN_TRIES
    assert DEFER_AFTER_SECONDS + last < 2.75
    assert DEFER_AFTER_SECONDS + first_answer.OVERLAP_SECONDS > 3


async def test_a_slow_try_is_not_given_up_for_later_ones_that_fail(host):
    host.discord.faults.inject("answer", Fault(hang=2.9))
    host.discord.faults.inject("answer", Fault(hang=FOR_GOOD), times=100)
    await answered(host, host.ada.command(host.channel, "help"))


async def test_the_tries_come_to_an_end(host):
    host.discord.faults.inject("answer", Fault(disconnect=True), times=100)
    sent = asyncio.create_task(host.ada.command(host.channel, "help"))
    await until(lambda: host.requests("answer"))
    await host.settle()
    await host.discord.interactions.give_up()
    assert not (await sent).answered
    assert len(host.requests("answer")) <= 14
